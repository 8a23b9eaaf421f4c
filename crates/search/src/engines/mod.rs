//! The searches. All give the answers that `bfs` does, and all work in turns, so that they can race.
//!
//! | engine | is for |
//! |---|---|
//! | `bfs` | reading first, and `--strategy bfs` |
//! | `bidirectional` | small mazes: the same from both ends, and tuned |
//! | `intervals` | large values |
//! | `best_first` | costs, marks and digit terms |
//! | `long` | long runs of sums |
//! | `descent` | listing, and a first solution when counting is too much |

pub(crate) mod a_star;
pub mod best_first;
pub mod bfs;
pub mod bidirectional;
pub mod descent;
pub(crate) mod dijkstra;
mod engine;
pub mod intervals;
pub(crate) mod long_runs;
pub(crate) mod low_bits;

pub use engine::{Engine, Found, Guide, Halt, check_length};
