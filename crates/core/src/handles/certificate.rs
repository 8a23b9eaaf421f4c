use core::fmt;

use crate::{Maze, VerifyError, raw};

/// A proof that no solution of a maze costs less than some bound, or that it has none.
///
/// `certificate!` and build scripts make one. A certificate gives, for every state, a lower bound
/// on the cost of reaching the goal. A small checker verifies those bounds against the rules, with
/// no search.
///
/// ```
/// use arithmaze::{Certificate, certificate, solve_maze};
///
/// const PROOF: Certificate = certificate!(2011 => 2012);
/// const _: () = assert!(PROOF.verify().is_ok() && matches!(PROOF.bound(), Some(28)));
///
/// // A legal path costs that much, so it is cheapest.
/// assert_eq!(PROOF.bound(), Some(solve_maze!(2011 => 2012).cost()));
/// assert_eq!(certificate!(2011 => 1).bound(), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Certificate {
    pub(crate) bound: Option<u64>,
    pub(crate) maze: Maze,
    pub(crate) data: raw::CertificateRef<'static>,
}

impl Certificate {
    /// The maze that the certificate is about.
    pub const fn maze(&self) -> Maze {
        self.maze
    }

    /// The least that a solution can cost, or `None` if the maze is impossible.
    pub const fn bound(&self) -> Option<u64> {
        self.bound
    }

    /// The size of the certificate: the number of runs of values that it gives a bound for.
    pub const fn piece_count(&self) -> usize {
        self.data.piece_count()
    }

    /// Proves the bound from the rules alone, in time about linear in the certificate.
    ///
    /// A large certificate is too much for const evaluation, so call this in a test.
    ///
    /// # Errors
    ///
    /// Names the row, the value and the corridor at which the certificate fails.
    pub const fn verify(&self) -> Result<(), VerifyError> {
        tri!(self.maze.verify());
        match (tri!(self.data.check(&self.maze.raw())).bound, self.bound) {
            (Some(proven), Some(claimed)) if proven == claimed => Ok(()),
            (None, None) => Ok(()),
            _ => Err(VerifyError::whole("the certificate proves another bound than it states")),
        }
    }
}

impl fmt::Debug for Certificate {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Certificate")
            .field("maze", &self.maze)
            .field("bound", &self.bound)
            .finish_non_exhaustive()
    }
}
