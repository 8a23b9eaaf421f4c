//! What tables and steps cost: in the search, in the compiler, and in the program.

use arithmaze_core::raw::Each;
use pathfinding::prelude::dijkstra_all;

use crate::build::User;
use crate::measure::{in_turns, maze, show, with_job};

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

pub fn sizes() {
    let user = User::new();
    let size = |value: &str| {
        user.binary_size(&format!(
            "fn main() {{ let n = std::hint::black_box(77_i64); println!(\"{{}}\", {value}) }}"
        ))
    };
    let empty = size("n");
    println!("| program | bytes added |\n|---|--:|");
    for (name, value) in [
        ("a sum over `steps()` of the classic", "arithmaze::solve_maze!(2011 => 2012).steps().map(|step| step.after().value() ^ n).sum::<i64>()".into()),
        ("a table of 256, with its look-up", format!("arithmaze::solve_table!(0 => each 0..256; {BOARD}).get(n).map_or(0, |found| found.len())")),
        ("the same, and a sum over its `values()`", format!("arithmaze::solve_table!(0 => each 0..256; {BOARD}).get(n).map_or(0, |found| found.values().sum::<i64>())")),
        ("the same table, unrolled to bytes", "{ static T: [&[u8]; 256] = arithmaze::unroll_maze!(0 => each 0..256; buttons +1 { 0 }, -1 { 1 }, *2 { 2 }); T[n as u8 as usize][0] }".into()),
    ] {
        println!("| {name} | {} |", size(&value).saturating_sub(empty));
    }
}
