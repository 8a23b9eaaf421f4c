//! Expands each range of operands into one operation for each operand.

use arithmaze_core::Digits;
use arithmaze_core::raw::OperandRange;

use super::check;
use super::draft::{BoardStatements, Draft, Ranged, WrittenOperation};
use crate::error::Problem;
use crate::limits;
use crate::words::grouped;

impl WrittenOperation {
    /// How many operations it stands for.
    pub(super) fn operand_count(&self) -> usize {
        let count =
            |ranged: &Ranged| ranged.range.last.abs_diff(ranged.range.first).saturating_add(1);
        usize::try_from(self.extras().ranged.as_ref().map_or(1, count)).unwrap_or(usize::MAX)
    }

    /// The operation for one operand of its range, unless its term cannot take that operand.
    pub fn with_operand(&self, operand: i64) -> Option<Self> {
        let range = self.extras().ranged.as_ref()?.range;
        let mut one = self.clone();
        let term = one.terms.get_mut(range.term)?;
        let digits = if term.is_on_digits() { Digits::new(&operand.to_string()) } else { None };
        *term = range.term(*term, operand, digits)?;
        let extras = one.extras_mut();
        let ranged = extras.ranged.as_mut()?;
        ranged.range = OperandRange { first: operand, last: operand, ..range };
        if ranged.is_cost {
            extras.cost = Some(operand as u64);
        }
        Some(one)
    }

    /// Appends [`with_operand`](Self::with_operand) to a list, if there is such an operation.
    pub(super) fn push_with_operand(&self, operand: i64, all: &mut Vec<Self>) {
        if let Some(one) = self.with_operand(operand) {
            all.push(one);
        }
    }

    /// Checks what a range of operands needs, whatever the rest of the maze.
    fn check_range(&self) -> Result<(), Problem> {
        let Some(&Ranged { range, is_cost, .. }) = self.extras().ranged.as_ref() else {
            return Ok(());
        };
        if self.extras().label.is_some() && range.first != range.last {
            let help = "write out each operation, with a label of its own";
            Err(Problem::new(self.span, "a range of operands cannot share one label", help))
        } else if is_cost && (range.first < 0 || range.last > limits::COST as i64) {
            let message =
                format!("this operand is a cost, so it is from 0 to {}", grouped(limits::COST));
            Err(Problem::new(self.span, message, "narrow the range, or give it a fixed cost"))
        } else {
            Ok(())
        }
    }
}

impl Draft {
    /// The same maze with its ranges expanded. A wide board keeps its ranges,
    /// except for those whose operand is the cost.
    pub fn expanded(&self) -> Result<Self, Problem> {
        let is_wide = self.is_wide();
        let stays = |operation: &WrittenOperation| {
            operation.extras().ranged.as_ref().is_none_or(|ranged| is_wide && !ranged.is_cost)
        };
        let mut corridors = 0;
        let mut terms = 0;
        for operation in &self.operations() {
            operation.check_range()?;
            let count = if stays(operation) { 1 } else { operation.operand_count() };
            corridors += count;
            terms += count * operation.terms.len();
            check::board_size(corridors, terms, operation.span)?;
        }
        Ok(self.map_operations(&mut |operation, all| match operation.extras().ranged.as_ref() {
            Some(Ranged { range, .. }) if !stays(operation) => {
                for operand in range.first..=range.last {
                    operation.push_with_operand(operand, all);
                }
            }
            _ => all.push(operation.clone()),
        }))
    }

    /// The same maze with other operations for its buttons or corridors. `replace` is given each
    /// operation in order, and appends those that take its place.
    pub(super) fn map_operations(
        &self,
        replace: &mut dyn FnMut(&WrittenOperation, &mut Vec<WrittenOperation>),
    ) -> Self {
        let mut draft = self.clone();
        let mut replace_all = |operations: &mut Vec<WrittenOperation>| {
            for operation in &std::mem::take(operations) {
                replace(operation, operations);
            }
        };
        match &mut draft.board {
            Some(BoardStatements::Buttons(operations)) => replace_all(operations),
            Some(BoardStatements::Corridors(links)) => {
                for link in links {
                    replace_all(&mut link.operations);
                }
            }
            Some(BoardStatements::Tiles(_)) | None => {}
        }
        draft
    }
}
