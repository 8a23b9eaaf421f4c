//! The data structures in which searches keep their states.

mod arcs;
mod counts;
mod distances;
mod entry;
mod expander;
mod numbering;
mod space;

pub use arcs::{Arcs, Explorer};
pub(crate) use arcs::{Remaining, by_positions};
pub(crate) use counts::Counts;
pub(crate) use distances::{Distances, Offer};
pub use entry::Entry;
pub(crate) use expander::{Charges, Expander, Heuristic, Successor};
pub(crate) use numbering::{Hashed, Numbering, PositionGroup, TimedState};
pub use space::Space;
pub(crate) use space::lengthen_to;
