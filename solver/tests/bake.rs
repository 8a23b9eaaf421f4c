//! The build-script API. The workspace's `tests/outside.rs` compiles its output.

use std::fs;

use arithmaze_solver::{Bake, Maze};

fn nine() -> Maze {
    "9 => 10; values 1..50".parse().unwrap()
}

fn refusal(bake: &Bake) -> String {
    bake.to_rust().unwrap_err().to_string()
}

#[test]
fn names_become_constants() {
    for (name, constant) in [
        ("2-hard", "MAZE_2_HARD"),
        ("type", "TYPE"),
        ("Self", "SELF"),
        (" a..b ", "A_B"),
        ("all", "MAZE_ALL"),
        ("замок", "ЗАМОК"),
        ("u\u{308}ber", "ÜBER"),
        ("ґанок", "ҐАНОК"),
        ("אב", "U05D0U05D1"),
    ] {
        assert!(
            Bake::new()
                .maze(name, nine())
                .to_rust()
                .unwrap()
                .contains(&format!("pub const {constant}:")),
            "{name}"
        );
    }
}

#[test]
fn names_that_cannot_are_refused() {
    for name in ["", "--"] {
        assert!(refusal(&Bake::new().maze(name, nine())).contains("cannot make the name"));
    }
    assert!(
        refusal(&Bake::new().maze("a-b", nine()).maze("A b", nine()))
            .contains("`a-b` and `A b` would both give the constant `A_B`")
    );
    assert!(
        refusal(&Bake::new().maze("a", nine()).maze("a-hints", nine()).hints(true))
            .contains("`A_HINTS`")
    );
    assert!(refusal(&Bake::new().crate_name("a; fn x() {}")).contains("not the name of a crate"));
    assert!(Bake::new().crate_name("my-mazes").to_rust().unwrap().contains("::my_mazes::Level"));
}

#[test]
fn a_folder_gives_the_same_bytes_wherever_it_is_and_however_it_was_filled() {
    let bake = |names: [&str; 4]| {
        let folder = tempfile::tempdir().unwrap();
        assert!(refusal(&Bake::new().folder(&folder)).contains("no `.maze` file"));
        for name in names {
            let text = if name.starts_with("level") { nine().to_string() } else { "junk".into() };
            fs::write(folder.path().join(name), text).unwrap();
        }
        Bake::new().folder(&folder).hints(true).to_rust().unwrap()
    };
    let rust = bake(["level10.maze", "level2.MAZE", "._level2.maze", "notes.txt"]);
    assert_eq!(rust, bake(["notes.txt", "._level2.maze", "level2.MAZE", "level10.maze"]));
    assert!(rust.find("LEVEL2").unwrap() < rust.find("LEVEL10").unwrap());
}

#[test]
fn errors_give_file_line_and_column() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bad.maze");
    for (text, place) in [
        ("\n 1 => 2", ":2:2: this maze is impossible"),
        ("1 => 2\r\nbuttons ÷1, /0", ":2:13: cannot divide"),
        ("2 => 3; hints all", ":1:1: a hint table"),
    ] {
        fs::write(&path, text).unwrap();
        let error = refusal(&Bake::new().file(&path).hints(true));
        assert!(error.starts_with(&format!("{}{place}", path.display())), "{error}");
    }
    assert!(
        refusal(&Bake::new().maze("made", "1 => 2".parse().unwrap()))
            .starts_with("maze `made`: this maze is impossible")
    );
}

#[test]
fn every_bad_level_is_reported_at_once() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in
        [("a", "1 => 2"), ("b", "9 => 10"), ("c", "1 => 2; divison floor"), ("d", "\0\0\0")]
    {
        fs::write(folder.path().join(format!("{name}.maze")), text).unwrap();
    }
    let bake = Bake::new().folder(&folder).file("missing.maze").maze("b", nine());
    let error = bake.to_rust().unwrap_err();
    assert!(error.message().starts_with("this maze is impossible"));
    let printed = error.to_string();
    let causes = ["a.maze:1:1", "c.maze:1:9", "d.maze", "missing.maze", "the constant `B`"];
    assert_eq!(printed.split("\n\n").count(), causes.len(), "{printed}");
    assert!(
        printed.split("\n\n").zip(causes).all(|(error, cause)| error.contains(cause)),
        "{printed}"
    );
}

#[test]
fn a_file_of_lines_gives_a_level_each_and_places_its_errors() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.txt");
    fs::write(&path, "# Two\n9 => 10; title \"Nine\"\n\n2 => 3  # short\n").unwrap();
    let rust =
        Bake::new().lines(&path).visibility(arithmaze_solver::Visibility::Crate).to_rust().unwrap();
    assert!(
        rust.contains("pub(crate) const PACK_2:")
            && !rust.contains("PACK_3")
            && !rust.contains("pub const")
    );
    fs::write(&path, "9 => 10\n\n0 => 8; buttons +5").unwrap();
    let error = refusal(&Bake::new().lines(&path));
    assert!(error.contains("pack.txt:3:1: this maze is impossible"), "{error}");
}

#[test]
fn unbounded_values_get_reachable_hints_unless_the_maze_says_otherwise() {
    let bake = |rules: &str| {
        let maze =
            format!("1 => 7; values 1..; revisits forbidden; row +0, *2; row +5, +1; {rules}");
        Bake::new().maze("tiles", maze.parse().unwrap()).hints(true)
    };
    assert_eq!(bake("").to_rust().unwrap(), bake("hints reachable").to_rust().unwrap());
    assert!(refusal(&bake("hints all")).contains("hints reachable"));
}
