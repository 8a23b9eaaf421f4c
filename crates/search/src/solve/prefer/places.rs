//! The best value at each place, and the order in which to go on from them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use arithmaze_core::Preference;

use crate::store::{Offer, reach};

#[derive(Clone, Copy, Default, PartialEq)]
enum Visited {
    #[default]
    Unreached,
    /// The moves from here have yet to be made with its value.
    Waiting,
    Left,
}

#[derive(Clone, Copy, Default)]
struct BestAtPlace {
    value: i64,
    /// One more than the place that the value came from, or 0 for the start.
    parent: u32,
    status: Visited,
}

pub(super) enum Order {
    /// Every move leads to a later place, as on tiles that are walked right and down. It holds the next.
    ByNumber(usize),
    /// No move betters a value, so this is Dijkstra's algorithm.
    BestFirst(BinaryHeap<Reverse<u128>>),
    /// Bellman and Ford's.
    InTurn(VecDeque<usize>),
}

pub(super) struct Places {
    preference: Preference,
    all: Box<[BestAtPlace]>,
    pub reached: usize,
    pub order: Order,
}

impl Places {
    /// For so many to begin with.
    pub fn new(preference: Preference, count: usize, order: Order) -> Self {
        Self { preference, all: vec![BestAtPlace::default(); count].into(), reached: 0, order }
    }

    #[inline]
    pub fn value(&self, place: usize) -> i64 {
        self.all[place].value
    }

    /// Whether a place has a better value than this.
    #[inline]
    pub fn beats(&self, place: usize, value: i64) -> bool {
        let known = &self.all[place];
        known.status != Visited::Unreached && self.preference.prefers(known.value, value)
    }

    /// Brings a value to a place.
    #[inline]
    pub fn offer(&mut self, place: usize, value: i64, parent: Option<usize>) -> Offer {
        if place >= self.all.len() {
            reach(&mut self.all, place);
        }
        let known = self.all[place];
        if known.status == Visited::Unreached {
            self.reached += 1;
        } else if !self.preference.prefers(value, known.value) {
            return if value == known.value { Offer::AsGood } else { Offer::Worse };
        }
        let parent = if let Some(parent) = parent { parent as u32 + 1 } else { 0 };
        self.all[place] = BestAtPlace { value, parent, status: Visited::Waiting };
        match &mut self.order {
            Order::BestFirst(heap) => {
                let rank =
                    if matches!(self.preference, Preference::Largest) { !value } else { value };
                heap.push(Reverse(u128::from(rank.abs_diff(i64::MIN)) << 64 | place as u128));
            }
            Order::InTurn(queue) if known.status != Visited::Waiting => queue.push_back(place),
            Order::InTurn(_) | Order::ByNumber(_) => {}
        }
        Offer::Better
    }

    /// The next place to go on from.
    #[inline]
    pub fn leave(&mut self) -> Option<usize> {
        loop {
            let place = match &mut self.order {
                Order::ByNumber(next) if *next == self.all.len() => return None,
                Order::ByNumber(next) => std::mem::replace(next, *next + 1),
                Order::BestFirst(heap) => heap.pop()?.0 as u32 as usize,
                Order::InTurn(queue) => queue.pop_front()?,
            };
            if self.all[place].status == Visited::Waiting {
                self.all[place].status = Visited::Left;
                return Some(place);
            }
        }
    }

    /// Whether the way back from a place never comes to the start.
    pub fn has_looped(&self, mut place: usize) -> bool {
        for _ in 0..self.reached {
            let Some(parent) = self.all[place].parent.checked_sub(1) else { return false };
            place = parent as usize;
        }
        true
    }
}
