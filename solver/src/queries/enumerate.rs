//! The front of counting and listing.

use std::ops::ControlFlow;

use arithmaze_core::MoveLimit;

use super::one_length::only_length;
use super::{Counts, Search, Strategy, Total, count, simple, total};
use crate::{Solution, Unknown};
use arithmaze_search::{Job, limits};

impl Search<'_> {
    /// Counts the solutions of at most `within` moves.
    ///
    /// A solution may pass through a state more than once. [`Strategy::Dfs`] leaves those out.
    ///
    /// # Errors
    ///
    /// If a limit is reached first.
    pub fn count(&mut self, within: usize) -> Result<Counts, Unknown> {
        if let Some(counts) = self.count_one_length(self.maze.ordinary()?, within) {
            return Ok(counts);
        }
        let strategy = self.strategy;
        self.enumerate(|job| {
            let last = within.min(job.graph.maze.rules.moves.most());
            if strategy == Strategy::Dfs {
                simple::count(&job.graph, job.meter(), last)
            } else {
                count::count(job, strategy, last)
            }
        })
    }

    /// Counts the solutions of any length, or proves that there are infinitely many.
    ///
    /// # Errors
    ///
    /// If a limit is reached first.
    pub fn total(&mut self) -> Result<Total, Unknown> {
        let limit = self.maze.move_limit();
        if limit == MoveLimit::Unlimited && only_length(&self.maze.ordinary()?.raw()).is_none() {
            self.enumerate(total::total)
        } else {
            Ok(Total::Finite(self.count(limit.most())?.total()))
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
        let maze = self.maze.ordinary()?;
        self.list_paths(within, &mut |path| visit(Solution::replayed(maze, path, None)))
    }

    /// Under `prefer`, only the walks that end on the best value are solutions.
    fn enumerate<T>(
        &mut self,
        work: impl FnOnce(&Job<'_>) -> Result<T, Unknown>,
    ) -> Result<T, Unknown> {
        self.work(self.maze.ordinary()?, limits::LONG_BUDGET, |job| {
            job.with_best_value_as_target(work)
        })?
    }

    fn list_paths(&mut self, within: usize, visit: &mut count::OnPath<'_>) -> Result<(), Unknown> {
        let strategy = self.strategy;
        self.enumerate(|job| {
            let last = within.min(job.graph.maze.rules.moves.most());
            if strategy == Strategy::Dfs {
                simple::list(&job.graph, job.meter(), last, visit)
            } else {
                count::list(job, strategy, last, visit)
            }
        })
    }
}
