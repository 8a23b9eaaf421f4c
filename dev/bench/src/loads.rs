//! The length of constant loads, against those that rustc's own LLVM emits.

use std::fmt::Write;
use std::process::Command;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::measure::{maze, median, once, show};
use crate::user::User;

const CONSTANTS: usize = 1000;

struct Machine {
    name: &'static str,
    bits: u32,
    board: &'static str,
    /// The flags that choose the target, and stop LLVM from loading constants from memory.
    flags: [&'static str; 2],
    /// The register in which a function returns its result.
    register: &'static str,
}

const RV64I: Machine = Machine {
    name: "RV64I",
    bits: 64,
    board: "wrapping i64; enter empty; exit loaded; u_turns allowed
            empty -> loaded: set (-2048..=2047), set (-524288..=524287) shl 12
            loaded -> loaded: +(-2048..=2047), +(-2048..=2047) shl 32 shr 32, shl 1..=63, lshr 1..=63, not",
    flags: [
        "--target=riscv64gc-unknown-none-elf",
        "-Cllvm-args=-riscv-disable-using-constant-pool-for-large-ints",
    ],
    register: "a0",
};

const THUMB1: Machine = Machine {
    name: "Thumb-1",
    bits: 32,
    board: "wrapping u32; enter empty; exit loaded; u_turns allowed
            empty -> loaded: set 0..=255
            loaded -> loaded: +1..=255, -1..=255, shl 1..=31, lshr 1..=31, not",
    flags: ["--target=thumbv6m-none-eabi", "-Ctarget-feature=+execute-only"],
    register: "r0",
};

/// What LLVM emits for one constant.
#[derive(Default)]
struct Emitted {
    instructions: usize,
    has_second_register: bool,
}

/// A word that is made of two to eight runs of equal bits, of random lengths.
fn patterned(random: &mut ChaCha8Rng, bits: u32) -> u64 {
    let first = if random.next_u32().is_multiple_of(2) { 0 } else { u64::MAX };
    let edges = 1 + random.next_u32() % 7;
    (0..edges).fold(first, |word, _| word ^ u64::MAX << (1 + random.next_u32() % (bits - 1)))
}

/// Compiles a function that returns each constant. Without `core`, no target need be installed.
fn llvm(machine: &Machine, constants: &[u64]) -> Vec<Emitted> {
    let mut source = String::from(
        r#"#![feature(no_core, lang_items)] #![no_core] #![crate_type = "lib"]
        #[lang = "pointee_sized"] pub trait PointeeSized {}
        #[lang = "meta_sized"] pub trait MetaSized: PointeeSized {}
        #[lang = "sized"] pub trait Sized: MetaSized {}"#,
    );
    for (index, constant) in constants.iter().enumerate() {
        let bits = machine.bits;
        _ = writeln!(source, "#[no_mangle] pub fn load{index}() -> u{bits} {{ {constant} }}");
    }
    let file = tempfile::Builder::new().prefix("loads").tempfile().unwrap();
    std::fs::write(&file, source).unwrap();
    let output = Command::new("rustc")
        .args(["-O", "--emit=asm=-", "-Zmerge-functions=disabled"])
        .args(machine.flags)
        .arg(file.path())
        .env("RUSTC_BOOTSTRAP", "1")
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut emitted: Vec<Emitted> = constants.iter().map(|_| Emitted::default()).collect();
    let mut current = 0;
    for line in String::from_utf8(output.stdout).unwrap().lines() {
        let words: Vec<&str> =
            line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
        if let Some(index) = line.strip_prefix("load").and_then(|name| name.strip_suffix(':')) {
            current = index.parse().unwrap();
        } else if let [mnemonic, destination, ..] = words[..]
            && !mnemonic.starts_with('.')
            && !is_frame_or_return(mnemonic, destination)
        {
            assert!(!mnemonic.starts_with("ld"), "LLVM has used a constant pool");
            emitted[current].instructions += 1;
            emitted[current].has_second_register |= destination != machine.register;
        }
    }
    emitted
}

fn is_frame_or_return(mnemonic: &str, destination: &str) -> bool {
    matches!(mnemonic, "push" | "pop" | "bx") || destination == "r7"
}

fn row(machine: &Machine, kind: &str, constants: &[u64]) {
    let mut lengths = Vec::new();
    let mut times = Vec::new();
    for constant in constants {
        let text = format!("0 => {constant:#x}; {}", machine.board);
        times.push(once(|| lengths.push(maze(&text).solve().into_solution().unwrap().len())));
    }
    let theirs = llvm(machine, constants);
    let pairs = || lengths.iter().zip(&theirs);
    let longer = || pairs().filter(|(ours, theirs)| **ours > theirs.instructions);
    let mean = |total: usize| total as f64 / constants.len() as f64;
    println!(
        "| {} | {kind} | {:.2} | {:.2} | {} | {} | {} | {} | {} |",
        machine.name,
        mean(theirs.iter().map(|load| load.instructions).sum()),
        mean(lengths.iter().sum()),
        pairs().filter(|(ours, theirs)| **ours < theirs.instructions).count(),
        longer().filter(|(_, theirs)| theirs.has_second_register).count(),
        longer().filter(|(_, theirs)| !theirs.has_second_register).count(),
        show(median(times.clone())),
        show(times.into_iter().max().unwrap()),
    );
}

pub fn lengths() {
    let version = Command::new("rustc").arg("-vV").output().unwrap().stdout;
    println!("{}\n", String::from_utf8(version).unwrap().lines().last().unwrap());
    println!(
        "| machine | constants | LLVM's mean | our mean | we are shorter | LLVM is, with two registers \
         | with one | median time | longest |\n|---|---|--:|--:|--:|--:|--:|--:|--:|"
    );
    let mut random = ChaCha8Rng::seed_from_u64(2012);
    for machine in [RV64I, THUMB1] {
        let mask = u64::MAX >> (64 - machine.bits);
        row(&machine, "random", &[(); CONSTANTS].map(|()| random.next_u64() & mask));
        let patterns = [(); CONSTANTS].map(|()| patterned(&mut random, machine.bits) & mask);
        row(&machine, "patterned", &patterns);
    }
    let user = User::new();
    let board = RV64I.board.replace('\n', ";");
    let mut calls = String::new();
    for index in 0..10 {
        let call = format!("arithmaze::solve_maze!(0 => {:#x}; {board})", random.next_u64());
        _ = writeln!(calls, "pub const A{index}: arithmaze::Solution = {call};");
    }
    let added = user.time("check", &calls).saturating_sub(user.time("check", ""));
    println!("\nA random RV64I constant adds {} to `cargo check`.", show(added / 10));
}
