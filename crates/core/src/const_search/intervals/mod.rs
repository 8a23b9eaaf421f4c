//! Interval search: proves a length shortest without listing the states.
//!
//! The search takes a maze whose terms are all monotone, with no marks and one cost for every move.

mod arithmetic;
mod driver;
mod fronts;
mod layers;
mod lists;
mod solutions;
mod sweep;

pub use arithmetic::{carry, keep_residue};
pub use driver::IntervalSearch;
pub use lists::{EXACT, blur, find, union};

use super::{Direction, Graph};
use crate::Count;

type IntervalStop = super::Stop<IntervalPart>;

/// The values `lo..=hi`. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Interval {
    pub lo: i64,
    pub hi: i64,
}

impl Interval {
    /// The smallest interval that holds both.
    #[must_use]
    pub fn hull(self, other: Self) -> Self {
        Self { lo: self.lo.min(other.lo), hi: self.hi.max(other.hi) }
    }

    pub const fn intersection(self, other: Self) -> Option<Self> {
        let lo = if self.lo > other.lo { self.lo } else { other.lo };
        let hi = if self.hi < other.hi { self.hi } else { other.hi };
        if lo <= hi { Some(Self { lo, hi }) } else { None }
    }
}

/// Disjoint intervals in rising order, at `start..end` of an arena.
///
/// Neighbours may touch. Single values stay single until a list is blurred, so a list
/// that never was blurred is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct List {
    pub start: usize,
    pub end: usize,
}

impl List {
    pub const EMPTY: Self = Self { start: 0, end: 0 };
}

/// The buffers of one search.
pub struct IntervalMemory<'a> {
    pub arena: &'a mut [Interval],
    pub lists: &'a mut [List],
    pub ways: &'a mut [Count],
}

/// A part of an [`IntervalMemory`].
#[derive(Clone, Copy)]
pub enum IntervalPart {
    Arena,
    Lists,
    Ways,
}
