//! Runs the searches in const evaluation, in fixed memory and within the compiler's limit on work.

#![expect(clippy::large_stack_arrays, reason = "this only runs in const evaluation")]

use super::best_first::{self, CountFrame, Half, HeapEntry, Node};
use super::intervals::{self, Interval, List};
use super::{Adjacency, Graph, Stop};
use crate::model::{self, Marks, PathRef};
use crate::{Count, Maze, Term};

/// The lint `long_running_const_eval` fires after 2,000,000 loop iterations and calls in one
/// constant. On the boards that take the most of those for each step, 700,000 steps of interval
/// search stay below that.
const INTERVAL_BUDGET: u64 = 600_000;
/// A step of best-first search can take many more iterations, so that search runs in
/// [rounds](Round) of at most this many. The rest of the compiler's limit is kept for finishing the
/// last state of a round.
const ROUND_TURNS: u64 = 1_300_000;
const CHEAPEST_BUDGET: u64 = 100_000;
/// The steps of that search and of counting its solutions, together.
const ALL_ROUNDS: u64 = 250_000;
const MOST_MOVES: usize = 2_000;

/// The length of a buffer: `1 << bits`, or 256 on a 16-bit target, where no array may reach 32 kB.
const fn capacity(bits: u32) -> usize {
    1 << if usize::BITS < 32 { 8 } else { bits }
}

/// A first best solution, before its path is cut to length.
#[derive(Clone, Copy)]
pub struct ConstSolution {
    len: usize,
    pub end: i64,
    pub cost: u64,
    pub shortest: Option<Count>,
    path: [u16; MOST_MOVES],
}

impl ConstSolution {
    /// The number of bytes that the path takes.
    pub const fn bytes(&self, maze: Maze) -> usize {
        self.len * maze.shared.raw.board.move_bytes()
    }

    /// The path in an array of its own, so that the program holds no more than it needs.
    pub const fn path<const BYTES: usize>(&self) -> [u8; BYTES] {
        let mut bytes = [0; BYTES];
        let mut at = 0;
        while at < BYTES {
            let width = BYTES / self.len;
            bytes[at] = self.path[at / width].to_le_bytes()[at % width];
            at += 1;
        }
        bytes
    }
}

const fn last_length(maze: Maze) -> usize {
    if maze.shared.raw.rules.moves.most() <= MOST_MOVES {
        maze.shared.raw.rules.moves.most()
    } else {
        MOST_MOVES
    }
}

