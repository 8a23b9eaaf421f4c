//! What only a real build of a user's crate can show.

mod support;

use std::fmt::Write;
use std::fs;

use arithmaze_solver::Bake;
use serde_json::Value;
use support::{ROOT, User, shared_target};

fn cases(name: &str) -> Vec<Value> {
    let text = fs::read_to_string(format!("{ROOT}/tests/cases/{name}.jsonl")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_case_holds_through_a_renamed_and_re_exported_macro() {
    let (mut body, mut expected) = (String::new(), Vec::new());
    for (file, as_constants) in [("solved", false), ("large", false), ("solved", true)] {
        for case in cases(file) {
            let maze = case["maze"].as_str().unwrap();
            let maze =
                if as_constants { maze.replacen(" =>", " + ZERO =>", 1) } else { maze.into() };
            writeln!(body, "show(engine::solve!({maze}));").unwrap();
            expected.push(format!(
                "{} {}",
                case["shortest_solutions"],
                case["moves"].as_str().unwrap()
            ));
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
    let user = User::new("cases");
    let program = format!(
        r#"#![forbid(warnings, unsafe_code, unused)]
        mod engine {{ pub use mazes::solve_maze as solve; }}
        mod arithmaze {{}}
        const ZERO: i64 = 0;
        fn show(solution: mazes::Solution) {{
            let moves: Vec<_> = solution.steps().map(|step| step.operation().to_string()).collect();
            println!("{{}} {{}}", solution.shortest_solutions().unwrap(), moves.join(", "));
        }}
        fn main() {{ {body} }}"#
    );
    user.write("src/main.rs", program);
    assert_eq!(user.succeeds("run").lines().collect::<Vec<_>>(), expected);
}

#[test]
fn the_newer_rules_hold_through_every_macro() {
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
    let user = User::new("rules");
    let program = format!(
        "fn same(solution: mazes::Solution, cost: u64, count: u128, values: &[i64]) {{
            assert_eq!((solution.cost(), solution.shortest_solutions()), (cost, Some(count.into())));
            assert!(solution.steps().map(|step| step.after().value()).eq(values[1..].iter().copied()));
        }}
        fn main() {{ {body} }}"
    );
    user.write("src/main.rs", program);
    user.succeeds("run");
}

#[test]
fn words_tables_and_guided_mazes_hold_through_the_macros() {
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
    let user = User::new("words");
    user.write("src/main.rs", format!("fn main() {{ {body} }}"));
    user.succeeds("run");
}

#[test]
fn goals_and_tiles_hold_through_the_macros() {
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
    let user = User::new("goals");
    let program = format!(
        "fn same(found: mazes::Solution, end: i64, length: usize, count: u128) {{
            assert_eq!((found.end(), found.len(), found.shortest_solutions()), (end, length, Some(count.into())));
        }}
        fn main() {{ {body} }}"
    );
    user.write("src/main.rs", program);
    user.succeeds("run");
}

