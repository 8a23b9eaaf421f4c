//! Marking a class.

use serde_json::{Value, json};

use crate::support::{ROOT, Ran, lab_in};

const RIGHT: &str = "+7 /2 +7 -5";

fn check(arguments: &str, sheet: &str) -> Ran {
    lab_in(ROOT, &format!("check {arguments} --class - --format json"), &sheet.replace('$', RIGHT))
}

/// Each name, with `+` if its answer is legal and `-` if not.
fn marks(ran: &Ran) -> String {
    let mark = |mark: &Value| {
        format!(
            "{}{}",
            mark["name"].as_str().unwrap(),
            if mark["legal"] == true { "+" } else { "-" }
        )
    };
    ran.json().iter().map(mark).collect::<Vec<_>>().join("|")
}

#[test]
fn every_sheet_of_the_cases() {
    let read = |name| std::fs::read_to_string(format!("{ROOT}/tests/cases/{name}.jsonl")).unwrap();
    for line in (read("classes") + &read("sheets")).lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let ran =
            check(&format!("'{}'", case["maze"].as_str().unwrap()), case["text"].as_str().unwrap());
        if ran.status == 2 {
            assert!(
                ran.err.contains(case["or_refused"].as_str().unwrap_or("no refusal")),
                "{case}\n{ran:?}"
            );
            continue;
        }
        let (found, expected) = (ran.json(), case["marks"].as_array().unwrap());
        let agrees = |(found, mark): (&Value, &Value)| {
            found["name"] == mark[0] && (mark[1].is_null() || found["legal"] == mark[1])
        };
        assert!(
            found.len() == expected.len() && found.iter().zip(expected).all(agrees),
            "{case}\n{ran:?}"
        );
    }
}

