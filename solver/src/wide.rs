//! Solves a wide board, and keeps it from the work that would have to list its moves.

use arithmaze_language::syntax::{Resolved, WideMaze, wide_refusal};
use arithmaze_search::{limits, solve_wide};

use crate::shared::{IsWide, Provenance};
use crate::{Error, Maze, Search, Solution, Verdict};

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
    pub(crate) fn solve_wide(&mut self, wide: &WideMaze) -> Verdict {
        let answer =
            self.watched(limits::BUDGET, |budget, watch| solve_wide(&wide.raw(), budget, watch));
        let answer = match answer {
            Ok(answer) => answer,
            Err(unsolved) => return Verdict::unsolved(unsolved),
        };
        let Ok(narrowed) = wide.narrowed_to(&answer.moves) else {
            return Verdict::Unknown(IsWide.into());
        };
        let maze = Maze::new(Resolved::Ordinary(narrowed.maze.into()), Provenance::default());
        match maze.ordinary() {
            Ok(maze) => {
                Verdict::Solved(Solution::replayed(maze, narrowed.path, Some(answer.count)))
            }
            Err(wide) => Verdict::Unknown(wide.into()),
        }
    }
}
