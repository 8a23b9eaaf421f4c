//! The only constructors of the public types. Generated code calls them in `const` items,
//! where a panic is a compile error.
//!
//! A large hint table or certificate is too much for const evaluation. Its constructor checks
//! only its size, and the emitter has run the same verifier on the same bytes natively.

use crate::raw::{self, Hints, Maze, Solution};
use crate::{Certificate, Count, Digits, HintTable, Level, VerifyError};

#[track_caller]
const fn require(verified: Result<(), VerifyError>) {
    if let Err(error) = verified {
        panic!("{}", error.message().as_str());
    }
}

#[track_caller]
pub const fn digits(text: &str) -> Digits {
    Digits::new(text).expect("an operand of a digit term has 1 to 19 digits")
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
    cost: u64,
    shortest: Option<Count>,
) -> crate::Solution {
    let solution = Solution { maze: maze.0, path, end, cost, shortest };
    require(solution.verify_path());
    crate::Solution(solution)
}

#[track_caller]
pub const fn hints(maze: crate::Maze, bytes: &'static [u8]) -> HintTable {
    let hints = Hints::new(maze.0, bytes);
    require(hints.verify_size());
    HintTable(hints)
}

#[track_caller]
pub const fn verified_hints(table: HintTable) -> HintTable {
    require(table.0.verify_entries());
    table
}

pub const fn certificate(
    maze: crate::Maze,
    data: raw::Certificate<'static>,
    bound: Option<u64>,
) -> Certificate {
    Certificate { bound, maze, data }
}

#[track_caller]
pub const fn verified_certificate(certificate: Certificate) -> Certificate {
    require(certificate.verify());
    certificate
}

pub const fn level(
    name: &'static str,
    solution: crate::Solution,
    hints: Option<&'static HintTable>,
    certificate: Option<&'static Certificate>,
) -> Level {
    Level { name, solution, hints, certificate }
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