#[test]
fn a_doubtful_sheet_gets_the_right_points_or_a_question() {
    for line in include_str!("../../../tests/cases/doubtful-sheets.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let set: Vec<&str> =
            case["mazes"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        let ran = check_set(&set.join("\n"), case["text"].as_str().unwrap());
        let points = ran.out.lines().skip(1).map(|row| {
            let points: u8 = row.rsplit(',').next().unwrap().parse().unwrap();
            (row.split(',').next().unwrap().to_owned(), Value::from(points))
        });
        let is_asked = ran.status == 2 && case["may_ask"] == true;
        assert!(is_asked || Value::Object(points.collect()) == case["points"], "{case}\n{ran:?}");
    }
}

#[test]
fn each_question_has_a_flag_that_answers_it() {
    for (sheet, flags, expected) in [
        ("Name,Answer,Last week\nAnn,+7,$", "--answer-column 2", "Ann-"),
        ("Name,Answer,Working\nAnn,10,$", "--answer-column working", "Ann+"),
        ("Name,Response,Answer\nAnn,too hard,$", "--answer-column response", "Ann-"),
        ("Name,Step 1,Step 2,Step 3,Step 4,Answer\nAnn,16,8,15,10,10", "--answer-column 2", "Ann+"),
        ("Q1,Q2,Q3\nAnn,4B,$\nBen,4B,+7", "--answer-column q3", "Ann+|Ben-"),
        ("Ann,+7 +7,$", "--answer-column 2", "Ann-"),
        ("Ann,16,8,15,10", "--answer-column 2", "Ann+"),
        ("Dee,the answer\nEd,$", "--heading-line 0", "Dee-|Ed+"),
        ("Dee,the answer\nEd,$", "--heading-line 1", "Ed+"),
        ("Ann:\nSo $", "--unnamed-lines join", "Ann+"),
        ("Ann:\nSo $", "--unnamed-lines pupil", "Ann-|So+"),
        ("Ann: $\nwas that all", "--unnamed-lines pupil", "Ann+|was that all-"),
    ] {
        let asked = check("'9 => 10'", sheet);
        assert!(
            asked.status == 2 && asked.err.contains(flags.split(' ').next().unwrap()),
            "{sheet}\n{asked:?}"
        );
        assert_eq!(marks(&check(&format!("'9 => 10' {flags}"), sheet)), expected, "{sheet}");
    }
}

#[test]
fn a_sheet_with_a_row_for_each_pupil_and_puzzle_is_refused_by_name() {
    for sheet in ["Name,Puzzle,Answer\nAnn,1,$\nAnn,2,/2 *3", "Ann,1,$\nAnn,2,/2 *3"] {
        for ran in [check_set("9 => 10\n2 => 3", sheet), check("'9 => 10'", sheet)] {
            assert!(
                ran.status == 2 && ran.err.contains("a row for each pupil and puzzle"),
                "{ran:?}"
            );
        }
    }
}

#[test]
fn a_long_run_of_steps_is_one_answer() {
    let ran = check("'0 => 100000; buttons +1'", &format!("Ann:\n{}", "step +1\n".repeat(100_000)));
    assert_eq!(marks(&ran), "Ann+");
}

#[test]
fn a_hand_in_is_marked_by_the_fingerprints_of_its_puzzles() {
    let set = ["9 => 10", "2 => 3"].map(|text| text.parse().unwrap());
    let ann = arithmaze_workshop::Class::hand_in_for(&set, "Ann", &[RIGHT.into(), "/2 *3".into()]);
    assert!(check_set("2 => 3\n9 => 10", &ann).out.ends_with("Ann,shortest,shortest,2\n"));
    let other = check_set("1 => 3\n2 => 3\n9 => 10; avoid 8", &ann);
    assert!(other.out.ends_with("Ann,no answer,shortest,no answer,1\n"), "{other:?}");
    assert!(other.err.contains("from “Ann”, puzzle 1 is not in this set"), "{other:?}");
    let mixed =
        check_set("9 => 10\n2 => 3", &format!("Pupil;One;Two\nBo;$;x\n{ann}Name,Q1,Q2\nCy,,/2 *3"));
    assert!(
        mixed.out.ends_with(
            "Bo,shortest,unreadable,1\nAnn,shortest,shortest,2\nCy,no answer,shortest,1\n"
        ),
        "{mixed:?}"
    );
}

#[test]
fn an_older_hand_in_for_other_puzzles_gets_no_marks() {
    let old = "\"Name\",\"Puzzle 1\",\"Puzzle 2\"\n\"Ann\",\"2 /2 = 1; 1 *3 = 3\",\"no answer\"\n";
    assert!(check_set("2 => 3\n9 => 10", old).out.ends_with("Ann,shortest,no answer,1\n"));
    let ran = check_set("9 => 10\n2 => 3", old);
    assert!(
        ran.status == 2 && ran.err.contains("one starts from 2, where puzzle 1 starts from 9"),
        "{ran:?}"
    );
}

#[test]
fn each_file_is_read_by_itself() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.csv"), format!("Answer;Name\n{RIGHT};Ann")).unwrap();
    std::fs::write(folder.path().join("b.txt"), "Bo: +7\nann: +7").unwrap();
    let ran = lab_in(&folder, "check '9 => 10' --class a.csv --class b.txt --format json", "");
    assert_eq!(marks(&ran), "Ann+|Bo-|ann-");
    assert!(ran.err.contains("is on line 2 of “a.csv” and on line 2 of “b.txt”"), "{ran:?}");
}

#[test]
fn a_printed_key_is_in_the_order_that_the_marker_uses() {
    let page = lab_in(ROOT, "worksheet --lines -", "9 => 10\n2 => 3").out;
    assert_eq!(page, lab_in(ROOT, "worksheet --lines - --keep-order", "9 => 10\n2 => 3").out);
    assert_ne!(page, lab_in(ROOT, "worksheet --lines -", "2 => 3\n9 => 10").out);
}

