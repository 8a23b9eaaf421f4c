//! An operation, as a program gives it.

use std::ops::RangeInclusive;
use std::str::FromStr;

use arithmaze_core::raw::OperandRange;
use arithmaze_core::{BorrowedOperation, Guard, Term};
use arithmaze_language::Span;
use arithmaze_language::syntax::draft::{Ranged, Spelling, WrittenOperation};

use crate::{Error, Source};

/// An operation for a [`Builder`](crate::Builder), with what may follow its terms. It parses from the maze
/// language, and one [`Term`] converts into it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Action(pub(super) WrittenOperation);

impl Action {
    /// These terms, left to right.
    pub fn new(terms: &[Term]) -> Self {
        Self(WrittenOperation::new(terms.into(), Spelling::Plain, Span::NOWHERE))
    }

    /// Adds a condition on the value before the move.
    pub fn when(mut self, guard: Guard) -> Self {
        self.0.extras_mut().guards.push(guard);
        self
    }

    /// What the move costs.
    pub fn cost(mut self, cost: u64) -> Self {
        let extras = self.0.extras_mut();
        extras.cost = Some(cost);
        if let Some(ranged) = &mut extras.ranged {
            ranged.is_cost = false;
        }
        self
    }

    /// How often a walk may make it.
    pub fn uses(mut self, uses: u32) -> Self {
        self.0.extras_mut().uses = Some(uses);
        self
    }

    /// Makes it stand for one operation for each operand in a range, in rising order. `term` is the
    /// index of the term whose operand is replaced.
    ///
    /// ```
    /// use arithmaze_solver::{Action, Builder, Term, Wrapping};
    ///
    /// let lui = Action::new(&[Term::Set(0), Term::Shl(12)]).operands(0, -524_288..=524_287);
    /// let addi = Action::from(Term::Add(0)).operands(0, -2048..=2047);
    /// let maze = Builder::new().ends(0, Some(0x1234_5678)).wrapping(Wrapping::I32);
    /// let solution = maze.button(lui).button(addi).build()?.solve().into_solution()?;
    /// assert_eq!(format!("{solution:#x}"), "0x0 set 74565 shl 12 +1656 = 0x12345678");
    /// # Ok::<(), arithmaze_solver::Error>(())
    /// ```
    pub fn operands(self, term: usize, operands: RangeInclusive<i64>) -> Self {
        let (first, last) = operands.into_inner();
        self.with_range(OperandRange { term, first, last, is_subtracted: false })
    }

    pub(super) fn with_range(mut self, range: OperandRange) -> Self {
        self.0.extras_mut().ranged = Some(Ranged { range, name: None, is_cost: false });
        if let Some(first) = self.0.with_operand(range.first) {
            self.0.terms = first.terms;
        }
        self
    }

    /// `cost n`: each of its [operands](Self::operands) is also the cost of that move.
    pub fn operand_as_cost(mut self) -> Self {
        let extras = self.0.extras_mut();
        match &mut extras.ranged {
            Some(ranged) => ranged.is_cost = true,
            // No cost is this large, so `Builder::build` refuses it.
            None => extras.cost = Some(u64::MAX),
        }
        self
    }

    /// Its name.
    pub fn label(mut self, label: &str) -> Self {
        self.0.extras_mut().label = Some(label.into());
        self
    }

    /// Its terms. If it was parsed from a text that names numbers, their places are not known yet, so each
    /// term has a name's place among the names of that text.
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
        let mut action = Self::new(operation.terms()).cost(operation.cost());
        let extras = action.0.extras_mut();
        extras.guards = operation.guards().into();
        extras.uses = operation.uses();
        extras.label = operation.label().map(String::from);
        action
    }
}

impl FromStr for Action {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut operation = arithmaze_language::syntax::operation(&Source::new("operation", text))?;
        operation.span = Span::NOWHERE;
        let extras = operation.extras_mut();
        extras.spelling = Spelling::Plain;
        extras.names.iter_mut().for_each(|name| name.span = Span::NOWHERE);
        Ok(Self(operation))
    }
}
