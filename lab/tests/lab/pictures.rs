//! Drawings and worksheets.

use roxmltree::{Document, Node};

use crate::support::{ROOT, lab, lab_in};

/// Quotes, markup, the end of a comment, a backslash and a newline.
const NASTY: &str = r#""\"><script>&*/\\\n""#;

fn svg(arguments: &str) -> String {
    let ran = lab(&format!("draw {arguments}"));
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.out
}

/// The left, top, right and bottom of each room and each corridor's label.
fn boxes(picture: &Document<'_>) -> Vec<[f64; 4]> {
    let is_labelled =
        |node: &Node<'_, '_>| matches!(node.attribute("class"), Some("room" | "corridor"));
    let frames =
        picture.descendants().filter(is_labelled).map(|group| group.first_child().unwrap());
    let sides = frames.map(|frame| {
        ["x", "y", "width", "height"]
            .map(|name| frame.attribute(name).unwrap().parse::<f64>().unwrap())
    });
    sides.map(|[x, y, width, height]| [x, y, x + width, y + height]).collect()
}

#[test]
fn no_picture_holds_a_character_that_its_reader_cannot_take() {
    let maze = r#"'1 => 2; title "\u{fffe}"; enter "\u{ffff}"; exit b; "\u{ffff}" -> b: +1 as "\u{fffe}"'"#;
    for format in ["svg", "dot"] {
        let picture = svg(&format!("{maze} --solution --format {format}"));
        assert!(!picture.contains(['\u{fffe}', '\u{ffff}']), "{picture}");
    }
}

#[test]
fn everything_is_drawn_and_no_labels_overlap() {
    let mut mazes = Vec::from(
        [
            "1 => 2",
            "1 => 2; buttons +1, *3 +1 when odd, /2, -1000000 when % 7 == 3, *-1",
            "1 => 2; enter b; exit a, c; a <-> b: +1, +2, +3, *3 +1 when odd; b -> c: /2; b -> b: +1, +2",
            "1 => 2; enter a; exit a; a <-> b: +1, *2; b <-> c: +123456789; c <-> a: -1; c <-> d: +1; d <-> a: /2; b <-> d: +4",
        ]
        .map(String::from),
    );
    let contests = std::fs::read_to_string(format!("{ROOT}/tests/cases/contests.jsonl")).unwrap();
    mazes.extend(contests.lines().map(|line| {
        serde_json::from_str::<serde_json::Value>(line).unwrap()["maze"]
            .as_str()
            .unwrap()
            .to_owned()
    }));
    for board in [
        "row --size 6",
        "ring --size 3",
        "ring --size 4",
        "ring --size 9",
        "grid --size 2x3",
        "grid --size 5x4",
        "buttons --size 9",
    ] {
        mazes.push(lab(&format!("generate --board {board} --length 3")).out);
    }
    for maze in mazes {
        let (text, parsed) =
            (svg(&format!("'{maze}'")), maze.parse::<arithmaze_solver::Maze>().unwrap());
        let boxes = boxes(&Document::parse(&text).unwrap());
        let (rooms, corridors) = (parsed.rooms().len(), parsed.corridors().len());
        assert_eq!(boxes.len(), corridors + if rooms > 1 { rooms } else { 0 });
        for (index, a) in boxes.iter().enumerate() {
            let apart = |b: &[f64; 4]| a[2] <= b[0] || b[2] <= a[0] || a[3] <= b[1] || b[3] <= a[1];
            assert!(boxes[..index].iter().all(apart), "{maze}");
        }
    }
}

#[test]
fn a_grid_is_drawn_as_one_with_its_arrows() {
    let text = svg("--file mazes/calculator-maze.maze --solution");
    let picture = Document::parse(&text).unwrap();
    let rooms = &boxes(&picture)[..9];
    assert!((0..9).all(|room| (rooms[room][0] - rooms[room % 3][0]).abs()
        + (rooms[room][1] - rooms[room / 3 * 3][1]).abs()
        < 0.1));
    // Two one-way corridors, the entrance and the exit.
    assert_eq!(picture.descendants().filter(|node| node.has_tag_name("polygon")).count(), 4);
    let plot = picture.descendants().find(|node| node.has_tag_name("polyline")).unwrap();
    assert_eq!(plot.attribute("points").unwrap().split_whitespace().count(), 41);
}

