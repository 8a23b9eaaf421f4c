//! One sort and one ordered map for all that a macro needs.
//!
//! The standard library compiles a fresh copy of each for every type and closure. Those were a
//! quarter of this crate's machine code, and so a seventh of a user's clean build.

use std::collections::BTreeMap;

/// Numbers by keys of three words, in the keys' order.
pub(crate) type Index = BTreeMap<[u128; 3], usize>;

/// A stable merge sort.
pub(crate) fn sort<T: Copy>(items: &mut [T], precedes: fn(&T, &T) -> bool) {
    let (middle, end) = (items.len() / 2, items.len());
    if middle == 0 {
        return;
    }
    sort(&mut items[..middle], precedes);
    sort(&mut items[middle..], precedes);
    if precedes(&items[middle], &items[middle - 1]) {
        let (left, mut i, mut j) = (items[..middle].to_vec(), 0, middle);
        let left = &left[..];
        while i < middle {
            let from_right = j < end && precedes(&items[j], &left[i]);
            items[i + j - middle] = if from_right { items[j] } else { left[i] };
            if from_right { j += 1 } else { i += 1 }
        }
    }
}

/// The values in rising order, each once.
pub(crate) fn distinct<T: Copy + Ord>(mut values: Vec<T>) -> Vec<T> {
    sort(&mut values, T::lt);
    values.dedup();
    values
}
