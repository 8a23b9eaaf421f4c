//! Mazes as people type them, and their mistakes.

use std::error::Error as _;

use arithmaze_solver::{Action, Builder, Maze, Term};

fn buttons(typed: &str) -> String {
    let maze: Maze = format!("0 => 1; buttons {typed}")
        .parse()
        .unwrap_or_else(|error| panic!("{typed}: {error}"));
    maze.to_string().replace("0 => 1; buttons ", "")
}

#[test]
fn each_spelling_of_a_button_is_read() {
    for (typed, meant) in [
        ("*3+1", "*3+1"),
        ("(+2 +3)", "+2+3"),
        ("*3 +1, /2", "*3+1, /2"),
        ("x(-1), ×-1", "*-1, *-1"),
        ("x+1, x-1", "+1, -1"),
        ("3n+1, n/2, 2*x, 2x-1", "*3+1, /2, *2, *2-1"),
        ("(3n+1)/2, 10-n, -N, 2(n+1), n%10", "*3+1/2, *-1+10, *-1, +1*2, %10"),
        ("n², x³, ², +/-, 2n²", "pow 2, pow 3, pow 2, *-1, pow 2 *2"),
        ("-(8..=8), -1..=2, +(-1..=0)", "-8, -1, -2, -1, +0"),
        ("(+4 shr 2)", "(+4 shr 2)"),
        ("+4 shr 2, (+1 +2 not) cost 2", "+4 shr 2, +1+2 not cost 2"),
        ("+2 | +3", "+2, +3"),
        ("[+2, +3]", "+2, +3"),
        ("*(2+1), +7x3", "*3, +7*3"),
        ("append 00, replace 01 with 1", "append 00, replace 01 with 1"),
        (
            "and 3 when n ≥ 2 and odd as inc uses 2 cost 0",
            "and 3 when >= 2 and odd cost 0 uses 2 as \"inc\"",
        ),
    ] {
        assert_eq!(buttons(typed), meant, "{typed}");
    }
}

#[test]
fn rows_are_split_as_they_were_typed() {
    for (typed, meant) in [
        ("row\t1\twall\t3", "row +1, wall, +3"),
        ("row 1\t*2 +1\t# a comment", "row +1, *2+1"),
        ("row 1\t2\t\t// a comment", "row +1, +2"),
        ("row \t1,\t*2 +1\tcost 2\t", "row +1, *2+1 cost 2"),
        ("row 1, 2 # a comment, or two", "row +1, +2"),
        ("row 1, 2, # a comment", "row +1, +2"),
        ("row 1, 2, #last", "row +1, +2"),
        ("row 1, 2 #", "row +1, +2"),
        ("row 1, 500, 1234,567", "row +1, +500, +1234, +567"),
    ] {
        let maze: Maze = format!("0 => 1; {typed}").parse().unwrap();
        assert_eq!(maze.to_string(), format!("0 => 1; {meant}"));
    }
}

