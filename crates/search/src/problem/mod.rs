//! A maze in the forms that the searches read.

mod goal;
mod moves;
mod transitions;

pub(crate) use goal::{goal_values, hull, named};
pub use moves::Steps;
pub(crate) use moves::{Action, Step, Windows, hash, take};
pub use transitions::Table;
