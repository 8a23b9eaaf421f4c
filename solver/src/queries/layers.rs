//! The states that each number of moves reaches, with the number of walks to each.

use std::cell::OnceCell;
use std::ops::ControlFlow::{Break, Continue};

use arithmaze_core::const_search::Direction;

use arithmaze_search::Job;
use arithmaze_search::budget::Meter;
use arithmaze_search::engines::bidirectional::Side;
use arithmaze_search::engines::{Engine, Found, Halt, check_length};
use arithmaze_search::problem::CompiledMoves;
use arithmaze_search::proofs::Bounds;

/// Counts the solutions of each length in turn. It takes any maze, and keeps only one layer.
pub(super) struct CountByLayers<'a> {
    job: &'a Job<'a>,
    /// Bounds on the values of every solution. They are found in this engine's first turn, which
    /// most counts never reach.
    bounds: &'a OnceCell<Bounds>,
    side: Option<Side<'a>>,
    last: usize,
    next_length: usize,
}

impl<'a> CountByLayers<'a> {
    pub fn new(job: &'a Job<'a>, last: usize, bounds: &'a OnceCell<Bounds>) -> Self {
        Self { job, bounds, side: None, last, next_length: 0 }
    }

    fn first_layer(&self, meter: &mut Meter<'_>) -> Result<Side<'a>, Halt> {
        let windows = match self.job.bounds() {
            Break(proof) => return Err(Halt::NoMore(proof)),
            Continue(found) => found.map(|found| self.bounds.get_or_init(|| found).windows()),
        };
        let compiled = CompiledMoves::new(&self.job.graph, Direction::Forward, windows);
        let mut side = Side::new(self.job.graph.maze, compiled, true);
        side.seed(meter, &[self.job.graph.first_state()])?;
        Ok(side)
    }
}

impl Engine for CountByLayers<'_> {
    fn run(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<Found, Halt> {
        let maze = self.job.graph.maze;
        loop {
            let length = self.next_length;
            check_length(maze, length, self.last)?;
            let side = if let Some(side) = &mut self.side {
                side.advance(meter, pause)?;
                side.forget();
                side
            } else {
                self.side.insert(self.first_layer(meter)?)
            };
            self.next_length += 1;
            if length >= maze.rules.moves.fewest()
                && let Some((_, count)) = side.goals()
            {
                return Ok(Found { length, count, path: None });
            }
        }
    }

    fn next_length(&self) -> usize {
        self.next_length
    }
}
