//! Parses what follows a rule's keyword.

use std::ops::RangeInclusive;

use arithmaze_core::{MoveLimit, Term, Wrapping};

use super::ambiguity::{refuse_thousands_separator, refuse_times_or_algebra};
use super::check;
use super::cursor::Cursor;
use super::draft::Spanned;
use super::operation::operations;
use super::ranges::Range;
use crate::error::Problem;

pub(super) fn after(cursor: &mut Cursor<'_>) -> Result<Spanned<Vec<Term>>, Problem> {
    let start = cursor.here();
    match &operations(cursor)?[..] {
        [only]
            if !only.has_rules()
                && only.extras().cost.is_none()
                && only.extras().block.is_none()
                && only.operand_count() == 1 =>
        {
            refuse_times_or_algebra(only)?;
            Ok(Spanned { value: only.terms.to_vec(), span: only.span })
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
    let start = cursor.here();
    let help = format!("write it as in `{keyword} 35, 51`");
    refuse_thousands_separator(*cursor, "value")?;
    let values = distinct(cursor.list(&|cursor| Ok(cursor.number("a number", &help)?.value))?);
    check::listed_values(keyword, values.len(), start)?;
    Ok(values)
}

/// The values in rising order, each once.
pub fn distinct(mut values: Vec<i64>) -> Vec<i64> {
    values.sort_unstable();
    values.dedup();
    values
}

/// Parses the range after `values`. An open end becomes `i64::MIN` or `i64::MAX`.
pub(super) fn values(cursor: &mut Cursor<'_>) -> Result<Spanned<RangeInclusive<i64>>, Problem> {
    *cursor = cursor.inside('(', ')');
    let Range { first, last, span } =
        cursor.range("write a range as in `values 1..` or `values 0..=100`")?;
    Ok(Spanned { value: first.unwrap_or(i64::MIN)..=last.unwrap_or(i64::MAX), span })
}

pub(super) fn wrapping(cursor: &mut Cursor<'_>) -> Result<Spanned<Wrapping>, Problem> {
    let span = cursor.here();
    if cursor.eat_word("u64") {
        let help = "write `wrapping i64`, which has the same bits, and give large values in hex";
        return Err(Problem::new(span, "values are `i64`, so there is no `wrapping u64`", help));
    }
    Ok(Spanned { value: cursor.choice("a type", &Wrapping::WORDS)?, span })
}

pub(super) fn move_limit(cursor: &mut Cursor<'_>) -> Result<MoveLimit, Problem> {
    const HELP: &str = check::MOVES_HELP;
    *cursor = cursor.inside('(', ')');
    cursor.wrapping = None;
    let start = cursor.here();
    let (limit, moves): (fn(usize) -> MoveLimit, _) = if cursor.at_number() {
        (MoveLimit::Exactly, cursor.number("a number", HELP)?.value.into())
    } else {
        match cursor.upper_bound(HELP)? {
            Some(most) => (MoveLimit::AtMost, most),
            None => return Ok(MoveLimit::Unlimited),
        }
    };
    if !cursor.is_done() {
        return Err(cursor.expected("the end of the statement", HELP));
    }
    check::move_limit(moves, cursor.since(start)).map(limit)
}
