//! Gives each state a number: by arithmetic if the states are few enough, and otherwise by a hash
//! table.

use arithmaze_core::raw::{MazeRef, State};

use crate::budget::{Limit, Meter, lengthen};
use crate::store::{Numbering, TimedState};

/// The most bytes that a search keeps for each state, besides the state itself.
const STATE_BYTES: usize = 20;
/// The most states that are numbered by arithmetic. They fit the default limit on memory.
const MOST_DENSE: u128 = 1 << 22;

/// What tells states apart. Where that is one thing, a state's number needs no product or quotient.
#[derive(Clone, Copy)]
enum Shape {
    Values,
    Positions,
    Mixed,
}

pub struct Space<'a> {
    maze: &'a MazeRef<'a>,
    /// Whether the moves made are part of a state.
    is_timed: bool,
    shape: Shape,
    /// The states that have been met, or `None` if states are numbered by arithmetic.
    pub sparse: Option<Numbering<TimedState>>,
    /// How many numbers there are so far.
    pub len: usize,
    /// How the numbers are laid out, if they come from arithmetic and there are no marks.
    pub(super) rows: Option<RowLayout>,
}

/// The layout of a space in which each position has a row of consecutive numbers, one for each
/// value.
#[derive(Clone, Copy)]
pub(super) struct RowLayout {
    pub width: u32,
    /// How much each move that has been made adds to a state's number. It is 0 unless the moves
    /// made are part of a state.
    pub per_move: u32,
}

impl<'a> Space<'a> {
    pub fn fits(maze: &MazeRef<'_>) -> bool {
        maze.states() <= MOST_DENSE
    }

    /// Numbers states by arithmetic if they fit. Arrays over such a space begin as zeros, so the
    /// system provides only the pages that are used.
    pub fn new(maze: &'a MazeRef<'a>) -> Self {
        if !Self::fits(maze) {
            return Self::sparse(maze, maze.is_timed());
        }
        let len = maze.states() as usize;
        let width = (maze.rules.highest - maze.rules.lowest) as usize + 1;
        let per_move = if maze.is_timed() { width * maze.table.position_count() } else { 0 };
        let rows = RowLayout { width: width as u32, per_move: per_move as u32 };
        let rows = if maze.rules.marks == 0 { Some(rows) } else { None };
        let shape = if len == width {
            Shape::Values
        } else if len == maze.table.position_count() {
            Shape::Positions
        } else {
            Shape::Mixed
        };
        Self { maze, is_timed: maze.is_timed(), shape, sparse: None, len, rows }
    }

    pub fn sparse(maze: &'a MazeRef<'a>, is_timed: bool) -> Self {
        let sparse = Some(Numbering::default());
        Self { maze, is_timed, shape: Shape::Mixed, sparse, len: 0, rows: None }
    }

    pub fn is_timed(&self) -> bool {
        self.is_timed
    }

    /// The number of a state that `moves` moves have reached. A new state gets the next number.
    #[inline]
    pub fn number(
        &mut self,
        state: &State,
        moves: u32,
        meter: &mut Meter<'_>,
    ) -> Result<usize, Limit> {
        let Some(known) = &mut self.sparse else {
            return Ok(self.index_of(state, moves));
        };
        let number =
            known.add(meter, &TimedState::new(state, if self.is_timed { moves } else { 0 }))?;
        if number == self.len {
            self.len += 1;
            meter.take(STATE_BYTES)?;
        }
        Ok(number)
    }

    /// The number of such a state, if it has one already.
    #[inline]
    pub fn find(&self, state: &State, moves: u32) -> Option<usize> {
        match &self.sparse {
            None => Some(self.index_of(state, moves)),
            Some(known) => {
                known.find(&TimedState::new(state, if self.is_timed { moves } else { 0 }))
            }
        }
    }

    #[inline]
    fn index_of(&self, state: &State, moves: u32) -> usize {
        match self.shape {
            Shape::Values => (state.value - self.maze.rules.lowest) as usize,
            Shape::Positions => state.position as usize,
            Shape::Mixed => self.maze.index_of(moves as usize, state),
        }
    }

    /// The state with a number.
    pub fn state(&self, number: usize) -> State {
        let lowest = self.maze.rules.lowest;
        match (self.shape, &self.sparse) {
            (Shape::Values, _) => State { position: 0, value: lowest + number as i64, marks: 0 },
            (Shape::Positions, _) => State { position: number as u16, value: lowest, marks: 0 },
            (Shape::Mixed, None) => self.maze.state_at(number).1,
            (Shape::Mixed, Some(known)) => known.keys()[number].state(),
        }
    }

    /// The moves made to reach the state with a number, if those are part of a state, or else 0.
    #[inline]
    pub fn moves(&self, number: usize) -> usize {
        match &self.sparse {
            _ if !self.is_timed => 0,
            None => self.maze.state_at(number).0,
            Some(known) => known.keys()[number].depth as usize,
        }
    }
}

/// Lengthens an array with zeros, so that it has an element at `index`. It grows in place and by a
/// quarter, so that it holds little more memory than has been charged for.
pub(crate) fn lengthen_to<T: Copy + Default>(array: &mut Box<[T]>, index: usize) {
    let mut longer = std::mem::take(array).into_vec();
    let more = (index + 1 - longer.len()).max(longer.len() / 4 + 16);
    lengthen(&mut longer, more, T::default());
    *array = longer.into();
}
