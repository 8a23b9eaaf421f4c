//! The run-time solver. The tests are one program, so that they link once and run side by side.

mod answers;
mod bake;
mod fingerprints;
mod language;
mod model;
mod proofs;
mod properties;
mod routes;
mod search;
mod spellings;
mod wide;

fn maze(text: &str) -> arithmaze_solver::Maze {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}
