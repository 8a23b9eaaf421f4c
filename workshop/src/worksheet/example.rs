//! Finds a short puzzle to work out as an example.

use arithmaze_solver::{Builder, Cell, Grid, Maze, Move, Search, Solution, Source};

use crate::prose;

/// The number of starts that are tried, of walks that are kept for each length, and of steps that
/// are spent on each target.
const STARTS: i64 = 12;
const WALKS: usize = 200;
const BUDGET: u64 = 100_000;
const LONGEST: usize = 40;

/// Finds an example of the same kind as a puzzle and with the same rules, which does not give that
/// puzzle's answer away.
pub(super) fn on(puzzle: &Solution) -> Option<Solution> {
    let maze = puzzle.maze();
    match (prose::preference(maze), maze.grid()) {
        (None, _) => with_other_ends(puzzle),
        (Some(_), Some(grid)) => (1..grid.cells().len().min(WALKS))
            .find_map(|shift| unlike(puzzle, &with_shifted_tiles(maze, grid, shift)?)),
        (Some(_), None) => other_starts(maze).find_map(|start| {
            let goal: Vec<_> = maze.goal().ranges().collect();
            unlike(
                puzzle,
                &Builder::from(maze).goal(start, &goal, maze.goal().guards()).build().ok()?,
            )
        }),
    }
}

/// A maze's solution, if its route differs from the puzzle's. A solution of one move is rejected,
/// because it shows too little.
fn unlike(puzzle: &Solution, maze: &Maze) -> Option<Solution> {
    let solution = Search::new(maze).budget(BUDGET).solve().into_solution().ok()?;
    (solution.len() > 1 && solution.corridors() != puzzle.corridors()).then_some(solution)
}

fn other_starts(maze: &Maze) -> impl Iterator<Item = i64> {
    (1..=STARTS).flat_map(|more| [more, -more]).filter_map(|more| maze.start().checked_add(more))
}

/// The same maze with each operation moved on by `shift` tiles, in reading order. Changing only the
/// start would usually leave the same best route.
fn with_shifted_tiles(maze: &Maze, grid: &Grid, shift: usize) -> Option<Maze> {
    let mut cells = grid.cells();
    cells.retain(|&cell| Some(cell) != maze.entrance().cell());
    let tile = |cell: Cell| {
        let moved = cells.binary_search(&cell).map_or(cell, |at| cells[(at + shift) % cells.len()]);
        grid.tile(moved).map_or("wall".into(), |operation| operation.in_full().to_string())
    };
    let row = |row| {
        let tiles: Vec<String> =
            (0..grid.columns()).map(|column| tile(Cell { row, column })).collect();
        format!("row {}\n", tiles.join(", "))
    };
    let rows: String = (0..grid.rows()).map(row).collect();
    Builder::from(maze).read(&Source::new("the example", &rows)).ok()?.build().ok()
}

/// The same board with another start, and a target that is a few moves away.
fn with_other_ends(puzzle: &Solution) -> Option<Solution> {
    let board = puzzle.maze();
    let goal = board.goal();
    let is_open = goal.ranges().eq([i64::MIN..=i64::MAX])
        && goal.guards().is_empty()
        && goal.tuples().next().is_none();
    let mazes: Vec<_> =
        other_starts(board).filter_map(|start| board.with_ends(start, None).ok()).collect();
    let mut layers: Vec<_> = mazes.iter().map(|maze| vec![maze.walk()]).collect();
    for length in 1..=LONGEST {
        for layer in &mut layers {
            *layer =
                layer.iter().flat_map(|walk| walk.moves().map(Move::after)).take(WALKS).collect();
            let ends = layer.iter().filter(|walk| {
                length > 1 && walk.has_won() && Some(walk.value()) != board.target()
            });
            for end in ends.take(3) {
                let maze =
                    board.with_ends(end.maze().start(), (!is_open).then_some(end.value())).ok()?;
                if let Some(example) = unlike(puzzle, &maze) {
                    return Some(example);
                }
            }
        }
    }
    None
}
