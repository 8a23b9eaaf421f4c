//! Random choices. They come from `ChaCha8`, whose output for a seed never changes.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub(super) struct Dice(ChaCha8Rng);

impl Dice {
    /// The random source of one candidate.
    pub fn new(seed: u64, length: usize, number: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&number.to_le_bytes());
        key[16] = length as u8;
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn within(&mut self, range: &RangeInclusive<i64>) -> i64 {
        let count = u128::from(range.end().abs_diff(*range.start())) + 1;
        range.start().wrapping_add_unsigned((u128::from(self.0.next_u64()) % count) as u64)
    }

    /// An index into a list that is not empty.
    pub fn index<T>(&mut self, list: &[T]) -> usize {
        self.within(&(0..=list.len() as i64 - 1)) as usize
    }
}