#[test]
fn a_tangle_is_left_to_graphviz() {
    let spokes: Vec<String> = (0..30).map(|room| format!("hub <-> r{room}: +1")).collect();
    let maze = format!("'0 => 1; enter hub; exit r0; {}'", spokes.join(";"));
    let refused = lab(&format!("draw {maze}"));
    assert!(refused.status == 2 && refused.err.contains("--format dot"));
    assert_eq!(svg(&format!("{maze} --format dot")).matches("dir=none").count(), 30);
    assert_eq!(lab(&format!("worksheet {maze}")).out.matches("<li>hub – r").count(), 30);
}

#[test]
fn names_and_titles_stay_text() {
    let maze = format!("'1 => 2; enter {NASTY}; exit b; {NASTY} -> b: +1'");
    let titled = format!("{maze} --title '</title><script>\"\n\u{1}'");
    let text = svg(&titled);
    let picture = Document::parse(&text).unwrap();
    assert!(!picture.descendants().any(|node| node.has_tag_name("script")));
    assert_eq!(
        picture.root_element().first_child().unwrap().text(),
        Some(r#"</title><script>"\n\u{1}"#)
    );
    assert!(
        svg(&format!("{titled} --format dot"))
            .contains(r#"room0 [label="\"><script>&amp;*/\\\\n"];"#)
    );
    let page = lab(&format!("worksheet {titled}")).out;
    assert!(!page.contains("<script") && page.contains("&lt;script&gt;"));
    assert_eq!(
        lab(&format!("solve {maze} --format json")).json()[0]["rooms"][0],
        "\"><script>&*/\\\n"
    );
}

#[test]
fn a_worksheet_goes_from_easy_to_hard_and_ends_with_its_key() {
    let lines = lab("generate --starts 9 --target +1 --format json").out + "# A comment\n2 => 3\n";
    let listed = lab_in(ROOT, "worksheet --lines -", &lines).out;
    assert!(listed.find("Best possible: 4").unwrap() < listed.find("Best possible: 2").unwrap());
    let page = lab("worksheet --file mazes --paper letter").out;
    let (puzzles, key) = page.split_once(r#"<section class="key">"#).unwrap();
    let lengths: Vec<&str> = puzzles
        .split("Best possible: ")
        .skip(1)
        .map(|rest| rest.split(' ').next().unwrap())
        .collect();
    assert_eq!(lengths, ["6", "7", "10", "15", "26", "28", "40"]);
    assert!(
        key.contains("→ 2012") && !puzzles.contains("+7 → 2018") && page.contains("size: letter")
    );
    assert!(!page.contains("src=") && !page.contains("href=") && !page.contains("url("));
    // The puzzles agree on U-turns, so that rule is given once. They differ on division.
    assert_eq!([page.matches("No U-turns").count(), page.matches("no remainder").count()], [1, 5]);
    assert_eq!(lab_in(ROOT, "worksheet --lines -", "2 => 3\n1 => 2").status, 1);
    assert!(
        lab_in(ROOT, "worksheet --lines -", "2 => 3\n\n1 =>").err.contains("standard input:3:3")
    );
}

#[test]
fn graphviz_takes_what_is_written_for_it() {
    use std::process::Command;
    // Graphviz is not on every machine, but CI installs it.
    if std::env::var_os("CI").is_none() && Command::new("dot").arg("-V").output().is_err() {
        return;
    }
    for arguments in [
        "'0=>5500; buttons +1' --solution".into(),
        format!(
            "'1 => 2; enter {NASTY}; exit b; {NASTY} -> b: +1 as {NASTY}' --title {}",
            "é".repeat(20_000)
        ),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, svg(&format!("{arguments} --format dot"))).unwrap();
        let output = Command::new("dot").arg("-Tplain").arg(file.path()).output().unwrap();
        let width: f64 =
            String::from_utf8_lossy(&output.stdout).split(' ').nth(2).unwrap().parse().unwrap();
        assert!(output.status.success() && output.stderr.is_empty() && width < 20.0, "{output:?}");
    }
}

#[test]
fn a_solution_shows_its_order_and_its_rules_are_spelled_out() {
    assert!(svg("'9 => 10' --solution").contains("moves 1, 3"));
    let text = svg(
        r#"'1 => 21; title "Mine"; buttons append 2 when < 9 cost 3 uses 1 as "two", reverse; through 12; after %100'"#,
    );
    let words: Vec<&str> = Document::parse(&text)
        .unwrap()
        .descendants()
        .filter(Node::is_text)
        .map(|node| &text[node.range()])
        .collect();
    for part in [
        "Mine",
        "two append 2 if below 9 costs 3 once only",
        "turns the digits round",
        "must be 12 at some point",
        "also do %100",
    ] {
        assert!(words.join(" ").contains(part), "{part}: {words:?}");
    }
}

#[test]
fn a_worksheet_takes_the_setters_choices() {
    let (folder, lines) = (tempfile::tempdir().unwrap(), "9 => 10\n2 => 3");
    let page = lab_in(
        &folder,
        "worksheet --lines - --keep-order --hide-par --example --large-print --key key.html",
        lines,
    )
    .out;
    assert!(
        page.find("with 9 and").unwrap() < page.find("with 2 and").unwrap()
            && page.contains(">Example<")
            && page.contains(r#"class="large""#)
    );
    assert!(
        !page.contains("Best possible")
            && !page.contains("Answer key")
            && page.matches(r#"<span class="box"></span>"#).count() == 12
    );
    let key = std::fs::read_to_string(folder.path().join("key.html")).unwrap();
    assert!(key.contains("+7 → 16 <i>in middle</i>") && !key.contains("How to play"));
    let again = lab_in(&folder, "worksheet --lines - --key key.html -o sheet.html", lines);
    assert!(again.status == 2 && !folder.path().join("sheet.html").exists());
}

#[test]
fn a_picture_shows_the_ways_in_and_what_explains_the_answer() {
    let maze = "'250 => 5..=9; wrapping u8; enter from left; exit right; directions right, down; \
                row +3, +1; row +7, +4'";
    let picture = svg(&format!("{maze} --solution"));
    for text in [">START 250<", ">OUT 5…9<", "marked"] {
        assert!(picture.contains(text), "{text} {picture}");
    }
    assert_eq!(picture.matches(">IN<").count(), 2);
    let dot = svg(&format!("{maze} --format dot"));
    for text in ["Step down or right.", "End with a number from 5 to 9.", "wrap from 255 to 0"] {
        assert!(dot.contains(text), "{text} {dot}");
    }
    let export = lab(&format!("export {maze}")).json().remove(0);
    let place = |room: &serde_json::Value| format!("{} {} {}", room["name"], room["x"], room["y"]);
    let places: Vec<String> = export["rooms"].as_array().unwrap().iter().map(place).collect();
    assert!(places.contains(&r#""outside" -1.0 -1.0"#.into()), "{places:?}");
    assert!(places.contains(&r#""b2" 1.0 1.0"#.into()) && places.len() == 5, "{places:?}");
}

#[test]
fn a_largest_total_worksheet_has_its_own_example_rule_and_key() {
    let maze = "'1 => any; prefer largest; directions right, down; row +0, *2, +1; row +5, *3, -2'";
    let sheet = lab(&format!("worksheet {maze} --example")).out;
    let example = sheet.split("class=\"example\"").nth(1).unwrap().split("</h2>").next().unwrap();
    assert!(example.contains("make the largest total"), "{example}");
    assert!(sheet.contains("must end at OUT") && sheet.contains("16 is the largest total"));
}
