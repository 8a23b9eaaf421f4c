//! Each maze that a release settled keeps its verdict, its path and its exact count.
//!
//! A sample of the survey runs by default, and every maze with `ARITHMAZE_SURVEY=all`.

use arithmaze_solver::{Maze, Search, Verdict};
use serde_json::Value;

/// The sample takes one maze in every `STRIDE`.
const STRIDE: usize = 23;
/// With a slightly smaller budget, a release left each of these unknown. If a better engine takes
/// more steps on one of them, lower that engine's charges.
const TIGHT: &str = include_str!("../../tests/cases/tight.jsonl");

#[test]
fn the_survey_stays_settled() {
    let all = std::env::var_os("ARITHMAZE_SURVEY").is_some_and(|which| which == "all");
    for line in
        include_str!("../../tests/cases/survey.jsonl").lines().step_by(if all { 1 } else { STRIDE })
    {
        let case: Value = serde_json::from_str(line).unwrap();
        if case["verdict"] != "unknown" {
            check(&case);
        }
    }
}

#[test]
fn mazes_stay_settled_at_the_edge_of_their_budgets() {
    TIGHT.lines().for_each(|line| check(&serde_json::from_str(line).unwrap()));
}

#[test]
fn a_maze_that_is_solved_in_so_many_steps_is_solved_within_that_budget() {
    let small = TIGHT.lines().filter(|line| line.contains("budget"));
    let texts = small.map(|line| serde_json::from_str::<Value>(line).unwrap()["maze"].clone());
    let word = "0 => 0xDEADBEEFCAFEF00D; wrapping i64; buttons +(-32..=31), shl 1..=63";
    for text in texts.chain([word.into()]) {
        let maze: Maze = text.as_str().unwrap().parse().unwrap();
        let mut search = Search::new(&maze).budget(30_000_000);
        if let Verdict::Solved(found) = search.solve() {
            let again = Search::new(&maze).budget(search.stats().steps).solve();
            assert_eq!(again.into_solution().unwrap().corridors(), found.corridors(), "{text}");
        }
    }
}

#[test]
fn hard_cases_stay_settled() {
    for line in include_str!("../../tests/cases/unsettled.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        match case["maze"].as_str().unwrap().parse::<Maze>().unwrap().solve() {
            Verdict::Solved(found) => {
                assert!(
                    case["length"] == found.len() || case["at_most"].as_u64() >= Some(found.cost()),
                    "{case}"
                );
            }
            Verdict::Impossible(_) => assert_eq!(case["verdict"], "impossible", "{case}"),
            Verdict::Unknown(unknown) => panic!("{case}: {unknown}"),
        }
    }
}

/// A count that was a lower bound may rise, or become exact.
fn check(case: &Value) {
    match case["maze"].as_str().unwrap().parse::<Maze>().unwrap().solve() {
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

/// FNV-1a of the moves, with spaces between. Some of the solutions are too long to keep.
fn digest(line: &str) -> String {
    let moves = line.split_once(' ').unwrap().1.rsplit_once(" = ").unwrap().0;
    let hash = moves.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    format!("{hash:016x}")
}
