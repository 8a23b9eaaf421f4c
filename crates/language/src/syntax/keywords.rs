//! The words that a statement may begin with.

use super::Kind;
use super::cursor::Cursor;
use crate::error::{Problem, Span};
use crate::words::{closest, quoted};

/// How many of the keywords, at the end of their list, are for macros only.
const MACRO_KEYWORDS: usize = 3;
const KEYWORDS: [&str; 24] = [
    "buttons",
    "enter",
    "exit",
    "values",
    "avoid",
    "division",
    "u_turns",
    "moves",
    "budget",
    "after",
    "uses",
    "revisits",
    "through",
    "visit",
    "title",
    "wrapping",
    "hints",
    "prefer",
    "row",
    "directions",
    "numbers",
    "file",
    "answer",
    "select",
];
pub(super) const CORRIDOR: &str =
    "write corridors as in `left <-> middle: +7, /2`, and quote a name of two words";

/// Whether a statement may begin with this word.
pub fn is_keyword(word: &str) -> bool {
    KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word))
}

/// The error for a statement that begins with some other word. `rest` is what follows that word.
pub(super) fn unknown_statement(word: &str, span: Span, rest: Cursor<'_>) -> Problem {
    let looks_like_link = rest.rest().iter().any(|token| matches!(token.kind, Kind::Sign(':')));
    let help = match closest(word, &KEYWORDS) {
        _ if looks_like_link => CORRIDOR.into(),
        Some(keyword) => format!("did you mean `{keyword}`?"),
        None => format!(
            "a statement is `START => TARGET`, a corridor, or begins with one of `{}`",
            KEYWORDS[..KEYWORDS.len() - MACRO_KEYWORDS].join("`, `")
        ),
    };
    Problem::new(span, format!("unknown statement {}", quoted(word)), help)
}
