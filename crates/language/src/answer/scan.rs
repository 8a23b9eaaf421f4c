//! Finds the numbers and operations in an answer.

use std::collections::BTreeMap;

use arithmaze_core::Term;
use arithmaze_core::raw::MazeRef;

use super::claim::Label;
use super::vocabulary::{self, Lead};
use crate::error::{Problem, Span};
use crate::limits;
use crate::syntax::characters::plain;
use crate::words::quoted;

const HELP: &str =
    "write an answer as in `9 +7 /2 +7 -5 = 10`, or as its values: `9, 16, 8, 15, 10`";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Thing {
    Value(i64),
    Term(Term),
    /// `-5`: a negative value, or a subtraction.
    Negative(i64),
    Label(Label),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    pub thing: Thing,
    pub lead: Lead,
    /// Whether a space follows its sign.
    pub loose: bool,
    /// Whether it follows `to` or `from`.
    pub object: bool,
    pub span: Span,
}

/// How a scan takes the maze's labels, which come before all else.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Labels {
    Ignored,
    Apart,
    /// They may run together too, as in `iiisd`.
    Joined,
}

/// Each label, with a corridor that has it.
fn labels_of<'a>(maze: &MazeRef<'a>) -> Vec<(&'a str, u16)> {
    let (mut known, mut labels) = (BTreeMap::new(), Vec::new());
    for corridor in 0..maze.corridors.len() as u16 {
        if let Some(label) = maze.operation(corridor).label()
            && *known.entry(label).or_insert(corridor) == corridor
        {
            labels.push((label, corridor));
        }
    }
    labels
}

