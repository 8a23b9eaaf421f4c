//! The share of ordinary mazes that end unknown, or settled with no certificate.

use arithmaze_solver::{Maze, Search, Verdict};
use serde_json::Value;

use crate::measure::{maze, root};

pub fn shares() {
    let survey = cases("tests/cases/survey.jsonl");
    println!(
        "| ends | mazes | solved | impossible | over 1,000,000 moves | unknown | settled, but no certificate |\n|---|--:|--:|--:|--:|--:|--:|"
    );
    for (name, small) in [("up to six digits", true), ("nine and eighteen digits", false)] {
        let (mut verdicts, mut uncertified) = ([0; 4], 0);
        for maze in survey.iter().map(maze_of).filter(|maze| (maze.start() < 1_000_000) == small) {
            let verdict = maze.solve();
            let kind = match &verdict {
                Verdict::Solved(_) => 0,
                Verdict::Impossible(_) => 1,
                Verdict::Unknown(unknown) if unknown.settled_within() >= Some(1_000_000) => 2,
                Verdict::Unknown(_) => 3,
            };
            verdicts[kind] += 1;
            uncertified += u32::from(kind < 2 && Search::new(&maze).certify().is_err());
        }
        let [solved, impossible, far, unknown] = verdicts;
        println!(
            "| {name} | {} | {solved} | {impossible} | {far} | {unknown} | {uncertified} |",
            verdicts.iter().sum::<u32>()
        );
    }
}

pub fn cases(path: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(root().join(path)).expect("the cases are in the checkout");
    text.lines().map(|line| serde_json::from_str(line).expect("a case is JSON")).collect()
}

pub fn maze_of(case: &Value) -> Maze {
    maze(case["maze"].as_str().expect("a case has a maze"))
}
