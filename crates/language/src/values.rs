//! Checks a maze's ends against the values that its rules allow.

use std::ops::RangeInclusive;

use arithmaze_core::Wrapping;
use arithmaze_core::raw::Rules;

use crate::error::{Problem, Span};
use crate::goal::OpenGoal;

/// The values that a maze allows if it has no `values` statement.
pub fn all_values(wrapping: Option<Wrapping>) -> RangeInclusive<i64> {
    wrapping.map_or(i64::MIN..=i64::MAX, |word| word.lowest()..=word.highest())
}

/// The `values` statement of some rules.
pub fn statement(rules: &Rules<&[i64]>) -> String {
    match (rules.lowest, rules.highest) {
        (lowest, i64::MAX) => format!("values {lowest}.."),
        (i64::MIN, highest) => format!("values ..={highest}"),
        (lowest, highest) => format!("values {lowest}..={highest}"),
    }
}

/// Checks a start or a target. `what` names it in the error.
pub fn check_end(rules: &Rules<&[i64]>, what: &str, value: i64, span: Span) -> Result<(), Problem> {
    let (limit, help) = match rules.wrapping {
        _ if rules.values().contains(&value) => return Ok(()),
        Some(word) if word.wrap(value) != value => {
            let (lowest, highest, wrapped) = (word.lowest(), word.highest(), word.wrap(value));
            let help =
                format!("use a value from {lowest} to {highest}; this one wraps to {wrapped}");
            (word.to_string(), help)
        }
        _ => (statement(rules), format!("widen the range, or choose another {what}")),
    };
    Err(Problem::new(span, format!("the {what}, {value}, is outside `{limit}`"), help))
}

/// Checks that a goal's ranges fit any machine word, and that some of them meet `values`.
pub(crate) fn check_goal(
    rules: &Rules<&[i64]>,
    goal: &OpenGoal,
    span: Span,
) -> Result<(), Problem> {
    let mut is_met = goal.ranges.is_empty();
    for &[first, last] in &goal.ranges {
        is_met |= first <= rules.highest && last >= rules.lowest;
        for &end in &[first, last] {
            let is_stated = end != i64::MIN && end != i64::MAX;
            if is_stated && !all_values(rules.wrapping).contains(&end) {
                check_end(rules, "goal's value", end, span)?;
            }
        }
    }
    if is_met {
        return Ok(());
    }
    let message = format!("all of the goal is outside `{}`", statement(rules));
    Err(Problem::new(span, message, "widen the range, or choose another goal"))
}
