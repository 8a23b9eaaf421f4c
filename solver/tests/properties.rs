//! Random mazes over all the rules, against a plain solver.

#[path = "model/agreement.rs"]
mod agreement;
mod model;

use arithmaze_solver::{Bake, Maze};
use model::{Expected, Model};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

/// Set `PROPTEST_CASES` for a longer run.
fn for_random_mazes(cases: u32, property: impl Fn(&Model)) {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2012),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    };
    let result = TestRunner::new(config).run(&prop::collection::vec(any::<u8>(), 160), |bytes| {
        property(&Model::from_bytes(&bytes));
        Ok(())
    });
    result.unwrap();
}

#[test]
fn every_strategy_agrees_with_plain_bfs() {
    for_random_mazes(1000, agreement::on_verdicts);
}

#[test]
fn counts_and_lists_agree_with_trying_every_walk() {
    for_random_mazes(600, agreement::on_lists);
}

#[test]
fn mazes_and_solutions_read_back_as_they_print() {
    for_random_mazes(1000, agreement::on_printing);
}

/// Baking runs the verifier over the whole table, and panics if an entry is not optimal.
#[test]
fn hint_tables_verify() {
    for_random_mazes(600, |model| {
        let maze: Maze = model.to_string().parse().unwrap();
        let bounded = maze.raw().states() < 20_000;
        if bounded && matches!(model.solve(), Expected::Solved { .. }) {
            let rust = Bake::new().maze("random", maze).hints(true).to_rust().unwrap();
            assert!(rust.contains("pub static RANDOM_HINTS"));
        }
    });
}
