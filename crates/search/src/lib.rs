//! Solves mazes, proves them impossible, and makes their certificates and hint tables.
//!
//! | module | does |
//! |---|---|
//! | `table` | makes the transition table that every search walks |
//! | `engines::bfs` | plain breadth-first search: read it first |
//! | `engines` | the other searches, which give its answers sooner |
//! | `sweep`, `each` | go over every state at once, for bounded mazes, hints and tables |
//! | `proof` | shows a maze impossible without a search |
//! | `stages` | lists the order in which a maze gets them |
//! | `certify`, `hints` | make what the verifier can check of a claim |
//!
//! This crate is not public API: depend on `arithmaze` or `arithmaze-solver`. It holds just the
//! searches that a macro needs, and knows nothing of `arithmaze-language`, so that the two compile
//! side by side.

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
pub use outputs::tables::OwnedTable;
pub use problem::TransitionTable;
pub use proofs::{Proof, ProofKind};
pub use solve::{Job, Outcome, Path, Tuning, Unsolved};
