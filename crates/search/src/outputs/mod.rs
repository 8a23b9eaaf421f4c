//! What is built from searches besides one solution.

pub(crate) mod certificates;
pub mod hints;
pub(crate) mod tables;
