//! Corrupts paths, tables and hints in each way that they can be, and sees each refused.

use arithmaze::{hint_table, maze, solve_maze};
use arithmaze_core::raw::{self, Board, EndsRef, MazeRef, PositionTable, Rules, Run};
use arithmaze_core::{Count, Division, Term, Violation};

/// A copy of a packed table with one row changed.
macro_rules! with_row {
    ($row:ident, $table:expr, $index:expr, $change:expr) => {
        with($table, $index, |packed| {
            let mut row = raw::$row::unpack(*packed);
            $change(&mut row);
            *packed = row.pack();
        })
    };
}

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
fn wrong_costs_and_marks_are_refused() {
    let maze = maze!(0 => 1; a <-> b: +1 uses 2 as "é", +2 when odd uses 1; enter a; exit b; through 1; visit a; revisits forbidden).raw();
    assert_eq!((maze.verify(), maze.rules.marks), (Ok(()), 7));
    let extra = |change: fn(&mut raw::CorridorRules), problem: &str| {
        refuses(
            &MazeRef {
                board: Board {
                    rule_rows: &with_row!(CorridorRules, maze.board.rule_rows, 0, change),
                    ..maze.board
                },
                ..maze
            },
            &format!("corridor 0 {problem}"),
        );
    };
    extra(|row| row.guards.end = 2, "has a wrong guard or label");
    extra(|row| row.label.end -= 1, "has a wrong guard or label");
    let costs = [2_u64.to_le_bytes(), 1_u64.to_le_bytes()];
    refuses(
        &MazeRef { board: Board { cost_rows: &costs, ..maze.board }, ..maze },
        "corridor 0 does not cost what the rest do",
    );
    extra(|row| row.mark = 3, "has another rule's marks");
    refuses(
        &MazeRef { board: Board { rule_rows: &maze.board.rule_rows[..1], ..maze.board }, ..maze },
        "the corridors do not have one row of rules each",
    );
    refuses(
        &MazeRef {
            board: Board { cost_rows: &costs[..1], uniform_cost: None, ..maze.board },
            ..maze
        },
        "the corridors do not have one cost each",
    );
    refuses(
        &MazeRef { board: Board { after: 1, ..maze.board }, ..maze },
        "corridor 0 has no operation",
    );
    let many: Vec<i64> = (0..129).collect();
    let plain = maze!(9 => 10).raw();
    assert_eq!(
        MazeRef { rules: Rules { through: &many[1..], marks: 128, ..plain.rules }, ..plain }
            .verify(),
        Ok(())
    );
    for wrong in [
        MazeRef { rules: Rules { marks: 8, ..maze.rules }, ..maze },
        MazeRef { rules: Rules { through: &many[..], marks: 129, ..plain.rules }, ..plain },
    ] {
        refuses(&wrong, "the marks are not those that the rules need");
    }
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

/// A copy of a table with one row changed.
fn with<T: Copy>(table: &[T], index: usize, change: impl FnOnce(&mut T)) -> Vec<T> {
    let mut table = table.to_vec();
    change(&mut table[index]);
    table
}

#[track_caller]
fn refuses(maze: &MazeRef<'_>, message: &str) {
    assert_eq!(maze.verify().map_err(|error| error.to_string()), Err(message.into()));
}

#[test]
fn wrong_rules_are_refused() {
    let maze = maze!(5 => 5; values 5..=5; avoid 1, 2, 3).raw();
    assert_eq!(maze.verify(), Ok(()));
    for value in [4, 6] {
        refuses(
            &MazeRef { ends: EndsRef { start: value, ..maze.ends }, ..maze },
            "the start is outside the allowed values",
        );
        refuses(
            &MazeRef { ends: EndsRef { target: Some(value), ..maze.ends }, ..maze },
            "the target is outside the allowed values",
        );
    }
    for avoided in [[1, 3, 2], [1, 1, 2]] {
        refuses(
            &MazeRef { rules: Rules { avoided: &avoided[..], ..maze.rules }, ..maze },
            "the avoided values are not in rising order",
        );
    }
    refuses(
        &MazeRef {
            board: Board {
                terms: &with(maze.board.terms, 3, |term| *term = Term::Div(0)),
                ..maze.board
            },
            ..maze
        },
        "a term has an operand that it cannot have",
    );
}

#[test]
fn wrong_corridors_and_rooms_are_refused() {
    let maze = maze!(9 => 10).raw();
    let corridor = |change: fn(&mut raw::CorridorRow), problem: &str| {
        refuses(
            &MazeRef {
                board: Board {
                    corridor_rows: &with_row!(CorridorRow, maze.board.corridor_rows, 3, change),
                    ..maze.board
                },
                ..maze
            },
            &format!("corridor 3 {problem}"),
        );
    };
    corridor(|row| row.from = 3, "joins a room that does not exist");
    corridor(|row| row.to = 3, "joins a room that does not exist");
    corridor(|row| row.terms.end = 5, "has no operation");
    corridor(|row| row.terms.end = 3, "has no operation");
    corridor(|row| row.terms = Run { start: 4, end: 5 }, "has no operation");
    assert_eq!(maze!(0 => 1; a <-> a: +1 when even; enter a; exit a).verify(), Ok(()));

    assert_eq!([0, 1, 2].map(|room| maze.board.name(room)), ["left", "middle", "right"]);
    let room = |change: fn(&mut raw::RoomRow), message| {
        refuses(
            &MazeRef {
                board: Board {
                    room_rows: &with_row!(RoomRow, maze.board.room_rows, 2, change),
                    ..maze.board
                },
                ..maze
            },
            message,
        );
    };
    room(|row| row.name.end += 1, "room 2 has no name");
    room(|row| row.name.start = 16, "room 2 has no name");
    room(|row| row.name = Run { start: 2, end: 1 }, "room 2 has no name");
    room(|row| row.doors.end += 1, "room 2 lists doors that do not exist");
    room(|row| row.doors.end -= 1, "a room leaves out one of its corridors");
    refuses(
        &MazeRef { board: Board { names: "leféiddleright", ..maze.board }, ..maze },
        "room 0 has no name",
    );
    let rooms =
        with_row!(RoomRow, maze.board.room_rows, 0, |row: &mut raw::RoomRow| row.name.start = 1);
    refuses(
        &MazeRef {
            board: Board { names: "éftmiddleright", room_rows: &rooms, ..maze.board },
            ..maze
        },
        "room 0 has no name",
    );
    for (index, door) in [(1, 0), (1, 2), (1, 4)] {
        refuses(
            &MazeRef {
                board: Board {
                    door_rows: &with(maze.board.door_rows, index, |row| *row = [door, 0]),
                    ..maze.board
                },
                ..maze
            },
            "room 0 lists a wrong corridor",
        );
    }
}

#[test]
fn wrong_transition_tables_are_refused() {
    let maze = maze!(9 => 10).raw();
    let position = |index, change: fn(&mut raw::PositionRow), message| {
        refuses(
            &MazeRef {
                table: PositionTable {
                    position_rows: &with_row!(PositionRow, maze.table.position_rows, index, change),
                    ..maze.table
                },
                ..maze
            },
            message,
        );
    };
    position(0, |row| row.room = 1, "position 0 is not the entrance");
    position(0, |row| row.came_by = Some(0), "position 0 is not the entrance");
    position(
        0,
        |row| row.transitions.end = 1,
        "position 0 does not list the moves that its room allows",
    );
    position(
        0,
        |row| row.transitions.end = 3,
        "position 0 lists a move that its room does not allow",
    );
    position(
        1,
        |row| row.transitions.start = 1,
        "position 1 lists transitions that are not its own",
    );
    position(
        8,
        |row| row.transitions.end = 19,
        "position 8 lists transitions that are not its own",
    );
    position(
        1,
        |row| row.came_by = None,
        "position 0 has a move that forgets which corridor it took",
    );
    let transition = |index, change: fn(&mut raw::TransitionRow), message| {
        refuses(
            &MazeRef {
                table: PositionTable {
                    transition_rows: &with_row!(
                        TransitionRow,
                        maze.table.transition_rows,
                        index,
                        change
                    ),
                    ..maze.table
                },
                ..maze
            },
            message,
        );
    };
    transition(
        2,
        |row| row.corridor = 0,
        "position 1 does not list the moves that its room allows",
    );
    transition(0, |row| row.to = 9, "position 0 has a move to a position that does not exist");
    transition(0, |row| row.to = 2, "position 0 has a move that leads to the wrong room");
    transition(0, |row| row.to = 3, "position 0 has a move that forgets which corridor it took");
    refuses(
        &MazeRef { table: PositionTable { position_rows: &[], ..maze.table }, ..maze },
        "position 0 is not the entrance",
    );
    refuses(
        &MazeRef { rules: Rules { u_turns: true, ..maze.rules }, ..maze },
        "position 1 names a wrong corridor as its way in",
    );
    refuses(
        &MazeRef {
            table: PositionTable {
                transition_rows: &[maze.table.transition_rows, &maze.table.transition_rows[..1]]
                    .concat(),
                ..maze.table
            },
            ..maze
        },
        "a transition belongs to no position",
    );
    for (room, came_by, problem) in [
        (3, None, "is in a room that does not exist"),
        (0, Some(4), "names a wrong corridor as its way in"),
    ] {
        let stray = raw::PositionRow { room, came_by, transitions: Run { start: 18, end: 18 } };
        refuses(
            &MazeRef {
                table: PositionTable {
                    position_rows: &[maze.table.position_rows, &[stray.pack()]].concat(),
                    ..maze.table
                },
                ..maze
            },
            &format!("position 9 {problem}"),
        );
    }
}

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
