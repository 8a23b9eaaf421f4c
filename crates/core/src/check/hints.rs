//! The layout of a hint table, and the proof that its entries are optimal.

use crate::VerifyError;
use crate::model::{Each, Marks, MazeRef, State};

/// One entry for each state, ordered by moves made, marks, position and value. The moves made
/// count only where the best move [depends on them](MazeRef::is_timed).
///
/// An entry is `width` little-endian bytes: 0 for a lost state, and otherwise
/// `1 + distance * choices + choice`. Where moves differ in cost, `cost_width` bytes of the
/// cost follow.
///
/// Under `hints reachable` only the states that a walk can reach have entries. Each then begins
/// with its state: the value, the position, under any move limit the moves made, and the marks.
///
/// Under `prefer` the best value follows the header, and is the target of every entry.
#[derive(Clone, Copy, Debug)]
pub struct HintsRef<'a> {
    pub maze: MazeRef<'a>,
    pub width: u8,
    pub cost_width: u8,
    /// An upper bound on the number of transitions from one position.
    pub choices: u16,
    pub is_sparse: bool,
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
        let values = (self.rules.highest as i128 - self.rules.lowest as i128 + 1) as u128;
        let times = if self.is_timed() { self.rules.moves.most() as u128 + 1 } else { 1 };
        let marks = 2_u128.saturating_pow(self.rules.marks as u32);
        (values * self.table.position_count() as u128).saturating_mul(times).saturating_mul(marks)
    }

    /// The index of a state among [all states](Self::states), whose number must fit in a `usize`.
    #[inline]
    pub const fn index_of(&self, moves: usize, state: &State) -> usize {
        let block = if moves > 0 && self.is_timed() { moves << self.rules.marks } else { 0 }
            + state.marks as usize;
        let row = block * self.table.position_count() + state.position as usize;
        row * ((self.rules.highest - self.rules.lowest) as usize + 1)
            + (state.value - self.rules.lowest) as usize
    }

    /// The inverse of [`index_of`](Self::index_of): the moves made, and the state.
    #[inline]
    pub const fn state_at(&self, index: usize) -> (usize, State) {
        let values = (self.rules.highest - self.rules.lowest) as usize + 1;
        let positions = self.table.position_count();
        let (row, value) = (index / values, self.rules.lowest + (index % values) as i64);
        let (block, position) = (row / positions, (row % positions) as u16);
        (
            block >> self.rules.marks,
            State { position, value, marks: (block % (1 << self.rules.marks)) as Marks },
        )
    }
}

impl<'a> HintsRef<'a> {
    /// The bytes before the entries: `width`, `cost_width` and `choices`, little-endian.
    pub const HEADER: usize = 4;
    /// This bit is set in the header's `choices` if the table is sparse.
    pub const SPARSE: u16 = 1 << 15;

    /// Reads a table from its header and its entries. A table with no header will fail
    /// verification.
    pub const fn new(maze: &MazeRef<'a>, bytes: &'a [u8]) -> Self {
        let mut maze = *maze;
        let [width, cost_width, low, high, bytes @ ..] = bytes else {
            return Self { maze, width: 0, cost_width: 0, choices: 0, is_sparse: false, bytes };
        };
        let bytes = match bytes.split_first_chunk() {
            Some((best, rest))
                if maze.ends.choice().is_some() && maze.may_end_on(i64::from_le_bytes(*best)) =>
            {
                maze.ends = maze.ends.with(Each::Target, i64::from_le_bytes(*best));
                rest
            }
            _ => bytes,
        };
        let both = u16::from_le_bytes([*low, *high]);
        let choices = both % Self::SPARSE;
        let is_sparse = both >= Self::SPARSE;
        Self { maze, width: *width, cost_width: *cost_width, choices, is_sparse, bytes }
    }

    /// Whether the number of moves made is part of a state. In a sparse table it is under any move
    /// limit, because the limit decides which states can be reached.
    pub const fn is_timed(&self) -> bool {
        self.maze.is_timed() || (self.is_sparse && self.maze.rules.moves.most() != usize::MAX)
    }

    /// The bytes of a sparse entry's [`HintsRef::key`], and of its marks.
    pub const fn key_widths(&self) -> [usize; 2] {
        if self.is_sparse {
            [if self.is_timed() { 14 } else { 10 }, (self.maze.rules.marks as usize).div_ceil(8)]
        } else {
            [0; 2]
        }
    }

    /// Packs a state, without its marks, into one number. Sparse entries are sorted by this key,
    /// and then by their marks.
    pub const fn key(&self, moves: usize, state: &State) -> u128 {
        let moves = if self.is_timed() { moves as u128 } else { 0 };
        moves << 80 | (state.position as u128) << 64 | state.value as u64 as u128
    }

    const fn entry_bytes(&self) -> usize {
        let [key, marks] = self.key_widths();
        key + marks + self.width as usize + self.cost_width as usize
    }

    pub const fn state_count(&self) -> usize {
        self.bytes.len() / self.entry_bytes()
    }

