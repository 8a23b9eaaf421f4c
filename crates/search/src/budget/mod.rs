//! How much work a search may do, and what is known when it has done that much.

pub mod limits;
mod meter;
mod unknown;

pub(crate) use meter::{Charged, charge, lengthen};
pub use meter::{Meter, Stats, TURN, Watch};
pub use unknown::{Limit, Unknown};
