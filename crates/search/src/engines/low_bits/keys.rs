//! The keys of this search's hash tables.

use arithmaze_core::const_search::best_first::Distance;
use arithmaze_core::raw::State;

use super::classes::ValueClass;
use crate::budget::charge;
use crate::store::Hashed;

/// Identifies a layer by its position and its distance from the goal.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct LayerKey {
    cost: u64,
    moves: u32,
    pub position: u16,
}

impl LayerKey {
    pub fn new(position: u16, Distance { cost, moves }: Distance) -> Self {
        Self { cost, moves, position }
    }
}

/// A class with one member, at a position.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct SingleKey {
    bits: u64,
    width: u32,
    position: u16,
}

impl SingleKey {
    pub fn new(position: u16, class: ValueClass) -> Self {
        Self { bits: class.lo, width: class.width, position }
    }
}

/// A state on a best solution, with the cost that remains from it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Waypoint {
    pub value: i64,
    pub cost_left: u64,
    pub position: u16,
}

charge!(LayerKey = 16, SingleKey = 16, Waypoint = 24);

fn hash(first: u64, second: u64, position: u16) -> u64 {
    (first.wrapping_mul(State::GOLDEN) ^ second ^ (position as u64) << 47)
        .wrapping_mul(State::GOLDEN)
}

impl Hashed for LayerKey {
    fn hash(&self) -> u64 {
        hash(self.cost, self.moves as u64, self.position)
    }
}

impl Hashed for SingleKey {
    fn hash(&self) -> u64 {
        hash(self.width as u64, self.bits, self.position)
    }
}

impl Hashed for Waypoint {
    fn hash(&self) -> u64 {
        hash(self.cost_left, self.value as u64, self.position)
    }
}
