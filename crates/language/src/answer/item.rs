//! The items that an answer is made of.

use arithmaze_core::Term;

use super::claim::{Heading, LabelMatch};
use super::vocabulary::Lead;
use crate::error::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ItemKind {
    Value(i64),
    Term(Term),
    /// `-5`: a negative value, or a subtraction.
    Negative(i64),
    Label(LabelMatch),
    Heading(Heading),
    Room(u16),
    /// `4 moves`.
    Length(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Item {
    pub kind: ItemKind,
    pub lead: Lead,
    /// Whether a space follows the item's sign.
    pub loose: bool,
    /// Whether the item follows `to` or `from`.
    pub object: bool,
    /// Whether a comma, a new line or a similar separator comes before the item, and so ends the
    /// description of the previous move.
    pub opens_phrase: bool,
    pub span: Span,
}

impl Item {
    pub fn is_place(&self) -> bool {
        matches!(self.kind, ItemKind::Heading(_) | ItemKind::Room(_))
    }

    /// Whether the item is a value, a term or a label.
    pub fn is_arithmetic(&self) -> bool {
        !self.is_place() && !matches!(self.kind, ItemKind::Length(_))
    }
}
