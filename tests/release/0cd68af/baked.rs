//! Every public item that it added to `arithmaze`, with the signature that was released.

use std::ops::RangeInclusive;

use arithmaze::{
    Goal, Hint, HintTable, Maze, Preference, Solution, SolutionTable, Steps, Term, Wrapping,
    hint_table, maze, solve_maze, solve_table, unroll_maze,
};

#[test]
fn tables() {
    const TABLE: SolutionTable = solve_table!(0 => each 0..=255; buttons +1, -1, *2);
    const RANGE: RangeInclusive<i64> = TABLE.range();
    const ENTRY: Solution = TABLE.get(77).unwrap();
    const _: () = assert!(TABLE.verify().is_ok() && TABLE.get(256).is_none());
    assert_eq!((RANGE, ENTRY.len()), (0..=255, 10));

    let steps: Steps = ENTRY.steps();
    assert!(steps.map(arithmaze::Move::corridor).eq(ENTRY.corridors()));
    assert_eq!(ENTRY.values().last(), Some(77));
    assert_eq!(
        solve_table!(each 1..30 => 1; buttons /2, *3 +1 when odd).get(27).unwrap().len(),
        111
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Op {
    Add(u8),
    Shl(u8),
}

#[test]
fn unrolled_data() {
    const LOAD: &[Op] = &unroll_maze!(0 => 0x41; wrapping u8;
        buttons +1 { Op::Add(1) }, shl n @ 1..=7 { Op::Shl(n) });
    static LOADS: [&[Op]; 256] = unroll_maze!(0 => each 0..256;
        buttons +1 { Op::Add(1) }, shl n @ 1..=7 { Op::Shl(n) });
    assert_eq!(LOAD, [Op::Add(1), Op::Shl(6), Op::Add(1)]);
    assert_eq!(LOADS[0x41], LOAD);

    // Operands that the answer does not use need not fit the block's type.
    assert_eq!(unroll_maze!(0 => 9; buttons +n @ 1..=300 { Op::Add(n) }), [Op::Add(9)]);
    assert_eq!(
        unroll_maze!(0 => 1; buttons +1 { Op::Add(1) }, *n @ 300..=400 { Op::Add(n) }),
        [Op::Add(1)]
    );
    // After a minus sign, the name stands for the number as it is written.
    assert_eq!(unroll_maze!(0 => -7; buttons -n @ 1..=9 { Op::Add(n) }), [Op::Add(7)]);
    let signed: [i8; 1] = unroll_maze!(0 => -128; buttons +n @ (-128..=127) { n });
    assert_eq!(signed, [-128]);
}

#[test]
fn unrolled_code() {
    const fn times_45(x: u32) -> u32 {
        let mut y = x;
        unroll_maze!(1 => 45; buttons shl n @ 1..=5 { y <<= n }, +1 { y += x }, -1 { y -= x });
        y
    }
    assert_eq!(times_45(7), 315);
}

#[test]
fn machine_words() {
    const DOWN: Solution = solve_maze!(0 => 255; buttons +1, -1; wrapping u8);
    const WORD: Wrapping = DOWN.maze().wrapping().unwrap();
    assert_eq!(const { (WORD.bits(), WORD.lowest(), WORD.highest()) }, (8, 0, 255));
    assert_eq!((DOWN.len(), WORD.to_string(), "i8".parse()), (1, "u8".into(), Ok(Wrapping::I8)));
    let _ = [Wrapping::U16, Wrapping::U32, Wrapping::I16, Wrapping::I32, Wrapping::I64];

    let turned = solve_maze!(0x81 => 3; buttons rol 1, ror 2; wrapping i8);
    assert_eq!(turned.steps().next().unwrap().operation().terms(), [Term::Rol(1)]);
    let wide = solve_maze!(0 => 0xDEAD_BEEF; buttons +1, -1, shl 1..=31; wrapping i32);
    assert_eq!(wide.end(), -559_038_737);
}

#[test]
fn goals_and_tiles() {
    const GOAL: Goal<'static> = maze!(1 => 5, 10..20 when odd; buttons +3; prefer largest).goal();
    const _: () = assert!(GOAL.admits(19) && !GOAL.admits(10) && GOAL.guards().len() == 1);
    assert_eq!(GOAL.ranges().collect::<Vec<_>>(), [5..=5, 10..=19]);
    // `Preference` is matched with no wildcard.
    let sign = match GOAL.preference().unwrap() {
        Preference::Largest => 1,
        Preference::Smallest => -1,
    };
    assert!(sign == 1 && const { Preference::Largest.prefers(2, 1) });

    let best = solve_maze! {
        1 => any; prefer largest; revisits forbidden;
        row +0, *2, -3;
        row  5, wall, *3;
        row /2, +7, +1;
    };
    assert_eq!(best.to_string(), "1 +5 /2 +7 +1 = 11");
    let rooms: Vec<_> = best.maze().rooms().map(arithmaze::Room::name).collect();
    assert_eq!(rooms, ["a1", "b1", "a2", "c1", "c2", "a3", "c3", "b3"]);
}

#[test]
fn reachable_hints_and_other_starts() {
    static HINTS: HintTable =
        hint_table!(0 => 21; buttons +1, *2, append 1, reverse; moves ..=4; hints reachable);
    const BOARD: Maze = maze!(9 => 10; values 1..99);
    assert_eq!(HINTS.hint(HINTS.maze().walk()).distance(), Some(3));
    assert_eq!(HINTS.hint(HINTS.maze().walk_from(12).unwrap()), Hint::Unreached);
    assert_eq!(const { BOARD.walk_from(0) }, None);
}

/// Later releases give these words a meaning, and none of them is reserved.
#[test]
#[expect(non_upper_case_globals, reason = "it is what is being tested")]
fn names_that_became_keywords() {
    const set: i64 = 9;
    const select: i64 = 10;
    assert_eq!(solve_maze!(set => select).len(), 4);
    let named =
        solve_maze!(1 => 4; from -> select: +1; select -> right: *2; enter from; exit right);
    assert_eq!(named.len(), 2);
}
