//! Open goals and tiles, as a user meets them.

use serde_json::json;

use crate::support::lab;

const TILES: &str =
    "1 => any; prefer largest; revisits forbidden; row +0, *2, -3; row 4, wall, *3; row /2, +7, +1";

#[test]
fn an_answer_on_tiles_may_be_names_directions_operations_or_values() {
    let maze = "2 => any; prefer largest; row 0, *3, 5; row 4, *2, 1; directions right, down";
    for answer in [
        "a1 b1 b2 c2",
        "b1, b2, c2 = 13",
        "right, down, right",
        "RDR",
        "→ ↓ →",
        "*3 *2 +1",
        "2, 6, 12, 13",
        "right *3, down *2, right +1",
    ] {
        assert!(
            lab(&format!("check '{maze}' --answer '{answer}'"))
                .out
                .starts_with("legal: the largest total, 3 moves"),
            "{answer}"
        );
    }
    let either =
        lab("check ' -18 => any; prefer largest; buttons +9, -9; moves 1' --answer ' -18 -> -9'");
    assert!(either.out.starts_with("legal: the largest total"), "{either:?}");
    let worse = lab(&format!("check '{maze}' --answer 'right right down'"));
    assert_eq!(
        (worse.status, &*worse.out),
        (0, "legal: 3 moves, and its total is 12, where the largest is 13\n")
    );
    let marked = lab(&format!("check '{maze}' --answer RRD --format json")).json().remove(0);
    assert_eq!(
        json!([marked["shortest"], marked["end"], marked["best_end"]]),
        json!([false, 12, 13])
    );
    assert_eq!(
        lab(&format!("check '{maze}' --answer 'right, up'")).out,
        "illegal: move 2: no step from tile `b1` goes up\n"
    );
}

#[test]
fn a_best_value_is_claimed_only_with_proof() {
    for (maze, status, words) in [
        ("1 => any; buttons +1; prefer largest", 3, "a loop betters the number"),
        ("1 => any; prefer largest; row 1, 2; row 3, /2", 3, "revisits forbidden"),
        ("2011 => any; prefer smallest", 0, "= 3\n"),
        ("1 => any; buttons *2; prefer largest", 0, "= 4611686018427387904"),
        ("2011 => 2000..=2012; prefer largest", 0, "= 2012"),
        ("0 => any when odd; buttons +2, -4", 1, "going by remainders"),
        ("5 => ..=3; buttons +1, *2", 1, "always at least 5"),
        ("0 => 1..=9; buttons +10, -20; prefer smallest", 1, "impossible"),
        ("1 => 1000000000000..; buttons +1, *2", 0, "= 1099511627776"),
    ] {
        let ran = lab(&format!("solve '{maze}'"));
        assert!(
            ran.status == status && (ran.out.clone() + &ran.err).contains(words),
            "{maze}\n{ran:?}"
        );
    }
    assert!(
        lab(&format!("certify '{TILES}'")).err.contains("cannot prove that a value is the best")
    );
}

#[test]
fn mistakes_are_named_at_their_place() {
    let many = format!("0 => any; revisits forbidden; row {}", ["1"; 129].join(", "));
    for (maze, message, column) in [
        ("1 => 5; row 1, 2; row 3", "row 2 is 1 long, and the first is 2", 19),
        ("1 => 5; row wall, 2", "`a1` is a wall, so it cannot be the entrance", 9),
        ("1 => 5; row 1, wall, 3; exit b1", "`b1` is a wall, so it cannot be an exit", 30),
        ("1 => 5; row 1, 2; enter c1", "there is no tile `c1`", 25),
        ("1 => 5..5", "this range is empty", 6),
        ("1 => 1,500", "one number, or a list of two", 7),
        ("1 => 50..; values 0..9", "all of the goal is outside", 6),
        ("1 => any; prefer largest; prefer smallest", "`prefer` is given twice", 27),
        ("1 => 5; directions up", "has no rows", 9),
        ("1 => 5; buttons +1; row 1", "cannot have buttons or corridors too", 21),
        ("1 => 5; row 1; a -> b: +1", "cannot have buttons or corridors too", 16),
        ("1 => 5; row 1, 2; uses 1", "write `revisits forbidden`", 19),
        ("1 => 5; row 1, 2; u_turns forbidden", "write `revisits forbidden`", 19),
        ("1 => 5; row +1..=3", "a tile is one operation", 13),
        (&many, "at most 128 tiles, and this maze has 129", 11),
    ] {
        let ran = lab(&format!("solve '{maze}'"));
        assert!(
            ran.status == 2
                && ran.err.contains(message)
                && ran.err.contains(&format!("TEXT:1:{column}\n")),
            "{maze}\n{}",
            ran.err
        );
    }
}

#[test]
fn the_words_for_goals_and_tiles_may_name_rooms() {
    let ran = lab("solve '1 => 4; row -> wall: +1; wall -> prefer: *2; enter row; exit prefer'");
    assert!(ran.out.starts_with("1 +1 *2 = 4"), "{ran:?}");
}

#[test]
fn tiles_are_written_back_drawn_and_exported_as_a_grid() {
    let export = lab(&format!("export '{TILES}; hints reachable' --hints")).json().remove(0);
    assert!(export["maze"].as_str().unwrap().contains("row +0, *2, -3; row +4, wall, *3"));
    assert_eq!(
        json!([export["tiles"], export["goal"]["prefer"], export["target"]]),
        json!([{"rows": 3, "columns": 3}, "largest", null])
    );
    assert_eq!(export["hints"].as_array().unwrap().len(), 5);
    let picture = lab(&format!("draw '{TILES}' --solution")).out;
    assert_eq!(
        (
            picture.matches("class=\"room tile\"").count(),
            picture.matches("class=\"route\"").count()
        ),
        (8, 1)
    );
}

#[test]
fn a_best_value_that_outgrows_memory_gets_no_poor_walk_and_no_false_advice() {
    let rows = "row +1, *2, -3, +4, /2, +5; row -2, +3, *3, -1, +6, *2; ".repeat(3);
    let ran = lab(&format!("solve '1 => any; prefer largest; revisits forbidden; {rows}'"));
    let said = ran.out + &ran.err;
    assert!(ran.status == 3 && said.contains("do not fit in memory"), "{said}");
    assert!(!said.contains("budget") && !said.contains("a walk ends"), "{said}");
}
