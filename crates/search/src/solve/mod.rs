//! Chooses the engines and proofs for a maze, and runs them to a verdict.

mod advice;
mod job;
mod outcome;
mod prefer;
pub mod race;
pub mod stages;

pub use job::{Job, Tuning};
pub use outcome::{Outcome, Path, Unsolved};
