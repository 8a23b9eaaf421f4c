//! The least sum across 80 by 80 tiles, beside `pathfinding` on the bare numbers.

use std::fs;
use std::time::Duration;

use arithmaze_solver::Maze;
use pathfinding::prelude::dijkstra;
use tempfile::NamedTempFile;

use crate::measure::{in_turns, maze, peak_of, show};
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

/// The peer: the least sum across some tiles, with the moves written out by hand.
fn least_sum(tiles: &[i64], offsets: &[[isize; 2]]) -> Option<i64> {
    let steps = |&[row, column]: &[usize; 2]| {
        offsets.iter().filter_map(move |&[down, right]| {
            let [row, column] = [row.checked_add_signed(down)?, column.checked_add_signed(right)?];
            (row < SIDE && column < SIDE).then(|| ([row, column], tiles[row * SIDE + column]))
        })
    };
    dijkstra(&[0, 0], steps, |&cell| cell == [SIDE - 1; 2]).map(|(_, sum)| sum)
}

/// Our whole job, from the maze's file to its answer.
pub fn solve_file(path: &str) -> Option<i64> {
    Some(Maze::from_file(path).unwrap().solve().into_solution().ok()?.end())
}

/// The peer's whole job, on the same file.
pub fn solve_file_by_hand(path: &str) -> Option<i64> {
    let text = fs::read_to_string(path).unwrap();
    let rows = text.lines().filter_map(|line| line.strip_prefix("row "));
    let tiles: Vec<i64> =
        rows.flat_map(|row| row.split(", ")).map(|tile| tile.parse().unwrap()).collect();
    let (_, offsets) = DIRECTIONS.iter().find(|(directions, _)| text.ends_with(directions))?;
    least_sum(&tiles, offsets)
}

pub fn peer() {
    println!("\n| directions | job | time | `dijkstra` | ours over its |\n|---|---|--:|--:|--:|");
    let tiles: Vec<i64> = (0..SIDE * SIDE).map(tile).collect();
    let file = NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    for (directions, offsets) in DIRECTIONS {
        let text = text(SIDE, directions).replace("; ", "\n");
        fs::write(path, &text).unwrap();
        let (grid, least) = (maze(&text), least_sum(&tiles, offsets));
        let row = |job: &str, [ours, theirs]: [Duration; 2]| {
            println!(
                "| {directions} | {job} | {} | {} | {:.2} |",
                show(ours),
                show(theirs),
                ours.div_duration_f64(theirs)
            );
        };
        row(
            "the search alone",
            in_turns([
                &|| assert_eq!(grid.solve().into_solution().ok().map(|found| found.end()), least),
                &|| assert_eq!(least_sum(&tiles, offsets), least),
            ]),
        );
        row(
            "from file to answer",
            in_turns([&|| assert_eq!(solve_file(path), least), &|| {
                assert_eq!(solve_file_by_hand(path), least);
            }]),
        );
        row(
            "the same, as whole processes",
            in_turns([&|| _ = peak_of("file", path), &|| _ = peak_of("file by hand", path)]),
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
