//! The tentative distances of Dijkstra's algorithm, and the queue of states to settle.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arithmaze_core::const_search::best_first::Distance;
use arithmaze_core::raw::MazeRef;

use super::space::lengthen_to;

/// If no move costs more than this, a ring of buckets replaces the heap.
const RING_COST: u64 = 1 << 10;
/// This bit is set in the `moves` of a settled state.
const SETTLED: u32 = 1 << 31;

/// How an offered distance compares with the best one so far.
pub(crate) enum Offer {
    Better,
    AsGood,
    Worse,
}

pub(crate) struct Distances {
    /// One more than each state's cost, or 0 if it has not been reached.
    costs: Box<[u64]>,
    moves: Box<[u32]>,
    /// The states that wait at each cost, modulo the ring's length. If the ring is empty, states
    /// wait in the heap.
    ring: Box<[Vec<u32>]>,
    waiting: usize,
    heap: BinaryHeap<Reverse<u128>>,
    /// A lower bound on the distance, plus the estimate, of every state that is not yet settled.
    pub floor: Distance,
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
        let costs = vec![0; states].into();
        let moves = vec![0; states].into();
        let ring = vec![Vec::new(); buckets].into();
        Self { costs, moves, ring, waiting: 0, heap: BinaryHeap::new(), floor: Distance::ZERO }
    }

    /// Offers a distance to a state. `estimate` is a lower bound on the distance from there to the
    /// goal.
    #[inline]
    pub fn offer(&mut self, state: usize, distance: Distance, estimate: Distance) -> Offer {
        if state >= self.costs.len() {
            lengthen_to(&mut self.costs, state);
            lengthen_to(&mut self.moves, state);
        }
        let known = self.costs[state];
        if known != 0 && known <= distance.cost {
            return Offer::Worse;
        }
        let is_cheaper = known != distance.cost + 1;
        if !is_cheaper && self.moves[state] & !SETTLED <= distance.moves {
            return if self.moves[state] & !SETTLED == distance.moves {
                Offer::AsGood
            } else {
                Offer::Worse
            };
        }
        (self.costs[state], self.moves[state]) = (distance.cost + 1, distance.moves);
        let buckets = self.ring.len();
        if buckets == 0 {
            let Distance { cost, moves } = distance.plus(estimate);
            self.heap
                .push(Reverse(u128::from(cost) << 64 | u128::from(moves) << 32 | state as u128));
        } else if is_cheaper {
            self.ring[distance.cost as usize & (buckets - 1)].push(state as u32);
            self.waiting += 1;
        }
        Offer::Better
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
            let moves = self.moves[state];
            if moves < SETTLED {
                self.moves[state] += SETTLED;
                return Some((state, Distance { cost: self.costs[state] - 1, moves }));
            }
        }
    }

    /// The distance to a state, if it is settled.
    #[inline]
    pub fn get(&self, state: usize) -> Option<Distance> {
        if state >= self.moves.len() || self.moves[state] < SETTLED {
            return None;
        }
        Some(Distance { cost: self.costs[state] - 1, moves: self.moves[state] - SETTLED })
    }
}