#[test]
fn generated_code_needs_nothing_in_scope() {
    let user = User::new("scope");
    user.write("build.rs", r#"fn main() -> Result<(), arithmaze_solver::Error> {
        let daily = std::fs::read_to_string("daily.txt").unwrap_or("9 => 10; values 1..99".into()).parse()?;
        let bake = arithmaze_solver::Bake::new().folder("levels").maze("daily", daily).hints(true).certificates(true);
        bake.visibility(arithmaze_solver::Visibility::Crate).crate_name("mazes").write("levels.rs")
    }"#);
    user.write("levels/one.maze", "9 => 10; values 1..99");
    user.write("levels/loads.maze", "0 => each 0..=255; buttons +1, shl 1..=7; wrapping u8");
    user.write("src/main.rs", r#"#![no_implicit_prelude] #![deny(warnings, unreachable_pub)]
        #[allow(dead_code)] enum Power { None, Some } #[allow(unused_imports)] use Power::*;
        #[allow(non_camel_case_types, dead_code)] struct u16; #[allow(non_camel_case_types, dead_code)] struct u8;
        #[allow(unused_macros)] macro_rules! include_bytes { () => {} }
        ::std::include!(::std::concat!(::std::env!("OUT_DIR"), "/levels.rs"));
        const N: i64 = 8;
        ::mazes::assert_impossible!(1 => 2);
        fn main() {
            let _ = (::mazes::solve_maze!((N + 1) => 10), ::mazes::solve_maze!({ N } => any; buttons +1 cost 2, +2));
            let _ = (::mazes::hint_table!(file "levels/one.maze"), ::mazes::certificate!(9 => 10));
            let _ = (::mazes::unroll_maze!(0 => each 0..3; buttons +1 { 1 }, -1 { 2 }), LOADS.get(7).unwrap());
            ::std::print!("{}", DAILY);
        }"#);
    // The script reads this file by itself, and must run again when it is added or edited.
    assert_eq!(user.succeeds("run"), "9 +7 /2 +7 -5 = 10");
    for (daily, printed) in
        [("2 => 3; values 1..9", "2 /2 *3 = 3"), ("1 => 3; values 1..30", "1 +7 -5 = 3")]
    {
        user.write("daily.txt", daily);
        assert_eq!(user.succeeds("run"), printed);
    }
    user.write(
        "Cargo.toml",
        fs::read_to_string(user.path("Cargo.toml")).unwrap().replace("2021", "2015"),
    );
    user.write("build.rs", "fn main() {}");
    user.write(
        "src/main.rs",
        "#[macro_use] extern crate mazes; fn main() { solve_maze!(0 => 8; buttons +2 +3); }",
    );
    user.is_refused(&["could be one button", "for separate buttons, write `+2, +3`"]);
}

#[test]
fn a_build_script_verifies_the_bytes_that_it_kept() {
    let user = User::new("kept");
    user.write("level.maze", "9 => 10; values 1..5000");
    let script = r#"fn main() {
        arithmaze_solver::Bake::new().file("level.maze").hints(true).certificates(true).crate_name("mazes").write("levels.rs").unwrap();
    }"#;
    user.write("build.rs", script);
    user.write(
        "src/main.rs",
        r#"include!(concat!(env!("OUT_DIR"), "/levels.rs"));
        fn main() {
            assert!(LEVEL_HINTS.verify().is_ok() && LEVEL_CERTIFICATE.verify().is_ok());
            print!(env!("OUT_DIR"));
        }"#,
    );
    let entries = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let bytes = entries(user.succeeds("run").into()).find(|path| path.is_dir()).unwrap();
    for file in entries(bytes) {
        let mut damaged = fs::read(&file).unwrap();
        *damaged.last_mut().unwrap() ^= 1;
        fs::write(file, damaged).unwrap();
    }
    user.write("build.rs", format!("{script}\n"));
    user.succeeds("run");
}

#[test]
fn a_build_script_runs_again_only_after_an_edit() {
    let user = User::new("watched");
    user.write(
        "build.rs",
        r#"fn main() -> Result<(), arithmaze_solver::Error> {
            let daily = std::fs::read_to_string(".data/daily.txt").unwrap().parse()?;
            arithmaze_solver::Bake::new().maze("daily", daily).crate_name("mazes").write("levels.rs")
        }"#,
    );
    user.write(
        "src/main.rs",
        r#"include!(concat!(env!("OUT_DIR"), "/levels.rs")); fn main() { print!("{DAILY}"); }"#,
    );
    // The target folder is in the package, and the build folder is not.
    let run = || {
        let mut cargo = user.command("run");
        cargo.env_remove("CARGO_TARGET_DIR").env("CARGO_BUILD_BUILD_DIR", shared_target());
        let printed = String::from_utf8(cargo.output().unwrap().stdout).unwrap();
        let program = user.path(&format!("target/debug/watched{}", std::env::consts::EXE_SUFFIX));
        (printed, fs::metadata(program).unwrap().modified().unwrap())
    };
    user.write(".data/daily.txt", "9 => 10");
    let first = run();
    assert_eq!(first.0, "9 +7 /2 +7 -5 = 10");
    assert_eq!(run(), first);
    user.write(".data/daily.txt", "2 => 3");
    assert_eq!(run().0, "2 /2 *3 = 3");
}

