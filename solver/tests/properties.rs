//! Random mazes over all the rules, against a plain solver.

#[path = "model/agreement.rs"]
mod agreement;
mod model;

use std::cell::Cell;

use arithmaze_solver::Maze;
use model::{Model, terms};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

/// Set `PROPTEST_CASES` for a longer run.
fn for_random_bytes(cases: u32, property: impl Fn(&[u8])) {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2012),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    };
    let result = TestRunner::new(config).run(&prop::collection::vec(any::<u8>(), 400), |bytes| {
        property(&bytes);
        Ok(())
    });
    result.unwrap();
}

fn for_random_mazes(cases: u32, property: impl Fn(&Model)) {
    for_random_bytes(cases, |bytes| property(&Model::from_bytes(bytes)));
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

#[test]
fn hints_are_the_best_moves() {
    let tables = Cell::new(0);
    for_random_mazes(500, |model| tables.set(tables.get() + u32::from(agreement::on_hints(model))));
    assert!(tables.get() > 60, "only {} mazes were small enough for a table", tables.get());
}

#[test]
fn no_certificate_proves_more_than_is_true() {
    let made = Cell::new(0);
    for_random_bytes(500, |bytes| {
        let [model, other] = [bytes, &bytes[200..]].map(Model::from_bytes);
        made.set(made.get() + u32::from(agreement::on_certificates(&model, &other, &bytes[360..])));
    });
    assert!(made.get() > 300, "only {} mazes were certified", made.get());
}

#[test]
fn every_term_is_the_models() {
    let mazes =
        terms::WORDS.map(|term| format!("0 => any; buttons {term}").parse::<Maze>().unwrap());
    for_random_bytes(1000, |bytes| {
        let random = i64::from_le_bytes(bytes[..8].try_into().unwrap()) >> (bytes[8] % 64);
        let edge = [i64::MIN, i64::MAX, 0, 10_i64.pow(u32::from(bytes[9] % 19))]
            [usize::from(bytes[10] % 4)];
        for (value, (term, maze)) in [random, edge]
            .into_iter()
            .flat_map(|value| terms::WORDS.iter().zip(&mazes).map(move |term| (value, term)))
        {
            assert_eq!(
                maze.raw().apply(0, value).ok(),
                terms::apply(term, value, "exact"),
                "{value} {term}"
            );
        }
    });
}