    /// The state of an entry, and the moves made.
    const fn state(&self, index: usize) -> (usize, State) {
        let maze = &self.maze;
        if self.is_sparse {
            let at = index * self.entry_bytes();
            let [key_width, marks_width] = self.key_widths();
            let key = little_endian(self.bytes, at, key_width);
            let marks = little_endian(self.bytes, at + key_width, marks_width);
            return (
                (key >> 80) as usize,
                State { position: (key >> 64) as u16, value: key as i64, marks },
            );
        }
        maze.state_at(index)
    }

    /// The index of a state's entry, if it has one. The state must be one of the maze's.
    pub const fn find(&self, moves: usize, state: &State) -> Option<usize> {
        if !self.is_sparse {
            return Some(self.maze.index_of(moves, state));
        }
        let wanted = self.key(moves, state);
        let mut low = 0;
        let mut high = self.state_count();
        while low < high {
            let middle = low + (high - low) / 2;
            let (moves, own) = self.state(middle);
            let key = self.key(moves, &own);
            if key == wanted && own.marks == state.marks {
                return Some(middle);
            } else if key < wanted || (key == wanted && own.marks < state.marks) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        None
    }

    /// An entry, unless its state is lost.
    pub const fn advice(&self, index: usize) -> Option<Advice> {
        let size = self.width as usize + self.cost_width as usize;
        let end = (index + 1) * if self.is_sparse { self.entry_bytes() } else { size };
        let both = little_endian(self.bytes, end - size, size);
        if both == 0 {
            return None;
        }
        let entry = ((both & ((1 << (8 * self.width)) - 1)) as u32).wrapping_sub(1);
        let (distance, choice) = (entry / self.choices as u32, entry % self.choices as u32);
        let cost = match self.maze.board.uniform_cost {
            Some(uniform_cost) => (uniform_cost as u128 * distance as u128) as u64,
            None => (both >> (8 * self.width)) as u64,
        };
        Some(Advice { cost, distance, choice })
    }

    /// After this succeeds, [`HintsRef::find`] and [`HintsRef::advice`] stay in bounds.
    pub const fn verify_size(&self) -> Result<(), VerifyError> {
        if self.choices > 0 && matches!((self.width, self.cost_width), (1..=4, 0..=8)) {
            let states =
                if self.is_sparse { self.state_count() as u128 } else { self.maze.states() };
            if states.saturating_mul(self.entry_bytes() as u128) == self.bytes.len() as u128 {
                return Ok(());
            }
        }
        Err(VerifyError::whole("the hint table does not have one entry for each state"))
    }

    /// Checks each entry against those of its successors. At the goal, the cost and the distance
    /// must be 0. Elsewhere they must be the least sum of a legal move and the entry that the move
    /// leads to. Only the true distances satisfy that everywhere. The maze must have been verified.
    pub const fn verify_entries(&self) -> Result<(), VerifyError> {
        tri!(self.verify_size());
        if self.find(0, &self.maze.first_state()).is_none() {
            return Err(VerifyError::whole("the hint table has no entry for the start"));
        }
        let mut index = 0;
        let states = self.state_count();
        while index < states {
            let right = match (self.advice(index), self.best(index)) {
                (Some(entry), Ok(Some(best))) => {
                    entry.cost == best.cost
                        && entry.distance == best.distance
                        && entry.choice == best.choice
                }
                (None, Ok(None)) => true,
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

    /// The entry that a state must have, if its successors' entries are right. Fails if a successor
    /// has no entry.
    const fn best(&self, index: usize) -> Result<Option<Advice>, ()> {
        let (maze, (moves, state)) = (&self.maze, self.state(index));
        if self.is_sparse
            && (state.position as usize >= maze.table.position_count()
                || moves > maze.rules.moves.most())
        {
            return Err(());
        }
        let mut run = maze.table.position(state.position).transitions;
        let mut best = None::<Advice>;
        if maze.is_goal(&state) && moves >= maze.rules.moves.fewest() {
            best = Some(Advice { cost: 0, distance: 0, choice: 0 });
        }
        if moves == maze.rules.moves.most() && self.is_timed() {
            run.end = run.start;
        }
        let mut choice = 0;
        while choice < run.end - run.start {
            let by = maze.table.transition(run.start + choice);
            if let Some(next) = maze.step(&state, by) {
                let Some(next) = self.find(moves + 1, &next) else { return Err(()) };
                if let Some(next) = self.advice(next) {
                    let cost = next.cost.saturating_add(maze.board.cost(by.corridor));
                    let distance = next.distance.saturating_add(1);
                    if !matches!(best, Some(best) if best.cost < cost || (best.cost == cost && best.distance <= distance))
                    {
                        best = Some(Advice { cost, distance, choice });
                    }
                }
            }
            choice += 1;
        }
        Ok(best)
    }
}

/// Reads a number that is `width` bytes long, lowest byte first.
#[inline]
pub(super) const fn little_endian(bytes: &[u8], at: usize, mut width: usize) -> u128 {
    let mut number = 0;
    while width > 0 {
        width -= 1;
        number = number << 8 | bytes[at + width] as u128;
    }
    number
}
