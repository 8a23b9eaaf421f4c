//! The stages of the main race: the engines that settle most mazes, and the proofs between them.

use std::ops::ControlFlow::Continue;

use arithmaze_core::MoveLimit;
use arithmaze_core::const_search::Graph;
use arithmaze_core::raw::MazeRef;

use super::schedule::{Aim, Event, Progress, Schedule};
use crate::budget::TURN;
use crate::engines::best_first::{BestFirst, Within};
use crate::engines::bidirectional::Bidirectional;
use crate::engines::intervals::Intervals;
use crate::proofs::{self, Bounds};
use crate::solve::race::SHORT_TURN;

/// The steps for each transition that the first turn adds, so that a large board gets going.
const TRANSITION_STEPS: u64 = 8;
/// Enough for interval search to settle most mazes before any is spent on proofs.
const SECOND_TRY: u64 = 100_000;
/// The steps after which the costlier proofs are tried. An eighteen-digit classic maze takes
/// about so many.
const BEFORE_PROOFS: u64 = 1_500_000;
/// The steps for each transition before the specialists, who are dear to set up on a large board.
const WARM_UP_STEPS: u64 = 128;
/// The steps that breadth-first search spends on a state, at most, on an ordinary board.
const STATE_STEPS: u64 = 32;
/// The leader's odds before the proofs, when interval search is about to finish most mazes,
/// and after them, when it is as likely to be stuck on one length.
pub(super) const EARLY_ODDS: u64 = 64;
const LATE_ODDS: u64 = 5;

/// From one end and at one price, breadth-first search does what best-first does, with no heap.
fn goes_by_layers(graph: &Graph<'_>) -> bool {
    let maze = graph.maze;
    maze.is_for_intervals()
        || (maze.price.is_some() && !BestFirst::new(graph, true).search.is_two_way())
}

/// A short turn for the engine that is fastest on small mazes, and then one for interval search.
pub(super) fn open(schedule: &mut Schedule<'_>) -> Progress {
    let (graph, maze, race) = (schedule.graph, schedule.graph.maze, &mut schedule.race);
    if goes_by_layers(&graph) {
        race.enter(Bidirectional::new(&graph, None));
    } else {
        race.enter(BestFirst::new(&graph, true));
    }
    let mut finish = race.turn(0, SHORT_TURN + TRANSITION_STEPS * maze.transitions.len() as u64);
    if finish.is_none() && maze.is_for_intervals() {
        race.enter(Intervals::new(&graph, maze.moves.most(), schedule.tuning.width));
        finish = race.turn(1, SECOND_TRY.min(race.meter.budget / 4));
    }
    schedule.judge(finish, false)
}

/// The quick range proof. Failing that, the first engine begins again within what it found.
pub(super) fn narrow(schedule: &mut Schedule<'_>) -> Progress {
    let Schedule { graph, race, variants, .. } = schedule;
    let (maze, bounds) =
        (graph.maze, proofs::bounds(graph, &mut race.meter).map_break(Event::NoMore)?);
    let narrowed = variants
        .narrowed
        .get_or_init(|| bounds.as_ref().map_or(*maze, |bounds| bounds.narrow(maze)));
    let within = Graph { maze: narrowed, ..*graph };
    if let Some(bounds) = bounds.as_ref().filter(|_| goes_by_layers(&within)) {
        race.runners[0].engine = Box::new(Bidirectional::new(graph, Some(bounds.windows())));
    } else if narrowed != maze {
        race.runners[0].engine = Box::new(BestFirst::new(&within, true));
    }
    if maze.price.is_none() && matches!(maze.moves, MoveLimit::AtMost(_)) {
        // The limit multiplies the states, and often the cheapest of all is within it.
        let untimed =
            variants.untimed.get_or_init(|| MazeRef { moves: MoveLimit::Unlimited, ..*narrowed });
        let search = BestFirst::new(&Graph { maze: untimed, ..*graph }, true);
        race.enter(Within { search, moves: maze.moves.most() });
    }
    // Where there are few states, breadth-first search is sure to finish.
    let states = bounds.as_ref().map_or(maze.states(), Bounds::states);
    if maze.is_for_intervals() && states > u128::from(race.meter.budget / STATE_STEPS) {
        race.odds = EARLY_ODDS;
    }
    schedule.bounds = bounds;
    Continue(())
}

/// The first engine counts most mazes in one full turn, so the other need not begin.
pub(super) fn lead_off(schedule: &mut Schedule<'_>) -> Progress {
    let race = &mut schedule.race;
    let spare = TURN.saturating_sub(race.meter.stats.steps);
    let finish = if spare > 0 { race.turn(0, spare) } else { None };
    schedule.judge(finish, false)
}

/// It leaves half of a small budget, so that the proofs get some.
pub(super) fn until_proofs(schedule: &mut Schedule<'_>) -> Progress {
    let until = match schedule.aim {
        Aim::Lengths => 2 * TURN,
        _ => BEFORE_PROOFS.min(2 * (schedule.race.meter.budget / 4)),
    };
    let finish = schedule.race.run(until, &|_| true);
    schedule.judge(finish, false)
}

pub(super) fn prove(schedule: &mut Schedule<'_>) -> Progress {
    schedule.race.odds = schedule.race.odds.min(LATE_ODDS);
    if schedule.has_found() {
        return Continue(());
    }
    let (graph, meter) = (&schedule.graph, &mut schedule.race.meter);
    if schedule.aim != Aim::Auto {
        proofs::bounds(graph, meter).map_break(Event::NoMore)?;
    }
    proofs::invariants(graph, meter).map_break(Event::NoMore)
}

/// On a large board the proofs have had most of the steps so far.
pub(super) fn warm_up(schedule: &mut Schedule<'_>) -> Progress {
    let steps = BEFORE_PROOFS / 2 + WARM_UP_STEPS * schedule.graph.maze.transitions.len() as u64;
    let finish = schedule.race.run(u64::MAX, &|race| race.spent() < steps);
    schedule.judge(finish, false)
}

pub(super) fn to_the_end(schedule: &mut Schedule<'_>) -> Progress {
    let finish = schedule.race.run(u64::MAX, &|_| true);
    schedule.judge(finish, false)
}
