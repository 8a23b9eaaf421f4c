//! Finds a short puzzle to work out as an example.

use arithmaze_solver::{Move, Search, Solution, Verdict};

/// How many starts are tried, walks kept of each length, and steps spent on each target.
const STARTS: i64 = 12;
const WALKS: usize = 200;
const BUDGET: u64 = 100_000;
const LONGEST: usize = 40;

/// A puzzle on the same board with other ends, so that it gives nothing away.
pub(super) fn on(puzzle: &Solution) -> Option<Solution> {
    let board = puzzle.maze();
    // The best route from one start is mostly the best from another, so that example gets a target.
    let goal = board.goal();
    let admits_any = goal.ranges().eq([i64::MIN..=i64::MAX]) && goal.guards().is_empty();
    let is_open = admits_any && goal.preference().is_none();
    let starts = (1..=STARTS)
        .flat_map(|more| [more, -more])
        .filter_map(|more| board.start().checked_add(more));
    let mazes: Vec<_> = starts.filter_map(|start| board.with_ends(start, None).ok()).collect();
    let mut layers: Vec<_> = mazes.iter().map(|maze| vec![maze.walk()]).collect();
    for length in 1..=LONGEST {
        for layer in &mut layers {
            *layer =
                layer.iter().flat_map(|walk| walk.moves().map(Move::after)).take(WALKS).collect();
            // One move shows too little.
            let ends = layer.iter().filter(|walk| {
                length > 1 && walk.has_won() && Some(walk.value()) != board.target()
            });
            for end in ends.take(3) {
                let maze =
                    board.with_ends(end.maze().start(), (!is_open).then_some(end.value())).ok()?;
                match Search::new(&maze).budget(BUDGET).solve() {
                    Verdict::Solved(solution)
                        if solution.len() > 1 && solution.corridors() != puzzle.corridors() =>
                    {
                        return Some(solution);
                    }
                    _ => {}
                }
            }
        }
    }
    None
}
