//! What release 4bf4fcf added and stored.

mod baked;
mod run_time;
mod stored;
mod workshop;
