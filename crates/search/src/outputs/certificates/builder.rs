//! A certificate in the making: bounds painted over intervals, in any order.

use std::collections::{BTreeMap, BinaryHeap};

use arithmaze_core::const_search::intervals::Interval;
use arithmaze_core::raw::Class;

use super::{Evidence, Piece};
use crate::limits;

/// A bound on some values.
#[derive(Clone, Copy)]
struct Stroke {
    values: Interval,
    bound: u64,
}

pub(super) struct Sketch {
    pub certificate: Evidence,
    /// The strokes of each class, in the order of a certificate's rows.
    rows: BTreeMap<[u128; 2], (Class, Vec<Stroke>)>,
}

impl Sketch {
    pub fn new(modulus: u64) -> Self {
        Self { certificate: Evidence::new(modulus, false, false), rows: BTreeMap::new() }
    }

    /// Raises the bound on some values to at least `bound`.
    pub fn paint(&mut self, class: Class, values: &[Interval], bound: u64) {
        if bound > 0 && !values.is_empty() {
            let (_, strokes) =
                self.rows.entry([class.key(), class.marks]).or_insert((class, Vec::new()));
            for &values in values {
                strokes.push(Stroke { values, bound });
            }
        }
    }

    /// The certificate, unless it is too large.
    pub fn finish(mut self) -> Option<Evidence> {
        for (class, strokes) in self.rows.values_mut() {
            strokes.sort_unstable_by_key(|stroke| stroke.values.lo);
            self.certificate.push(*class, &highest(strokes));
            if self.certificate.raw().piece_count() > limits::CERTIFICATE_PIECES {
                return None;
            }
        }
        Some(self.certificate)
    }
}

/// The highest bound at each value, of strokes that are in the order of their first values.
fn highest(mut strokes: &[Stroke]) -> Vec<Piece> {
    let (mut pieces, mut open, mut last) = (Vec::new(), BinaryHeap::new(), 0);
    let mut at = strokes.first().map(|stroke| stroke.values.lo);
    while let Some(from) = at {
        while let [Stroke { values, bound }, rest @ ..] = strokes
            && values.lo <= from
        {
            open.push((*bound, values.hi));
            strokes = rest;
        }
        while open.peek().is_some_and(|&(_, hi)| hi < from) {
            open.pop();
        }
        let (bound, hi) = open.peek().copied().unwrap_or((0, i64::MAX));
        if bound != std::mem::replace(&mut last, bound) {
            pieces.push(Piece::of(from, bound));
        }
        at = match strokes.first() {
            Some(next) if next.values.lo <= hi => Some(next.values.lo),
            _ => hi.checked_add(1),
        };
    }
    pieces
}
