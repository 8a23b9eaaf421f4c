//! Turns text into tokens.

use super::characters::{is_word, plain};
use super::row::WALL;
use super::{Gap, Kind, Origin, Token};
use crate::Source;
use crate::error::{Problem, Span};
use crate::words::{prefix, quoted};

/// The most tokens in a statement. It is more than the other limits allow a valid one to have.
const STATEMENT_TOKENS: usize = 200_000;

/// Calls `accept` with the tokens of each statement in turn. A statement ends at `;` or a line
/// break. Comments are dropped.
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
        } else if let Kind::Sign('#') = token.kind {
            refuse_hash_in_a_cell(text, &tokens, token.span)?;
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

/// The first few tokens of the line that goes on from a byte of a text. They are enough for the tuple or
/// the assignment that may begin there.
pub(super) fn tokens_at(text: &str, at: usize) -> Vec<Token> {
    let mut lexer = Lexer { text, at, source: 0 };
    let mut tokens: Vec<Token> = Vec::new();
    let first = text[at..].chars().next().and_then(plain);
    let most = match first {
        Some('(') => 4 * crate::limits::NUMBERS.end(),
        Some(c) if is_word(c) => 12,
        _ => 0,
    };
    while tokens.len() < most
        && let Ok(Some(token)) = lexer.token()
        && token.kind != Kind::Sign('\n')
    {
        tokens.push(token);
    }
    tokens
}

/// Refuses a `#` comment that stands where a cell of a row would, and looks like one: a wall, or a
/// spreadsheet's error such as `#NAME?`. `tokens` are those of its statement.
fn refuse_hash_in_a_cell(text: &str, tokens: &[Token], comment: Span) -> Result<(), Problem> {
    let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else { return Ok(()) };
    let begins_a_cell = tokens.len() == 1
        || last.kind == Kind::Sign(',')
        || text[last.span.end..comment.start].contains('\t');
    let written = &text[comment.start..comment.end];
    let cell = prefix(written, |c| !matches!(c, ',' | ';' | ']' | '\t'));
    let is_last = cell.len() == written.len();
    let cell = cell.trim_end();
    let has = |kind: fn(char) -> bool| cell.contains(kind);
    let is_prose =
        has(char::is_alphanumeric) && (cell.contains(' ') || is_last && has(char::is_lowercase));
    if !first.kind.is_word("row") || !begins_a_cell || is_prose {
        return Ok(());
    }
    let mend = if has(char::is_alphabetic) {
        "if it is a spreadsheet's error, format the cells as text and enter them again"
    } else {
        WALL
    };
    Err(Problem::new(
        Span { end: comment.start + cell.len(), ..comment },
        format!("{} could be a cell of this row, or begin a comment", quoted(cell)),
        format!("{mend}; for a comment, write `//`"),
    ))
}

impl Origin for Source {
    fn gap(&self, earlier: Span, later: Option<Span>) -> Gap {
        let after = &self.text()[earlier.end..];
        if let Some(later) = later {
            return Gap::of(&after[..later.start - earlier.end]);
        }
        let rest = after.trim_start_matches([' ', '\t']);
        // Tabs before a comment only line it up.
        let is_comment = rest.starts_with(['#', '/']);
        if is_comment { Gap::Space } else { Gap::of(&after[..after.len() - rest.len()]) }
    }

    fn is_rust(&self) -> bool {
        false
    }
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
        if let Some(&byte @ ..0x80) = self.text.as_bytes().get(self.at) {
            self.at += 1;
            return Some(byte as char);
        }
        let c = self.rest().chars().next()?;
        self.at += c.len_utf8();
        Some(c)
    }

    fn span(&self, start: usize) -> Span {
        Span { source: self.source, start, end: self.at }
    }

    /// A `#` comment is one token, and other comments are skipped.
    fn token(&mut self) -> Result<Option<Token>, Problem> {
        loop {
            let start = self.at;
            let Some(c) = self.raw() else { return Ok(None) };
            let kind = match plain(c) {
                None | Some(' ' | '\t') => continue,
                Some(c) if c == '#' || (c == '/' && self.peek(0) == Some('/')) => {
                    self.at += self.rest().find('\n').unwrap_or(self.rest().len());
                    if c == '/' {
                        continue;
                    }
                    Kind::Sign('#')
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
        // Most words are plain ASCII, and can be copied whole.
        let mut rest = &self.text.as_bytes()[self.at..];
        while let [b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'_', later @ ..] = rest {
            rest = later;
        }
        let (start, end) = (self.at, self.text.len() - rest.len());
        self.at = end;
        if self.text.as_bytes()[start - 1] < 0x80 && !matches!(rest, [b'.' | 0x80..=0xff, ..]) {
            return self.text[start - 1..end].into();
        }
        let mut word = format!("{first}{}", &self.text[start..end]);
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

/// Reads one of Rust's escapes from `rest`, which is the text after its backslash. Appends the
/// character to `text`, and returns the text after the escape.
fn escape<'a>(rest: &'a str, text: &mut String) -> Option<&'a str> {
    let hex = |digits: &str| {
        let plain = digits.replace('_', "");
        let is_hex = !prefix(digits, |c| c.is_ascii_hexdigit()).is_empty() && plain.len() <= 6;
        char::from_u32(u32::from_str_radix(&plain, 16).ok().filter(|_| is_hex)?)
    };
    let (kind, rest) = rest.split_at_checked(1)?;
    let (c, rest) = match kind {
        "\n" => {
            return Some(&rest[prefix(rest, |c| matches!(c, ' ' | '\t' | '\n' | '\r')).len()..]);
        }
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
