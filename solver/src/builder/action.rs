//! An operation, as a program gives it.

use std::str::FromStr;

use arithmaze_core::{BorrowedOperation, Guard, Term};
use arithmaze_language::Span;
use arithmaze_language::syntax::draft::{Operation, Spelling};

use crate::{Error, Source};

/// An operation for a [`Builder`](crate::Builder), with what may follow its terms. It parses from the maze
/// language, and one [`Term`] converts into it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Action(pub(super) Operation);

impl Action {
    /// These terms, left to right.
    pub fn new(terms: &[Term]) -> Self {
        Self(Operation::new(terms.into(), Spelling::Plain, Span::NOWHERE))
    }

    /// Adds a condition on the value before the move.
    pub fn when(mut self, guard: Guard) -> Self {
        self.0.guards.push(guard);
        self
    }

    /// What the move costs.
    pub fn cost(self, cost: u64) -> Self {
        Self(Operation { cost: Some(cost), ..self.0 })
    }

    /// How often a walk may make it.
    pub fn uses(self, uses: u32) -> Self {
        Self(Operation { uses: Some(uses), ..self.0 })
    }

    /// Its name.
    pub fn label(self, label: &str) -> Self {
        Self(Operation { label: Some(label.into()), ..self.0 })
    }

    /// Its terms.
    pub fn terms(&self) -> &[Term] {
        &self.0.terms
    }
}

impl From<Term> for Action {
    fn from(term: Term) -> Self {
        Self::new(&[term])
    }
}

impl From<BorrowedOperation<'_>> for Action {
    fn from(operation: BorrowedOperation<'_>) -> Self {
        let guards = operation.guards().into();
        let label = operation.label().map(String::from);
        Self(Operation {
            guards,
            cost: Some(operation.cost()),
            uses: operation.uses(),
            label,
            ..Self::new(operation.terms()).0
        })
    }
}

impl FromStr for Action {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let operation = arithmaze_language::syntax::operation(&Source::new("operation", text))?;
        Ok(Self(Operation { span: Span::NOWHERE, spelling: Spelling::Plain, ..operation }))
    }
}
