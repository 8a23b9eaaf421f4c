//! The states that each number of moves reaches, with the number of walks to each.

use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::MazeRef;

use arithmaze_search::budget::Meter;
use arithmaze_search::engines::bidirectional::Side;
use arithmaze_search::engines::{Engine, Found, Halt, check_length};
use arithmaze_search::problem::CompiledMoves;

/// Counts the solutions of each length in turn. It takes any maze, and keeps only one layer.
pub(super) struct CountByLayers<'a> {
    maze: &'a MazeRef<'a>,
    side: Side<'a>,
    last: usize,
    next_length: usize,
}

impl<'a> CountByLayers<'a> {
    pub fn new(graph: &Graph<'a>, last: usize) -> Self {
        let compiled = CompiledMoves::new(graph, Direction::Forward, None);
        Self { maze: graph.maze, side: Side::new(graph.maze, compiled, true), last, next_length: 0 }
    }
}

impl Engine for CountByLayers<'_> {
    fn run(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<Found, Halt> {
        loop {
            let length = self.next_length;
            check_length(self.maze, length, self.last)?;
            if length == 0 {
                self.side.seed(meter, &[self.maze.first_state()])?;
            } else {
                self.side.advance(meter, pause)?;
                self.side.forget();
            }
            self.next_length += 1;
            if length >= self.maze.moves.fewest()
                && let Some((_, count)) = self.side.goals()
            {
                return Ok(Found { length, count, path: None });
            }
        }
    }

    fn next_length(&self) -> usize {
        self.next_length
    }
}
