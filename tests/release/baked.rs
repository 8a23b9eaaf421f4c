//! Every public item of `arithmaze`, with the signature that was released.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;

use arithmaze::{
    Corridor, Count, Division, Format, Guard, Hint, HintTable, Level, Maze, Move, MoveLimit,
    Operation, Position, Room, Solution, Term, Transition, VerifyError, Violation, Walk,
    assert_impossible, catalogue, hint_table, maze, solve_maze, verify_path,
};

assert_impossible!(2011 => 1);

const NINE: Solution = solve_maze!(9 => 10);
const BOARD: Maze = maze!(1 => any; a <-> b: *3 +1 when odd; b -> a: /2; enter a; exit b;
    values 0..=99; avoid 7; division floor; u_turns allowed; moves ..=5; budget 1000);
static HINTS: HintTable = hint_table!(9 => 10; values 1..=20);

/// A game keeps handles in its own types, with no lifetimes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Handles(Maze, Room, Corridor, Operation, Position, Transition, Walk, Move, Hint, Level);

#[test]
fn the_traits() {
    fn plain<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() {}
    fn shown<T: Display>() {}
    fn error<T: std::error::Error + Copy + Eq>() {}
    plain::<(Handles, Solution, HintTable, Count, Term, Guard, Format, Division, MoveLimit)>();
    let _ = (shown::<Room>, shown::<Operation>, shown::<Term>, shown::<Guard>, shown::<Division>);
    let _ = (error::<Violation>, error::<VerifyError>);
    assert_eq!(
        (Format::default(), Division::default(), MoveLimit::default(), Count::default()),
        (Format::Line, Division::Exact, MoveLimit::Unlimited, Count::from(0))
    );
}

#[test]
fn constants_are_patterns() {
    const START: Walk = BOARD.walk();
    const ENTRANCE: Room = BOARD.entrance();
    assert!(matches!((BOARD.walk(), START.room(), solve_maze!(9 => 10)), (START, ENTRANCE, NINE)));
}

#[test]
fn a_maze() {
    const ENDS: (i64, Option<i64>, RangeInclusive<i64>, &[i64]) =
        (BOARD.start(), BOARD.target(), BOARD.values(), BOARD.avoided());
    const RULES: (Division, bool, MoveLimit, Result<(), VerifyError>) =
        (BOARD.division(), BOARD.allows_u_turns(), BOARD.move_limit(), BOARD.verify());
    const SIZES: [usize; 4] = [
        BOARD.room_count(),
        BOARD.corridor_count(),
        BOARD.position_count(),
        BOARD.transition_count(),
    ];
    assert_eq!(ENDS, (1, None, 0..=99, &[7][..]));
    assert_eq!(RULES, (Division::Floor, true, MoveLimit::AtMost(5), Ok(())));
    assert_eq!(SIZES, [2, 2, 2, 3]);
    assert_eq!([BOARD.rooms().len(), BOARD.corridors().len(), BOARD.positions().len()], [2; 3]);
    assert_eq!((RULES.2.fewest(), RULES.2.most(), MoveLimit::Exactly(3).fewest()), (0, 5, 3));
}

#[test]
fn its_parts() {
    const ROOM: Room = BOARD.room(1).unwrap();
    const NAMED: (usize, &str, bool) = (ROOM.index(), ROOM.name(), ROOM.is_exit());
    const WAY: Corridor = BOARD.corridor(0).unwrap();
    const JOINS: (usize, Room, Room, bool) = (WAY.index(), WAY.from(), WAY.to(), WAY.is_two_way());
    const DOES: (&[Term], Option<Guard>) = (WAY.operation().terms(), WAY.operation().guard());
    const AT: Position = NINE.maze().position(1).unwrap();
    const ROW: (usize, Room, Option<Corridor>) = (AT.index(), AT.room(), AT.came_by());
    const NEXT: Transition = AT.transition(0).unwrap();
    const LEADS: (Corridor, Position) = (NEXT.corridor(), NEXT.to());
    assert_eq!((NAMED, JOINS), ((1, "b", true), (0, BOARD.entrance(), ROOM, true)));
    let odd = Guard::Remainder { modulus: 2, remainder: 1 };
    assert_eq!(DOES, (&[Term::Mul(3), Term::Add(1)][..], Some(odd)));
    assert_eq!(
        format!("{0} {0:#} {odd} {1:#}", WAY.operation(), Term::Div(2)),
        "*3+1 ×3+1 when odd ÷2"
    );
    assert_eq!((ROW.0, ROW.1.name(), ROW.2.map(Corridor::index)), (1, "middle", Some(0)));
    assert_eq!((LEADS.0.index(), LEADS.1.index(), AT.transitions().len()), (1, 4, 3));
}

