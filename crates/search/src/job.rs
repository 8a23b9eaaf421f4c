//! One piece of work on one maze.

use std::cell::Cell;

use arithmaze_core::search::Graph;

use crate::engines::meter::Meter;
use crate::limits;

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// States visited. An interval counts as one.
    pub states: u64,
    /// Steps, the unit of the budget. Where two lanes of engines ran, it is the busier one's.
    pub steps: u64,
}

/// The caller's view of a job, which all its meters report to.
#[derive(Default)]
pub struct Watch<'a> {
    pub progress: Option<&'a dyn Fn(Stats)>,
    pub cancel: Option<&'a dyn Fn() -> bool>,
    pub stats: Cell<Stats>,
    pub cancelled: Cell<bool>,
}

/// What tests change, so that small mazes reach the code that large ones do.
#[derive(Clone, Copy, Default)]
pub struct Tuning {
    /// The width that interval search starts with.
    pub width: Option<usize>,
    pub second_lane_only: bool,
}

pub struct Job<'a> {
    pub graph: Graph<'a>,
    pub budget: u64,
    pub watch: Watch<'a>,
    pub tuning: Tuning,
}

impl<'a> Job<'a> {
    /// With no budget, it has the default of an automatic search.
    pub fn new(graph: Graph<'a>, budget: Option<u64>) -> Self {
        let budget = budget.unwrap_or(limits::BUDGET);
        Self { graph, budget, watch: Watch::default(), tuning: Tuning::default() }
    }

    /// A meter with the whole budget.
    pub fn meter(&self) -> Meter<'_> {
        Meter::new(self.budget, &self.watch)
    }
}
