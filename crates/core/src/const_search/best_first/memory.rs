//! The memory of a best-first search, which the caller owns.

use crate::Count;
use crate::const_search::Direction;
use crate::model::{Marks, State};

/// The buffers of one search.
pub struct BestFirstMemory<'a> {
    /// The memory of the forward search, and that of the backward search.
    pub halves: [Half<'a>; 2],
    pub stack: &'a mut [CountFrame],
    pub ways: &'a mut [Count],
}

/// A part of a [`BestFirstMemory`]. When the caller lengthens a half's nodes, it must lengthen the
/// marks too. It must also replace the slots by zeros, whose number is a power of two and more than
/// the number of nodes.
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
    /// Greater than every real distance.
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

/// A state, and the best walk to it so far. A node is packed into 24 bytes, because the search
/// spends most of its time loading nodes from memory.
#[derive(Clone, Copy)]
pub struct Node {
    pub(super) value: i64,
    pub(super) cost: u64,
    /// At first this is the number of moves. Once the node is known to be on a best solution, it is
    /// the index of the node's count.
    pub(super) number: u32,
    pub(super) position: u16,
    pub(super) stage: Stage,
}

#[derive(Clone, Copy)]
pub(super) enum Stage {
    Waiting,
    Settled,
    /// The node is on no best solution.
    Dead,
    Alive,
}

impl Node {
    pub const BLANK: Self =
        Self { value: 0, cost: 0, number: 0, position: 0, stage: Stage::Waiting };

    /// The distance of the best walk to this node. It is valid only until counting begins.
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

/// A state on the walk that is being counted. Its depth in the stack is the number of moves made.
#[derive(Clone, Copy)]
pub struct CountFrame {
    pub(super) site: Site,
    /// The number of moves from this state that have been tried.
    pub(super) tried: u32,
    pub(super) cost: u64,
    /// The number of best walks to the goal that begin with those moves.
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
    /// The number of nodes that are known to be on a best solution. Each has two entries of `ways`:
    /// its count, and its number of moves, for which the node itself no longer has room.
    pub alive: usize,
    /// The value that the first solution ends on, once that has been met.
    pub end: Option<i64>,
    pub steps: u64,
}

impl CountProgress {
    pub const NEW: Self = Self { depth: 0, alive: 0, end: None, steps: 0 };
}
