//! Says how much a cell looks like an answer.

use std::cell::RefCell;
use std::collections::HashMap;

use arithmaze_solver::{Marking, Maze, Search, Source};

use super::words::is_spreadsheet_error;

/// How well a text reads, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Unreadable,
    /// It reads, but so would a year, a date, a score or a class such as `4B`.
    Weak,
    /// It is made of moves, though the first is wrong.
    Moves,
    /// It gets somewhere.
    Progress,
    Legal,
}

pub(super) struct Probe<'a> {
    pub mazes: &'a [Maze],
    /// How many puzzles the pupils were set. Only some of them may be being marked.
    pub set_size: usize,
    known: RefCell<HashMap<String, Fit>>,
}

impl<'a> Probe<'a> {
    pub fn new(mazes: &'a [Maze], set_size: usize) -> Self {
        Self { mazes, set_size, known: RefCell::default() }
    }

    /// For the first maze on which it is made of moves, or else the one that suits it best.
    pub fn fit(&self, text: &str) -> Fit {
        *self.known.borrow_mut().entry(text.into()).or_insert_with(|| {
            // A spreadsheet makes an error of an answer that begins with a sign.
            let mut best = if is_spreadsheet_error(text) { Fit::Moves } else { Fit::Unreadable };
            for maze in self.mazes {
                best = if best < Fit::Moves { best.max(fit(maze, text)) } else { best };
            }
            best
        })
    }
}

fn fit(maze: &Maze, text: &str) -> Fit {
    // Whether an answer is legal takes no search.
    let illegal = match Search::new(maze).budget(0).check(&Source::new("cell", text)) {
        Err(_) => return Fit::Unreadable,
        // Buttons may be given by their numbers, so a serial number can be legal by chance.
        Ok(Marking::Legal(_))
            if text.len() < 3 && text.bytes().all(|byte| byte.is_ascii_digit()) =>
        {
            return Fit::Weak;
        }
        Ok(Marking::Legal(_)) => return Fit::Legal,
        Ok(Marking::Illegal(illegal)) => illegal,
    };
    let is_one_word = !text.trim().contains([' ', ',', '\n', '>', '→'])
        && numbers(text) < 2
        && !text.starts_with(['+', '*', '/', '×', '÷']);
    let is_date_or_score = text.starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || "-/:.% ".contains(c));
    match illegal.failed_move() {
        _ if is_one_word => Fit::Weak,
        Some(3..) => Fit::Progress,
        _ if is_date_or_score => Fit::Weak,
        Some(2) => Fit::Progress,
        None if illegal.violation().is_some() => Fit::Progress,
        _ => Fit::Moves,
    }
}

/// How many numbers a text has.
pub(super) fn numbers(text: &str) -> usize {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).count()
}
