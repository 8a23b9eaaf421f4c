//! The search as const evaluation runs it: in fixed memory, within the compiler's patience.

use super::{Graph, Interval, List, Memory, Search, Stop};
use crate::raw::{Run, Transition};
use crate::{Count, Maze};

/// `long_running_const_eval` fires at 2,000,000 loop turns and calls in one constant. On
/// the boards with the most of those to a step, it has not yet fired at 700,000 steps.
const BUDGET: u64 = 600_000;
const MOST_MOVES: usize = 2_000;

/// A first shortest solution, before its path is cut to length.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub len: usize,
    pub end: i64,
    pub shortest: Option<Count>,
    path: [u16; MOST_MOVES],
}

impl Found {
    pub const fn moves(&self) -> &[u16] {
        self.path.split_at(self.len).0
    }

    /// The path in an array of its own, so that the program holds no more than it needs.
    pub const fn path<const LEN: usize>(&self) -> [u16; LEN] {
        let mut path = [0; LEN];
        path.copy_from_slice(self.moves());
        path
    }
}

/// Solves a maze whose start or target only the compiler knows.
#[track_caller]
#[expect(clippy::large_stack_arrays, reason = "it only runs in const evaluation")]
pub const fn search(maze: Maze, inbound: &[Run], arrivals: &[Transition]) -> Found {
    let maze = maze.0;
    let mut memory = Memory {
        arena: &mut [Interval { lo: 0, hi: 0 }; 1 << 17],
        lists: &mut [List::EMPTY; 1 << 17],
        ways: &mut [Count::ZERO; 1 << 14],
    };
    let graph = Graph { maze, inbound, arrivals };
    let limited = maze.moves.most() <= MOST_MOVES;
    let last = if limited { maze.moves.most() } else { MOST_MOVES };
    let mut search = Search::new(maze);
    match search.run(&graph, &mut memory, last, BUDGET, BUDGET) {
        Ok(count) => {
            let mut path = [0; MOST_MOVES];
            let end = search.first_path(maze, &memory, &mut path);
            Found { len: search.next_length() - 1, end, shortest: Some(count), path }
        }
        Err(Stop::Exhausted(_)) => {
            panic!("this maze is impossible: every walk comes to a dead end")
        }
        Err(Stop::LastLength) if limited => {
            panic!("this maze is impossible: no walk reaches the goal within the move limit")
        }
        Err(_) => panic!(
            "the verdict is unknown: this maze is past the capacity of const evaluation. \
             Write the start and the target as literals, or solve it in a build script"
        ),
    }
}
