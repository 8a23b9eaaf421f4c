//! What a piece of an answer says about the walk.

use arithmaze_core::Term;

use crate::error::Span;
use arithmaze_core::raw::Offset;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// This term is applied next.
    Term(Term),
    /// The value is now this.
    Holds(i64),
    /// Some move makes the value this.
    Reaches(i64),
    /// A move with this label is made.
    Label(Label),
    Corridor(u16),
    /// Some move leads to this room.
    Enters(u16),
    /// Some move leads this way, from tile to tile.
    Heads(Offset),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Label {
    /// One that has it.
    pub corridor: u16,
    /// Whether it was written in just that case.
    pub is_exact: bool,
}

/// Claims in order, each with where it is written. There is at least one.
pub(super) type Reading = Vec<(Claim, Span)>;
