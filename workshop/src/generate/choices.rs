//! Whether a puzzle gives its solver anything to decide.

use std::collections::{HashSet, VecDeque};

use arithmaze_solver::{Corridor, Move, Preference, Solution, Walk};

/// The most walks that are followed to answer one question about a puzzle. A puzzle that is not
/// shown to pass within them is dropped.
const MOST_WALKS: usize = 1_000_000;

/// Whether at least `wanted` legal walks reach an exit, with any value.
pub(super) fn has_routes(solution: &Solution, wanted: u64) -> bool {
    // Every other walk branches off the solution somewhere. The latest branches are tried first,
    // because they are the nearest to an exit.
    let start = solution.maze().walk();
    let mut routes = u64::from(start.room().is_exit());
    let mut pending = VecDeque::new();
    let mut end = start;
    for step in solution.steps() {
        for other in end.moves().filter(|other| other.corridor() != step.corridor()) {
            pending.push_front(other.after());
        }
        end = step.after();
        routes += u64::from(end.room().is_exit());
    }
    pending.extend(end.moves().map(Move::after));
    let mut seen = pending.len();
    while routes < wanted && seen < MOST_WALKS {
        let Some(walk) = pending.pop_front() else { break };
        routes += u64::from(walk.room().is_exit());
        for next in walk.moves() {
            pending.push_back(next.after());
            seen += 1;
        }
    }
    routes >= wanted
}

/// Whether the best value equals a bound that is printed in the rules or the goal, so that a pupil
/// need not work it out.
pub(super) fn is_own_bound(solution: &Solution, preference: Preference) -> bool {
    let maze = solution.maze();
    let (lowest, highest) = maze.values().into_inner();
    let goal = maze.goal().ranges().flat_map(|range| [*range.start(), *range.end()]);
    let bound = match preference {
        Preference::Largest => goal.max().map(|bound| bound.min(highest)),
        Preference::Smallest => goal.min().map(|bound| bound.max(lowest)),
    };
    bound == Some(solution.end())
}

/// Whether always taking the best next value misses the best total, however ties are broken.
pub(super) fn defeats_greed(solution: &Solution, preference: Preference) -> bool {
    let mut pending = VecDeque::from([solution.maze().walk()]);
    let mut seen = HashSet::new();
    // Under `moves n` a state that is reached later may win where the earlier one cannot.
    let fewest = solution.maze().move_limit().fewest();
    let state = |walk: Walk<'_>| {
        let came_by = walk.came_by().map(Corridor::index);
        (walk.room().index(), came_by, walk.value(), walk.marks(), walk.moves_made().min(fewest))
    };
    while let Some(walk) = pending.pop_front() {
        if (walk.has_won() && walk.value() == solution.end()) || seen.len() > MOST_WALKS {
            return false;
        }
        let values = walk.moves().map(|next| next.after().value());
        let best = if preference == Preference::Largest { values.max() } else { values.min() };
        let next = walk.moves().map(Move::after).filter(|next| Some(next.value()) == best);
        pending.extend(next.filter(|&next| seen.insert(state(next))));
    }
    true
}
