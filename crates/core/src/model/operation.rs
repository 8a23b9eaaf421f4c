//! A corridor's operation, and how it prints.

use core::fmt::{self, Display, Formatter};

use super::Board;
use crate::format::{Terms, pad};
use crate::{Escaped, Guard, Term};

/// What a corridor of a baked maze does to the value. It prints as its label, or else its terms.
///
/// | method | gives |
/// |---|---|
/// | [`terms`](BorrowedOperation::terms) | its arithmetic, left to right |
/// | [`guards`](BorrowedOperation::guards), [`guard`](BorrowedOperation::guard) | the conditions on the value before the move, and the first of them |
/// | [`cost`](BorrowedOperation::cost), [`uses`](BorrowedOperation::uses), [`label`](BorrowedOperation::label) | what `cost`, `uses` and `as` say |
/// | [`in_full`](BorrowedOperation::in_full) | all of it, as it is written in a maze |
///
/// ```
/// use arithmaze::{Operation, Term, maze};
///
/// const STEP: Operation = maze!(1 => 4; buttons *3+1 when odd cost 2).corridor(0).unwrap().operation();
/// assert_eq!((STEP.terms(), STEP.cost()), (&[Term::Mul(3), Term::Add(1)][..], 2));
/// assert_eq!(STEP.in_full().to_string(), "*3+1 when odd cost 2");
/// ```
pub type Operation = BorrowedOperation<'static>;

/// What a corridor does to the value, and on what conditions.
///
/// It prints as its label if it has one, and otherwise as its terms: `*3+1`, or with `{:#}`
/// `×3+1`. A width pads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BorrowedOperation<'a> {
    terms: &'a [Term],
    guards: &'a [Guard],
    cost: u64,
    uses: Option<u32>,
    label: &'a str,
}

impl<'a> Board<'a> {
    pub const fn operation(&self, corridor: u16) -> BorrowedOperation<'a> {
        let all = self.terms_of(corridor);
        let rules = self.rules_of(corridor);
        BorrowedOperation {
            terms: all.split_at(all.len() - self.after as usize).0,
            guards: self.guards_of(corridor),
            cost: self.cost(corridor),
            uses: rules.uses,
            label: rules.label.of_text(self.names),
        }
    }
}

impl<'a> BorrowedOperation<'a> {
    #[doc(hidden)]
    pub const fn new(terms: &'a [Term], guards: &'a [Guard], cost: u64, label: &'a str) -> Self {
        Self { terms, guards, cost, uses: None, label }
    }

    /// The terms of the operation, which apply left to right. There is at least one. The terms of
    /// the maze's `after` statement are not among them.
    pub const fn terms(self) -> &'a [Term] {
        self.terms
    }

    /// The first of the operation's [`guards`](Self::guards), if it has any.
    pub const fn guard(self) -> Option<Guard> {
        self.guards.first().copied()
    }

    /// The conditions that the value must meet, all of them, before the move.
    pub const fn guards(self) -> &'a [Guard] {
        self.guards
    }

    /// What the move costs: 1, unless the maze says otherwise.
    pub const fn cost(self) -> u64 {
        self.cost
    }

    /// How often a walk may make the move, if there is a limit.
    pub const fn uses(self) -> Option<u32> {
        self.uses
    }

    /// The label that `as` gives the operation.
    pub const fn label(self) -> Option<&'a str> {
        if self.label.is_empty() { None } else { Some(self.label) }
    }

    /// The whole operation, as it is written in a maze: `*2 when < 50 cost 3 uses 1 as "double"`.
    pub fn in_full(self) -> impl Display + use<'a> {
        InFull(self)
    }
}

impl Display for BorrowedOperation<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.label() {
            Some(label) => Escaped::line(label).fmt(f),
            None if f.alternate() => pad(f, format_args!("{:#}", Terms(self.terms))),
            None => pad(f, format_args!("{}", Terms(self.terms))),
        }
    }
}

struct InFull<'a>(BorrowedOperation<'a>);

impl Display for InFull<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let operation = self.0;
        Terms(operation.terms).fmt(f)?;
        Guard::write_all(operation.guards, f)?;
        if operation.cost != 1 {
            write!(f, " cost {}", operation.cost)?;
        }
        if let Some(uses) = operation.uses {
            write!(f, " uses {uses}")?;
        }
        operation.label().map_or(Ok(()), |label| write!(f, " as {label:?}"))
    }
}
