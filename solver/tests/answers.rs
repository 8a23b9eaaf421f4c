//! Reading and marking answers.

use arithmaze_solver::{Division, Error, Marking, Maze, Search, Source, Violation};

fn check(maze: &str, answer: &str) -> Result<Marking, Error> {
    Search::new(&maze.parse::<Maze>().unwrap()).check(&Source::new("answer", answer))
}

#[track_caller]
fn reads_as(maze: &str, line: &str, answers: &[&str]) {
    for answer in answers {
        let marking = check(maze, answer);
        assert!(
            matches!(&marking, Ok(Marking::Legal(legal)) if legal.solution().to_string() == line),
            "{answer}: {marking:?}"
        );
    }
}

#[test]
fn any_common_notation_and_separator_will_do() {
    reads_as(
        "9 => 10",
        "9 +7 /2 +7 -5 = 10",
        &[
            "+7,/2,+7,-5",
            "+7; ÷2; +7; −5.",
            "+7 -> /2 -> +7 -> -5",
            "+7|/2|+7|-5",
            "+7\n/2\n+7\n- 5\n",
            "[\"+7\", \"/2\", \"+7\", \"-5\"]",
            "9 16 8 15 10",
            "16,8,15,10",
            "9\t16\t8\t15\t10",
            "9 → 16 ⇒ 8 => 15 --> 10",
            "9-16-8-15-10",
            "9 - 16 - 8 - 15 - 10",
            "9 = 16 = 8 = 15 = 10",
            "9 -> +7 -> 16 -> /2 -> 8 -> +7 -> 15 -> -5 -> 10",
            "9 (+7) 16 (/2) 8 (+7) 15 (-5) 10",
            "9+7=16/2=8+7=15-5=10",
            "1. 9+7=16\n2. 16:2=8\n3) 8+7=15\n4: 15-5=10",
            "- 9+7=16\n- 16 : 2 = 8\n* 8+7=15\n• 15-5=10",
            "Step 1: +7 = 16\nStep 2: /2 = 8\nStep 3: +7 = 15\nStep 4: -5 = 10",
            "Answer: (((9 + 7) / 2) + 7) - 5 = 10 # mine",
            "add 7, divide by 2, plus 7 and then subtract 5",
        ],
    );
    reads_as(
        "2011 => 2013",
        "2011 +7 -5 = 2013",
        &["2,011 + 7 = 2,018; 2,018 - 5 = 2,013", "2,011 -> 2,018 -> 2,013", "2_011 +7 -5"],
    );
    reads_as("0 => 0; buttons *3; moves 1", "0 *3 = 0", &["0x3=0", "X3", "0 0", "0 times 3"]);
    reads_as("5 => 5; buttons +1", "5 = 5", &["5", "5 = 5"]);
}

#[test]
fn a_minus_sign_is_read_from_its_context() {
    reads_as(
        "-3 => 13; buttons -5, *-1",
        "-3 -5 -5 *-1 = 13",
        &[
            "-3 -5 -5 *-1 = 13",
            "-5 -5 ×(−1)",
            "-5, -5, x-1",
            "-3, -8, -13, 13",
            "-3 -8 -13 13",
            "-3-5>-8-5>-13×-1>13",
            "-3-5=-8\n-8-5=-13\n-13*-1=13",
            "(-3) - 5 = (-8), (-8) + -5 = -13, -13 * -1 = 13",
        ],
    );
    reads_as("0 => -10; buttons -5", "0 -5 -5 = -10", &["-5 -5", "0 -5 -10", "-5, -5"]);
    assert!(matches!(check("0 => -5; buttons -5", "0 -5 -5 = -5"), Ok(Marking::Illegal(_))));
    // A value in a chain is no move, even where that move would be legal.
    reads_as("-4 => any; a -> b: +3; b -> b: -1; enter a; exit b", "-4 +3 = -1", &["-4+3>-1"]);
}

