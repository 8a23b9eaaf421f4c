//! Mazes as people type them, and the errors in the newer statements.

use std::error::Error as _;

use arithmaze_solver::{Action, Builder, Maze, Source, Term};

fn buttons(typed: &str) -> (String, usize) {
    let maze: Maze = format!("0 => 1; buttons {typed}")
        .parse()
        .unwrap_or_else(|error| panic!("{typed}: {error}"));
    (maze.to_string().replace("0 => 1; buttons ", ""), maze.warnings().len())
}

#[test]
fn each_spelling_is_read_and_only_a_doubtful_one_warns() {
    for (typed, meant, warnings) in [
        ("+2 +3", "+2+3", 1),
        ("*2 /3 +1", "*2/3+1", 1),
        ("*3+1", "*3+1", 0),
        ("(+2 +3)", "+2+3", 0),
        ("*3 +1, /2", "*3+1, /2", 0),
        ("x-1, x2", "*-1, *2", 1),
        ("x(-1), ×-1", "*-1, *-1", 0),
        ("x+1, x-1", "+1, -1", 0),
        ("3n+1, n/2, 2*x, 2x-1", "*3+1, /2, *2, *2-1", 0),
        ("(3n+1)/2, 10-n, -n, 2(n+1), n%10", "*3+1/2, *-1+10, *-1, +1*2, %10", 0),
        ("n², x³, ², +/-, 2n²", "pow 2, pow 3, pow 2, *-1, pow 2 *2", 0),
        ("-8..=8", "-8", 1),
        ("-8..9, *2", "-8, *2", 1),
        ("-(8..=8), -1..=2, +(-1..=0)", "-8, -1, -2, -1, +0", 0),
        ("(+4 shr 2)", "(+4 shr 2)", 0),
        ("+4 shr 2, (+1 +2 not) cost 2", "+4 shr 2, (+1+2 not) cost 2", 0),
        ("+2 | +3", "+2, +3", 0),
        ("[+2, +3]", "+2, +3", 0),
        ("*(2+1), +7x3", "*3, +7*3", 0),
        ("append 00, replace 01 with 1", "append 00, replace 01 with 1", 0),
        (
            "and 3 when n ≥ 2 and odd as inc uses 2 cost 0",
            "and 3 when >= 2 and odd cost 0 uses 2 as \"inc\"",
            0,
        ),
    ] {
        assert_eq!(buttons(typed), (meant.into(), warnings), "{typed}");
    }
}

#[test]
fn rows_are_split_as_they_were_typed_or_else_warn() {
    for (typed, meant, warning) in [
        ("row\t×2\t+3 +1\t", "row *2, +3+1", Some("one tile")),
        ("row\t1\twall\t3", "row +1, wall, +3", None),
        ("row 1,\t*2\t+1", "row +1, *2+1", None),
        ("row 1, 2 # a comment, or two", "row +1, +2", None),
        ("row 1, 2, # a comment", "row +1, +2", None),
        ("row 1, 2 #", "row +1, +2", None),
        ("row 1, 500, 1234,567", "row +1, +500, +1234, +567", None),
        ("row 0, #, 9", "row +0", Some("`wall`")),
        ("row 0, 1, #", "row +0, +1", Some("`wall`")),
        ("row 0\t#\t9", "row +0", Some("`wall`")),
        ("row 5, 1,000", "row +5, +1, +0", Some("`1,000` is read as two tiles")),
        ("row *1,500", "row *1, +500", Some("`1_500`")),
        ("row *2 +3", "row *2+3", Some("`*2, +3`")),
    ] {
        let maze: Maze = format!("0 => 1; {typed}").parse().unwrap();
        assert_eq!(maze.to_string(), format!("0 => 1; {meant}"));
        let warnings: Vec<String> = maze.warnings().iter().map(ToString::to_string).collect();
        assert_eq!(warnings.len(), usize::from(warning.is_some()), "{typed}: {warnings:?}");
        assert!(warnings.concat().contains(warning.unwrap_or_default()), "{typed}: {warnings:?}");
    }
}

