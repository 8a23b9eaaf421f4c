//! Programs written against each release. They must compile and pass, unedited, for good.

// Release a251de6.
mod baked;
mod run_time;

#[path = "4bf4fcf/mod.rs"]
mod release_4bf4fcf;

#[path = "0cd68af/mod.rs"]
mod release_0cd68af;

mod verdicts;