/// With `thousands`, `2,011` is one number.
pub(super) fn items(
    maze: &MazeRef<'_>,
    text: &str,
    thousands: bool,
    mode: Labels,
) -> Result<Vec<Item>, Problem> {
    let mut scanner = Scanner {
        maze,
        labels: if mode == Labels::Ignored { Vec::new() } else { labels_of(maze) },
        mode,
        text,
        at: 0,
        thousands,
        object: false,
        items: Vec::new(),
        lead: Lead::Line,
        open: Vec::new(),
        numbered: 0,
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
    if scanner.items.is_empty() {
        return Err(Problem::new(
            Span { source: 0, start: 0, end: 0 },
            "the answer is empty",
            HELP,
        ));
    }
    Ok(scanner.items)
}

pub(super) struct Scanner<'a> {
    pub maze: &'a MazeRef<'a>,
    /// Each label with a corridor that has it.
    pub labels: Vec<(&'a str, u16)>,
    pub mode: Labels,
    pub text: &'a str,
    pub at: usize,
    thousands: bool,
    pub items: Vec<Item>,
    pub lead: Lead,
    pub object: bool,
    /// Where each open bracket is.
    open: Vec<usize>,
    /// How many list numbers, as in `1. 9+7=16`, have gone by.
    numbered: i128,
}

impl<'a> Scanner<'a> {
    fn ahead(&self) -> impl Iterator<Item = char> + Clone + use<'a> {
        self.text[self.at..].chars().map(|c| plain(c).unwrap_or(' '))
    }

    fn peek(&self) -> Option<char> {
        self.ahead().next()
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

    fn span(&self, start: usize) -> Span {
        Span { source: 0, start, end: self.at }
    }

    pub fn separate(&mut self, lead: Lead) {
        self.lead = self.lead.max(lead);
    }

    pub fn push(&mut self, thing: Thing, loose: bool, start: usize) {
        let lead = std::mem::replace(&mut self.lead, Lead::Nothing);
        self.items.push(Item {
            thing,
            lead,
            loose,
            object: std::mem::take(&mut self.object),
            span: self.span(start),
        });
    }

    fn next(&mut self) -> Result<(), Problem> {
        let start = self.at;
        if self.label()? || self.symbol() {
            return Ok(());
        }
        match self.peek() {
            Some('0'..='9') => return self.value(),
            Some(c) if c.is_alphabetic() => return self.word(),
            _ => {}
        }
        let Some(c) = self.eat(|_| true) else { return Ok(()) };
        match c {
            ' ' | '\t' | '"' | '\'' | '`' | '‘' | '’' | '•' | '$' | '&' | '~' | '✓' | '✔' =>
            {
                self.separate(Lead::Space);
            }
            '\\' => {
                let command = self.eat(|c| !c.is_alphabetic() && c != '\n');
                self.separate(if command == Some('\\') { Lead::Line } else { Lead::Space });
            }
            '<' if self.eat(|c| c == '-').is_some() => self.separate(Lead::Arrow),
            '#' => _ = self.eat_all(|c| c != '\n'),
            '/' if self.peek() == Some('/') => _ = self.eat_all(|c| c != '\n'),
            '-' | '=' if self.ahead().take(4).find(|&next| next != c) == Some('>') => {
                self.separate(Lead::Arrow);
            }
            '\n' => self.separate(Lead::Line),
            '>' | '←' | '→' | '⇒' | '↦' | '›' | '»' => self.separate(Lead::Arrow),
            '=' => self.separate(Lead::Equals),
            '-' | '*' if self.is_bullet(start) => {}
            '+' | '-' | '*' | '/' | '%' | '^' => return self.term(c, start),
            ':' if self.colon_divides() => return self.term('/', start),
            ',' | ';' | '|' | '.' | '。' | ':' | '!' | '…' => self.separate(Lead::Comma),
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
        self.push(Thing::Term(term), false, start);
        true
    }

    pub fn unexpected(&self, start: usize) -> Problem {
        let message = format!("{} has no meaning in an answer", quoted(&self.text[start..self.at]));
        Problem::new(self.span(start), message, HELP)
    }

    /// `- 9+7=16` and `- +7` begin with a bullet. `- 5` and `- 5 = 10` are subtractions.
    fn is_bullet(&self, start: usize) -> bool {
        let before = self.text[..start].trim_end_matches(' ');
        if !(before.is_empty() || before.ends_with('\n')) || self.peek() != Some(' ') {
            return false;
        }
        let (mut signs, mut is_first) = (0, true);
        for c in self.ahead().take(80) {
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

    /// `16:2` and `16 : 2` divide, as in much of Europe. `Answer: 9` does not.
    fn colon_divides(&self) -> bool {
        let is_number = |c: Option<char>| c.is_some_and(|c| c.is_ascii_digit());
        match self.peek() {
            Some(' ') => self.lead == Lead::Space && is_number(self.ahead().nth(1)),
            next => is_number(next) && (!self.items.is_empty() || self.at == 1),
        }
    }

    fn digits(&mut self) -> Result<i128, Problem> {
        let start = self.at;
        let mut digits = self.eat_all(|c| c.is_ascii_digit() || c == '_');
        while self.thousands
            && self.peek() == Some(',')
            && self.ahead().skip(1).take(4).take_while(char::is_ascii_digit).count() == 3
        {
            self.eat(|_| true);
            digits += &self.eat_all(|c| c.is_ascii_digit());
        }
        let digits = digits.chars().filter_map(|c| c.to_digit(10));
        let number = digits.fold(0, |sum, digit| (sum * 10 + i128::from(digit)).min(1 << 70));
        if self.peek() == Some('.') && self.ahead().nth(1).is_some_and(|c| c.is_ascii_digit()) {
            self.eat_all(|c| c == '.' || c.is_ascii_digit());
            let message = format!("{} is not a whole number", quoted(&self.text[start..self.at]));
            return Err(Problem::new(
                self.span(start),
                message,
                "every value in a maze is an integer",
            ));
        }
        Ok(number)
    }

    fn narrow(&self, number: i128, start: usize) -> Result<i64, Problem> {
        crate::syntax::narrow(number, self.span(start))
    }

    fn value(&mut self) -> Result<(), Problem> {
        let start = self.at;
        let number = self.digits()?;
        let may_count = self.lead == Lead::Line || (self.numbered > 0 && self.lead != Lead::Equals);
        let mut after = self.ahead();
        let marked = match after.next() {
            Some('.' | ':') => true,
            Some(')') => self.open.is_empty(),
            _ => false,
        };
        let leads_on = matches!(after.next(), Some(' ' | '\t'))
            && after.take(80).find(|c| !matches!(c, ' ' | '\t')).is_some_and(|c| c != '\n');
        if number == self.numbered + 1 && may_count && marked && leads_on {
            self.numbered = number;
            self.eat(|_| true);
            self.separate(Lead::Line);
            return Ok(());
        }
        self.number(number, start)
    }

    /// Adds a value, unless it only remarks on the answer's length.
    pub fn number(&mut self, number: i128, start: usize) -> Result<(), Problem> {
        if self.next_word(|word| vocabulary::is_unit(word).then_some(())).is_none() {
            self.push(Thing::Value(self.narrow(number, start)?), false, start);
        }
        Ok(())
    }

    /// Reads what follows an operator: `7`, `by 7`, `-1` or `(-1)`.
    pub fn term(&mut self, operator: char, start: usize) -> Result<(), Problem> {
        let loose = self.spaces();
        self.next_word(|word| (word == "by").then_some(()));
        self.spaces();
        let bracketed = self.eat(|c| c == '(').is_some();
        let sign = self.eat(|c| matches!(c, '+' | '-'));
        let size = if self.peek().is_some_and(|c| c.is_ascii_digit()) {
            self.digits()?
        } else {
            self.spelled().ok_or_else(|| {
                Problem::new(self.span(start), "expected a number after this", HELP)
            })?
        };
        if bracketed && self.eat(|c| c == ')').is_none() {
            let help = "moves apply left to right, so brackets can only group from the start";
            return Err(Problem::new(self.span(start), "a move takes one number", help));
        }
        let number = self
            .narrow(if (sign == Some('-')) == (operator == '-') { size } else { -size }, start)?;
        let thing = match operator {
            '-' if sign.is_none() => Thing::Negative(number),
            '*' => Thing::Term(Term::Mul(number)),
            '/' => Thing::Term(Term::Div(number)),
            '%' => Thing::Term(Term::Rem(number)),
            '^' if self.has("xor") && !self.has("pow") => Thing::Term(Term::Xor(number)),
            '^' => Thing::Term(Term::Pow(number.clamp(0, u32::MAX.into()) as u32)),
            _ => Thing::Term(Term::Add(number)),
        };
        self.push(thing, loose, start);
        Ok(())
    }
}
