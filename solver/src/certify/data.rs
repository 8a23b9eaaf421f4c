//! A certificate that is held at run time.

use std::fmt;

use arithmaze_core::VerifyError;
use arithmaze_core::raw::{self, Checked, Class, NEVER};

use crate::words::grouped;
use crate::{Error, Maze, limits};

/// A lower bound on the cost still to pay from every state, which may or may not be true.
///
/// [`Search::certify`](crate::Search::certify) makes one, and [`verify`](Self::verify) says what
/// one proves about a maze. The manual's page on certificates defines each part.
///
/// ```
/// use arithmaze_solver::{Maze, Search};
///
/// let maze: Maze = "2011 => 2012".parse()?;
/// let certificate = Search::new(&maze).certify()?;
/// assert_eq!(certificate.verify(&maze), Ok(Some(28)));
/// assert!(certificate.verify(&"2011 => 2018; buttons +7".parse()?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Certificate {
    modulus: u64,
    pub(super) by_marks: bool,
    pub(super) by_moves: bool,
    rows: Vec<u8>,
    pieces: Vec<u8>,
}

/// The bounds that a [`Certificate`] gives one class of states.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Row {
    /// The index of the room.
    pub room: u16,
    /// The index of the corridor that may not be taken next, if there is one.
    pub came_by: Option<u16>,
    /// The moves made, or 0 if the certificate does not go by them.
    pub moves: u32,
    /// The value's remainder on division by the certificate's modulus.
    pub residue: u64,
    /// The walk's marks, or 0 if the certificate does not go by them.
    pub marks: u128,
    /// A step function of the value, in rising order. Below its first piece the bound is 0.
    pub pieces: Vec<Piece>,
}

/// A bound that holds from one value up to the next piece's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// The first value.
    pub from: i64,
    /// The least that is still to pay, or `None` if the goal cannot be reached.
    pub bound: Option<u64>,
}

impl Row {
    pub(super) fn of(
        Class { room, came_by, moves, residue, marks }: Class,
        pieces: Vec<Piece>,
    ) -> Self {
        Self { room, came_by, moves, residue, marks, pieces }
    }
}

impl Piece {
    pub(super) fn of(from: i64, bound: u64) -> Self {
        Self { from, bound: (bound != NEVER).then_some(bound) }
    }
}

impl Certificate {
    /// One with no rows, which gives every state the bound 0. Its classes will tell values apart
    /// by their remainder on division by `modulus`, and perhaps by the marks and the moves made.
    pub fn new(modulus: u64, by_marks: bool, by_moves: bool) -> Self {
        Self { modulus, by_marks, by_moves, rows: Vec::new(), pieces: Vec::new() }
    }

    /// Adds a row, which [`verify`](Self::verify) will require to come after the last.
    ///
    /// # Errors
    ///
    /// If the certificate would pass the size limit, or the row has a number that none can have.
    pub fn push(&mut self, row: &Row) -> Result<(), Error> {
        let &Row { room, came_by, moves, residue, marks, ref pieces } = row;
        let end = self.piece_count() + pieces.len();
        if end > limits::CERTIFICATE_PIECES {
            return Err(Error::new(format!(
                "a certificate may have at most {} pieces",
                grouped(limits::CERTIFICATE_PIECES as u64)
            )));
        } else if pieces.is_empty()
            || came_by == Some(u16::MAX)
            || pieces.iter().any(|piece| piece.bound == Some(NEVER))
        {
            return Err(Error::new(
                "a row has no pieces, or a corridor or a bound that is too large",
            ));
        }
        for word in [Class { room, came_by, moves, residue, marks }.key(), marks, end as u128] {
            self.rows.extend_from_slice(&word.to_le_bytes());
        }
        for piece in pieces {
            self.pieces.extend_from_slice(&piece.from.to_le_bytes());
            self.pieces.extend_from_slice(&piece.bound.unwrap_or(NEVER).to_le_bytes());
        }
        Ok(())
    }

    /// What its classes divide values by.
    pub fn modulus(&self) -> u64 {
        self.modulus
    }

    /// Whether its classes tell states apart by their marks.
    pub fn goes_by_marks(&self) -> bool {
        self.by_marks
    }

    /// Whether its classes tell states apart by the moves made.
    pub fn goes_by_moves(&self) -> bool {
        self.by_moves
    }

    /// Its rows, in order.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row> {
        let rows = self.raw().words();
        (0..rows.count()).map(move |row| {
            let run = rows.pieces(row);
            Row::of(
                rows.class(row),
                (run.start..run.end)
                    .map(|piece| Piece::of(rows.first(piece), rows.bound(piece)))
                    .collect(),
            )
        })
    }

    /// Its size: the number of pieces in all its rows.
    pub fn piece_count(&self) -> usize {
        self.raw().piece_count()
    }

    /// The least that a solution of a maze can cost, or `None` if it is impossible. It runs the
    /// checker that const evaluation does, and no search.
    ///
    /// # Errors
    ///
    /// Names the row, the value and the corridor at which the certificate fails.
    pub fn verify(&self, maze: &Maze) -> Result<Option<u64>, VerifyError> {
        Ok(self.check(maze)?.bound)
    }

    pub(crate) fn check(&self, maze: &Maze) -> Result<Checked, VerifyError> {
        self.raw().check(&maze.raw())
    }

    pub(crate) fn raw(&self) -> raw::Certificate<'_> {
        let Self { modulus, by_marks, by_moves, ref rows, ref pieces } = *self;
        raw::Certificate { modulus, by_marks, by_moves, rows, pieces }
    }
}

impl fmt::Debug for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Certificate").field("pieces", &self.piece_count()).finish_non_exhaustive()
    }
}
