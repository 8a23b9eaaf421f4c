//! Parses the ends of a maze that has several numbers: `(0, 0) => (2, any), (any, 1..=3)`.

use super::cursor::Cursor;
use super::draft::{End, Spanned, Tuple, TupleEnds, TupleItem};
use super::ends::{arrow, end, item};
use super::{Kind, check};
use crate::error::Problem;

pub(super) const TUPLES_HELP: &str = "write an item for each number, as in `(0, 0) => (any, 4)`";

/// Whether a bracket comes next that has a comma directly inside it.
pub(crate) fn is_next(cursor: Cursor<'_>) -> bool {
    let mut depth = 0;
    for token in cursor.rest() {
        match token.kind {
            Kind::Sign('(') => depth += 1,
            Kind::Sign(')') if depth > 1 => depth -= 1,
            Kind::Sign(',') if depth == 1 => return true,
            Kind::Sign(')') => break,
            _ if depth == 0 => break,
            _ => {}
        }
    }
    false
}

pub(super) fn ends(cursor: &mut Cursor<'_>) -> Result<TupleEnds, Problem> {
    let start = tuple(cursor)?;
    arrow(cursor)?;
    let mut goals = Vec::new();
    let span = cursor.here();
    if cursor.eat_word("any") {
        let any = Spanned { value: TupleItem::ANY, span };
        goals.push(Spanned { value: vec![any; start.value.len()], span });
    }
    while goals.is_empty() || (cursor.eat(",") && !cursor.is_done()) {
        goals.push(tuple(cursor)?);
        check::goal_items(goals.len(), cursor.since(span))?;
    }
    if cursor.peek().is_some_and(|next| next.is_word("when")) {
        let help = "give each number a range, or list several tuples";
        return Err(Problem::new(cursor.here(), "a goal of tuples cannot have a guard", help));
    }
    Ok(TupleEnds { start, goals })
}

pub(super) fn tuple(cursor: &mut Cursor<'_>) -> Result<Tuple, Problem> {
    let start = cursor.here();
    if !is_next(*cursor) {
        return Err(cursor.expected("a tuple", TUPLES_HELP));
    }
    cursor.skip();
    let mut items = Vec::new();
    while items.is_empty() || (cursor.eat(",") && cursor.peek() != Some(&Kind::Sign(')'))) {
        let span = cursor.here();
        let value = if cursor.peek().is_some_and(|next| next.is_word("any") || next.is_word("each"))
        {
            match end(cursor, "")?.value {
                End::Each(first, last) => TupleItem { range: first..=last, is_each: true },
                _ => TupleItem::ANY,
            }
        } else {
            TupleItem { range: item(cursor, "a number", TUPLES_HELP)?, is_each: false }
        };
        items.push(Spanned { value, span: cursor.since(span) });
    }
    cursor.close(TUPLES_HELP)?;
    Ok(Spanned { value: items, span: cursor.since(start) })
}
