//! Solves a wide board, and keeps it from the work that would have to list its moves.

use arithmaze_language::syntax::wide_refusal;
use arithmaze_search::{Limit, Path, limits};

use crate::{Builder, Error, Maze, Search, Unknown, Verdict};

impl Maze {
    /// Whether its ranges of operands give a room over 1,000 ways out.
    ///
    /// Such a maze can be printed and solved. It has one [corridor](Self::corridors) for each range,
    /// with the range's first operand. A solution's own [maze](crate::Solution::maze) is an ordinary
    /// one, with just the operands that the solution uses.
    pub fn is_wide(&self) -> bool {
        self.board.is_wide()
    }

    /// Fails if the board is wide. `work` names what would have to list its moves.
    #[doc(hidden)]
    pub fn refuse_if_wide(&self, work: &str) -> Result<(), Error> {
        if self.is_wide() { Err(wide_refusal(work)) } else { Ok(()) }
    }
}

impl Search<'_> {
    pub(crate) fn solve_wide(&mut self) -> Verdict {
        let wide = self.maze;
        match self.work(limits::BUDGET, |job| job.solve_wide(&wide.board.ranges)) {
            Ok(answer) => {
                let mut builder = Builder::from(wide);
                let corridors;
                (builder.draft, corridors) = builder.draft.narrowed_to(&answer.moves);
                // The operands of the answer may take a room that is nearly full past its limit.
                let Ok(maze) = builder.build() else { return Verdict::Unknown(self.too_wide()) };
                Verdict::new(&maze, Ok(Path::new(&maze.raw(), corridors, Some(answer.count))))
            }
            Err(unsolved) => Verdict::new(wide, Err(unsolved)),
        }
    }

    /// Fails if the board is wide.
    pub(crate) fn refuse_wide(&mut self) -> Result<(), Unknown> {
        if self.maze.is_wide() { Err(self.too_wide()) } else { Ok(()) }
    }

    fn too_wide(&mut self) -> Unknown {
        self.work(0, |job| job.meter().unknown(Limit::Wide, 0))
    }
}
