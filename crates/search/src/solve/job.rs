//! One piece of work on one maze.

use arithmaze_core::const_search::Graph;
use arithmaze_core::raw::MazeRef;

use crate::budget::{Meter, Watch};
use crate::limits;

/// What tests change, so that small mazes reach the code that large ones do.
#[derive(Clone, Copy, Default)]
pub struct Tuning {
    /// The width that interval search starts with.
    pub width: Option<usize>,
    /// Whether to skip the race, and give the specialists mazes that they would leave to it.
    pub specialists_only: bool,
}

pub struct Job<'a> {
    pub graph: Graph<'a>,
    pub budget: u64,
    pub watch: &'a Watch<'a>,
    pub tuning: Tuning,
}

impl<'a> Job<'a> {
    /// With no budget, it has the default of an automatic search.
    pub fn new(graph: Graph<'a>, budget: Option<u64>, watch: &'a Watch<'a>) -> Self {
        let budget = budget.unwrap_or(limits::BUDGET);
        Self { graph, budget, watch, tuning: Tuning::default() }
    }

    /// The same on a maze that has its transition table, with a budget of its own.
    pub(crate) fn on<'b>(&'b self, maze: &'b MazeRef<'b>, budget: u64) -> Job<'b> {
        Job { graph: Graph { maze, ..self.graph }, budget, watch: self.watch, tuning: self.tuning }
    }

    /// A meter with the whole budget.
    pub fn meter(&self) -> Meter<'a> {
        Meter::new(self.budget, self.watch)
    }
}
