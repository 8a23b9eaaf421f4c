//! A maze, a budget and the caller's callbacks: all that one call of the solver needs.

use std::ops::ControlFlow;

use arithmaze_core::const_search::Graph;
use arithmaze_core::raw::MazeRef;

use crate::budget::{Meter, Watch, limits};
use crate::proofs::{self, Bounds, Proof};

pub struct Job<'a> {
    pub graph: Graph<'a>,
    pub budget: u64,
    pub watch: &'a Watch<'a>,
    /// Bounds that an earlier search has left, which are tighter than a range proof would find.
    pub(super) known_bounds: Option<Bounds>,
}

impl<'a> Job<'a> {
    /// If `budget` is `None`, the job has the default budget.
    pub fn new(graph: Graph<'a>, budget: Option<u64>, watch: &'a Watch<'a>) -> Self {
        let budget = budget.unwrap_or(limits::BUDGET);
        Self { graph, budget, watch, known_bounds: None }
    }

    /// A job on another maze with the same transition table, and with another budget.
    pub(crate) fn on<'b>(&'b self, maze: &'b MazeRef<'b>, budget: u64) -> Job<'b> {
        Job { graph: Graph { maze, ..self.graph }, budget, watch: self.watch, known_bounds: None }
    }

    /// Bounds on the values of every solution, or a proof that there is no solution.
    pub fn bounds(&self) -> ControlFlow<Proof, Option<Bounds>> {
        match &self.known_bounds {
            Some(known) => ControlFlow::Continue(Some(known.clone())),
            None => proofs::bounds(&self.graph, &self.meter()),
        }
    }

    /// A meter with the whole budget.
    pub fn meter(&self) -> Meter<'a> {
        Meter::new(self.budget, self.watch)
    }
}
