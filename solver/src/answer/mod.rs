//! Marks a written answer, in any notation.
//!
//! `scan` finds the numbers and operations, `readings` decides what they could mean, and
//! `replay` holds each reading to the rules.

mod readings;
mod replay;
mod scan;

use std::{fmt, ops::Range};

use arithmaze_core::raw::Summary;
use arithmaze_core::{Division, Violation};

use crate::words::one_of;
use crate::{Error, Search, Solution, Source, Unknown, Verdict};

/// Whether an answer solves a maze by its rules.
///
/// ```
/// use arithmaze_solver::{Marking, Maze, Search, Source};
///
/// let maze: Maze = "9 => 10".parse()?;
/// let check = |answer| Search::new(&maze).check(&Source::new("answer", answer));
///
/// let Marking::Legal(legal) = check("9, 16, 8, 15, 10")? else { panic!() };
/// assert_eq!(legal.is_shortest(), Some(true));
///
/// let Marking::Illegal(illegal) = check("9 +7 +7")? else { panic!() };
/// assert_eq!(illegal.failed_move(), Some(2));
/// # Ok::<(), arithmaze_solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Marking {
    /// Some reading of the answer is a solution.
    Legal(Legal),
    /// None is.
    Illegal(Illegal),
}

/// An answer that is a solution. It prints how far it is from shortest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legal {
    solution: Solution,
    shortest_length: Result<usize, Unknown>,
}

impl Legal {
    /// The solution that the answer spells out.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The length of a shortest solution, if the search could settle it.
    pub fn shortest_length(&self) -> Option<usize> {
        self.shortest_length.as_ref().ok().copied()
    }

    /// Whether no solution is shorter, if the search could settle it.
    pub fn is_shortest(&self) -> Option<bool> {
        self.shortest_length().map(|length| length == self.solution.len())
    }
}

impl fmt::Display for Legal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = self.solution.len();
        self.solution.with_raw(|raw| Summary(raw).fmt(f))?;
        match &self.shortest_length {
            // The summary has said how many shortest solutions there are.
            _ if self.solution.shortest.is_some() => Ok(()),
            Ok(shortest) if *shortest == length => f.write_str(", and no solution is shorter"),
            Ok(shortest) => write!(f, ", {} more than the shortest, {shortest}", length - shortest),
            Err(unknown) => write!(f, ", but whether that is shortest is not settled: {unknown}"),
        }
    }
}

/// An answer that is no solution. It prints the move and the rule that it breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal {
    reason: String,
    failed_move: Option<usize>,
    violation: Option<Violation>,
    range: Range<usize>,
    legal_under: Vec<Division>,
}

impl Illegal {
    /// The move at fault, counted from 1, if one is.
    pub fn failed_move(&self) -> Option<usize> {
        self.failed_move
    }

    /// The rule that is broken, or `None` if the answer misstates a value.
    pub fn violation(&self) -> Option<Violation> {
        self.violation
    }

    /// The bytes at fault, in the answer's [`Source::text`].
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// The other kinds of division under which the answer would be legal.
    pub fn legal_under(&self) -> &[Division] {
        &self.legal_under
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(number) = self.failed_move {
            write!(f, "move {number}: ")?;
        }
        f.write_str(&self.reason)?;
        if self.legal_under.is_empty() {
            return Ok(());
        }
        let kinds = self.legal_under.iter().map(|division| format!("`division {division}`"));
        write!(f, "; the answer would be legal with {}", one_of(kinds))
    }
}

impl Search<'_> {
    /// Marks an answer, and searches to see whether it is shortest.
    ///
    /// It may be written as operations, values, a chain or equations, with any common
    /// separator. Where it could mean several walks, it is legal if one of them is.
    ///
    /// # Errors
    ///
    /// If the text is not an answer at all.
    pub fn check(&mut self, answer: &Source) -> Result<Marking, Error> {
        answer.check_size()?;
        let locate = |problem: crate::error::Problem| problem.within(answer);
        let readings = readings::of(answer.text(), self.maze.start).map_err(locate)?;
        let maze = self.maze.raw();
        let walk = match replay::best(&maze, &readings).map_err(locate)? {
            Ok(walk) => walk,
            Err(mut illegal) => {
                let kinds =
                    [Division::Exact, Division::Truncating, Division::Floor, Division::Ceiling];
                illegal.legal_under.extend(kinds.into_iter().filter(|&division| {
                    let other = arithmaze_core::raw::Maze { division, ..maze };
                    division != maze.division
                        && matches!(replay::best(&other, &readings), Ok(Ok(_)))
                }));
                return Ok(Marking::Illegal(illegal));
            }
        };
        let mut solution = Solution::new(self.maze, walk.path, walk.end, None);
        let shortest_length = match self.solve() {
            Verdict::Solved(best) => {
                solution.shortest = best.shortest.filter(|_| best.len() == solution.len());
                Ok(best.len())
            }
            Verdict::Unknown(unknown) if unknown.next_length >= solution.len() => {
                Ok(solution.len())
            }
            Verdict::Unknown(unknown) => Err(unknown),
            Verdict::Impossible(proof) => unreachable!("`{solution}` is legal, yet {proof}"),
        };
        Ok(Marking::Legal(Legal { solution, shortest_length }))
    }
}
