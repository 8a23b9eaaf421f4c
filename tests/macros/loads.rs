//! Wide boards in the macros, and their answers as text.

use arithmaze::{Solution, solve_maze, unroll_maze, unroll_text, verify_path};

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
fn a_load_can_be_pinned() {
    macro_rules! pinned {
        ($answer:literal) => {
            verify_path!(0 => 0x1234_5678; wrapping i32; buttons
                set (-524288..=524287) shl 12, +(-2048..=2047); answer $answer)
        };
}
    const BEST: Solution = pinned!("set 74565 shl 12 +1656");
    const LONGER: Solution = pinned!("0x0 set 0x12345 shl 12 +1000 +656 = 0x12345678");
    assert!(BEST.is_unique() && BEST.verify().is_ok());
    assert!(
        !LONGER.is_shortest() && LONGER.values().eq([0, 0x1234_5000, 0x1234_53E8, 0x1234_5678])
    );
}

#[test]
fn a_printed_load_is_marked_shortest_at_run_time() {
    use arithmaze_solver::{Marking, Maze, Search, Source};

    let maze: Maze = "0 => 0xDEAD_BEEF_CAFE_F00D; wrapping i64
                      buttons set (-524288..=524287) shl 12, +(-2048..=2047), shl 1..=63"
        .parse()
        .unwrap();
    let answers = [LOAD.to_string(), format!("{LOAD:#x}"), "shl 64".into(), "+1".into()];
    let marks = Search::new(&maze).check_all(&answers.map(|text| Source::new("answer", &text)));
    let is_best = |mark: &Result<Marking, _>| matches!(mark, Ok(Marking::Legal(legal)) if legal.is_shortest() == Some(true));
    assert_eq!(marks.iter().map(is_best).collect::<Vec<_>>(), [true, true, false, false]);
    assert!(matches!(marks[3], Ok(Marking::Illegal(_))));
}

#[test]
fn literals_are_worked_out_with_hex_as_a_bit_pattern() {
    macro_rules! target {
        ($word:ident, $target:expr) => {
            unroll_text!(0 => $target; wrapping $word; buttons
                set n @ (-0x8000_0000..=0x7FFF_FFFF) { n }, shl n @ 1..=63 { "<<", n }, +n @ 1..=1 { "+", n })
        };
}
    assert_eq!(target!(i64, 0x8000_0000_0000_0000 | 1), target!(i64, -9_223_372_036_854_775_807));
    assert_eq!(target!(i64, 0xDEAD_BEEFu32 as i64), target!(i64, 3_735_928_559));
    assert_eq!(
        solve_maze!(0x80 | 1 => 0xFFu8 as i64; wrapping i8; buttons +126).to_string(),
        "-127 +126 = -1"
    );
    assert_eq!(solve_maze!(0x80 >> 4 => 9; wrapping i8; buttons +1).start(), 8);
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
