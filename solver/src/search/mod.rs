//! The front of the searches, and the schedule that chooses among them.

#[cfg(feature = "run-time")]
mod count;
#[cfg(feature = "run-time")]
mod enumerate;
mod schedule;
#[cfg(feature = "run-time")]
mod simple;
pub(crate) mod solve;
mod strategy;
#[cfg(feature = "run-time")]
mod total;

use std::fmt;

use arithmaze_core::raw;
use arithmaze_core::search::Graph;

#[cfg(feature = "run-time")]
pub use count::Counts;
pub use strategy::Strategy;
#[cfg(feature = "run-time")]
pub use total::Total;

use crate::engines::meter::{Meter, Watch};
use crate::{Maze, Solution, Verdict, limits};
use solve::Outcome;

/// The work that a [`Search`] has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// States visited. An interval counts as one.
    pub states: u64,
    /// Steps, the unit of the budget. Where two lanes of engines ran, it is the busier one's.
    pub steps: u64,
}

/// Solves a maze, or counts or lists its solutions.
///
/// Each call has a budget of its own: [`budget`](Self::budget), or else the maze's, or else
/// a default.
///
/// ```
/// use std::ops::ControlFlow;
/// use arithmaze_solver::{Count, Maze, Search};
///
/// let maze: Maze = "2011 => 2012; division truncating".parse()?;
/// assert_eq!(Search::new(&maze).count(29)?.total(), Count::new(212));
///
/// let mut lengths = Vec::new();
/// Search::new(&maze).list(29, |solution| {
///     lengths.push(solution.len());
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!((lengths[40], lengths[41]), (26, 28));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) settings: Settings,
    budget: Option<u64>,
    progress: Option<&'a dyn Fn(Stats)>,
    cancel: Option<&'a dyn Fn() -> bool>,
    stats: Stats,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Settings {
    strategy: Strategy,
    width: Option<usize>,
    second_lane_only: bool,
}

impl<'a> Search<'a> {
    /// A search with the [automatic](Strategy::Auto) strategy.
    pub fn new(maze: &'a Maze) -> Self {
        let (settings, budget) = (Settings::default(), maze.board.rules.budget);
        Self { maze, settings, budget, progress: None, cancel: None, stats: Stats::default() }
    }

    /// Chooses the strategy. Those that stop at the best solutions mean `Auto` to `count`
    /// and `list`: all but `Dfs` and `Intervals`.
    #[must_use]
    #[cfg(feature = "run-time")]
    pub fn strategy(mut self, strategy: Strategy) -> Self {
        self.settings.strategy = strategy;
        self
    }

    /// Sets the steps that each call may take, whatever the maze's `budget` says.
    #[must_use]
    pub fn budget(self, steps: u64) -> Self {
        Self { budget: Some(steps), ..self }
    }

    /// Asks `is_cancelled` every few milliseconds, and once it says so, ends as
    /// [unknown](crate::Unknown::is_cancelled).
    ///
    /// ```
    /// use std::sync::atomic::{AtomicBool, Ordering};
    /// use arithmaze_solver::{Maze, Search, Verdict};
    ///
    /// let (maze, stop): (Maze, _) = ("2011 => 2012".parse()?, AtomicBool::new(true));
    /// let verdict = Search::new(&maze).cancel_when(&|| stop.load(Ordering::Relaxed)).solve();
    /// assert!(matches!(verdict, Verdict::Unknown(unknown) if unknown.is_cancelled()));
    /// # Ok::<(), arithmaze_solver::Error>(())
    /// ```
    #[must_use]
    pub fn cancel_when(self, is_cancelled: &'a dyn Fn() -> bool) -> Self {
        Self { cancel: Some(is_cancelled), ..self }
    }

    /// Calls `report` now and then during long work.
    #[must_use]
    pub fn on_progress(self, report: &'a dyn Fn(Stats)) -> Self {
        Self { progress: Some(report), ..self }
    }

    /// The width that interval search starts with, so that tests can force it to blur.
    #[doc(hidden)]
    #[must_use]
    pub fn width(mut self, width: usize) -> Self {
        self.settings.width = Some(width.max(1));
        self
    }

    /// Runs only the second lane, with no thresholds, so that tests can hold its methods to
    /// mazes that the first would settle before they began.
    #[doc(hidden)]
    #[must_use]
    pub fn second_lane_only(mut self) -> Self {
        self.settings.second_lane_only = true;
        self
    }

    /// The work done by the last call.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Finds the first shortest solution and counts the shortest, or proves that there is none.
    pub fn solve(&mut self) -> Verdict {
        match self.metered(self.default_budget(), solve::solve) {
            Outcome::Solved(path, count) => {
                Verdict::Solved(Solution::new(self.maze, path, Some(count)))
            }
            Outcome::Impossible(proof) => Verdict::Impossible(proof),
            Outcome::Unknown(unknown) => Verdict::Unknown(unknown),
        }
    }

    pub(crate) fn default_budget(&self) -> u64 {
        if self.settings.strategy == Strategy::Auto { limits::BUDGET } else { limits::LONG_BUDGET }
    }

    /// Does some work on the maze, with a meter of its own.
    pub(crate) fn metered<T>(
        &mut self,
        default: u64,
        work: impl FnOnce(&Graph<'_>, &Settings, Meter<'_>) -> T,
    ) -> T {
        let watch = Watch { progress: self.progress, cancel: self.cancel, ..Watch::default() };
        let maze: raw::Maze<'_> = self.maze.raw();
        let result = work(
            &self.maze.board.table.graph(&maze),
            &self.settings,
            Meter::new(self.budget.unwrap_or(default), &watch),
        );
        self.stats = watch.stats.get();
        result
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("maze", self.maze)
            .field("strategy", &self.settings.strategy)
            .finish_non_exhaustive()
    }
}
