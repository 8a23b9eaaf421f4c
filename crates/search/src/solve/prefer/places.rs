//! The best value that has reached each place, and the order in which to expand the places.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arithmaze_core::Preference;

use crate::store::{Offer, lengthen_to};

#[derive(Clone, Copy, Default)]
struct BestAtPlace {
    value: i64,
    /// One more than the place that the value came from, or 0 for the start.
    parent: u32,
    is_reached: bool,
    /// Whether the moves from here have yet to be made with this value.
    is_waiting: bool,
}

/// Which waiting place is expanded next.
#[derive(Clone, Copy)]
pub(super) enum ExpansionOrder {
    /// The one with the lowest number. Every move must lead to a later place, so each is expanded once,
    /// and there is no need of a heap.
    Topological,
    /// The one with the best value: Dijkstra's algorithm, for moves that never improve a value.
    BestValue,
    /// The one that has waited longest: the Bellman-Ford algorithm.
    Oldest,
}

pub(super) struct Places {
    /// 0 if the smallest value is the best, and otherwise -1. A value's exclusive or with this is its
    /// rank, and the lowest rank is the best.
    flip: i64,
    order: ExpansionOrder,
    all: Box<[BestAtPlace]>,
    pub reached: usize,
    /// Each entry has a place in its low bits and its priority in its high ones.
    heap: BinaryHeap<Reverse<u128>>,
    /// How many offers have been accepted.
    accepted: u64,
    /// In topological order, the first place that has not been expanded.
    unexpanded: usize,
}

impl Places {
    /// Preallocates `count` places.
    pub fn new(preference: Preference, order: ExpansionOrder, count: usize) -> Self {
        let flip = -i64::from(preference == Preference::Largest);
        let mut all = Box::default();
        lengthen_to(&mut all, count);
        Self { flip, order, all, reached: 0, heap: BinaryHeap::new(), accepted: 0, unexpanded: 0 }
    }

    /// Brings a value to a place.
    #[inline]
    pub fn offer(&mut self, place: usize, value: i64, parent: Option<usize>) -> Offer {
        if place >= self.all.len() {
            lengthen_to(&mut self.all, place);
        }
        let known = self.all[place];
        if known.is_reached && known.value ^ self.flip <= value ^ self.flip {
            return if known.value == value { Offer::AsGood } else { Offer::Worse };
        }
        let parent = if let Some(parent) = parent { parent as u32 + 1 } else { 0 };
        self.all[place] = BestAtPlace { value, parent, is_reached: true, is_waiting: true };
        self.reached += usize::from(!known.is_reached);
        self.accepted += 1;
        let priority = match self.order {
            ExpansionOrder::BestValue => (value ^ self.flip ^ i64::MIN) as u64,
            ExpansionOrder::Oldest if !known.is_waiting => self.accepted,
            ExpansionOrder::Oldest | ExpansionOrder::Topological => return Offer::Better,
        };
        self.heap.push(Reverse(u128::from(priority) << 64 | place as u128));
        Offer::Better
    }

    /// The next place to expand, and its value.
    #[inline]
    pub fn next(&mut self) -> Option<(usize, i64)> {
        loop {
            let place = match self.order {
                ExpansionOrder::Topological if self.unexpanded == self.all.len() => return None,
                ExpansionOrder::Topological => {
                    self.unexpanded += 1;
                    self.unexpanded - 1
                }
                _ => self.heap.pop()?.0 as u32 as usize,
            };
            let best = &mut self.all[place];
            if best.is_waiting {
                best.is_waiting = false;
                return Some((place, best.value));
            }
        }
    }

    pub fn value(&self, place: usize) -> Option<i64> {
        if place < self.all.len() && self.all[place].is_reached {
            Some(self.all[place].value)
        } else {
            None
        }
    }

    /// Whether a place already has a better value than this.
    #[inline]
    pub fn has_better(&self, place: usize, value: i64) -> bool {
        let known = &self.all[place];
        known.is_reached && known.value ^ self.flip < value ^ self.flip
    }

    /// Whether the chain of parents from a place runs into a loop, and so never reaches the start.
    pub fn has_looped(&self, mut place: usize) -> bool {
        for _ in 0..self.reached {
            let Some(parent) = self.all[place].parent.checked_sub(1) else { return false };
            place = parent as usize;
        }
        true
    }
}
