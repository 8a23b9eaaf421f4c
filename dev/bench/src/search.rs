//! The searches, beside their peers.

use std::ops::ControlFlow;
use std::time::Duration;

use arithmaze_solver::{Count, Maze, Search, Strategy, Verdict};

use crate::measure::{in_turns, maze, median, once, pairs, peak_megabytes, root, show};
use crate::peer::Peer;

fn solve(maze: &Maze, strategy: Strategy, length: usize) {
    assert!(
        matches!(Search::new(maze).strategy(strategy).solve(), Verdict::Solved(found) if found.len() == length)
    );
}

/// The last column is the peer's time over ours. It is a speed-up only where both do one job.
fn compare(ours: &str, theirs: &str, jobs: [&dyn Fn(); 2]) {
    let [our_time, their_time] = in_turns(jobs);
    let ratio = their_time.div_duration_f64(our_time);
    println!("| {ours} | {} | {theirs} | {} | {ratio:.1} |", show(our_time), show(their_time));
}

pub fn peers() {
    println!("| arithmaze | time | peer | time | its time over ours |\n|---|--:|---|--:|--:|");
    let classic = maze("2011 => 2012");
    let peer = Peer::new(&classic);
    let (bfs, bidirectional) =
        (|| assert_eq!(peer.bfs(), Some(28)), || assert_eq!(peer.bidirectional(), Some(28)));
    compare(
        "2011 => 2012",
        "`bfs_bidirectional`",
        [&|| solve(&classic, Strategy::Auto, 28), &bidirectional],
    );
    let huge = maze("1000000000000000003 => 1000000000000000004");
    compare(
        "10^18+3 => 10^18+4",
        "`bfs` on another maze, 2011 => 2012",
        [&|| solve(&huge, Strategy::Auto, 354), &bfs],
    );
    if cfg!(debug_assertions) {
        return;
    }
    let million = maze("1000003 => 1000004");
    let peer = Peer::new(&million);
    compare(
        "1000003 => 1000004",
        "`bfs_bidirectional`",
        [&|| solve(&million, Strategy::Auto, 90), &|| assert_eq!(peer.bidirectional(), Some(90))],
    );

    let peer = Peer::new(&classic);
    let (counted, all) = (|| assert_eq!(peer.count(30), 1), Ok(Count::new(1)));
    let count = |strategy| {
        assert_eq!(Search::new(&classic).strategy(strategy).count(30).map(|all| all.total()), all);
    };
    let list = || assert_eq!(Search::new(&classic).list(30, |_| ControlFlow::Continue(())), Ok(()));
    compare("`count` to 30", "`count_paths`", [&|| count(Strategy::Auto), &counted]);
    compare("`list` to 30", "`count_paths`", [&list, &counted]);
    compare("`count` to 30, by `dfs`", "`count_paths`", [&|| count(Strategy::Dfs), &counted]);
    compare(
        "2011 => 2012, by `dfs`",
        "`iddfs`",
        [&|| solve(&classic, Strategy::Dfs, 28), &|| assert_eq!(peer.deepening(), Some(28))],
    );
}

/// Mazes that end with no solution, or use up the default budget, each in another part of the solver.
pub fn refusals() {
    let peer = Peer::new(&maze("2011 => 2012"));
    println!(
        "\n| refused maze | time | times `bfs` on 2011 => 2012 | peak MB |\n|---|--:|--:|--:|"
    );
    for text in [
        "1000000000000000000 => 1",
        "1000000000 => 1; buttons *2, -1; values 1..",
        "0 => 1000000000000; buttons +1, -1",
        "0 => 999999999999; buttons +1009, -997, +100003, -7919, +5555551, -333331, +77777771",
        "0 => any; buttons +1, *2, *3, /2; moves 80",
        "859433194735217911 => 411790665403337305; a <-> b: +3, *2; b <-> c: /3, -4; c <-> d: /2, +5; d <-> a: *5, -1; enter a; exit c",
        "833226343074134311 => 417970665403337305; buttons /2, *3 +1 when odd, *2, -1 /3 when % 6 == 4",
        "833226343074134311 => 417970665403337305; buttons *7, *5, *3, /2, /11, /13, +1; division floor; avoid 9",
    ] {
        let maze = maze(text);
        let [time, bfs] = in_turns([&|| drop(maze.solve()), &|| {
            assert!(peer.bfs().is_some());
        }]);
        println!(
            "| `{text}` | {} | {:.1} | {} |",
            show(time),
            time.div_duration_f64(bfs),
            peak_megabytes(text).unwrap_or(0)
        );
    }
}

pub fn boards() {
    println!("| board | pairs | median | worst | unknown |\n|---|--:|--:|--:|--:|");
    for (board, count) in [
        ("", 2000),
        ("division truncating", 100),
        ("u_turns allowed", 100),
        ("buttons *2, /2, +2; values 1..", 100),
        ("buttons *3, +7, -11, /2; values 1..", 100),
        ("buttons *-2, +3, /2, -1", 100),
        ("buttons *5, /3, +2, -7, *2", 100),
        ("a <-> b: +3, *2; b <-> c: /3, -4; c <-> d: /2, +5; d <-> a: *5, -1; enter a; exit c", 10),
    ] {
        let mut unknown = 0;
        let mazes = pairs(18).take(count).map(|ends| maze(&format!("{ends}; {board}")));
        let times: Vec<Duration> = mazes
            .map(|maze| once(|| unknown += u32::from(matches!(maze.solve(), Verdict::Unknown(_)))))
            .collect();
        let worst = times.iter().max().copied().unwrap_or_default();
        let board = if board.is_empty() { "classic".into() } else { format!("`{board}`") };
        println!("| {board} | {count} | {} | {} | {unknown} |", show(median(times)), show(worst));
    }
}

pub fn memory() {
    let cases = std::fs::read_to_string(root().join("tests/cases/large.jsonl"))
        .expect("the cases are in the checkout");
    let peaks = cases.lines().filter_map(|line| {
        let case: serde_json::Value = serde_json::from_str(line).ok()?;
        let text = case["maze"].as_str()?;
        Some((peak_megabytes(text)?, text.to_owned()))
    });
    if let Some((peak, text)) = peaks.max() {
        println!("The most that a case of `large.jsonl` takes is {peak} MB, for `{text}`.");
    }
}
