//! Turns text into tokens.

use super::characters::{is_word, plain};
use super::{Gap, Kind, Token};
use crate::error::{Problem, Span};

/// The most tokens in a statement. It is more than the other limits allow a valid one to have.
const STATEMENT_TOKENS: usize = 200_000;

/// Calls `accept` with the tokens of each statement in turn. A statement ends at `;` or a line
/// break.
///
/// Comments are dropped, with one exception: a `#` in a row that looks like a wall is the last
/// token of its statement, so that the parser can warn of it.
pub(super) fn statements(
    text: &str,
    source: usize,
    accept: &mut dyn FnMut(&[Token]) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let mut lexer = Lexer { text, at: 0, source };
    let mut tokens = Vec::new();
    while let Some(token) = lexer.token()? {
        if matches!(token.kind, Kind::Sign('\n' | ';')) {
            accept(&tokens)?;
            tokens.clear();
        } else if token.kind == Kind::Sign('#') {
            if tokens.first().is_some_and(|first: &Token| first.kind.is_word("row")) {
                tokens.push(token);
            }
        } else if tokens.len() == STATEMENT_TOKENS {
            let help = "end each statement with `;` or a new line";
            let message =
                format!("a statement may have at most {STATEMENT_TOKENS} words, numbers and signs");
            return Err(Problem::new(token.span, message, help));
        } else {
            tokens.push(token);
        }
    }
    accept(&tokens)
}

struct Lexer<'a> {
    text: &'a str,
    at: usize,
    source: usize,
}

impl Lexer<'_> {
    fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    fn peek(&self, skip: usize) -> Option<char> {
        self.rest().chars().filter_map(plain).nth(skip)
    }

    fn raw(&mut self) -> Option<char> {
        let c = self.rest().chars().next()?;
        self.at += c.len_utf8();
        Some(c)
    }

    fn span(&self, start: usize) -> Span {
        Span { source: self.source, start, end: self.at }
    }

    fn token(&mut self) -> Result<Option<Token>, Problem> {
        let last_end = self.at;
        loop {
            let start = self.at;
            let Some(c) = self.raw() else { return Ok(None) };
            let kind = match plain(c) {
                None | Some(' ' | '\t') => continue,
                Some(c) if c == '#' || (c == '/' && self.peek(0) == Some('/')) => {
                    let span = self.span(start);
                    let comment = self.rest().split('\n').next().unwrap_or_default();
                    let is_wall = c == '#' && is_a_cell(comment);
                    self.at += comment.len();
                    if is_wall {
                        let gap = Gap::of(&self.text[last_end..start]);
                        return Ok(Some(Token { kind: Kind::Sign('#'), gap, span }));
                    }
                    continue;
                }
                Some('/') if self.rest().starts_with('*') => {
                    let Some(length) = self.rest()[1..].find("*/") else {
                        let span = self.span(start);
                        return Err(Problem::new(
                            span,
                            "this comment never ends",
                            "close it with `*/`",
                        ));
                    };
                    self.at += length + 3;
                    continue;
                }
                Some('"') => Kind::Quoted(self.quoted(start, c)?),
                Some(c) if is_word(c) => Kind::Word(self.word(c)),
                Some(c) => Kind::Sign(c),
            };
            let gap = Gap::of(&self.text[last_end..start]);
            return Ok(Some(Token { kind, gap, span: self.span(start) }));
        }
    }

    fn word(&mut self, first: char) -> String {
        let mut word = String::from(first);
        while let Some(c) = self.rest().chars().next() {
            let in_fraction =
                || first.is_ascii_digit() && self.peek(1).is_some_and(|c| c.is_ascii_digit());
            match plain(c) {
                None => {}
                Some(c) if is_word(c) || (c == '.' && in_fraction()) => word.push(c),
                Some(_) => break,
            }
            self.at += c.len_utf8();
        }
        word
    }

    /// Reads a string with Rust's escapes. One that opens with a curly quote may close with one.
    fn quoted(&mut self, start: usize, opening: char) -> Result<String, Problem> {
        let mut text = String::new();
        loop {
            let at = self.at;
            match self.raw() {
                Some(c) if c == '"' || (opening != '"' && plain(c) == Some('"')) => {
                    return Ok(text);
                }
                Some('\\') => {
                    let Some(rest) = escape(self.rest(), &mut text) else {
                        self.raw();
                        let help =
                            r#"the escapes are Rust's: \", \\, \n, \r, \t, \0, \x41 and \u{…}"#;
                        return Err(Problem::new(self.span(at), "unknown escape", help));
                    };
                    self.at = self.text.len() - rest.len();
                }
                Some('\n') | None => {
                    let span = Span { end: at, ..self.span(start) };
                    return Err(Problem::new(span, "this name never ends", "close it with `\"`"));
                }
                Some(c) => text.push(c),
            }
        }
    }
}

/// Whether a `#` stands alone in a cell of a row, judging by the rest of its line.
fn is_a_cell(after_hash: &str) -> bool {
    let rest = after_hash.trim_start_matches(['#', ' ']);
    rest.is_empty() || rest.starts_with([',', ';', ']', '\t'])
}

/// Reads one of Rust's escapes from `rest`, which is the text after its backslash. Appends the
/// character to `text`, and returns the text after the escape.
fn escape<'a>(rest: &'a str, text: &mut String) -> Option<&'a str> {
    let hex = |digits: &str| {
        let plain = digits.replace('_', "");
        let is_hex = digits.starts_with(|c: char| c.is_ascii_hexdigit()) && plain.len() <= 6;
        char::from_u32(u32::from_str_radix(&plain, 16).ok().filter(|_| is_hex)?)
    };
    let (kind, rest) = rest.split_at_checked(1)?;
    let (c, rest) = match kind {
        "\n" => return Some(rest.trim_start_matches([' ', '\t', '\n', '\r'])),
        "n" => ('\n', rest),
        "r" => ('\r', rest),
        "t" => ('\t', rest),
        "0" => ('\0', rest),
        "\"" | "'" | "\\" => (kind.chars().next()?, rest),
        "x" => {
            let (digits, rest) =
                rest.split_at_checked(2).filter(|(digits, _)| !digits.contains('_'))?;
            (hex(digits).filter(char::is_ascii)?, rest)
        }
        "u" => {
            let (digits, rest) = rest.strip_prefix('{')?.split_once('}')?;
            (hex(digits)?, rest)
        }
        _ => return None,
    };
    text.push(c);
    Some(rest)
}
