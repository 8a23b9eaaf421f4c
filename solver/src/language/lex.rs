//! Turns text into tokens.

use super::characters::{is_word, plain};
use super::{Kind, Token};
use crate::error::{Problem, Span};

/// More than the longest statement that the other limits allow.
const STATEMENT_TOKENS: usize = 200_000;

/// Hands over the tokens of each line or `;`-separated part, one part at a time.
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
        } else if tokens.len() == STATEMENT_TOKENS {
            let help = "end each statement with `;` or a new line";
            return Err(Problem::new(token.span, "this statement is too long", help));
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
        loop {
            let start = self.at;
            let Some(c) = self.raw() else { return Ok(None) };
            let kind = match plain(c) {
                None | Some(' ' | '\t') => continue,
                Some(c) if c == '#' || (c == '/' && self.peek(0) == Some('/')) => {
                    self.at += self.rest().find('\n').unwrap_or(self.rest().len());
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
            return Ok(Some(Token { kind, span: self.span(start) }));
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
                    let help = r#"the escapes are \", \\, \n, \r, \t and \u{…}"#;
                    let escaped = self.escape();
                    text.push(
                        escaped
                            .ok_or_else(|| Problem::new(self.span(at), "unknown escape", help))?,
                    );
                }
                Some('\n') | None => {
                    let span = Span { end: at, ..self.span(start) };
                    return Err(Problem::new(span, "this name never ends", "close it with `\"`"));
                }
                Some(c) => text.push(c),
            }
        }
    }

    fn escape(&mut self) -> Option<char> {
        match self.raw()? {
            'n' => Some('\n'),
            'r' => Some('\r'),
            't' => Some('\t'),
            '0' => Some('\0'),
            c @ ('"' | '\'' | '\\') => Some(c),
            'u' => {
                let (digits, _) = self.rest().strip_prefix('{')?.split_once('}')?;
                let c = char::from_u32(u32::from_str_radix(digits, 16).ok()?)?;
                self.at += digits.len() + 2;
                Some(c)
            }
            _ => None,
        }
    }
}
