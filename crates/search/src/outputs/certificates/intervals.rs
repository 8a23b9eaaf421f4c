//! Sets of values, as disjoint intervals in rising order.

use arithmaze_core::const_search::intervals::{self, EXACT, Interval, List};

pub(super) const ALL: Interval = Interval { lo: i64::MIN, hi: i64::MAX };

pub(super) fn union(a: &[Interval], b: &[Interval]) -> Vec<Interval> {
    let split = a.len();
    let end = a.len() + b.len();
    let mut arena = vec![ALL; 2 * end];
    arena[..split].copy_from_slice(a);
    arena[split..end].copy_from_slice(b);
    let both = intervals::union(
        &mut arena,
        List { start: 0, end: split },
        List { start: split, end },
        EXACT,
        end,
    );
    arena[both.start..both.end].into()
}

/// The values of `a` that are not in `b`.
pub(super) fn minus(mut a: &[Interval], mut b: &[Interval]) -> Vec<Interval> {
    let mut rest = Vec::new();
    'kept: while let [Interval { lo, hi }, later @ ..] = a {
        let (mut lo, hi) = (*lo, *hi);
        a = later;
        while let [cut, others @ ..] = b
            && cut.lo <= hi
        {
            if cut.lo > lo {
                rest.push(Interval { lo, hi: cut.lo - 1 });
            }
            if cut.hi >= hi {
                continue 'kept;
            } else if cut.hi >= lo {
                lo = cut.hi + 1;
            }
            b = others;
        }
        rest.push(Interval { lo, hi });
    }
    rest
}

/// Fills each gap of `set` that holds no value of `other`. The two sets have no value in common.
pub(super) fn fill(set: &[Interval], mut other: &[Interval]) -> Vec<Interval> {
    let mut filled: Vec<Interval> = Vec::new();
    for &next in set {
        let before = other.len();
        while let [first, rest @ ..] = other
            && first.lo < next.lo
        {
            other = rest;
        }
        match filled.last_mut() {
            Some(last) if other.len() == before => last.hi = next.hi,
            _ => filled.push(next),
        }
    }
    filled
}