#[test]
fn no_row_vanishes_and_none_spoils_another() {
    for (sheet, expected) in [
        ("Student answers, week 3\n\nName,Answer\nAnn,$\nBen,", "Ann+|Ben-"),
        (
            "Maze 9 to 10\nPupil;Score;Working;Comment\nAnn;3/5;9, 16, 8, 15, 10;good, neat\nBen;2/5;9, 16, 9;",
            "Ann+|Ben-",
        ),
        (
            "ID,Start time,Email,First name,Last name,9 => 10\n1,12/25/26 9:30,a@b.c,Ann,Lee,$\n2,12/25/26 9:31,b@b.c,Ben,Roy,*3",
            "Ann Lee+|Ben Roy-",
        ),
        ("Horodateur,Qui,Comment as-tu fait ?\n25/12/2026 09:30:15,Zoë,$", "Zoë+"),
        ("```csv\nName,Year,Answer\n,7,$\n,7,?\n```", "line 3+|line 4-"),
        ("Name,Answer\n,$\n,+7 +7", "line 2+|line 3-"),
        ("Answers\nAnn: $\nBen: +7 +7", "Ann+|Ben-"),
        ("Anna Child,no idea\nBen,$", "Anna Child-|Ben+"),
        ("| Name | Answer |\n|---|---|\n| Ann | $ |", "Ann+"),
        ("Answer,Name\n$,Ann\n+7 +7,Ben", "Ann+|Ben-"),
        ("Teacher name,Name,Answer\nMs Day,Ann,$\nMs Day,Ben,?", "Ann+|Ben-"),
        ("Student A,no answer\nStudent B,$\nChild,$", "Student A-|Student B+|Child+"),
        ("Ann,9,16,8,15,10\nBen,9,16,9", "Ann+|Ben-"),
        ("Name,Answer\nAnn,+7,/2,+7,-5\nBen,$\n,$", "Ann+|Ben+|line 4+"),
        ("Name,Move 1,Move 2,Move 3,Move 4\nAnn,+7,/2,+7,-5\nBen,+7,+7,,", "Ann+|Ben-"),
        ("Ann,+7,+7\nBen,/2,*3\nCy,$", "Ann-|Ben-|Cy+"),
        ("Ann,$,7\nBen,$,8", "Ann+|Ben+"),
        ("sep=;\nName;Answer\n\"Lee, Ann\";$", "Lee, Ann+"),
        ("Name,Answer\nAnn,\"+7 /2\nBen,$\nCy,\"+7, /2, +7, -5\"", "Ann-|Ben+|Cy+"),
        ("Name,Answer\nAnn,no idea\nBen,10", "Ann-|Ben-"),
        ("1001,$\n1002,+7 +7", "1001+|1002-"),
        ("Name,Answer\nDec,$\nName,Answer\nAnn,$", "Dec+|Ann+"),
        ("Ann:\n1: 9+7=16\n2: 16/2=8\n3: 8+7=15\n4: 15-5=10\nBen: $", "Ann+|Ben+"),
        ("Ann: $\n???\n+7 +7\nBen: add 7\nhalve\nadd 7, take 5", "Ann-|Ben+"),
        ("Ann: $\n+7 +7\nBen\nCy: $", "Ann-|Ben-|Cy+"),
        ("Ann - 9 16 8 15 10\nBen 9, 16, 8, 15, 10\ncy +7", "Ann+|Ben+|cy-"),
        ("Timestamp,Score,Name,Class,Write your answer\n1/2/2027 9:14:02,1 / 1,Ann,4B,$", "Ann+"),
        (
            "ID,Start time,Completion time,Email,Name,Total points,Get from 9 to 10,Points - Get from 9 to 10\n1,1/2/27 9:30:01,1/2/27 9:31:07,a@b.c,Ann,1,$,1",
            "Ann+",
        ),
        ("1) Ann Lee add 7, halve, add 7, take 5\n2) Ben - $", "Ann Lee+|Ben+"),
        ("Lee, Ann: +7, /2, +7, -5\n12: $", "Lee, Ann+|12+"),
    ] {
        let ran = check("'9 => 10'", sheet);
        assert_eq!(marks(&ran), expected, "{sheet}\n{ran:?}");
    }
}

#[test]
fn it_says_which_columns_it_used_and_refuses_to_guess() {
    let one_move = check("'0 => 1; buttons +1, +2'", "Name,Year,Answer\nAnn,3,+1\nBen,1,+2");
    assert_eq!(marks(&one_move), "Ann+|Ben-");
    let sheet = "Who,Draft,Final\nAnn,+7 +7,$";
    let refused = check("'9 => 10'", sheet);
    assert!(
        refused.status == 2 && refused.err.contains("column 2 (“Draft”) and column 3 (“Final”)"),
        "{refused:?}"
    );
    for (flags, expected) in [
        ("--answer-column final", "Ann+"),
        ("--answer-column 2", "Ann-"),
        ("--answer-column 3 --name-column Draft", "+7 +7+"),
    ] {
        assert_eq!(marks(&check(&format!("'9 => 10' {flags}"), sheet)), expected);
    }
    assert!(
        check("'9 => 10' --answer-column 3", sheet)
            .err
            .contains("names are from column 1 (“Who”), and the answers from column 3")
    );
    assert!(
        check("'9 => 10' --answer-column Last", sheet).err.contains("there is no column “Last”")
    );
    assert!(
        check("'9 => 10'", "Ann,7,Red,$\nBen,7,Blue,$").err.contains("there could be names in")
    );
}

