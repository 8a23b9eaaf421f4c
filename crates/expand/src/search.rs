//! Runs the searches on a macro's maze, within the maze's budget.

use arithmaze_language::maze::OwnedMaze;
use arithmaze_language::syntax::WideMaze;
use arithmaze_search::{Job, TransitionTable, Unsolved, Watch, WideAnswer, limits};

pub fn with_job<T>(owned: &OwnedMaze, work: &mut dyn FnMut(&Job<'_>) -> T) -> T {
    let table = TransitionTable::new(&owned.board.raw(), owned.rules.u_turns, None);
    let maze = owned.raw(table.raw());
    work(&Job::new(table.graph(&maze), owned.settings.budget, &Watch::default()))
}

pub fn solve_wide(wide: &WideMaze) -> Result<WideAnswer, Unsolved> {
    let budget = wide.settings().budget.unwrap_or(limits::BUDGET);
    arithmaze_search::solve_wide(&wide.raw(), budget, &Watch::default())
}
