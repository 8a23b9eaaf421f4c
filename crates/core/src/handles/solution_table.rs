use core::{fmt, ops::RangeInclusive};

use crate::{Solution, VerifyError, raw};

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
    pub(crate) shared: &'static raw::MazeRef<'static>,
}

impl SolutionTable {
    /// The solution for a value, in constant time. There is none if that maze is impossible, or
    /// if the value is outside the [range](Self::range).
    #[inline]
    pub const fn get(&self, value: i64) -> Option<Solution> {
        match self.data.get(value) {
            Some(solution) => Some(Solution::new(self.shared, &solution)),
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
        tri!(self.data.maze.verify());
        self.data.verify_every(1)
    }
}

impl fmt::Debug for SolutionTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SolutionTable").field("range", &self.range()).finish_non_exhaustive()
    }
}
