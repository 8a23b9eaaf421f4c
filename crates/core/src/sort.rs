//! One sort for all that a macro needs.
//!
//! The standard library's compiles to thousands of instructions for every type and closure, and
//! every user of a macro would wait for that.

/// A stable merge sort. `scratch` is at least half as long as `items`.
pub fn sort<T: Copy>(items: &mut [T], scratch: &mut [T], precedes: fn(&T, &T) -> bool) {
    let (middle, end) = (items.len() / 2, items.len());
    if middle == 0 {
        return;
    }
    sort(&mut items[..middle], scratch, precedes);
    sort(&mut items[middle..], scratch, precedes);
    if precedes(&items[middle], &items[middle - 1]) {
        scratch[..middle].copy_from_slice(&items[..middle]);
        let (mut i, mut j) = (0, middle);
        while i < middle {
            let from_right = j < end && precedes(&items[j], &scratch[i]);
            items[i + j - middle] = if from_right { items[j] } else { scratch[i] };
            if from_right { j += 1 } else { i += 1 }
        }
    }
}
