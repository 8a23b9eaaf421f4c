//! The cases, through the macros in a user's crate.

use std::fmt::Write;
use std::fs;

use serde_json::Value;

use super::user::{ROOT, User};

fn cases(name: &str) -> Vec<Value> {
    let text = fs::read_to_string(format!("{ROOT}/tests/cases/{name}.jsonl")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The programs are parts of one crate, so that Cargo compiles them side by side.
#[test]
fn every_case_holds_through_the_macros() {
    let user = User::new("cases");
    let programs = [
        classic_rules(),
        costs_digit_terms_and_marks(),
        words_tables_and_guided_mazes(),
        goals_and_tiles(),
    ];
    for (index, program) in programs.iter().enumerate() {
        user.write(&format!("src/bin/cases{index}.rs"), program);
    }
    user.succeeds("build");
    for index in 0..programs.len() {
        user.succeeds(&format!("run --bin cases{index}"));
    }
}

/// The macro is renamed and re-exported, and the start is also given as a named constant.
fn classic_rules() -> String {
    let mut body = String::new();
    for (file, as_constants) in [("solved", false), ("large", false), ("solved", true)] {
        for case in cases(file) {
            let maze = case["maze"].as_str().unwrap();
            let maze =
                if as_constants { maze.replacen(" =>", " + ZERO =>", 1) } else { maze.into() };
            let (count, moves) = (&case["shortest_solutions"], &case["moves"]);
            writeln!(body, "same(engine::solve!({maze}), {count}, {moves});").unwrap();
        }
    }
    for case in cases("impossible") {
        writeln!(body, "mazes::assert_impossible!({});", case["maze"].as_str().unwrap()).unwrap();
    }
    for case in cases("answers").iter().filter(|case| case["legal"] == true) {
        let (maze, answer) = (case["maze"].as_str().unwrap(), case["answer"].as_str().unwrap());
        writeln!(
            body,
            "assert!(mazes::verify_path!({maze}; answer {answer:?}).is_shortest() == {});",
            case["shortest"]
        )
        .unwrap();
    }
    format!(
        r#"#![forbid(warnings, unsafe_code, unused)]
        mod engine {{ pub use mazes::solve_maze as solve; }}
        mod arithmaze {{}}
        const ZERO: i64 = 0;
        fn same(solution: mazes::Solution, count: u128, expected: &str) {{
            let moves: Vec<_> = solution.steps().map(|step| step.operation().to_string()).collect();
            assert_eq!((solution.shortest_solutions(), &*moves.join(", ")), (Some(count.into()), expected));
        }}
        fn main() {{ {body} }}"#
    )
}

fn costs_digit_terms_and_marks() -> String {
    let mut body = String::new();
    for case in cases("contests").iter().chain(&cases("rules")) {
        let maze = case["maze"].as_str().unwrap();
        let _ = if case["verdict"] == "solved" {
            let (cost, count, values) =
                (&case["cost"], &case["shortest_solutions"], &case["values"]);
            writeln!(
                body,
                "same(mazes::solve_maze!({maze}), {cost}, {count}, &{values}); assert_eq!(mazes::certificate!({maze}).bound(), Some({cost}));"
            )
        } else {
            writeln!(body, "mazes::assert_impossible!({maze});")
        };
    }
    format!(
        "fn same(solution: mazes::Solution, cost: u64, count: u128, values: &[i64]) {{
            assert_eq!((solution.cost(), solution.shortest_solutions()), (cost, Some(count.into())));
            assert!(solution.steps().map(|step| step.after().value()).eq(values[1..].iter().copied()));
        }}
        fn main() {{ {body} }}"
    )
}

fn words_tables_and_guided_mazes() -> String {
    let mut body = String::new();
    for case in cases("words").iter().chain(&cases("guided")) {
        let (maze, values, count) =
            (case["maze"].as_str().unwrap(), &case["values"], &case["shortest_solutions"]);
        let _ = writeln!(
            body,
            "let found = mazes::solve_maze!({maze}); assert!(found.values().eq({values}) && found.shortest_solutions() == Some(mazes::Count::new({count})));"
        );
    }
    for case in cases("tables") {
        let (maze, costs) =
            (case["maze"].as_str().unwrap(), case["costs"].to_string().replace("null", "-1"));
        let _ = writeln!(
            body,
            "let table = mazes::solve_table!({maze}); assert!(table.range().map(|n| table.get(n).map_or(-1, |found| found.cost() as i64)).eq({costs}));"
        );
    }
    format!("fn main() {{ {body} }}")
}

fn goals_and_tiles() -> String {
    let mut body = String::new();
    for case in cases("goals") {
        let (maze, length, count) =
            (case["maze"].as_str().unwrap(), &case["length"], &case["shortest_solutions"]);
        let end =
            case["values"].as_array().and_then(|values| values.last()).unwrap_or(&case["end"]);
        let _ = if case["verdict"] == "solved" {
            writeln!(body, "same(mazes::solve_maze!({maze}), {end}, {length}, {count});")
        } else {
            writeln!(body, "mazes::assert_impossible!({maze});")
        };
    }
    format!(
        "fn same(found: mazes::Solution, end: i64, length: usize, count: u128) {{
            assert_eq!((found.end(), found.len(), found.shortest_solutions()), (end, length, Some(count.into())));
        }}
        fn main() {{ {body} }}"
    )
}
