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
mod builder;
mod certify;
mod emit;
mod engines;
mod error;
mod hints;
mod language;
mod limits;
mod maze;
mod proof;
mod rooms;
mod search;
mod solution;
mod source;
mod table;
mod verdict;
mod walk;
mod words;

pub use answer::{Illegal, Legal, Marking};
pub use arithmaze_core::{
    BorrowedOperation as Operation, Comparison, Count, Digits, Division, Escaped, Format, Guard,
    MoveLimit, ParseWordError, RestoreError, Save, Term, VerifyError, Violation,
};
pub use bake::{Bake, Visibility};
pub use builder::{Action, Builder, Ends};
pub use certify::{Certificate, Piece, Row, Uncertified};
pub use error::{Error, Location};
pub use hints::{Hint, Hints};
pub use maze::Maze;
pub use proof::{Proof, ProofKind};
pub use rooms::{Corridor, Room};
pub use search::{Counts, Search, Stats, Strategy, Total};
pub use solution::Solution;
pub use source::Source;
pub use verdict::{Unknown, Verdict};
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
