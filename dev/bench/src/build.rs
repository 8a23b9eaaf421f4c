//! What a user pays: the build times of crates outside the workspace.

use std::fmt::Write;
use std::fs;
use std::time::Duration;

use arithmaze_language::emit;
use arithmaze_search::{Path, hints};

use crate::measure::{Usage, maze, median, once, pairs, show, with_job};
use crate::user::User;

pub fn clean() {
    let call = "pub const A: arithmaze::Solution = arithmaze::solve_maze!(2011 => 2012);";
    let map = r#"pub static A: phf::Map<&str, u32> = phf::phf_map! { "a" => 1 };"#;
    let sides = [(User::new(), call), (User::of_phf(), map)];
    let build = |(user, source): &(User, &str)| {
        user.cargo("clean");
        user.usage("build", source)
    };
    let rounds = [(); 11].map(|()| sides.each_ref().map(build));
    println!("| a clean build | ours | `phf_map!` | ratio |\n|---|--:|--:|--:|");
    let row = |name: &str, part: fn(&Usage) -> Duration| {
        let [ours, theirs] =
            [0, 1].map(|side| median(rounds.iter().map(|round| part(&round[side])).collect()));
        println!(
            "| {name} | {} | {} | {:.2} |",
            show(ours),
            show(theirs),
            ours.div_duration_f64(theirs)
        );
    };
    row("wall time", |usage| usage.wall);
    row("CPU time", |usage| usage.cpu);
}

pub fn calls() {
    let (user, mut calls, mut pasted) = (User::new(), String::new(), String::new());
    for (index, ends) in pairs(4).take(100).enumerate() {
        let maze = maze(&ends);
        let (raw, found) = (maze.raw().unwrap(), maze.solve().into_solution().unwrap());
        let corridors = found.corridors().into_iter().map(|corridor| corridor as u16).collect();
        let path =
            with_job(&maze, |job| Path::new(&job.graph, corridors, found.shortest_solutions()));
        let expansion = emit::solution(&path.on(&raw), &mut emit::InPlace).unwrap();
        let _ = writeln!(
            calls,
            "pub const A{index}: arithmaze::Solution = arithmaze::solve_maze!({ends});"
        );
        let _ = writeln!(
            pasted,
            "pub const A{index}: arithmaze::Solution = {{ use arithmaze::__private as baked; {expansion} }};"
        );
    }
    let (calls, pasted): (Vec<_>, Vec<_>) =
        (0..3).map(|_| (user.time("check", &calls), user.time("check", &pasted))).unzip();
    let (calls, pasted) = (median(calls), median(pasted));
    println!(
        "`cargo check` of 100 calls takes {}, and of their expansions {}: {:.2} times.",
        show(calls),
        show(pasted),
        calls.div_duration_f64(pasted)
    );
}

pub fn years() {
    let user = User::new();
    let empty = user.time("check", "");
    let source = |year: i64| {
        format!(
            "const Y: i64 = {year}; pub const A: arithmaze::Solution = arithmaze::solve_maze!(Y => Y + 1);"
        )
    };
    let mut years: Vec<i64> = (1900..=2200).collect();
    years.sort_by_cached_key(|&year| {
        user.write("src/lib.rs", &source(year));
        user.cargo("check")
    });
    // The slowest of 300 single runs is mostly noise, so the slowest few are timed again.
    let added = |&year: &i64| (user.time("check", &source(year)).saturating_sub(empty), year);
    let (worst, year) = years.iter().rev().take(8).map(added).max().unwrap();
    println!(
        "A named year adds {} to `cargo check` at the median, and {} at worst, for {year}.",
        show(added(&years[years.len() / 2]).0),
        show(worst)
    );
}

pub fn hints() {
    let user = User::new();
    let empty = user.time("build", "");
    println!("| states | added to `cargo build` | bytes |\n|--:|--:|--:|");
    for states in [10_000, 100_000, 1_000_000] {
        // The classic board has nine positions.
        let text = format!("9 => 10; values 1..={}", states / 9 + 1);
        let time = user.time(
            "build",
            &format!("pub static H: arithmaze::HintTable = arithmaze::hint_table!({text});"),
        );
        let bytes =
            with_job(&maze(&text), |job| hints::bytes(job, false).map_or(0, |bytes| bytes.len()));
        println!("| {states} | {} | {bytes} |", show(time.saturating_sub(empty)));
    }
}

/// A year of hinted levels, and a second pack in which one level is then edited.
pub fn pack() {
    let user = User::with_solver();
    let year = (100..).map(|start| format!("{start} => {}; values 1..=700", start + 1));
    for (day, text) in
        year.filter(|text| maze(text).solve().into_solution().is_ok()).take(365).enumerate()
    {
        user.write(&format!("year/day-{day}.maze"), &text);
    }
    user.write("extra/one.maze", "9 => 10");
    user.write(
        "build.rs",
        r#"fn main() -> Result<(), arithmaze_solver::Error> {
        arithmaze_solver::Bake::new().folder("year").hints(true).write("year.rs")?;
        arithmaze_solver::Bake::new().folder("extra").write("extra.rs") }"#,
    );
    let module =
        |name| format!(r#"pub mod {name} {{ include!(concat!(env!("OUT_DIR"), "/{name}.rs")); }}"#);
    user.write("src/lib.rs", &(module("year") + &module("extra")));
    // An edit is what incremental compilation is for, so here it is on.
    let build = || {
        once(|| {
            assert!(
                user.command("build").env("CARGO_INCREMENTAL", "1").status().unwrap().success()
            );
        })
    };
    let first = build();
    assert!(user.command("clean").args(["-p", "user"]).status().unwrap().success());
    let own = build();
    let edit = |start| {
        user.write("extra/one.maze", &format!("{start} => {}", start + 1));
        build()
    };
    let edit = median([19, 27, 28].map(edit).into());
    let outputs = fs::read_dir(user.path("target/debug/build")).unwrap();
    let source = outputs
        .filter_map(|folder| fs::metadata(folder.ok()?.path().join("out/year.rs")).ok())
        .map(|file| file.len())
        .max();
    println!(
        "365 hinted levels are {} kB of source. The first build takes {}, of which the pack itself takes {}, and one after an edit to another pack {}.",
        source.unwrap_or(0) / 1000,
        show(first),
        show(own),
        show(edit)
    );
}
