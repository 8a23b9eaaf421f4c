//! A maze's rules, rooms, corridors and transition table.

use arithmaze::maze;
use arithmaze_core::Term;
use arithmaze_core::raw::{self, Board, EndsRef, MazeRef, PositionTable, Rules, Run};

use super::with;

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

#[track_caller]
fn refuses(maze: &MazeRef<'_>, message: &str) {
    assert_eq!(maze.verify().map_err(|error| error.to_string()), Err(message.into()));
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
