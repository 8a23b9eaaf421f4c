//! The tentative distances of Dijkstra's algorithm, and the queue of states to settle.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arithmaze_core::const_search::best_first::Distance;
use arithmaze_core::raw::MazeRef;

use super::{Successor, lengthen_to};

/// If no move costs more than this, a ring of buckets replaces the heap. No search has room for 2²⁴
/// states, so every cost then fits in 32 bits.
const RING_COST: u64 = 255;
/// This bit is set in the `moves` of a settled state.
const SETTLED: u32 = 1 << 31;

/// How an offered distance compares with the best one so far.
pub(crate) enum Offer {
    Better,
    AsGood,
    Worse,
}

pub(crate) struct Distances {
    /// For each state, one more than its cost, and its moves; or zeros if it has not been reached. A
    /// search reads these at random, so their size sets its speed.
    records: Box<[[u32; 2]]>,
    /// The high halves of those costs. With a ring they would all be 0, so there are none.
    high_costs: Box<[u32]>,
    /// The states that wait at each cost, modulo the ring's length. If the ring is empty, states
    /// wait in the heap.
    ring: Box<[Vec<u32>]>,
    waiting: usize,
    heap: BinaryHeap<Reverse<u128>>,
    /// A lower bound on the distance, plus the estimate, of every state that is not yet settled.
    pub floor: Distance,
}

/// One more than a state's cost, or 0. This is a macro because at opt-level 0 a call would cost more
/// than the work.
macro_rules! cost_of {
    ($distances:ident, $state:ident) => {
        u64::from($distances.records[$state][0])
            | if let [] = *$distances.high_costs {
                0
            } else {
                u64::from($distances.high_costs[$state]) << 32
            }
    };
}

impl Distances {
    /// Preallocates `states` entries. With `is_ordered`, states that tie in cost are settled in the
    /// order of their moves, and estimates may be given. Both need the heap.
    pub fn new(maze: &MazeRef<'_>, states: usize, is_ordered: bool) -> Self {
        // A bucket gives its states in any order, which would be wrong if a free move joined two of
        // them.
        let [least, most] = maze.board.cost_range();
        let buckets = if is_ordered || least == 0 || most > RING_COST {
            0
        } else {
            (most as usize + 1).next_power_of_two()
        };
        let records = vec![[0; 2]; states].into();
        let ring = vec![Vec::new(); buckets].into();
        let high_costs = vec![0; if buckets == 0 { states } else { 0 }].into();
        Self {
            records,
            high_costs,
            ring,
            waiting: 0,
            heap: BinaryHeap::new(),
            floor: Distance::ZERO,
        }
    }

    /// Offers a distance to a state. `estimate` is a lower bound on the distance from there to the
    /// goal.
    #[inline]
    pub fn offer(&mut self, state: usize, distance: Distance, estimate: Distance) -> Offer {
        if state >= self.records.len() {
            lengthen_to(&mut self.records, state);
            if self.ring.is_empty() {
                lengthen_to(&mut self.high_costs, state);
            }
        }
        let (known, cost) = (cost_of!(self, state), distance.cost + 1);
        let record = &mut self.records[state];
        if known != 0 && known < cost {
            return Offer::Worse;
        }
        let is_cheaper = known != cost;
        if !is_cheaper && record[1] & !SETTLED <= distance.moves {
            return if record[1] & !SETTLED == distance.moves {
                Offer::AsGood
            } else {
                Offer::Worse
            };
        }
        *record = [cost as u32, distance.moves];
        let buckets = self.ring.len();
        if buckets == 0 {
            self.high_costs[state] = (cost >> 32) as u32;
            let Distance { cost, moves } = distance.plus(estimate);
            self.heap
                .push(Reverse(u128::from(cost) << 64 | u128::from(moves) << 32 | state as u128));
        } else if is_cheaper {
            self.ring[distance.cost as usize & (buckets - 1)].push(state as u32);
            self.waiting += 1;
        }
        Offer::Better
    }

    /// Reads the records that some moves lead to, so that they are in the cache when they are needed.
    pub fn prefetch(&self, mut successors: &[Successor]) {
        let (records, mut sum) = (&*self.records, 0);
        let len = records.len();
        while let [Successor { state, .. }, later @ ..] = successors {
            if (*state as usize) < len {
                sum ^= records[*state as usize][0];
            }
            successors = later;
        }
        std::hint::black_box(sum);
    }

    /// Settles the nearest unsettled state, and returns it with its distance.
    #[inline]
    pub fn settle(&mut self) -> Option<(usize, Distance)> {
        loop {
            let state = if self.waiting == 0 {
                let Reverse(entry) = self.heap.pop()?;
                self.floor = Distance { cost: (entry >> 64) as u64, moves: (entry >> 32) as u32 };
                entry as u32 as usize
            } else if let Some(state) =
                self.ring[self.floor.cost as usize & (self.ring.len() - 1)].pop()
            {
                self.waiting -= 1;
                state as usize
            } else {
                self.floor.cost += 1;
                continue;
            };
            // A state is queued again each time that it gets nearer, so this entry may be stale.
            let moves = self.records[state][1];
            if moves < SETTLED {
                self.records[state][1] += SETTLED;
                return Some((state, Distance { cost: cost_of!(self, state) - 1, moves }));
            }
        }
    }

    /// Settles the nearest state, and as many more of its bucket as fit in `states`. No move from
    /// one of these can lead to another more cheaply. Writes the distance to each, and returns how
    /// many there are.
    pub fn settle_batch(&mut self, states: &mut [u32], distances: &mut [Distance]) -> usize {
        let Some((first, distance)) = self.settle() else { return 0 };
        (states[0], distances[0]) = (first as u32, distance);
        let mut count = 1;
        if self.waiting > 0 {
            let bucket = &mut self.ring[self.floor.cost as usize & (self.ring.len() - 1)];
            let left = bucket.len().saturating_sub(states.len() - 1);
            let mut taken = &bucket[left..];
            self.waiting -= taken.len();
            while let &[state, ref later @ ..] = taken {
                taken = later;
                let moves = &mut self.records[state as usize][1];
                states[count] = state;
                distances[count] = Distance { cost: self.floor.cost, moves: *moves };
                count += usize::from(*moves < SETTLED);
                *moves |= SETTLED;
            }
            bucket.truncate(left);
        }
        count
    }

    /// The distance to a state, if it is settled.
    #[inline]
    pub fn get(&self, state: usize) -> Option<Distance> {
        let moves = if state < self.records.len() { self.records[state][1] } else { 0 };
        if moves < SETTLED {
            return None;
        }
        Some(Distance { cost: cost_of!(self, state) - 1, moves: moves - SETTLED })
    }

    pub fn heap_len(&self) -> usize {
        self.heap.len()
    }

    /// Frees the memory of the states that wait.
    pub fn drop_queue(&mut self) {
        (self.ring, self.waiting, self.heap) = Default::default();
    }
}
