//! The best value that has reached each place, and the order in which to expand the places.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arithmaze_core::Preference;

use crate::store::{Offer, lengthen_to};

#[derive(Clone, Copy, Default)]
struct BestAtPlace {
    value: Option<i64>,
    /// One more than the place that the value came from, or 0 for the start.
    parent: u32,
    /// Whether the moves from here have yet to be made with this value.
    is_waiting: bool,
}

/// Which waiting place is expanded next.
#[derive(Clone, Copy)]
pub(super) enum ExpansionOrder {
    /// The one with the lowest number. If every move leads to a later place, each is expanded once.
    Topological,
    /// The one with the best value: Dijkstra's algorithm, for moves that never improve a value.
    BestValue,
    /// The one that has waited longest: the Bellman-Ford algorithm.
    Oldest,
}

pub(super) struct Places {
    preference: Preference,
    order: ExpansionOrder,
    all: Box<[BestAtPlace]>,
    pub reached: usize,
    /// Each entry has a place in its low 64 bits, and its priority above them.
    heap: BinaryHeap<Reverse<u128>>,
    /// How many offers have been accepted.
    accepted: u64,
}

impl Places {
    pub fn new(preference: Preference, order: ExpansionOrder) -> Self {
        let all = Box::new([]);
        Self { preference, order, all, reached: 0, heap: BinaryHeap::new(), accepted: 0 }
    }

    /// Brings a value to a place.
    #[inline]
    pub fn offer(&mut self, place: usize, value: i64, parent: Option<usize>) -> Offer {
        if place >= self.all.len() {
            lengthen_to(&mut self.all, place);
        }
        match self.all[place].value {
            None => self.reached += 1,
            Some(known) if known == value => return Offer::AsGood,
            Some(known) if self.preference.prefers(known, value) => return Offer::Worse,
            Some(_) => {}
        }
        let parent = if let Some(parent) = parent { parent as u32 + 1 } else { 0 };
        let was_waiting = self.all[place].is_waiting;
        self.all[place] = BestAtPlace { value: Some(value), parent, is_waiting: true };
        self.accepted += 1;
        let priority = match (self.order, self.preference) {
            (ExpansionOrder::BestValue, Preference::Largest) => i64::MAX.abs_diff(value),
            (ExpansionOrder::BestValue, Preference::Smallest) => value.abs_diff(i64::MIN),
            _ if was_waiting => return Offer::Better,
            (ExpansionOrder::Topological, _) => 0,
            (ExpansionOrder::Oldest, _) => self.accepted,
        };
        self.heap.push(Reverse(u128::from(priority) << 64 | place as u128));
        Offer::Better
    }

    /// The next place to expand, and its value.
    #[inline]
    pub fn next(&mut self) -> Option<(usize, i64)> {
        loop {
            let place = self.heap.pop()?.0 as u64 as usize;
            if std::mem::take(&mut self.all[place].is_waiting) {
                return Some((place, self.all[place].value?));
            }
        }
    }

    pub fn value(&self, place: usize) -> Option<i64> {
        if place < self.all.len() { self.all[place].value } else { None }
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
