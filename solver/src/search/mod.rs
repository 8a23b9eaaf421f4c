//! The searches, and the front that chooses among them.

mod bfs;
mod count;
mod dfs;
mod intervals;
mod list;
pub(crate) mod meter;
mod side;
mod solve;
mod steps;

use std::{fmt, ops::ControlFlow};

use arithmaze_core::{Count, search::Direction};

pub use count::Counts;
use meter::Meter;
pub(crate) use steps::through;

use crate::verdict::Limit;
use crate::{Maze, Proof, Solution, Unknown, Verdict, limits, proof};

/// A way to search. All give the same solution and count, at different costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Bidirectional and interval search in turns. The macros use it.
    #[default]
    Auto,
    /// Breadth-first search from the start.
    Bfs,
    /// Depth-first search that never repeats a state on its current walk, and so needs
    /// memory only for that walk. To prove a solution shortest it deepens a move at a time.
    Dfs,
    /// Breadth-first search from the start and from the goal.
    Bidirectional,
    /// Search over intervals of values, which reaches any 64-bit start and target.
    Intervals,
}

/// The work that a [`Search`] has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// States visited. An interval counts as one.
    pub states: u64,
    /// Steps, the unit of the budget.
    pub steps: u64,
}

/// Solves a maze, or counts or lists its solutions.
///
/// Each call has a budget of its own: the maze's `budget`, or else a default.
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
    strategy: Strategy,
    width: Option<usize>,
    progress: Option<&'a dyn Fn(Stats)>,
    stats: Stats,
}

impl<'a> Search<'a> {
    /// A search with the [automatic](Strategy::Auto) strategy.
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            maze,
            strategy: Strategy::Auto,
            width: None,
            progress: None,
            stats: Stats::default(),
        }
    }

    /// Chooses the strategy. Breadth-first search stops at the shortest solutions, so
    /// `count` and `list` take `Bfs` and `Bidirectional` to mean `Auto`.
    #[must_use]
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    /// Calls `report` now and then during long work.
    #[must_use]
    pub fn on_progress(self, report: &'a dyn Fn(Stats)) -> Self {
        Self { progress: Some(report), ..self }
    }

    /// The width that interval search starts with, so that tests can force it to blur.
    #[doc(hidden)]
    #[must_use]
    pub fn width(self, width: usize) -> Self {
        Self { width: Some(width.max(1)), ..self }
    }

    /// Tries the range and residue proofs alone, so that tests can hold them to mazes
    /// that a search would settle first.
    #[doc(hidden)]
    pub fn invariant(&mut self) -> Option<Proof> {
        let (maze, raw) = (self.maze, self.maze.raw());
        self.metered(limits::BUDGET, |_, meter| proof::any(&maze.graph(&raw), meter).err())
    }

    /// The work done by the last call.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Finds the first shortest solution and counts the shortest, or proves that there is none.
    pub fn solve(&mut self) -> Verdict {
        let budget =
            if self.strategy == Strategy::Auto { limits::BUDGET } else { limits::LONG_BUDGET };
        self.metered(budget, solve::solve)
    }

    /// Counts the solutions of at most `within` moves.
    ///
    /// A solution may pass through a state more than once. [`Strategy::Dfs`] leaves those out.
    ///
    /// # Errors
    ///
    /// If a limit is reached first.
    pub fn count(&mut self, within: usize) -> Result<Counts, Unknown> {
        self.metered(limits::LONG_BUDGET, |search, meter| count::count(search, meter, within))
    }

    /// Hands over the solutions that [`count`](Self::count) counts, until `visit` breaks:
    /// shortest first, and then in the order in which corridors were declared.
    ///
    /// # Errors
    ///
    /// If a limit is reached first. The solutions already handed over stand.
    pub fn list(
        &mut self,
        within: usize,
        mut visit: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Unknown> {
        self.list_dyn(within, &mut visit)
    }

    fn list_dyn(&mut self, within: usize, visit: &mut list::Visit<'_>) -> Result<(), Unknown> {
        self.metered(limits::LONG_BUDGET, |search, meter| list::list(search, meter, within, visit))
    }

    fn metered<T>(&mut self, default: u64, work: impl FnOnce(&Self, &mut Meter<'_>) -> T) -> T {
        let mut meter = Meter::new(self.maze.board.rules.budget.unwrap_or(default), self.progress);
        let result = work(self, &mut meter);
        self.stats = meter.stats;
        result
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

/// The first solution of some length, and how many there are.
struct Found {
    path: Vec<u16>,
    end: i64,
    count: Count,
}

/// Why a search returned without solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Halt {
    /// Its turn is over, and it can go on.
    Paused,
    /// One end has no states left.
    Exhausted(Direction),
    /// Every length that was asked for has been tried.
    LastLength,
    GaveUp(Limit),
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::GaveUp(limit)
    }
}

/// Why a search that may try lengths up to `last` cannot try `length`, if it cannot.
fn check_length(length: usize, last: usize) -> Result<(), Halt> {
    if length > last {
        Err(Halt::LastLength)
    } else if length > limits::MOVES {
        Err(Limit::Length.into())
    } else {
        Ok(())
    }
}

/// A search for the first shortest solution that can work in turns.
trait Engine {
    /// Works until the meter's steps reach `pause`, or a little past it.
    fn run(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<Found, Halt>;

    /// No solution is shorter than this.
    fn next_length(&self) -> usize;
}
