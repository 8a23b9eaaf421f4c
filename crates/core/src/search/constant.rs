//! The searches as const evaluation runs them: in fixed memory, within the compiler's patience.

#![expect(clippy::large_stack_arrays, reason = "this only runs in const evaluation")]

use super::cheapest::{self, Entry, Frame, Half, Node};
use super::intervals::{self, Interval, List};
use super::{Graph, Stop};
use crate::model::{Run, Transition};
use crate::{Count, Maze};

/// `long_running_const_eval` fires at 2,000,000 loop turns and calls in one constant. On the
/// boards with the most of those to a step, it has not yet fired at 700,000 steps of interval
/// search. A step of best-first search takes more, and counting as many again.
const INTERVAL_BUDGET: u64 = 600_000;
const CHEAPEST_BUDGET: u64 = 100_000;
const MOST_MOVES: usize = 2_000;

/// The length of a table: `1 << bits`, or little on a 16-bit target, where no array may
/// reach 32 kB.
const fn capacity(bits: u32) -> usize {
    1 << if usize::BITS < 32 { 8 } else { bits }
}

/// A first best solution, before its path is cut to length.
#[derive(Clone, Copy)]
pub struct Found {
    pub len: usize,
    pub end: i64,
    pub cost: u64,
    pub shortest: Option<Count>,
    path: [u16; MOST_MOVES],
}

impl Found {
    const fn new(maze: Maze, path: &[u16; MOST_MOVES], len: usize, count: Count) -> Self {
        let Ok(end) = maze.0.replay(path.split_at(len).0) else {
            panic!("a bug in arithmaze: the solution that was found is wrong");
        };
        Self { len, end: end.value, cost: end.cost, shortest: Some(count), path: *path }
    }

    /// The path in an array of its own, so that the program holds no more than it needs.
    pub const fn path<const LEN: usize>(&self) -> [u16; LEN] {
        let mut path = [0; LEN];
        path.copy_from_slice(self.path.split_at(self.len).0);
        path
    }
}

const fn last_length(maze: Maze) -> usize {
    if maze.0.moves.most() <= MOST_MOVES { maze.0.moves.most() } else { MOST_MOVES }
}

#[track_caller]
const fn refuse<Table: Copy>(maze: Maze, stop: Stop<Table>) -> ! {
    match stop {
        Stop::Exhausted(_) => panic!("this maze is impossible: every walk comes to a dead end"),
        Stop::LastLength if maze.0.moves.most() <= MOST_MOVES => {
            panic!("this maze is impossible: no walk reaches the goal within the move limit")
        }
        _ => panic!(
            "the verdict is unknown: this maze is past the capacity of const evaluation. \
             Write the start and the target as literals, or solve it in a build script"
        ),
    }
}

/// Solves a maze whose start or target only the compiler knows, by interval search.
#[track_caller]
#[inline]
pub const fn by_length(maze: Maze, inbound: &[Run], arrivals: &[Transition]) -> Found {
    let mut memory = intervals::Memory {
        arena: &mut [Interval { lo: 0, hi: 0 }; capacity(17)],
        lists: &mut [List::EMPTY; capacity(17)],
        ways: &mut [Count::ZERO; capacity(14)],
    };
    let (graph, mut search) =
        (Graph::new(maze.0, inbound, arrivals), intervals::Search::new(maze.0));
    match search.run(&graph, &mut memory, last_length(maze), INTERVAL_BUDGET, INTERVAL_BUDGET) {
        Ok(count) => {
            let mut path = [0; MOST_MOVES];
            search.first_path(maze.0, &memory, &mut path);
            Found::new(maze, &path, search.next_length() - 1, count)
        }
        Err(stop) => refuse(maze, stop),
    }
}

/// The same by best-first search, for a maze that interval search does not take.
#[track_caller]
#[inline]
pub const fn by_cost(maze: Maze, inbound: &[Run], arrivals: &[Transition]) -> Found {
    macro_rules! half {
        () => {
            Half {
                nodes: &mut [Node::BLANK; capacity(14)],
                marks: &mut [0; capacity(14)],
                times: &mut [0; capacity(14)],
                slots: &mut [0; 2 * capacity(14)],
                heap: &mut [Entry::BLANK; capacity(14)],
            }
        };
    }
    let mut memory = cheapest::Memory {
        halves: [half!(), half!()],
        stack: &mut [Frame::BLANK; capacity(11)],
        ways: &mut [Count::ZERO; capacity(14)],
    };
    let graph = Graph::new(maze.0, inbound, arrivals);
    // A long walk may be the cheapest, so only the maze's own limit may cut one short.
    let mut search = cheapest::Search::new(&graph, maze.0.moves.most(), true);
    match search.run(&graph, &mut memory, CHEAPEST_BUDGET) {
        Ok(count) if search.floor().moves as usize <= MOST_MOVES => {
            let mut path = [0; MOST_MOVES];
            search.first_path(maze.0, &memory, &mut path);
            Found::new(maze, &path, search.floor().moves as usize, count)
        }
        Ok(_) => refuse(maze, Stop::<()>::Budget),
        Err(stop) => refuse(maze, stop),
    }
}
