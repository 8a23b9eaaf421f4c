//! Costs and digit terms, beside `pathfinding` with the moves written out by hand.

use arithmaze_solver::Verdict;
use pathfinding::prelude as peer;

use crate::measure::{in_turns, maze, peak_of, show};

/// The target is among the last of the million states that Dijkstra's algorithm settles.
const WEIGHTED: &str =
    "1 => 999999; buttons +1 cost 5, -1 cost 4, *2 cost 3, *3 cost 7; values 1..=1000000";
/// The same for a board that wraps round.
const WRAPPED: &str = "1 => 914975; buttons +1 cost 5, *2 cost 3, *3 cost 7; after %1000003";
/// Undoing `*101` would take too many guesses, so both sides search from one end.
const ONE_WAY: &str = "1 => 914975; buttons +1 cost 5, *2 cost 3, *101 cost 7; after %1000003";
/// Nor can `or` and `and` be undone. In the first of these every move costs the same.
const UNWEIGHTED: &str = "1 => 999423; buttons +1, *2, or 64; values 1..=1000000";
const MASKED: &str =
    "1 => 1048063; buttons +1 cost 3, *3 cost 2, and 1044479 cost 1; values 0..=1048575";
const DIGITS: &str =
    "1 => 767090; buttons *2, rotate_right when >= 10 and % 10 != 0; values 1..=999999";

/// A maze, and a search by `pathfinding` that returns its least cost.
pub struct HandWritten {
    maze: &'static str,
    pub name: &'static str,
    pub search: fn() -> Option<u64>,
}

pub const PEERS: [HandWritten; 6] = [
    HandWritten { maze: WEIGHTED, name: "dijkstra", search: dijkstra },
    HandWritten { maze: WRAPPED, name: "dijkstra wrapped", search: wrapped::<3> },
    HandWritten { maze: ONE_WAY, name: "dijkstra one way", search: wrapped::<101> },
    HandWritten { maze: MASKED, name: "dijkstra masked", search: masked },
    HandWritten { maze: UNWEIGHTED, name: "bfs one way", search: unweighted },
    HandWritten { maze: DIGITS, name: "bfs", search: bfs },
];

fn dijkstra() -> Option<u64> {
    let moves = |&value: &i64| {
        let all = [(value + 1, 5), (value - 1, 4), (value * 2, 3), (value * 3, 7)];
        all.into_iter().filter(|(value, _)| (1..=1_000_000).contains(value))
    };
    peer::dijkstra(&1, moves, |&value| value == 999_999).map(|(_, cost)| cost)
}

fn wrapped<const FACTOR: i64>() -> Option<u64> {
    let moves = |&value: &i64| {
        [(value + 1, 5), (value * 2, 3), (value * FACTOR, 7)]
            .map(|(value, cost)| (value % 1_000_003, cost))
    };
    peer::dijkstra(&1, moves, |&value| value == 914_975).map(|(_, cost)| cost)
}

fn bfs() -> Option<u64> {
    let moves = |&value: &i64| {
        let rotated = (value >= 10 && value % 10 != 0)
            .then(|| value % 10 * 10_i64.pow(value.ilog10()) + value / 10);
        [value * 2].into_iter().chain(rotated).filter(|&value| value <= 999_999)
    };
    peer::bfs(&1, moves, |&value| value == 767_090).map(|path| path.len() as u64 - 1)
}

fn unweighted() -> Option<u64> {
    let moves = |&value: &i64| {
        [value + 1, value * 2, value | 64].into_iter().filter(|&value| value <= 1_000_000)
    };
    peer::bfs(&1, moves, |&value| value == 999_423).map(|path| path.len() as u64 - 1)
}

fn masked() -> Option<u64> {
    let moves = |&value: &i64| {
        [(value + 1, 3), (value * 3, 2), (value & 0xF_EFFF, 1)]
            .into_iter()
            .filter(|&(value, _)| value < 1 << 20)
    };
    peer::dijkstra(&1, moves, |&value| value == 1_048_063).map(|(_, cost)| cost)
}

pub fn peers() {
    println!(
        "\n| maze | time | peak MB | peer | time | peak MB | times as fast |\n|---|--:|--:|---|--:|--:|--:|"
    );
    for HandWritten { maze: text, name, search: peer } in PEERS {
        let (maze, cost) = (maze(text), peer());
        let ours = || {
            assert!(matches!(maze.solve(), Verdict::Solved(found) if Some(found.cost()) == cost));
        };
        let [ours, theirs] = in_turns([&ours, &|| assert_eq!(peer(), cost)]);
        let [our_peak, their_peak] = ["solve", name].map(|job| peak_of(job, text).unwrap_or(0));
        let ratio = theirs.div_duration_f64(ours);
        println!(
            "| `{text}` | {} | {our_peak} | `{name}` | {} | {their_peak} | {ratio:.1} |",
            show(ours),
            show(theirs)
        );
    }
}
