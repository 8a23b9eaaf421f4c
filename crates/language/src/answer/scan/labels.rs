//! The part of the scanner that reads labels.

use super::scanner::Scanner;
use crate::answer::claim::LabelMatch;
use crate::answer::item::ItemKind;
use crate::answer::notation::LabelStyle;
use crate::answer::vocabulary::{Lead, label_at, leads};
use crate::error::{Problem, Span};
use crate::words::{prefix, quoted, starts_with_digit};

/// The most comparisons for splitting one word, which takes one for each label at each letter.
const MOST_TRIES: usize = 20_000_000;

impl<'a> Scanner<'a> {
    /// Takes the longest label that comes next, if any does, or a word that is made of labels.
    pub(super) fn label(&mut self) -> Result<bool, Problem> {
        let rest = &self.text[self.at..];
        // A result is a value, even where a label looks like a number.
        if self.lead >= Lead::Arrow && starts_with_digit(rest) {
            return Ok(false);
        }
        let labels = match label_at(&self.labels, rest) {
            Some(best) => vec![best],
            None if self.notation.labels == LabelStyle::Joined => self.split()?,
            None => return Ok(false),
        };
        for &(label, corridor) in &labels {
            let start = self.at;
            let is_exact = self.text[self.at..].starts_with(label);
            self.at += label.len();
            self.push(ItemKind::Label(LabelMatch { corridor, is_exact }), false, start);
        }
        Ok(!labels.is_empty())
    }

    /// The labels that make up the next word, matched in their own case if possible and otherwise
    /// in any case. There may be none.
    fn split(&self) -> Result<Vec<(&'a str, u16)>, Problem> {
        let rest = &self.text[self.at..];
        let word = prefix(rest, char::is_alphanumeric);
        if word.is_empty() || word.len() * self.labels.len() > MOST_TRIES {
            return Ok(Vec::new());
        }
        for matches in &[|text: &str, label: &str| text.starts_with(label), leads] {
            // For each offset in the word: the number of ways to split the rest, counted up to 2,
            // and the first label of one of those ways.
            let mut ways = vec![(0, 0); word.len() + 1];
            ways[word.len()].0 = 1;
            for (at, _) in word.char_indices().rev() {
                for (index, (label, _)) in self.labels.iter().enumerate() {
                    if matches(&word[at..], label) && ways[at + label.len()].0 > 0 {
                        ways[at] = (2.min(ways[at].0 + ways[at + label.len()].0), index);
                    }
                }
            }
            if ways[0].0 > 1 {
                let span = Span { source: 0, start: self.at, end: self.at + word.len() };
                let message = format!("{} splits into labels in more than one way", quoted(word));
                return Err(Problem::new(span, message, "put a space between moves"));
            }
            let mut labels = Vec::new();
            let mut at = 0;
            while ways[0].0 == 1 && at < word.len() {
                labels.push(self.labels[ways[at].1]);
                at += self.labels[ways[at].1].0.len();
            }
            if at > 0 {
                return Ok(labels);
            }
        }
        Ok(Vec::new())
    }
}
