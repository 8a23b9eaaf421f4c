//! A goal that is more than one value.

use std::ops::RangeInclusive;

use arithmaze_core::Guard;
use arithmaze_core::raw::{NamedNumber, Tuples};

/// The code of the first value of each item of a tuple.
pub(crate) fn first_code(tuple: &[[i64; 2]], numbers: &[NamedNumber]) -> i64 {
    code(tuple, 0, numbers)
}

/// The code of one end of each item: the first value if `end` is 0, and the last if it is 1.
fn code(tuple: &[[i64; 2]], end: usize, numbers: &[NamedNumber]) -> i64 {
    let mut code = 0;
    for (place, number) in numbers.iter().enumerate() {
        code = number.changed(code, number.lowest, tuple[place][end]);
    }
    code
}

/// The ranges and guards of a goal that is not a single target. The default admits every value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct OpenGoal {
    /// Disjoint ranges in rising order. An empty list stands for all values.
    pub ranges: Vec<[i64; 2]>,
    pub guards: Vec<Guard>,
    /// The fields of [`Tuples`], in a maze with several numbers.
    pub(crate) tuples: Vec<[i64; 2]>,
    pub(crate) each: Option<u8>,
    pub(crate) entry: Option<i64>,
}

impl OpenGoal {
    /// Merges the ranges that overlap or touch. No range may be empty.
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
        Self { ranges, guards: guards.into(), ..Self::default() }
    }

    /// A goal of tuples, given the items of each in turn.
    pub(crate) fn of_tuples(items: Vec<[i64; 2]>, numbers: &[NamedNumber]) -> Self {
        // The ranges spare most values a comparison with each tuple of a long list.
        let (mut ranges, mut rest) = (Vec::new(), &items[..]);
        while !rest.is_empty() {
            ranges.push(code(rest, 0, numbers)..=code(rest, 1, numbers));
            rest = &rest[numbers.len()..];
        }
        let ranges = if ranges.len() > 1 { Self::new(&ranges, &[]).ranges } else { Vec::new() };
        Self { ranges, tuples: items, ..Self::default() }
    }

    pub(crate) fn raw_tuples(&self) -> Tuples<'_> {
        Tuples { items: &self.tuples, each: self.each, entry: self.entry }
    }

    /// The goal's value, if it is just one value with no guards.
    pub fn target(&self) -> Option<i64> {
        match self.ranges[..] {
            [[first, last]] if first == last && self.guards.is_empty() => Some(first),
            _ => None,
        }
    }
}
