//! Finds the slip that has made a maze impossible, where a short search can show one.

use arithmaze_core::MoveLimit;
use arithmaze_core::raw::MazeRef;

use crate::engines::Engine;
use crate::engines::bidirectional::Bidirectional;
use crate::meter::Meter;
use crate::{Proof, ProofKind, Table, Watch};

/// Every impossible maze pays for this, and a generator meets thousands.
const STEPS: u64 = 4_000;

impl Proof {
    /// Adds to the reason any rule that alone stands in the way.
    pub(crate) fn with_mend(self, maze: &MazeRef<'_>) -> Self {
        let ran_dry = self.kind() == ProofKind::Exhaustion && maze.moves == MoveLimit::Unlimited;
        if ran_dry && !maze.u_turns && is_soon_solved(&MazeRef { u_turns: true, ..*maze }) {
            return self.adding(
                "no corridor may be taken twice running, and with `u_turns allowed` there is a solution",
            );
        }
        self
    }
}

fn is_soon_solved(maze: &MazeRef<'_>) -> bool {
    let (table, watch) = (Table::new(maze, None), Watch::default());
    let maze = table.maze(maze);
    Bidirectional::new(&table.graph(&maze), None).finish(&mut Meter::new(STEPS, &watch)).is_ok()
}
