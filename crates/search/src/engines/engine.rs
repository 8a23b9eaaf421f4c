//! What every search has in common.

use arithmaze_core::Count;
use arithmaze_core::const_search::intervals::{Interval, List};
use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::MazeRef;

use crate::budget::{Meter, TURN};
use crate::proofs::cones::Fence;
use crate::{Limit, Path, limits};

/// The solutions of one length, or for a search by cost, the best.
pub struct Found {
    pub length: usize,
    pub count: Count,
    /// The first of them, unless the engine only counts.
    pub path: Option<Vec<u16>>,
}

impl Found {
    pub fn new(path: Vec<u16>, count: Count) -> Self {
        Self { length: path.len(), count, path: Some(path) }
    }

    pub(crate) fn into_path(self, maze: &MazeRef<'_>) -> Path {
        Path::new(maze, self.path.expect("an engine that solves keeps a path"), Some(self.count))
    }
}

/// Why a search returned without solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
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

/// Keeps a descent from states that are on no solution. It may allow too much, and never too little.
pub enum Guide<'a> {
    None,
    /// For each depth, where its lists begin: one for each position.
    Layers {
        depths: Box<[usize]>,
        lists: &'a [List],
        arena: &'a [Interval],
    },
    Fence(Fence),
}

pub trait Engine {
    /// Works until the meter's steps reach `pause`, or a little past it.
    fn run(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<Found, Halt>;

    /// Works until it has an answer, or can do no more.
    fn finish(&mut self, meter: &mut Meter<'_>) -> Result<Found, Halt> {
        loop {
            let pause = meter.turn(TURN)?;
            match self.run(meter, pause) {
                Err(Halt::Paused) => {}
                result => return result,
            }
        }
    }

    /// No solution that it has yet to give is shorter than this.
    fn next_length(&self) -> usize;

    /// No solution costs less than this, if the engine goes by cost.
    fn least_cost(&self) -> Option<u64> {
        None
    }

    /// The first solution, if it has found that and is still counting.
    fn uncounted(&self) -> Option<&[u16]> {
        None
    }

    /// What it knows of the solutions of the length that it has just given, or else is trying.
    ///
    /// The guide speaks of the positions of the graph that comes with it.
    fn guide(&self) -> Option<(Graph<'_>, Guide<'_>)> {
        None
    }
}

/// Why a search that may try lengths up to `last` cannot try `length`, if it cannot.
pub fn check_length(length: usize, last: usize) -> Result<(), Halt> {
    if length > last {
        Err(Halt::LastLength)
    } else if length > limits::MOVES {
        Err(Limit::Length.into())
    } else {
        Ok(())
    }
}
