//! Solves and verifies the maze that some bytes describe, against plain BFS.

#![no_main]

#[path = "../../../solver/tests/model/mod.rs"]
mod model;

use model::agreement;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let make = if bytes.len().is_multiple_of(2) {
        model::Model::from_bytes
    } else {
        model::Model::with_goal
    };
    let model = make(bytes);
    agreement::on_verdicts(&model);
    agreement::on_lists(&model);
    agreement::on_printing(&model);
    agreement::on_hints(&model);
    agreement::on_tables(&model::Model::from_bytes(bytes), bytes.len() % 4 < 2);
    agreement::on_certificates(&model, &model::Model::from_bytes(&bytes[bytes.len() / 2..]), bytes);
});
