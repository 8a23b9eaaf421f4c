//! The searches, behind one trait. Every engine gives the answers that `bfs` defines.
//!
//! | engine | is for |
//! |---|---|
//! | `bfs` | reading first, and `--strategy bfs` |
//! | `bidirectional` | small mazes: breadth-first search from both ends, tuned for speed |
//! | `best_first` | costs, marks and digit terms, from both ends where moves can be undone |
//! | `dijkstra` | bounded mazes whose moves cannot be undone, and solution tables |
//! | `a_star` | mazes with marks |
//! | `intervals` | large values |
//! | `low_bits` | machine words |
//! | `long_runs` | solutions that are mostly long runs of sums |
//!
//! `descent` is not an engine of its own. It walks through the solutions of a length that an
//! engine has reached.

pub mod a_star;
pub mod best_first;
pub mod bfs;
pub mod bidirectional;
pub mod descent;
pub mod dijkstra;
pub mod intervals;
pub mod long_runs;
pub mod low_bits;

use arithmaze_core::Count;
use arithmaze_core::const_search::intervals::{Interval, List};
use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::MazeRef;

use crate::budget::{Limit, Meter, TURN, limits};
use crate::proofs::Proof;
use crate::proofs::cones::Fence;

pub trait Engine {
    /// Searches until the meter's count of steps reaches `pause`, or a little past it. An engine
    /// that cannot pause ignores `pause`, and runs until it has an answer or gives up.
    fn run(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<Found, Halt>;

    /// Searches without pausing.
    fn finish(&mut self, meter: &mut Meter<'_>) -> Result<Found, Halt> {
        loop {
            let pause = meter.turn(TURN)?;
            match self.run(meter, pause) {
                Err(Halt::Paused) => {}
                result => return result,
            }
        }
    }

    /// A lower bound on the length of any solution that the engine has yet to return.
    fn next_length(&self) -> usize {
        0
    }

    /// A lower bound on the cost of any solution, if moves differ in cost.
    fn least_cost(&self) -> Option<u64> {
        None
    }

    /// The first best solution, if the engine has found it and is still counting the others.
    fn uncounted(&self) -> Option<&[u16]> {
        None
    }

    /// Where the solutions can run, for the length that the engine has just returned or is still
    /// trying. The guide refers to the positions of the graph that comes with it.
    fn guide(&self) -> Option<(Graph<'_>, Guide<'_>)> {
        None
    }
}

/// The solutions of one length or, from a search by cost, the best solutions.
pub struct Found {
    pub length: usize,
    pub count: Count,
    /// The corridors of the first solution. An engine that only counts has none.
    pub path: Option<Vec<u16>>,
}

impl Found {
    pub fn new(path: Vec<u16>, count: Count) -> Self {
        Self { length: path.len(), count, path: Some(path) }
    }
}

/// Why an engine returned without solutions.
pub enum Halt {
    /// Its turn is over, and it can go on later.
    Paused,
    /// There is no solution, or none besides those that it has returned.
    NoMore(Proof),
    GaveUp(Limit),
    /// It has learnt that it cannot settle this maze, whatever its budget.
    Withdrew,
}

impl Halt {
    /// The search from one end has run out of states.
    pub fn exhausted(maze: &MazeRef<'_>, direction: Direction) -> Self {
        Self::NoMore(Proof::exhausted(maze, direction))
    }

    /// Every length that is allowed has been tried.
    pub fn out_of_moves(maze: &MazeRef<'_>) -> Self {
        Self::NoMore(Proof::out_of_moves(maze))
    }
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::GaveUp(limit)
    }
}

/// Keeps a descent away from states that are on no solution. It never excludes a state that is on
/// one, but it may allow states that are not.
pub enum Guide<'a> {
    None,
    /// The layers of interval search. For each depth, `depths` has the indices in `lists` at which
    /// two layers begin, each with one list for each position. A state must be in both.
    Layers {
        depths: Box<[[usize; 2]]>,
        lists: &'a [List],
        arena: &'a [Interval],
    },
    Fence(Fence),
}

/// Halts a search that is about to try `length`, if that is past `last` or past the limit on walks.
pub fn check_length(maze: &MazeRef<'_>, length: usize, last: usize) -> Result<(), Halt> {
    if length > last {
        Err(Halt::out_of_moves(maze))
    } else if length > limits::MOVES {
        Err(Limit::Length.into())
    } else {
        Ok(())
    }
}
