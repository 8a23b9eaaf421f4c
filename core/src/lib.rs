//! The types and the `const` verifier behind the `arithmaze` crate.
//!
//! Depend on `arithmaze`, which re-exports everything here beside the macros that
//! make these values. This crate needs neither `std` nor an allocator.

#![no_std]

mod board;
mod count;
mod error;
mod hints;
mod level;
mod maze;
mod message;
mod rules;
mod solution;
mod table;
mod walk;

#[doc(hidden)]
pub mod raw;
#[doc(hidden)]
pub mod search;

pub use board::{Corridor, Operation, Room};
pub use count::Count;
pub use error::{VerifyError, Violation};
pub use hints::{Hint, HintTable};
pub use level::Level;
pub use maze::Maze;
pub use rules::{Division, Guard, MoveLimit, Term};
pub use solution::{Format, Solution};
pub use table::{Position, Transition};
pub use walk::{Move, Walk};
