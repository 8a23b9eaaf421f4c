//! Marks a written answer.

use std::fmt;

use arithmaze_language::answer::{self, Illegal, Route};
use arithmaze_search::{Path, TransitionTable, Unsolved};

use crate::shared::IsWide;
use crate::{Count, Error, Maze, Search, Solution, Source, Unknown};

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
    best: Result<Score, Unknown>,
    is_vague: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Score {
    cost: u64,
    length: usize,
    /// Under `prefer`, the value that it ends on.
    total: Option<i64>,
}

/// The score of the best solutions and their count, or why there is none to give.
type Best = Result<(Score, Option<Count>), Unsolved>;

impl Score {
    fn of(maze: &Maze, path: &Path) -> Self {
        let total = maze.ends().choice().map(|_| path.end);
        Self { cost: path.cost, length: path.corridors.len(), total }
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

    /// Under `prefer`, the best value to end on, if the search could settle it.
    pub fn best_end(&self) -> Option<i64> {
        self.best.as_ref().ok()?.total
    }

    /// Whether the answer leaves open which of some corridors was taken, as a list of rooms may.
    /// Its solution is then only one of the walks that it could mean.
    pub fn is_vague(&self) -> bool {
        self.is_vague
    }

    /// Whether no solution is cheaper, or as cheap and shorter, if the search could settle it.
    /// Under `prefer`, it must end on the best value too.
    pub fn is_shortest(&self) -> Option<bool> {
        Some(*self.best.as_ref().ok()? == Score::of(self.solution.maze(), &self.solution.path))
    }
}

impl fmt::Display for Legal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (ours, has_costs) = (
            Score::of(self.solution.maze(), &self.solution.path),
            self.solution.maze().has_costs(),
        );
        self.solution.summary().fmt(f)?;
        match self.best {
            // The summary has said how many shortest solutions there are.
            _ if self.solution.shortest_solutions().is_some() => Ok(()),
            Ok(best) if best == ours => f.write_str(", and no solution is shorter"),
            Ok(Score { total: Some(best), .. }) if Some(best) != ours.total => {
                let end = self.solution.end();
                write!(
                    f,
                    ", and its total is {end}, where the {} is {best}",
                    if best > end { "largest" } else { "smallest" }
                )
            }
            Err(ref unknown) if ours.total.is_some() => {
                write!(f, ", but whether its total is the best is not settled: {unknown}")
            }
            Ok(Score { cost, .. }) if has_costs && cost < ours.cost => {
                write!(f, ", which costs {} more than the cheapest, {cost}", ours.cost - cost)
            }
            Ok(Score { length, .. }) if has_costs => write!(
                f,
                ", which is cheapest, but {} more than the {length} that can do it",
                ours.length - length
            ),
            Ok(Score { length, .. }) => {
                write!(f, ", {} more than the shortest, {length}", ours.length - length)
            }
            Err(ref unknown) => {
                write!(f, ", but whether that is shortest is not settled: {unknown}")
            }
        }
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
        let mut best = None;
        answers.iter().map(|answer| self.mark(answer, &mut best)).collect()
    }

    /// `best` holds the result of the search, once it has been run.
    fn mark(&mut self, answer: &Source, best: &mut Option<Best>) -> Result<Marking, Error> {
        let maze = self.maze;
        let (mut solution, is_vague) = match maze.read_answer(answer)? {
            Ok(read) => read,
            Err(illegal) => return Ok(Marking::Illegal(illegal)),
        };
        let ours = Score::of(maze, &solution.path);
        let best = match best.get_or_insert_with(|| self.best()) {
            &mut Ok((best, count)) => {
                solution.path.shortest = count.filter(|_| best == ours);
                Ok(best)
            }
            Err(Unsolved::Unknown(unknown))
                if maze.board().uniform_cost.is_some()
                    && ours.total.is_none()
                    && unknown.settled_within() >= ours.length.checked_sub(1) =>
            {
                Ok(ours)
            }
            Err(Unsolved::Unknown(unknown)) => Err(unknown.clone()),
            Err(Unsolved::Impossible(proof)) => {
                unreachable!("`{maze}` has a legal answer, yet {proof}")
            }
        };
        Ok(Marking::Legal(Legal { solution, best, is_vague }))
    }

    fn best(&mut self) -> Best {
        let maze = self.maze;
        match maze.ordinary() {
            Ok(ordinary) => {
                self.outcome(ordinary).map(|best| (Score::of(maze, &best), best.shortest))
            }
            Err(IsWide(wide)) => self.wide_outcome(wide).map(|best| {
                (Score { cost: best.cost, length: best.moves.len(), total: None }, Some(best.count))
            }),
        }
    }
}

impl Maze {
    /// The solution that an answer spells out, and whether the answer is [vague](Legal::is_vague).
    fn read_answer(&self, answer: &Source) -> Result<Result<(Solution, bool), Illegal>, Error> {
        Ok(match self.ordinary() {
            Ok(maze) => {
                answer::read(&maze.raw(), answer)?.map(|Route { corridors, is_vague, .. }| {
                    (Solution::replayed(maze, corridors, None), is_vague)
                })
            }
            Err(IsWide(wide)) => {
                answer::read_wide(wide, answer, &|maze, read| {
                    read(&maze.raw(
                        TransitionTable::new(&maze.board.raw(), maze.rules.u_turns, None).raw(),
                    ));
                })?
                .map(|narrowed| (Solution::narrowed(narrowed, None), false))
            }
        })
    }
}
