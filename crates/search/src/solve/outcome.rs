//! What solving a maze comes to.

use std::fmt;

use arithmaze_core::Count;
use arithmaze_core::raw::{MazeRef, PathRef, SolutionRef};

use crate::{Proof, Unknown};

/// The first best solution, with how many there are, or why there is none to give.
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

/// A [`SolutionRef`] that owns its corridors, less its maze.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Path {
    pub corridors: Vec<u16>,
    pub end: i64,
    pub cost: u64,
    pub shortest: Option<Count>,
}

impl Path {
    /// Every search ends here, and none is trusted: the verifier replays the walk.
    pub fn new(maze: &MazeRef<'_>, corridors: Vec<u16>, shortest: Option<Count>) -> Self {
        match maze.replay(PathRef::Indices(&corridors)) {
            Ok(end) => Self { corridors, end: end.value, cost: end.cost, shortest },
            Err(error) => {
                panic!("a bug in arithmaze: the solution that was found is wrong: {error}")
            }
        }
    }

    /// Takes on the count of a best solution, if this is as good.
    pub fn compare_with(&mut self, maze: &MazeRef<'_>, best: &Self) {
        if (maze.choice().is_none() || self.end == best.end)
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
