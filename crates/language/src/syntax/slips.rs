//! Explains common slips in a statement better than the parser's first complaint does.
//!
//! Each is tried only after a statement has been refused, so none changes what a maze means.

use super::cursor::Cursor;
use super::keywords::is_keyword;
use super::operation::operations;
use super::row::reads_with_commas_for_spaces;
use super::{Kind, Token};
use crate::error::Problem;

/// Says whether some tokens parse as one statement.
type IsStatement<'a> = &'a dyn Fn(&[Token]) -> bool;

/// The likely cause of a statement's refusal. `cursor` is at the statement's first token.
pub(super) fn likely_cause(cursor: Cursor<'_>, is_statement: IsStatement<'_>) -> Option<Problem> {
    comma_between_statements(cursor, is_statement).or_else(|| operations_with_no_keyword(cursor))
}

/// `1 => 45, buttons *2`.
fn comma_between_statements(cursor: Cursor<'_>, is_statement: IsStatement<'_>) -> Option<Problem> {
    let tokens = cursor.rest();
    let comma = (1..tokens.len()).find(|&index| {
        tokens[index].kind == Kind::Sign(',')
            && begins_a_statement(cursor.over(&tokens[index + 1..]))
    })?;
    is_statement(&tokens[..comma]).then(|| {
        Problem::new(
            tokens[comma].span,
            "a comma cannot separate two statements",
            "put `;` between statements",
        )
    })
}

/// Whether some tokens begin with a keyword and its operand, or with a name and an arrow.
fn begins_a_statement(mut cursor: Cursor<'_>) -> bool {
    let [Token { kind: Kind::Word(word), .. }, second, ..] = cursor.rest() else { return false };
    cursor.skip();
    let has_arrow = cursor.eat_any(&["=>", "->", "<->"]);
    has_arrow || is_keyword(word) && second.kind != Kind::Sign(',')
}

/// `*2, +1` with no `buttons`, or `1, 2, 3` with no `row`.
fn operations_with_no_keyword(cursor: Cursor<'_>) -> Option<Problem> {
    let tokens = cursor.rest();
    let (message, help) = if operations(&mut { cursor }).is_ok() {
        (
            "these operations belong to no statement",
            "write `buttons`, `row` or a corridor such as `a <-> b:` before them, on the same line",
        )
    } else if tokens.len() > 1 && reads_with_commas_for_spaces(cursor) {
        ("these tiles belong to no statement", "begin each row with `row`, as in `row 1, 2, 3`")
    } else {
        return None;
    };
    Some(Problem::new(tokens[0].span.to(tokens[tokens.len() - 1].span), message, help))
}
