//! A maze that the release settled stays settled, with the same answer and the same exact count.

use arithmaze_solver::{Format, Maze, Verdict};
use serde_json::Value;

/// FNV-1a of the moves, with spaces between. Some of the solutions are too long to keep.
pub fn digest(line: &str) -> String {
    let moves = line.split_once(' ').unwrap().1.rsplit_once(" = ").unwrap().0;
    let hash = moves.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    format!("{hash:016x}")
}

/// Each took the release most of its budget, which `steps` records.
#[test]
fn mazes_near_the_default_budget_stay_settled() {
    for line in include_str!("near-budget.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        match case["maze"].as_str().unwrap().parse::<Maze>().unwrap().solve() {
            Verdict::Solved(found) => {
                let count = found.shortest_solutions().unwrap();
                assert_eq!(case["length"], found.len(), "{case}");
                assert_eq!(case["digest"], digest(&found.display(Format::Line).to_string()));
                assert_eq!(case["shortest_solutions"].to_string(), count.at_least().to_string());
                assert_eq!(case["lower_bound"], count.exact().is_none(), "{case}");
            }
            Verdict::Impossible(_) => assert_eq!(case["verdict"], "impossible", "{case}"),
            Verdict::Unknown(unknown) => panic!("{case}: {unknown}"),
        }
    }
}
