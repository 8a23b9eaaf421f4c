//! Build scripts, and the code that they generate.

use std::fs;

use arithmaze_solver::Bake;

use super::user::{User, shared_target};

#[test]
fn generated_code_needs_nothing_in_scope() {
    let user = User::new("scope");
    user.write("build.rs", r#"fn main() -> Result<(), arithmaze_solver::Error> {
        let daily = std::fs::read_to_string("daily.txt").unwrap_or("9 => 10; values 1..99".into()).parse()?;
        let bake = arithmaze_solver::Bake::new().folder("levels").maze("daily", daily).hints(true).certificates(true);
        bake.visibility(arithmaze_solver::Visibility::Crate).crate_name("mazes").write("levels.rs")
    }"#);
    user.write("levels/one.maze", "9 => 10; values 1..99");
    user.write("levels/loads.maze", "0 => each 0..=255; buttons +1, shl 1..=7; wrapping u8");
    user.write("src/main.rs", r#"#![no_implicit_prelude] #![deny(warnings, unreachable_pub)]
        #[allow(dead_code)] enum Power { None, Some } #[allow(unused_imports)] use Power::*;
        #[allow(non_camel_case_types, dead_code)] struct u16; #[allow(non_camel_case_types, dead_code)] struct u8;
        #[allow(unused_macros)] macro_rules! include_bytes { () => {} }
        ::std::include!(::std::concat!(::std::env!("OUT_DIR"), "/levels.rs"));
        const N: i64 = 8;
        ::mazes::assert_impossible!(1 => 2);
        fn main() {
            let _ = (::mazes::solve_maze!((N + 1) => 10), ::mazes::solve_maze!({ N } => any; buttons +1 cost 2, +2));
            let _ = (::mazes::hint_table!(file "levels/one.maze"), ::mazes::certificate!(9 => 10));
            let _ = (::mazes::unroll_maze!(0 => each 0..3; buttons +1 { 1 }, -1 { 2 }), LOADS.get(7).unwrap());
            ::std::print!("{}", DAILY);
        }"#);
    // The script reads this file by itself, and must run again when it is added or edited.
    assert_eq!(user.succeeds("run"), "9 +7 /2 +7 -5 = 10");
    for (daily, printed) in
        [("2 => 3; values 1..9", "2 /2 *3 = 3"), ("1 => 3; values 1..30", "1 +7 -5 = 3")]
    {
        user.write("daily.txt", daily);
        assert_eq!(user.succeeds("run"), printed);
    }
    user.write(
        "Cargo.toml",
        fs::read_to_string(user.path("Cargo.toml")).unwrap().replace("2021", "2015"),
    );
    user.write("build.rs", "fn main() {}");
    user.write(
        "src/main.rs",
        "#[macro_use] extern crate mazes; fn main() { solve_maze!(0 => 8; buttons +2 +3); }",
    );
    user.is_refused(&["could be one button", "for separate buttons, write `+2, +3`"]);
}

#[test]
fn a_build_script_verifies_the_bytes_that_it_kept() {
    let user = User::new("kept");
    user.write("level.maze", "9 => 10; values 1..5000");
    let script = r#"fn main() {
        arithmaze_solver::Bake::new().file("level.maze").hints(true).certificates(true).crate_name("mazes").write("levels.rs").unwrap();
    }"#;
    user.write("build.rs", script);
    user.write(
        "src/main.rs",
        r#"include!(concat!(env!("OUT_DIR"), "/levels.rs"));
        fn main() {
            assert!(LEVEL_HINTS.verify().is_ok() && LEVEL_CERTIFICATE.verify().is_ok());
            print!(env!("OUT_DIR"));
        }"#,
    );
    let entries = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let bytes = entries(user.succeeds("run").into()).find(|path| path.is_dir()).unwrap();
    for file in entries(bytes) {
        let mut damaged = fs::read(&file).unwrap();
        *damaged.last_mut().unwrap() ^= 1;
        fs::write(file, damaged).unwrap();
    }
    user.write("build.rs", format!("{script}\n"));
    user.succeeds("run");
}

