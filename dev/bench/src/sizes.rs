//! The bytes that each use of a baked maze adds to a program.

use crate::user::User;

/// What every program begins with. The optimiser cannot see the number `n`.
const PRELUDE: &str = r#"#![allow(unused)]
use std::hint::black_box;
use arithmaze::*;
const ANSWER: Solution = solve_maze!(2011 => 2012);
static KEPT: Solution = ANSWER;
const TABLE: SolutionTable = solve_table!(0 => each 0..256; buttons +1, -1, *2);
mod plain { include!(concat!(env!("OUT_DIR"), "/plain.rs")); }
mod hinted { include!(concat!(env!("OUT_DIR"), "/hinted.rs")); }
fn main() { let n = black_box(77_i64); println!("{n}");"#;

/// Bakes the folder `levels` twice: with hints, and without.
const BAKE_TWICE: &str = r#"fn main() -> Result<(), arithmaze_solver::Error> {
    arithmaze_solver::Bake::new().folder("levels").hints(true).write("hinted.rs")?;
    arithmaze_solver::Bake::new().folder("levels").write("plain.rs") }"#;

/// One use, and the ways in which people write it.
struct Use {
    name: &'static str,
    spellings: &'static [&'static str],
}

const USES: [Use; 8] = [
    Use {
        name: "printing the classic's answer",
        spellings: &[
            r#"println!("{ANSWER}")"#,
            r#"println!("{}", black_box(ANSWER))"#,
            r#"println!("{}", black_box(&KEPT))"#,
            r#"println!("{}", solve_maze!(2011 => 2012))"#,
        ],
    },
    Use {
        name: "a loop over its `steps()` or `values()`",
        spellings: &[
            r#"println!("{}", ANSWER.steps().take(n as usize).map(|step| step.after().value()).sum::<i64>())"#,
            "black_box(ANSWER.steps().map(|step| step.after().value()).sum::<i64>());",
            r#"for step in ANSWER.steps() { println!("{}", step.after().value()) }"#,
            r#"for step in black_box(ANSWER) { println!("{}", step.after().value() - step.before().value()) }"#,
            r#"for step in black_box(&KEPT).steps() { println!("{}", step.after().value()) }"#,
            r#"for value in ANSWER.values() { println!("{value}") }"#,
            r#"println!("{}", black_box(ANSWER).values().nth(n as usize).unwrap_or(0))"#,
            r#"println!("{}", black_box(ANSWER.values()).sum::<i64>())"#,
        ],
    },
    Use {
        name: "the same, printing each step's operation and room too",
        spellings: &[
            r#"for step in ANSWER.steps() { println!("{} gives {} in {}", step.operation(), step.after().value(), step.after().room()) }"#,
            r#"for step in black_box(ANSWER) { println!("{} {}", step.operation(), step.after().room().name()) }"#,
        ],
    },
    Use {
        name: "a solution table of 256, with a look-up and a loop over the entry",
        spellings: &[
            r#"println!("{}", TABLE.get(n).map_or(0, |found| found.len()))"#,
            r#"println!("{}", TABLE.get(n).map_or(0, |found| found.values().sum::<i64>()))"#,
            r#"if let Some(found) = TABLE.get(n) { for step in found { println!("{}", step.after().value()) } }"#,
            r#"println!("{}", black_box(TABLE).get(n).map_or(0, |found| found.values().sum::<i64>()))"#,
        ],
    },
    Use {
        name: "the same table, unrolled to slices of bytes",
        spellings: &[
            r#"static T: [&[u8]; 256] = unroll_maze!(0 => each 0..256; buttons +1 { 0 }, -1 { 1 }, *2 { 2 }); println!("{}", T[n as u8 as usize][0])"#,
        ],
    },
    Use {
        name: "a referee: a loop over `walk.moves()`",
        spellings: &[
            r#"let mut walk = maze!(2011 => 2012).walk(); while let Some(next) = walk.moves().nth(black_box(0)) { walk = next.after(); println!("{}", walk.value()) }"#,
            r#"let mut walk = black_box(ANSWER).maze().walk(); while !walk.has_won() { for next in walk.moves() { println!("{}", next.after().value()); walk = next.after() } }"#,
        ],
    },
    Use {
        name: "`ALL` of a pack of 30 levels",
        spellings: &[r#"println!("{}", black_box(plain::ALL)[n as usize % 30].solution().len())"#],
    },
    Use {
        name: "the same, baked with hints that the program never asks for",
        spellings: &[r#"println!("{}", black_box(hinted::ALL)[n as usize % 30].solution().len())"#],
    },
];

/// Prints the largest size among the spellings of each use.
pub fn programs() {
    let user = User::with_solver();
    user.write("build.rs", BAKE_TWICE);
    for level in 1..=30 {
        user.write(
            &format!("levels/{level}.maze"),
            &format!("1 => {level}00; buttons +1, -1, *2; values 1..=7000"),
        );
    }
    let mut names = Vec::new();
    for code in [""].iter().chain(USES.iter().flat_map(|each| each.spellings)) {
        let name = format!("program{}", names.len());
        user.write(&format!("src/bin/{name}.rs"), &format!("{PRELUDE} {code} }}"));
        names.push(name);
    }
    let sizes = [false, true].map(|has_lto| user.program_sizes(&names, has_lto));
    println!("| use | spellings | default release profile | with LTO |\n|---|--:|--:|--:|");
    let mut first = 1;
    for Use { name, spellings } in USES {
        let [default, lto] = sizes
            .each_ref()
            .map(|sizes| sizes[first..][..spellings.len()].iter().max().unwrap() - sizes[0]);
        println!("| {name} | {} | {default} | {lto} |", spellings.len());
        first += spellings.len();
    }
}
