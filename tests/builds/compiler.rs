//! What the macros ask of the compiler: its lints, its rebuilds and its limits.

use std::fmt::Write;

use super::user::User;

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
fn editing_a_golden_file_rebuilds() {
    let user = User::new("golden");
    user.write("src/main.rs", r#"fn main() { print!("{}", mazes::verify_path!(9 => 10; answer file "tests/nine.txt")); }"#);
    user.is_refused(&["cannot read", "nine.txt"]);
    user.write("tests/nine.txt", "\u{feff}9 +7 /2\r\n+7 -5 = 10\r\n");
    assert_eq!(user.succeeds("run"), "9 +7 /2 +7 -5 = 10");
    user.write("tests/nine.txt", "9 +7 /2\n+7 +7");
    user.is_refused(&["nine.txt:2:4: this answer is illegal: move 4"]);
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
#[ignore = "it runs const evaluation to its limit, so `.ci/run` has it"]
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
#[ignore = "it runs const evaluation to its limit, so `.ci/run` has it"]
fn the_longest_path_verifies_in_a_const() {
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
