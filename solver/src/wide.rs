//! Solves a wide board, and keeps it from the work that would have to list its moves.

use arithmaze_language::syntax::{Narrowed, Resolved, WideMaze, wide_refusal};
use arithmaze_search::{Unsolved, WideAnswer, limits, solve_wide};

use crate::shared::{IsWide, Provenance};
use crate::{Count, Error, Maze, Search, Solution, Verdict};

impl Maze {
    /// Whether its ranges of operands give a room over 1,000 ways out.
    ///
    /// Such a maze can be printed and solved, but a [walk](Self::walk) on it has no moves. It has one
    /// [corridor](Self::corridors) for each range, with the range's first operand. A solution's own
    /// [maze](crate::Solution::maze) is an ordinary one, with just the operands that the solution
    /// uses.
    pub fn is_wide(&self) -> bool {
        self.ordinary().is_err()
    }

    /// Refuses a [wide](Self::is_wide) board, on behalf of a tool that has to list every move.
    ///
    /// # Errors
    ///
    /// If the board is wide. The error names the tool by `work`, such as `a picture`.
    pub fn refuse_if_wide(&self, work: &str) -> Result<(), Error> {
        self.ordinary().map(|_| ()).map_err(|_| wide_refusal(work))
    }
}

impl Search<'_> {
    pub(crate) fn wide_outcome(&mut self, wide: &WideMaze) -> Result<WideAnswer, Unsolved> {
        self.watched(limits::BUDGET, |budget, watch| solve_wide(&wide.raw(), budget, watch))
    }

    pub(crate) fn solve_wide(&mut self, wide: &WideMaze) -> Verdict {
        let answer = match self.wide_outcome(wide) {
            Ok(answer) => answer,
            Err(unsolved) => return Verdict::unsolved(unsolved),
        };
        match wide.narrowed_to(&answer.moves) {
            Ok(narrowed) => Verdict::Solved(Solution::narrowed(narrowed, Some(answer.count))),
            Err(_) => Verdict::Unknown(IsWide(wide).into()),
        }
    }
}

impl Solution {
    /// The solution on a board that has been narrowed to its operands.
    pub(crate) fn narrowed(narrowed: Narrowed, count: Option<Count>) -> Self {
        let maze = Maze::new(Resolved::Ordinary(narrowed.maze.into()), Provenance::default());
        let Ok(ordinary) = maze.ordinary() else { unreachable!("a narrowed board is not wide") };
        Self::replayed(ordinary, narrowed.path, count)
    }
}
