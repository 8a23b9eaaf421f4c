//! Puts things in order, by the one sort that a macro user compiles.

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
