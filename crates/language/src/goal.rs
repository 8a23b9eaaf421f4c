//! Owns a goal that is more than one value.

use std::ops::RangeInclusive;

use arithmaze_core::Guard;

use crate::Digest;

/// What a walk may end on, beside any target. The default admits every value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct OpenGoal {
    /// In rising order and apart, or none for all values.
    pub ranges: Vec<[i64; 2]>,
    pub guards: Vec<Guard>,
    /// What it adds to its maze's. Saved walks hold that, so its definition never changes.
    pub(crate) fingerprint: u64,
}

impl OpenGoal {
    /// Joins the ranges that overlap or touch. There is at least one, and none is empty.
    pub fn new(written: &[RangeInclusive<i64>], guards: &[Guard]) -> Self {
        let mut ranges: Vec<[i64; 2]> = Vec::new();
        for range in written {
            let (mut first, mut last) = (*range.start(), *range.end());
            let from = ranges.partition_point(|known| known[1].saturating_add(1) < first);
            while from < ranges.len() && ranges[from][0] <= last.saturating_add(1) {
                let known = ranges.remove(from);
                (first, last) = (first.min(known[0]), last.max(known[1]));
            }
            ranges.insert(from, [first, last]);
        }
        if ranges == [[i64::MIN, i64::MAX]] {
            ranges.clear();
        }
        let mut hash = Digest::default();
        hash.words(ranges.as_flattened());
        for guard in guards {
            hash.bytes(guard.to_string().as_bytes());
        }
        Self { ranges, guards: guards.into(), fingerprint: hash.0 }
    }

    /// Its one value, if it is no more than that.
    pub fn target(&self) -> Option<i64> {
        match self.ranges[..] {
            [[first, last]] if first == last && self.guards.is_empty() => Some(first),
            _ => None,
        }
    }
}
