//! The position in an answer's text, and the items that have been found so far.

use arithmaze_core::raw::MazeRef;

use crate::answer::item::{Item, ItemKind};
use crate::answer::notation::Notation;
use crate::answer::vocabulary::Lead;
use crate::error::{Problem, Span};
use crate::syntax::characters::plain;
use crate::words::quoted;

pub(super) const HELP: &str =
    "write an answer as in `9 +7 /2 +7 -5 = 10`, or as its values: `9, 16, 8, 15, 10`";

pub(super) struct Scanner<'a> {
    pub maze: &'a MazeRef<'a>,
    /// Each label with a corridor that has it.
    pub labels: Vec<(&'a str, u16)>,
    pub notation: Notation,
    pub text: &'a str,
    pub at: usize,
    pub items: Vec<Item>,
    pub lead: Lead,
    pub object: bool,
    pub opens_phrase: bool,
    /// How many names of rooms have been compared with the text.
    pub tries: usize,
    /// Where each open bracket is.
    pub open: Vec<usize>,
    /// The number of list numbers, as in `1. 9+7=16`, that have been read.
    pub numbered: i128,
    /// The number in the last heading such as `step 2`.
    pub numbered_moves: u64,
}

impl<'a> Scanner<'a> {
    pub fn ahead(&self) -> impl Iterator<Item = char> + Clone + use<'a> {
        self.text[self.at..].chars().map(|c| plain(c).unwrap_or(' '))
    }

    pub fn peek(&self) -> Option<char> {
        self.ahead().next()
    }

    /// The first character ahead that `skips` does not accept.
    pub fn peek_past(&self, skips: fn(char) -> bool) -> Option<char> {
        self.ahead().find(|&c| !skips(c))
    }

    /// The next characters, up to `count` of them.
    pub fn upcoming(&self, count: usize) -> Vec<char> {
        let (mut ahead, mut chars) = (self.ahead(), Vec::new());
        while chars.len() < count
            && let Some(c) = ahead.next()
        {
            chars.push(c);
        }
        chars
    }

    pub fn eat(&mut self, wanted: fn(char) -> bool) -> Option<char> {
        let c = self.peek().filter(|&c| wanted(c))?;
        self.at += self.text[self.at..].chars().next().map_or(0, char::len_utf8);
        Some(c)
    }

    pub fn eat_all(&mut self, wanted: fn(char) -> bool) -> String {
        let mut eaten = String::new();
        while let Some(c) = self.eat(wanted) {
            eaten.push(c);
        }
        eaten
    }

    pub fn spaces(&mut self) -> bool {
        !self.eat_all(|c| matches!(c, ' ' | '\t')).is_empty()
    }

    pub fn span(&self, start: usize) -> Span {
        Span { source: 0, start, end: self.at }
    }

    pub fn separate(&mut self, lead: Lead) {
        self.lead = self.lead.max(lead);
        self.opens_phrase |= matches!(lead, Lead::Comma | Lead::Line | Lead::Arrow);
    }

    /// As [`separate`](Self::separate), for a word or sign that may stand within a move's description.
    pub fn link(&mut self, lead: Lead) {
        self.lead = self.lead.max(lead);
    }

    pub fn push(&mut self, kind: ItemKind, loose: bool, start: usize) {
        let lead = std::mem::replace(&mut self.lead, Lead::Nothing);
        self.items.push(Item {
            kind,
            lead,
            loose,
            object: std::mem::take(&mut self.object),
            opens_phrase: std::mem::take(&mut self.opens_phrase),
            span: self.span(start),
        });
    }

    /// Takes the letters that come next, in lower case.
    pub fn letters(&mut self) -> String {
        self.eat_all(|c| c.is_alphabetic() || c == '_').to_lowercase()
    }

    /// Takes any spaces and the next word, if `read` accepts that word.
    pub fn next_word<T>(&mut self, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let before = self.at;
        self.spaces();
        let found = read(&self.letters());
        self.at = if found.is_some() { self.at } else { before };
        found
    }

    /// Whether the maze has a term that is written with this word.
    pub fn has(&self, word: &str) -> bool {
        self.maze.board.terms.iter().any(|term| term.word() == word)
    }

    pub fn unexpected(&self, start: usize) -> Problem {
        let message = format!("{} has no meaning in an answer", quoted(&self.text[start..self.at]));
        Problem::new(self.span(start), message, HELP)
    }
}