#[test]
fn bad_input_names_its_cause_and_its_place() {
    let marks: Vec<String> = (0..129).map(|value| value.to_string()).collect();
    for (text, at, cause) in [
        ("buttons %0", "%0", "must be positive"),
        ("buttons pow -1", "pow -1", "from 0 up"),
        ("buttons portal 0 to 2", "portal 0 to 2", "down to a lower"),
        ("buttons replace 1 2", "2", "expected `with`"),
        ("buttons append -5", "append -5", "no sign"),
        ("buttons ^2", "^", "`pow 2` for a power, or `xor 2`"),
        ("buttons n^2", "^", "`pow 2` for a power, or `xor 2`"),
        ("buttons n*n", "n*n", "letter once"),
        ("buttons revers", "revers", "did you mean `reverse`?"),
        ("buttons +1 cost -1", "-1", "a cost is from 0"),
        ("buttons +1 cost 1000000000001", "1000000000001", "1_000_000_000_000"),
        ("buttons +1 uses 1 uses 2", "uses 2", "given twice"),
        ("buttons +1 cost 2 when odd", "when", "out of place"),
        ("uses 1; uses 2", "uses", "given twice"),
        ("buttons +1; revisits forbidden", "revisits forbidden", "no rooms to revisit"),
        ("visit midle", "midle", "did you mean `middle`?"),
        ("buttons +1 as \"a\", +2 as \"a\"", "+2 as \"a\"", "have the label `a`"),
        ("after +1, +2", "+1, +2", "terms and nothing else"),
        (r#"title "\u{+41}""#, r"\u", "unknown escape"),
        (
            &format!("buttons +1 uses 1; through {}", marks[1..].join(",")),
            "+1 uses 1",
            "at most 128 marks",
        ),
        (&format!("buttons *{}2", "(".repeat(500)), "(", "nest at most"),
    ] {
        let error = format!("0 => 1; {text}").parse::<Maze>().unwrap_err();
        let place = error.location().unwrap();
        assert!(
            error.to_string().contains(cause) && &place.source().text()[place.range()] == at,
            "{text}: {error}"
        );
    }
}

#[test]
fn a_stray_byte_spoils_only_itself() {
    let read = |bytes: &[u8]| Source::from_reader("mixed", bytes).unwrap().text().to_owned();
    assert_eq!(read(b"buttons \xc3\x972 # caf\xe9"), "buttons ×2 # café");
    assert_eq!(read(b"buttons \xd7\xa02, \xf73"), "buttons ×\u{a0}2, ÷3");
    assert_eq!(r#"1 => 2; title "\x41\u{1_F}""#.parse::<Maze>().unwrap().title(), Some("A\u{1f}"));
}

#[test]
fn an_unreadable_file_gives_its_cause() {
    let error = Maze::from_file("nowhere.maze").unwrap_err();
    assert_eq!(
        error.source().unwrap().downcast_ref::<std::io::Error>().unwrap().kind(),
        std::io::ErrorKind::NotFound
    );
}

#[test]
fn a_builder_is_held_to_the_same_rules() {
    let refusal = |builder: Builder| builder.ends(0, Some(1)).build().unwrap_err().to_string();
    assert!(refusal(Builder::new().button(Term::Div(0))).contains("operand"));
    assert!(refusal(Builder::new().button(Action::new(&[]))).contains("no terms"));
    assert!(
        refusal(Builder::new().button(Action::from(Term::Not).cost(u64::MAX))).contains("cost")
    );
    assert!(
        refusal(Builder::new().button(Term::Not).two_way("a", "b", Term::Not)).contains("not both")
    );
    assert!(
        refusal(Builder::new().one_way("a", "b", Term::Not).entrance("c").exit("b"))
            .contains("unknown room `c`")
    );
}