#[track_caller]
const fn refuse<Part: Copy>(maze: Maze, stop: Stop<Part>) -> ! {
    match stop {
        Stop::Exhausted(_) => panic!("this maze is impossible: every walk comes to a dead end"),
        Stop::LastLength if maze.shared.raw.rules.moves.most() <= MOST_MOVES => {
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
pub const fn by_length(
    maze: Maze,
    forward: Adjacency<'_>,
    backward: Adjacency<'_>,
) -> ConstSolution {
    let raw = &maze.raw();
    let mut memory = intervals::IntervalMemory {
        arena: &mut [Interval { lo: 0, hi: 0 }; capacity(17)],
        lists: &mut [List::EMPTY; capacity(17)],
        ways: &mut [Count::ZERO; capacity(14)],
    };
    let graph = Graph::new(raw, forward, backward);
    let mut search = intervals::IntervalSearch::new(raw);
    match search.run(&graph, &mut memory, last_length(maze), INTERVAL_BUDGET, INTERVAL_BUDGET) {
        Ok(count) => {
            let mut path = [0; MOST_MOVES];
            search.first_path(&graph, &memory, &mut path);
            let len = search.next_length() - 1;
            let Ok(end) = raw.replay(raw.origin(), PathRef::Indices(path.split_at(len).0)) else {
                panic!("a bug in arithmaze: the solution that was found is wrong");
            };
            ConstSolution { len, end: end.value, cost: end.cost, shortest: Some(count), path }
        }
        Err(stop) => refuse(maze, stop),
    }
}

/// The progress of a best-first search. Each round is a constant that continues from the previous
/// one.
#[derive(Clone, Copy)]
#[expect(clippy::large_enum_variant, reason = "const evaluation has no heap")]
pub enum Round {
    First,
    /// A 16-bit target cannot hold a value this large. Its buffers fill up within one round anyway.
    #[cfg(not(target_pointer_width = "16"))]
    Paused(
        best_first::BestFirstSearch,
        [FixedHalf; 2],
        [CountFrame; capacity(11)],
        [Count; capacity(14)],
    ),
    Done(ConstSolution),
}

impl Round {
    /// The solution, after the last round.
    #[track_caller]
    pub const fn found(&self, maze: Maze) -> ConstSolution {
        match self {
            Self::Done(found) => *found,
            _ => refuse(maze, Stop::<()>::Budget),
        }
    }
}

/// The memory of one end.
#[derive(Clone, Copy)]
pub struct FixedHalf {
    nodes: [Node; capacity(14)],
    marks: [Marks; capacity(14)],
    times: [u32; capacity(14)],
    slots: [u32; 2 * capacity(14)],
    heap: [HeapEntry; capacity(14)],
}

impl FixedHalf {
    const fn new() -> Self {
        Self {
            nodes: [Node::BLANK; capacity(14)],
            marks: [0; capacity(14)],
            times: [0; capacity(14)],
            slots: [0; 2 * capacity(14)],
            heap: [HeapEntry::BLANK; capacity(14)],
        }
    }

    const fn lend(&mut self) -> Half<'_> {
        let Self { nodes, marks, times, slots, heap } = self;
        Half { nodes, marks, times, slots, heap }
    }
}

/// How many rounds a maze needs to use all of the capacity.
pub const fn rounds(maze: &model::MazeRef<'_>) -> u64 {
    ALL_ROUNDS.div_ceil(round_steps(maze))
}

/// The steps in one round, assuming that each step takes the most iterations that any can.
const fn round_steps(maze: &model::MazeRef<'_>) -> u64 {
    let mut costliest = 0;
    let mut terms = maze.board.terms;
    while let [term, rest @ ..] = terms {
        let turns = match term {
            Term::Pow(_) => 150,
            _ if maze.rules.wrapping.is_some() => 25,
            _ if term.steps() > 1 || term.modulus().is_some() => 25,
            _ => 0,
        };
        (costliest, terms) = (if turns > costliest { turns } else { costliest }, rest);
    }
    ROUND_TURNS / (12 + maze.required() as u64 / 2 + costliest)
}

/// One round of best-first search, for a maze that interval search does not take.
#[track_caller]
#[inline]
pub const fn by_cost(
    maze: Maze,
    forward: Adjacency<'_>,
    backward: Adjacency<'_>,
    last: &Round,
) -> Round {
    let raw = &maze.raw();
    if let Round::Done(found) = last {
        return Round::Done(*found);
    }
    let graph = Graph::new(raw, forward, backward);
    // A long walk may be the cheapest, so only the maze's own limit may cut one short.
    let mut search = best_first::BestFirstSearch::new(&graph, raw.rules.moves.most(), true);
    let mut forward = FixedHalf::new();
    let mut stack = [CountFrame::BLANK; capacity(11)];
    let mut backward = FixedHalf::new();
    let mut ways = [Count::ZERO; capacity(14)];
    #[cfg(not(target_pointer_width = "16"))]
    if let Round::Paused(earlier, halves, frames, counts) = last {
        (search, [forward, backward], stack, ways) = (*earlier, *halves, *frames, *counts);
    }
    let halves = [forward.lend(), backward.lend()];
    let memory = &mut best_first::BestFirstMemory { halves, stack: &mut stack, ways: &mut ways };

    let steps = if usize::BITS < 32 { ALL_ROUNDS } else { round_steps(raw) };
    let end = search.steps + search.count_steps() + steps;
    let pause = if end < CHEAPEST_BUDGET { end } else { CHEAPEST_BUDGET };
    let counted = match search.run(&graph, memory, pause) {
        Ok(best) if best.moves as usize > MOST_MOVES => Err(Stop::Budget),
        Ok(_) => search.count(&graph, memory, end.saturating_sub(search.steps)),
        Err(Stop::Paused) if search.steps >= CHEAPEST_BUDGET => Err(Stop::Budget),
        Err(stop) => Err(stop),
    };
    match counted {
        Ok(count) => {
            let best = search.floor();
            let mut path = [0; MOST_MOVES];
            let len = best.moves as usize;
            let end = search.first_path(memory, &mut path);
            if raw.replay_work(PathRef::Indices(path.split_at(len).0)) > model::BAKED_TERMS {
                refuse(maze, Stop::<()>::Budget);
            }
            Round::Done(ConstSolution { len, end, cost: best.cost, shortest: Some(count), path })
        }
        #[cfg(not(target_pointer_width = "16"))]
        Err(Stop::Paused) => Round::Paused(search, [forward, backward], stack, ways),
        Err(stop) => refuse(maze, stop),
    }
}
