//! Prints an assembly program for Linux that checks the macros for `rv64i` or `thumb1`.
//!
//! The program makes each constant or product, and compares the register with a copy in memory. It exits
//! with the number of the first one that is wrong, or with 0. `.ci/loads` runs it under QEMU.

use std::process::ExitCode;

use arithmaze_example_loads::{rv64i_load, rv64i_multiply, thumb1_load};

/// Pairs each constant with the instructions that a macro gives for it.
macro_rules! loads {
    ($load:ident, $r:literal: $($constant:literal),*) => {
        [$(($constant, $load!($r, $constant))),*]
    };
    ($multiply:ident, $y:literal, $x:literal: $($factor:literal),*) => {
        [$(($factor, $multiply!($y, $x, $factor))),*]
    };
}

const RV64I: &[(u64, &str)] = &loads!(rv64i_load, "a1":
    0, 0x800, 0x7FFF_F800, 0x8000_0000, 0xFFFF_FFFF, 0x100_0000_01B3, 0x5555_5555_5555_5555,
    0x8000_0000_0000_0000, 0x7FFF_FFFF_FFFF_FFFF, 0xFFFF_FFFF_FFFF_F7FF, 0x9E37_79B9_7F4A_7C15,
    0xDEAD_BEEF_CAFE_F00D, 0xCBF2_9CE4_8422_2325, 0x00FF_FFFE_0001_F000, 0xFFFF_FFFE_DCBA_9FFF);

const PRODUCTS: &[(i64, &str)] = &loads!(rv64i_multiply, "a1", "a3":
    0, 1, -1, 10, 45, -45, 255, 1_000_003, 0x9E37_79B9, 0x100_0000_01B3);

/// The number that is multiplied. Most of its products wrap.
const X: i64 = 0x0123_4567_89AB_CDEF;

const THUMB1: &[(u32, &str)] = &loads!(thumb1_load, "r1":
    0, 0x100, 0xFFFF, 0x00FF_F000, 0x2000_0400, 0x7FFF_FFFF, 0x9E37_79B9, 0xDEAD_BEEF, 0xE000_E010,
    0xEDB8_8320, 0xFFFF_FF00, 0xFFC0_3FFF, 0x0FFF_FC0F);

fn rv64i() {
    println!(".globl _start\n_start:\nli a3, {X}");
    let products =
        PRODUCTS.iter().map(|&(factor, code)| (X.wrapping_mul(factor).cast_unsigned(), code));
    for (number, (constant, load)) in (1..).zip(RV64I.iter().copied().chain(products)) {
        println!(".data\nconstant{number}: .quad {constant:#x}\n.text");
        println!("li a0, {number}\n{load}ld a2, constant{number}\nbne a1, a2, exit");
    }
    println!("li a0, 0\nexit:\nli a7, 93\necall");
}

fn thumb1() {
    println!(".syntax unified\n.thumb\n.globl _start\n.thumb_func\n_start:");
    for (number, (constant, load)) in (1..).zip(THUMB1) {
        println!("movs r0, #{number}\n{load}ldr r2, ={constant:#x}\ncmp r1, r2\nbne exit");
    }
    println!("movs r0, #0\nexit:\nmovs r7, #1\nsvc #0");
}

fn main() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("rv64i") => rv64i(),
        Some("thumb1") => thumb1(),
        _ => {
            eprintln!("name a processor: rv64i or thumb1");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
