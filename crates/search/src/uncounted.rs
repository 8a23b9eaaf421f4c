//! Finds the first solution once a race has run out, in case only the count was missing.

use arithmaze_core::Count;
use arithmaze_core::search::Graph;

use crate::engines::descent::{Descent, Guide};
use crate::engines::{Found, check_length};
use crate::schedule::Race;

/// The part of the budget for a descent, unless one length has taken half of it. Such a length
/// nearly always has solutions, and gets the whole. Any other is mostly empty.
const SHARE: u64 = 128;
/// The steps for each move that a descent gets besides, so that it can walk a long solution.
const MOVE_STEPS: u64 = 32;

/// The first solution of the least length that the race has not ruled out, with a count that may
/// be a lower bound.
pub(crate) fn first(graph: &Graph<'_>, race: &Race<'_>) -> Option<Found> {
    for runner in &race.lanes[1].runners {
        if let Some(path) = runner.engine.uncounted() {
            return Some(Found::new(path.into(), Count::new(1).or_more()));
        }
    }
    let (moves, mut meter) = (graph.maze.moves, race.lanes[0].meter.twin());
    let length = race.next_length().max(moves.fewest());
    check_length(length, moves.most()).ok()?;
    let allowed = (meter.budget / SHARE + MOVE_STEPS * length as u64).min(meter.budget);
    for runner in race.runners() {
        if runner.engine.next_length() == length
            && let Some((graph, guide)) = runner.engine.guide()
        {
            let allowed =
                if runner.stuck_for() > meter.budget / 2 { meter.budget } else { allowed };
            return Descent::new(&graph, true).first(&guide, length, &mut meter, allowed);
        }
    }
    if length > moves.fewest() {
        return None;
    }
    Descent::new(graph, true).first(&Guide::None, length, &mut meter, allowed)
}
