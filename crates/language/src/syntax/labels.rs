//! Lets two moves from one room share a label, if no value allows both.

use arithmaze_core::raw::NamedNumber;
use arithmaze_core::{Comparison, Guard, Term};

use super::draft::WrittenOperation;
use crate::error::Problem;
use crate::words::quoted;

/// The most guard tests that one board may spend on showing that guards exclude each other.
const MOST_TESTS: u128 = 4_000_000;

pub(super) struct LabelChecker<'a> {
    numbers: &'a [NamedNumber],
    tests: u128,
}

impl<'a> LabelChecker<'a> {
    pub fn new(numbers: &'a [NamedNumber]) -> Self {
        Self { numbers, tests: 0 }
    }

    /// Refuses two moves from one room that have the same label and can both be legal.
    pub fn check(
        &mut self,
        earlier: &WrittenOperation,
        later: &WrittenOperation,
    ) -> Result<(), Problem> {
        let Some(label) = &later.extras().label else { return Ok(()) };
        if earlier.extras().label != later.extras().label {
            return Ok(());
        }
        let (mut guards, mut terms) = (earlier.extras().guards.clone(), earlier.terms.to_vec());
        guards.extend_from_slice(&later.extras().guards);
        terms.extend_from_slice(&later.terms);
        if !self.may_hold(&guards) || !self.may_meet(&terms) {
            return Ok(());
        }
        Err(Problem::new(
            later.span,
            format!("two moves from one room have the label {}", quoted(label)),
            "an answer could not tell them apart: change one, or give them guards that no value meets both of",
        ))
    }

    /// Whether some named numbers might meet all of the conditions among these terms.
    fn may_meet(&mut self, terms: &[Term]) -> bool {
        let Some(first) = self.numbers.first() else { return true };
        let codes = first.size * first.stride;
        self.tests += u128::from(codes) * terms.len() as u128;
        self.tests > MOST_TESTS
            || (0..codes as i64)
                .any(|code| terms.iter().all(|term| term.allows(code, self.numbers)))
    }

    /// Whether some value might meet all of these guards.
    ///
    /// It tests values one by one. Between the bounds that the comparisons set, the guards repeat
    /// with the product of their moduli, so one such period is enough, plus one more for each `!=`.
    fn may_hold(&mut self, guards: &[Guard]) -> bool {
        let (mut lowest, mut highest) = (i128::from(i64::MIN), i128::from(i64::MAX));
        let mut period = 1_u128;
        let mut laps = 1;
        for guard in guards {
            match *guard {
                Guard::Value { comparison, value } => {
                    let value = i128::from(value);
                    let [first, last] = match comparison {
                        Comparison::Equal => [value, value],
                        Comparison::Less => [lowest, value - 1],
                        Comparison::AtMost => [lowest, value],
                        Comparison::Greater => [value + 1, highest],
                        Comparison::AtLeast => [value, highest],
                        Comparison::NotEqual => [lowest, highest],
                    };
                    laps += u128::from(comparison == Comparison::NotEqual);
                    (lowest, highest) = (lowest.max(first), highest.min(last));
                }
                Guard::Remainder { modulus, .. } | Guard::Modulo { modulus, .. }
                    if !period.is_multiple_of(modulus as u128) =>
                {
                    period = period.saturating_mul(modulus as u128);
                }
                _ => {}
            }
        }
        let values = period.saturating_mul(laps).min((highest - lowest + 1).max(0) as u128);
        self.tests += values * guards.len() as u128;
        self.tests > MOST_TESTS
            || (lowest..lowest + values as i128)
                .any(|value| guards.iter().all(|guard| guard.admits(value as i64)))
    }
}
