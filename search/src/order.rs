//! One sort and one ordered map for all that a macro needs.
//!
//! The standard library compiles a fresh copy of each for every type and closure. Those were a
//! quarter of this crate's machine code, and so a seventh of a user's clean build.

use std::collections::BTreeMap;

/// Numbers by keys of three words, in the keys' order.
pub(crate) type Index = BTreeMap<[u128; 3], usize>;

pub(crate) fn sort<T: Copy>(items: &mut [T], precedes: fn(&T, &T) -> bool) {
    let mut scratch = items[..items.len() / 2].to_vec();
    arithmaze_core::raw::sort(items, &mut scratch, precedes);
}

/// The values in rising order, each once.
pub(crate) fn distinct<T: Copy + Ord>(mut values: Vec<T>) -> Vec<T> {
    sort(&mut values, T::lt);
    values.dedup();
    values
}
