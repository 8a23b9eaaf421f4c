//! Baked answers in a library with no `std` and no allocator.
//!
//! The build is the proof. If `std` got in, its panic handler would clash with the one
//! here (E0152), and if `alloc` did, the build would ask for a global allocator.

#![no_std]

use arithmaze::{SolutionTable, solve_table, unroll_maze};

/// What a coprocessor with one register of eight bits can do.
#[derive(Clone, Copy)]
pub enum Op {
    Inc,
    Dec,
    Shl(u8),
}

/// The shortest program that loads each byte.
pub static LOADS: [&[Op]; 256] = unroll_maze! {
    0 => each 0..256;
    wrapping u8;
    buttons +1 { Op::Inc }, -1 { Op::Dec }, shl n @ 1..=7 { Op::Shl(n) };
};

/// The same as a table, whose entries know their costs. Here a shift takes two cycles.
const TIMINGS: SolutionTable =
    solve_table!(0 => each 0..256; wrapping u8; buttons +1, -1, shl 1..=7 cost 2);

/// The fewest cycles in which a constant can be loaded. It is worked out by the compiler.
pub const fn cycles<const BYTE: i64>() -> u64 {
    const { TIMINGS.get(BYTE).expect("it is a byte").cost() }
}

/// Multiplies by shifts and sums. They wrap, since a step on the way may overflow although the
/// product fits. Where the processor has a multiplier, LLVM may turn them back into a product.
pub const fn times_45(x: u32) -> u32 {
    let mut y = x;
    unroll_maze!(1 => 45; buttons
        shl n @ 1..=5 { y = y.wrapping_shl(n) },
        +1 { y = y.wrapping_add(x) },
        -1 { y = y.wrapping_sub(x) });
    y
}

#[cfg(not(test))]
#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

#[test]
fn every_program_loads_its_byte() {
    for (byte, program) in (0..=255).zip(LOADS) {
        let loaded = program.iter().fold(0_u8, |register, op| match op {
            Op::Inc => register.wrapping_add(1),
            Op::Dec => register.wrapping_sub(1),
            Op::Shl(by) => register << by,
        });
        assert_eq!(loaded, byte);
    }
    assert_eq!((cycles::<128>(), times_45(2)), (3, 90));
    assert_eq!(times_45(u32::MAX / 45), u32::MAX / 45 * 45);
}
