//! Solves and verifies the maze that some bytes describe, against plain BFS.

#![no_main]

#[path = "../../../solver/tests/model/mod.rs"]
mod model;

use model::agreement;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let makers = [model::Model::from_bytes, model::Model::with_goal, model::Model::with_numbers];
    let model = makers[bytes.len() % makers.len()](bytes);
    agreement::on_verdicts(&model);
    agreement::on_lists(&model);
    agreement::on_printing(&model);
    agreement::on_hints(&model);
    agreement::on_tables(&model::Model::from_bytes(bytes), bytes.len() % 4 < 2);
    agreement::on_tables_of_numbers(
        &model::Model::with_numbers(bytes),
        bytes.len() % 2,
        bytes.len() % 4 < 2,
    );
    agreement::on_certificates(&model, &model::Model::from_bytes(&bytes[bytes.len() / 2..]), bytes);
});
