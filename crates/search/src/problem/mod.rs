//! A maze in the forms that the searches read.

mod goal;
mod moves;
mod transitions;

pub(crate) use goal::{goal_values, hull, named};
pub(crate) use moves::{CompiledMove, Shortcut, hash, take};
pub use moves::{CompiledMoves, Windows};
pub use transitions::TransitionTable;
