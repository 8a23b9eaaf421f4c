//! What a piece of an answer says about the walk.

use arithmaze_core::Term;

use crate::error::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// This term is applied next.
    Term(Term),
    /// The value is now this.
    Holds(i64),
    /// Some move makes the value this.
    Reaches(i64),
    /// A move with this corridor's label is made.
    Label(u16),
    Corridor(u16),
    /// Some move leads to this room.
    Enters(u16),
}

/// Claims in order, each with where it is written. There is at least one.
pub(super) type Reading = Vec<(Claim, Span)>;
