//! Proposes targets for an invented board.

use std::collections::{BTreeMap, BTreeSet};

use arithmaze_solver::{Corridor, Maze, Move, Walk};

use super::conditions::Condition;

/// The most states that are visited on one board.
const MOST_STATES: usize = 30_000;

/// Proposes targets, the smallest first: the values that exactly one walk of a length brings to an
/// exit, and that no shorter walk does. Only values small enough to work out by hand are followed,
/// so the solver must confirm each proposal. There is at least one.
pub(super) fn targets(maze: &Maze, length: usize) -> Result<Vec<i64>, Condition> {
    let largest =
        maze.start().unsigned_abs().saturating_mul(8).max(if length <= 24 { 500 } else { 5_000 });
    let state = |walk: Walk<'_>| {
        (walk.came_by().map(Corridor::index), walk.room().index(), walk.value(), walk.marks())
    };
    let mut layer = BTreeMap::from([(state(maze.walk()), (maze.walk(), 1_u8))]);
    let (mut seen, mut earlier) = (BTreeSet::new(), BTreeSet::from([maze.start()]));
    let has_stops = maze.required_rooms().len() + maze.required_values().len() > 0;
    let may_stop = |walk: Walk<'_>| if has_stops { walk.has_won() } else { walk.room().is_exit() };
    for _ in 0..length {
        if seen.len() + layer.len() > MOST_STATES {
            return Err(Condition::Length);
        }
        seen.extend(layer.keys().copied());
        earlier.extend(
            layer.values().filter(|(walk, _)| may_stop(*walk)).map(|(walk, _)| walk.value()),
        );
        for (walk, ways) in std::mem::take(&mut layer).into_values() {
            for next in walk.moves().map(Move::after) {
                if next.value().unsigned_abs() <= largest && !seen.contains(&state(next)) {
                    let (_, known) = layer.entry(state(next)).or_insert((next, 0));
                    *known = known.saturating_add(ways);
                }
            }
        }
    }
    let fresh: Vec<_> = layer
        .into_values()
        .filter(|&(walk, _)| may_stop(walk) && !earlier.contains(&walk.value()))
        .collect();
    let mut targets: Vec<i64> =
        fresh.iter().filter(|(_, ways)| *ways == 1).map(|(walk, _)| walk.value()).collect();
    targets.sort_by_key(|target| target.unsigned_abs());
    match (fresh.is_empty(), targets.is_empty()) {
        (true, _) => Err(Condition::Length),
        (_, true) => Err(Condition::Unique),
        _ => Ok(targets),
    }
}
