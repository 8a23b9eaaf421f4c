//! What a best-first search works in. The caller owns it.

use crate::Count;
use crate::const_search::Direction;
use crate::model::{Marks, State};

/// What a search works in.
pub struct BestFirstMemory<'a> {
    /// Forward and backward.
    pub halves: [Half<'a>; 2],
    pub stack: &'a mut [CountFrame],
    pub ways: &'a mut [Count],
}

/// A part of a [`BestFirstMemory`]. When a half's nodes are lengthened, its marks must be too, and its
/// slots replaced by zeros: a power of two of them, and more than the nodes.
#[derive(Clone, Copy)]
pub enum BestFirstPart {
    Nodes(Direction),
    Heap(Direction),
    Stack,
    Ways,
}

pub(super) type BestFirstStop = crate::const_search::Stop<BestFirstPart>;

/// A cost and a length, compared in that order. Every move makes a key larger.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Distance {
    pub cost: u64,
    pub moves: u32,
}

impl Distance {
    pub const ZERO: Self = Self { cost: 0, moves: 0 };
    /// Past every real key.
    pub const NONE: Self = Self { cost: u64::MAX, moves: 0 };

    #[inline]
    pub const fn precedes(self, other: Self) -> bool {
        self.cost < other.cost || (self.cost == other.cost && self.moves < other.moves)
    }

    #[inline]
    #[must_use]
    pub const fn plus(self, other: Self) -> Self {
        if self.cost == u64::MAX || other.cost == u64::MAX {
            return Self::NONE;
        }
        Self { cost: self.cost + other.cost, moves: self.moves + other.moves }
    }
}

/// A state, and the best walk to it so far. It is packed into 24 bytes, since a search is
/// mostly waiting for these to load.
#[derive(Clone, Copy)]
pub struct Node {
    pub(super) value: i64,
    pub(super) cost: u64,
    /// The number of moves until the node is found to be on a best solution, and then the
    /// index of its count.
    pub(super) number: u32,
    pub(super) position: u16,
    pub(super) stage: Stage,
}

#[derive(Clone, Copy)]
pub(super) enum Stage {
    Waiting,
    Settled,
    /// It is on no best solution.
    Dead,
    Alive,
}

impl Node {
    pub const BLANK: Self =
        Self { value: 0, cost: 0, number: 0, position: 0, stage: Stage::Waiting };

    /// The best walk to it. It is valid until counting begins.
    #[inline]
    pub const fn key(&self) -> Distance {
        Distance { cost: self.cost, moves: self.number }
    }
}

/// A node in the heap, with the key that it had when it was put there.
#[derive(Clone, Copy)]
pub struct HeapEntry {
    pub(super) cost: u64,
    pub(super) moves: u32,
    pub(super) node: u32,
}

impl HeapEntry {
    pub const BLANK: Self = Self { cost: 0, moves: 0, node: 0 };
}

/// The memory of one end.
pub struct Half<'a> {
    pub nodes: &'a mut [Node],
    /// One for each node if the maze has marks, and otherwise none.
    pub marks: &'a mut [Marks],
    /// One for each node if the maze [is timed](crate::raw::MazeRef::is_timed): its number of moves.
    pub times: &'a mut [u32],
    /// One more than the index of a node, or 0.
    pub slots: &'a mut [u32],
    pub heap: &'a mut [HeapEntry],
}

impl Half<'_> {
    #[inline]
    pub const fn state(&self, node: usize) -> State {
        let marks = if matches!(self.marks, []) { 0 } else { self.marks[node] };
        State { position: self.nodes[node].position, value: self.nodes[node].value, marks }
    }
}

/// A node of one of the two halves.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub(super) half: u8,
    pub(super) node: u32,
}

/// A state on the walk that is being counted. Its number of moves is its place on the stack.
#[derive(Clone, Copy)]
pub struct CountFrame {
    pub(super) site: Site,
    /// How many of its moves have been tried.
    pub(super) tried: u32,
    pub(super) cost: u64,
    /// Its ways to the goal by those moves.
    pub(super) ways: Count,
    /// The move that the first solution makes at this depth.
    pub(super) first: u16,
}

impl CountFrame {
    pub const BLANK: Self =
        Self { site: Site { half: 0, node: 0 }, tried: 0, cost: 0, ways: Count::ZERO, first: 0 };
}

#[derive(Clone, Copy)]
pub(super) struct CountProgress {
    pub depth: usize,
    /// The nodes found to be on a best solution. Each has two entries of `ways`: its count,
    /// and the number of moves that its node no longer has room for.
    pub alive: usize,
    /// The value that the first solution ends on, once that has been met.
    pub end: Option<i64>,
    pub steps: u64,
}

impl CountProgress {
    pub const NEW: Self = Self { depth: 0, alive: 0, end: None, steps: 0 };
}
