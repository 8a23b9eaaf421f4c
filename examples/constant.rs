//! Builds a 16-bit constant from a small processor's instructions, in the fewest bytes of code,
//! at compile time.

use arithmaze::{Solution, solve_maze};

/// Each cost is an instruction's size in bytes, and the register wraps at 16 bits.
const PROGRAM: Solution = solve_maze! {
    0 => 0xBEEF;
    buttons
        +1 cost 1 as "inc",
        -1 cost 1 as "dec",
        shl 1 cost 1 as "shl",
        not cost 1 as "not",
        shl 4 cost 2 as "shl 4",
        xor 0x0F0F cost 3 as "xor 0x0F0F";
    after and 0xFFFF;
};

// The build fails if the constant no longer fits its slot.
const _: () = assert!(PROGRAM.cost() <= 16);

fn main() {
    for step in PROGRAM.steps() {
        println!("{:12} ; {:#06X}", step.operation(), step.after().value());
    }
    println!("{} bytes", PROGRAM.cost());
}
