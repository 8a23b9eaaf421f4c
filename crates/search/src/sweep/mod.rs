//! Dijkstra's algorithm over states that are numbered, in arrays.
//!
//! Tables, hints, A* and bounded mazes all go through here. Where `values` are bounded a state's
//! number is worked out, and no hash table is needed.

mod backward;
mod distances;
mod forward;
mod space;

pub(crate) use backward::{Arcs, Remaining, by_positions};
pub(crate) use distances::{Distances, Offer};
pub(crate) use forward::{Forward, Goals, Guide, solve};
pub(crate) use space::{Space, reach};
