//! The `arithmaze` binary.

use std::process::{Command, Output};

use serde_json::{Value, json};

fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_arithmaze")).args(arguments).output().unwrap()
}

fn lines(arguments: &[&str]) -> Vec<String> {
    let output = run(arguments);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

#[test]
fn it_prints_both_published_answers() {
    let exact = "2011 +7 /2 +7 /2 +7 -5 *3 /2 +7 /2 +7 *3 -5 /2 +7 /2 +7 -5 *3 -5 *3 /2 +7 -5 *3 /2 +7 -5 = 2012";
    assert_eq!(lines(&[]), [exact, "28 moves, the only shortest solution"]);
    let truncating =
        "2011 /2 +7 /2 +7 /2 +7 /2 +7 /2 *3 -5 *3 -5 +7 /2 -5 *3 -5 *3 /2 +7 -5 *3 /2 +7 -5 = 2012";
    assert_eq!(
        lines(&["classic-truncating"]),
        [truncating, "26 moves, one of 41 shortest solutions"]
    );
}

#[test]
fn it_prints_what_the_manual_says() {
    let manual =
        [include_str!("../../README.md"), include_str!("../../docs/command-line.md")].concat();
    let examples: Vec<&str> = manual.split("\n$ cargo run").skip(1).collect();
    for example in &examples {
        let (command, rest) = example.split_once('\n').unwrap();
        let arguments: Vec<_> = command.split_whitespace().filter(|&word| word != "--").collect();
        let expected = rest.lines().take_while(|line| !line.starts_with(['$', '`']));
        assert_eq!(lines(&arguments), expected.collect::<Vec<_>>(), "{command}");
    }
    assert!(!examples.is_empty());
}

#[test]
fn it_prints_each_format() {
    let chain = &lines(&["--format=chain"])[0];
    assert!(
        chain.starts_with("2011+7>2018÷2>1009+7>") && chain.ends_with(">2017-5>2012"),
        "{chain}"
    );
    assert_eq!(lines(&["--format", "steps"])[0], " 1. 2011 +7 = 2018  # left -> middle");
    assert_eq!(
        lines(&["--table"])[3..5],
        ["positions: 9, transitions: 18", "0: left, at the entrance | +7 -> 1 | /2 -> 3"]
    );
    let json: Value =
        serde_json::from_str(&lines(&["--format", "json", "--table"]).concat()).unwrap();
    let picked = [
        "/verdict",
        "/length",
        "/moves/1",
        "/values/28",
        "/rooms/28",
        "/shortest_solutions",
        "/table/2/transitions",
    ];
    let expected = json!(["solved", 28, "/2", 2012, "right", 1, [{"move": "/2", "to": 3}]]);
    assert_eq!(json!(picked.map(|path| json.pointer(path))), expected);
}

#[test]
fn it_lists_the_catalogue_and_explains_itself() {
    assert_eq!(lines(&["--list"]).len(), arithmaze::catalogue::ALL.len());
    assert_eq!(lines(&["--version"]), [concat!("arithmaze ", env!("CARGO_PKG_VERSION"))]);
    assert!(lines(&["--help"]).concat().contains("Usage: arithmaze"));
}

#[test]
fn bad_arguments_are_named() {
    for (arguments, cause) in [
        (&["nope"][..], "classic, classic-truncating"),
        (&["--format", "xml"], "`xml`"),
        (&["--tabel"], "`--tabel`"),
    ] {
        let output = run(arguments);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(env!("CARGO_BIN_EXE_arithmaze")).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn it_holds_no_solver() {
    let bytes = std::fs::read(env!("CARGO_BIN_EXE_arithmaze")).unwrap();
    let holds = |text: &str| bytes.windows(text.len()).any(|window| window == text.as_bytes());
    assert!(holds("is a U-turn"), "the verifier's messages are there");
    assert!(
        !holds("steps ran out") && !holds("past the capacity"),
        "the searches' messages are not"
    );
}
