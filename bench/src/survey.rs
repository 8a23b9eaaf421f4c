//! The share of ordinary mazes that end unknown, or settled with no certificate.

use arithmaze_solver::{Search, Verdict};

use crate::measure::{maze, root};

pub fn shares() {
    let survey = std::fs::read_to_string(root().join("bench/survey.txt"))
        .expect("the survey is in the checkout");
    println!(
        "| ends | mazes | solved | impossible | over 1,000,000 moves | unknown | settled, but no certificate |\n|---|--:|--:|--:|--:|--:|--:|"
    );
    for (name, small) in [("up to six digits", true), ("nine and eighteen digits", false)] {
        let (mut verdicts, mut uncertified) = ([0; 4], 0);
        for maze in survey.lines().map(maze).filter(|maze| (maze.start() < 1_000_000) == small) {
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

    let cases = std::fs::read_to_string(root().join("tests/cases/unsettled.jsonl"))
        .expect("the cases are in the checkout");
    let settled = cases.lines().filter(|line| {
        let case: serde_json::Value = serde_json::from_str(line).expect("a case is JSON");
        match maze(case["maze"].as_str().expect("a case has a maze")).solve() {
            Verdict::Solved(found) => assert!(
                case["length"] == found.len() || case["at_most"].as_u64() >= Some(found.cost()),
                "{line}"
            ),
            Verdict::Impossible(_) => assert_eq!(case["verdict"], "impossible"),
            Verdict::Unknown(_) => return false,
        }
        true
    });
    println!(
        "\nOf the {} hard cases in `unsettled.jsonl`, {} are settled.",
        cases.lines().count(),
        settled.count()
    );
}
