//! A maze in the forms that the searches read.

mod goal;
mod moves;
mod transitions;

pub(crate) use goal::{goal_values, hull, named};
pub use moves::CompiledMoves;
pub(crate) use moves::{CompiledMove, Shortcut, Windows, hash, take};
pub use transitions::TransitionTable;
