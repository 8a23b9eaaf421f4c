//! Finds the slip that has made a maze impossible, where a short search can show one.

use arithmaze_core::raw::MazeRef;
use arithmaze_core::{MoveLimit, Violation};

use crate::budget::Meter;
use crate::engines::Engine;
use crate::engines::bidirectional::Bidirectional;
use crate::store::{Numbering, TimedState};
use crate::{Proof, ProofKind, TransitionTable, Watch};

/// Every impossible maze pays for this, and a generator meets thousands.
const STEPS: u64 = 4_000;
/// Only an impossible maze that ends each move with a remainder pays for this.
const OVERFLOW_MOVES: u64 = 100_000;

impl Proof {
    /// Adds to the reason any rule that alone stands in the way.
    pub(crate) fn with_advice(self, maze: &MazeRef<'_>) -> Self {
        let ran_dry = self.kind() == ProofKind::Exhaustion && maze.moves == MoveLimit::Unlimited;
        if ran_dry && !maze.u_turns && is_soon_solved(&MazeRef { u_turns: true, ..*maze }) {
            return self.adding(
                "no corridor may be taken twice running, and with `u_turns allowed` there is a solution",
            );
        }
        let remainder = maze.after_terms().iter().find(|term| term.modulus().is_some());
        match remainder.filter(|_| maze.wrapping.is_none()).and_then(|term| Some((term, soon_overflows(maze)?))) {
            Some((term, (value, corridor))) => self.adding(&format!(
                "{value} {} overflows an `i64` before `after {term}` applies, and so is no move; for machine arithmetic, write `wrapping` and a type",
                maze.operation(corridor)
            )),
            None => self,
        }
    }
}

/// A value near the start, and a corridor that it cannot take for overflow.
fn soon_overflows(maze: &MazeRef<'_>) -> Option<(i64, u16)> {
    let (mut states, mut next, mut tried) = (Numbering::default(), 0, 0);
    states.number(&TimedState::new(&maze.first_state(), 0));
    while tried < OVERFLOW_MOVES {
        let from = states.keys().get(next)?.state();
        for &by in maze.transitions_from(from.position) {
            if maze.apply(by.corridor, from.value) == Err(Violation::Overflow) {
                return Some((from.value, by.corridor));
            } else if let Some(to) = maze.step(&from, by) {
                states.number(&TimedState::new(&to, 0));
            }
            tried += 1;
        }
        next += 1;
    }
    None
}

fn is_soon_solved(maze: &MazeRef<'_>) -> bool {
    let (table, watch) = (TransitionTable::new(maze, None), Watch::default());
    let maze = table.maze(maze);
    Bidirectional::new(&table.graph(&maze), None).finish(&mut Meter::new(STEPS, &watch)).is_ok()
}
