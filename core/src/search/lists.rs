//! Set operations on lists of intervals.

use super::{Interval, List};

/// The values in either list, written at `to`, which is clear of both.
#[inline]
pub const fn union(arena: &mut [Interval], a: List, b: List, to: usize) -> List {
    let (mut i, mut j, mut out) = (a.start, b.start, to);
    let mut covered = 0;
    while i < a.end || j < b.end {
        let next;
        if j == b.end || (i < a.end && arena[i].lo <= arena[j].lo) {
            next = arena[i];
            i += 1;
        } else {
            next = arena[j];
            j += 1;
        }
        if out == to || next.lo > covered {
            arena[out] = next;
            covered = next.hi;
            out += 1;
        } else if next.hi > covered {
            arena[out - 1].hi = next.hi;
            covered = next.hi;
        }
    }
    List { start: to, end: out }
}

/// The values in both lists, written at `to`, which is clear of both.
#[inline]
pub const fn intersection(arena: &mut [Interval], a: List, b: List, to: usize) -> List {
    let (mut i, mut j, mut out) = (a.start, b.start, to);
    while i < a.end && j < b.end {
        let (x, y) = (arena[i], arena[j]);
        if x.lo <= y.hi && y.lo <= x.hi {
            arena[out] = Interval {
                lo: if x.lo > y.lo { x.lo } else { y.lo },
                hi: if x.hi < y.hi { x.hi } else { y.hi },
            };
            out += 1;
        }
        if x.hi < y.hi {
            i += 1;
        } else {
            j += 1;
        }
    }
    List { start: to, end: out }
}

/// The index of the first interval that ends at or above `value`, or the list's end.
#[inline]
pub const fn seek(arena: &[Interval], list: List, value: i64) -> usize {
    let (mut low, mut high) = (list.start, list.end);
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

/// Fills gaps until the list, which is longer than `width`, has `width` intervals.
///
/// It adds values and drops none, so no walk is lost. The list is rewritten in place,
/// and as many slots at `scratch` are overwritten.
///
/// The gaps that stay are those with the largest `gap / magnitude³`. Filling a gap lets
/// a walk skip a few divisibility tests, which gains it a fraction of a move for each bit
/// of the gap, while each bit of magnitude costs it whole moves to lose. So small values
/// stay exact, and a blurred large one cannot overtake them.
#[inline]
pub const fn blur(arena: &mut [Interval], list: List, width: usize, scratch: usize) -> List {
    const WEIGHT: u32 = ALPHA;
    let mut with_score = [0_u32; 64 * (WEIGHT as usize + 1) + 1];
    let (mut i, mut cut) = (list.start + 1, 0);
    while i < list.end {
        let (below, above) = (arena[i - 1].hi, arena[i].lo);
        let gap = (above as i128 - below as i128) as u64;
        let magnitude = if below >= 0 {
            below
        } else if above < 0 {
            !above
        } else {
            0
        };
        let score = (64 - gap.leading_zeros() + WEIGHT * magnitude.leading_zeros()) as usize;
        arena[scratch + i - list.start].lo = score as i64;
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
    let (mut i, mut last) = (list.start + 1, list.start);
    while i < list.end {
        let score = arena[scratch + i - list.start].lo as usize;
        if score > cut || (score == cut && ties > 0) {
            ties -= (score == cut) as u32;
            last += 1;
            arena[last] = arena[i];
        } else {
            arena[last].hi = arena[i].hi;
        }
        i += 1;
    }
    List { start: list.start, end: last + 1 }
}
const ALPHA: u32 = 1;
