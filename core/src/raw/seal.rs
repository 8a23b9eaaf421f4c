//! The only constructors of the public types. Generated code calls them in `const` items,
//! where a panic is a compile error, so a value that does not verify never exists.

use super::{Hints, Maze, Solution};
use crate::{Count, HintTable, Level, VerifyError};

#[track_caller]
const fn require(verified: Result<(), VerifyError>) {
    if let Err(error) = verified {
        panic!("{}", error.message().as_str());
    }
}

#[track_caller]
pub const fn maze(maze: &'static Maze<'static>) -> crate::Maze {
    require(maze.verify());
    crate::Maze(maze)
}

#[track_caller]
pub const fn solution(
    maze: crate::Maze,
    path: &'static [u16],
    end: i64,
    shortest: Option<Count>,
) -> crate::Solution {
    let solution = Solution { maze: maze.0, path, end, shortest };
    require(solution.verify_path());
    crate::Solution(solution)
}

/// For a table too large for const evaluation. The emitter has run
/// [`Hints::verify_entries`] on these bytes natively.
#[track_caller]
pub const fn hints(maze: crate::Maze, width: u8, choices: u16, bytes: &'static [u8]) -> HintTable {
    let hints = Hints { maze: maze.0, width, choices, bytes };
    require(hints.verify_size());
    HintTable(hints)
}

#[track_caller]
pub const fn verified_hints(table: HintTable) -> HintTable {
    require(table.0.verify_entries());
    table
}

pub const fn level(
    name: &'static str,
    solution: crate::Solution,
    hints: Option<&'static HintTable>,
) -> Level {
    Level { name, solution, hints }
}

/// A build script names the solver itself, so Cargo cannot keep the two versions equal.
#[track_caller]
pub const fn require_version(solver: &str) {
    let (mut solver, mut core) = (solver.as_bytes(), env!("CARGO_PKG_VERSION").as_bytes());
    while let ([a, solver_rest @ ..], [b, core_rest @ ..]) = (solver, core)
        && *a == *b
    {
        (solver, core) = (solver_rest, core_rest);
    }
    assert!(
        solver.is_empty() && core.is_empty(),
        "arithmaze and arithmaze-solver must be at the same version: see Cargo.toml"
    );
}
