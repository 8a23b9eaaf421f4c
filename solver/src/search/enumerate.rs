//! The front of counting and listing.

use std::ops::ControlFlow;

use arithmaze_core::MoveLimit;

use super::{Counts, Search, Strategy, Total, count, simple, total};
use crate::{Proof, Solution, Unknown, limits, proof};

impl Search<'_> {
    /// Counts the solutions of at most `within` moves.
    ///
    /// A solution may pass through a state more than once. [`Strategy::Dfs`] leaves those out.
    ///
    /// # Errors
    ///
    /// If a limit is reached first.
    pub fn count(&mut self, within: usize) -> Result<Counts, Unknown> {
        self.metered(limits::LONG_BUDGET, |graph, settings, meter| {
            let last = within.min(graph.maze.moves.most());
            if settings.strategy == Strategy::Dfs {
                simple::count(graph, meter, last)
            } else {
                count::count(graph, settings, meter, last)
            }
        })
    }

    /// Counts the solutions of any length, or proves that there are infinitely many.
    ///
    /// # Errors
    ///
    /// If a limit is reached first.
    pub fn total(&mut self) -> Result<Total, Unknown> {
        match self.maze.move_limit() {
            MoveLimit::Unlimited => {
                self.metered(limits::LONG_BUDGET, |graph, _, meter| total::total(graph, meter))
            }
            limit => Ok(Total::Finite(self.count(limit.most())?.total())),
        }
    }

    /// Hands over the solutions that [`count`](Self::count) counts, until `visit` breaks:
    /// shortest first, whatever they cost, and then in the order in which corridors were declared.
    ///
    /// # Errors
    ///
    /// If a limit is reached first. The solutions already handed over stand.
    pub fn list(
        &mut self,
        within: usize,
        mut visit: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Unknown> {
        let maze = self.maze;
        self.list_paths(within, &mut |path| visit(Solution::new(maze, path, None)))
    }

    fn list_paths(&mut self, within: usize, visit: &mut count::Visit<'_>) -> Result<(), Unknown> {
        self.metered(limits::LONG_BUDGET, |graph, settings, meter| {
            let last = within.min(graph.maze.moves.most());
            if settings.strategy == Strategy::Dfs {
                simple::list(graph, meter, last, visit)
            } else {
                count::list(graph, settings, meter, last, visit)
            }
        })
    }

    /// Tries the proofs alone, so that tests can hold them to mazes that a search would settle first.
    #[doc(hidden)]
    pub fn invariant(&mut self) -> Option<Proof> {
        self.metered(limits::BUDGET, |graph, _, mut meter| {
            proof::all(graph, &mut meter).break_value()
        })
    }
}
