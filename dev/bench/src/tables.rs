//! What solution tables cost in the search and in the compiler.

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
