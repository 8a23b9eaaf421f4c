//! Reads a written answer, in any notation.
//!
//! `scan` finds the numbers and operations, `readings` decides what they could mean, and
//! `replay` holds each reading to the rules.

mod claim;
mod fault;
mod guesses;
mod labels;
mod readings;
mod replay;
mod scan;
mod vocabulary;
mod words;

use std::{fmt, ops::Range};

use arithmaze_core::raw::MazeRef;
use arithmaze_core::{Division, Violation};

pub use replay::Route;

use crate::words::one_of;
use crate::{Error, Problem, Source};

/// An answer that is no solution. It prints the move and the rule that it breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal {
    reason: String,
    failed_move: Option<usize>,
    violation: Option<Violation>,
    range: Range<usize>,
    legal_under: Vec<Division>,
}

impl Illegal {
    /// What is wrong, with no word of the move's number or of other kinds of division.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The move at fault, counted from 1, if one is.
    pub fn failed_move(&self) -> Option<usize> {
        self.failed_move
    }

    /// The rule that is broken, or `None` if the answer misstates a value.
    pub fn violation(&self) -> Option<Violation> {
        self.violation
    }

    /// The bytes at fault, in the answer's [`Source::text`].
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// The other kinds of division under which the answer would be legal.
    pub fn legal_under(&self) -> &[Division] {
        &self.legal_under
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.failed_move {
            write!(f, "move {number}: ")?;
        }
        f.write_str(&self.reason)?;
        if self.legal_under.is_empty() {
            return Ok(());
        }
        let kind = |index| format!("`division {}`", self.legal_under[index]);
        write!(f, "; the answer would be legal with {}", one_of(self.legal_under.len(), &kind))
    }
}

/// The best legal walk that an answer could mean, or else what is wrong with it.
/// It fails if the text is not an answer at all.
pub fn read(maze: &MazeRef<'_>, answer: &Source) -> Result<Result<Route, Illegal>, Error> {
    answer.check_size()?;
    let locate = |problem: Problem| problem.within(answer);
    let readings = readings::of(maze, answer.text()).map_err(locate)?;
    let mut best = replay::best(maze, &readings).map_err(locate)?;
    if let Err(illegal) = &mut best {
        for &(_, division) in &Division::WORDS {
            let other = MazeRef { division, ..*maze };
            if division != maze.division && matches!(replay::best(&other, &readings), Ok(Ok(_))) {
                illegal.legal_under.push(division);
            }
        }
    }
    Ok(best)
}
