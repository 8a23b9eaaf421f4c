//! Chooses the engines and proofs for a maze, and runs them to a verdict.

mod advice;
mod auto;
mod job;
mod outcome;
mod prefer;
mod race;
mod valueless;
mod wide;

pub use job::Job;
pub use outcome::{Outcome, Path, Unsolved};
pub use race::{Finish, Odds, Race};
pub use wide::{WideAnswer, solve_wide};
