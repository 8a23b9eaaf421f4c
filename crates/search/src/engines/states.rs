//! Numbers states in the order in which they are met.

use arithmaze_core::raw::State;

use super::meter::{Meter, lengthen};
use crate::Limit;

/// A state, with a depth for the searches that tell those apart.
#[derive(Clone, Copy)]
struct Entry {
    marks: u128,
    value: i64,
    depth: u32,
    position: u16,
}

/// What an entry and its slots are charged as.
const BYTES: usize = 40;
const LEAST: usize = 1 << 5;

#[derive(Default)]
pub struct States {
    entries: Box<[Entry]>,
    pub len: usize,
    /// One more than the number of a state, or 0. There are two for each of `entries`.
    slots: Box<[u32]>,
    /// What takes a hash to a slot.
    shift: u32,
}

impl States {
    pub fn depth(&self, number: usize) -> u32 {
        self.entries[number].depth
    }

    pub fn get(&self, number: usize) -> State {
        let Entry { position, value, marks, .. } = self.entries[number];
        State { position, value, marks }
    }

    /// The slot that names a state, or else the free one where it belongs.
    fn probe(&self, state: &State, depth: u32) -> usize {
        let (entries, slots) = (&*self.entries, &*self.slots);
        let mut slot = (state.hash(depth) >> self.shift) as usize;
        while slots[slot] > 0 {
            let known = &entries[slots[slot] as usize - 1];
            if known.value == state.value
                && known.position == state.position
                && known.depth == depth
                && known.marks == state.marks
            {
                break;
            }
            slot = (slot + 1) & (slots.len() - 1);
        }
        slot
    }

    pub fn find(&self, state: &State, depth: u32) -> Option<usize> {
        let entry = if self.len == 0 { 0 } else { self.slots[self.probe(state, depth)] as usize };
        if entry == 0 { None } else { Some(entry - 1) }
    }

    /// The number of a state, which is added if it is new.
    pub fn number(&mut self, state: &State, depth: u32) -> usize {
        let entry =
            Entry { marks: state.marks, value: state.value, depth, position: state.position };
        if self.len == self.entries.len() {
            let mut entries = std::mem::take(&mut self.entries).into_vec();
            lengthen(&mut entries, self.len.max(LEAST), entry);
            (self.entries, self.slots) =
                (entries.into(), vec![0; 2 * (self.len + self.len.max(LEAST))].into());
            self.shift = 64 - self.slots.len().ilog2();
            for number in 0..self.len {
                let slot = self.probe(&self.get(number), self.entries[number].depth);
                self.slots[slot] = number as u32 + 1;
            }
        }
        let slot = self.probe(state, depth);
        if self.slots[slot] == 0 {
            self.entries[self.len] = entry;
            self.len += 1;
            self.slots[slot] = self.len as u32;
        }
        self.slots[slot] as usize - 1
    }

    /// The same for a state that is new, in memory that a meter pays for.
    pub fn add(
        &mut self,
        meter: &mut Meter<'_>,
        state: &State,
        depth: u32,
    ) -> Result<usize, Limit> {
        if self.len == self.entries.len() {
            meter.take(self.len.max(LEAST) * BYTES)?;
        }
        meter.stats.states += 1;
        Ok(self.number(state, depth))
    }

    /// Drops the states that [`States::add`] has stored.
    pub fn release(&mut self, meter: &mut Meter<'_>) {
        meter.give_back(std::mem::take(self).entries.len() * BYTES);
    }
}
