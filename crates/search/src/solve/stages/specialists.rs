//! The stages for mazes that the main race is slow on: residues, long runs and a last descent.

use std::ops::ControlFlow::{Break, Continue};

use arithmaze_core::Count;

use super::race::EARLY_ODDS;
use super::schedule::{Aim, Event, Progress, Schedule};
use crate::Limit;
use crate::budget::TURN;
use crate::engines::descent::Descent;
use crate::engines::intervals::Intervals;
use crate::engines::long_runs::LongRuns;
use crate::engines::{Found, Guide, check_length};
use crate::proofs::{self, Lifted};

/// Shorter runs of sums than this are no trouble to the main race.
const LONG_RUN: usize = 200;
/// The steps in which a specialist must show that it gains on the main race.
const HEAD_START: u64 = 2_500_000;
/// The part of the budget in which one must find the answer. A refusal waits for it.
const PATIENCE_SHARE: u64 = 4;
/// The part of the budget for a descent, unless one length has taken half of it. Such a length
/// nearly always has solutions, and gets the whole. Any other is mostly empty.
const DESCENT_SHARE: u64 = 128;
/// The steps for each move that a descent gets besides, so that it can walk a long solution.
const MOVE_STEPS: u64 = 32;

pub(super) fn prove(schedule: &mut Schedule<'_>) -> Progress {
    proofs::within_residues(&schedule.graph, &mut schedule.specialists.meter)
        .map_break(Event::NoMore)
}

/// Enters the search for long runs, and interval search by remainders, where they suit the maze.
pub(super) fn enter(schedule: &mut Schedule<'_>) -> Progress {
    let Schedule { graph, specialists: race, variants, .. } = schedule;
    let maze = graph.maze;
    (race.odds, race.patience) = (EARLY_ODDS, race.meter.budget / PATIENCE_SHARE);
    let lifted =
        if maze.is_for_intervals() { Lifted::by_sums(maze, &mut race.meter) } else { None };
    let useful = if schedule.aim == Aim::Specialists { 0 } else { LONG_RUN };
    // It goes by length, so where costs differ it can only say that every solution is too long.
    let long = LongRuns::new(graph, useful, &mut race.meter);
    if let Some(long) = long.filter(|long| maze.price.is_some() || long.is_out_of_reach()) {
        race.enter(long);
    }
    if let Some(lifted) = lifted {
        let lifted = variants.lifted.get_or_init(|| lifted.pruned(maze));
        let graph = lifted.graph(variants.lifted_maze.get_or_init(|| lifted.maze(maze)));
        race.enter(Intervals::new(&graph, maze.moves.most(), schedule.tuning.width));
    }
    Continue(())
}

/// On a large board, plain layers can be done before the proofs would be.
pub(super) fn short_turn(schedule: &mut Schedule<'_>) -> Progress {
    let finish = schedule.specialists.run(TURN, &|_| true);
    schedule.judge(finish, true)
}

/// They go on past it for as long as they lead.
pub(super) fn head_start(schedule: &mut Schedule<'_>) -> Progress {
    let Schedule { race, specialists, .. } = schedule;
    let finish = specialists.run(u64::MAX, &|own| own.spent() < HEAD_START || own.leads(race));
    schedule.judge(finish, true)
}

pub(super) fn to_the_end(schedule: &mut Schedule<'_>) -> Progress {
    let finish = schedule.specialists.run(u64::MAX, &|_| true);
    schedule.judge(finish, true)
}

/// In case only the count is missing: the first solution of the least length that has not been
/// ruled out, with a count that may be a lower bound.
pub(super) fn descend(schedule: &mut Schedule<'_>) -> Progress {
    let (moves, budget) = (schedule.graph.maze.moves, schedule.race.meter.budget);
    let length = schedule.next_length().max(moves.fewest());
    if schedule.graph.maze.price.is_none()
        || matches!(schedule.unknown().limit, Limit::Length | Limit::Cancelled)
        || check_length(length, moves.most()).is_err()
    {
        return Continue(());
    }
    let descent = |graph: &_, guide: &_, steps| {
        let found =
            Descent::new(graph, true).first(guide, length, &mut schedule.race.meter.twin(), steps);
        found.map_or(Continue(()), |found| Break(Event::Found(found)))
    };
    if let Some(path) = schedule.specialists.runners.iter().find_map(|own| own.engine.uncounted()) {
        return Break(Event::Found(Found::new(path.into(), Count::new(1).or_more())));
    }
    let few = (budget / DESCENT_SHARE + MOVE_STEPS * length as u64).min(budget);
    for runner in schedule.race.runners.iter().chain(&schedule.specialists.runners) {
        if runner.engine.next_length() == length
            && let Some((graph, guide)) = runner.engine.guide()
        {
            descent(&graph, &guide, if runner.stuck_for > budget / 2 { budget } else { few })?;
        }
    }
    if length == moves.fewest() {
        descent(&schedule.graph, &Guide::None, few)
    } else {
        Continue(())
    }
}
