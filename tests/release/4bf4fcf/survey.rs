//! Each maze of the survey that it settled keeps its verdict, its path and its exact count.
//!
//! A sample runs by default, and every maze with `ARITHMAZE_SURVEY=all`.

use arithmaze_solver::{Maze, Verdict};
use serde_json::Value;

use crate::corpus::digest;

/// The sample is every so many mazes.
const STRIDE: usize = 23;

#[test]
fn settled_mazes_stay_settled() {
    let all = std::env::var_os("ARITHMAZE_SURVEY").is_some_and(|which| which == "all");
    for line in include_str!("survey.jsonl").lines().step_by(if all { 1 } else { STRIDE }) {
        let case: Value = serde_json::from_str(line).unwrap();
        if case["verdict"] != "unknown" {
            check(&case, &case["maze"].as_str().unwrap().parse().unwrap());
        }
    }
}

/// A count that was a lower bound may rise, or become exact.
fn check(case: &Value, maze: &Maze) {
    match maze.solve() {
        Verdict::Solved(found) => {
            assert_eq!(case["length"], found.len(), "{case}");
            assert_eq!(case["digest"], digest(&found.to_string()), "{case}");
            if case["lower_bound"] == false {
                let count = found.shortest_solutions().unwrap().exact();
                assert_eq!(case["shortest_solutions"].to_string().parse().ok(), count, "{case}");
            }
        }
        Verdict::Impossible(_) => assert_eq!(case["verdict"], "impossible", "{case}"),
        Verdict::Unknown(unknown) => panic!("{case}: {unknown}"),
    }
}
