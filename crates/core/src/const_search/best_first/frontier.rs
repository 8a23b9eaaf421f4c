//! One end of a best-first search: its states, a hash table over them, and a heap.

use super::memory::{BestFirstPart, BestFirstStop, Distance, Half, HeapEntry, Node, Stage};
use crate::const_search::Direction;
use crate::model::{MazeRef, State};

#[derive(Clone, Copy)]
pub(super) struct Frontier {
    pub len: usize,
    /// The number of entries in the heap.
    pub waiting: usize,
    /// The most states that one move can lead to.
    pub fan: usize,
    marked: bool,
    timed: bool,
    /// The size of the hash table when the nodes were last entered in it.
    slots: usize,
    shift: u32,
}

impl Frontier {
    pub const fn new(maze: &MazeRef<'_>, fan: usize) -> Self {
        Self {
            len: 0,
            waiting: 0,
            fan,
            marked: maze.rules.marks > 0,
            timed: maze.is_timed(),
            slots: 0,
            shift: 0,
        }
    }

    /// Makes sure that there is room for the states that are about to be offered.
    #[inline]
    pub const fn reserve(
        &self,
        half: &Half<'_>,
        states: usize,
        direction: Direction,
    ) -> Result<(), BestFirstStop> {
        if self.len + states > half.nodes.len() {
            Err(BestFirstStop::Full(BestFirstPart::Nodes(direction)))
        } else if self.waiting + states > half.heap.len() {
            Err(BestFirstStop::Full(BestFirstPart::Heap(direction)))
        } else {
            Ok(())
        }
    }

    /// Enters every node in the hash table, if the table has been replaced.
    #[inline]
    pub const fn index(&mut self, half: &mut Half<'_>) {
        if half.slots.len() == self.slots {
            return;
        }
        (self.slots, self.shift) = (half.slots.len(), 64 - half.slots.len().ilog2());
        let mut node = 0;
        while node < self.len {
            let slot = self.probe(half, &half.state(node), half.nodes[node].number);
            node += 1;
            half.slots[slot] = node as u32;
        }
    }

    /// The slot that holds a state, or else the free slot where that state belongs.
    #[inline]
    const fn probe(&self, half: &Half<'_>, state: &State, moves: u32) -> usize {
        let mut slot = (state.hash(if self.timed { moves } else { 0 }) >> self.shift) as usize;
        while half.slots[slot] > 0 {
            let node = half.slots[slot] as usize - 1;
            if half.nodes[node].value == state.value
                && half.nodes[node].position == state.position
                && (!self.marked || half.marks[node] == state.marks)
                && (!self.timed || half.times[node] == moves)
            {
                break;
            }
            slot = (slot + 1) & (self.slots - 1);
        }
        slot
    }

    #[inline]
    pub const fn find(&self, half: &Half<'_>, state: &State, moves: u32) -> Option<usize> {
        (half.slots[self.probe(half, state, moves)] as usize).checked_sub(1)
    }

    /// Records a walk to a state if it is the best so far, and returns whether it was.
    #[inline]
    pub const fn offer(&mut self, half: &mut Half<'_>, state: &State, key: Distance) -> bool {
        let (slot, Distance { cost, moves }) = (self.probe(half, state, key.moves), key);
        if half.slots[slot] == 0 {
            if self.marked {
                half.marks[self.len] = state.marks;
            }
            if self.timed {
                half.times[self.len] = moves;
            }
            self.len += 1;
            half.slots[slot] = self.len as u32;
        } else {
            let known = &half.nodes[half.slots[slot] as usize - 1];
            if known.cost < cost || (known.cost == cost && known.number <= moves) {
                return false;
            }
        }
        let (node, State { position, value, .. }) = (half.slots[slot] - 1, *state);
        half.nodes[node as usize] =
            Node { value, cost, number: moves, position, stage: Stage::Waiting };
        sift_up(half.heap, self.waiting, HeapEntry { cost, moves, node });
        self.waiting += 1;
        true
    }

    /// The least key in the heap.
    #[inline]
    pub const fn top(&self, half: &Half<'_>) -> Distance {
        if self.waiting == 0 {
            Distance::NONE
        } else {
            Distance { cost: half.heap[0].cost, moves: half.heap[0].moves }
        }
    }

    /// Settles the node with the least key. Returns `false` if that node has already been settled
    /// by a better entry.
    #[inline]
    pub const fn pop(&mut self, half: &mut Half<'_>) -> bool {
        let heap = &mut *half.heap;
        let node = &mut half.nodes[heap[0].node as usize];
        self.waiting -= 1;
        // The hole sinks to the bottom, and the last entry, which is likely large, rises from there.
        let (mut hole, mut child) = (0, 1);
        while child < self.waiting {
            let (left, right) = (&heap[child], &heap[child + 1]);
            #[expect(clippy::needless_bitwise_bool, reason = "a branch here is a coin toss")]
            let right_first =
                (right.cost < left.cost) | ((right.cost == left.cost) & (right.moves < left.moves));
            child += right_first as usize;
            heap[hole] = heap[child];
            (hole, child) = (child, 2 * child + 1);
        }
        if hole < self.waiting {
            sift_up(heap, hole, heap[self.waiting]);
        }
        let fresh = matches!(node.stage, Stage::Waiting);
        node.stage = Stage::Settled;
        fresh
    }
}

#[inline]
const fn sift_up(heap: &mut [HeapEntry], mut hole: usize, entry: HeapEntry) {
    while hole > 0 {
        let parent = heap[(hole - 1) / 2];
        if parent.cost < entry.cost || (parent.cost == entry.cost && parent.moves <= entry.moves) {
            break;
        }
        heap[hole] = parent;
        hole = (hole - 1) / 2;
    }
    heap[hole] = entry;
}

impl State {
    /// 2^64 over the golden ratio.
    pub const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

    /// Spreads states, each with a number, over the top bits of a word by Fibonacci hashing.
    #[inline]
    pub const fn hash(&self, number: u32) -> u64 {
        const GOLDEN: u128 = State::GOLDEN as u128;
        let mut word = self.value as u64 ^ (self.position as u64) << 47;
        if self.marks != 0 || number != 0 {
            let rest = (self.marks as u64 ^ (self.marks >> 61) as u64 ^ (number as u64) << 37)
                as u128
                * GOLDEN;
            word ^= (rest >> 64) as u64 ^ rest as u64;
        }
        (word as u128 * GOLDEN) as u64
    }
}