/// The last column is how the maze prints with the first suggestion in place of the text at fault.
/// That is the meaning which these spellings had before they were refused.
#[test]
fn an_ambiguous_spelling_is_refused_with_both_ways_to_write_it() {
    for (typed, at, [same, other], printed) in [
        ("buttons +2 +3", "+2 +3", ["(+2 +3)", "+2, +3"], "buttons +2+3"),
        ("buttons *2 /3 +1", "*2 /3 +1", ["(*2 /3 +1)", "*2, /3, +1"], "buttons *2/3+1"),
        ("buttons +4 shr 2", "+4 shr 2", ["(+4 shr 2)", "+4, shr 2"], "buttons (+4 shr 2)"),
        ("buttons *2, +1 -3", "+1 -3", ["(+1 -3)", "+1, -3"], "buttons *2, +1-3"),
        ("buttons +1..=2 *3", "+1..=2 *3", ["(+(1..=2) *3)", "+(1..=2), *3"], "buttons +1*3, +2*3"),
        (
            "a -> a: +1 +2; enter a; exit a",
            "+1 +2",
            ["(+1 +2)", "+1, +2"],
            "a -> a: +1+2; enter a; exit a",
        ),
        ("buttons x-1, x2", "x-1", ["*-1", "-1"], "buttons *-1, *2"),
        ("after x-1", "x-1", ["*-1", "-1"], "after *-1"),
        ("buttons -8..=8", "-8..=8", ["-8", "+(-8..=8)"], "buttons -8"),
        ("buttons -8..9, *2", "-8..9", ["-8", "+(-8..=8)"], "buttons -8, *2"),
        ("after -8..=8", "-8..=8", ["-8", "+(-8..=8)"], "after -8"),
        ("row *2 +3", "*2 +3", ["(*2 +3)", "*2, +3"], "row *2+3"),
        ("row\t×2\t+3 +1", "+3 +1", ["(+3 +1)", "+3, +1"], "row *2, +3+1"),
        ("row 0, #, 9", "#", ["//", "wall"], "row +0"),
        ("row 0, 1, #", "#", ["//", "wall"], "row +0, +1"),
        ("row 0\t#\t9", "#", ["//", "wall"], "row +0"),
        ("row 0\t#NAME?\t9", "#NAME?", ["//", "//"], "row +0"),
        ("row 5, 1,500", "1,500", ["1, 500", "1_500"], "row +5, +1, +500"),
        ("row *1,000", "1,000", ["1, 000", "1_000"], "row *1, +0"),
        ("avoid 1,500", "1,500", ["1, 500", "1_500"], "avoid 1, 500"),
    ] {
        let text = format!("0 => 1; {typed}");
        let error = text.parse::<Maze>().unwrap_err();
        let place = error.location().unwrap().range();
        assert_eq!(&text[place.clone()], at, "{error}");
        let suggests = |spelling| error.help().unwrap().contains(&format!("`{spelling}`"));
        assert!(suggests(same) && suggests(other), "{error}");

        let mut mended = text.clone();
        mended.replace_range(place, same);
        let maze: Maze = mended.parse().unwrap_or_else(|error| panic!("{mended}: {error}"));
        assert_eq!(maze.to_string(), format!("0 => 1; {printed}"));
    }
    assert!("x-1".parse::<Action>().is_err() && "-8..=8".parse::<Action>().is_err());
}

#[test]
fn bad_input_names_its_cause_and_its_place() {
    let marks: Vec<String> = (0..129).map(|value| value.to_string()).collect();
    for (text, at, cause) in [
        ("buttons %0", "%0", "must be positive"),
        ("buttons +K", "K", "`K` looks like a constant, and an operand must be a literal"),
        ("buttons double, +1", "double", "functions cannot be operations"),
        ("buttons f", "f", "functions cannot be operations"),
        ("row +1\t+2\t", "2", "empty cell after"),
        ("row \t+1\t+2", "+", "empty cell before"),
        ("row\t\t1\t2", "1", "empty cell before"),
        ("row 1\t\t2", "2", "empty cell before"),
        ("row +1\t*2\t-3, wall", "*", "a tab before this"),
        ("row 1\twall, 3", "wall", "a tab before this"),
        ("row 1\t#DIV/0!", "#DIV/0!", "spreadsheet's error"),
        ("row 0, 1 2", "1", "needs a comma"),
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
            &format!("buttons +1 uses 1; through {}", marks[1..].join(", ")),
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
fn a_title_takes_rusts_escapes() {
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
    assert!(refusal(Builder::new().button(Term::Div(0))).contains("cannot divide by zero"));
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

/// Rows of plain tiles are read by code of their own, which a trailing comma turns off.
#[test]
fn a_row_of_plain_tiles_reads_as_any_other_row() {
    let tiles = [
        "7",
        "0",
        "+3",
        "-0",
        "-12",
        "*2",
        "/3",
        "/0",
        "wall",
        "500",
        "007",
        "999999999999999999",
        "+ 4",
        "-wall",
    ];
    for first in tiles {
        for last in tiles {
            for separator in [", ", ",", " ,", "\t"] {
                let read = |row: String| {
                    format!("0 => any; row 1, 1, 1; row {row}; exit a1")
                        .parse::<arithmaze_solver::Maze>()
                        .ok()
                };
                let commas = separator.replace('\t', ", ");
                let general = read(format!("1{commas}{first}{commas}{last},"));
                // After a tab, `007` is as much a tile as a group of digits.
                if !(separator == "\t" && [first, last].contains(&"007")) {
                    assert_eq!(
                        read(format!("1{separator}{first}{separator}{last}")),
                        general,
                        "{first}{separator}{last}"
                    );
                }
            }
        }
    }
}
