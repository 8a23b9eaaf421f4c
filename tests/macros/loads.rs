//! Wide boards in the macros, and their answers as text.

use arithmaze::{Solution, solve_maze, unroll_maze, unroll_text};

const LOAD: Solution = solve_maze!(0 => 0xDEAD_BEEF_CAFE_F00D; wrapping i64; buttons
    set (-524288..=524287) shl 12, +(-2048..=2047), shl 1..=63);
const _: () = assert!(LOAD.verify().is_ok());

#[test]
fn a_baked_answer_is_the_run_time_answer() {
    let text = "0 => 0xDEAD_BEEF_CAFE_F00D; wrapping i64
                buttons set (-524288..=524287) shl 12, +(-2048..=2047), shl 1..=63";
    let maze: arithmaze_solver::Maze = text.parse().unwrap();
    let solution = maze.solve().into_solution().unwrap();
    assert_eq!(format!("{LOAD:#x}"), format!("{solution:#x}"));
    assert!(format!("{LOAD:#x}").ends_with("= 0xdeadbeefcafef00d"));
    assert!(format!("{LOAD:X}").ends_with("= DEADBEEFCAFEF00D"));
}

#[test]
fn a_negative_value_keeps_its_sign_outside_a_machine_word() {
    assert_eq!(format!("{:#x}", solve_maze!(1 => -31; buttons -32)), "0x1 -32 = -0x1f");
    assert_eq!(format!("{:#x}", solve_maze!(1 => -31; buttons -32; wrapping i8)), "0x1 -32 = 0xe1");
}

#[test]
fn a_block_is_given_its_operand() {
    let operands: [i16; 3] =
        unroll_maze!(0 => 5000; wrapping i16; buttons +n @ (-2048..=2047) { n });
    assert_eq!(operands, [906, 2047, 2047]);
    let shifts: [u32; 2] = unroll_maze!(1 => 64; buttons shl n @ 1..=5 cost n { n });
    assert_eq!(shifts, [1, 5]);
}

#[test]
fn text_is_copied_unchanged() {
    const TEXT: &str = concat!(
        "start\n",
        unroll_text!(0 => -3000; wrapping i16; buttons
            +n @ (-2048..=2047) { "add {r}, \"", n, r"\" },
            not { })
    );
    assert_eq!(TEXT, "start\nadd {r}, \"-2048\\\nadd {r}, \"-952\\\n");
    assert_eq!(unroll_text!(5 => 5; buttons +1 { "inc" }), "");
}
