//! Reads, solves and bakes arithmetic mazes.
//!
//! It gives the answers that the `arithmaze` macros do. Use it from a build script, with
//! [`Bake`], or to solve mazes at run time, with [`Maze`] and [`Search`].
//!
//! ```
//! use arithmaze_solver::{Maze, Verdict};
//!
//! let maze: Maze = "20261225 => 20270101".parse()?;
//! match maze.solve() {
//!     Verdict::Solved(solution) => assert_eq!(solution.len(), 132),
//!     Verdict::Impossible(proof) => panic!("impossible: {proof}"),
//!     Verdict::Unknown(unknown) => panic!("unknown: {unknown}"),
//! }
//! # Ok::<(), arithmaze_solver::Error>(())
//! ```

mod bake;
mod builder;
mod certificate;
mod hint_table;
mod marking;
mod maze;
mod maze_table;
mod print;
mod queries;
mod rooms;
mod shared;
mod solution;
mod verdict;
mod walk;
mod wide;

pub use arithmaze_core::{
    Argument, BorrowedOperation as Operation, Cell, Comparison, Count, Digits, Division, Escaped,
    Format, Goal, Guard, MoveLimit, Operand, Operator, ParseWordError, Preference, RestoreError,
    Save, Term, TileDirection, VerifyError, Violation, Wrapping,
};
#[doc(inline)]
pub use arithmaze_language::grid::Grid;
#[doc(inline)]
pub use arithmaze_language::{Error, Location, Source, answer::Illegal};
#[doc(inline)]
pub use arithmaze_search::{Piece, Proof, ProofKind, Stats, Uncertified, Unknown};
pub use bake::{Bake, Visibility};
pub use builder::{Action, Builder, Ends};
pub use certificate::{Certificate, Row};
pub use hint_table::{Hint, Hints};
pub use marking::{Legal, Marking};
pub use maze::Maze;
pub use maze_table::MazeTable;
pub use queries::{Counts, Search, Strategy, Total};
pub use rooms::{Corridor, Room};
pub use solution::Solution;
pub use verdict::Verdict;
pub use walk::{Move, Walk};
