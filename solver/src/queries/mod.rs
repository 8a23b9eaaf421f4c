//! The front of the searches, and those that no macro runs.

mod count;
mod dfs;
mod enumerate;
mod layers;
mod one_length;
mod simple;
mod strategy;
mod total;

use std::fmt;

use arithmaze_core::const_search::Graph;
use arithmaze_search::{Job, Outcome, Stats, Watch, limits};

pub use count::Counts;
pub use strategy::Strategy;
pub use total::Total;

use crate::shared::{IsWide, Ordinary};
use crate::{Maze, Solution, Verdict};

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
    pub(crate) strategy: Strategy,
    budget: Option<u64>,
    progress: Option<&'a dyn Fn(Stats)>,
    cancel: Option<&'a dyn Fn() -> bool>,
    stats: Stats,
}

impl<'a> Search<'a> {
    /// A search with the [automatic](Strategy::Auto) strategy.
    pub fn new(maze: &'a Maze) -> Self {
        let strategy = Strategy::Auto;
        let budget = maze.settings().budget;
        Self { maze, strategy, budget, progress: None, cancel: None, stats: Stats::default() }
    }

    /// Chooses the strategy. Those that stop at the best solutions mean `Auto` to `count`
    /// and `list`: all but `Dfs` and `Intervals`.
    #[must_use]
    pub fn strategy(mut self, strategy: Strategy) -> Self {
        self.strategy = strategy;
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

    /// The maze that it searches.
    pub fn maze(&self) -> &'a Maze {
        self.maze
    }

    /// The work done by the last call.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Finds the first shortest solution and counts the shortest, or proves that there is none.
    pub fn solve(&mut self) -> Verdict {
        match (self.maze.ordinary(), self.strategy) {
            (Err(IsWide(wide)), Strategy::Auto) => self.solve_wide(wide),
            _ => self.verdict_on(self.maze),
        }
    }

    /// Solves another maze with this search's strategy and budget, unless that maze is wide.
    pub(crate) fn verdict_on(&mut self, maze: &Maze) -> Verdict {
        match maze.ordinary() {
            Ok(maze) => self
                .outcome(maze)
                .map_or_else(Verdict::unsolved, |path| Verdict::Solved(Solution::new(maze, path))),
            Err(wide) => Verdict::Unknown(wide.into()),
        }
    }

    pub(crate) fn outcome(&mut self, maze: Ordinary<'_>) -> Outcome {
        self.outcome_of(maze.graph(&maze.raw()))
    }

    pub(crate) fn outcome_of(&mut self, graph: Graph<'_>) -> Outcome {
        let strategy = self.strategy;
        let budget = if strategy == Strategy::Auto { limits::BUDGET } else { limits::LONG_BUDGET };
        self.work_on(graph, budget, |job| strategy.solve(job))
    }

    /// Does a job on a maze, with this budget unless another has been set.
    pub(crate) fn work<T>(
        &mut self,
        maze: Ordinary<'_>,
        budget: u64,
        work: impl FnOnce(&Job<'_>) -> T,
    ) -> T {
        self.work_on(maze.graph(&maze.raw()), budget, work)
    }

    pub(crate) fn work_on<T>(
        &mut self,
        graph: Graph<'_>,
        budget: u64,
        work: impl FnOnce(&Job<'_>) -> T,
    ) -> T {
        self.watched(budget, |budget, watch| work(&Job::new(graph, Some(budget), watch)))
    }

    /// Gives some work its budget and the caller's callbacks, and keeps its statistics.
    pub(crate) fn watched<T>(&mut self, budget: u64, work: impl FnOnce(u64, &Watch<'_>) -> T) -> T {
        let watch = Watch { progress: self.progress, cancel: self.cancel, ..Watch::default() };
        let result = work(self.budget.unwrap_or(budget), &watch);
        self.stats = watch.stats.get();
        result
    }
}

impl Maze {
    /// Finds the first shortest solution or a proof that there is none, as the macros do.
    /// [`Search`] offers more.
    pub fn solve(&self) -> Verdict {
        Search::new(self).solve()
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("maze", self.maze)
            .field("strategy", &self.strategy)
            .finish_non_exhaustive()
    }
}
