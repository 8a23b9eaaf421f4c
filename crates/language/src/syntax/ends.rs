//! Parses `START => TARGET`, where the target may be any goal.

use std::ops::RangeInclusive;

use super::cursor::Cursor;
use super::draft::{Draft, End, Spanned};
use super::numbers::DIGIT_GROUPS;
use super::operation::guards;
use super::{Gap, Kind, check, tuples};
use crate::error::Problem;
use crate::goal::OpenGoal;
use crate::limits;

pub(super) const ENDS: &str = "write the start and the target as in `2011 => 2012`";
const GOAL: &str = "a goal is like `100..=110`, `1, 89` or `any when even`";

pub(super) fn ends(cursor: &mut Cursor<'_>, draft: &mut Draft) -> Result<(), Problem> {
    let (first, is_repeated) = (cursor.here(), draft.start.is_some());
    if tuples::is_next(*cursor) {
        draft.set_tuples(tuples::ends(cursor)?);
    } else {
        single_numbers(cursor, draft)?;
    }
    if is_repeated {
        let message = "the start and the target are given twice";
        return Err(Problem::new(cursor.since(first), message, "remove one of them"));
    }
    Ok(())
}

/// Takes the arrow after the start, which something must follow.
pub(super) fn arrow(cursor: &mut Cursor<'_>) -> Result<(), Problem> {
    let arrow = cursor.here();
    if !cursor.eat_any(&["=>", "⇒", "→"]) {
        return Err(not_an_arrow(*cursor));
    } else if cursor.is_done() {
        return Err(Problem::new(cursor.since(arrow), "the target is missing", ENDS));
    }
    Ok(())
}

fn single_numbers(cursor: &mut Cursor<'_>, draft: &mut Draft) -> Result<(), Problem> {
    let start = end(cursor, "the start")?;
    if start.value == End::Any {
        return Err(Problem::new(start.span, "only the target may be `any`", ENDS));
    }
    arrow(cursor)?;
    if tuples::is_next(*cursor) {
        let message = "the goal is a tuple, so the start must be one too";
        return Err(Problem::new(start.span, message, tuples::TUPLES_HELP));
    }
    let (target, goal) = target(cursor)?;
    let span = start.span.to(target.span);
    if matches!((start.value, target.value), (End::Each(..), End::Each(..))) {
        let help = "a table has one start or one target; write a table for each of the others";
        return Err(Problem::new(span, "`each` may stand at one end only", help));
    }
    (draft.start, draft.target, draft.goal) = (Some(start), Some(target), goal);
    Ok(())
}

pub(super) fn end(cursor: &mut Cursor<'_>, what: &str) -> Result<Spanned<End>, Problem> {
    let span = cursor.here();
    if cursor.eat_word("any") {
        Ok(Spanned { value: End::Any, span })
    } else if cursor.eat_word("each") {
        const HELP: &str = "write it as in `0 => each 0..=255`";
        let bracketed = cursor.eat_bracket_of_range();
        let [first, last] = cursor.bounded_range("entries", limits::ENTRIES, HELP)?;
        if bracketed {
            cursor.close(HELP)?;
        }
        Ok(Spanned { value: End::Each(first, last), span: cursor.since(span) })
    } else if cursor.peek() == Some(&Kind::Constant) {
        cursor.skip();
        Ok(Spanned { value: End::Constant, span })
    } else {
        let Spanned { value, span } = cursor.number(what, ENDS)?;
        Ok(Spanned { value: End::Value(value), span })
    }
}

/// Parses a goal. One that is not a single value is returned as [`End::Any`], with its ranges and
/// guards.
fn target(cursor: &mut Cursor<'_>) -> Result<(Spanned<End>, OpenGoal), Problem> {
    let span = cursor.here();
    let mut ranges = Vec::new();
    if cursor.peek().is_some_and(|kind| *kind == Kind::Constant || kind.is_word("each")) {
        return Ok((end(cursor, "the target")?, OpenGoal::default()));
    } else if cursor.eat_word("any") {
        ranges.push(i64::MIN..=i64::MAX);
    } else {
        ranges.push(item(cursor, "the target", ENDS)?);
        while eat_comma(cursor)? {
            ranges.push(item(cursor, "the target", ENDS)?);
            check::goal_items(ranges.len(), cursor.since(span))?;
        }
    }
    let goal = OpenGoal::new(&ranges, &guards(cursor, span)?);
    let span = cursor.since(span);
    Ok(match goal.target() {
        Some(target) => (Spanned { value: End::Value(target), span }, OpenGoal::default()),
        None => (Spanned { value: End::Any, span }, goal),
    })
}

/// A number or a range. `what` and `help` are for the error if it is neither.
pub(super) fn item(
    cursor: &mut Cursor<'_>,
    what: &str,
    help: &str,
) -> Result<RangeInclusive<i64>, Problem> {
    let bracketed = cursor.eat_bracket_of_range();
    let mut ahead = *cursor;
    if !ahead.at_dots() {
        let number = ahead.number(what, help)?.value;
        if !ahead.at_dots() {
            *cursor = ahead;
            return Ok(number..=number);
        }
    }
    let range = cursor.range(GOAL)?;
    if bracketed {
        cursor.close(GOAL)?;
    }
    Ok(range.first.unwrap_or(i64::MIN)..=range.last.unwrap_or(i64::MAX))
}

/// Takes a comma, if another item of the goal follows it.
fn eat_comma(cursor: &mut Cursor<'_>) -> Result<bool, Problem> {
    let mut ahead = *cursor;
    if !ahead.eat(",") || !(ahead.at_number() || ahead.at_dots()) {
        return Ok(false);
    }
    if ahead.rest()[0].digit_group().is_some() && ahead.gap_before_next() == Gap::None {
        let help = format!("{DIGIT_GROUPS}, or put a space after each comma of a list");
        return Err(Problem::new(
            cursor.here().to(ahead.here()),
            "this could be one number, or a list of two",
            help,
        ));
    }
    *cursor = ahead;
    Ok(true)
}

fn not_an_arrow(cursor: Cursor<'_>) -> Problem {
    let mut ahead = cursor;
    if ahead.eat_any(&["->", "<->"]) {
        let message = "the start and the target are joined by `=>`";
        return Problem::new(ahead.since(cursor.here()), message, "change this arrow to `=>`");
    }
    let grouped = ahead.eat(",") && ahead.rest().len() > 1 && ahead.at_number();
    cursor.expected("`=>` and the target", if grouped { DIGIT_GROUPS } else { ENDS })
}
