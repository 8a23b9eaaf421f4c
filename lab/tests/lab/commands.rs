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
        ("solve -fmazes/classic.maze", 0, "2011 +7 /2"),
        (
            "count '3 => 15; buttons +1, -4' --format json",
            0,
            r#"{"total":null,"lower_bound":false,"infinite":true}"#,
        ),
        (
            "solve '1 => 2; buttons +1' --format json --quote-numbers",
            0,
            r#"{"verdict":"solved","length":1,"cost":"1","moves":["+1"],"values":["1","2"],"#,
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
        ("check '9 => 10' --answer '9 @ 2'", "`@`"),
        (
            "solve '1 => 2; buttons +1, +2 cost 2' --strategy bfs",
            "does not take moves that differ in cost",
        ),
        ("solve '\u{1b}[2J.maze'", r"--file \u{1b}[2J"),
        ("generate '1 => 2; buttons +1' --board row", "conflicts"),
        ("generate '1 => 2' --board row --starts 1..5", "conflicts with --starts"),
        ("generate --operations '+9..=1'", "range is empty"),
        ("generate --age 5", "from 6 to 14"),
        ("export '9 => 10' --hints", "both bounds"),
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

#[test]
fn typed_mazes_are_read_rightly_or_refused() {
    let typed = include_str!("../../../tests/cases/typed-grids.jsonl");
    for line in typed.lines().chain(include_str!("../../../tests/cases/ambiguous.jsonl").lines()) {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let ran = lab_in(ROOT, "solve --file - --format json", case["text"].as_str().unwrap());
        if let Some(words) = case["says"].as_str().or(case["refused"].as_str()) {
            assert!(ran.status == 2 && ran.err.contains(words), "{case}\n{ran:?}");
        } else {
            assert_eq!(ran.json()[0]["values"].as_array().unwrap().last(), Some(&case["end"]));
            assert_eq!(ran.err, "");
        }
    }
}

/// `ulimit -d` bounds all the memory that a process asks for, whether or not it uses it.
#[cfg(target_os = "linux")]
#[test]
fn an_engine_keeps_within_its_memory() {
    for (arguments, verdict) in [
        (
            "'0 => -1; wrapping i32; buttons +1..=2047'",
            "no search follows a walk past 1_000_000 moves",
        ),
        (
            "'1 => 1234567890123; buttons *3, xor 77, +5, *5, *7; budget 30_000_000' --strategy bfs",
            "the memory for this budget ran out",
        ),
    ] {
        let script = format!("ulimit -d {}; exec \"$0\" solve {arguments}", (160 + 16) << 10);
        let output = Command::new("sh").args(["-c", &script, LAB]).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains(verdict), "{output:?}");
    }
}

