//! A hash table that numbers its keys in the order in which they are added.
//!
//! It is our own because macros run at opt-level 0, where std's `HashMap` makes many calls for
//! each look-up.

use arithmaze_core::raw::{Marks, State};

use crate::budget::{Charged, Limit, Meter, charge, lengthen};

pub trait Hashed: Charged + PartialEq {
    /// A hash whose top bits are well mixed.
    fn hash(&self) -> u64;
}

/// A state and a depth, for searches that tell depths apart. Its fields are flat so that it takes
/// only 32 bytes.
#[derive(Clone, Copy, PartialEq)]
pub struct TimedState {
    marks: Marks,
    value: i64,
    pub depth: u32,
    position: u16,
}

impl TimedState {
    pub fn new(&State { position, value, marks }: &State, depth: u32) -> Self {
        Self { marks, value, depth, position }
    }

    pub fn state(&self) -> State {
        State { position: self.position, value: self.value, marks: self.marks }
    }
}

impl Hashed for TimedState {
    fn hash(&self) -> u64 {
        self.state().hash(self.depth)
    }
}

/// The values at a position that have something in common, such as a remainder.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PositionGroup {
    pub position: u16,
    pub key: i64,
}

impl Hashed for PositionGroup {
    fn hash(&self) -> u64 {
        (self.key as u64 ^ u64::from(self.position) << 47).wrapping_mul(State::GOLDEN)
    }
}

charge!(TimedState = 32, PositionGroup = 16);

/// The bytes of the two slots that each key has.
const SLOT_BYTES: usize = 8;
const LEAST: usize = 1 << 5;

pub struct Numbering<K> {
    keys: Box<[K]>,
    pub len: usize,
    /// A slot holds one more than the number of a key, or 0 if it is free. There are two slots for
    /// each element of `keys`.
    slots: Box<[u32]>,
    /// How far a hash is shifted right to give a slot.
    shift: u32,
}

impl<K> Default for Numbering<K> {
    fn default() -> Self {
        Self { keys: Box::new([]), len: 0, slots: Box::new([]), shift: 0 }
    }
}

impl<K: Hashed> Numbering<K> {
    /// The keys, by their numbers.
    pub fn keys(&self) -> &[K] {
        &self.keys[..self.len]
    }

    /// The slot that holds a key, or else the free slot where it belongs.
    fn probe(&self, key: &K) -> usize {
        let keys = &*self.keys;
        let slots = &*self.slots;
        let mut slot = (key.hash() >> self.shift) as usize;
        while slots[slot] > 0 && keys[slots[slot] as usize - 1] != *key {
            slot = (slot + 1) & (slots.len() - 1);
        }
        slot
    }

    pub fn find(&self, key: &K) -> Option<usize> {
        let entry = if self.len == 0 { 0 } else { self.slots[self.probe(key)] as usize };
        if entry == 0 { None } else { Some(entry - 1) }
    }

    /// The number of a key, which is added if it is new.
    pub fn number(&mut self, key: &K) -> usize {
        if self.len == self.keys.len() {
            let mut keys = std::mem::take(&mut self.keys).into_vec();
            lengthen(&mut keys, self.len.max(LEAST), *key);
            // The old slots are freed first, so that the two tables are never held together.
            self.slots = Box::new([]);
            self.slots = vec![0; 2 * keys.len()].into();
            self.keys = keys.into();
            self.shift = 64 - self.slots.len().ilog2();
            for number in 0..self.len {
                let mut slot = (self.keys[number].hash() >> self.shift) as usize;
                while self.slots[slot] > 0 {
                    slot = (slot + 1) & (self.slots.len() - 1);
                }
                self.slots[slot] = number as u32 + 1;
            }
        }
        let slot = self.probe(key);
        if self.slots[slot] == 0 {
            self.keys[self.len] = *key;
            self.len += 1;
            self.slots[slot] = self.len as u32;
        }
        self.slots[slot] as usize - 1
    }

    /// As [`Numbering::number`], but it charges a meter for the memory.
    pub fn add(&mut self, meter: &mut Meter<'_>, key: &K) -> Result<usize, Limit> {
        if self.len == self.keys.len() {
            meter.take(self.len.max(LEAST) * (K::BYTES + SLOT_BYTES))?;
        }
        let before = self.len;
        let number = self.number(key);
        meter.stats.states += (self.len - before) as u64;
        Ok(number)
    }

    /// Drops the keys that [`Numbering::add`] has stored.
    pub fn release(&mut self, meter: &mut Meter<'_>) {
        meter.give_back(std::mem::take(self).keys.len() * (K::BYTES + SLOT_BYTES));
    }
}
