//! The data structures in which searches keep their states.

mod arcs;
mod distances;
mod numbering;
mod space;

pub(crate) use arcs::{Arcs, Remaining, by_positions};
pub(crate) use distances::{Distances, Offer};
pub(crate) use numbering::Group;
pub use numbering::{Numbering, TimedState};
pub(crate) use space::{Space, reach};
