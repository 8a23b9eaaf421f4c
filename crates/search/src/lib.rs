//! Solves mazes, proves them impossible, and makes their certificates and hint tables.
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

mod certify;
pub mod engines;
pub mod hints;
mod job;
pub mod limits;
mod mend;
pub mod numbering;
mod outcome;
pub mod proof;
pub mod schedule;
mod solve;
mod table;
mod uncounted;
mod unknown;

pub use certify::{Evidence, Piece, Uncertified};
pub use job::{Job, Stats, Tuning, Watch};
pub use outcome::{Outcome, Path, Unsolved};
pub use proof::{Proof, ProofKind};
pub use table::Table;
pub use unknown::{Limit, Unknown};
