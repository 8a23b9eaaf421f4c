//! Reads a written answer, in any notation.
//!
//! Every direction, room, operation and number in an answer is a claim about the walk, and all of
//! them must hold together. `scan` finds those items, `readings` lists what they could mean, and
//! `replay` holds each reading to the rules. An answer to a maze with several numbers has just one
//! reading, which `tuples` finds.

mod arithmetic;
mod claim;
mod fault;
mod forms;
mod guesses;
mod item;
mod notation;
mod readings;
mod replay;
mod route;
mod scan;
mod tuples;
mod vocabulary;
mod wide;

use arithmaze_core::Division;
use arithmaze_core::raw::{MazeRef, Rules};

pub use fault::Illegal;
pub use replay::Route;
pub use wide::read_wide;

use crate::{Error, Problem, Source};

/// The best legal walk that an answer could mean, or else what is wrong with the answer. The outer
/// error is for a text that cannot be read as an answer at all.
pub fn read(maze: &MazeRef<'_>, answer: &Source) -> Result<Result<Route, Illegal>, Error> {
    answer.check_size()?;
    let locate = |problem: Problem| problem.within(answer);
    let readings = if maze.board.numbers.is_empty() {
        readings::of(maze, answer.text())
    } else {
        let only = tuples::reading(maze, answer).map_err(locate)?;
        readings::Readings { all: vec![(only, claim::Trust::Plain)], problem: None }
    };
    let mut best = replay::best(maze, &readings).map_err(locate)?;
    if let Err(illegal) = &mut best {
        for &(_, division) in &Division::WORDS {
            let other = MazeRef { rules: Rules { division, ..maze.rules }, ..*maze };
            if division != maze.rules.division
                && matches!(replay::best(&other, &readings), Ok(Ok(_)))
            {
                illegal.legal_under.push(division);
            }
        }
    }
    Ok(best)
}
