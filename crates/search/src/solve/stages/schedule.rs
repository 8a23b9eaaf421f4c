//! What the stages work on, and what they come to.

use std::cell::OnceCell;
use std::ops::ControlFlow::{self, Break, Continue};

use arithmaze_core::const_search::Graph;
use arithmaze_core::raw::MazeRef;

use crate::engines::{Found, Halt};
use crate::proofs::{Bounds, Lifted};
use crate::solve::race::{Finish, Race};
use crate::{Job, Limit, Proof, Tuning, Unknown};

/// Who a schedule works for. Each stage says whom it serves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// The first best solution, by whatever suits the maze.
    Auto,
    /// The same by the engine that the caller enters.
    Named,
    /// The solutions of each length in turn, by the engines that the caller enters.
    Lengths,
    /// The first best solution by A*.
    AStar,
    /// See [`Tuning::specialists_only`].
    Specialists,
}

/// What interrupts the list of stages.
pub enum Event {
    Found(Found),
    /// There is no solution, or none but those that have been found.
    NoMore(Proof),
}

pub(super) type Progress = ControlFlow<Event>;

/// Other forms of the maze that stages make, and that their engines then borrow.
#[derive(Default)]
pub struct Variants<'a> {
    pub(super) narrowed: OnceCell<MazeRef<'a>>,
    pub(super) untimed: OnceCell<MazeRef<'a>>,
    pub(super) lifted: OnceCell<Lifted>,
    pub(super) lifted_maze: OnceCell<MazeRef<'a>>,
}

/// A maze on its way through the stages.
pub struct Schedule<'a> {
    pub(super) graph: Graph<'a>,
    pub(super) tuning: Tuning,
    pub(super) aim: Aim,
    pub(super) variants: &'a Variants<'a>,
    /// The index of the stage that is under way.
    pub(super) stage: usize,
    pub race: Race<'a>,
    pub specialists: Race<'a>,
    /// What the race relies on, once it has been narrowed.
    pub(super) bounds: Option<Bounds>,
    /// Whether it was a specialist that last found solutions, and which runner.
    finder: Option<(bool, usize)>,
    /// What stopped the last stage that ran alone.
    limit: Option<Limit>,
}

impl<'a> Schedule<'a> {
    pub fn new(job: &'a Job<'a>, aim: Aim, variants: &'a Variants<'a>) -> Self {
        let (race, specialists) = (Race::new(job.meter()), Race::new(job.meter()));
        let Job { graph, tuning, .. } = *job;
        Self {
            graph,
            tuning,
            aim,
            variants,
            stage: 0,
            race,
            specialists,
            bounds: None,
            finder: None,
            limit: None,
        }
    }

    /// The race and the runner that last found solutions.
    pub fn finder(&mut self) -> Option<(&mut Race<'a>, usize)> {
        let (is_specialist, runner) = self.finder?;
        Some((if is_specialist { &mut self.specialists } else { &mut self.race }, runner))
    }

    pub(super) fn has_found(&self) -> bool {
        self.finder.is_some()
    }

    /// No solution that has yet to be given is shorter than this.
    pub(super) fn next_length(&self) -> usize {
        self.race.next_length().max(self.specialists.next_length())
    }

    /// The maze with no more `values` than a solution needs, as far as that is known.
    pub(super) fn narrowed(&self) -> &'a MazeRef<'a> {
        self.variants.narrowed.get().unwrap_or(self.graph.maze)
    }

    /// What became of a method that ran alone, on the [narrowed](Self::narrowed) maze.
    pub(super) fn conclude(&mut self, result: Result<Found, Halt>) -> Progress {
        if let Err(Halt::GaveUp(limit)) = result {
            self.limit = Some(limit);
            return Continue(());
        }
        self.judge(Some(Finish { result, runner: 0 }), false)
    }

    /// What a finish means, if there is one.
    pub(super) fn judge(&mut self, finish: Option<Finish>, is_specialist: bool) -> Progress {
        let Some(Finish { result, runner }) = finish else { return Continue(()) };
        let maze = self.graph.maze;
        Break(match result {
            Ok(found) => {
                self.finder = Some((is_specialist, runner));
                Event::Found(found)
            }
            Err(Halt::Exhausted(direction)) => {
                let is_narrowed = !is_specialist && (runner == 0 || maze.price.is_none());
                let kept = self.bounds.as_ref().filter(|_| is_narrowed).and_then(Bounds::hull);
                Event::NoMore(Proof::exhausted(maze, direction, kept))
            }
            Err(_) => Event::NoMore(Proof::out_of_moves(maze)),
        })
    }

    /// What is known once no runner can go on.
    pub(super) fn unknown(&self) -> Unknown {
        let (mut limit, mut least_cost) =
            (self.limit.filter(|_| self.aim == Aim::AStar).unwrap_or(Limit::Memory), None);
        for runner in self.race.runners.iter().chain(&self.specialists.runners) {
            // A larger budget helps unless walks are too long, or every runner is out of memory.
            match runner.gave_up.unwrap_or(Limit::Budget) {
                own @ (Limit::Length | Limit::Budget) if limit != Limit::Length => limit = own,
                _ => {}
            }
            least_cost = least_cost.max(runner.engine.least_cost());
        }
        let found_some = self.has_found();
        Unknown { least_cost, found_some, ..self.race.meter.unknown(limit, self.next_length()) }
    }
}
