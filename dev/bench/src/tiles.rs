//! The least sum across 80 by 80 tiles, beside `pathfinding` on the bare numbers.

use arithmaze_solver::Verdict;
use pathfinding::prelude::dijkstra;

use crate::measure::{in_turns, maze, show};
use crate::user::User;

const SIDE: usize = 80;
const DIRECTIONS: [(&str, &[[isize; 2]]); 2] = [
    ("right, down", &[[0, 1], [1, 0]]),
    ("up, down, left, right", &[[-1, 0], [0, -1], [0, 1], [1, 0]]),
];

/// From 1 to 9,999, by Knuth's multiplicative hash.
fn tile(index: usize) -> i64 {
    ((index as u64 * index as u64 * 2_654_435_761) >> 7) as i64 % 9_999 + 1
}

pub fn text(side: usize, directions: &str) -> String {
    let row = |row| {
        (0..side).map(|column| tile(row * side + column).to_string()).collect::<Vec<_>>().join(", ")
    };
    let rows: Vec<String> = (0..side).map(row).collect();
    format!("0 => any; prefer smallest; row {}; directions {directions}", rows.join("; row "))
}

pub fn peer() {
    println!("\n| directions | read | solve | `dijkstra` | times as fast |\n|---|--:|--:|--:|--:|");
    let tiles: Vec<i64> = (0..SIDE * SIDE).map(tile).collect();
    for (directions, offsets) in DIRECTIONS {
        let steps = |&[row, column]: &[usize; 2]| {
            let tiles = &tiles;
            offsets.iter().filter_map(move |&[down, right]| {
                let [row, column] =
                    [row.checked_add_signed(down)?, column.checked_add_signed(right)?];
                (row < SIDE && column < SIDE).then(|| ([row, column], tiles[row * SIDE + column]))
            })
        };
        let peer = || dijkstra(&[0, 0], steps, |&cell| cell == [SIDE - 1; 2]).map(|(_, sum)| sum);
        let text = text(SIDE, directions);
        let least = peer();
        let grid = maze(&text);
        let [ours, theirs] = in_turns([
            &|| {
                assert!(
                    matches!(grid.solve(), Verdict::Solved(found) if Some(found.end()) == least)
                );
            },
            &|| assert_eq!(peer(), least),
        ]);
        let [read] = in_turns([&|| drop(maze(&text))]);
        println!(
            "| {directions} | {} | {} | {} | {:.1} |",
            show(read),
            show(ours),
            show(theirs),
            theirs.div_duration_f64(ours)
        );
    }
}

pub fn builds() {
    let ours = User::new();
    let theirs = User::of_phf();
    let entries: Vec<String> =
        (0..SIDE * SIDE).map(|index| format!("{index}u32 => {}", tile(index))).collect();
    let map =
        format!("pub static A: phf::Map<u32, u32> = phf::phf_map! {{ {} }};", entries.join(", "));
    println!("| `cargo check` | time | `phf_map!` | ratio |\n|---|--:|--:|--:|");
    for (directions, _) in DIRECTIONS {
        let maze = text(SIDE, directions);
        let call = format!("pub const A: arithmaze::Solution = arithmaze::solve_maze!({maze});");
        let time = ours.time("check", &call);
        let peer = theirs.time("check", &map);
        println!(
            "| {directions} | {} | {} | {:.1} |",
            show(time),
            show(peer),
            time.div_duration_f64(peer)
        );
    }
    // As many rooms and corridors as a maze may have.
    let corridor = |index: usize| {
        let from = index % 10_000;
        format!(
            "r{from} -> r{}: +{}",
            (from + [1, 7, 101, 1009][index / 10_000]) % 10_000,
            tile(index)
        )
    };
    let corridors = (0..32_000).map(corridor).collect::<Vec<_>>().join("; ");
    let call = format!(
        "pub const A: arithmaze::Maze = arithmaze::maze!(0 => 5; enter r0; exit r9999; {corridors});"
    );
    ours.usage("build", "");
    let usage = ours.usage("build", &call);
    println!(
        "\n`cargo build` of 32,000 corridors takes {} and {} MB.",
        show(usage.wall),
        usage.peak_megabytes
    );
}
