//! Counts the solutions of every length at once.

use std::fmt;
use std::ops::ControlFlow::{Break, Continue};

use arithmaze_core::Count;
use arithmaze_core::const_search::Graph;

use crate::Unknown;
use arithmaze_search::Limit;
use arithmaze_search::budget::{Meter, TURN};
use arithmaze_search::proofs;
use arithmaze_search::store::{Numbering, TimedState};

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

/// The steps and the bytes that a move costs, to be looked up, kept and gone over again.
const MOVE_STEPS: u64 = 12;
const MOVE_BYTES: usize = 16;
/// The bytes that judging takes for each state.
const STATE_BYTES: usize = 48;

/// The states met so far, and for each, the moves that lead to it.
#[derive(Default)]
struct Explored {
    states: Numbering<TimedState>,
    /// For each state, one more than the index of the newest move to it, or 0.
    newest: Vec<u32>,
    /// Each move's source, and the move to the same state before it, likewise.
    moves: Vec<[u32; 2]>,
    goals: Vec<usize>,
}

/// Explores breadth first, and looks for a loop on a solution each time the states double.
pub(super) fn total(graph: &Graph<'_>, mut meter: Meter<'_>) -> Result<Total, Unknown> {
    let (maze, none) = (graph.maze, Total::Finite(Count::new(0)));
    let Continue(bounds) = proofs::bounds(graph, &mut meter) else { return Ok(none) };
    let (mut explored, mut done, mut judged) = (Explored::default(), 0, 0);
    let mut explore = |meter: &mut Meter<'_>| -> Result<Total, Limit> {
        explored.add(meter, &maze.first_state())?;
        loop {
            let pause = meter.turn(TURN)?;
            while done < explored.states.len && meter.stats.steps < pause {
                let from = explored.states.keys()[done].state();
                if maze.is_goal(&from) {
                    explored.goals.push(done);
                }
                for &by in maze.transitions_from(from.position) {
                    meter.stats.steps += MOVE_STEPS + maze.passes(by.corridor);
                    let Some(to) = maze
                        .step(&from, by)
                        .filter(|to| bounds.as_ref().is_none_or(|bounds| bounds.hold(to)))
                    else {
                        continue;
                    };
                    let to = explored
                        .states
                        .find(&TimedState::new(&to, 0))
                        .map_or_else(|| explored.add(meter, &to), Ok)?;
                    meter.take(MOVE_BYTES)?;
                    explored.moves.push([done as u32, explored.newest[to]]);
                    explored.newest[to] = explored.moves.len() as u32;
                }
                done += 1;
            }
            if done == explored.states.len || done >= 2 * judged {
                judged = done;
                let total = explored.judge();
                if total == Total::Infinite || done == explored.states.len {
                    return Ok(total);
                }
            }
        }
    };
    explore(&mut meter).or_else(|limit| match proofs::invariants(graph, &mut meter.twin()) {
        Break(_) => Ok(none),
        Continue(()) => Err(meter.unknown(limit, 0)),
    })
}

impl Explored {
    fn add(
        &mut self,
        meter: &mut Meter<'_>,
        state: &arithmaze_core::raw::State,
    ) -> Result<usize, Limit> {
        meter.take(STATE_BYTES)?;
        self.newest.push(0);
        self.states.add(meter, &TimedState::new(state, 0))
    }

    fn sources(&self, state: usize) -> impl Iterator<Item = usize> {
        let mut next = self.newest[state] as usize;
        std::iter::from_fn(move || {
            let [source, earlier] = self.moves[next.checked_sub(1)?];
            next = earlier as usize;
            Some(source as usize)
        })
    }

    /// The solutions among these states. It works back from the goals, taking a state once
    /// all that it leads to are counted. A state that is never taken leads into a loop.
    fn judge(&self) -> Total {
        let (mut alive, mut pending) = (vec![false; self.states.len], self.goals.clone());
        let (mut waiting_for, mut ways) =
            (vec![0_u32; alive.len()], vec![Count::new(0); alive.len()]);
        for &goal in &self.goals {
            (alive[goal], ways[goal]) = (true, Count::new(1));
        }
        while let Some(state) = pending.pop() {
            for source in self.sources(state) {
                waiting_for[source] += 1;
                if !std::mem::replace(&mut alive[source], true) {
                    pending.push(source);
                }
            }
        }
        pending.extend(self.goals.iter().filter(|&&goal| waiting_for[goal] == 0));
        while let Some(state) = pending.pop() {
            for source in self.sources(state) {
                ways[source] = ways[source].plus(ways[state]);
                waiting_for[source] -= 1;
                if waiting_for[source] == 0 {
                    pending.push(source);
                }
            }
        }
        if waiting_for[0] > 0 { Total::Infinite } else { Total::Finite(ways[0]) }
    }
}
