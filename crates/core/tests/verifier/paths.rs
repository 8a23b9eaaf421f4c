//! The rules of a move and of the end of a walk.

use arithmaze::{maze, solve_maze};
use arithmaze_core::raw::{self, MazeRef, Rules};
use arithmaze_core::{Count, Division, Violation};

fn replay(maze: arithmaze::Maze, path: &[u16], end: i64) -> Result<(), (Option<usize>, Violation)> {
    let verified = raw::SolutionRef {
        maze: maze.raw(),
        path: raw::PathRef::Indices(path),
        end,
        cost: path.len() as u64,
        shortest: None,
    }
    .verify_path();
    verified.map_err(|error| (error.failed_move(), error.violation().unwrap()))
}

#[test]
fn each_rule_of_a_move_is_enforced() {
    let at = |number, violation| Err((Some(number), violation));
    let nine = maze!(9 => 10);
    assert_eq!(replay(nine, &[0, 1, 0, 3], 10), Ok(()));
    assert_eq!(replay(nine, &[1], 4), at(1, Violation::Remainder));
    assert_eq!(replay(nine, &[0, 0], 23), at(2, Violation::UTurn));
    assert_eq!(replay(nine, &[0, 1, 2], 24), at(3, Violation::WrongRoom));
    assert_eq!(replay(nine, &[0, 4], 0), at(2, Violation::NoSuchCorridor));
    assert_eq!(
        replay(maze!(0 => 2; a -> b: +1; enter b; exit a), &[0], 1),
        at(1, Violation::WrongRoom)
    );
    assert_eq!(
        replay(maze!(0 => 3; buttons +1; moves ..=2), &[0; 3], 3),
        at(3, Violation::TooManyMoves)
    );
    assert_eq!(
        replay(maze!(-2 => 0; buttons +1 when % 3 == 1), &[0; 2], 0),
        at(2, Violation::Guard)
    );
    assert_eq!(
        replay(maze!(0 => 0; buttons +1, -1; values 0..=1), &[0, 0], 2),
        at(2, Violation::OutOfRange)
    );
    assert_eq!(
        replay(maze!(0 => 0; buttons +1, -1; values 0..=1), &[0, 1, 1], -1),
        at(3, Violation::OutOfRange)
    );
    let top = maze!(9223372036854775807 => any; buttons +1-1, *2, *-1 -1, /-1);
    assert_eq!([replay(top, &[0], 0), replay(top, &[1], 0)], [at(1, Violation::Overflow); 2]);
    assert_eq!(replay(top, &[2, 3], 0), at(2, Violation::Overflow));
    assert_eq!(replay(top, &[3], -i64::MAX), Ok(()));
}

#[test]
fn each_rule_of_the_end_is_enforced() {
    let nine = maze!(9 => 10);
    assert_eq!(replay(nine, &[0], 16), Err((None, Violation::NotAnExit)));
    assert_eq!(replay(nine, &[0, 3], 11), Err((None, Violation::WrongEnd)));
    assert_eq!(replay(maze!(9 => any), &[0, 3], 12), Err((None, Violation::WrongEnd)));
    let two = maze!(0 => any; buttons +1; moves 2);
    assert_eq!(
        [replay(two, &[0], 1), replay(two, &[0, 0], 2)],
        [Err((None, Violation::TooFewMoves)), Ok(())]
    );
    let uncounted =
        raw::SolutionRef { shortest: Some(Count::new(0)), ..solve_maze!(9 => 10).raw() };
    assert_eq!(uncounted.verify_path().unwrap_err().violation(), None);
}

#[test]
fn marks_and_costs_are_enforced() {
    let at = |number, violation| Err((Some(number), violation));
    let limited = maze!(0 => any; buttons +1 uses 2, +2 uses 0, +3 uses 1);
    assert_eq!(replay(limited, &[0, 2, 0], 5), Ok(()));
    assert_eq!(
        [replay(limited, &[0, 0, 0], 3), replay(limited, &[1], 2)],
        [at(3, Violation::UsedUp), at(1, Violation::UsedUp)]
    );
    let tour = maze!(0 => any; a <-> b: +1, +2; b <-> c: +4; a <-> c: +8; enter a; exit c; revisits forbidden; visit b; through 2);
    assert_eq!(
        [replay(tour, &[1, 2], 6), replay(tour, &[1, 0], 3)],
        [Ok(()), at(2, Violation::Revisit)]
    );
    assert_eq!(replay(tour, &[0, 2], 5), Err((None, Violation::MissedValue)));
    assert_eq!(
        replay(maze!(0 => 8; a <-> b: +1; a <-> c: +8; enter a; exit c; visit b), &[1], 8),
        Err((None, Violation::MissedRoom))
    );
    let dear = raw::SolutionRef { cost: 4, ..solve_maze!(0 => 1; buttons +1 cost 5).raw() };
    assert_eq!(dear.verify_path().unwrap_err().to_string(), "the cost is not that of the moves");
}

#[test]
fn an_error_names_the_move_and_the_rule() {
    let path = [[0; 11].as_slice(), &[1]].concat();
    let error = raw::SolutionRef {
        maze: maze!(0 => 1; buttons +1, /2).raw(),
        path: raw::PathRef::Indices(&path),
        end: 0,
        cost: 12,
        shortest: None,
    }
    .verify_path();
    assert_eq!(
        error.unwrap_err().to_string(),
        "move 12 is illegal: the division leaves a remainder"
    );
}

#[test]
fn exactly_the_avoided_values_are_avoided() {
    let maze = maze!(0 => 0; buttons +0; avoid -3, 0, 1, 4, 8, 9, 11).raw();
    let refused: Vec<i64> =
        (-5..15).filter(|&value| maze.apply(0, value) == Err(Violation::Avoided)).collect();
    assert_eq!(refused, maze.rules.avoided);
}

#[test]
fn a_guard_admits_exactly_its_remainder() {
    let maze = maze!(0 => 0; buttons +0 when % 3 == 1).raw();
    let admitted: Vec<i64> = (-6..6).filter_map(|value| maze.apply(0, value).ok()).collect();
    assert_eq!(admitted, [-5, -2, 1, 4]);
}

#[test]
fn division_rounds_as_it_is_told() {
    let maze = maze!(0 => 0; buttons /2, /-2).raw();
    for (division, expected) in [
        (Division::Truncating, [3, -3, -3, 3]),
        (Division::Floor, [3, -4, -4, 3]),
        (Division::Ceiling, [4, -3, -3, 4]),
    ] {
        let maze = MazeRef { rules: Rules { division, ..maze.rules }, ..maze };
        assert_eq!(
            [(0, 7), (0, -7), (1, 7), (1, -7)].map(|(by, value)| maze.apply(by, value).unwrap()),
            expected
        );
        assert_eq!([maze.apply(0, -6), maze.apply(1, -6)], [Ok(-3), Ok(3)]);
    }
}
