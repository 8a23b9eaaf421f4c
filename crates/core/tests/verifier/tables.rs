//! Hint tables and solution tables, and the constructors that generated code calls.

use arithmaze::{hint_table, maze};
use arithmaze_core::raw;

use super::with;

#[test]
fn any_change_to_a_hint_table_is_refused() {
    for table in [
        hint_table!(9 => 10; values 1..=20),
        hint_table!(2 => 3; values 1..=12; moves 4),
        hint_table!(0 => 1; buttons +1, -1, *2; values -2..=4; moves 3),
        hint_table!(0 => any; a <-> b: +1, +2; b -> c: /3; enter a; exit c; values 0..=6),
        hint_table!(1 => 6; buttons +1 cost 300, *2 cost 0 uses 1, -1; values 0..=7; through 4),
        hint_table!(1 => 6; buttons +1, +3 cost 5; values 0..=7; moves ..=3),
        hint_table!(0 => 140; buttons +1, +1; values 0..=141),
    ] {
        let right = table.raw();
        assert_eq!(right.verify_entries(), Ok(()));
        for index in 0..right.bytes.len() {
            for change in [1, 2, 255] {
                let bytes = with(right.bytes, index, |byte| *byte = byte.wrapping_add(change));
                assert!(
                    raw::HintsRef { bytes: &bytes, ..right }.verify_entries().is_err(),
                    "{table:?} {index} {change}"
                );
            }
        }
        let states = table.state_count();
        let zeros = vec![0; 5 * states];
        let misshapen = [
            raw::HintsRef { bytes: &right.bytes[1..], ..right },
            raw::HintsRef { choices: 0, ..right },
            raw::HintsRef { width: 0, bytes: &[], ..right },
            raw::HintsRef { width: 5, bytes: &zeros, ..right },
        ];
        for hints in misshapen {
            assert_eq!(
                hints.verify_entries().unwrap_err().to_string(),
                "the hint table does not have one entry for each state"
            );
        }
    }
}

#[test]
fn the_constructors_refuse_what_does_not_verify() {
    use arithmaze_core::baked::SharedMaze;

    fn panics<T>(construct: impl FnOnce() -> T + std::panic::UnwindSafe) -> bool {
        std::panic::catch_unwind(construct).is_err()
    }
    let maze = maze!(0 => 1; buttons +1; values 0..=1);
    let plain: &_ = Box::leak(Box::new(SharedMaze::new::<0>(maze.raw(), 0)));
    assert!(panics(|| arithmaze_core::baked::maze(2, None, plain)));
    assert!(!panics(|| arithmaze_core::baked::verified_board(plain)));
    let lacks_code: &_ =
        Box::leak(Box::new(SharedMaze::new::<0>(maze!(0 => 1; buttons reverse).raw(), 0)));
    assert!(panics(|| arithmaze_core::baked::verified_board(lacks_code)));
    assert!(panics(|| arithmaze_core::baked::solution(maze, &[], 0, 0, None)));
    assert!(panics(|| arithmaze_core::baked::hints(maze, &[1, 0, 1, 0, 2])));
    let wrong = arithmaze_core::baked::hints(maze, &[1, 0, 1, 0, 3, 1]);
    assert!(wrong.verify().is_err() && panics(|| arithmaze_core::baked::verified_hints(wrong)));
    let version = env!("CARGO_PKG_VERSION");
    arithmaze_core::baked::require_version(version);
    for other in [&version[..4], &format!("{version}0"), &version.replace('.', ",")] {
        assert!(panics(|| arithmaze_core::baked::require_version(other)));
    }
}

#[test]
fn a_wrong_table_is_refused() {
    let maze = maze!(0 => any; buttons +1, +2 cost 3).raw();
    let (each, widths) = (raw::Each::Target, [1, 1, 1, 0]);
    let right = raw::TableRef {
        each,
        first: 1,
        last: 2,
        widths,
        entries: &[2, 1, 1, 6, 1, 2],
        paths: &[0, 0, 0],
    };
    assert_eq!(right.verify_every(&maze, 1), Ok(()));
    for wrong in [
        raw::TableRef { paths: &[0, 0, 1], ..right },
        raw::TableRef { paths: &[0, 0], ..right },
        raw::TableRef { entries: &[2, 1, 1, 6, 1, 3], ..right },
        raw::TableRef { entries: &[2, 1, 1, 0, 1, 2], ..right },
        raw::TableRef { last: 3, ..right },
    ] {
        assert!(wrong.verify_every(&maze, 1).is_err(), "{wrong:?}");
    }
}

#[test]
fn a_sparse_hint_table_must_hold_all_that_can_be_reached() {
    let right = hint_table!(0 => 2; buttons +1, *2; moves ..=2; hints reachable).raw();
    let size = right.bytes.len() / right.state_count();
    for dropped in 0..right.state_count() {
        let bytes = [&right.bytes[..dropped * size], &right.bytes[(dropped + 1) * size..]].concat();
        assert!(raw::HintsRef { bytes: &bytes, ..right }.verify_entries().is_err(), "{dropped}");
    }
}