#[test]
fn an_answer_is_legal_if_any_reading_is() {
    reads_as("0 => 2; a <-> b: +1, +1; enter a; exit a", "0 +1 +1 = 2", &["+1 +1", "0 1 2"]);
    reads_as(
        "0 => 3; a -> b: +1; a -> c: +1; b -> b: +2; c -> d: +2; enter a; exit d",
        "0 +1 +2 = 3",
        &["+1 +2"],
    );
    reads_as("1 => 4; buttons *3, +1, *3 +1", "1 *3+1 = 4", &["*3 +1"]);
    reads_as("1 => 4; buttons *3, +1, *3 +1; moves 2", "1 *3 +1 = 4", &["*3+1"]);
}

#[test]
fn an_illegal_answer_has_its_move_and_its_rule() {
    for (maze, answer, failed_move, violation, words) in [
        ("9 => 10", "8 +7", None, None, "starts at 9, not 8"),
        ("9 => 10", "9+7=16\n17/2=8", Some(2), None, "starts from 17"),
        ("9 => 10", "9 +7 /2 +7 -5 = 11", Some(4), None, "is 10, not 11"),
        ("9 => 10", "9 *3", Some(1), Some(Violation::WrongRoom), "there is +7 or /2"),
        ("9 => 10", "9 16 7", Some(2), Some(Violation::WrongRoom), "turns 16 into 7"),
        ("9 => 10", "9 16 23", Some(2), Some(Violation::UTurn), "U-turn"),
        ("9 => 10", "9 /0", Some(1), Some(Violation::WrongRoom), "/0"),
        ("9 => 10", "+7 -5", None, Some(Violation::WrongEnd), "the target is 10"),
        ("9 => 10", "+7", None, Some(Violation::NotAnExit), "`middle`"),
        ("9 => 10; avoid 8", "9 16 8", Some(2), Some(Violation::Avoided), "avoided"),
        ("9 => 10; values ..16", "+7", Some(1), Some(Violation::OutOfRange), "outside"),
        ("9 => 10; moves ..=3", "+7 /2 +7 -5", Some(4), Some(Violation::TooManyMoves), "3 moves"),
        ("9 => 10; moves 6", "+7 /2 +7 -5", None, Some(Violation::TooFewMoves), "exactly 6"),
        ("2 => 7; buttons *3+1 when odd", "*3+1", Some(1), Some(Violation::Guard), "when odd"),
    ] {
        let Ok(Marking::Illegal(illegal)) = check(maze, answer) else { panic!("{answer}") };
        assert_eq!(
            (illegal.failed_move(), illegal.violation()),
            (failed_move, violation),
            "{answer}"
        );
        assert!(illegal.to_string().contains(words), "{illegal}");
    }
}

#[test]
fn other_kinds_of_division_are_suggested() {
    let Ok(Marking::Illegal(illegal)) = check("-7 => -3; buttons /2", "-7, -3") else { panic!() };
    assert_eq!(illegal.legal_under(), [Division::Truncating, Division::Ceiling]);
}

#[test]
fn shortest_is_left_open_when_the_budget_cannot_settle_it() {
    let Ok(Marking::Legal(legal)) = check("9 => 10; budget 1", "+7 /2 +7 -5") else { panic!() };
    assert_eq!(legal.is_shortest(), None);
    assert!(legal.to_string().contains("not settled"));
}

#[test]
fn what_is_no_answer_is_an_error() {
    for (answer, message) in [
        (" \n", "empty"),
        ("9 +", "expected a number"),
        ("9 bananas", "`bananas`"),
        ("(9 +7", "never closed"),
        ("9 +7)", "never opened"),
        ("9 * (7 + 1)", "one number"),
        ("9 / 2 = 4.5", "`4.5`"),
        ("99999999999999999999", "`i64`"),
        (&"(".repeat(10_001), "nest at most"),
        (&"+1".repeat(1_000_001), "at most 1000000 numbers"),
    ] {
        let error = check("9 => 10", answer).unwrap_err();
        assert!(error.message().contains(message) && error.location().is_some(), "{error}");
    }
}
