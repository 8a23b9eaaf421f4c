//! The result of solving a maze.

use std::fmt;

use arithmaze_core::Count;
use arithmaze_core::const_search::Graph;
use arithmaze_core::raw::{MazeRef, PathRef, SolutionRef};

use crate::budget::Unknown;
use crate::proofs::Proof;

/// The first best solution with its count, or the reason why there is none to give.
pub type Outcome = Result<Path, Unsolved>;

pub enum Unsolved {
    Impossible(Proof),
    Unknown(Unknown),
}

impl fmt::Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Impossible(proof) => write!(f, "this maze is impossible: {proof}"),
            Self::Unknown(unknown) => write!(f, "the verdict is unknown: {unknown}"),
        }
    }
}

/// The data of a [`SolutionRef`], owned, and without its maze.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Path {
    pub corridors: Vec<u16>,
    pub end: i64,
    pub cost: u64,
    pub shortest: Option<Count>,
}

impl Path {
    /// Replays a walk with the verifier. Every search ends here, so none has to be trusted.
    pub fn new(graph: &Graph<'_>, corridors: Vec<u16>, shortest: Option<Count>) -> Self {
        match graph.maze.replay(graph.origin(), PathRef::Indices(&corridors)) {
            Ok(end) => Self { corridors, end: end.value, cost: end.cost, shortest },
            Err(error) => {
                panic!("a bug in arithmaze: the solution that was found is wrong: {error}")
            }
        }
    }

    /// If this path is as good as a best solution, gives it that solution's count.
    pub fn compare_with(&mut self, maze: &MazeRef<'_>, best: &Self) {
        if (maze.ends.choice().is_none() || self.end == best.end)
            && self.cost == best.cost
            && self.corridors.len() == best.corridors.len()
        {
            self.shortest = best.shortest;
        }
    }

    pub fn on<'a>(&'a self, maze: &MazeRef<'a>) -> SolutionRef<'a> {
        let Self { ref corridors, end, cost, shortest } = *self;
        SolutionRef { maze: *maze, path: PathRef::Indices(corridors), end, cost, shortest }
    }
}
