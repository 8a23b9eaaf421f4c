//! The best key that each state has been offered, and the order in which to settle them.

#![expect(
    clippy::len_zero,
    clippy::cast_lossless,
    reason = "`is_empty` and `From` are calls at opt-level 0"
)]

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arithmaze_core::const_search::best_first::Distance;
use arithmaze_core::raw::MazeRef;

use super::space::reach;

/// Up to this cost a ring of buckets takes the place of the heap.
const RING_COST: u64 = 1 << 10;
/// How many offers wait to be made together.
const BATCH: usize = 128;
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
    /// Offers that have yet to be made, up to `batched`.
    batch: [(usize, Distance); BATCH],
    batched: usize,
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
        Self {
            costs,
            moves,
            ring,
            waiting: 0,
            batch: [(0, Distance::ZERO); BATCH],
            batched: 0,
            heap: BinaryHeap::new(),
            floor: Distance::ZERO,
        }
    }

    /// Offers a state a key. `estimate` is no more than what is left from there.
    #[inline]
    pub fn offer(&mut self, state: usize, key: Distance, estimate: Distance) -> Offer {
        if state >= self.costs.len() {
            reach(&mut self.costs, state);
            reach(&mut self.moves, state);
        }
        let known = self.costs[state];
        if known != 0 && known <= key.cost {
            return Offer::Worse;
        }
        let is_cheaper = known != key.cost + 1;
        if !is_cheaper && self.moves[state] & !SETTLED <= key.moves {
            return if self.moves[state] & !SETTLED == key.moves {
                Offer::AsGood
            } else {
                Offer::Worse
            };
        }
        (self.costs[state], self.moves[state]) = (key.cost + 1, key.moves);
        let buckets = self.ring.len();
        if buckets == 0 {
            let Distance { cost, moves } = key.plus(estimate);
            self.heap
                .push(Reverse(u128::from(cost) << 64 | u128::from(moves) << 32 | state as u128));
        } else if is_cheaper {
            self.ring[key.cost as usize & (buckets - 1)].push(state as u32);
            self.waiting += 1;
        }
        Offer::Better
    }

    /// The same, for a caller that needs no answer and has no estimate.
    ///
    /// A large sweep mostly waits for memory. Fetching for many offers at once overlaps those
    /// waits, and halves its time.
    #[inline]
    pub fn offer_soon(&mut self, state: usize, key: Distance) {
        if self.ring.len() == 0 || state >= self.costs.len() {
            self.offer(state, key, Distance::ZERO);
            return;
        }
        self.batch[self.batched] = (state, key);
        self.batched += 1;
        if self.batched == BATCH {
            self.flush();
        }
    }

    fn flush(&mut self) {
        let (mut index, mut fetched) = (0, 0);
        while index < self.batched {
            let state = self.batch[index].0;
            (index, fetched) = (index + 1, fetched ^ self.costs[state] ^ self.moves[state] as u64);
        }
        std::hint::black_box(fetched);
        while self.batched > 0 {
            self.batched -= 1;
            self.offer(self.batch[self.batched].0, self.batch[self.batched].1, Distance::ZERO);
        }
    }

    /// A state that waits at the floor. Those after it are fetched ahead, as offers are.
    #[inline]
    fn pop(&mut self) -> Option<u32> {
        let bucket = &mut self.ring[self.floor.cost as usize & (self.ring.len() - 1)];
        if bucket.len() >= BATCH && bucket.len().is_multiple_of(BATCH) {
            let (mut ahead, mut fetched) = (&bucket[bucket.len() - BATCH..], 0);
            while let [state, rest @ ..] = ahead {
                (ahead, fetched) = (rest, fetched ^ self.moves[*state as usize]);
            }
            std::hint::black_box(fetched);
        }
        bucket.pop()
    }

    /// The next state whose key is final, and that key.
    #[inline]
    pub fn settle(&mut self) -> Option<(usize, Distance)> {
        loop {
            let state = if self.waiting == 0 && self.batched == 0 {
                let Reverse(entry) = self.heap.pop()?;
                self.floor = Distance { cost: (entry >> 64) as u64, moves: (entry >> 32) as u32 };
                entry as u32 as usize
            } else if let Some(state) = self.pop() {
                self.waiting -= 1;
                state as usize
            } else {
                self.flush();
                self.floor.cost += 1;
                continue;
            };
            let moves = self.moves[state];
            if moves < SETTLED {
                self.moves[state] += SETTLED;
                return Some((
                    state,
                    Distance {
                        cost: if self.ring.len() == 0 {
                            self.costs[state] - 1
                        } else {
                            self.floor.cost
                        },
                        moves,
                    },
                ));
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
