//! The layout of a certificate, and looking a bound up in it.

use crate::VerifyError;
use crate::model::{Marks, Run};

/// The bound of a state from which the goal cannot be reached.
pub const NEVER: u64 = u64::MAX;

/// A lower bound on the cost still to pay, for every state.
///
/// States fall into classes, and a row gives one class a step function of the value: each
/// piece holds from its first value up to the next piece's. Any other state has the bound 0.
/// The tables are bytes, because those compile some twenty times as fast as numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CertificateRef<'a> {
    /// Classes tell values apart by their remainder on division by this.
    pub modulus: u64,
    /// Whether classes tell states apart by their marks, and by the moves made. If they do not, the
    /// certificate ignores the rules that need those, which can only lower its bound.
    pub by_marks: bool,
    pub by_moves: bool,
    /// Each row is three little-endian `u128` values: its [`StateClass::key`], its marks, and the
    /// index at which its pieces end. The rows are in rising order.
    pub rows: &'a [u8],
    /// Each piece is two little-endian 64-bit words: its first value and its bound.
    pub pieces: &'a [u8],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct StateClass {
    pub room: u16,
    pub came_by: Option<u16>,
    pub moves: u32,
    pub residue: u64,
    pub marks: Marks,
}

impl StateClass {
    /// Packs every field but the marks into one number, which sorts as the classes do. No corridor
    /// is numbered `u16::MAX`.
    pub const fn key(&self) -> u128 {
        let came_by = if let Some(corridor) = self.came_by { corridor as u128 + 1 } else { 0 };
        (self.room as u128) << 112
            | came_by << 96
            | (self.moves as u128) << 64
            | self.residue as u128
    }
}

/// A certificate's bytes, cut into words.
#[derive(Clone, Copy, Debug)]
pub struct Rows<'a> {
    rows: &'a [[[u8; 16]; 3]],
    pieces: &'a [[[u8; 8]; 2]],
}

impl<'a> CertificateRef<'a> {
    pub const fn piece_count(&self) -> usize {
        self.pieces.len() / 16
    }

    pub const fn words(&self) -> Rows<'a> {
        Rows {
            rows: self.rows.as_chunks().0.as_chunks().0,
            pieces: self.pieces.as_chunks().0.as_chunks().0,
        }
    }
}

impl Rows<'_> {
    pub const fn count(&self) -> usize {
        self.rows.len()
    }

    pub const fn class(&self, row: usize) -> StateClass {
        let key = u128::from_le_bytes(self.rows[row][0]);
        StateClass {
            room: (key >> 112) as u16,
            came_by: ((key >> 96) as u16).checked_sub(1),
            moves: (key >> 64) as u32,
            residue: key as u64,
            marks: u128::from_le_bytes(self.rows[row][1]),
        }
    }

    pub const fn pieces(&self, row: usize) -> Run {
        let start = if row == 0 { 0 } else { u128::from_le_bytes(self.rows[row - 1][2]) };
        Run { start: start as u32, end: u128::from_le_bytes(self.rows[row][2]) as u32 }
    }

    #[inline]
    pub const fn first(&self, piece: u32) -> i64 {
        i64::from_le_bytes(self.pieces[piece as usize][0])
    }

    #[inline]
    pub const fn last(&self, piece: u32, row: Run) -> i64 {
        if piece + 1 == row.end { i64::MAX } else { self.first(piece + 1) - 1 }
    }

    #[inline]
    pub const fn bound(&self, piece: u32) -> u64 {
        u64::from_le_bytes(self.pieces[piece as usize][1])
    }

    /// Whether a row comes before a class.
    const fn precedes(&self, row: usize, key: u128, marks: Marks) -> bool {
        let own = u128::from_le_bytes(self.rows[row][0]);
        own < key || (own == key && u128::from_le_bytes(self.rows[row][1]) < marks)
    }

    /// The pieces of a class. There are none if it has no row.
    pub(super) const fn find(&self, class: &StateClass) -> Run {
        let key = class.key();
        let mut low = 0;
        let mut high = self.rows.len();
        while low < high {
            let middle = low + (high - low) / 2;
            if self.precedes(middle, key, class.marks) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        let found = low < self.rows.len()
            && u128::from_le_bytes(self.rows[low][0]) == key
            && u128::from_le_bytes(self.rows[low][1]) == class.marks;
        if found { self.pieces(low) } else { Run { start: 0, end: 0 } }
    }

    /// The piece of a row that holds a value, unless the value is below them all.
    pub(super) const fn seek(&self, row: Run, value: i64) -> Option<u32> {
        let (mut low, mut high) = (row.start, row.end);
        while low < high {
            let middle = low + (high - low) / 2;
            if i64::from_le_bytes(self.pieces[middle as usize][0]) <= value {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if low == row.start { None } else { Some(low - 1) }
    }

    /// Checks that rows and pieces are in rising order, so that each state has one bound.
    pub(super) const fn verify_order(&self) -> Result<(), VerifyError> {
        let mut row = 0;
        while row < self.rows.len() {
            let (class, Run { start: mut piece, end }) = (self.class(row), self.pieces(row));
            if row > 0 && !self.precedes(row - 1, class.key(), class.marks) {
                return Err(VerifyError::row("row", row, "does not come after the one before"));
            } else if piece > end || end as usize > self.pieces.len() {
                return Err(VerifyError::row("row", row, "lists pieces that do not exist"));
            }
            while end - piece > 1 {
                if self.first(piece) >= self.first(piece + 1) {
                    return Err(VerifyError::row("row", row, "has values that do not rise"));
                }
                piece += 1;
            }
            row += 1;
        }
        Ok(())
    }
}
