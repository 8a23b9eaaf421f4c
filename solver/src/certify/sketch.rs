//! A certificate in the making: bounds painted over intervals, in any order.

use std::collections::{BTreeMap, BinaryHeap};

use arithmaze_core::raw::Class;
use arithmaze_core::search::intervals::Interval;

use super::{Certificate, Piece, Row};
use crate::limits;

pub(super) struct Sketch {
    pub certificate: Certificate,
    strokes: BTreeMap<Class, Vec<(Interval, u64)>>,
}

impl Sketch {
    pub fn new(modulus: u64) -> Self {
        Self { certificate: Certificate::new(modulus, false, false), strokes: BTreeMap::new() }
    }

    /// Raises the bound on some values to at least `bound`.
    pub fn paint(&mut self, class: Class, values: &[Interval], bound: u64) {
        if bound > 0 && !values.is_empty() {
            self.strokes
                .entry(class)
                .or_default()
                .extend(values.iter().map(|&values| (values, bound)));
        }
    }

    /// The certificate, unless it is too large.
    pub fn finish(mut self) -> Option<Certificate> {
        for (class, mut strokes) in self.strokes {
            strokes.sort_unstable_by_key(|stroke| stroke.0.lo);
            self.certificate.push(&Row::of(class, highest(&strokes))).ok()?;
        }
        Some(self.certificate).filter(|made| made.piece_count() <= limits::CERTIFICATE_PIECES)
    }
}

/// The highest bound at each value, of strokes that are in the order of their first values.
fn highest(mut strokes: &[(Interval, u64)]) -> Vec<Piece> {
    let (mut pieces, mut open, mut last) = (Vec::new(), BinaryHeap::new(), 0);
    let mut at = strokes.first().map(|stroke| stroke.0.lo);
    while let Some(from) = at {
        while let [(values, bound), rest @ ..] = strokes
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
        at = hi.checked_add(1).into_iter().chain(strokes.first().map(|stroke| stroke.0.lo)).min();
    }
    pieces
}
