//! Finds the items of an answer: its numbers, operations, rooms and directions.
//!
//! Each module here adds methods to the scanner, and calls only those of the modules before it:
//! `scanner`, `numbers`, `places`, `labels`, `words`, and then this one.

mod labels;
mod numbers;
mod places;
mod scanner;
mod words;

use std::collections::BTreeMap;

use arithmaze_core::Term;
use arithmaze_core::raw::MazeRef;

use super::item::{Item, ItemKind};
use super::notation::{LabelStyle, Names, Notation};
use super::vocabulary::{self, Lead, Word};
use crate::error::{Problem, Span};
use crate::limits;
use scanner::{HELP, Scanner};

/// Each label, with a corridor that has it.
pub(super) fn labels_of<'a>(maze: &MazeRef<'a>) -> Vec<(&'a str, u16)> {
    let mut known = BTreeMap::new();
    let mut labels = Vec::new();
    for corridor in 0..maze.board.corridor_count() as u16 {
        if let Some(label) = maze.board.operation(corridor).label()
            && *known.entry(label).or_insert(labels.len()) == labels.len()
        {
            labels.push((label, corridor));
        }
    }
    labels
}

pub(super) fn items(
    maze: &MazeRef<'_>,
    text: &str,
    notation: Notation,
) -> Result<Vec<Item>, Problem> {
    let mut scanner = Scanner {
        maze,
        labels: if notation.labels == LabelStyle::Ignored { Vec::new() } else { labels_of(maze) },
        notation,
        text,
        at: 0,
        opens_phrase: true,
        tries: 0,
        object: false,
        items: Vec::new(),
        lead: Lead::Line,
        open: Vec::new(),
        numbered: 0,
        numbered_moves: 0,
    };
    while scanner.peek().is_some() {
        scanner.next()?;
        if let Some(item) = scanner.items.get(limits::ANSWER_NUMBERS) {
            let message = format!("an answer may have at most {} numbers", limits::ANSWER_NUMBERS);
            return Err(Problem::new(item.span, message, "check that this is the right file"));
        }
    }
    if let Some(&start) = scanner.open.last() {
        let span = Span {
            source: 0,
            start,
            end: start + text[start..].chars().next().map_or(0, char::len_utf8),
        };
        return Err(Problem::new(span, "this bracket is never closed", "close it, or remove it"));
    }
    if scanner.items.iter().all(|item| matches!(item.kind, ItemKind::Length(_))) {
        return Err(Problem::new(
            Span { source: 0, start: 0, end: 0 },
            "the answer is empty",
            HELP,
        ));
    }
    Ok(scanner.items)
}

