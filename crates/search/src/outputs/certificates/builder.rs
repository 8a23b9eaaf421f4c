//! Builds a certificate from lower bounds on intervals of values, which may overlap and come in any
//! order.

use std::collections::BinaryHeap;

use arithmaze_core::const_search::intervals::Interval;
use arithmaze_core::raw::{State, StateClass};

use super::{OwnedCertificate, Piece};
use crate::budget::{charge, limits};
use crate::store::{Hashed, Numbering};

/// A lower bound on the remaining cost from some values.
#[derive(Clone, Copy)]
struct IntervalBound {
    values: Interval,
    bound: u64,
}

/// What the rows of a certificate are sorted by.
#[derive(Clone, Copy, PartialEq)]
struct RowKey {
    class: u128,
    marks: u128,
}

impl Hashed for RowKey {
    fn hash(&self) -> u64 {
        let mut hash = 0_u64;
        for &half in &[self.class, self.class >> 64, self.marks, self.marks >> 64] {
            hash = (hash.rotate_left(32) ^ half as u64).wrapping_mul(State::GOLDEN);
        }
        hash
    }
}

charge!(RowKey = 32);

pub(super) struct CertificateBuilder {
    pub certificate: OwnedCertificate,
    /// Each class that has claims, and those claims, by the number of its key.
    rows: Vec<(StateClass, Vec<IntervalBound>)>,
    keys: Numbering<RowKey>,
}

impl CertificateBuilder {
    pub fn new(modulus: u64) -> Self {
        let certificate = OwnedCertificate::new(modulus, false, false);
        Self { certificate, rows: Vec::new(), keys: Numbering::default() }
    }

    /// Raises the bound on some values to at least `bound`.
    pub fn raise(&mut self, class: StateClass, values: &[Interval], bound: u64) {
        if bound > 0 && !values.is_empty() {
            let row = self.keys.number(&RowKey { class: class.key(), marks: class.marks });
            if row == self.rows.len() {
                self.rows.push((class, Vec::new()));
            }
            let (_, claims) = &mut self.rows[row];
            for &values in values {
                claims.push(IntervalBound { values, bound });
            }
        }
    }

    /// The certificate, unless it is too large.
    pub fn finish(mut self) -> Option<OwnedCertificate> {
        let mut order = Vec::new();
        for key in self.keys.keys() {
            order.push([key.class, key.marks, order.len() as u128]);
        }
        order.sort_unstable();
        for &[.., row] in &order {
            let (class, claims) = &mut self.rows[row as usize];
            claims.sort_unstable_by_key(|claim| claim.values.lo);
            self.certificate.push(*class, &highest(claims));
            if self.certificate.raw().piece_count() > limits::CERTIFICATE_PIECES {
                return None;
            }
        }
        Some(self.certificate)
    }
}

/// The highest bound that any claim gives each value. The claims are sorted by their first values.
fn highest(mut claims: &[IntervalBound]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut open = BinaryHeap::new();
    let mut last = 0;
    let mut at = claims.first().map(|claim| claim.values.lo);
    while let Some(from) = at {
        while let [IntervalBound { values, bound }, rest @ ..] = claims
            && values.lo <= from
        {
            open.push((*bound, values.hi));
            claims = rest;
        }
        while open.peek().is_some_and(|&(_, hi)| hi < from) {
            open.pop();
        }
        let (bound, hi) = open.peek().copied().unwrap_or((0, i64::MAX));
        if bound != std::mem::replace(&mut last, bound) {
            pieces.push(Piece::of(from, bound));
        }
        at = match claims.first() {
            Some(next) if next.values.lo <= hi => Some(next.values.lo),
            _ => hi.checked_add(1),
        };
    }
    pieces
}
