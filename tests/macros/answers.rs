//! The macros, and the values that they make.

use arithmaze::{
    Count, Division, Format, Guard, Hint, HintTable, Maze, MoveLimit, Solution, Term, Violation,
    Walk, assert_impossible, catalogue, hint_table, maze, solve_maze, verify_path,
};

const CLASSIC: &str = "2011 +7 /2 +7 /2 +7 -5 *3 /2 +7 /2 +7 *3 -5 /2 +7 /2 +7 -5 *3 -5 *3 /2 +7 -5 *3 /2 +7 -5 = 2012";

assert_impossible!(1000000000000000000 => 1);

#[test]
fn the_classic_is_the_same_in_a_const_a_static_a_body_and_the_catalogue() {
    const IN_CONST: Solution = solve_maze!(2011 => 2012);
    static IN_STATIC: Solution = solve_maze!(2_011i64 => 0x7dc;);
    const _: () =
        assert!(IN_CONST.len() == 28 && IN_CONST.is_unique() && IN_CONST.verify().is_ok());
    assert_eq!(IN_CONST.to_string(), CLASSIC);
    assert_eq!([IN_STATIC, solve_maze!(2011 => 2012), catalogue::CLASSIC], [IN_CONST; 3]);
    assert_eq!((IN_CONST.start(), IN_CONST.end(), IN_CONST.is_empty()), (2011, 2012, false));
}

#[test]
fn arguments_may_be_forwarded_as_any_fragment() {
    macro_rules! forward {
        ($start:expr, $target:literal, $rule:ident, $($rest:tt)*) => {
            solve_maze!($start => $target; division $rule; $($rest)*)
        };
    }
    assert_eq!(forward!(-7, -4, floor, buttons / 2).to_string(), "-7 /2 = -4");
    assert_eq!(forward!(-3 - 4, -3, ceiling, buttons / 2).to_string(), "-7 /2 = -3");
    // Only the macro's own search, not const evaluation, reaches so far.
    assert_eq!(forward!(1_000_000_000_000, 1_500_000_000_002, exact,).len(), 216);
}

#[test]
fn both_ends_of_i64_are_literals() {
    let solution = solve_maze!(-9223372036854775808 => 9223372036854775807; buttons +1, *-1);
    assert_eq!(solution.to_string(), "-9223372036854775808 +1 *-1 = 9223372036854775807");
}

#[test]
fn a_file_is_a_start_that_other_statements_override() {
    assert_eq!(solve_maze!(file "mazes/classic-truncating.maze"), catalogue::CLASSIC_TRUNCATING);
    assert_eq!(
        solve_maze!(division exact; file "mazes/classic-truncating.maze"),
        catalogue::CLASSIC
    );
    assert_impossible!(file "mazes/calculator-maze.maze"; 1 => 4);
}

#[test]
fn named_constants_give_what_literals_do() {
    // The expansion's own names must not hide these.
    const MAZE: i64 = 1953;
    mod raw {
        pub const START: i64 = 1;
    }
    // 1953 takes the most steps of the years from 1900 to 2200.
    assert_eq!(solve_maze!(MAZE => MAZE + 1), solve_maze!(1953 => 1954));
    assert_eq!(
        solve_maze!(raw::START => any; file "mazes/calculator-maze.maze"),
        catalogue::CALCULATOR_MAZE
    );
    assert_eq!(
        solve_maze!(22 => i64::pow(10, 3) - 1; file "mazes/ruby-quiz-60.maze"),
        catalogue::RUBY_QUIZ_60
    );
    assert_eq!(solve_maze!(5u8 as i64 => 5; buttons +1), solve_maze!(5 => 5; buttons +1));
    assert_eq!(maze!(MAZE => -MAZE), maze!(1953 => -1953));
}

#[test]
fn a_maze_can_be_read_in_const_code() {
    const BOARD: Maze = maze! {
        1 => any; enter "the \"hall\" */"; exit b; values 0..10; avoid 7, 3; moves ..=4; division floor;
        "the \"hall\" */" -> b: x3 + 1 when % 4 == 1; b <-> b: -2
    };
    const FIRST: arithmaze::Transition = BOARD.position(0).unwrap().transition(0).unwrap();
    assert_eq!(BOARD.entrance().name(), "the \"hall\" */");
    assert_eq!(
        (BOARD.start(), BOARD.target(), BOARD.values(), BOARD.avoided()),
        (1, None, 0..=9, &[3, 7][..])
    );
    assert_eq!(
        (BOARD.division(), BOARD.move_limit(), BOARD.allows_u_turns()),
        (Division::Floor, MoveLimit::AtMost(4), false)
    );
    let operation = FIRST.corridor().operation();
    assert_eq!(operation.terms(), [Term::Mul(3), Term::Add(1)]);
    assert_eq!(operation.guard(), Some(Guard::Remainder { modulus: 4, remainder: 1 }));
    assert_eq!(format!("{operation} {operation:#}"), "*3+1 ×3+1");
    assert_eq!((FIRST.to().came_by(), FIRST.to().room().is_exit()), (Some(FIRST.corridor()), true));
    assert_eq!(
        BOARD.corridors().map(arithmaze::Corridor::is_two_way).collect::<Vec<_>>(),
        [false, true]
    );
    assert_eq!((BOARD.room(2), BOARD.corridor(2), BOARD.position(3)), (None, None, None));
}