impl Scanner<'_> {
    fn next(&mut self) -> Result<(), Problem> {
        let start = self.at;
        if self.label()? || (self.may_be_room() && self.room()) || self.arrow() || self.symbol() {
            return Ok(());
        }
        match self.peek() {
            Some('0'..='9') => return self.value(),
            Some(c) if c.is_alphabetic() => return self.word(),
            _ => {}
        }
        let Some(c) = self.eat(|_| true) else { return Ok(()) };
        match c {
            '•' if self.notation.dot_multiplies && self.lead <= Lead::Space => {
                return self.term('*', start);
            }
            ' ' | '\t' | '"' | '\'' | '`' | '‘' | '’' | '•' | '$' | '&' | '~' | '✓' | '✔' =>
            {
                self.separate(Lead::Space);
            }
            '\\' => {
                let command = self.eat(|c| "\\,;:! {}()[]".contains(c));
                self.next_word(|word| matches!(word, "left" | "right").then_some(()));
                self.separate(if command == Some('\\') { Lead::Line } else { Lead::Space });
            }
            '<' if self.eat(|c| c == '-').is_some() => self.separate(Lead::Arrow),
            '#' if !self.peek().is_some_and(|c| c.is_ascii_digit()) => {
                _ = self.eat_all(|c| c != '\n');
            }
            '/' if self.peek() == Some('/') => _ = self.eat_all(|c| c != '\n'),
            '-' | '=' if self.upcoming(4).iter().find(|&&next| next != c) == Some(&'>') => {
                self.separate(Lead::Arrow);
            }
            '\n' => self.separate(Lead::Line),
            '>' | '←' | '→' | '⇒' | '↦' | '›' | '»' => self.separate(Lead::Arrow),
            '=' => self.separate(Lead::Equals),
            '-' | '*' if self.is_bullet(start) => {}
            '-' if self.joins_places() => self.separate(Lead::Comma),
            '+' | '-' | '*' | '/' | '%' | '^' => return self.term(c, start),
            ':' if self.colon_divides() => return self.term('/', start),
            ':' => self.link(Lead::Comma),
            '.' if self.begins_a_fraction(start) => return Err(self.fraction(start)),
            ',' | ';' | '|' | '.' | '。' | '!' | '…' => self.separate(Lead::Comma),
            '(' | '[' | '{' if self.open.len() == limits::NESTING => {
                let message = format!("brackets may nest at most {} deep", limits::NESTING);
                return Err(Problem::new(
                    self.span(start),
                    message,
                    "leave them out: moves apply left to right",
                ));
            }
            '(' | '[' | '{' => self.open.push(start),
            ')' | ']' | '}' if self.open.pop().is_some() => {}
            ')' | ']' | '}' => {
                return Err(Problem::new(
                    self.span(start),
                    "this bracket was never opened",
                    "remove it",
                ));
            }
            _ => return Err(self.unexpected(start)),
        }
        Ok(())
    }

    /// Whether a room's name would outrank any other meaning of the text that is next.
    fn may_be_room(&self) -> bool {
        let is_arithmetic = || {
            let mut word = String::new();
            for &c in self.upcoming(16).iter().take_while(|c| c.is_alphabetic()) {
                word.push(c);
            }
            self.peek().is_some_and(|c| c.is_ascii_digit())
                || matches!(
                    vocabulary::word(&word.to_lowercase()),
                    Some(Word::Operator(_) | Word::Term(_))
                )
        };
        // A result is a value, even where a room's name looks like a number.
        self.lead != Lead::Equals
            && self.peek() != Some(' ')
            && match self.notation.names {
                Names::All => true,
                Names::Words => self.maze.board.is_tiled() || !is_arithmetic(),
                Names::None => false,
            }
    }

    /// Whether the full stop that was just taken is a decimal point, as in `= .3`.
    fn begins_a_fraction(&self, start: usize) -> bool {
        self.peek().is_some_and(|c| c.is_ascii_digit())
            && !self.text[..start].ends_with(|c: char| c.is_alphabetic() || c == '.')
    }

    /// Takes a calculator's key, if one is next.
    fn symbol(&mut self) -> bool {
        let keys = [
            ("+/-", Term::Mul(-1)),
            ("±", Term::Mul(-1)),
            ("²", Term::Pow(2)),
            ("³", Term::Pow(3)),
            ("x²", Term::Pow(2)),
            ("x³", Term::Pow(3)),
            ("<<", Term::Backspace),
            ("⌫", Term::Backspace),
        ];
        let is_next = |key: &str| {
            let mut ahead = self.ahead();
            key.chars().all(|c| ahead.next() == Some(c))
        };
        let Some(&(key, term)) = keys.iter().find(|(key, _)| is_next(key)) else {
            return false;
        };
        let start = self.at;
        for _ in key.chars() {
            self.eat(|_| true);
        }
        self.push(ItemKind::Term(term), false, start);
        true
    }

    /// `- 9+7=16` and `- +7` begin with a bullet. `- 5` and `- 5 = 10` are subtractions.
    fn is_bullet(&self, start: usize) -> bool {
        let before = self.text[..start].trim_end_matches(' ');
        if !(before.is_empty() || before.ends_with('\n')) || self.peek() != Some(' ') {
            return false;
        }
        let mut signs = 0;
        let mut is_first = true;
        for c in &self.upcoming(80) {
            match c {
                ' ' => continue,
                '\n' => break,
                '=' => return signs == 1,
                '+' | '-' | '*' | '/' | ':' | 'x' if is_first => return true,
                '+' | '-' | '*' | '/' | ':' | 'x' => signs += 1,
                _ => {}
            }
            is_first = false;
        }
        false
    }

    /// Whether the dash that was just taken only separates, as in `A-B` or `right - down`.
    fn joins_places(&mut self) -> bool {
        let rest = self.text[self.at..].trim_start_matches(' ');
        let is_number = matches!(rest.as_bytes(), [b'0'..=b'9' | b'(', ..]);
        self.items.last().is_some_and(Item::is_place)
            && (!is_number || self.room_at(self.text.len() - rest.len()).is_some())
    }

    /// `16:2` and `16 : 2` divide, as in much of Europe. `Answer: 9` does not.
    fn colon_divides(&self) -> bool {
        let is_number = |c: Option<char>| c.is_some_and(|c| c.is_ascii_digit());
        match self.peek() {
            _ if self.items.last().is_some_and(Item::is_place)
                && !self.opens_phrase
                && self.lead == Lead::Nothing =>
            {
                false
            }
            Some(' ') => self.lead == Lead::Space && is_number(self.upcoming(2).get(1).copied()),
            next => is_number(next) && (!self.items.is_empty() || self.at == 1),
        }
    }
}
