//! Everything that generated code names, so that the code does not depend on what is in scope.
//!
//! These are the only constructors of the public types. They are called in `const` items, where a
//! panic is a compile error.
//!
//! A large board, hint table or certificate is too much for const evaluation to verify. Its
//! `verified_` function is then not called, because the macro or build script has already run the same
//! verifier on the same data.

pub use core::include_bytes;
// These are renamed, because a path to them under their own names would trip
// `unused_qualifications`.
pub use core::option::Option::{None as Absent, Some as Present};
pub use core::primitive::{i64 as I64, i128 as I128, u8 as U8, u16 as U16};

pub use crate::const_search::{Adjacency, ConstSolution, Round, by_cost, by_length};
pub use crate::handles::SharedMaze;
pub use crate::operand::{fits, integer, no_blocks, no_entry};
use crate::raw::Answer;
pub use crate::raw::{
    Board, CertificateRef, Each, EndsRef, MazeRef, NamedNumber, PositionTable, Rules, Run,
    TableRef, TransitionRow, Tuples,
};
pub use crate::{
    Argument, Certificate, Comparison, Count, Division, Guard, HintTable, Maze, MoveLimit,
    Operator, Preference, Solution, SolutionTable, Term, Wrapping,
};
use crate::{Digits, Level, VerifyError};

/// The first and the last value of a range.
pub type RangeEnds = [i64; 2];

#[track_caller]
const fn require(verified: Result<(), VerifyError>) {
    if let Err(error) = verified {
        panic!("{}", error.message().as_str());
    }
}

/// Converts a count that the host worked out. As a `usize` literal, a count too large for the
/// target would wrap.
#[track_caller]
pub const fn count(count: u64) -> usize {
    assert!(count <= usize::MAX as u64, "the maze's move limit does not fit this target's `usize`");
    count as usize
}

/// Cuts a byte string into the rows of a table.
pub const fn rows<const BYTES: usize>(bytes: &[u8]) -> &[[u8; BYTES]] {
    bytes.as_chunks().0
}

/// Unpacks a long list of terms that only add, multiply and divide. Each is its operand in eight
/// little-endian bytes, and then its sign.
pub const fn terms<const COUNT: usize>(bytes: &[u8]) -> [Term; COUNT] {
    let packed = rows::<9>(bytes);
    let mut terms = [Term::Not; COUNT];
    let mut index = 0;
    while index < COUNT {
        let [operand @ .., sign] = packed[index];
        let operand = i64::from_le_bytes(operand);
        terms[index] = match sign {
            b'+' => Term::Add(operand),
            b'*' => Term::Mul(operand),
            _ => Term::Div(operand),
        };
        index += 1;
    }
    terms
}

#[track_caller]
pub const fn digits(text: &str) -> Digits {
    Digits::new(text).expect("an operand of a digit term has 1 to 19 digits")
}

#[track_caller]
pub const fn verified_board(shared: &'static SharedMaze) -> &'static SharedMaze {
    require(shared.raw.verify_board());
    require(shared.verify_features());
    shared
}

/// Gives a board its ends. Several mazes may share one board, which is then verified only once.
#[track_caller]
pub const fn maze(start: i64, aim: Option<i64>, shared: &'static SharedMaze) -> Maze {
    let maze = Maze { start, aim, shared };
    require(maze.raw().verify_ends());
    maze
}

#[track_caller]
pub const fn solution(
    maze: Maze,
    path: &'static [u8],
    end: i64,
    cost: u64,
    shortest: Option<Count>,
) -> Solution {
    let solution =
        Solution::new(maze, Answer { path: maze.shared.raw.board.path(path), end, cost, shortest });
    require(solution.raw().verify_path());
    solution
}

/// Replays every `stride`th entry, or none. The macro or build script has already replayed them
/// all.
#[track_caller]
pub const fn table(maze: Maze, data: &TableRef<'static>, stride: Option<u16>) -> SolutionTable {
    if let Some(stride) = stride {
        require(data.verify_every(&maze.raw(), stride as usize));
    }
    SolutionTable::new(*data, maze)
}

#[track_caller]
pub const fn hints(maze: Maze, bytes: &'static [u8]) -> HintTable {
    let table = HintTable { maze, bytes };
    require(table.raw().verify_size());
    table
}

#[track_caller]
pub const fn verified_hints(table: HintTable) -> HintTable {
    require(table.raw().verify_entries());
    table
}

pub const fn certificate(
    maze: Maze,
    data: CertificateRef<'static>,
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
    solution: Solution,
    hints: Option<&'static HintTable>,
    certificate: Option<&'static Certificate>,
) -> Level {
    Level { name, solution, hints, certificate }
}

/// Checks that a build script's `arithmaze-solver` has the version of this crate. The two are
/// separate dependencies, so Cargo cannot keep them equal.
#[track_caller]
pub const fn require_version(solver: &str) {
    let mut solver = solver.as_bytes();
    let mut core = env!("CARGO_PKG_VERSION").as_bytes();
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
