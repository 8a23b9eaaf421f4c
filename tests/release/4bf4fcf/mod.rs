//! What release 4bf4fcf added, stored and settled.

mod baked;
mod run_time;
mod stored;
mod survey;
mod workshop;
