//! The part of the scanner that reads words: terms, verbs and spelled numbers.

use arithmaze_core::raw::{Numeral, WORDS};
use arithmaze_core::{Digits, Term};

use super::scanner::Scanner;
use crate::answer::item::ItemKind;
use crate::answer::vocabulary::{self, Lead, Word};
use crate::error::Problem;

impl Scanner<'_> {
    pub(super) fn word(&mut self) -> Result<(), Problem> {
        let start = self.at;
        if let Some(number) = self.spelled() {
            return self.number(number, start);
        }
        let word = self.letters();
        if let Some(term) = self.term_in_words(&word) {
            self.push(ItemKind::Term(term), false, start);
            return Ok(());
        }
        match vocabulary::word(&word) {
            Some(Word::Operator(sign)) => return self.verb(sign, start),
            Some(Word::Term(term)) => self.push(ItemKind::Term(term), false, start),
            Some(Word::Separator(lead)) => self.separate(lead),
            Some(Word::Preposition(lead)) => {
                self.link(lead);
                self.object = true;
            }
            Some(Word::Step) => self.step(),
            Some(Word::Total) => {
                self.next_word(|word| matches!(word, "of" | "is" | "was").then_some(()));
                let next = self.peek_past(|c| matches!(c, ' ' | ':'));
                let is_result = next.is_some_and(|c| c.is_ascii_digit() || c == '-');
                if is_result {
                    self.eat_all(|c| matches!(c, ' ' | ':'));
                }
                self.separate(if is_result { Lead::Equals } else { Lead::Space });
            }
            Some(Word::Again(times)) => {
                let last = self
                    .items
                    .last()
                    .map(|item| item.kind)
                    .filter(|kind| !matches!(kind, ItemKind::Value(_)));
                // In `add 7, add 7 again`, the word only remarks on the repeat, and adds no move.
                let is_remark = word == "again" && self.lead <= Lead::Space;
                let last = last.ok_or_else(|| self.unexpected(start))?;
                if !is_remark {
                    for _ in 0..times {
                        self.push(last, false, start);
                    }
                }
            }
            Some(Word::Filler) => self.separate(Lead::Space),
            None => return self.other_word(&word, start),
        }
        Ok(())
    }

    /// Reads a word that is not in the vocabulary, and has just been taken.
    fn other_word(&mut self, word: &str, start: usize) -> Result<(), Problem> {
        if self.directions(word, start) {
            return Ok(());
        }
        let end = std::mem::replace(&mut self.at, start);
        if self.room() {
            return Ok(());
        }
        self.at = end;
        if matches!(word, "left" | "right") {
            // With no tiles and no room of that name, the word is ordinary English, as in `4 left`.
            self.separate(Lead::Space);
            return Ok(());
        } else if self.maze.board.is_tiled() && word.len() <= 2 {
            self.eat_all(|c| c.is_ascii_digit());
        }
        Err(self.unexpected(start))
    }

    /// Reads what follows `step` or `move`. A number there is dropped only if it numbers the move.
    fn step(&mut self) {
        let before = self.at;
        self.spaces();
        let number = self.eat_all(|c| c.is_ascii_digit()).parse().ok();
        let is_marked = self.eat(|c| matches!(c, '.' | ':' | ')')).is_some();
        match number {
            Some(number)
                if is_marked
                    || (self.notation.numbers_moves && number == self.numbered_moves + 1) =>
            {
                self.numbered_moves = number;
            }
            Some(_) => self.at = before,
            None => {}
        }
        self.separate(Lead::Line);
    }

    /// A term that is written as a word, with its operands. Some of these words are English
    /// too, or may name a room, so they count only if the maze has them.
    fn term_in_words(&mut self, word: &str) -> Option<Term> {
        let after_word = self.at;
        let found = WORDS.iter().find(|example| match example.word().split_once('_') {
            Some((first, second)) if first == word => {
                self.next_word(|next| (next == second).then_some(())).is_some()
            }
            _ => example.word() == word,
        });
        let is_english = |term: &Term| {
            matches!(term, Term::And(_) | Term::Or(_) | Term::Not | Term::Set(_) | Term::Lshr(_))
        };
        let found = found.filter(|example| !is_english(example) || self.has(example.word()));
        let term = found?.with_operands(&mut |before| {
            if !before.is_empty() {
                self.next_word(|next| (next == before).then_some(()))?;
            }
            self.spaces();
            let sign = if self.eat(|c| c == '-').is_some() { "-" } else { "" };
            let text = match self.hex() {
                Some(number) => format!("{sign}{number}"),
                None => format!("{sign}{}", self.eat_all(|c| c.is_ascii_digit())),
            };
            Some(Numeral { number: text.parse().ok(), digits: Digits::new(&text) })
        });
        self.at = if term.is_some() { self.at } else { after_word };
        term
    }

    /// `add 7`, `divide it by 2`, or `divide 16 by 2`, which states the value too.
    fn verb(&mut self, sign: char, start: usize) -> Result<(), Problem> {
        while self.next_word(|word| vocabulary::is_object(word).then_some(())).is_some() {}
        self.term(sign, start)?;
        if self.next_word(|word| (word == "by").then_some(())).is_some()
            && let Some(item) = self.items.last_mut()
        {
            item.kind = match item.kind {
                ItemKind::Term(Term::Add(value) | Term::Mul(value) | Term::Div(value)) => {
                    ItemKind::Value(value)
                }
                ItemKind::Negative(value) => ItemKind::Value(value.saturating_neg()),
                other => other,
            };
            self.separate(Lead::Space);
            self.term(sign, start)?;
        }
        Ok(())
    }
}
