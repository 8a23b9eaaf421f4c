//! Input, output, errors and exit statuses.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::support::{LAB, ROOT, lab, lab_in};

#[test]
fn results_go_to_standard_output_with_their_status() {
    for (line, status, out) in [
        ("solve '-3 => 4; buttons +7'", 0, "-3 +7 = 4\n1 move, the only shortest solution\n"),
        ("solve --format chain --file mazes/classic.maze '2 => 3'", 0, "2÷2>1×3>3\n"),
        ("solve '1 => 2'", 1, "impossible: starting from 1"),
        ("solve '2011 => 2012; budget 99'", 3, "unknown: there is no solution within"),
        ("solve '2011 => 2012; budget 99' --format json", 3, r#"{"verdict":"unknown","reason":"#),
        (
            "count '2011 => 2012' --within 44",
            0,
            "4 solutions within 44 moves\n28 moves: 1\n44 moves: 3\n",
        ),
        ("count '2011 => 2012; budget 9' --within 44", 3, "unknown: "),
        (
            "count '0 => any; buttons +1, +2' --within 128",
            0,
            "more than 340282366920938463463374607431768211455 ",
        ),
        (
            "check '9 => 10' --answer '+7 /2 +7 -5'",
            0,
            "legal: 4 moves, the only shortest solution\n",
        ),
        (
            "check '0 => -2; buttons -1, -2' --answer '-1 -1'",
            0,
            "legal: 2 moves, 1 more than the shortest, 1\n",
        ),
        (
            "check '7 => 3; buttons /2' --answer /2",
            1,
            "illegal: move 1: 7 /2 leaves a remainder, and division is exact; the answer would be legal with `division truncating` or",
        ),
        (
            "check '9 => 10; budget 0' --answer '+7 /2 +7 -5' --format json",
            0,
            r#"{"legal":true,"shortest":null,"#,
        ),
        ("completions zsh", 0, "#compdef arithmaze-lab"),
    ] {
        let ran = lab(line);
        assert!(
            ran.status == status && ran.out.starts_with(out) && ran.err.is_empty(),
            "{line}: {ran:?}"
        );
    }
    assert_eq!(lab_in(ROOT, "solve --file -", "2 => 3").out.lines().next(), Some("2 /2 *3 = 3"));
    assert_eq!(lab("list '2 => 3' --within 99 --limit 2").out.lines().count(), 2);
}

#[test]
fn a_bad_maze_gets_an_excerpt_and_a_suggestion() {
    let ran = lab_in(ROOT, "solve --file -", "1 => 2\r\ndivison floor\r\n");
    let expected = "error: unknown statement `divison`\n --> standard input:2:1\n  |\n2 | divison floor\n  | ^^^^^^^\n  |\n  = help: did you mean `division`?\n";
    assert_eq!((ran.status, ran.out.as_str(), ran.err.as_str()), (2, "", expected));
}

#[test]
fn other_bad_input_is_named() {
    for (line, cause) in [
        ("solve", "no maze"),
        ("solve ''", "empty"),
        ("solve --fil", "--fil"),
        ("solve mazes/classic.maze", "write --file"),
        ("solve --file nowhere.maze", "cannot read `nowhere.maze`"),
        ("solve --file mazes", "cannot read `mazes`"),
        ("count '1 => 2' --within -1", "-1"),
        ("check '9 => 10' --answer '9 ^ 2'", "`^`"),
        ("check --file - --answer-file -", "both"),
        ("generate --starts 5..5 --target +1", "empty"),
        ("generate 'values 1..' --starts -5..0 --target +1", "outside"),
        ("generate --board grid --length 5 --size 40", "--size"),
        ("draw '1 => 2' -o nowhere/a.svg", "cannot write"),
        ("worksheet --lines -", "no puzzles"),
    ] {
        let ran = lab(line);
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{line}: {ran:?}"
        );
    }
}

#[test]
fn a_list_streams_and_ends_quietly_when_its_reader_leaves() {
    let mut lab = Command::new(LAB);
    lab.args(["list", "0 => any; buttons +1, +2", "--within", "100"]);
    let mut child = lab.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first: Vec<String> =
        BufReader::new(child.stdout.take().unwrap()).lines().take(2).map(Result::unwrap).collect();
    assert_eq!(first, ["0 = 0", "0 +1 = 1"]);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn no_file_is_replaced_unless_asked_and_none_is_left_half_made() {
    for (line, name) in [
        ("draw '9 => 10' -o kept", "kept"),
        ("worksheet '9 => 10' -o kept", "kept"),
        ("generate --starts 9 --target +1 --out-dir .", "9-to-10.maze"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (path, run) = (folder.path().join(name), |line: &str| lab_in(&folder, line, "").status);
        fs::write(&path, "mine").unwrap();
        assert_eq!(run(line), 2);
        assert_eq!(run(&format!("draw '1 => 2' --solution --force -o {name}")), 1);
        assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
        assert_eq!(run(&format!("{line} --force")), 0);
        assert!(fs::read_to_string(&path).unwrap().contains("10"));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
