//! Finds puzzles on a board, or invents boards for them.

mod age;
mod choices;
mod conditions;
mod dice;
mod invent;
mod operations;
mod repeats;
mod scan;
mod settings;
mod shape;
mod sift;
mod targets;

use std::ops::ControlFlow;

use arithmaze_solver::Builder;

pub use age::Age;
pub use conditions::Condition;
pub use operations::Operations;
pub use settings::{Generator, Target};
pub use shape::{Shape, Size};
pub use sift::{Event, Puzzle, Report};

use crate::Error;

impl Generator {
    /// All the puzzles.
    ///
    /// # Errors
    ///
    /// As [`run`](Self::run), and if there is a [shortfall](Report::shortfall).
    pub fn puzzles(&self) -> Result<Vec<Puzzle>, Error> {
        let mut puzzles = Vec::new();
        let report = self.run(&mut |event| {
            if let Event::Found(puzzle) = event {
                puzzles.push(puzzle);
            }
            ControlFlow::Continue(())
        })?;
        report.shortfall().map_or(Ok(puzzles), Err)
    }

    /// Reports each puzzle as it is found, until there are enough or `on_event` breaks.
    ///
    /// # Errors
    ///
    /// If the rules cannot be read, or two settings conflict.
    pub fn run(&self, on_event: &mut dyn FnMut(Event) -> ControlFlow<()>) -> Result<Report, Error> {
        let rules = Builder::from_sources(&self.rules)?;
        if rules.has_numbers() {
            let help = "write such a maze yourself, and try its goals with `each` in `solve`";
            return Err(Error::new("the generator does not take `numbers`", help));
        } else if self.conditions.no_greedy && rules.given_preference().is_none() {
            return Err(Error::new(
                "--no-greedy is for puzzles that ask for the largest or the smallest total",
                "add 'prefer largest' or 'prefer smallest' to the maze, or drop --no-greedy",
            ));
        }
        if let Some(target) = self.target {
            let scan = scan::Scan::new(self, &rules, target)?;
            return Ok(sift::sift(&scan, self.limit.unwrap_or(u64::MAX), false, on_event));
        }
        let wanted = self.limit.unwrap_or(1);
        Ok(sift::sift(&invent::Inventor::new(self, &rules, wanted)?, wanted, true, on_event))
    }
}
