//! Every case with a known answer.

use serde_json::{Value, json};

use crate::support::{ROOT, lab, lab_in};

fn cases(name: &str) -> Vec<(String, Value)> {
    let text = std::fs::read_to_string(format!("{ROOT}/tests/cases/{name}.jsonl")).unwrap();
    let cases = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    cases
        .map(|case| (format!("'{}' --format json", case["maze"].as_str().unwrap()), case))
        .collect()
}

fn pick(object: &Value, keys: &[&str]) -> Vec<Value> {
    keys.iter().map(|&key| object[key].clone()).collect()
}

#[test]
fn solved() {
    for (file, strategies) in [
        ("solved", &["auto", "bfs", "dfs", "bidirectional", "intervals"][..]),
        ("large", &["auto"]),
    ] {
        for ((maze, mut case), strategy) in cases(file)
            .iter()
            .flat_map(|case| strategies.iter().map(|strategy| (case.clone(), strategy)))
        {
            // With U-turns the tree to 20 moves is too large for a quick test.
            if *strategy == "dfs" && maze.contains("u_turns") {
                continue;
            }
            let ran = lab(&format!("solve {maze} --strategy {strategy}"));
            case["moves"] =
                json!(case["moves"].as_str().unwrap().split_terminator(", ").collect::<Vec<_>>());
            let keys = ["verdict", "length", "moves", "shortest_solutions"];
            assert_eq!(
                (ran.status, pick(&ran.json()[0], &keys)),
                (0, pick(&case, &keys)),
                "{maze} {strategy}"
            );
        }
    }
}

#[test]
fn impossible() {
    for (maze, _) in cases("impossible") {
        let ran = lab(&format!("solve {maze}"));
        assert!(
            ran.status == 1
                && ran.json()[0]["verdict"] == "impossible"
                && ran.json()[0]["reason"].is_string(),
            "{ran:?}"
        );
    }
}

#[test]
fn counts() {
    for (maze, case) in cases("counts") {
        let arguments = format!("{maze} --within {}", case["within"]);
        let keys = ["total", "by_length"];
        assert_eq!(pick(&lab(&format!("count {arguments}")).json()[0], &keys), pick(&case, &keys));
        assert_eq!(case["total"], lab(&format!("list {arguments}")).json().len());
    }
}

#[test]
fn answers() {
    for (maze, case) in cases("answers") {
        let ran = lab_in(
            ROOT,
            &format!("check {maze} --answer-file -"),
            case["answer"].as_str().unwrap(),
        );
        let keys = ["legal", "shortest", "failed_move"];
        assert_eq!(
            (ran.status == 0, pick(&ran.json()[0], &keys)),
            (case["legal"] == true, pick(&case, &keys)),
            "{case}"
        );
    }
}

/// The figures of Zhou Hao's Java solver.
#[test]
fn the_published_depth_first_search() {
    let list = "list '2011 => 2012; division truncating' --within 29";
    let ran = lab(&format!("{list} --strategy dfs --stats"));
    assert!(ran.err.starts_with("states: 28681973\n"), "{}", ran.err);
    assert_eq!((ran.out.lines().count(), ran.out), (212, lab(list).out));
}

#[test]
fn several_numbers() {
    for (maze, case) in cases("numbers") {
        let keys = ["verdict", "cost", "length", "shortest_solutions", "numbers"];
        assert_eq!(
            pick(&lab(&format!("solve {maze}")).json()[0], &keys),
            pick(&case, &keys),
            "{maze}"
        );
    }
}

#[test]
fn costs_digit_terms_and_marks() {
    for (maze, case) in cases("contests").into_iter().chain(cases("rules")) {
        let keys = ["verdict", "cost", "length", "shortest_solutions", "values"];
        assert_eq!(
            pick(&lab(&format!("solve {maze}")).json()[0], &keys),
            pick(&case, &keys),
            "{maze}"
        );
    }
    for (maze, case) in cases("totals") {
        assert_eq!(lab(&format!("count {maze}")).json()[0]["total"], case["total"], "{maze}");
    }
}

#[test]
fn answers_as_pupils_write_them() {
    for (maze, case) in cases("typed-answers") {
        let ran = lab_in(
            ROOT,
            &format!("check {maze} --answer-file -"),
            case["answer"].as_str().unwrap(),
        );
        assert_eq!(
            pick(&ran.json()[0], &["legal", "length"]),
            pick(&case, &["legal", "length"]),
            "{case}"
        );
    }
}

#[test]
fn every_case_has_a_certificate_of_its_cost() {
    let large = cases("large").into_iter().step_by(6);
    for (maze, case) in
        cases("solved").into_iter().chain(cases("impossible")).chain(cases("rules")).chain(large)
    {
        let verified = lab_in(
            ROOT,
            &format!("verify {maze} --certificate -"),
            &lab(&format!("certify {maze}")).out,
        );
        let cost = case.get("cost").unwrap_or(&case["length"]);
        assert_eq!(
            (verified.status, &verified.json()[0]),
            (0, &json!({"valid": true, "bound": cost})),
            "{maze}"
        );
    }
}

#[test]
fn words_and_guided_mazes() {
    for (maze, case) in cases("words").into_iter().chain(cases("guided")) {
        let keys = ["verdict", "cost", "length", "shortest_solutions", "values"];
        assert_eq!(
            pick(&lab(&format!("solve {maze}")).json()[0], &keys),
            pick(&case, &keys),
            "{maze}"
        );
    }
}

#[test]
fn tables() {
    for (maze, case) in cases("tables") {
        let ran = lab(&format!("solve {maze}"));
        let column =
            |key: &str| ran.json().iter().map(|entry| entry[key].clone()).collect::<Value>();
        assert_eq!(
            [column("cost"), column("length"), column("shortest_solutions")],
            ["costs", "lengths", "counts"].map(|key| case[key].clone())
        );
        assert_eq!(
            (&column("each")[0], ran.status),
            (&case["first"], case["costs"].to_string().contains("null").into())
        );
        assert!(lab(&format!("count {maze}")).err.contains("`solve_table!`"));
    }
}

#[test]
fn goals_and_tiles() {
    for (_, case) in cases("goals") {
        let ran = lab_in(ROOT, "solve --file - --format json", case["maze"].as_str().unwrap());
        let mut found = ran.json().remove(0);
        found["end"] = found["values"].as_array().and_then(|values| values.last()).cloned().into();
        for key in ["verdict", "cost", "length", "shortest_solutions", "values", "end"] {
            assert!(case[key].is_null() || found[key] == case[key], "{key} of {found} for {case}");
        }
    }
}

#[test]
fn constant_loads() {
    for (maze, case) in cases("loads") {
        assert_eq!(lab(&format!("solve {maze}")).json()[0]["length"], case["length"], "{maze}");
    }
}

#[test]
fn every_word_of_an_answer_counts() {
    for (maze, case) in cases("whole-answers") {
        let ran = lab_in(
            ROOT,
            &format!("check {maze} --answer-file -"),
            case["answer"].as_str().unwrap(),
        );
        assert_eq!(ran.status == 0, case["legal"], "{case}\n{ran:?}");
    }
}

#[test]
fn tiles_that_are_entered_from_outside() {
    for (maze, case) in cases("entrances") {
        let mut found = lab(&format!("solve {maze}")).json().remove(0);
        found["end"] = found["values"].as_array().unwrap().last().cloned().into();
        let keys = ["end", "length", "shortest_solutions"];
        assert_eq!(
            (pick(&found, &keys), &found["rooms"][0]),
            (pick(&case, &keys), &json!("outside"))
        );
    }
}
