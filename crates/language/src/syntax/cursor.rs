//! A cursor over a statement's tokens, which reads signs, keywords and names.

use arithmaze_core::{Term, Wrapping};

use super::draft::Spanned;
use super::{Gap, Kind, Origin, Token, check};
use crate::error::{Problem, Span};
use crate::limits;
use crate::words::{closest, one_of, quoted};

/// A position in the tokens of one statement. A statement has at least one token.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    tokens: &'a [Token],
    at: usize,
    /// The maze's machine word, which decides what a hex or binary literal means.
    pub wrapping: Option<Wrapping>,
    pub origin: &'a dyn Origin,
}

impl<'a> Cursor<'a> {
    pub fn new(tokens: &'a [Token], wrapping: Option<Wrapping>, origin: &'a dyn Origin) -> Self {
        Self { tokens, at: 0, wrapping, origin }
    }

    /// A cursor over other tokens of the same maze.
    pub fn over<'b>(self, tokens: &'b [Token]) -> Cursor<'b>
    where
        'a: 'b,
    {
        Cursor::new(tokens, self.wrapping, self.origin)
    }

    /// The white space between two neighbouring tokens. The pieces of one word share its span.
    pub fn gap(&self, earlier: &Token, later: &Token) -> Gap {
        if earlier.span == later.span {
            Gap::None
        } else {
            self.origin.gap(earlier.span, Some(later.span))
        }
    }

    /// The white space after the statement's last token.
    pub fn gap_at_end(&self) -> Gap {
        self.origin.gap(self.tokens[self.tokens.len() - 1].span, None)
    }

    /// The white space before the next token. There must be one, and one before it.
    pub fn gap_before_next(&self) -> Gap {
        self.gap(&self.tokens[self.at - 1], &self.tokens[self.at])
    }

    pub fn rest(&self) -> &'a [Token] {
        &self.tokens[self.at..]
    }

    pub fn peek(&self) -> Option<&'a Kind> {
        if self.at < self.tokens.len() { Some(&self.tokens[self.at].kind) } else { None }
    }

    pub fn skip(&mut self) {
        self.at += 1;
    }

    pub fn skip_rest(&mut self) {
        self.at = self.tokens.len();
    }

    /// A cursor at the last token that was taken.
    pub fn last_taken(&self) -> Self {
        Self { at: self.at.saturating_sub(1), ..*self }
    }

    pub fn is_done(&self) -> bool {
        self.at == self.tokens.len()
    }

    /// The span of the next token or, if there is none, of the last token.
    pub fn here(&self) -> Span {
        self.tokens[self.at.min(self.tokens.len() - 1)].span
    }

    /// The span from `start` to the last token that was taken.
    pub fn since(&self, start: Span) -> Span {
        start.to(self.tokens[self.at.saturating_sub(1)].span)
    }

    /// Takes these punctuation characters, if they all come next.
    pub fn eat(&mut self, signs: &str) -> bool {
        let mut ahead = *self;
        for sign in signs.chars() {
            if !matches!(ahead.peek(), Some(Kind::Sign(next)) if *next == sign) {
                return false;
            }
            ahead.skip();
        }
        *self = ahead;
        true
    }

    pub fn eat_any(&mut self, choices: &[&str]) -> bool {
        choices.iter().any(|signs| self.eat(signs))
    }

    pub fn eat_word(&mut self, keyword: &str) -> bool {
        let found = self.peek().is_some_and(|kind| kind.is_word(keyword));
        self.at += usize::from(found);
        found
    }

    /// If one pair of brackets encloses all the remaining tokens, a cursor over what is inside
    /// them. Otherwise, this cursor.
    pub fn inside(self, open: char, close: char) -> Self {
        let [first, inner @ .., last] = self.rest() else { return self };
        let mut depth = 0;
        let closes_early = inner.iter().any(|token| {
            depth += i32::from(token.kind == Kind::Sign(open))
                - i32::from(token.kind == Kind::Sign(close));
            depth < 0
        });
        let encloses = first.kind == Kind::Sign(open) && last.kind == Kind::Sign(close);
        if encloses && !closes_early && !inner.is_empty() { self.over(inner) } else { self }
    }

    /// Takes a `(` that is nested inside `depth` others, and returns the new depth.
    pub fn open(&mut self, depth: usize) -> Result<usize, Problem> {
        if depth == limits::BRACKETS {
            let message = format!("brackets may nest at most {depth} deep");
            return Err(Problem::new(self.here(), message, "leave some out"));
        }
        self.skip();
        Ok(depth + 1)
    }

    pub fn close(&mut self, help: &str) -> Result<(), Problem> {
        if self.eat(")") { Ok(()) } else { Err(self.expected("`)`", help)) }
    }

    /// Takes `²` or `³`, and refuses `^`.
    pub fn power(&mut self) -> Result<Option<Term>, Problem> {
        let power = match self.peek() {
            Some(Kind::Sign('²')) => 2,
            Some(Kind::Sign('³')) => 3,
            Some(Kind::Sign('^')) => {
                let help = "write `pow 2` for a power, or `xor 2` for exclusive or";
                return Err(Problem::new(
                    self.here(),
                    "`^` means a power to some, and xor to others",
                    help,
                ));
            }
            _ => return Ok(None),
        };
        self.skip();
        Ok(Some(Term::Pow(power)))
    }

    pub fn expected(&self, what: &str, help: impl Into<String>) -> Problem {
        let message = match self.peek() {
            Some(kind) => format!("expected {what}, found {}", kind.describe()),
            None => format!("expected {what} after this"),
        };
        Problem::new(self.here(), message, help)
    }

    /// Takes one of the keywords in `choices`, and returns its value.
    pub fn choice<T: Copy>(&mut self, what: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
        let mut words = Vec::new();
        for &(word, value) in choices {
            if self.eat_word(word) {
                return Ok(value);
            }
            words.push(word);
        }
        Err(self.none_of(what, &words))
    }

    fn none_of(&self, what: &str, words: &[&str]) -> Problem {
        let meant = match self.peek() {
            Some(Kind::Word(word)) => closest(word, words),
            _ => None,
        };
        match meant {
            Some(word) => self.expected(what, format!("did you mean `{word}`?")),
            None => self.expected(
                what,
                format!("write {}", one_of(words.len(), &|index| quoted(words[index]))),
            ),
        }
    }

    /// Takes a list of items, separated by commas. A trailing comma is allowed.
    pub fn list<T>(
        &mut self,
        item: &dyn Fn(&mut Self) -> Result<T, Problem>,
    ) -> Result<Vec<T>, Problem> {
        *self = self.inside('[', ']');
        let mut items = vec![item(self)?];
        while self.eat(",") && !self.is_done() {
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn room(&mut self) -> Result<Spanned<String>, Problem> {
        self.name("a room")
    }

    pub fn name(&mut self, what: &str) -> Result<Spanned<String>, Problem> {
        let span = self.here();
        let Some(Kind::Word(name) | Kind::Quoted(name)) = self.peek() else {
            return Err(self.expected(what, "a name is one word, or any text in quotes"));
        };
        check::name(name, span)?;
        self.skip();
        Ok(Spanned { value: name.clone(), span })
    }
}
