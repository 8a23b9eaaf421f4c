//! How the work grows with the size of the job.

use std::fmt::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use arithmaze_solver::{Bake, Verdict};

use crate::measure::{in_turns, maze, peak_megabytes, root, show, usage};

/// A grid to cross from corner to corner, where each move adds 1 or 2.
pub fn grid(rows: usize, columns: usize) -> String {
    let rooms = rows * columns;
    let mut text =
        format!("0 => {}\nenter r0\nexit r{}\n", columns - 1 + 2 * (rows - 1), rooms - 1);
    for room in 0..rooms {
        if (room + 1) % columns != 0 {
            let _ = writeln!(text, "r{room}<->r{}:+1", room + 1);
        }
        if room + columns < rooms {
            let _ = writeln!(text, "r{room}<->r{}:+2", room + columns);
        }
    }
    text
}

pub fn grids_and_scans() {
    println!(
        "| rooms | read | solve | bake | peak MB | `cargo check` of `maze!` |\n|---|--:|--:|--:|--:|--:|"
    );
    let user = crate::user::User::new();
    for (rows, columns) in [(20, 20), (50, 80)] {
        let text = grid(rows, columns);
        let board = maze(&text);
        let solve = || assert!(matches!(board.solve(), Verdict::Solved(_)));
        let bake = || assert!(Bake::new().maze("grid", board.clone()).to_rust().is_ok());
        let [read, solve, bake] = in_turns([&|| drop(maze(&text)), &solve, &bake]).map(show);
        let check = user.time(
            "check",
            &format!(
                "pub const M: arithmaze::Maze = arithmaze::maze!({});",
                text.replace('\n', ";")
            ),
        );
        println!(
            "| {rows} by {columns} | {read} | {solve} | {bake} | {} | {} |",
            peak_megabytes(&text).unwrap_or(0),
            show(check)
        );
    }

    let lab = lab();
    println!(
        "\n| `generate 'values 1..' --target +1` | 1,000 starts | 10,000 starts | ratio |\n|---|--:|--:|--:|"
    );
    for flags in ["--unique --length 10", "--unique --length 20", "--unique"] {
        let scan = |starts| {
            let mut lab = Command::new(&lab);
            lab.args(["generate", "values 1..", "--target", "+1", "--starts", starts])
                .args(flags.split(' '));
            assert!(lab.stdout(Stdio::null()).status().unwrap().success());
        };
        let [few, many] = in_turns([&|| scan("1..=1000"), &|| scan("1..=10000")]);
        println!(
            "| `{flags}` | {} | {} | {:.1} |",
            show(few),
            show(many),
            many.div_duration_f64(few)
        );
    }
}

/// Builds the lab in release, and returns its path.
fn lab() -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "-q", "--release", "-p", "arithmaze-lab"]).current_dir(root());
    assert!(cargo.status().unwrap().success());
    std::env::current_exe().unwrap().with_file_name("arithmaze-lab")
}

/// Each command of the lab, beside the plainer work that it should cost little more than.
pub fn commands() {
    let lab = lab();
    let run = |arguments: &str, maze: &str| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, maze).unwrap();
        let mut command = Command::new(&lab);
        command.args(arguments.split(' ')).arg("--file").arg(file.path());
        let mut runs = [(); 5].map(|()| usage(&command));
        runs.sort_by_key(|run| run.wall);
        (runs[2].wall, runs[2].peak_megabytes)
    };
    println!("| work | time | MB | against | time | MB | ratio |\n|---|--:|--:|---|--:|--:|--:|");
    let row = |name: &str, (time, memory), peer: &str, (peer_time, peer_memory)| {
        let ratio = std::time::Duration::div_duration_f64(time, peer_time);
        let [time, peer_time] = [time, peer_time].map(show);
        println!(
            "| {name} | {time} | {memory} | {peer} | {peer_time} | {peer_memory} | {ratio:.1} |"
        );
    };
    for (table, bounds) in [
        ("0 => each 1..=1000; buttons +2, *2, -4", "values 0..=4000"),
        ("1 => each 1..=10000; buttons shl 1..=14, +1, -1", "values 1..=40000"),
    ] {
        let bounded = run("solve", &format!("{table}; {bounds}"));
        row(&format!("`{table}`"), run("solve", table), &format!("with `{bounds}`"), bounded);
    }
    let tiles = crate::tiles::text(100, "right, down");
    for command in ["export", "list --limit 1 --within 200", "count"] {
        row(
            &format!("`{command}` of 100 by 100 tiles"),
            run(command, &tiles),
            "`solve`",
            run("solve", &tiles),
        );
    }
}
