//! The benchmarks behind `docs/performance.md`.
//!
//! `cargo run --release -p arithmaze-bench` runs every section, and section names after
//! `--` run only those. Each prints Markdown.

mod build;
mod certificates;
mod digits;
mod guided;
mod loads;
mod measure;
mod numbers;
mod peer;
mod rules;
mod scale;
mod search;
mod sizes;
mod survey;
mod tables;
mod tiles;
mod user;

use std::hint::black_box;
use std::process::{Command, ExitCode};

use arithmaze_solver::Search;

const SECTIONS: [(&str, fn()); 24] = [
    ("table-search", tables::peer),
    ("peers", search::peers),
    ("unoptimised", unoptimised),
    ("boards", search::boards),
    ("survey", survey::shares),
    ("rules", rules::peers),
    ("a-star", guided::peer),
    ("loads", loads::lengths),
    ("certificates", certificates::sizes),
    ("memory", search::memory),
    ("digits", digits::plot),
    ("scale", scale::grids_and_scans),
    ("commands", scale::commands),
    ("clean-build", build::clean),
    ("calls", build::calls),
    ("years", build::years),
    ("hints", build::hints),
    ("tables", tables::builds),
    ("numbers", numbers::peer),
    ("number-builds", numbers::builds),
    ("tiles", tiles::peer),
    ("tile-builds", tiles::builds),
    ("size", sizes::programs),
    ("pack", build::pack),
];

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, job, maze] = &arguments[..]
        && flag == measure::PEAK_FLAG
    {
        run_alone(job, maze);
        measure::print_peak();
        return ExitCode::SUCCESS;
    }
    let names = SECTIONS.map(|(name, _)| name);
    if let Some(unknown) = arguments.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("there is no section `{unknown}`; choose from {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    for (name, run) in SECTIONS {
        if arguments.is_empty() || arguments.iter().any(|wanted| wanted == name) {
            if !cfg!(debug_assertions) {
                println!("\n## {name}\n");
            }
            run();
        }
    }
    ExitCode::SUCCESS
}

/// Runs one job on a maze, in a process of its own whose peak memory is wanted.
fn run_alone(job: &str, text: &str) {
    match rules::PEERS.iter().find(|peer| peer.name == job) {
        Some(peer) => _ = black_box((peer.search)()),
        None if job == "file" => _ = black_box(tiles::solve_file(text)),
        None if job == "file by hand" => _ = black_box(tiles::solve_file_by_hand(text)),
        None if job == numbers::OUR_JOB => numbers::ours(),
        None if job == numbers::THEIR_JOB => numbers::theirs(),
        None if job == "certify" => drop(black_box(Search::new(&measure::maze(text)).certify())),
        None => drop(black_box(measure::maze(text).solve())),
    }
}

/// Macros run at opt-level 0, so this section runs in a debug build of this program.
fn unoptimised() {
    if cfg!(debug_assertions) {
        search::peers();
        rules::peers();
        tables::peer();
        guided::peer();
        tiles::peer();
        search::refusals();
    } else {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "-q", "-p", env!("CARGO_PKG_NAME"), "--", "unoptimised"]);
        assert!(cargo.current_dir(measure::root()).status().expect("cargo runs").success());
    }
}
