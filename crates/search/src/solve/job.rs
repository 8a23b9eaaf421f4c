//! A maze, a budget and the caller's callbacks: all that one call of the solver needs.

use arithmaze_core::const_search::Graph;
use arithmaze_core::raw::MazeRef;

use crate::budget::{Meter, Watch, limits};

/// Settings for tests, so that small mazes reach the code that only large ones usually do.
#[derive(Clone, Copy, Default)]
pub struct Tuning {
    /// The width that interval search starts with.
    pub width: Option<usize>,
    /// Whether to run only the methods that are normally tried last.
    pub specialists_only: bool,
}

pub struct Job<'a> {
    pub graph: Graph<'a>,
    pub budget: u64,
    pub watch: &'a Watch<'a>,
    pub tuning: Tuning,
}

impl<'a> Job<'a> {
    /// If `budget` is `None`, the job has the default budget.
    pub fn new(graph: Graph<'a>, budget: Option<u64>, watch: &'a Watch<'a>) -> Self {
        let budget = budget.unwrap_or(limits::BUDGET);
        Self { graph, budget, watch, tuning: Tuning::default() }
    }

    /// A job on another maze with the same transition table, and with another budget.
    pub(crate) fn on<'b>(&'b self, maze: &'b MazeRef<'b>, budget: u64) -> Job<'b> {
        Job { graph: Graph { maze, ..self.graph }, budget, watch: self.watch, tuning: self.tuning }
    }

    /// A meter with the whole budget.
    pub fn meter(&self) -> Meter<'a> {
        Meter::new(self.budget, self.watch)
    }
}