#[test]
fn a_set_with_no_puzzles_is_refused() {
    let class = arithmaze_workshop::Class::read(&arithmaze_solver::Source::new("class", "Ann: +7"));
    assert_eq!(class.unwrap().markbook(&[]).unwrap_err().message(), "there are no puzzles to mark");
}

#[test]
fn a_set_makes_a_markbook() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("set.txt"), "9 => 10\n2 => 3\n1 => 3").unwrap();
    let sheet = "Name,Year,1,2,3\nZoë,7,+7 /2 +7 -5,/2 *3,\nBen,7,+7 +7,/2 *3,";
    let ran =
        lab_in(&folder, "check --class - --lines set.txt --format json --output marks.csv", sheet);
    let first = ran
        .json()
        .iter()
        .take(3)
        .map(|mark| json!([mark["name"], mark["puzzle"], mark["legal"]]))
        .collect::<Value>();
    assert_eq!(first, json!([["Zoë", 1, true], ["Zoë", 2, true], ["Zoë", 3, false]]), "{ran:?}");
    let csv = "\"name\",\"puzzle 1\",\"puzzle 2\",\"puzzle 3\",\"total\"\n\"Zoë\",\"shortest\",\"shortest\",\"no answer\",2\n\"Ben\",\"illegal\",\"shortest\",\"no answer\",1\n";
    assert_eq!(
        std::fs::read_to_string(folder.path().join("marks.csv")).unwrap(),
        format!("\u{feff}{csv}")
    );
    assert_eq!(lab_in(&folder, "check --class - --lines set.txt --format csv", sheet).out, csv);
    assert!(
        lab_in(&folder, "check --class - --lines set.txt --output marks.csv", sheet)
            .err
            .contains("already exists")
    );
}

#[test]
fn labels_are_read_rightly() {
    let deadfish = "0 => 8; buttons +1 as i, -1 as d, pow 2 as s";
    let collatz = "6 => 5; buttons /2 when even as step, *3 +1 when odd as step";
    for (maze, answer, expected) in [
        ("0 => 5; buttons +1 as a, +5 as A", "a", "illegal: the walk ends with 1"),
        ("0 => 5; buttons +1 as a, +5 as A", "A", "legal: 1 move"),
        ("0 => 5; buttons +5 as Go", "go", "legal: 1 move"),
        (deadfish, "iiisd", "legal: 5 moves"),
        (deadfish, "III s d", "legal: 5 moves"),
        ("0 => 1; buttons +1 as i, pow 2 as s", "is", "legal: 2 moves"),
        ("0 => 3; buttons +1 as a, +2 as aa", "aaa", "in more than one way"),
        (collatz, "step step step", "legal: 3 moves"),
        (
            "1 => 2; buttons +1 when > 3 as a, +2 when < 5 as a",
            "a",
            "two moves from one room have the label",
        ),
    ] {
        let ran = lab_in(ROOT, &format!("check '{maze}' --answer '{answer}'"), "");
        assert!(
            ran.out.starts_with(expected) || ran.err.contains(expected),
            "{maze} {answer}\n{ran:?}"
        );
    }
}

