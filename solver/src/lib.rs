//! Reads, solves and bakes arithmetic mazes.
//!
//! This is the crate behind the `arithmaze` macros. Use it from a build script, with
//! [`Bake`], or to solve mazes at run time, with [`Maze`] and [`Search`]. It depends on
//! nothing outside the project.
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

mod answer;
mod bake;
mod board;
mod emit;
mod error;
mod hints;
mod language;
mod limits;
mod maze;
mod proof;
mod search;
mod solution;
mod source;
mod verdict;
mod words;

pub use answer::{Illegal, Legal, Marking};
pub use arithmaze_core::{Count, Division, Format, Violation};
pub use bake::Bake;
pub use error::{Error, Location};
pub use maze::Maze;
pub use proof::{Proof, ProofKind};
pub use search::{Counts, Search, Stats, Strategy};
pub use solution::Solution;
pub use source::Source;
pub use verdict::{Unknown, Verdict};

/// What the macros and the lab call. It is not public API.
#[doc(hidden)]
pub mod __private {
    pub use crate::bake::maze_files;
    pub use crate::error::{Problem, Span};
    pub use crate::language::{Draft, End, Kind, Spanned, Token, empty};

    pub mod emit {
        pub use crate::emit::{Constants, hint_table, maze, search, solution};
    }
}