#[test]
fn an_unknown_maze_in_a_machine_word_says_whether_it_is_solved_without_one() {
    let board =
        "1 => 39787; wrapping i32; budget 1_500_000; buttons shl 1..=31, +1, -1, *3, *5, *9";
    let ran = lab(&format!("solve '{board}'"));
    assert!(
        ran.status == 3
            && ran.out.contains("without `wrapping`")
            && ran.out.contains("another maze"),
        "{ran:?}"
    );
    assert!(!lab(&format!("solve '{board}, rol 1'")).out.contains("without `wrapping`"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_status_is_the_verdicts_wherever_the_output_goes() {
    let status = |arguments: &[&str], out: Stdio| {
        Command::new(LAB).args(arguments).stdout(out).stderr(Stdio::null()).status().unwrap().code()
    };
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    assert_eq!(
        [
            status(&["solve", "1 => 2"], closed()),
            status(&["check", "9 => 10", "--answer", "+7"], closed())
        ],
        [Some(1); 2]
    );
    assert_eq!(status(&["--help"], fs::File::create("/dev/full").unwrap().into()), Some(2));

    let log = tempfile::NamedTempFile::new().unwrap();
    fs::write(&log, "kept").unwrap();
    for force in [&[][..], &["--force"]] {
        let appending = fs::File::options().append(true).open(&log).unwrap();
        assert_eq!(
            status(&[&["draw", "9 => 10", "-o", "/dev/stdout"], force].concat(), appending.into()),
            Some(0)
        );
    }
    let written = fs::read_to_string(&log).unwrap();
    assert!(written.starts_with("kept<svg") && written.matches("<svg").count() == 2);
}

#[test]
fn a_bad_certificate_is_invalid_and_says_why() {
    // Version 1, which must open in every release.
    let stored = r#"{"format":"arithmaze-certificate","version":1,"modulus":1,"by_marks":false,"by_moves":false,"rows":[{"room":0,"pieces":[[0,2],["1","1"],[2,0]]}]}"#;
    let verify = |json: &str| lab_in(ROOT, "verify '0 => 2; buttons +1' --certificate -", json);
    assert_eq!(
        verify(&format!("\u{feff}{stored}")).out,
        "valid: no solution is shorter than 2 moves\n"
    );
    for (json, cause) in [
        (stored.replace("[0,2]", "[0,3]"), "row 0, value 0, corridor 0"),
        (stored.replace("[0,2]", "[7,2]"), "do not rise"),
        (stored.replace("[0,2]", "[0,-2]"), "a whole number that fits"),
        (stored.replace(":1,\"mod", ":2,\"mod"), "has version 2"),
        (stored[..120].into(), "EOF"),
        ("[".repeat(100_000), "not a certificate"),
    ] {
        let ran = verify(&json);
        assert!(ran.status == 1 && ran.out.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_class_is_marked_however_it_was_saved() {
    let mark = |format: &str, class: &str| {
        lab_in(ROOT, &format!("check '9 => 10' --class - --format {format}"), class)
    };
    for class in [
        "Lee, Ann: +7 /2\n  +7 -5\n\n=Ben: no idea\nCy: 9+7=16, 16:2=9",
        "\u{feff}Name,Answer\r\n\"Lee, Ann\",\"9, 16, 8, 15, 10\"\r\n=Ben,no idea\r\nCy,+7 +7\r\n,\r\n",
        "Lee, Ann;9+7=16:2=8+7=15-5=10\n=Ben;?\nCy;+7 +7",
        "Timestamp\tYour answer\tPupil name\n25/12/2026 9:30\t+7 /2 +7 -5\tLee, Ann\n9:31\t?\t=Ben\n9:32\t+7\tCy",
    ] {
        let ran = mark("json", class);
        let results: Vec<String> = ran
            .json()
            .iter()
            .map(|mark| format!("{} {} {}", mark["name"], mark["legal"], mark["unreadable"]))
            .collect();
        assert_eq!(
            (ran.status, results.join("|").as_str()),
            (1, r#""Lee, Ann" true null|"=Ben" false true|"Cy" false null"#),
            "{class}"
        );
        assert!(mark("csv", class).out.contains("\n\"'=Ben\",\"unreadable\""));
    }
    let ran = lab_in(ROOT, "check '9 => 10' --answer-file -", "Ann: +7 /2 +7 -5\nBen: +7");
    assert!(ran.status == 2 && ran.err.contains("--class"), "{ran:?}");
}

#[test]
fn an_export_holds_the_board_and_hints_that_win() {
    let export = &lab("export '9 => 10; values 1..=40' --hints").json()[0];
    assert_eq!(
        export["rooms"][2],
        serde_json::json!({"name": "right", "x": 2.0, "y": 0.0, "exit": true})
    );
    assert_eq!(
        export["corridors"][3]["terms"],
        serde_json::json!([{"term": "+", "operands": [-5]}])
    );
    let hints = export["hints"].as_array().unwrap();
    assert!(
        hints[0]["distance"] == 4
            && hints
                .iter()
                .any(|hint| hint["value"] == 10 && hint["room"] == 2 && hint["corridor"].is_null())
    );
}

#[test]
fn a_table_with_too_many_moves_is_refused_before_it_prints() {
    let ran = lab("solve '0 => each 0..=1000000; buttons +1'");
    assert!(ran.status == 2 && ran.out.is_empty(), "{}", ran.err);
    assert!(
        ran.err.contains("at most 32_000_000 moves") && ran.err.contains("at 8000,"),
        "{ran:?}"
    );
}

#[test]
fn only_solve_and_check_take_a_wide_board() {
    let wide = "wrapping i16; buttons +(-2048..=2047)";
    let solved = lab(&format!("solve '0 => -3000; {wide}' --hex"));
    assert!(solved.out.starts_with("0x0 -2048 -952 = 0xf448\n"), "{solved:?}");
    let check = |answer| lab(&format!("check '0 => 3000; {wide}' --answer '{answer}'"));
    assert_eq!(check("+1000 +1000 +1000").out, "legal: 3 moves, 1 more than the shortest, 2\n");
    let outside = check("+3000");
    assert!(
        outside.status == 1 && outside.out.contains("is outside `+(-2048..=2047)`"),
        "{outside:?}"
    );
    let scan = format!("generate '{wide}' --starts 1..=5 --target +1");
    let commands = ["count", "list --within 2", "certify", "draw", "worksheet", "export"];
    for command in commands.map(|name| format!("{name} '0 => 5; {wide}'")).iter().chain([&scan]) {
        let ran = lab(command);
        assert!(
            ran.status == 2 && ran.err.contains("is wide") && ran.err.contains("`solve_maze!`"),
            "{ran:?}"
        );
    }
}
