//! The commands in the manual and in the help do what they say.

use std::fs;

use tempfile::TempDir;

use crate::support::{ROOT, lab, lab_in};

/// A folder with the catalogue in it, as the root of a checkout has.
fn scratch() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("mazes")).unwrap();
    for file in fs::read_dir(format!("{ROOT}/mazes")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join("mazes").join(file.file_name())).unwrap();
    }
    folder
}

/// In a `console` block, each `$ command` is followed by all that it prints.
#[test]
fn the_manual() {
    let mut commands = 0;
    for page in [
        "README",
        "docs/language",
        "docs/command-line",
        "docs/how-it-works",
        "docs/certificates",
        "docs/games",
    ] {
        let (text, folder) = (fs::read_to_string(format!("{ROOT}/{page}.md")).unwrap(), scratch());
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
            // The tests of `arithmaze` run its own binary.
            if command.starts_with("cargo run") {
                continue;
            }
            let ran = lab_in(&folder, command.strip_prefix("arithmaze-lab ").unwrap(), "");
            assert_eq!((ran.out + &ran.err).trim_end(), expected, "{page}: {command}");
            commands += 1;
        }
    }
    assert!(commands > 15);
}

#[test]
fn the_help() {
    for command in [
        "",
        "solve",
        "count",
        "list",
        "check",
        "generate",
        "draw",
        "worksheet",
        "certify",
        "verify",
        "export",
        "completions",
    ] {
        let (help, folder) = (lab(&format!("{command} --help")).out, scratch());
        let examples: Vec<&str> =
            help.lines().filter_map(|line| line.strip_prefix("  arithmaze-lab ")).collect();
        assert!(
            !examples.is_empty()
                && examples.iter().all(|example| lab_in(&folder, example, "").status == 0),
            "{command}"
        );
    }
}

#[test]
fn the_picture_in_the_readme_is_what_draw_makes() {
    assert_eq!(
        lab("draw --file mazes/classic.maze").out,
        fs::read_to_string(format!("{ROOT}/docs/classic.svg")).unwrap()
    );
}