#[test]
fn a_solution() {
    const SIZE: (usize, bool, i64, i64) = (NINE.len(), NINE.is_empty(), NINE.start(), NINE.end());
    const CLAIMS: (bool, bool, Option<Count>, Result<(), VerifyError>) =
        (NINE.is_shortest(), NINE.is_unique(), NINE.shortest_solutions(), NINE.verify());
    const YEAR: i64 = 2026;
    assert_eq!((SIZE, CLAIMS), ((4, false, 9, 10), (true, true, Some(Count::new(1)), Ok(()))));
    assert_eq!(const { NINE.corridor(3) }, NINE.steps().last().map(Move::corridor));
    assert_eq!(
        [Format::Line, Format::Chain].map(|format| NINE.display(format).to_string()),
        ["9 +7 /2 +7 -5 = 10", "9+7>16÷2>8+7>15-5>10"]
    );
    assert!(
        NINE.display(Format::Steps).to_string().starts_with("1. 9 +7 = 16  # left -> middle\n")
    );
    assert!(NINE.display(Format::Json).to_string().contains(r#""values":[9,16,8,15,10]"#));
    assert_eq!(verify_path!(9 => 10; answer "9, 16, 8, 15, 10"), NINE);
    assert_eq!(solve_maze!(YEAR => YEAR + 1), solve_maze!(2026 => 2027));
    assert_eq!(solve_maze!(file "mazes/classic.maze"; 9 => 10), NINE);
    let many = const { Count::new(u128::MAX).plus(Count::new(1)) };
    assert_eq!((many.exact(), many.at_least(), many > Count::new(1)), (None, u128::MAX, true));
}

#[test]
fn a_walk() {
    const START: Walk = NINE.maze().walk();
    const NEXT: Result<Walk, Violation> = START.take(NINE.corridor(0).unwrap());
    const AT: (Maze, Room, Position, i64, usize, bool) = (
        START.maze(),
        START.room(),
        START.position(),
        START.value(),
        START.moves_made(),
        START.has_won(),
    );
    assert_eq!(
        (AT.0, AT.1.name(), AT.2.index(), AT.3, AT.4, AT.5),
        (NINE.maze(), "left", 0, 9, 0, false)
    );
    let first: Move = START.moves().next().unwrap();
    assert_eq!((first.before(), Ok(first.after())), (START, NEXT));
    assert_eq!(first.operation(), first.corridor().operation());
    assert_eq!(first.after().take(first.corridor()), Err(Violation::UTurn));
    let rules = [
        Violation::NoSuchCorridor,
        Violation::WrongRoom,
        Violation::UTurn,
        Violation::Guard,
        Violation::Remainder,
        Violation::Overflow,
        Violation::OutOfRange,
        Violation::Avoided,
        Violation::TooManyMoves,
        Violation::TooFewMoves,
        Violation::NotAnExit,
        Violation::WrongEnd,
    ];
    assert!(rules.iter().enumerate().all(|(index, &rule)| rule as usize == index));
    let _: fn(&VerifyError) -> Option<usize> = VerifyError::failed_move;
    let _: fn(&VerifyError) -> Option<Violation> = VerifyError::violation;
}

#[test]
fn hints_and_levels() {
    assert_eq!((HINTS.state_count(), HINTS.byte_count(), HINTS.verify()), (180, 180, Ok(())));
    let hint: Hint = HINTS.hint(HINTS.maze().walk());
    assert!(matches!(hint, Hint::Take { best, distance: 4, .. } if best.after().value() == 16));
    assert_eq!([Hint::Won, Hint::Lost, Hint::OtherMaze].map(Hint::distance), [Some(0), None, None]);
    let level: &Level = catalogue::ALL.iter().find(|level| level.name() == "classic").unwrap();
    let hints: Option<&'static HintTable> = level.hints();
    assert_eq!(
        (level.solution(), level.maze(), hints),
        (catalogue::CLASSIC, maze!(2011 => 2012), None)
    );
    let others = [
        catalogue::CALCULATOR_MAZE,
        catalogue::CLASSIC_TRUNCATING,
        catalogue::RUBY_QUIZ_60,
        catalogue::WEIRD_CALCULATOR,
    ];
    assert_eq!(others.map(|solution| solution.len()), [40, 26, 15, 7]);
}
