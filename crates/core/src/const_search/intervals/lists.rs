//! Set operations on lists of intervals.

use super::{Interval, List};

/// The precision at which [`union`] fills no gap.
pub const EXACT: u32 = 63;

/// The values in either list, written at `to`, which is before both or after both.
///
/// A gap is also filled if its width is within `2^-precision` of the magnitude of its neighbours.
#[inline]
pub const fn union(arena: &mut [Interval], a: List, b: List, precision: u32, to: usize) -> List {
    let (mut i, mut j, mut out) = (a.start, b.start, to);
    // The last value written, and the furthest that an interval may start and still join it.
    let mut covered = 0;
    let mut reach = 0;
    loop {
        let next;
        if i < a.end && (j == b.end || arena[i].lo <= arena[j].lo) {
            next = arena[i];
            i += 1;
        } else if j < b.end {
            next = arena[j];
            j += 1;
        } else {
            return List { start: to, end: out };
        }
        if next.lo > reach || out == to {
            arena[out] = next;
            out += 1;
        } else if next.hi > covered {
            arena[out - 1].hi = next.hi;
        } else {
            continue;
        }
        covered = next.hi;
        reach = if covered < 0 {
            covered + (!covered >> precision)
        } else if covered < 0x4000_0000_0000_0000 || covered <= i64::MAX - (covered >> precision) {
            covered + (covered >> precision)
        } else {
            i64::MAX
        };
    }
}

/// The values in both lists, written at `to`, which is after both.
#[inline]
pub const fn intersection(arena: &mut [Interval], a: List, b: List, to: usize) -> List {
    let (mut i, mut j, mut out) = (a.start, b.start, to);
    while i < a.end && j < b.end {
        let ours = arena[i];
        let theirs = arena[j];
        let lo = if ours.lo > theirs.lo { ours.lo } else { theirs.lo };
        let hi = if ours.hi < theirs.hi {
            i += 1;
            ours.hi
        } else {
            j += 1;
            theirs.hi
        };
        if lo <= hi {
            arena[out] = Interval { lo, hi };
            out += 1;
        }
    }
    List { start: to, end: out }
}

/// The index of the first interval that ends at or above `value`, or the list's end.
#[inline]
pub const fn seek(arena: &[Interval], list: List, value: i64) -> usize {
    let List { start: mut low, end: mut high } = list;
    while low < high {
        let middle = low + (high - low) / 2;
        if arena[middle].hi < value {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}

/// The index of the interval that holds `value`.
#[inline]
pub const fn find(arena: &[Interval], list: List, value: i64) -> Option<usize> {
    let index = seek(arena, list, value);
    if index < list.end && arena[index].lo <= value { Some(index) } else { None }
}

/// How wide a gap is for its magnitude, in bits, from 0 to 128. It is a macro because a call
/// costs more than the work at opt-level 0.
macro_rules! gap_score {
    ($below:expr, $above:expr) => {{
        let (below, above) = ($below, $above);
        let gap = (above as i128 - below as i128) as u64;
        let magnitude = if below >= 0 {
            below
        } else if above < 0 {
            !above
        } else {
            0
        };
        (64 - gap.leading_zeros() + magnitude.leading_zeros()) as usize
    }};
}

/// Fills gaps until the list, which is longer than `width`, has `width` intervals.
///
/// Filling gaps adds values and drops none, so no walk is lost. The list is rewritten in place.
///
/// The gaps that stay are the widest for their magnitude, so small values stay exact.
#[inline]
pub const fn blur(arena: &mut [Interval], list: List, width: usize) -> List {
    let mut with_score = [0_u32; 129];
    let mut i = list.start + 1;
    let mut cut = 0;
    while i < list.end {
        let score = gap_score!(arena[i - 1].hi, arena[i].lo);
        with_score[score] += 1;
        if score > cut {
            cut = score;
        }
        i += 1;
    }
    // Every gap that scores above `cut` stays, and so do `ties` of those that equal it.
    let mut ties = width as u32 - 1;
    while with_score[cut] <= ties {
        ties -= with_score[cut];
        cut -= 1;
    }
    let mut i = list.start + 1;
    let mut kept = list.start;
    while i < list.end {
        let score = gap_score!(arena[kept].hi, arena[i].lo);
        if score > cut || (score == cut && ties > 0) {
            ties -= (score == cut) as u32;
            kept += 1;
            arena[kept] = arena[i];
        } else {
            arena[kept].hi = arena[i].hi;
        }
        i += 1;
    }
    List { start: list.start, end: kept + 1 }
}