#[test]
fn an_operand_that_does_not_fit_is_refused_whatever_the_lints() {
    let user = User::new("operands");
    let cases = [
        ("u8", 256_i64),
        ("i8", 128),
        ("i8", -129),
        ("u16", 65_536),
        ("i16", 32_768),
        ("i16", -32_769),
        ("u32", 1 << 32),
        ("i32", 1 << 31),
        ("i32", -(1 << 31) - 1),
    ];
    let program = |step_back: i64| {
        let mut body = String::new();
        for (integer, past_the_end) in cases {
            let n = past_the_end - step_back * past_the_end.signum();
            let _ = writeln!(
                body,
                "let [n]: [{integer}; 1] = mazes::unroll_maze!(0 => {n}; buttons +n @ ({}..={}) {{ n }}); assert_eq!(n as i64, {n});",
                n - 1,
                n + 1
            );
        }
        format!("#![allow(overflowing_literals)] fn main() {{ {body} }}")
    };
    user.write("src/main.rs", program(1));
    user.succeeds("run");
    user.write("src/main.rs", program(0));
    let errors = user.is_refused(&[]);
    for (integer, n) in cases {
        let cause = format!("operand {n}, which is out of range for `{integer}`");
        assert!(errors.contains(&cause), "{errors}");
    }
}

#[test]
fn editing_a_maze_file_rebuilds() {
    let user = User::new("edits");
    user.write(
        "src/main.rs",
        r#"fn main() { print!("{}", mazes::solve_maze!(file "one.maze")); }"#,
    );
    user.is_refused(&["cannot read", "one.maze"]);
    user.write("one.maze", "2 => 3");
    assert_eq!(user.succeeds("run"), "2 /2 *3 = 3");
    user.write("one.maze", "9 => 10");
    assert_eq!(user.succeeds("run"), "9 +7 /2 +7 -5 = 10");
    user.write("one.maze", "9 => 10\n  exit rigt");
    user.is_refused(&["one.maze:2:8: unknown room `rigt`"]);
}

#[test]
fn a_build_script_bakes_awkward_names_into_clean_code() {
    let user = User::new("baker");
    user.write(
        "build.rs",
        r#"//! Bakes.
        fn main() -> Result<(), arithmaze_solver::Error> {
            let made = r"123456 => 123457; values 123000..124000; buttons +1 when % 100000 == 23456".parse()?;
            let bake = arithmaze_solver::Bake::new().folder("levels").maze("\"*/\n<script>", made);
            bake.hints(true).certificates(true).crate_name("mazes").write("levels.rs")
        }"#,
    );
    user.write(
        "src/main.rs",
        r#"//! Prints.
        mod levels { include!(concat!(env!("OUT_DIR"), "/levels.rs")); }
        fn main() {
            assert!(levels::TYPE_HINTS.verify().is_ok() && levels::MAZE_2_HARD.is_unique());
            for level in levels::ALL { print!("{}|{};", level.name(), level.maze().entrance()); }
        }"#,
    );
    for name in ["10-harder", "2-hard", "all", "cafe\u{301}", "сон", "ґанок", "αν"] {
        user.write(&format!("levels/{name}.maze"), "9 => 10; values 1..100");
    }
    user.write(
        "levels/type.maze",
        r#"1 => 2; values 1..9; enter "\"*/\n"; exit b; "\"*/\n" -> b: +1"#,
    );
    let listed = "2-hard|left;10-harder|left;all|left;café|left;type|\"*/\n;αν|left;сон|left;ґанок|left;\"*/\n<script>|keypad;";
    assert_eq!(user.succeeds("run"), listed);
    user.write("levels/a.maze", "2 => 3; values 1..9");
    assert!(user.succeeds("run").contains("harder|left;a|left;all"));
    user.write("levels/a.maze", "# Too hard\n2 => 1; values 1..9");
    user.is_refused(&["a.maze:2:1: this maze is impossible"]);
    fs::remove_file(user.path("levels/a.maze")).unwrap();
    // Clippy is not part of every toolchain, but it is part of CI's.
    if std::env::var_os("CI").is_some() {
        user.succeeds("clippy --quiet -- -D warnings -D missing_docs -D unused_qualifications -D clippy::pedantic");
    }
}

