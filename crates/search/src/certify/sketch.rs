//! A certificate in the making: bounds painted over intervals, in any order.

use std::collections::BinaryHeap;

use arithmaze_core::raw::{Class, State};
use arithmaze_core::search::intervals::Interval;

use super::{Evidence, Piece};
use crate::engines::states::States;
use crate::limits;
use crate::order::sort;

/// A bound on some values.
#[derive(Clone, Copy)]
struct Stroke {
    values: Interval,
    bound: u64,
}

pub(super) struct Sketch {
    pub certificate: Evidence,
    /// Each class, with the index of its strokes.
    classes: Vec<(Class, usize)>,
    strokes: Vec<Vec<Stroke>>,
    places: States,
    numbers: States,
}

impl Sketch {
    pub fn new(modulus: u64) -> Self {
        let (classes, strokes, places, numbers) = Default::default();
        Self {
            certificate: Evidence::new(modulus, false, false),
            classes,
            strokes,
            places,
            numbers,
        }
    }

    /// Raises the bound on some values to at least `bound`.
    pub fn paint(&mut self, class: Class, values: &[Interval], bound: u64) {
        if bound > 0 && !values.is_empty() {
            // A class is too wide for one look-up.
            let Class { room, came_by, moves, residue, marks } = class;
            let place = State {
                position: room,
                value: residue as i64,
                marks: came_by.unwrap_or(u16::MAX).into(),
            };
            let value = self.places.number(&place, 0) as i64;
            let number = self.numbers.number(&State { position: 0, value, marks }, moves);
            if number == self.strokes.len() {
                self.classes.push((class, number));
                self.strokes.push(Vec::new());
            }
            for &values in values {
                self.strokes[number].push(Stroke { values, bound });
            }
        }
    }

    /// The certificate, unless it is too large.
    pub fn finish(mut self) -> Option<Evidence> {
        sort(&mut self.classes, |(a, _), (b, _)| {
            a.key() < b.key() || (a.key() == b.key() && a.marks < b.marks)
        });
        for &(class, number) in &self.classes {
            sort(&mut self.strokes[number], |a, b| a.values.lo < b.values.lo);
            self.certificate.push(class, &highest(&self.strokes[number]));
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
