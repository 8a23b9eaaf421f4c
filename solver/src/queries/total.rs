//! Counts the solutions of every length at once.

use std::fmt;
use std::ops::ControlFlow::{Break, Continue};

use arithmaze_core::Count;
use arithmaze_search::budget::Meter;
use arithmaze_search::proofs::{self, Bounds};
use arithmaze_search::store::{Arcs, Explorer, Space};
use arithmaze_search::{Job, Limit};

use crate::Unknown;

/// How many solutions a maze has, of any length.
///
/// ```
/// use arithmaze_solver::{Count, Maze, Search, Total};
///
/// let total = |text: &str| Search::new(&text.parse::<Maze>().unwrap()).total();
/// assert_eq!(total("3 => 15; buttons +1, +4"), Ok(Total::Finite(Count::new(26))));
/// assert_eq!(total("3 => 15; buttons +1, -4"), Ok(Total::Infinite));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Total {
    /// So many.
    Finite(Count),
    /// Some solution can go round a loop as often as it likes.
    Infinite,
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finite(count) => count.fmt(f),
            Self::Infinite => f.write_str("infinitely many"),
        }
    }
}

/// The states that are expanded before the first look for a loop.
const FIRST_LOOK: usize = 1 << 14;
/// The bytes that counting takes for each state.
const STATE_BYTES: usize = 28;

pub(super) fn total(job: &Job<'_>) -> Result<Total, Unknown> {
    // If there are finitely many solutions, none of them is in the same state twice.
    let finite = job.without_values(|job, holds_for| {
        let longest = job.graph.maze.states().try_into().unwrap_or(usize::MAX);
        explore(job).ok().filter(|&total| total != Total::Infinite && holds_for(longest))
    });
    finite.map_or_else(|| explore(job), Ok)
}

/// Explores breadth first, and looks for a loop on a solution each time that the states double.
fn explore(job: &Job<'_>) -> Result<Total, Unknown> {
    let none = Total::Finite(Count::new(0));
    let meter = &mut job.meter();
    let Continue(bounds) = job.bounds() else { return Ok(none) };
    let mut explorer = Explorer::new(&job.graph, bounds.as_ref().map(Bounds::windows));
    let mut space = Space::sparse(job.graph.maze, false);
    let mut explore = |meter: &mut Meter<'_>| -> Result<Total, Limit> {
        explorer.meet(space.number(&job.graph.first_state(), 0, meter)?);
        loop {
            let known = space.len;
            let result = explorer.run(&mut space, FIRST_LOOK.max(2 * explorer.expanded), meter);
            meter.take(STATE_BYTES * (space.len - known))?;
            let total = solutions_among(&explorer.arcs, space.len);
            if total == Total::Infinite || result? {
                return Ok(total);
            }
        }
    };
    explore(meter).or_else(|limit| match proofs::invariants(&job.graph, meter) {
        Break(_) => Ok(none),
        Continue(()) => Err(meter.unknown(limit, 0)),
    })
}

/// Counts the solutions from state 0 that use only these arcs.
///
/// It works back from the goals, and counts a state once every state that it leads to is counted.
/// A state that is never counted leads into a loop.
fn solutions_among(arcs: &Arcs, states: usize) -> Total {
    let goals = arcs.goals.iter().map(|&goal| goal as usize);
    let mut reaches_a_goal = vec![false; states];
    let mut uncounted_moves = vec![0_u32; states];
    let mut ways = vec![Count::new(0); states];
    for goal in goals.clone() {
        reaches_a_goal[goal] = true;
        ways[goal] = Count::new(1);
    }
    let mut pending: Vec<usize> = goals.clone().collect();
    while let Some(state) = pending.pop() {
        for source in arcs.sources(state) {
            uncounted_moves[source] += 1;
            if !std::mem::replace(&mut reaches_a_goal[source], true) {
                pending.push(source);
            }
        }
    }
    pending.extend(goals.filter(|&goal| uncounted_moves[goal] == 0));
    while let Some(state) = pending.pop() {
        for source in arcs.sources(state) {
            ways[source] = ways[source].plus(ways[state]);
            uncounted_moves[source] -= 1;
            if uncounted_moves[source] == 0 {
                pending.push(source);
            }
        }
    }
    if uncounted_moves[0] > 0 { Total::Infinite } else { Total::Finite(ways[0]) }
}
