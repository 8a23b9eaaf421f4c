use core::{fmt, ops::RangeInclusive};

use crate::{Maze, Solution, VerifyError, raw};

/// The first shortest solution for each start, or each target, in a range.
///
/// `solve_table!` and build scripts make one. It holds the board once, and about a byte a move.
///
/// ```
/// use arithmaze::{Solution, SolutionTable, solve_table};
///
/// const TABLE: SolutionTable = solve_table!(0 => each 0..=255; buttons +1, -1, *2);
///
/// struct Level<const N: i64>;
/// impl<const N: i64> Level<N> {
///     const BEST: Solution = TABLE.get(N).unwrap();
/// }
/// assert_eq!(Level::<77>::BEST.len(), 10);
/// assert!(TABLE.get(256).is_none() && TABLE.verify().is_ok());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SolutionTable {
    data: raw::TableRef<'static>,
    /// The maze of the first entry.
    maze: Maze,
    /// What the start or the aim gains from one entry to the next. With this, a look-up needs no code
    /// for named numbers.
    step: i64,
    has_targets: bool,
}

impl SolutionTable {
    pub(crate) const fn new(data: raw::TableRef<'static>, maze: Maze) -> Self {
        let raw::MazeRef { ends, board, .. } = maze.raw();
        let step = match (ends.tuples.each, ends.tuples.entry) {
            (Some(place), None) => board.numbers[place as usize].stride as i64,
            _ => 1,
        };
        Self { data, maze, step, has_targets: ends.target.is_some() }
    }

    /// The solution for a value, in constant time. There is none if that maze is impossible, or
    /// if the value is outside the [range](Self::range).
    #[inline]
    pub const fn get(&self, value: i64) -> Option<Solution> {
        let shift = value.wrapping_sub(self.data.first).wrapping_mul(self.step);
        let maze = match (self.data.each, self.maze) {
            (raw::Each::Target, Maze { aim: Some(first), .. }) => {
                Maze { aim: Some(first.wrapping_add(shift)), ..self.maze }
            }
            (_, Maze { start, .. }) => Maze { start: start.wrapping_add(shift), ..self.maze },
        };
        let target = if self.has_targets { maze.aim } else { None };
        match self.data.get(&maze.shared.raw.board, target, value) {
            Some(answer) => Some(Solution::new(maze, answer)),
            None => None,
        }
    }

    /// The values that follow `each`.
    pub const fn range(&self) -> RangeInclusive<i64> {
        self.data.first..=self.data.last
    }

    /// Checks the transition table, and replays every path.
    ///
    /// A large table is too much for const evaluation, so call this in a test.
    ///
    /// # Errors
    ///
    /// Names the first entry that is wrong, counted from 0.
    pub const fn verify(&self) -> Result<(), VerifyError> {
        tri!(self.maze.verify());
        self.data.verify_every(&self.maze.raw(), 1)
    }
}

impl fmt::Debug for SolutionTable {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = f.debug_struct("SolutionTable");
        out.field("each", &self.data.each)
            .field("range", &self.range())
            .field("maze", &self.maze)
            .finish_non_exhaustive()
    }
}
