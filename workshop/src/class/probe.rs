//! Says whether a cell could be an answer. Nothing here depends on whether that answer is right.

use std::cell::RefCell;
use std::collections::HashMap;

use arithmaze_solver::{Maze, Search, Source};

use super::words::is_spreadsheet_error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Content {
    /// The reader of answers does not understand it.
    Other,
    /// It reads as an answer, but it may as well be a year, a date or a score.
    Figure,
    /// It is one word that reads as an answer, as the name `Rudd` does on tiles.
    Word,
    Answer,
}

pub(super) struct Probe<'a> {
    pub mazes: &'a [Maze],
    known: RefCell<HashMap<String, Content>>,
}

impl<'a> Probe<'a> {
    pub fn new(mazes: &'a [Maze]) -> Self {
        Self { mazes, known: RefCell::default() }
    }

    pub fn content(&self, text: &str) -> Content {
        *self.known.borrow_mut().entry(text.into()).or_insert_with(|| {
            let text = text.trim();
            // Reading an answer takes no search.
            let reads =
                |maze| Search::new(maze).budget(0).check(&Source::new("cell", text)).is_ok();
            let is_figures = text.chars().all(|c| c.is_ascii_digit() || "-/:.% ".contains(c));
            let is_one_figure =
                text.contains([':', '/', '%']) || (numbers(text).len() <= 3 && !text.contains(' '));
            match text {
                // A spreadsheet makes an error of an answer that begins with a sign.
                _ if is_spreadsheet_error(text) => Content::Answer,
                _ if !self.mazes.iter().any(reads) => Content::Other,
                _ if is_figures && is_one_figure && !text.starts_with(['/', '%']) => {
                    Content::Figure
                }
                _ if text.chars().all(char::is_alphanumeric) && numbers(text).len() < 2 => {
                    Content::Word
                }
                _ => Content::Answer,
            }
        })
    }

    /// Whether a cell could be one move of an answer that has a cell for each.
    pub fn is_one_move(&self, cell: &str) -> bool {
        let most_numbers = if cell.contains('=') { 3 } else { 1 };
        self.content(cell) > Content::Other && numbers(cell).len() <= most_numbers
    }
}

/// The numbers of a text, without their signs.
pub(super) fn numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}
