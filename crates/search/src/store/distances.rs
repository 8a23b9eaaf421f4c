//! The best key that each state has been offered, and the order in which to settle them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arithmaze_core::const_search::best_first::Distance;
use arithmaze_core::raw::MazeRef;

use super::space::lengthen_to;

/// Up to this cost a ring of buckets takes the place of the heap.
const RING_COST: u64 = 1 << 10;
/// It is added to the moves of a state that is settled.
const SETTLED: u32 = 1 << 31;

/// How an offer compares with the best before it.
pub(crate) enum Offer {
    Better,
    AsGood,
    Worse,
}

pub(crate) struct Distances {
    /// One more than each state's cost, or 0. Most offers are turned down on this alone.
    costs: Box<[u64]>,
    moves: Box<[u32]>,
    /// The states that wait at each cost, modulo its length. With none, they wait in the heap.
    ring: Box<[Vec<u32>]>,
    waiting: usize,
    heap: BinaryHeap<Reverse<u128>>,
    /// No state that has yet to be settled has less than this, with its estimate.
    pub floor: Distance,
}

impl Distances {
    /// For so many states to begin with. Offers that `are_estimated` need the heap.
    pub fn new(maze: &MazeRef<'_>, states: usize, are_estimated: bool) -> Self {
        // The states of a bucket come in any order, which a free move between them would spoil.
        let [least, most] = maze.prices();
        let buckets = if are_estimated || least == 0 || most > RING_COST {
            0
        } else {
            (most as usize + 1).next_power_of_two()
        };
        let (costs, moves) = (vec![0; states].into(), vec![0; states].into());
        let ring = vec![Vec::new(); buckets].into();
        Self { costs, moves, ring, waiting: 0, heap: BinaryHeap::new(), floor: Distance::ZERO }
    }

    /// Offers a state a key. `estimate` is no more than what is left from there.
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

    /// The key of a state, if it is settled.
    #[inline]
    pub fn get(&self, state: usize) -> Option<Distance> {
        if state >= self.moves.len() || self.moves[state] < SETTLED {
            return None;
        }
        Some(Distance { cost: self.costs[state] - 1, moves: self.moves[state] - SETTLED })
    }
}
