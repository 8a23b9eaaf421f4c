//! A certificate that owns its bytes.

use arithmaze_core::raw::{CertificateRef, NEVER, StateClass};

/// A bound that holds from one value up to the next piece's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// The first value.
    pub from: i64,
    /// A lower bound on the cost from here to the goal, or `None` if the goal cannot be reached.
    pub bound: Option<u64>,
}

impl Piece {
    /// Makes a piece from a bound that may be [`NEVER`].
    #[doc(hidden)]
    pub fn of(from: i64, bound: u64) -> Self {
        Self { from, bound: (bound != NEVER).then_some(bound) }
    }
}

/// See [`CertificateRef`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct OwnedCertificate {
    pub modulus: u64,
    pub by_marks: bool,
    pub by_moves: bool,
    rows: Vec<u8>,
    pieces: Vec<u8>,
}

impl OwnedCertificate {
    pub fn new(modulus: u64, by_marks: bool, by_moves: bool) -> Self {
        Self { modulus, by_marks, by_moves, rows: Vec::new(), pieces: Vec::new() }
    }

    /// Adds a row.
    pub fn push(&mut self, class: StateClass, pieces: &[Piece]) {
        let end = self.raw().piece_count() + pieces.len();
        for word in &[class.key(), class.marks, end as u128] {
            self.rows.extend_from_slice(&word.to_le_bytes());
        }
        for piece in pieces {
            self.pieces.extend_from_slice(&piece.from.to_le_bytes());
            self.pieces.extend_from_slice(&piece.bound.unwrap_or(NEVER).to_le_bytes());
        }
    }

    pub fn raw(&self) -> CertificateRef<'_> {
        let Self { modulus, by_marks, by_moves, ref rows, ref pieces } = *self;
        CertificateRef { modulus, by_marks, by_moves, rows, pieces }
    }
}