#[test]
fn a_build_script_runs_again_only_after_an_edit() {
    let user = User::new("watched");
    user.write(
        "build.rs",
        r#"fn main() -> Result<(), arithmaze_solver::Error> {
            let daily = std::fs::read_to_string(".data/daily.txt").unwrap().parse()?;
            arithmaze_solver::Bake::new().maze("daily", daily).crate_name("mazes").write("levels.rs")
        }"#,
    );
    user.write(
        "src/main.rs",
        r#"include!(concat!(env!("OUT_DIR"), "/levels.rs")); fn main() { print!("{DAILY}"); }"#,
    );
    // The target folder is in the package, and the build folder is not.
    let run = || {
        let mut cargo = user.command("run");
        cargo.env_remove("CARGO_TARGET_DIR").env("CARGO_BUILD_BUILD_DIR", shared_target());
        let printed = String::from_utf8(cargo.output().unwrap().stdout).unwrap();
        let program = user.path(&format!("target/debug/watched{}", std::env::consts::EXE_SUFFIX));
        (printed, fs::metadata(program).unwrap().modified().unwrap())
    };
    user.write(".data/daily.txt", "9 => 10");
    let first = run();
    assert_eq!(first.0, "9 +7 /2 +7 -5 = 10");
    assert_eq!(run(), first);
    user.write(".data/daily.txt", "2 => 3");
    assert_eq!(run().0, "2 /2 *3 = 3");
}

#[test]
fn a_build_script_bakes_awkward_names_into_clean_code() {
    let user = User::new("baker");
    user.write(
        "build.rs",
        r#"//! Bakes.
        fn main() -> Result<(), arithmaze_solver::Error> {
            let made = r"123456 => 123457; values 123000..124000; buttons +1 when % 100000 == 23456".parse()?;
            let bake = arithmaze_solver::Bake::new().folder("levels").maze("\"*/\n<script>", made);
            bake.hints(true).certificates(true).crate_name("mazes").write("levels.rs")
        }"#,
    );
    user.write(
        "src/main.rs",
        r#"//! Prints.
        mod levels { include!(concat!(env!("OUT_DIR"), "/levels.rs")); }
        fn main() {
            assert!(levels::TYPE_HINTS.verify().is_ok() && levels::MAZE_2_HARD.is_unique());
            for level in levels::ALL { print!("{}|{};", level.name(), level.maze().entrance()); }
        }"#,
    );
    for name in ["10-harder", "2-hard", "all", "cafe\u{301}", "сон", "ґанок", "αν"] {
        user.write(&format!("levels/{name}.maze"), "9 => 10; values 1..100");
    }
    user.write(
        "levels/type.maze",
        r#"1 => 2; values 1..9; enter "\"*/\n"; exit b; "\"*/\n" -> b: +1"#,
    );
    let listed = "2-hard|left;10-harder|left;all|left;café|left;type|\"*/\n;αν|left;сон|left;ґанок|left;\"*/\n<script>|keypad;";
    assert_eq!(user.succeeds("run"), listed);
    user.write("levels/a.maze", "2 => 3; values 1..9");
    assert!(user.succeeds("run").contains("harder|left;a|left;all"));
    user.write("levels/a.maze", "# Too hard\n2 => 1; values 1..9");
    user.is_refused(&["a.maze:2:1: this maze is impossible"]);
    fs::remove_file(user.path("levels/a.maze")).unwrap();
    // Clippy is not part of every toolchain, but it is part of CI's.
    if std::env::var_os("CI").is_some() {
        user.succeeds("clippy --quiet -- -D warnings -D missing_docs -D unused_qualifications -D clippy::pedantic");
    }
}

#[test]
fn a_wrong_constant_fails_cargo_check_even_in_a_function() {
    let bake = Bake::new()
        .maze("nine", "9 => 10; values 1..20".parse().unwrap())
        .hints(true)
        .crate_name("mazes");
    let rust = bake.to_rust().unwrap();
    let user = User::new("tampered");
    for (right, wrong, cause) in [
        (
            "0 , 1 , 0 , 3",
            "0 , 0 , 0 , 3",
            "move 2 is illegal: taking the same corridor twice running is a U-turn",
        ),
        (
            r#"b"\0\0\x01\0\x01\0\x03\0"#,
            r#"b"\0\0\x02\0\x01\0\x03\0"#,
            "position 0 has a move that leads to the wrong room",
        ),
        (r"\x1A\0\0\0", r"\x1A\0\x01\x01", "is not the best that the rules allow"),
        ("require_version(\"", "require_version(\"9", "must be at the same version"),
    ] {
        assert!(rust.contains(right), "{right}");
        user.write("src/main.rs", format!("fn main() {{ {} }}", rust.replacen(right, wrong, 1)));
        user.is_refused(&[cause]);
    }
}
