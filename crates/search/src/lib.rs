//! Solves mazes, proves them impossible, and makes their certificates and hint tables.
//!
//! Each folder uses only those above it in this list. Start with `engines/bfs.rs`, which defines the
//! answer, and then `solve/auto.rs`, which chooses the faster ways to get it.
//!
//! | folder | holds |
//! |---|---|
//! | `budget` | the limits, and the meter that counts steps and memory against them |
//! | `problem` | a maze's transition table, compiled moves and goal |
//! | `store` | numbered states, queues and adjacency lists |
//! | `proofs` | invariants that show a maze impossible, or bound its solutions, without a search |
//! | `engines` | the searches, behind one trait |
//! | `solve` | which methods a maze gets, how they take turns, and `prefer` |
//! | `outputs` | hint tables, solution tables and certificates |
//!
//! This crate is not public API: depend on `arithmaze` or `arithmaze-solver`. It does not depend on
//! `arithmaze-language`, so the two compile in parallel.

#![expect(
    missing_docs,
    missing_debug_implementations,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    reason = "only what `arithmaze-solver` re-exports is public API"
)]

pub mod budget;
pub mod engines;
mod outputs;
pub mod problem;
pub mod proofs;
pub mod solve;
pub mod store;

pub use budget::{Limit, Stats, Unknown, Watch, limits};
pub use outputs::certificates::{OwnedCertificate, Piece, Uncertified};
pub use outputs::hints;
pub use outputs::tables::{OwnedTable, TableError};
pub use problem::TransitionTable;
pub use proofs::{Proof, ProofKind};
pub use solve::{Job, Outcome, Path, Unsolved, WideAnswer, solve_wide};
