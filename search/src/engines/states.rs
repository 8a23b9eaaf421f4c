//! Numbers states in the order in which they are met.

use arithmaze_core::raw::State;

use super::meter::{Meter, charge};
use crate::Limit;

/// A state, with a depth for the searches that tell those apart.
#[derive(Clone, Copy)]
struct Entry {
    marks: u128,
    value: i64,
    depth: u32,
    position: u16,
}

charge!(Entry = 32);

#[derive(Default)]
pub struct States {
    entries: Vec<Entry>,
    pub len: usize,
    /// One more than the number of a state, or 0. There are two for each of `entries`.
    slots: Vec<u32>,
}

impl States {
    pub fn get(&self, number: usize) -> State {
        let Entry { position, value, marks, .. } = self.entries[number];
        State { position, value, marks }
    }

    /// The slot that names a state, or else the free one where it belongs.
    fn probe(&self, state: &State, depth: u32) -> usize {
        let (entries, slots) = (&self.entries[..], &self.slots[..]);
        let mut slot = (state.hash(depth) >> (64 - slots.len().ilog2())) as usize;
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
        if self.len == 0 {
            None
        } else {
            (self.slots[self.probe(state, depth)] as usize).checked_sub(1)
        }
    }

    /// Adds a state that is not there yet, and returns its number.
    pub fn add(
        &mut self,
        meter: &mut Meter<'_>,
        state: &State,
        depth: u32,
    ) -> Result<usize, Limit> {
        let entry =
            Entry { marks: state.marks, value: state.value, depth, position: state.position };
        if self.len == self.entries.len() {
            meter.extend(&mut self.entries, self.len.max(1 << 8), entry)?;
            meter.renew(&mut self.slots, 2 * self.entries.len())?;
            for number in 0..self.len {
                let slot = self.probe(&self.get(number), self.entries[number].depth);
                self.slots[slot] = number as u32 + 1;
            }
        }
        let slot = self.probe(state, depth);
        self.entries[self.len] = entry;
        self.len += 1;
        self.slots[slot] = self.len as u32;
        meter.stats.states += 1;
        Ok(self.len - 1)
    }

    pub fn release(&mut self, meter: &mut Meter<'_>) {
        meter.release(&mut self.entries);
        meter.release(&mut self.slots);
        self.len = 0;
    }
}
