//! Macros that load a constant into one register, or multiply by one, in the fewest of the instructions
//! on their boards.
//!
//! A processor has other instructions, which are sometimes shorter. On Thumb-1, `movs #255` and two
//! `muls` load 0xFC05FC01, for which the board here needs six.
//!
//! Each takes the registers' names and the constant, and expands to a string literal. Copy the one
//! for your processor, and give its result to `asm!`:
//!
//! ```text
//! let value: u64;
//! unsafe { asm!(rv64i_load!("{r}", 0x9E37_79B9_7F4A_7C15), r = out(reg) value) };
//! ```
//!
//! Each board has two rooms. The only ways out of `empty` overwrite the register, so it need not be
//! zero beforehand.

#![no_std]

/// For 64-bit RISC-V, with only the base instructions.
///
/// ```
/// let text = arithmaze_example_loads::rv64i_load!("a0", 0xFFFF_FFFF);
/// assert_eq!(text, "addi a0, zero, -2048\nsrli a0, a0, 32\n");
/// ```
#[macro_export]
macro_rules! rv64i_load {
    ($r:literal, $constant:expr) => {
        arithmaze::unroll_text! {
            0 => $constant; wrapping i64; enter empty; exit loaded; u_turns allowed;
            empty -> loaded:
                set n @ (-2048..=2047) { "addi ", $r, ", zero, ", n },
                set n @ (-524288..=524287) shl 12 { "lui ", $r, ", ", n, " & 0xfffff" };
            loaded -> loaded:
                +n @ (-2048..=2047) { "addi ", $r, ", ", $r, ", ", n },
                +n @ (-2048..=2047) shl 32 shr 32 { "addiw ", $r, ", ", $r, ", ", n },
                shl n @ 1..=63 { "slli ", $r, ", ", $r, ", ", n },
                lshr n @ 1..=63 { "srli ", $r, ", ", $r, ", ", n },
                not { "xori ", $r, ", ", $r, ", -1" };
        }
    };
}

/// For Thumb-1, as on a Cortex-M0, when code memory is execute-only and so cannot hold constants.
/// The register is one of `r0` to `r7`, and the instructions change the flags.
///
/// ```
/// let text = arithmaze_example_loads::thumb1_load!("r0", 0xFFFF_FF00);
/// assert_eq!(text, "movs r0, #255\nmvns r0, r0\n");
/// ```
#[macro_export]
macro_rules! thumb1_load {
    ($r:literal, $constant:expr) => {
        arithmaze::unroll_text! {
            0 => $constant; wrapping u32; enter empty; exit loaded; u_turns allowed;
            empty -> loaded:
                set n @ 0..=255 { "movs ", $r, ", #", n };
            loaded -> loaded:
                +n @ 1..=255 { "adds ", $r, ", #", n },
                -n @ 1..=255 { "subs ", $r, ", #", n },
                shl n @ 1..=31 { "lsls ", $r, ", ", $r, ", #", n },
                lshr n @ 1..=31 { "lsrs ", $r, ", ", $r, ", #", n },
                not { "mvns ", $r, ", ", $r };
        }
    };
}

/// For x86-64, with no immediate of over 32 bits. The instructions change the flags.
#[macro_export]
macro_rules! x86_64_load {
    ($r:literal, $constant:expr) => {
        arithmaze::unroll_text! {
            0 => $constant; wrapping i64; enter empty; exit loaded; u_turns allowed;
            empty -> loaded:
                set n @ (-0x8000_0000..=0x7FFF_FFFF) { "mov ", $r, ", ", n };
            loaded -> loaded:
                +n @ (-0x8000_0000..=0x7FFF_FFFF) { "add ", $r, ", ", n },
                shl n @ 1..=63 { "shl ", $r, ", ", n },
                shr n @ 1..=63 { "sar ", $r, ", ", n },
                lshr n @ 1..=63 { "shr ", $r, ", ", n },
                not { "not ", $r };
        }
    };
}

/// Multiplies a register by a constant on RV64I, which has no instruction to multiply.
///
/// The product of `$x` goes in `$y`, which must be another register. It wraps to 64 bits. The number in
/// the maze is the multiple of `$x` that `$y` holds.
///
/// ```
/// let text = arithmaze_example_loads::rv64i_multiply!("a0", "a1", 45);
/// assert_eq!(text.lines().count(), 6);
/// ```
#[macro_export]
macro_rules! rv64i_multiply {
    ($y:literal, $x:literal, $factor:expr) => {
        arithmaze::unroll_text! {
            0 => $factor; wrapping i64; enter empty; exit loaded; u_turns allowed;
            empty -> loaded:
                set 0 { "addi ", $y, ", zero, 0" },
                set -1 { "sub ", $y, ", zero, ", $x },
                set 1 shl n @ 0..=63 { "slli ", $y, ", ", $x, ", ", n };
            loaded -> loaded:
                shl n @ 1..=63 { "slli ", $y, ", ", $y, ", ", n },
                +1 { "add ", $y, ", ", $y, ", ", $x },
                -1 { "sub ", $y, ", ", $y, ", ", $x },
                *-1 { "sub ", $y, ", zero, ", $y },
                (*-1 +1) { "sub ", $y, ", ", $x, ", ", $y };
        }
    };
}