#[test]
fn a_wrong_constant_fails_cargo_check_even_in_a_function() {
    let bake = Bake::new()
        .maze("nine", "9 => 10; values 1..20".parse().unwrap())
        .hints(true)
        .crate_name("mazes");
    let rust = bake.to_rust().unwrap();
    let user = User::new("tampered");
    for (right, wrong, cause) in [
        (
            "0 , 1 , 0 , 3",
            "0 , 0 , 0 , 3",
            "move 2 is illegal: taking the same corridor twice running is a U-turn",
        ),
        (
            r#"b"\0\0\x01\0\x01\0\x03\0"#,
            r#"b"\0\0\x02\0\x01\0\x03\0"#,
            "position 0 has a move that leads to the wrong room",
        ),
        (r"\x1A\0\0\0", r"\x1A\0\x01\x01", "is not the best that the rules allow"),
        ("require_version(\"", "require_version(\"9", "must be at the same version"),
    ] {
        assert!(rust.contains(right), "{right}");
        user.write("src/main.rs", format!("fn main() {{ {} }}", rust.replacen(right, wrong, 1)));
        user.is_refused(&[cause]);
    }
}

#[test]
fn const_evaluation_says_what_it_cannot_solve() {
    let user = User::new("capacity");
    user.write(
        "src/main.rs",
        "const N: i64 = 7;
        fn main() {
            mazes::solve_maze!(N => 1000000; buttons +1);
            mazes::solve_maze!(N => 1; buttons /2);
            mazes::solve_maze!(N => 9; buttons +1; moves ..=1);
            mazes::solve_maze!(N => 9; values 8..);
            mazes::solve_maze!(N => 123456789; buttons +1 cost 2, *2 uses 3, -3, sort_up; through 77);
        }",
    );
    user.is_refused(&[
        "as literals, or solve it in a build script",
        "dead end",
        "within the move limit",
        "start is outside",
    ]);
}

#[test]
fn terms_that_loop_never_reach_the_limit_of_the_compiler() {
    let replaces = "replace 1 with 1 ".repeat(8);
    let user = User::new("looping");
    user.write(
        "src/main.rs",
        format!(
            "const N: i64 = 1111111111111111111;
            fn main() {{ mazes::solve_maze!(N => 7; buttons +1 {replaces}, +700 {replaces}, +90000 {replaces}); }}"
        ),
    );
    assert!(!user.is_refused(&["past the capacity of const evaluation"]).contains("long time"));
}

#[test]
fn the_longest_path_still_verifies_in_a_const() {
    // A guard, a division and a long `avoid` list make each move as costly as one can be.
    let avoided: Vec<String> = (1..=10_000).map(|value| (-value).to_string()).collect();
    let user = User::new("longest");
    user.write(
        "src/main.rs",
        format!(
            "const LONG: mazes::Solution = mazes::solve_maze!(7 => 7; buttons /1 when odd; moves 50000; avoid {});
            const _: () = assert!(LONG.len() == 50_000 && LONG.verify().is_ok());
            fn main() {{}}",
            avoided.join(",")
        ),
    );
    user.succeeds("check");
}