#[test]
fn a_walk_referees_and_undoes() {
    let solution = solve_maze!(9 => 10);
    let take = |walk: Walk, index| walk.take(solution.maze().corridor(index).unwrap());
    let start = solution.maze().walk();
    assert_eq!(
        [take(start, 1), take(start, 2)],
        [Err(Violation::Remainder), Err(Violation::WrongRoom)]
    );
    let steps: Vec<_> = solution.steps().collect();
    assert_eq!((steps[0].before(), Ok(steps[0].after())), (start, take(start, 0)));
    assert_eq!(
        steps.iter().map(|step| step.after().has_won()).collect::<Vec<_>>(),
        [false, false, false, true]
    );
    assert_eq!((solution.corridor(3), solution.corridor(4)), (Some(steps[3].corridor()), None));
    assert_eq!(steps[3].after().moves().map(|next| next.after().value()).collect::<Vec<_>>(), [30]);
}

fn follow(hints: &HintTable, mut walk: Walk) -> Vec<usize> {
    let mut path = Vec::new();
    while let Hint::Take { best, .. } = hints.hint(walk) {
        path.push(best.corridor().index());
        walk = best.after();
    }
    assert_eq!((hints.hint(walk), walk.has_won()), (Hint::Won, true));
    path
}

#[test]
fn hints_lead_along_the_first_shortest_solution() {
    macro_rules! check {
        ($($maze:tt)*) => {{
            static HINTS: HintTable = hint_table!($($maze)*);
            let path: Vec<_> = solve_maze!($($maze)*).steps().map(|step| step.corridor().index()).collect();
            assert_eq!((follow(&HINTS, HINTS.maze().walk()), HINTS.verify()), (path, Ok(())));
        }};
    }
    check!(2011 => 2012; values 1..=5000; division truncating);
    check!(9 => 10; buttons *2, +7, -11, /3; moves 3; values -20..40);
    check!(1 => any; file "mazes/calculator-maze.maze"; values 1..200);
    check!(300 => 1; buttons *2, -1; values 1..=300);
}

#[test]
fn hints_know_lost_states_move_limits_and_other_mazes() {
    static HINTS: HintTable =
        hint_table!(0 => 4; buttons +2, +3, -2 when even; values 0..=4; moves ..=3);
    let take = |walk: Walk, index| walk.take(walk.maze().corridor(index).unwrap()).unwrap();
    let start = HINTS.maze().walk();
    assert_eq!(
        (HINTS.state_count(), HINTS.byte_count(), HINTS.hint(start).distance()),
        (5, 5, Some(2))
    );
    assert_eq!(HINTS.hint(take(start, 1)), Hint::Lost);
    assert_eq!(HINTS.hint(take(take(start, 0), 2)), Hint::Lost);
    let moved = maze!(2 => 4; buttons +2, +3, -2 when even; values 0..=4; moves ..=3);
    assert_eq!(follow(&HINTS, moved.walk()), [0]);
    let retargeted = maze!(0 => 3; buttons +2, +3, -2 when even; values 0..=4; moves ..=3);
    assert_eq!(
        [HINTS.hint(retargeted.walk()), HINTS.hint(maze!(0 => 4).walk())],
        [Hint::OtherMaze; 2]
    );
}

#[test]
fn a_written_answer_claims_only_what_is_proven() {
    let best = verify_path!(9 => 10; answer "9+7=16, 16/2=8, 8+7=15, 15-5=10");
    assert_eq!((best, best.shortest_solutions()), (solve_maze!(9 => 10), Some(Count::new(1))));
    let longer = verify_path!(4 => 5; answer "4 /2 *3 -5 +7 /2 *3 -5 +7 /2 -5 *3 /2 +7 -5 = 5");
    let unsearched = verify_path!(9 => 10; budget 0; answer "+7 /2 +7 -5");
    for solution in [longer, unsearched] {
        assert_eq!(
            (solution.is_shortest(), solution.is_unique(), solution.shortest_solutions()),
            (false, false, None)
        );
        assert!(!solution.display(Format::Json).to_string().contains("shortest"));
    }
}

