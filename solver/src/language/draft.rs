//! Statements that have been read, but not yet checked against each other.

use std::ops::RangeInclusive;

use arithmaze_core::{Division, Guard, MoveLimit, Term};

use crate::error::Span;

/// A value, and where it was written.
#[derive(Clone, Debug)]
pub struct Spanned<T> {
    /// The value.
    pub value: T,
    /// Where it was written.
    pub span: Span,
}

/// A start or a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// A number.
    Value(i64),
    /// `any`.
    Any,
    /// An expression that only the compiler can evaluate.
    Constant,
}

#[derive(Clone, Debug)]
pub(super) struct Operation {
    pub terms: Vec<Term>,
    pub guard: Option<Guard>,
    pub span: Span,
}

/// One statement's corridors.
#[derive(Clone, Debug)]
pub(super) struct Link {
    pub from: Spanned<String>,
    pub to: Spanned<String>,
    pub two_way: bool,
    pub operations: Vec<Operation>,
}

#[derive(Clone, Debug)]
pub(super) enum Layout {
    Buttons(Vec<Operation>),
    Corridors(Vec<Link>),
}

/// The statements of one or more sources.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// The start.
    pub start: Option<Spanned<End>>,
    /// The target.
    pub target: Option<Spanned<End>>,
    /// The path of a `file` statement.
    pub file: Option<Spanned<String>>,
    /// The text of an `answer` statement.
    pub answer: Option<Spanned<String>>,
    pub(super) first: Option<Span>,
    pub(super) layout: Option<Layout>,
    pub(super) entrance: Option<Spanned<String>>,
    pub(super) exits: Option<Vec<Spanned<String>>>,
    pub(super) values: Option<RangeInclusive<i64>>,
    pub(super) avoided: Option<Vec<i64>>,
    pub(super) division: Option<Division>,
    pub(super) u_turns: Option<bool>,
    pub(super) moves: Option<MoveLimit>,
    pub(super) budget: Option<u64>,
}

impl Draft {
    /// Whether there is no statement.
    pub fn is_empty(&self) -> bool {
        self.first.is_none()
    }

    /// Each statement of `later` replaces its like. Corridors or buttons replace the whole board.
    #[must_use]
    pub fn overridden_by(mut self, later: Self) -> Self {
        if matches!(later.layout, Some(Layout::Buttons(_))) {
            (self.entrance, self.exits) = (None, None);
        }
        Self {
            start: later.start.or(self.start),
            target: later.target.or(self.target),
            file: later.file.or(self.file),
            answer: later.answer.or(self.answer),
            first: self.first.or(later.first),
            layout: later.layout.or(self.layout),
            entrance: later.entrance.or(self.entrance),
            exits: later.exits.or(self.exits),
            values: later.values.or(self.values),
            avoided: later.avoided.or(self.avoided),
            division: later.division.or(self.division),
            u_turns: later.u_turns.or(self.u_turns),
            moves: later.moves.or(self.moves),
            budget: later.budget.or(self.budget),
        }
    }
}
