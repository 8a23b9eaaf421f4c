//! Each command, on a maze with several numbers.

use serde_json::json;

use crate::support::{ROOT, lab, lab_in};

const JUGS: &str = "--file mazes/jugs.maze";

#[test]
fn solutions_are_counted_and_listed_with_their_numbers() {
    assert!(lab(&format!("count {JUGS} --within 6")).out.starts_with("1 solution within 6 moves"));
    let listed = lab(&format!("list {JUGS} --within 6 --format json")).json();
    assert_eq!((&listed[0]["numbers"][2], &listed[0]["values"][2]), (&json!([3, 2]), &json!(20)));
    let table = lab(&format!("solve {JUGS} '(0, 0) => (each 2..=3, 1)'"));
    assert!(table.out.starts_with("2: impossible: every way on from (0, 0) has been tried, and none reaches (2, 1)\n3: (0, 0) fill"), "{table:?}");
}

#[test]
fn a_class_is_marked() {
    let tuples = "(0,5) (3,2) (0,2) (2,0) (2,5) (3,4)";
    for class in [
        format!("Ann: {tuples}\nBen: fill small, fill large"),
        format!("Name,Answer\nAnn,\"{tuples}\"\nBen,fill small"),
    ] {
        let marks = lab_in(ROOT, &format!("check {JUGS} --class - --format json"), &class).json();
        assert_eq!((&marks[0]["shortest"], &marks[1]["name"]), (&json!(true), &json!("Ben")));
        assert!(marks[1]["reason"].as_str().unwrap().contains("ends with (3, "), "{marks:?}");
    }
}

#[test]
fn a_certificate_holds_only_for_its_own_goal() {
    let impossible = format!(
        "{JUGS} 'numbers small in 0..=3, large in 0..=6; buttons small = 3, large = 0, pour small into large'"
    );
    let certificate = lab(&format!("certify {impossible}")).out;
    let verify = |maze: &str| lab_in(ROOT, &format!("verify {maze} --certificate -"), &certificate);
    assert_eq!(verify(&impossible).out, "valid: the maze is impossible\n");
    assert_eq!(verify(&impossible.replace("buttons", "(0, 0) => (any, 6); buttons")).status, 1);
}

#[test]
fn an_export_describes_the_numbers() {
    let export = &lab(&format!("export {JUGS} --hints")).json()[0];
    assert_eq!(export["numbers"][1], json!({"name": "large", "lowest": 0, "highest": 5}));
    assert_eq!(export["goal"]["tuples"], json!([[[0, 3], [4, 4]]]));
    assert_eq!(
        export["corridors"][0]["terms"],
        json!([{"term": "=", "operands": [{"number": 0}, 3]}])
    );
    assert_eq!(export["solution"]["numbers"][6], json!([3, 4]));
}

#[test]
fn pictures_and_worksheets_show_the_numbers_and_not_their_code() {
    for command in ["draw --solution", "draw --solution --format dot", "worksheet --example"] {
        let ran = lab(&format!("{command} {JUGS}"));
        assert!(ran.out.contains("(0, 0)") && ran.out.contains("(3, 4)"), "{ran:?}");
        assert!(!ran.out.contains("→ 22") && !ran.out.contains(">22<"), "{command}");
    }
}

#[test]
fn the_generator_refuses() {
    let ran = lab(&format!("generate {JUGS} --starts 1..=3 --target +1"));
    assert!(ran.status == 2 && ran.err.contains("does not take `numbers`"), "{ran:?}");
}
