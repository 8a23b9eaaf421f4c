//! Parses what follows a rule's keyword.

use std::ops::RangeInclusive;

use arithmaze_core::{MoveLimit, Term};

use super::cursor::Cursor;
use super::operation::operations;
use crate::error::Problem;
use crate::limits;
use crate::words::grouped;

pub(super) fn after(cursor: &mut Cursor<'_>) -> Result<Vec<Term>, Problem> {
    let start = cursor.here();
    match &operations(cursor)?[..] {
        [only]
            if only.guards.is_empty()
                && only.cost.is_none()
                && only.uses.is_none()
                && only.label.is_none() =>
        {
            Ok(only.terms.clone())
        }
        _ => Err(Problem::new(
            cursor.since(start),
            "`after` takes terms and nothing else",
            "write them with no commas, as in `after +1 %256`",
        )),
    }
}

/// Takes numbers with commas between. Returns them in rising order, each once.
pub(super) fn numbers(cursor: &mut Cursor<'_>, keyword: &str) -> Result<Vec<i64>, Problem> {
    let (start, help) = (cursor.here(), format!("write it as in `{keyword} 35, 51`"));
    let values = distinct(cursor.list(&|cursor| Ok(cursor.number("a number", &help)?.value))?);
    if values.len() > limits::AVOIDED {
        let message = format!("`{keyword}` may list at most {} values", limits::AVOIDED);
        return Err(Problem::new(start, message, "narrow `values` instead, or use a guard"));
    }
    Ok(values)
}

/// The values in rising order, each once.
pub fn distinct(mut values: Vec<i64>) -> Vec<i64> {
    values.sort_unstable();
    values.dedup();
    values
}

/// Takes `..`, `..b` or `..=b`, and returns the last value in the range, if it has an end.
fn upper_bound(cursor: &mut Cursor<'_>, help: &str) -> Result<Option<i128>, Problem> {
    if !cursor.eat_any(&["..", "…", "‥"]) {
        return Err(cursor.expected("`..` or `..=`", help));
    }
    let inclusive = cursor.eat("=");
    if !inclusive && cursor.is_done() {
        return Ok(None);
    }
    let end = cursor.number("the end of the range", help)?.value;
    Ok(Some(i128::from(end) - i128::from(!inclusive)))
}

pub(super) fn range(cursor: &mut Cursor<'_>) -> Result<RangeInclusive<i64>, Problem> {
    const HELP: &str = "write a range as in `values 1..` or `values 0..=100`";
    *cursor = cursor.inside('(', ')');
    let start = cursor.here();
    let lowest = if cursor.at_number() { cursor.number("a number", HELP)?.value } else { i64::MIN };
    match upper_bound(cursor, HELP)?.map_or(Ok(i64::MAX), i64::try_from) {
        Ok(highest) if lowest <= highest => Ok(lowest..=highest),
        _ => {
            let help = "put the smaller number first, and use `..=` to include the last";
            Err(Problem::new(cursor.since(start), "this range is empty", help))
        }
    }
}

pub(super) fn move_limit(cursor: &mut Cursor<'_>) -> Result<MoveLimit, Problem> {
    const HELP: &str = "write `moves 5` for exactly five, or `moves ..=5` for at most five";
    *cursor = cursor.inside('(', ')');
    let start = cursor.here();
    let (limit, moves): (fn(usize) -> MoveLimit, _) = if cursor.at_number() {
        (MoveLimit::Exactly, cursor.number("a number", HELP)?.value.into())
    } else {
        match upper_bound(cursor, HELP)? {
            Some(most) => (MoveLimit::AtMost, most),
            None => return Ok(MoveLimit::Unlimited),
        }
    };
    if !cursor.is_done() {
        return Err(cursor.expected("the end of the statement", HELP));
    }
    // A `u32`, so that the limit is the same `usize` on every target.
    u32::try_from(moves).map(|moves| limit(moves as usize)).map_err(|_| {
        let message = format!("a move limit is from 0 to {}", grouped(u32::MAX));
        Problem::new(cursor.since(start), message, HELP)
    })
}
