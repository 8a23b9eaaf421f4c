//! Checks a maze's values and terms against its machine word.

use std::ops::RangeInclusive;

use arithmaze_core::Term;

use super::draft::{Draft, Spanned};
use crate::error::{Problem, Span};
use crate::values::all_values;

impl Draft {
    /// The maze's `values`. An open end becomes the end of the machine word.
    pub(super) fn values_in_word(&self) -> Result<RangeInclusive<i64>, Problem> {
        let all = all_values(self.word());
        let Some(Spanned { value, span }) = &self.values else { return Ok(all) };
        let (lowest, highest) = all.clone().into_inner();
        let first = if *value.start() == i64::MIN { lowest } else { *value.start() };
        let last = if *value.end() == i64::MAX { highest } else { *value.end() };
        match self.word() {
            Some(word) if !all.contains(&first) || !all.contains(&last) => {
                let help = format!("keep it from {lowest} to {highest}");
                Err(Problem::new(*span, format!("this range is outside `{word}`"), help))
            }
            _ => Ok(first..=last),
        }
    }

    pub(super) fn check_terms_in_word(&self) -> Result<(), Problem> {
        for operation in &self.operations() {
            self.check_terms(&operation.terms, operation.span)?;
            // On a wide board a range is not expanded, and its last shift is its longest.
            if let Some(last) = operation
                .extras()
                .ranged
                .as_ref()
                .and_then(|ranged| operation.with_operand(ranged.range.last))
            {
                self.check_terms(&last.terms, operation.span)?;
            }
        }
        self.after.as_ref().map_or(Ok(()), |after| self.check_terms(&after.value, after.span))
    }

    fn check_terms(&self, terms: &[Term], span: Span) -> Result<(), Problem> {
        let Some(term) = terms.iter().find(|term| !term.suits(self.word())) else { return Ok(()) };
        let (message, help) = match self.word() {
            None => (
                format!("`{}` needs a machine word", term.word()),
                "add one, as in `wrapping u32`".into(),
            ),
            Some(_) if term.is_on_digits() => (
                format!("`{}` acts on digits, so it cannot be used with `wrapping`", term.word()),
                "to keep a remainder, write it as in `after %256`".into(),
            ),
            Some(word) => (
                format!("`{term}` is by the width of `{word}` or more"),
                format!("keep it from 0 to {}", word.bits() - 1),
            ),
        };
        Err(Problem::new(span, message, help))
    }
}
