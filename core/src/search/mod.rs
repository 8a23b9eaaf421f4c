//! Interval search: proves a length shortest without listing the states.
//!
//! It is written once, as `const fn` over memory that the caller lends, so const
//! evaluation and the solver run the same code and give the same answers. That style,
//! index loops with few calls, is also the fastest at opt-level 0, where macros run.
//! The verifier uses nothing from here. `docs/how-it-works.md` explains the method.

mod arithmetic;
mod constant;
mod driver;
mod fronts;
mod layers;
mod lists;
mod solutions;
mod sweep;

pub use arithmetic::carry;
pub use constant::{Found, search};
pub use driver::{Search, Stop};
pub use layers::{Graph, Memory};
pub use lists::{EXACT, blur, find, union};
pub use solutions::State;

/// The values `lo..=hi`. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub lo: i64,
    pub hi: i64,
}

impl Interval {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the start, making moves.
    Forward,
    /// From the goal, undoing them.
    Backward,
}

impl Direction {
    #[must_use]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
}
