//! The one list of stages that solving, counting, listing and certifying go through.
//!
//! A maze that a release settled must stay settled, under any budget. So no stage takes steps
//! from another's meter, and none is skipped for what another has seen. The stages in `race` share
//! one meter, and their turns may never change. A new method is a new line, with a meter of its own.

mod alone;
mod race;
mod schedule;
mod specialists;

use std::ops::ControlFlow::Break;

use crate::engines::Engine;
use crate::{Job, Outcome, Unknown, Unsolved};
use Aim::{AStar, Auto, Lengths, Named, Specialists};
use schedule::Progress;
pub use schedule::{Aim, Event, Schedule, Variants};

type Stage = fn(&mut Schedule<'_>) -> Progress;

/// Each stage, and whom it serves.
const STAGES: &[(Stage, &[Aim])] = &[
    (alone::low_bits, &[Auto, Specialists]),
    (race::open, &[Auto]),
    (race::narrow, &[Auto]),
    (alone::dijkstra, &[Auto, Specialists]),
    (race::lead_off, &[Lengths]),
    (race::until_proofs, &[Auto, Named, Lengths]),
    (specialists::short_turn, &[Lengths]),
    (alone::a_star, &[AStar]),
    (race::prove, &[Auto, Named, Lengths, AStar]),
    (alone::a_star_for_marks, &[Auto]),
    (race::warm_up, &[Auto]),
    (specialists::prove, &[Auto, Specialists]),
    (specialists::enter, &[Auto, Specialists]),
    (specialists::head_start, &[Auto, Lengths]),
    (race::to_the_end, &[Auto, Named, Lengths]),
    (specialists::to_the_end, &[Auto, Lengths, Specialists]),
    (specialists::descend, &[Auto, Named, Specialists]),
];

impl Schedule<'_> {
    /// Goes through the stages up to the next event. After solutions it can go on to longer ones.
    pub fn next_event(&mut self) -> Result<Event, Unknown> {
        while let Some((stage, aims)) = STAGES.get(self.stage) {
            if aims.contains(&self.aim)
                && let Break(event) = stage(self)
            {
                return Ok(event);
            }
            self.stage += 1;
        }
        Err(self.unknown())
    }

    fn outcome(&mut self) -> Outcome {
        let maze = self.graph.maze;
        match self.next_event().map_err(Unsolved::Unknown)? {
            Event::Found(found) => Ok(found.into_path(maze)),
            Event::NoMore(proof) => Err(Unsolved::Impossible(proof.with_advice(maze))),
        }
    }
}

impl<'a> Job<'a> {
    /// Goes through the stages. It takes no notice of what is preferred.
    pub(crate) fn solve_for_any(&self) -> Outcome {
        let aim = if self.tuning.specialists_only { Specialists } else { Auto };
        Schedule::new(self, aim, &Variants::default()).outcome()
    }

    /// Solves it by A*, and failing that tries the proofs.
    pub fn solve_by_a_star(&self) -> Outcome {
        Schedule::new(self, AStar, &Variants::default()).outcome()
    }

    /// Solves it by one engine, with only the proofs beside it.
    pub fn solve_by(&self, engine: impl Engine + 'a) -> Outcome {
        let variants = Variants::default();
        let mut schedule = Schedule::new(self, Named, &variants);
        schedule.race.enter(engine);
        schedule.outcome()
    }
}
