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
    pub(crate) data: raw::TableRef<'static>,
    /// The maze of the first entry.
    pub(crate) maze: Maze,
}

impl SolutionTable {
    /// The solution for a value, in constant time. There is none if that maze is impossible, or
    /// if the value is outside the [range](Self::range).
    #[inline]
    pub const fn get(&self, value: i64) -> Option<Solution> {
        let maze = match self.data.each {
            raw::Each::Start => Maze { start: value, ..self.maze },
            raw::Each::Target => Maze { target: Some(value), ..self.maze },
        };
        match self.data.get(&maze.shared.raw.board, maze.target, value) {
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
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = f.debug_struct("SolutionTable");
        out.field("each", &self.data.each)
            .field("range", &self.range())
            .field("maze", &self.maze)
            .finish()
    }
}
