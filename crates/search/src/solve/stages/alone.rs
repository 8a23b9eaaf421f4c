//! The stages that run one method to its end, on a meter of its own.

use std::ops::ControlFlow::Continue;

use arithmaze_core::const_search::{Direction, Graph};

use super::schedule::{Progress, Schedule};
use crate::engines::best_first::BestFirst;
use crate::engines::dijkstra::{self, Heuristic};
use crate::engines::{a_star, low_bits};
use crate::problem::CompiledMoves;
use crate::store::Space;

/// Odd factors multiply the classes, and the race may then do better. This is its part of the budget.
const LOW_BITS_SHARE: u64 = 4;

pub(super) fn low_bits(schedule: &mut Schedule<'_>) -> Progress {
    let Some(word) = low_bits::word_of(schedule.graph.maze) else { return Continue(()) };
    let mut meter = schedule.race.meter.twin();
    meter.budget /= LOW_BITS_SHARE;
    schedule.conclude(low_bits::solve(&schedule.graph, word, &mut meter))
}

/// For a bounded maze that can be searched from one end only.
pub(super) fn dijkstra(schedule: &mut Schedule<'_>) -> Progress {
    let (maze, graph) = (schedule.narrowed(), schedule.graph);
    let graph = Graph { maze, ..graph };
    if maze.is_for_intervals()
        || !Space::fits(maze)
        || BestFirst::new(&graph, true).search.is_two_way()
    {
        return Continue(());
    }
    let compiled = CompiledMoves::new(&graph, Direction::Forward, None);
    schedule.conclude(dijkstra::solve(
        maze,
        compiled,
        Heuristic::None,
        &mut schedule.race.meter.twin(),
    ))
}

/// A maze with no marks is its own simpler maze, and gains nothing.
pub(super) fn a_star_for_marks(schedule: &mut Schedule<'_>) -> Progress {
    if schedule.graph.maze.marks == 0 { Continue(()) } else { a_star(schedule) }
}

pub(super) fn a_star(schedule: &mut Schedule<'_>) -> Progress {
    let graph = Graph { maze: schedule.narrowed(), ..schedule.graph };
    schedule.conclude(a_star::solve(&graph, &mut schedule.race.meter.twin()))
}
