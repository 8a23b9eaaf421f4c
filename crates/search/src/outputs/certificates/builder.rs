//! Builds a certificate from lower bounds on intervals of values, which may overlap and come in any
//! order.

use std::collections::{BTreeMap, BinaryHeap};

use arithmaze_core::const_search::intervals::Interval;
use arithmaze_core::raw::StateClass;

use super::{OwnedCertificate, Piece};
use crate::budget::limits;

/// A lower bound on the remaining cost from some values.
#[derive(Clone, Copy)]
struct IntervalBound {
    values: Interval,
    bound: u64,
}

pub(super) struct CertificateBuilder {
    pub certificate: OwnedCertificate,
    /// The claims for each class, in the order of a certificate's rows.
    rows: BTreeMap<[u128; 2], (StateClass, Vec<IntervalBound>)>,
}

impl CertificateBuilder {
    pub fn new(modulus: u64) -> Self {
        Self { certificate: OwnedCertificate::new(modulus, false, false), rows: BTreeMap::new() }
    }

    /// Raises the bound on some values to at least `bound`.
    pub fn raise(&mut self, class: StateClass, values: &[Interval], bound: u64) {
        if bound > 0 && !values.is_empty() {
            let (_, claims) =
                self.rows.entry([class.key(), class.marks]).or_insert((class, Vec::new()));
            for &values in values {
                claims.push(IntervalBound { values, bound });
            }
        }
    }

    /// The certificate, unless it is too large.
    pub fn finish(mut self) -> Option<OwnedCertificate> {
        for (class, claims) in self.rows.values_mut() {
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
