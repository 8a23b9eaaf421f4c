//! Answers in the forms that cost nothing at run time: tables, and the user's own blocks.

use arithmaze::{
    Hint, HintTable, Solution, SolutionTable, hint_table, solve_maze, solve_table, unroll_maze,
};

const TABLE: SolutionTable = solve_table!(0 => each 0..=255; buttons +1, -1, *2);
const _: () = assert!(TABLE.verify().is_ok() && TABLE.get(-1).is_none());

#[test]
fn an_entry_is_the_solution_of_its_own_maze() {
    const ALONE: Solution = solve_maze!(0 => 77; buttons +1, -1, *2);
    let entry = TABLE.get(77).unwrap();
    assert_eq!(
        (entry, entry.maze().target(), entry.to_string()),
        (ALONE, Some(77), ALONE.to_string())
    );
    assert!(entry.steps().eq(ALONE) && entry.steps().last().unwrap().after().has_won());
    assert!(entry.corridors().eq(entry.steps().map(arithmaze::Move::corridor)));

    let back = solve_table!(each -2..9 => any; buttons -3 cost 2 uses 2, reverse; through 1);
    assert_eq!(
        back.get(7),
        Some(solve_maze!(7 => any; buttons -3 cost 2 uses 2, reverse; through 1))
    );
    assert_eq!((back.get(8), back.range()), (None, -2..=8));
    let wide = solve_table!(0 => each 598..=600; buttons +1..=300);
    assert_eq!(wide.get(599), Some(solve_maze!(0 => 599; buttons +1..=300)));
}

#[test]
fn steps_are_the_moves_that_the_referee_makes() {
    for solution in [
        solve_maze!(2011 => 2012; division floor),
        solve_maze!(5 => 16; buttons reverse, *2 uses 2, append 1 cost 3, +5; through 51),
        solve_maze!(86 => -16; buttons /3, shl 4, not, ror 3, pow 3; wrapping i8),
    ] {
        let mut walk = solution.maze().walk();
        for step in &solution {
            walk = walk.take(step.corridor()).unwrap();
            assert_eq!(step.after(), walk);
        }
    }
}

