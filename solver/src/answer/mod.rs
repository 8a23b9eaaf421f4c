//! Marks a written answer, in any notation.
//!
//! `scan` finds the numbers and operations, `readings` decides what they could mean, and
//! `replay` holds each reading to the rules.

mod fault;
mod guesses;
mod readings;
mod replay;
mod scan;
mod vocabulary;
mod words;

use std::{fmt, ops::Range};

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
    best: Result<Best, Unknown>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Best {
    cost: u64,
    length: usize,
}

impl Best {
    fn of(solution: &Solution) -> Self {
        Self { cost: solution.cost(), length: solution.len() }
    }
}

impl Legal {
    /// The solution that the answer spells out.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// The length of a best solution, if the search could settle it.
    pub fn shortest_length(&self) -> Option<usize> {
        Some(self.best.as_ref().ok()?.length)
    }

    /// The cost of a best solution, if the search could settle it.
    pub fn least_cost(&self) -> Option<u64> {
        Some(self.best.as_ref().ok()?.cost)
    }

    /// Whether no solution is cheaper, or as cheap and shorter, if the search could settle it.
    pub fn is_shortest(&self) -> Option<bool> {
        Some(*self.best.as_ref().ok()? == Best::of(&self.solution))
    }
}

impl fmt::Display for Legal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (ours, has_costs) = (Best::of(&self.solution), self.solution.maze().has_costs());
        self.solution.summary().fmt(f)?;
        match self.best {
            // The summary has said how many shortest solutions there are.
            _ if self.solution.shortest.is_some() => Ok(()),
            Ok(best) if best == ours => f.write_str(", and no solution is shorter"),
            Ok(Best { cost, .. }) if has_costs && cost < ours.cost => {
                write!(f, ", which costs {} more than the cheapest, {cost}", ours.cost - cost)
            }
            Ok(Best { length, .. }) if has_costs => write!(
                f,
                ", which is cheapest, but {} more than the {length} that can do it",
                ours.length - length
            ),
            Ok(Best { length, .. }) => {
                write!(f, ", {} more than the shortest, {length}", ours.length - length)
            }
            Err(ref unknown) => {
                write!(f, ", but whether that is shortest is not settled: {unknown}")
            }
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
    /// It may be written as operations, labels, values, rooms, a chain, equations or plain
    /// sentences. Where it could mean several walks, the best legal one counts.
    ///
    /// # Errors
    ///
    /// If the text is not an answer at all.
    pub fn check(&mut self, answer: &Source) -> Result<Marking, Error> {
        self.mark(answer, &mut None)
    }

    /// Marks many answers as [`check`](Self::check) does, but searches at most once.
    pub fn check_all(&mut self, answers: &[Source]) -> Vec<Result<Marking, Error>> {
        let mut verdict = None;
        answers.iter().map(|answer| self.mark(answer, &mut verdict)).collect()
    }

    fn mark(&mut self, answer: &Source, verdict: &mut Option<Verdict>) -> Result<Marking, Error> {
        answer.check_size()?;
        let (maze, locate) =
            (self.maze.raw(), |problem: crate::error::Problem| problem.within(answer));
        let readings = readings::of(&maze, answer.text()).map_err(locate)?;
        let mut solution = match replay::best(&maze, &readings).map_err(locate)? {
            Ok(path) => Solution::new(self.maze, path, None),
            Err(mut illegal) => {
                for (_, division) in Division::WORDS {
                    let other = arithmaze_core::raw::Maze { division, ..maze };
                    if division != maze.division
                        && matches!(replay::best(&other, &readings), Ok(Ok(_)))
                    {
                        illegal.legal_under.push(division);
                    }
                }
                return Ok(Marking::Illegal(illegal));
            }
        };
        let ours = Best::of(&solution);
        let best = match verdict.get_or_insert_with(|| self.solve()) {
            Verdict::Solved(best) => {
                solution.shortest = best.shortest.filter(|_| Best::of(best) == ours);
                Ok(Best::of(best))
            }
            Verdict::Unknown(unknown)
                if maze.price.is_some() && unknown.next_length >= ours.length =>
            {
                Ok(ours)
            }
            Verdict::Unknown(unknown) => Err(unknown.clone()),
            Verdict::Impossible(proof) => unreachable!("`{solution}` is legal, yet {proof}"),
        };
        Ok(Marking::Legal(Legal { solution, best }))
    }
}
