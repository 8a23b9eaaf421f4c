//! How the work grows with the size of the job.

use std::fmt::Write;
use std::process::{Command, Stdio};

use arithmaze_solver::{Bake, Verdict};

use crate::measure::{in_turns, maze, peak_megabytes, root, show};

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
    let user = crate::build::User::new();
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

    let mut cargo = Command::new(env!("CARGO"));
    assert!(
        cargo
            .args(["build", "-q", "--release", "-p", "arithmaze-lab"])
            .current_dir(root())
            .status()
            .unwrap()
            .success()
    );
    let lab = std::env::current_exe().unwrap().with_file_name("arithmaze-lab");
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
