//! The layout of a hint table, and the proof that its entries are optimal.

use super::Maze;
use crate::{MoveLimit, VerifyError};

/// One entry for each state, ordered by moves made, then position, then value. The
/// moves made count only under `moves N`, where the best move depends on them.
///
/// An entry is `width` little-endian bytes. It is 0 for a lost state, and otherwise
/// `1 + distance * choices + choice`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hints<'a> {
    pub maze: &'a Maze<'a>,
    pub width: u8,
    /// At least the number of transitions that any position has.
    pub choices: u16,
    pub bytes: &'a [u8],
}

/// The entry of a state that is not lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub distance: u32,
    /// Which of the position's transitions to take. It is 0 at the goal.
    pub choice: u32,
}

impl Maze<'_> {
    /// How many states a hint table for this maze has, or `u128::MAX` if more.
    pub const fn states(&self) -> u128 {
        let values = (self.highest as i128 - self.lowest as i128 + 1) as u128;
        (values * self.positions.len() as u128).saturating_mul(self.moves.fewest() as u128 + 1)
    }
}

impl Hints<'_> {
    /// The entry of a state, which must be one of the maze's.
    pub const fn advice(&self, moves: usize, position: u16, value: i64) -> Option<Advice> {
        let maze = self.maze;
        let row = match maze.moves {
            MoveLimit::Exactly(_) => moves * maze.positions.len() + position as usize,
            _ => position as usize,
        };
        let values = (maze.highest - maze.lowest) as usize + 1;
        let first = (row * values + (value - maze.lowest) as usize) * self.width as usize;
        let (mut entry, mut byte) = (0, first + self.width as usize);
        while byte > first {
            byte -= 1;
            entry = entry * 256 + self.bytes[byte] as u32;
        }
        if entry == 0 {
            return None;
        }
        let choices = self.choices as u32;
        Some(Advice { distance: (entry - 1) / choices, choice: (entry - 1) % choices })
    }

    /// After this succeeds, [`Hints::advice`] stays in bounds.
    pub const fn verify_size(&self) -> Result<(), VerifyError> {
        if self.choices == 0
            || !matches!(self.width, 1..=4)
            || self.maze.states().saturating_mul(self.width as u128) != self.bytes.len() as u128
        {
            return Err(VerifyError::whole(
                "the hint table does not have one entry for each state",
            ));
        }
        Ok(())
    }

    /// Checks each entry against its neighbours': the distance is 0 at the goal, and
    /// elsewhere one more than the least that a legal move leads to. Only the true
    /// distances meet that everywhere. The maze must have verified.
    pub const fn verify_entries(&self) -> Result<(), VerifyError> {
        tri!(self.verify_size());
        let maze = self.maze;
        let values = (maze.highest - maze.lowest) as usize + 1;
        let (states, positions) = (maze.states() as usize, maze.positions.len());
        let mut state = 0;
        while state < states {
            let (row, value) = (state / values, maze.lowest + (state % values) as i64);
            let (moves, position) = (row / positions, (row % positions) as u16);
            let right =
                match (self.advice(moves, position, value), self.best(moves, position, value)) {
                    (Some(entry), Some(best)) => {
                        entry.distance == best.distance && entry.choice == best.choice
                    }
                    (None, None) => true,
                    _ => false,
                };
            if !right {
                return Err(VerifyError::row(
                    "hint",
                    state,
                    "is not the best that the rules allow",
                ));
            }
            state += 1;
        }
        Ok(())
    }

    /// What a state's entry must be, if those of its successors are right.
    const fn best(&self, moves: usize, position: u16, value: i64) -> Option<Advice> {
        let maze = self.maze;
        let (may_stop, may_go_on) = match maze.moves {
            MoveLimit::Exactly(limit) => (moves == limit, moves != limit),
            _ => (true, true),
        };
        if may_stop && maze.is_goal(position, value) {
            return Some(Advice { distance: 0, choice: 0 });
        }
        let run = maze.positions[position as usize].transitions;
        let (mut best, mut choice) = (None::<Advice>, 0);
        while may_go_on && choice < run.end - run.start {
            let transition = maze.transitions[(run.start + choice) as usize];
            if let Ok(value) = maze.apply(transition.corridor, value)
                && let Some(next) = self.advice(moves + 1, transition.to, value)
                && !matches!(best, Some(best) if best.distance <= next.distance + 1)
            {
                best = Some(Advice { distance: next.distance + 1, choice });
            }
            choice += 1;
        }
        best
    }
}
