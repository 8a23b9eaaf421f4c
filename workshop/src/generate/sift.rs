//! Tries candidates, on every core if threads are enabled, and reports the puzzles in order.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};

use arithmaze_solver::{Maze, Solution, Unknown};

use super::conditions::{Condition, Conditions, Trial};
use super::repeats::Repeats;
use crate::Error;

/// A numbered supply of candidates. Each depends on its number alone, so the output is the
/// same on any number of cores.
pub(super) trait Candidates: Sync {
    fn count(&self) -> u64;
    fn try_one(&self, number: u64) -> Trial;
    fn conditions(&self) -> &Conditions;
    /// The name of a puzzle, given its rank among those found.
    fn name(&self, maze: &Maze, rank: u64) -> String;
    /// The filter for puzzles that are too like an earlier one, if there can be any.
    fn repeats(&self) -> Option<Repeats> {
        None
    }
}

/// A maze that meets every condition, and its best solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    solution: Solution,
    name: String,
}

impl Puzzle {
    /// The maze.
    pub fn maze(&self) -> &Maze {
        self.solution.maze()
    }

    /// The first shortest solution of the maze.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// A name for the puzzle's file or constant, which no other puzzle of the same run has.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// See [`difficulty`](crate::difficulty).
    pub fn difficulty(&self) -> Option<f64> {
        crate::difficulty(&self.solution)
    }
}

/// What [`Generator::run`](crate::Generator::run) reports as it goes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// The next puzzle.
    Found(Puzzle),
    /// A candidate whose verdict is unknown, and which may have been a puzzle.
    Unsettled(Maze, Unknown),
    /// The progress of the run.
    Tried {
        /// The number of candidates that have been tried.
        done: u64,
        /// The most candidates that will be tried.
        total: u64,
    },
}

/// The outcome of a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The number of puzzles that were to be invented. It is `None` for a scan, and for a run that
    /// was stopped.
    wanted: Option<u64>,
    tried: u64,
    found: u64,
    unsettled: u64,
    rejected: BTreeMap<Condition, u64>,
}

impl Report {
    /// The number of puzzles that were found.
    pub fn found(&self) -> u64 {
        self.found
    }

    /// Each condition that rejected candidates, with how many it rejected, the most first. A
    /// candidate counts only against the first condition that it fails.
    pub fn rejections(&self) -> Vec<(Condition, u64)> {
        let mut rejections = Vec::from_iter(self.rejected.clone());
        rejections.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        rejections
    }

    /// The reason why there may be too few puzzles, if there is one.
    pub fn shortfall(&self) -> Option<Error> {
        let Self { tried, found, unsettled, .. } = self;
        match self.wanted {
            Some(wanted) if *found < wanted => Some(Error::new(
                format!(
                    "only {found} of {wanted} puzzles turned up on {tried} boards: {}",
                    self.causes()
                ),
                self.advice(),
            )),
            None if *unsettled > 0 => Some(Error::new(
                format!(
                    "{unsettled} of the candidates could not be settled, so there may be more puzzles"
                ),
                "give the maze a larger `budget`, or a --length",
            )),
            _ => None,
        }
    }

    fn advice(&self) -> &'static str {
        if self.found == 0 && self.rejected.contains_key(&Condition::Bound) {
            "on this shape the best walk goes on until it meets the bound on values; \
             use --board tiles, or add a limit such as 'moves ..=5'"
        } else if self.unsettled > self.tried / 2 {
            "bound the puzzles with `values` or `moves`, or use --board tiles"
        } else {
            "loosen that condition, or try another --seed, --size or --board"
        }
    }

    /// The [rejections](Self::rejections) in a sentence.
    pub fn causes(&self) -> String {
        let causes =
            self.rejections().into_iter().map(|(condition, count)| format!("{count} {condition}"));
        let unsettled =
            (self.unsettled > 0).then(|| format!("{} could not be settled", self.unsettled));
        causes.chain(unsettled).collect::<Vec<_>>().join("; ")
    }
}

pub(super) fn sift(
    candidates: &dyn Candidates,
    wanted: u64,
    invents: bool,
    on_event: &mut dyn FnMut(Event) -> ControlFlow<()>,
) -> Report {
    let mut report = Report { wanted: invents.then_some(wanted), ..Report::default() };
    let total = candidates.count();
    let mut batch = FIRST_BATCH;
    let mut repeats = candidates.repeats();
    while report.tried < total && report.found < wanted {
        let mut events = Vec::new();
        for trial in try_all(
            candidates,
            report.tried..total.min(report.tried.saturating_add(batch)),
            &mut batch,
        ) {
            if report.found == wanted {
                break;
            }
            report.tried += 1;
            match trial {
                Trial::Puzzle(solution)
                    if repeats.as_mut().is_some_and(|repeats| !repeats.admit(&solution)) =>
                {
                    *report.rejected.entry(Condition::New).or_default() += 1;
                }
                Trial::Puzzle(solution) => {
                    // This comes after the test for repeats, so that dropping a puzzle here does
                    // not change which of a seed's later puzzles count as repeats.
                    if let Some(condition) = candidates.conditions().lack_of_choice(&solution) {
                        *report.rejected.entry(condition).or_default() += 1;
                        continue;
                    }
                    report.found += 1;
                    events.push(Event::Found(Puzzle {
                        name: candidates.name(solution.maze(), report.found),
                        solution,
                    }));
                }
                Trial::Unsettled(maze, unknown) => {
                    report.unsettled += 1;
                    events.push(Event::Unsettled(maze, unknown));
                }
                Trial::Rejected(condition) => *report.rejected.entry(condition).or_default() += 1,
            }
        }
        events.push(Event::Tried { done: report.tried, total });
        if events.into_iter().try_for_each(&mut *on_event).is_break() {
            return Report { wanted: None, unsettled: 0, ..report };
        }
    }
    report
}

const FIRST_BATCH: u64 = 8;

#[cfg(feature = "threads")]
fn try_all(candidates: &dyn Candidates, numbers: Range<u64>, batch: &mut u64) -> Vec<Trial> {
    use rayon::prelude::*;

    let began = std::time::Instant::now();
    let trials = numbers.into_par_iter().map(|number| candidates.try_one(number)).collect();
    // Large batches keep the cores busy, and small ones keep the output flowing.
    *batch = if began.elapsed().as_millis() < 50 { 2 * *batch } else { *batch }
        .max(2 * rayon::current_num_threads() as u64);
    trials
}

#[cfg(not(feature = "threads"))]
fn try_all(candidates: &dyn Candidates, numbers: Range<u64>, _batch: &mut u64) -> Vec<Trial> {
    numbers.map(|number| candidates.try_one(number)).collect()
}