#[test]
fn comments_are_in_a_teachers_words_and_flag_a_list_of_rooms() {
    let row = "'1 => 8; A <-> B: +2, +4; B <-> C: +3, /2 when % 3 == 0; enter A; exit C'";
    let sheet = "Ann: A B C\nBen: +4 +3\nCy: +4 /2\nDi: *9\nEd: what";
    let csv = lab_in(ROOT, &format!("check {row} --class - --format csv"), sheet).out;
    assert!(csv.contains("\"Ann\",\"unclear\"") && csv.contains("\"Ben\",\"shortest\""), "{csv}");
    assert!(
        csv.contains("5 ÷2 is allowed only if a multiple of 3")
            && csv.contains("room “A” is ×9")
            && !csv.contains('`'),
        "{csv}"
    );
    assert_eq!(check(row, sheet).json()[0]["legal"], true);
    let rounded = lab_in(ROOT, "check '9 => 4; buttons /2' --class -", "Ann: /2").out;
    assert!(rounded.ends_with("it would be right if remainders were dropped\n"), "{rounded}");
    let tiles = "'9 => any; prefer largest; directions right, down; row 0, /2; row 5, 0'";
    let not_best = lab_in(ROOT, &format!("check {tiles} --class -"), "Ann: /2 +0").out;
    assert!(not_best.ends_with("leaves a remainder, and division is exact\n"), "{not_best}");
}

/// Marks a sheet for a set, and gives the CSV with no quotes and the notes.
fn check_set(set: &str, sheet: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("set.txt"), set).unwrap();
    let ran =
        lab_in(&folder, "check --class - --lines set.txt --format csv", &sheet.replace('$', RIGHT));
    Ran { out: ran.out.replace('"', ""), ..ran }
}

#[test]
fn a_heading_outranks_what_the_cells_hold() {
    for (sheet, expected) in [
        ("Name,Answer key,Answer\nAnn,$,+7\nBen,$,$", "Ann-|Ben+"),
        ("Name,Response,Right answer\nAnn,+7,$", "Ann-"),
        ("Name,Step 1,Step 2,Step 3,Step 4,Moves\nAnn,16,8,15,10,4", "Ann+"),
        ("Name,1,2,3,4\nAnn,+7,/2,+7,-5", "Ann+"),
        ("10/3/2026 9:14:02,1001,$\n10/3/2026 9:15:02,1002,+7 +7", "1001+|1002-"),
        ("Friday's maze,\nAnn,$", "Ann+"),
        ("Week 3 homework\nAnn: $", "Ann+"),
        ("Cy,\nAnn,$", "Cy-|Ann+"),
        ("Ann,#NAME?\nBen,#VALUE!\nCy,Err:509", "Ann-|Ben-|Cy-"),
    ] {
        let ran = check("'9 => 10'", sheet);
        assert_eq!(marks(&ran), expected, "{sheet}\n{ran:?}");
    }
    for sheet in ["Name,Answer,Notes\nAnn,ten,$", "Name,Puzzle 1,Puzzle 2\nAnn,/2 *3,no answer"] {
        let ran = check("'9 => 10'", sheet);
        assert!(
            ran.status == 2 && ran.err.contains("column 2") && ran.err.contains("column 3"),
            "{ran:?}"
        );
    }
    let swapped = check_set("9 => 10\n2 => 3", "Name,Puzzle 2,Puzzle 1\nAnn,/2 *3,$");
    assert!(swapped.out.ends_with("Ann,shortest,shortest,2\n"), "{swapped:?}");
    let by_ends = check_set("9 => 10\n2 => 3", "Name,Maze 2 to 3,Maze 9 to 10\nAnn,/2 *3,$");
    assert_eq!(by_ends.out, swapped.out);
    assert_eq!(
        check_set("9 => 10\n2 => 3", "Name,1. From 2 to 3,2. From 9 to 10\nAnn,/2 *3,$").status,
        2
    );
}

#[test]
fn a_blank_and_a_spreadsheet_error_are_called_what_they_are() {
    let sheet = "Name,Answer\nAnn,#NAME?\nBen,\nCy,No answer\nDi,$,later\nEd,8";
    let ran = lab_in(ROOT, "check '9 => 10' --class -", &sheet.replace('$', RIGHT));
    assert!(ran.out.contains("#NAME?; format the column as text"), "{ran:?}");
    assert!(ran.out.contains("Ed: unreadable: 8 is only a number, so the spreadsheet"), "{ran:?}");
    assert!(ran.out.contains("Ben: No answer\nCy: No answer\n"), "{ran:?}");
    assert!(ran.err.contains("Line 5 has “later” under no heading"), "{ran:?}");
    let blank = &check("'9 => 10'", sheet).json()[1];
    assert_eq!(
        json!([blank["no_answer"], blank["unreadable"], blank["right"]]),
        json!([true, null, false])
    );
}

