//! What a user pays: the build times of crates outside the workspace.

use std::fmt::Write;
use std::fs;
use std::process::Command;
use std::time::Duration;

use arithmaze_language::emit;
use arithmaze_search::{Path, hints};
use tempfile::TempDir;

use crate::measure::{maze, median, once, pairs, root, show, with_job};

/// A library crate in a temporary folder.
pub struct User(TempDir);

impl User {
    /// A crate that depends on arithmaze, which is already built.
    pub fn new() -> Self {
        let user =
            Self::with_dependency(&format!("arithmaze = {{ path = '{}' }}", root().display()));
        user.cargo("check");
        user
    }

    fn with_dependency(line: &str) -> Self {
        let user = Self(TempDir::new().unwrap());
        user.write(
            "Cargo.toml",
            &format!(
                "[package]\nname = 'user'\nedition = '2024'\n[dependencies]\n{line}\n[workspace]"
            ),
        );
        user.write("src/lib.rs", "");
        fs::copy(root().join("Cargo.lock"), user.0.path().join("Cargo.lock")).unwrap();
        user
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn command(&self, command: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args([command, "-q", "--offline"])
            .current_dir(&self.0)
            .env_remove("CARGO_TARGET_DIR");
        cargo
    }

    fn cargo(&self, command: &str) -> Duration {
        let mut cargo = self.command(command);
        // Otherwise a repeat would reuse the constants that it is meant to time.
        cargo.env("CARGO_INCREMENTAL", "0");
        once(|| assert!(cargo.status().unwrap().success()))
    }

    /// The size of a program with this source: stripped, with LTO and `panic = "abort"`.
    pub fn binary_size(&self, source: &str) -> u64 {
        self.write("src/main.rs", source);
        let settings =
            [("STRIP", "true"), ("LTO", "true"), ("PANIC", "abort"), ("CODEGEN_UNITS", "1")];
        let mut cargo = self.command("build");
        cargo
            .arg("--release")
            .envs(settings.map(|(name, value)| (format!("CARGO_PROFILE_RELEASE_{name}"), value)));
        assert!(cargo.status().unwrap().success());
        let program = format!("target/release/user{}", std::env::consts::EXE_SUFFIX);
        fs::metadata(self.0.path().join(program)).unwrap().len()
    }

    /// The median time of a Cargo command, with this as the crate's source.
    pub fn time(&self, command: &str, source: &str) -> Duration {
        let rebuild = |_| {
            self.write("src/lib.rs", source);
            self.cargo(command)
        };
        median((0..3).map(rebuild).collect())
    }
}

pub fn clean() {
    let ours = User::new();
    ours.write(
        "src/lib.rs",
        "pub const A: arithmaze::Solution = arithmaze::solve_maze!(2011 => 2012);",
    );
    let theirs = User::with_dependency("phf = { version = '0.14', features = ['macros'] }");
    theirs
        .write("src/lib.rs", r#"pub static A: phf::Map<&str, u32> = phf::phf_map! { "a" => 1 };"#);
    let fetched = Command::new(env!("CARGO")).args(["fetch", "-q"]).current_dir(&theirs.0).status();
    assert!(fetched.unwrap().success());
    let build = |user: &User| {
        user.cargo("clean");
        user.cargo("build")
    };
    let (ours, theirs): (Vec<_>, Vec<_>) = (0..5).map(|_| (build(&ours), build(&theirs))).unzip();
    let (ours, theirs) = (median(ours), median(theirs));
    println!(
        "A clean build takes {}, and one with a `phf_map!` {}: {:.2} times.",
        show(ours),
        show(theirs),
        ours.div_duration_f64(theirs)
    );
}

pub fn calls() {
    let (user, mut calls, mut pasted) = (User::new(), String::new(), String::new());
    for (index, ends) in pairs(4).take(100).enumerate() {
        let maze = maze(&ends);
        let (raw, found) = (maze.raw(), maze.solve().into_solution().unwrap());
        let corridors = found.corridors().into_iter().map(|corridor| corridor as u16).collect();
        let path = Path::new(&raw, corridors, found.shortest_solutions());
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
    let mut times: Vec<(Duration, i64)> = (1900..=2200)
        .map(|year| {
            user.write("src/lib.rs", &format!("const Y: i64 = {year}; pub const A: arithmaze::Solution = arithmaze::solve_maze!(Y => Y + 1);"));
            (user.cargo("check").saturating_sub(empty), year)
        })
        .collect();
    times.sort();
    let ((middle, _), (worst, year)) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "A named year adds {} to `cargo check` at the median, and {} at worst, for {year}.",
        show(middle),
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
    let solver = format!("arithmaze-solver = {{ path = '{}' }}", root().join("solver").display());
    let user = User::with_dependency(&format!(
        "arithmaze = {{ path = '{}' }}\n[build-dependencies]\n{solver}",
        root().display()
    ));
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
    let edit = |start| {
        user.write("extra/one.maze", &format!("{start} => {}", start + 1));
        build()
    };
    let edit = median([19, 27, 28].map(edit).into());
    let outputs = fs::read_dir(user.0.path().join("target/debug/build")).unwrap();
    let source = outputs
        .filter_map(|folder| fs::metadata(folder.ok()?.path().join("out/year.rs")).ok())
        .map(|file| file.len())
        .max();
    println!(
        "365 hinted levels are {} kB of source. The first build takes {}, and one after an edit to another pack {}.",
        source.unwrap_or(0) / 1000,
        show(first),
        show(edit)
    );
}
