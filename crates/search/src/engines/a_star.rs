//! A*: a sweep that is guided by the distances of a simpler maze.
//!
//! Without its marks and its limit on moves a maze has far fewer states, and every solution that
//! it had. So its distances are never too large, and most of its states are lost.

use arithmaze_core::MoveLimit;
use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{MazeRef, State};

use super::dijkstra::{Heuristic, solve as search};
use crate::budget::Meter;
use crate::engines::{Found, Halt};
use crate::problem::CompiledMoves;
use crate::store::{Arcs, Space, by_positions};

/// The simpler maze may take this part of the budget.
const SHARE: u64 = 2;

pub(crate) fn solve(graph: &Graph<'_>, meter: &mut Meter<'_>) -> Result<Found, Halt> {
    let maze = graph.maze;
    let (moves, through, visit) = (MoveLimit::Unlimited, &[][..], &[][..]);
    let simpler = MazeRef { marks: 0, held: 0, revisits: true, moves, through, visit, ..*maze };
    let mut space = Space::new(&simpler);
    let mut share = meter.twin();
    share.budget /= SHARE;
    let by_states = if simpler == *maze {
        None
    } else {
        let compiled =
            CompiledMoves::new(&Graph { maze: &simpler, ..*graph }, Direction::Forward, None);
        Arcs::explore(&simpler, &compiled, &mut space, Some(&[simpler.first_state()]), &mut share)
            .ok()
    };
    meter.stats.steps += share.stats.steps;
    let compiled = CompiledMoves::new(graph, Direction::Forward, None);
    if let Some(arcs) = by_states {
        let left = arcs.remaining(maze, space.len, false).distances;
        let estimate = |state: &State| left.get(space.find(&State { marks: 0, ..*state }, 0)?);
        return search(maze, compiled, Heuristic::Estimate(&estimate), meter);
    }
    // Where even that maze is too large, the distances between positions still prune.
    drop(space);
    let left = by_positions(maze);
    search(maze, compiled, Heuristic::Estimate(&|state| left.get(state.position.into())), meter)
}
