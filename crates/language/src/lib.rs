//! Reads mazes and answers, and writes Rust.
//!
//! This crate is not public API: depend on `arithmaze` or `arithmaze-solver`. It does not depend on
//! `arithmaze-search`, so the two compile in parallel. A function that no macro calls is
//! `#[inline]`, so that a user of the macros generates no code for it.

#![expect(
    missing_docs,
    missing_debug_implementations,
    clippy::missing_errors_doc,
    reason = "only what `arithmaze-solver` re-exports is public API"
)]

pub mod answer;
pub mod board;
mod digest;
pub mod emit;
mod error;
pub mod fingerprint;
pub mod goal;
pub mod grid;
pub mod limits;
pub mod maze;
mod source;
pub mod syntax;
pub mod values;
pub mod words;

pub use digest::Digest;
pub use error::{Error, Location, Problem, Span};
pub use source::Source;
