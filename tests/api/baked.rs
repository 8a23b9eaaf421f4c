//! Every documented item of `arithmaze`, with its signature.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;

use arithmaze::{
    BorrowedOperation, Cell, Certificate, Comparison, Corridor, Count, Digits, Division, Escaped,
    Format, Goal, Guard, Hint, HintTable, Level, Maze, Move, MoveLimit, Operand, Operation,
    ParseWordError, Position, Preference, RestoreError, Room, Save, Solution, SolutionTable, Steps,
    Term, TileDirection, Transition, VerifyError, Violation, Walk, Wrapping, assert_impossible,
    catalogue, certificate, hint_table, maze, solve_maze, solve_table, unroll_maze, unroll_text,
    verify_path,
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
fn the_traits_of_handles() {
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
fn values_fill_an_array() {
    const VALUES: [i64; NINE.len() + 1] = NINE.values_array();
    assert_eq!(VALUES, [9, 16, 8, 15, 10]);
    assert_eq!(solve_maze!(3 => 3; buttons +1).values_array(), [3]);
    assert!(std::panic::catch_unwind(|| NINE.values_array::<4>()).is_err());
}

#[test]
fn unequal_values_have_different_debug_text() {
    let solutions = [
        NINE,
        solve_maze!(9 => 10; values 1..),
        solve_maze!(9 => 10; avoid 1),
        solve_maze!(9 => 10; moves ..=9),
        solve_maze!(9 => 10; through 8),
        solve_maze!(9 => 10; title "nine"),
        solve_maze!(9 => 10; buttons +1),
        solve_maze!(9 => 10; buttons +1 as "up"),
        solve_maze!(9 => 10; buttons +1 cost 2),
        solve_maze!(9 => 10; buttons +1, -1),
        solve_maze!(9 => 10; buttons +1; after *1),
        solve_maze!(9 => 10; buttons +1; wrapping u8),
        solve_maze!(9 => 10; buttons +1; division floor),
        solve_maze!(9 => 10..=11; buttons +1),
    ];
    for (index, one) in solutions.iter().enumerate() {
        for other in &solutions[..index] {
            assert_ne!(one, other);
            assert_ne!(format!("{one:?}"), format!("{other:?}"));
        }
    }
}

/// A maze with only plain arithmetic is walked and printed by code of its own.
#[test]
fn each_feature_is_walked_and_printed_as_const_code_does_it() {
    for solution in [
        solve_maze!(-9 => 100; buttons *-3 -10, /2 +0, +100; division floor),
        solve_maze!(1 => 10; buttons *3 +1 when odd cost 2, +1),
        solve_maze!(1 => 6; buttons +1, +2; avoid 3, 5),
        solve_maze!(1 => 9; buttons +1, *2 uses 2; through 3),
        solve_maze!(200 => 44; buttons +100, *2; wrapping u8),
        solve_maze!(1 => 8; buttons *2 as "double"; after +0),
        solve_maze!(1 => 65; buttons shl 3, xor 1),
        solve_maze!(12 => 42; buttons reverse, *2),
    ] {
        assert_eq!(solution.to_string(), solution.display(Format::Line).to_string());
        let mut walk = solution.maze().walk();
        for (step, value) in solution.steps().zip(solution.values().skip(1)) {
            let legal = solution.maze().corridors().filter_map(|corridor| walk.take(corridor).ok());
            assert!(walk.moves().map(Move::after).eq(legal));
            assert_eq!(step.before(), walk);
            walk = walk.take(step.corridor()).unwrap();
            assert_eq!((step.after(), value), (walk, walk.value()));
            let (operation, text) = (step.operation(), format!("{:#}", step.operation()));
            assert_eq!(format!("{operation:_^#12}"), format!("{text:_^12}"));
        }
        assert!(walk.has_won() && walk.moves_made() == solution.len());
    }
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

const VAULT: Maze = maze!(1 => 8; title "Vault"; enter a; exit c; visit b; through 4; after %100;
    revisits forbidden; a -> b: +3 when > 0 and % 5 != 0 cost 2 uses 1 as "climb"; b -> c: *2);

#[test]
fn the_traits_of_plain_values() {
    fn plain<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() {}
    fn shown<T: Display>() {}
    fn error<T: std::error::Error + Copy + Eq>() {}
    plain::<(Certificate, BorrowedOperation<'static>, Comparison, Digits, Save, RestoreError)>();
    let _ = (shown::<Comparison>, shown::<Digits>, shown::<Save>, shown::<Escaped<'static>>);
    let _ = (error::<RestoreError>, error::<ParseWordError>);
    assert_eq!(
        ("quoted-json".parse(), "Floor".parse()),
        (Ok(Format::QuotedJson), Ok(Division::Floor))
    );
    assert_eq!(format!("{} {}", Escaped::line("\n"), Escaped::json("\"")), r#"\n "\"""#);
}

#[test]
fn rules_and_operations() {
    const RULES: (&[Term], bool, &[i64], Option<&str>) =
        (VAULT.after(), VAULT.allows_revisits(), VAULT.required_values(), VAULT.title());
    const CLIMB: Operation = VAULT.corridor(0).unwrap().operation();
    const PARTS: (&[Guard], u64, Option<u32>, Option<&str>) =
        (CLIMB.guards(), CLIMB.cost(), CLIMB.uses(), CLIMB.label());
    assert_eq!(RULES, (&[Term::Rem(100)][..], false, &[4][..], Some("Vault")));
    assert_eq!(VAULT.required_rooms().map(arithmaze::Room::name).collect::<Vec<_>>(), ["b"]);
    let guards = [
        Guard::Value { comparison: Comparison::Greater, value: 0 },
        Guard::Modulo { modulus: 5, comparison: Comparison::NotEqual, remainder: 0 },
    ];
    assert_eq!(PARTS, (&guards[..], 2, Some(1), Some("climb")));
    assert_eq!(const { [PARTS.0[1].admits(4), PARTS.0[1].admits(5)] }, [true, false]);
    let borrowed: BorrowedOperation<'_> = CLIMB;
    assert_eq!(
        borrowed.in_full().to_string(),
        r#"+3 when > 0 and % 5 != 0 cost 2 uses 1 as "climb""#
    );
    // `Comparison` is matched with no wildcard.
    let _ = |comparison| match comparison {
        Comparison::Equal | Comparison::NotEqual | Comparison::Less => 0,
        Comparison::AtMost | Comparison::Greater | Comparison::AtLeast => 1,
    };
}

#[test]
fn terms() {
    const ONE: Digits = Digits::new("01").unwrap();
    let board = maze!(1 => 2; buttons (%7 pow 2 xor 5 and 9 or 1 not shl 3 shr 2 append 01 backspace
        replace 01 with 01 remove 01 reverse mirror digit_sum invert rotate_left rotate_right
        sort_up sort_down portal 2 to 0));
    let bits = [Term::Xor(5), Term::And(9), Term::Or(1), Term::Not, Term::Shl(3), Term::Shr(2)];
    let edits = [Term::Append(ONE), Term::Backspace, Term::Replace(ONE, ONE), Term::Remove(ONE)];
    let turns = [Term::Reverse, Term::Mirror, Term::DigitSum, Term::Invert, Term::RotateLeft];
    let rest = [Term::RotateRight, Term::SortUp, Term::SortDown, Term::Portal(2, 0)];
    let all = [&[Term::Rem(7), Term::Pow(2)][..], &bits, &edits, &turns, &rest].concat();
    assert_eq!(board.corridor(0).unwrap().operation().terms(), all);
    assert_eq!(const { (Term::Not.word(), Term::Add(1).explanation()) }, ("not", None));
}

#[test]
fn walks_and_hints() {
    static HINTS: HintTable = hint_table!(0 => 2; buttons +1 cost 3; values 0..=2);
    const NEXT: Walk = match VAULT.walk().take(VAULT.corridor(0).unwrap()) {
        Ok(walk) => walk,
        Err(_) => panic!(),
    };
    const AT: (u64, Option<u32>, Save) =
        (NEXT.cost(), NEXT.uses_left(VAULT.corridor(0).unwrap()), NEXT.save());
    assert_eq!((AT.0, AT.1, VAULT.restore(AT.2)), (2, Some(0), Ok(NEXT)));
    let refusals = ["walk1", "walk9"].map(|text| text.parse::<Save>().unwrap_err());
    assert_eq!(refusals, [RestoreError::Damaged, RestoreError::NewerVersion]);
    assert_eq!(maze!(1 => 2).restore(AT.2), Err(RestoreError::OtherMaze));
    let hint = HINTS.hint(HINTS.maze().walk());
    assert!(matches!((hint, hint.cost()), (Hint::Take { cost: 6, .. }, Some(6))));
    let rules =
        [Violation::UsedUp, Violation::Revisit, Violation::MissedValue, Violation::MissedRoom];
    assert_eq!(rules.map(|rule| rule as usize), [12, 13, 14, 15]);
}

#[test]
fn solutions_certificates_and_levels() {
    const BEST: Solution = solve_maze!(0 => 2; buttons +1 cost 3);
    const PROOF: Certificate = certificate!(0 => 2; buttons +1 cost 3);
    const CLAIMS: (Maze, Option<u64>, Result<(), VerifyError>) =
        (PROOF.maze(), PROOF.bound(), PROOF.verify());
    assert_eq!(CLAIMS, (BEST.maze(), Some(const { BEST.cost() }), Ok(())));
    assert!(const { PROOF.piece_count() } > 0);
    assert!(BEST.summary().to_string().starts_with("cost 6 in 2 moves"));
    assert!(BEST.display(Format::QuotedJson).to_string().contains(r#""values":["0","1","2"]"#));
    let level: &Level = catalogue::ALL.iter().find(|level| level.name() == "classic").unwrap();
    let (title, proof): (&'static str, Option<&'static Certificate>) =
        (level.title(), level.certificate());
    assert_eq!((title, proof), ("classic", None));
}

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
    const NARROW: Maze = maze!(9 => 10; values 1..99);
    assert_eq!(HINTS.hint(HINTS.maze().walk()).distance(), Some(3));
    assert_eq!(HINTS.hint(HINTS.maze().walk_from(12).unwrap()), Hint::Unreached);
    assert_eq!(const { NARROW.walk_from(0) }, None);
}

#[test]
#[expect(non_upper_case_globals, reason = "it is what is being tested")]
fn keywords_are_not_reserved() {
    const set: i64 = 9;
    const select: i64 = 10;
    assert_eq!(solve_maze!(set => select).len(), 4);
    let named =
        solve_maze!(1 => 4; from -> select: +1; select -> right: *2; enter from; exit right);
    assert_eq!(named.len(), 2);
}

#[test]
fn wide_boards_and_text() {
    const SUM: Solution = solve_maze!(0 => 5000; wrapping i16; buttons +(-2048..=2047));
    const TEXT: &str =
        unroll_text!(0 => 5000; wrapping i16; buttons +n @ (-2048..=2047) { "add ", n });
    assert_eq!(format!("{SUM:#x}"), "0x0 +906 +2047 +2047 = 0x1388");
    assert_eq!((SUM.maze().corridor_count(), TEXT), (2, "add 906\nadd 2047\nadd 2047\n"));
    let shifted = solve_maze!(0 => 127; wrapping u8; buttons set 255, lshr 1);
    let terms: Vec<_> = shifted.steps().map(|step| step.operation().terms()[0]).collect();
    assert_eq!(terms, [Term::Set(255), Term::Lshr(1)]);
    assert_eq!(const { Term::Portal(2, 0).operands() }, [2, 0].map(|n| Some(Operand::Number(n))));
}

#[test]
fn selecting_an_entry() {
    const fn times<const K: i64>(x: u32) -> u32 {
        let mut y = x;
        unroll_maze!(1 => each 2..=9; select K; buttons *2 { y += y }, +1 { y += x });
        y
    }
    assert_eq!(const { times::<7>(6) }, 42);
}

#[test]
fn edges_and_grids() {
    const TILES: Maze = maze!(1 => any; enter from top; exit bottom; row +1, wall; row *2, -3);
    const SIZE: Option<(usize, usize)> = TILES.grid_size();
    const CORNER: Option<Room> = TILES.tile(Cell { row: 1, column: 1 });
    const DOWN: Result<Walk, Violation> = TILES.walk().go(TileDirection::Down);
    assert_eq!((SIZE, CORNER.map(Room::name)), (Some((2, 2)), Some("b2")));
    assert_eq!(DOWN.map(|walk| walk.room().cell()), Ok(Some(Cell { row: 0, column: 0 })));
}
