//! Bounds on where long runs of sums can carry a value, for `engines::long_runs`.

mod cone;
mod crossing;
mod fence;
mod finder;
mod ray;

pub(crate) use crossing::{Crossing, Effect};
pub use fence::Fence;
pub(crate) use finder::{Cones, Grain};
pub(crate) use ray::{Periods, Ray};
