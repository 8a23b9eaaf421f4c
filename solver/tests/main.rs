//! The run-time solver. The tests are one program, so that they link once and run side by side.

mod answers;
mod bake;
mod fingerprints;
mod language;
mod model;
mod numbers;
mod proofs;
mod properties;
mod routes;
mod search;
mod spellings;
mod verdicts;
mod wide;

/// What the numbers of random cases are multiplied by. Set `ARITHMAZE_ROUNDS` for a longer run.
fn rounds() -> u32 {
    std::env::var("ARITHMAZE_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

fn maze(text: &str) -> arithmaze_solver::Maze {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}
