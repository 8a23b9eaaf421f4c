//! What tables and steps cost: in the search, in the compiler, and in the program.

use arithmaze_core::raw::Each;
use pathfinding::prelude::dijkstra_all;

use crate::measure::{in_turns, maze, show, with_job};
use crate::user::User;

const BOARD: &str = "buttons +1, -1, *2";

/// The peer finds each value's cost and the value before it. We also count, and write each path.
pub fn peer() {
    let maze = maze(&format!("0 => 0; {BOARD}; values 0..=65535"));
    let moves = |&value: &i64| {
        [value + 1, value - 1, value * 2]
            .into_iter()
            .filter(|value| (0..=65535).contains(value))
            .map(|value| (value, 1))
    };
    let [ours, theirs] = in_turns([
        &|| assert!(with_job(&maze, |job| job.solution_table(Each::Target, 0..=65535).is_ok())),
        &|| assert_eq!(dijkstra_all(&0, moves).len(), 65535),
    ]);
    println!(
        "\nA table of 65,536 takes {}, and `dijkstra_all` {}: {:.1} times as long.",
        show(ours),
        show(theirs),
        theirs.div_duration_f64(ours)
    );
}

pub fn builds() {
    peer();
    let user = User::new();
    let empty = user.time("check", "");
    println!("\n| entries | added to `cargo check` |\n|--:|--:|");
    for entries in [256, 4_096, 65_536] {
        let table = format!(
            "arithmaze::solve_table!(0 => each 0..{entries}; {BOARD}; values 0..={entries})"
        );
        let time = user.time("check", &format!("pub const T: arithmaze::SolutionTable = {table};"));
        println!("| {entries} | {} |", show(time.saturating_sub(empty)));
    }
}

const CLASSIC: &str = "arithmaze::solve_maze!(2011 => 2012)";
const SUM: &str = "steps().take(n as usize).map(|step| step.after().value()).sum::<i64>()";
/// Bakes the folder `levels` twice: with hints, and without.
const BAKE_TWICE: &str = r#"fn main() -> Result<(), arithmaze_solver::Error> {
    arithmaze_solver::Bake::new().folder("levels").hints(true).write("hinted.rs")?;
    arithmaze_solver::Bake::new().folder("levels").write("plain.rs") }"#;

pub fn sizes() {
    let user = User::with_solver();
    user.write("build.rs", BAKE_TWICE);
    for level in 1..=30 {
        user.write(
            &format!("levels/{level}.maze"),
            &format!("1 => {level}00; {BOARD}; values 1..=7000"),
        );
    }
    let all = |file: &str| {
        let levels =
            format!(r#"mod levels {{ include!(concat!(env!("OUT_DIR"), "/{file}.rs")); }}"#);
        format!(
            "{{ {levels} std::hint::black_box(levels::ALL)[n as usize % 30].solution().len() }}"
        )
    };
    let table = format!("arithmaze::solve_table!(0 => each 0..256; {BOARD}).get(n)");
    let programs = [
        ("nothing", "n".into()),
        ("a sum over `steps().take(n)` of the classic", format!("{CLASSIC}.{SUM}")),
        ("the same through `black_box`", format!("std::hint::black_box({CLASSIC}).{SUM}")),
        ("a table of 256, with its look-up", format!("{table}.map_or(0, |found| found.len())")),
        ("the same, and a sum over its `values()`", format!("{table}.map_or(0, |found| found.values().sum::<i64>())")),
        ("the same table, unrolled to bytes", "{ static T: [&[u8]; 256] = arithmaze::unroll_maze!(0 => each 0..256; buttons +1 { 0 }, -1 { 1 }, *2 { 2 }); T[n as u8 as usize][0] }".into()),
        ("`ALL` of 30 levels", all("plain")),
        ("the same, baked with hints", all("hinted")),
    ];
    let sizes = [false, true].map(|is_tuned| {
        programs.each_ref().map(|(_, value)| {
            let main = format!(
                "fn main() {{ let n = std::hint::black_box(77_i64); println!(\"{{}}\", {value}) }}"
            );
            user.binary_size(&main, is_tuned)
        })
    });
    println!("| program | bytes added | with LTO |\n|---|--:|--:|");
    for (index, (name, _)) in programs.iter().enumerate().skip(1) {
        let [default, tuned] = sizes.map(|sizes| sizes[index].saturating_sub(sizes[0]));
        println!("| {name} | {default} | {tuned} |");
    }
}