#[test]
fn hand_ins_for_another_set_or_added_twice_are_reported() {
    let two = "Name,Puzzle 1,Puzzle 2\nAnn,$,/2 *3\n";
    let three = "Name,Puzzle 1,Puzzle 2,Puzzle 3\nBen,$,/2 *3,no answer\n";
    let ran = check_set("9 => 10\n2 => 3", &[three, two, two].concat());
    assert!(
        ran.out.ends_with(
            "Ben,unreadable,unreadable,0\nAnn,shortest,shortest,2\nAnn,shortest,shortest,2\n"
        ),
        "{ran:?}"
    );
    assert!(
        ran.err.contains(
            "Line 2 was not marked: it was handed in for a set of 3, and this is a set of 2"
        ),
        "{ran:?}"
    );
    assert!(ran.err.contains("“Ann” is on line 4 and on line 6, with the same answers"), "{ran:?}");
    let alone = check_set("9 => 10\n2 => 3", three);
    assert!(alone.status == 2 && alone.err.contains("the set has 2 puzzles"), "{alone:?}");
}

#[test]
fn under_prefer_only_the_best_total_earns_the_point() {
    let maze = "-9 => any; prefer largest; directions right, down; row +0, *2; row +5, *3";
    let sheet = "Name,Answer\nAnn,DR\nBen,RD";
    let found = check(&format!("' {maze}'"), sheet);
    let pairs =
        found.json().iter().map(|mark| json!([mark["legal"], mark["right"]])).collect::<Value>();
    assert_eq!((found.status, pairs), (0, json!([[true, true], [true, false]])));
    assert_eq!(
        check_set(maze, sheet).out,
        "name,puzzle 1,total,puzzle 1 total,puzzle 1 best,puzzle 1 points\nAnn,shortest,1,-12,-12,1\nBen,legal,0,-54,-12,0\n"
    );
    assert!(
        lab_in(ROOT, &format!("check ' {maze}' --class - --format csv"), sheet)
            .out
            .ends_with(",-54,-12,0\n")
    );
}

#[test]
fn a_file_is_in_utf_8_unless_a_mark_or_a_flag_says_otherwise() {
    let folder = tempfile::tempdir().unwrap();
    let mark = |bytes: &[u8], flags: &str| {
        std::fs::write(folder.path().join("class"), bytes).unwrap();
        lab_in(&folder, &format!("check '9 => 10' --class class {flags}"), "")
    };
    let windows = b"ZO\xcb\x92s,+7 /2 +7 -5\nRen\xe9,+7";
    assert!(mark(windows, "--encoding windows-1252").out.starts_with("ZOË’s: legal"));
    let utf_16: Vec<u8> =
        "\u{feff}Zoë,+7 /2 +7 -5".encode_utf16().flat_map(u16::to_be_bytes).collect();
    for flags in ["", "--encoding shift_jis"] {
        assert!(mark(&utf_16, flags).out.starts_with("Zoë: legal"));
    }
    for (bytes, flags, says) in [
        (&windows[..], "", "line 2 of `class` is not UTF-8"),
        (windows, "", "\"CSV UTF-8\""),
        (windows, "", "--encoding"),
        (windows, "--encoding shift_jis", "line 2 of `class` is not Shift_JIS"),
        (windows, "--encoding ansi", "`ansi` is not the label of an encoding"),
        (b"PK\x03\x04\x14\0\0\0\x08\0[Content_Types].xml", "", "\"CSV UTF-8\""),
    ] {
        let ran = mark(bytes, flags);
        assert!(ran.status == 2 && ran.err.contains(says), "{ran:?}");
    }
}

#[test]
fn a_sheet_with_nothing_to_mark_says_what_it_lacks() {
    for (sheet, cause) in [
        ("Name,Answer\nAnn,\nBen,", "there are no answers"),
        ("Answer\n$\n+7 +7\n9 16 8 15 10", "there are no names"),
        ("$\n$", "there are no names"),
    ] {
        let ran = check("'9 => 10'", sheet);
        assert!(ran.status == 2 && ran.err.contains(cause), "{sheet}\n{ran:?}");
    }
}