#[test]
fn each_is_a_keyword_only_before_a_range() {
    #[expect(non_upper_case_globals, reason = "it is what is being tested")]
    const each: i64 = 3;
    macro_rules! up_to {
        ($range:expr) => { solve_table!(0 => each $range; buttons +1) };
    }
    assert_eq!(solve_maze!(each => each - 1; buttons -1).len(), 1);
    assert_eq!(
        [up_to!(1..1 << 3).range(), solve_table!(each -1..2 * 4 => 9; buttons +1).range()],
        [1..=7, -1..=7]
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Op {
    Inc,
    Shl(u8),
    /// No answer has it, and it must not be dead code.
    Never,
}

#[test]
fn blocks_become_an_array_of_the_users_own_type() {
    const LOAD: &[Op] = &unroll_maze!(0 => 0xBEEF; buttons +1 { Op::Inc }, shl n @ 1..=15 { Op::Shl(n) }, +0 { Op::Never }; wrapping u16);
    static LOADS: [&[Op]; 256] = unroll_maze!(0 => each 0..256; buttons +1 { Op::Inc }, shl n @ 1..=7 { Op::Shl(n) }, +0 { Op::Never });
    let run = |ops: &[Op]| {
        ops.iter().fold(0_u16, |x, op| if let Op::Shl(n) = op { x << n } else { x + 1 })
    };
    assert_eq!(run(LOAD), 0xBEEF);
    assert!(LOADS.map(run).into_iter().eq(0..256));
    let (bytes, unannotated): ([&[u8]; 3], _) = (
        unroll_maze!(0 => each 0..3; buttons +1 { 7 }),
        unroll_maze!(0 => each 0..3; buttons +1 { 7 }),
    );
    assert_eq!(bytes, unannotated);
    assert_eq!(unroll_maze!(1 => 1; buttons +1 { Op::Inc }, -1 { Op::Never }), [Op::Inc; 0]);
}

#[test]
fn a_block_keeps_its_hygiene_and_its_order() {
    macro_rules! count_up {
        ($block:block, $k:expr) => {{
            let (n, baked) = (100, 0);
            unroll_maze!(0 => 7; buttons +step @ 3..=4 { step * $k + n + baked }, *9 $block, +0 $block)
        }};
    }
    let (n, mut order) = (1, Vec::new());
    assert_eq!(count_up!({ n }, 1 + 1), [106, 108]);
    unroll_maze!(2 => 3; enter a; exit c; a -> b: /2 { order.push("halve") }; b -> c: *3 { order.push("triple") });
    assert_eq!(order, ["halve", "triple"]);
}

#[test]
fn reachable_hints_hold_only_what_a_walk_can_reach() {
    static HINTS: HintTable =
        hint_table!(0 => 21; buttons +1, *2, append 1, reverse; moves ..=4; hints reachable);
    assert!(HINTS.byte_count() < 8_000 && HINTS.verify().is_ok());
    assert_eq!(HINTS.hint(HINTS.maze().walk()).distance(), Some(3));
    assert_eq!(HINTS.hint(HINTS.maze().walk_from(12).unwrap()), Hint::Unreached);
    assert_eq!(hint_table!(9 => 10; values 1..99).maze().walk_from(0), None);
}

#[test]
fn select_runs_one_entry() {
    const fn times<const K: i64>(x: u32) -> u32 {
        let mut y = x;
        unroll_maze!(1 => each 2..=255; select K; buttons *2 { y = y.wrapping_add(y) }, +1 { y = y.wrapping_add(x) });
        y
    }
    assert_eq!(
        const { [times::<2>(7), times::<15>(286_331_153), times::<255>(1)] },
        [14, u32::MAX, 255]
    );

    // The expression is evaluated once, and may be of a type that does not hold every entry.
    let mut calls = 0;
    for wanted in [0_u8, 44, 255] {
        let mut value = 0_u32;
        let () = unroll_maze!(0 => each -3..=300; select { calls += 1; wanted };
            buttons +n @ 1..=200 { value += n }, -1 { value -= 1 });
        assert_eq!(value, u32::from(wanted));
    }
    assert_eq!(calls, 3);
}

#[test]
#[should_panic = "the entries are -1..=1"]
fn select_panics_on_a_value_with_no_entry() {
    unroll_maze!(0 => each -1..=1; select u64::MAX; buttons +1 {}, -1 {});
}

#[test]
fn tabs_separate_tiles_in_a_macro_too() {
    let pasted = solve_maze! {
        1 => any; prefer largest; directions right, down;
        row	*2	*1 +4;
        row	4	-1;
    };
    assert_eq!(pasted.to_string(), "1 *1+4 -1 = 4");
}

#[test]
fn a_table_of_blocks_lives_as_long_as_any_other_array() {
    type Step = fn(u8) -> u8;
    let name = String::from("inc");
    let mut moves = 0;
    for entry in unroll_maze!(0 => each 1..=4; buttons +1 { name.clone() }, shl n @ 1..=2 { format!("shl {n}") })
    {
        moves += entry.len();
    }
    let kept = unroll_maze!(0 => each 1..=4; buttons +1 { name.clone() }, shl n @ 1..=2 { format!("shl {n}") });
    assert_eq!((moves, kept[3]), (8, &["inc".into(), "shl 2".into()][..]));

    // The type that is asked for reaches the blocks, and a type with no size is still a value.
    let steps: [&[Step]; 2] = unroll_maze!(0 => each 1..=2; buttons +1 { |x| x.wrapping_add(1) });
    let marks = unroll_maze!(0 => each 1..=2; buttons +1 { std::fmt::Error });
    assert_eq!((steps[1][1](255), marks[1].len()), (0, 2));
}
