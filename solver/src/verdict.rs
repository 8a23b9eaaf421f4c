//! What a search concludes.

use arithmaze_search::Unsolved;

use crate::{Error, Proof, Solution, Unknown};

/// Solved, impossible or unknown. The first two are proven.
///
/// ```
/// use arithmaze_solver::{Maze, Verdict};
///
/// let verdict = |text: &str| text.parse::<Maze>().unwrap().solve();
/// assert!(matches!(verdict("2011 => 2012"), Verdict::Solved(_)));
/// assert!(matches!(verdict("2011 => 1"), Verdict::Impossible(_)));
/// assert!(matches!(verdict("2011 => 2012; budget 100"), Verdict::Unknown(_)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Verdict {
    /// The first of the shortest solutions, with their count.
    Solved(Solution),
    /// There is no solution within 64-bit values.
    Impossible(Proof),
    /// The search reached a limit first.
    Unknown(Unknown),
}

impl Verdict {
    pub(crate) fn unsolved(unsolved: Unsolved) -> Self {
        match unsolved {
            Unsolved::Impossible(proof) => Self::Impossible(proof),
            Unsolved::Unknown(unknown) => Self::Unknown(unknown),
        }
    }

    /// The solution, for callers that need one.
    ///
    /// # Errors
    ///
    /// Says why the maze is impossible, or why the verdict is unknown.
    pub fn into_solution(self) -> Result<Solution, Error> {
        let unsolved = match self {
            Self::Solved(solution) => return Ok(solution),
            Self::Impossible(proof) => Unsolved::Impossible(proof),
            Self::Unknown(unknown) => Unsolved::Unknown(unknown),
        };
        Err(Error::new(unsolved.to_string()))
    }
}