#[test]
fn a_count_past_u128_is_a_lower_bound() {
    let count = solve_maze!(0 => 128; buttons +1, +1).shortest_solutions().unwrap();
    assert_eq!((count.exact(), count.at_least()), (None, u128::MAX));
    assert_eq!(
        solve_maze!(0 => 127; buttons +1, +1).shortest_solutions(),
        Some(Count::new(1 << 127))
    );
}

#[test]
fn goals_hold_in_walks_hints_tables_and_named_constants() {
    const TWO: i64 = 2;
    static HINTS: arithmaze::HintTable = hint_table!(2 => any; prefer largest; row 0, *3, 5; row 4, *2, 1; directions right, down; hints reachable);
    let lesser = verify_path!(2 => any; prefer largest; row 0, *3, 5; row 4, *2, 1; directions right, down; answer "DRR");
    let steps: Vec<_> = lesser.steps().map(|step| HINTS.hint(step.after()).distance()).collect();
    assert_eq!(
        (lesser.end(), lesser.is_shortest(), steps),
        (13, true, vec![Some(2), Some(1), Some(0)])
    );
    let worse = verify_path!(2 => any; prefer largest; row 0, *3, 5; row 4, *2, 1; directions right, down; answer "RRD");
    let end = worse.steps().last().unwrap().after();
    assert!(
        end.has_won()
            && !worse.is_shortest()
            && HINTS.hint(end) == Hint::Lost
            && HINTS.verify().is_ok()
    );

    let listed = solve_maze!(2 => 1 + 6, 139, 152..; buttons *2, +3);
    assert_eq!(listed, solve_maze!(TWO => 7, 139, 152..; buttons *2, +3));
    assert_eq!(
        (listed.maze().target(), listed.end(), solve_maze!(0 => 1 | 2; buttons +1).end()),
        (None, 7, 3)
    );
    assert_eq!(solve_maze!(TWO => any when > 50 and odd; buttons *2, +3).len(), 6);
    let other = maze!(2 => 7, 139; buttons *2, +3);
    assert_eq!(other.restore(listed.maze().walk().save()), Err(arithmaze::RestoreError::OtherMaze));

    let table =
        arithmaze::solve_table!(each 1..=3 => ..=20; prefer largest; buttons *3; values 1..=99);
    assert!(table.range().map(|start| table.get(start).unwrap().end()).eq([9, 18, 9]));
    assert_eq!(arithmaze::unroll_maze!(1 => 6; row 0 { 'a' }, 2 { 'b' }, *2 { 'c' }), ['b', 'c']);
}

#[test]
fn a_baked_tile_maze_is_the_same_at_run_time() {
    for baked in [
        catalogue::TILE_MARKET.maze(),
        maze!(1 => 2; row 1, wall; row wall, 2),
        maze!(1 => 2; row 1; after +1),
    ] {
        let maze = arithmaze_solver::Maze::from(baked);
        assert!(maze.grid().is_some() && maze.restore(baked.walk().save()).is_ok(), "{maze}");
    }
}

/// Every table of this board is long enough to be packed, and the macro verifies it.
#[test]
fn a_packed_board_is_the_board_that_was_written() {
    macro_rules! both {
        ($($maze:tt)*) => {
            (arithmaze::maze!($($maze)*), stringify!($($maze)*).replace('\n', " "))
        };
    }
    for (baked, text) in [
        both!(0 => 7; buttons +(-90..=90) when odd cost 999_999_999_999, *2..=9, /2..=9, -1 as "é"; u_turns forbidden),
        both!(0 => 7; enter a; exit b; a <-> b: +1..=150, not uses 2),
    ] {
        let read: arithmaze_solver::Maze = text.parse().unwrap();
        assert_eq!((baked.raw(), baked.verify()), (read.raw().unwrap(), Ok(())));
    }
}

#[test]
fn a_baked_maze_is_entered_from_an_edge_and_walked_by_directions() {
    use arithmaze::{Cell, TileDirection, Violation};

    const BEST: Solution = solve_maze!(1 => any; prefer largest; directions right, down;
        enter from left; exit right; row +1, *2, wall; row +5, *3, -1);
    const TILES: Maze = BEST.maze();
    assert_eq!((BEST.end(), BEST.len(), TILES.grid_size()), (20, 4, Some((2, 3))));
    assert_eq!((TILES.entrance().name(), TILES.entrance().cell()), ("outside", None));
    assert_eq!(TILES.tile(Cell { row: 0, column: 2 }), None);
    // Two tiles can be entered, so a direction does not say which.
    assert_eq!(TILES.walk().go(TileDirection::Right), Err(Violation::WrongRoom));
    let first = TILES.walk().moves().next().unwrap().after();
    assert_eq!(first.go(TileDirection::Down).unwrap().value(), 7);

    let at_run_time = arithmaze_solver::Maze::from(TILES);
    assert!(at_run_time.to_string().contains("enter from left; exit c2"));
    assert_eq!(at_run_time.to_string().parse().ok(), Some(at_run_time));
}
