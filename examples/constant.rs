//! Loads a 16-bit constant on a small processor, in the fewest bytes of code, at compile time.

use arithmaze::unroll_maze;

#[derive(Debug)]
enum Instruction {
    Inc,
    Dec,
    Not,
    Shl(u8),
    Xor(u16),
}

use Instruction::{Dec, Inc, Not, Shl, Xor};

/// Each cost is an instruction's size in bytes. The program holds this array, and nothing else.
const PROGRAM: &[Instruction] = &unroll_maze! {
    0 => 0xBEEF;
    wrapping u16;
    buttons
        +1 { Inc },
        -1 { Dec },
        not { Not },
        shl 1 { Shl(1) },
        shl n @ 2..=15 cost 2 { Shl(n) },
        xor 0x0F0F cost 3 { Xor(0x0F0F) };
};

// The build fails if the constant no longer fits its slot.
const _: () = assert!(PROGRAM.len() <= 10);

fn main() {
    let mut register = 0_u16;
    for instruction in PROGRAM {
        register = match *instruction {
            Inc => register.wrapping_add(1),
            Dec => register.wrapping_sub(1),
            Not => !register,
            Shl(by) => register << by,
            Xor(mask) => register ^ mask,
        };
        println!("{:12} ; {register:#06X}", format!("{instruction:?}"));
    }
}
