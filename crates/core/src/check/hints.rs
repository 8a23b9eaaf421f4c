//! The layout of a hint table, and the proof that its entries are optimal.

use crate::VerifyError;
use crate::model::{Marks, MazeRef, State};

/// One entry for each state, ordered by moves made, marks, position and value. The moves made
/// count only where the best move [depends on them](MazeRef::is_timed).
///
/// An entry is `width` little-endian bytes: 0 for a lost state, and otherwise
/// `1 + distance * choices + choice`. Where moves differ in cost, `cost_width` bytes of the
/// cost follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hints<'a> {
    pub maze: &'a MazeRef<'a>,
    pub width: u8,
    pub cost_width: u8,
    /// At least the number of transitions that any position has.
    pub choices: u16,
    pub bytes: &'a [u8],
}

/// The entry of a state that is not lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub cost: u64,
    pub distance: u32,
    /// Which of the position's transitions to take. It is 0 at the goal.
    pub choice: u32,
}

impl MazeRef<'_> {
    /// How many states a hint table for this maze has, or `u128::MAX` if more.
    pub const fn states(&self) -> u128 {
        let values = (self.highest as i128 - self.lowest as i128 + 1) as u128;
        let times = if self.is_timed() { self.moves.most() as u128 + 1 } else { 1 };
        let marks = 2_u128.saturating_pow(self.marks as u32);
        (values * self.positions.len() as u128).saturating_mul(times).saturating_mul(marks)
    }
}

impl<'a> Hints<'a> {
    /// The bytes before the entries: `width`, `cost_width` and `choices`, little-endian.
    pub const HEADER: usize = 4;

    /// From the header and the entries. If there is no header, it will not verify.
    pub const fn new(maze: &'a MazeRef<'a>, bytes: &'a [u8]) -> Self {
        match bytes {
            [width, cost_width, low, high, bytes @ ..] => Self {
                maze,
                width: *width,
                cost_width: *cost_width,
                choices: u16::from_le_bytes([*low, *high]),
                bytes,
            },
            _ => Self { maze, width: 0, cost_width: 0, choices: 0, bytes },
        }
    }

    /// The entry of a state, which must be one of the maze's.
    pub const fn advice(&self, moves: usize, state: State) -> Option<Advice> {
        let maze = self.maze;
        let block = if maze.is_timed() { moves << maze.marks } else { 0 } + state.marks as usize;
        let row = block * maze.positions.len() + state.position as usize;
        let index = row * ((maze.highest - maze.lowest) as usize + 1)
            + (state.value - maze.lowest) as usize;
        let size = (self.width + self.cost_width) as usize;
        let (mut both, mut byte) = (0, (index + 1) * size);
        while byte > index * size {
            byte -= 1;
            both = both << 8 | self.bytes[byte] as u128;
        }
        let entry = ((both & ((1 << (8 * self.width)) - 1)) as u32).wrapping_sub(1);
        if both == 0 {
            return None;
        }
        let (distance, choice) = (entry / self.choices as u32, entry % self.choices as u32);
        let cost = match maze.price {
            Some(price) => (price as u128 * distance as u128) as u64,
            None => (both >> (8 * self.width)) as u64,
        };
        Some(Advice { cost, distance, choice })
    }

    /// After this succeeds, [`Hints::advice`] stays in bounds.
    pub const fn verify_size(&self) -> Result<(), VerifyError> {
        let size = self.width as u128 + self.cost_width as u128;
        if self.choices == 0
            || !matches!((self.width, self.cost_width), (1..=4, 0..=8))
            || self.maze.states().saturating_mul(size) != self.bytes.len() as u128
        {
            return Err(VerifyError::whole(
                "the hint table does not have one entry for each state",
            ));
        }
        Ok(())
    }

    /// Checks each entry against its neighbours': the cost and the distance are 0 at the goal,
    /// and elsewhere the least that a legal move and the entry after it add up to. Only the
    /// true ones meet that everywhere. The maze must have verified.
    pub const fn verify_entries(&self) -> Result<(), VerifyError> {
        tri!(self.verify_size());
        let maze = self.maze;
        let values = (maze.highest - maze.lowest) as usize + 1;
        let (states, positions) = (maze.states() as usize, maze.positions.len());
        let mut index = 0;
        while index < states {
            let (row, value) = (index / values, maze.lowest + (index % values) as i64);
            let (block, position) = (row / positions, (row % positions) as u16);
            let (moves, marks) = (block >> maze.marks, (block % (1 << maze.marks)) as Marks);
            let state = State { position, value, marks };
            let right = match (self.advice(moves, state), self.best(moves, &state)) {
                (Some(entry), Some(best)) => {
                    entry.cost == best.cost
                        && entry.distance == best.distance
                        && entry.choice == best.choice
                }
                (None, None) => true,
                _ => false,
            };
            if !right {
                return Err(VerifyError::row(
                    "hint",
                    index,
                    "is not the best that the rules allow",
                ));
            }
            index += 1;
        }
        Ok(())
    }

    /// What a state's entry must be, if those of its successors are right.
    const fn best(&self, moves: usize, state: &State) -> Option<Advice> {
        let maze = self.maze;
        if maze.is_goal(state) && moves >= maze.moves.fewest() {
            return Some(Advice { cost: 0, distance: 0, choice: 0 });
        } else if maze.is_timed() && moves == maze.moves.most() {
            return None;
        }
        let run = maze.positions[state.position as usize].transitions;
        let (mut best, mut choice) = (None::<Advice>, 0);
        while choice < run.end - run.start {
            let by = maze.transitions[(run.start + choice) as usize];
            if let Some(next) = maze.step(state, by)
                && let Some(next) = self.advice(moves + 1, next)
            {
                let cost = next.cost.saturating_add(maze.extra(by.corridor).cost);
                let distance = next.distance.saturating_add(1);
                if !matches!(best, Some(best) if best.cost < cost || (best.cost == cost && best.distance <= distance))
                {
                    best = Some(Advice { cost, distance, choice });
                }
            }
            choice += 1;
        }
        best
    }
}
