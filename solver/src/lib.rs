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
//!
//! The default feature `run-time` has what no macro needs: walks, builders, counting, listing
//! and the named strategies. The macros leave it out, to keep a clean build short.

#![cfg_attr(not(feature = "run-time"), allow(dead_code, unused_imports))]

mod answer;
mod bake;
mod board;
mod builder;
mod certify;
mod emit;
mod engines;
mod error;
#[cfg(feature = "run-time")]
mod hint_table;
mod hints;
mod language;
mod limits;
mod maze;
mod order;
mod proof;
#[cfg(feature = "run-time")]
mod rooms;
mod search;
mod solution;
mod source;
mod table;
mod verdict;
#[cfg(feature = "run-time")]
mod walk;
mod words;

pub use answer::{Illegal, Legal, Marking};
pub use arithmaze_core::{
    BorrowedOperation as Operation, Comparison, Count, Digits, Division, Escaped, Format, Guard,
    MoveLimit, ParseWordError, RestoreError, Save, Term, VerifyError, Violation,
};
pub use bake::{Bake, Visibility};
pub use builder::Builder;
#[cfg(feature = "run-time")]
pub use builder::{Action, Ends};
pub use certify::{Certificate, Piece, Row, Uncertified};
pub use error::{Error, Location};
#[cfg(feature = "run-time")]
pub use hint_table::{Hint, Hints};
pub use maze::Maze;
pub use proof::{Proof, ProofKind};
#[cfg(feature = "run-time")]
pub use rooms::{Corridor, Room};
#[cfg(feature = "run-time")]
pub use search::{Counts, Total};
pub use search::{Search, Stats, Strategy};
pub use solution::Solution;
pub use source::Source;
pub use verdict::{Unknown, Verdict};
#[cfg(feature = "run-time")]
pub use walk::{Move, Walk};

/// What the macros call. It is not public API.
#[doc(hidden)]
pub mod __private {
    pub use crate::error::{Problem, Span};
    pub use crate::language::{Draft, End, Kind, Spanned, Token, empty, escape};

    pub mod emit {
        pub use crate::emit::{
            Constants, certificate, hint_table, is_small, maze, search, solution,
        };
    }
}
