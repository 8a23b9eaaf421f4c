//! Mazes with several numbers: what is refused, how they are built, and how answers to them are read.

use arithmaze_solver::{
    Action, Argument, Bake, Builder, Comparison, Marking, Maze, MazeTable, Operator, Search,
    Source, Term, Violation,
};

use crate::maze;

const NUMBERS: &str = "numbers a in 0..=3, b in 0..=5";
const JUGS: &str = r#"numbers a in 0..=3, b in 0..=5; (0, 0) => (any, 2);
    buttons a = 3, b = 5 as "fill b", a = 0, pour b into a, b -= 1 then b /= a when a > 0"#;

/// `text` is refused with `words` in the message, at the last place where it has `token`.
fn is_refused_at(text: &str, token: &str, words: &str) {
    let error = text.parse::<Maze>().unwrap_err();
    let column = error.location().unwrap().column();
    assert!(error.message().contains(words) && error.help().is_some(), "{error}");
    assert_eq!(Some(column - 1), text.rfind(token), "{error}");
}

#[test]
fn a_wrong_operation_or_rule_is_refused_at_its_token() {
    for (board, token, words) in [
        ("buttons a = 3, cc += 1", "cc", "no number named `cc`"),
        ("buttons a += 1 when b > cc", "cc", "no number named `cc`"),
        ("buttons a = a + b * 2", "*", "only one sign"),
        ("buttons a += b * 2", "*", "only one sign"),
        ("buttons a = -b", "-", "cannot have a sign"),
        ("buttons a += 1, +7", "+7", "plain term `+7`"),
        ("buttons a += 1..=3", "1..", "range of operands"),
        ("buttons +1..=3", "+1", "range of operands"),
        ("buttons pour a to b", "to", "expected `into`"),
        ("buttons a = 1 when a % 0 == 1", "%", "positive"),
        (r#"buttons a = 1 as "x", b = 1 when a < b as "x""#, "b = 1", "have the label"),
        ("row 1, 2", "row", "tiles cannot"),
        ("buttons a = 1; values 1..4", "1..", "`values` cannot"),
        ("buttons a = 1; avoid 3", "avoid", "`avoid` cannot"),
        ("buttons a = 1; through 3", "through", "`through` cannot"),
        ("buttons a = 1; after +1", "+1", "`after` cannot"),
        ("buttons a = 1; prefer largest", "prefer", "`prefer` cannot"),
        ("buttons a = 1; wrapping u8", "u8", "`wrapping` cannot"),
        ("title x", "numbers", "needs buttons or corridors"),
    ] {
        is_refused_at(&format!("{NUMBERS}; (0, 0) => (any, 4); {board}"), token, words);
    }
}

#[test]
fn wrong_ends_and_ranges_are_refused_at_their_token() {
    for (ends, token, words) in [
        ("(0, 0, 0) => (1, 1)", "(0", "has 3 items"),
        ("(0, 0) => (1, 1), (2, 2, 2)", "(2", "has 3 items"),
        ("(9, 0) => (1, 1)", "9", "outside `a in 0..=3`"),
        ("(0, 0) => (any, 7..)", "7", "outside `b in 0..=5`"),
        ("(any, 0) => (1, 1)", "any", "only a goal"),
        ("(0, 0) => 4", "4", "expected a tuple"),
        ("7 => 4", "7", "must be a tuple"),
        ("(0, 0) => (1, 1) when odd", "when", "cannot have a guard"),
    ] {
        is_refused_at(&format!("{NUMBERS}; buttons a = 3; {ends}"), token, words);
    }
    for (numbers, token, words) in [
        ("numbers a in 0..=3", "numbers", "2 to 8 numbers"),
        ("numbers a in 0..=3, a in 0..=5", "a in", "two numbers are named"),
        ("numbers a in 0..=3, b in 0..", "0..", "both its ends"),
        ("numbers a in 0..=4611686018427387904, b in 0..=1", "b in", "more than 2^63"),
        ("", "(0", "needs a `numbers` statement"),
    ] {
        is_refused_at(&format!("(0, 0) => (1, 1); buttons a = 3; {numbers}"), token, words);
    }
    is_refused_at("0 => 1; buttons +1; after a = 1", "a =", "needs a `numbers` statement");
    let twice = format!("{NUMBERS}; buttons a = 3; (each 0..=1, 0) => (each 1..=2, any)");
    assert!(twice.parse::<MazeTable>().unwrap_err().message().contains("one item only"));
}

#[test]
fn the_new_words_are_not_reserved() {
    let rooms = maze("1 => 2; numbers -> swap: +1; swap -> pour: +0; enter numbers; exit pour");
    assert_eq!(rooms.solve().into_solution().unwrap().len(), 2);
    assert_eq!(maze("(2 + 1) => (4 * 4)"), maze("3 => 16"));
    let names = maze(
        "numbers swap in 0..=2, then in 0..=2; (0, 0) => (0, 2); buttons swap += 1 then swap swap with then",
    );
    assert_eq!(names.to_string().parse::<Maze>().unwrap(), names);
}

#[test]
fn a_result_that_overflows_or_has_no_divisor_is_no_move() {
    let maze = maze(
        "numbers a in -9223372036854775808..=-4611686018427387905, b in -1..=0;
        (-9223372036854775808, 0) => (any, -1); buttons a *= a, a /= -1, a /= b, b %= b, b = a - 1",
    );
    let violations: Vec<_> =
        maze.corridors().map(|corridor| maze.walk().take(corridor).unwrap_err()).collect();
    let (range, divisor) = (Violation::OutOfRange, Violation::Divisor);
    assert_eq!(violations, [range, range, divisor, divisor, range]);
    assert_eq!(maze.values(), 0..=i64::MAX);
}

#[test]
fn moves_with_guards_that_exclude_each_other_may_share_a_label() {
    let board = r#"buttons a += 1 when a < b as "x", b += 1 when a >= b as "x""#;
    let solution =
        maze(&format!("{NUMBERS}; (0, 0) => (1, 2); {board}")).solve().into_solution().unwrap();
    assert_eq!(solution.to_string(), "(0, 0) x, x, x -> (1, 2)");
}

#[test]
fn the_builder_takes_terms_by_place_and_actions_by_name() {
    let when = Term::When {
        number: 1,
        modulus: None,
        comparison: Comparison::Greater,
        right: Argument::Number(0),
    };
    let double = Term::Calculate {
        number: 0,
        left: Argument::Number(1),
        operator: Operator::Mul,
        right: Argument::Integer(2),
    };
    let builder = Builder::new()
        .number("a", 0..=3)
        .number("b", 0..=5)
        .tuples([0, 1], [[2..=2, i64::MIN..=i64::MAX]]);
    let whole = builder
        .clone()
        .button(Action::new(&[when, double]))
        .button("swap b with a".parse::<Action>().unwrap());
    let text =
        format!("{NUMBERS}; (0, 1) => (2, any); buttons a = b * 2 when b > a, swap b with a");
    assert_eq!(whole.build().unwrap().to_string(), text);
    for (wrong, words) in [
        (
            builder.clone().button(Term::Swap(0, 2)),
            "`swap #0 with #2` has a number that is not declared",
        ),
        (builder.clone().button(Action::new(&[double, when])), "out of place"),
        (builder.clone().button(when), "out of place"),
        (
            builder.clone().button("a += other".parse::<Action>().unwrap()),
            "no number named `other`",
        ),
        (whole.clone().number("two words", 0..=1), "cannot be the name"),
        (whole.each_in_goal(2, 0..=1), "no tuple with an item at place 2"),
    ] {
        assert!(wrong.build().unwrap_err().message().contains(words), "{words}");
    }
}

#[test]
fn an_answer_may_give_its_moves_its_tuples_or_both() {
    let maze = maze(JUGS);
    let check = |answer: &str| Search::new(&maze).check(&Source::new("answer", answer));
    for answer in [
        "(0, 0) fill b, pour b into a -> (3, 2)",
        "Fill B then pour b into a.",
        "B = 5 pour b into a",
        "(0,0) (0,5) (3,2)",
        "(0, 5) → (3, 2)",
        "1. (0, 0) b = 5 = (0, 5)\n2. (0, 5) pour b into a = (3, 2)",
        "a = 3, b = 5 → (3, 5); a = 0; pour b into a",
    ] {
        assert!(matches!(check(answer), Ok(Marking::Legal(_))), "{answer}: {:?}", check(answer));
    }
    for (answer, reason) in [
        ("(1, 1) b = 5", "the maze starts at (0, 0), not (1, 1)"),
        ("b = 5 -> (0, 4)", "the result is (0, 5), not (0, 4)"),
        ("(0, 0) (3, 2)", "no move turns (0, 0) into (3, 2)"),
        ("b += 4", "no move is b += 4"),
        ("b = 5", "the walk ends with (0, 5), and the goal is (any, 2)"),
        ("b = 5, b -= 1 then b /= a", "allowed only when a > 0"),
        (
            "a = 3, b -= 1 then b /= a",
            "(3, 0) b -= 1 then b /= a is not allowed: it takes a number out of its range",
        ),
        ("a = 3, b = 5, b -= 1, b /= a", "no move is b -= 1"),
    ] {
        let Ok(Marking::Illegal(illegal)) = check(answer) else { panic!("{answer}") };
        assert!(illegal.reason().contains(reason), "{illegal}");
    }
    for unreadable in
        ["", "5, 20", "fill c", "c = 5", "(0, 0, 0)", "(0, 9)", "(any, 2)", "(each 0..=1, 0)"]
    {
        assert!(check(unreadable).is_err(), "{unreadable}");
    }
}

#[test]
fn an_answer_may_name_each_room_before_its_tuple_or_after_it() {
    let maze = maze(&format!(
        "{NUMBERS}; (0, 0) => (1, 2); p -> q: a += 1; q -> r: b = a + a; enter p; exit r"
    ));
    let is_legal = |answer| {
        matches!(Search::new(&maze).check(&Source::new("answer", answer)), Ok(Marking::Legal(_)))
    };
    assert!(
        is_legal("p (0, 0), q (1, 0), r (1, 2)")
            && is_legal("(0, 0) in p, (1, 0) in q, (1, 2) in r")
    );
    assert!(
        is_legal("(0, 0) in p a += 1 → (1, 0) in q b = a + a → (1, 2) in r") && is_legal("p, q, r")
    );
    assert!(
        !is_legal("(0, 0) in p, (1, 0) in r, (1, 2) in r")
            && !is_legal("p (1, 0), q (1, 0), r (1, 2)")
    );
}

#[test]
fn a_build_script_bakes_a_level_and_a_table() {
    let table = format!("{NUMBERS}; (0, 0) => (any, each 1..=5); buttons b += 1").parse().unwrap();
    let bake =
        Bake::new().maze("jugs", maze(JUGS)).table("counts", table).hints(true).certificates(true);
    let rust = bake.to_rust().unwrap();
    assert!(
        rust.contains("From (0, 0) to (3, 2) in 2 moves") && rust.contains("const COUNTS"),
        "{rust}"
    );
}
