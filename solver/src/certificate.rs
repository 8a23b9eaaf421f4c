//! A certificate that is held at run time.

use std::fmt;

use arithmaze_core::VerifyError;
use arithmaze_core::raw::{NEVER, StateClass};
use arithmaze_language::words::grouped;
use arithmaze_search::{Outcome, OwnedCertificate, Piece, Uncertified, limits};

use crate::shared::Ordinary;
use crate::{Error, Maze, Search};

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
pub struct Certificate(pub(crate) OwnedCertificate);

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

impl Certificate {
    /// One with no rows, which gives every state the bound 0. Its classes will tell values apart
    /// by their remainder on division by `modulus`, and perhaps by the marks and the moves made.
    pub fn new(modulus: u64, by_marks: bool, by_moves: bool) -> Self {
        Self(OwnedCertificate::new(modulus, by_marks, by_moves))
    }

    /// Adds a row, which [`verify`](Self::verify) will require to come after the last.
    ///
    /// # Errors
    ///
    /// If the certificate would pass the size limit, or the row has a number that none can have.
    pub fn push(&mut self, row: &Row) -> Result<(), Error> {
        let &Row { room, came_by, moves, residue, marks, ref pieces } = row;
        if self.piece_count() + pieces.len() > limits::CERTIFICATE_PIECES {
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
        self.0.push(StateClass { room, came_by, moves, residue, marks }, pieces);
        Ok(())
    }

    /// What its classes divide values by.
    pub fn modulus(&self) -> u64 {
        self.0.modulus
    }

    /// Whether its classes tell states apart by their marks.
    pub fn goes_by_marks(&self) -> bool {
        self.0.by_marks
    }

    /// Whether its classes tell states apart by the moves made.
    pub fn goes_by_moves(&self) -> bool {
        self.0.by_moves
    }

    /// Its rows, in order.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row> {
        let rows = self.0.raw().words();
        (0..rows.count()).map(move |row| {
            let run = rows.pieces(row);
            let StateClass { room, came_by, moves, residue, marks } = rows.class(row);
            let pieces =
                (run.start..run.end).map(|piece| Piece::of(rows.first(piece), rows.bound(piece)));
            Row { room, came_by, moves, residue, marks, pieces: pieces.collect() }
        })
    }

    /// Its size: the number of pieces in all its rows.
    pub fn piece_count(&self) -> usize {
        self.0.raw().piece_count()
    }

    /// The least that a solution of a maze can cost, or `None` if it is impossible. It runs the
    /// checker that const evaluation does, and no search.
    ///
    /// # Errors
    ///
    /// Names the row, the value and the corridor at which the certificate fails. No certificate
    /// is valid for a [wide](Maze::is_wide) board.
    pub fn verify(&self, maze: &Maze) -> Result<Option<u64>, VerifyError> {
        let maze = maze.ordinary().map_err(|_| {
            VerifyError::whole(
                "this board is wide, and a check would have to list all of its moves",
            )
        })?;
        Ok(self.0.raw().check(&maze.raw())?.bound)
    }
}

impl fmt::Debug for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Certificate").field("pieces", &self.piece_count()).finish_non_exhaustive()
    }
}

impl Search<'_> {
    /// Solves the maze, and makes a certificate whose bound is the least cost, or which proves
    /// the maze impossible. It has passed the checker.
    ///
    /// # Errors
    ///
    /// If the maze is not settled, or the certificate would be too large.
    pub fn certify(&mut self) -> Result<Certificate, Uncertified> {
        let maze = self.maze.ordinary().map_err(|wide| Uncertified::Unknown(wide.into()))?;
        let outcome = self.outcome(maze);
        self.certify_outcome(maze, &outcome)
    }

    pub(crate) fn certify_outcome(
        &mut self,
        maze: Ordinary<'_>,
        outcome: &Outcome,
    ) -> Result<Certificate, Uncertified> {
        self.work(maze, limits::BUDGET, |job| job.certify(outcome)).map(Certificate)
    }
}
