//! A certificate in the making: bounds painted over intervals, in any order.

use std::collections::BinaryHeap;

use arithmaze_core::raw::Class;
use arithmaze_core::search::intervals::Interval;

use super::{Evidence, Piece};
use crate::limits;
use crate::order::{Index, sort};

pub(super) struct Sketch {
    pub certificate: Evidence,
    strokes: Vec<(Class, Vec<(Interval, u64)>)>,
    numbers: Index,
}

impl Sketch {
    pub fn new(modulus: u64) -> Self {
        Self {
            certificate: Evidence::new(modulus, false, false),
            strokes: Vec::new(),
            numbers: Index::new(),
        }
    }

    /// Raises the bound on some values to at least `bound`.
    pub fn paint(&mut self, class: Class, values: &[Interval], bound: u64) {
        if bound > 0 && !values.is_empty() {
            let number =
                *self.numbers.entry([class.key(), class.marks, 0]).or_insert(self.strokes.len());
            if number == self.strokes.len() {
                self.strokes.push((class, Vec::new()));
            }
            for &values in values {
                self.strokes[number].1.push((values, bound));
            }
        }
    }

    /// The certificate, unless it is too large.
    pub fn finish(mut self) -> Option<Evidence> {
        while let Some((_, number)) = self.numbers.pop_first() {
            let (class, strokes) = &mut self.strokes[number];
            sort(strokes, |a, b| a.0.lo < b.0.lo);
            self.certificate.push(*class, &highest(strokes));
            if self.certificate.raw().piece_count() > limits::CERTIFICATE_PIECES {
                return None;
            }
        }
        Some(self.certificate)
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
