//! Every documented item of `arithmaze-solver`, with its signature.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{ControlFlow, Range};
use std::panic::{RefUnwindSafe, UnwindSafe};

use arithmaze_solver::{
    Action, Argument, Bake, Builder, Cell, Certificate, Comparison, Corridor, Count, Counts,
    Digits, Division, Ends, Error, Escaped, Format, Grid, Guard, Hint, Hints, Illegal, Legal,
    Location, Marking, Maze, MazeTable, Move, MoveLimit, Operation, Operator, ParseWordError,
    Piece, Preference, Proof, ProofKind, RestoreError, Room, Row, Save, Search, Solution, Source,
    Stats, Strategy, Term, TileDirection, Total, Uncertified, Unknown, Verdict, VerifyError,
    Violation, Visibility, Walk, Wrapping,
};

fn maze(text: &str) -> Maze {
    text.parse().unwrap()
}

#[test]
fn the_traits_of_results() {
    fn owned<T: Clone + Debug + Send + Sync + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn compared<T: Eq>() {}
    fn key<T: Eq + Hash>() {}
    fn shown<T: Display>() {}
    fn error<T: std::error::Error>() {}
    owned::<(Maze, Solution, Verdict, Marking, Counts, Source, Error, Location, Bake, Stats)>();
    compared::<(Verdict, Marking, Counts, Source, Stats, Proof, Unknown, Legal, Illegal)>();
    key::<(Maze, Solution, Strategy, ProofKind)>();
    let _ = (shown::<Proof>, shown::<Legal>, shown::<Illegal>, error::<Error>, error::<Unknown>);
    assert_eq!((Strategy::default(), Stats::default().steps), (Strategy::Auto, 0));
    assert_eq!(Counts::default().total(), Count::new(0));
}

#[test]
fn reading_text() -> Result<(), Error> {
    let file = Source::from_file("mazes/classic.maze")?;
    let text = Source::from_reader("text", &b"9 => 10\r\n"[..])?;
    assert_eq!((text.name(), text.text()), ("text", "9 => 10\n"));
    let nine = Maze::from_sources(&[file, text])?;
    assert_eq!(nine, Maze::from_file("mazes/classic.maze")?.with_ends(9, Some(10))?);
    assert_eq!((nine.start(), nine.target()), (9, Some(10)));
    assert_eq!(format!("{:#}", maze("1 => any; buttons x2")), "1 => any\nbuttons *2");

    let error = "1 => 2\ndivison floor".parse::<Maze>().unwrap_err();
    let (at, help): (&Location, Option<&str>) = (error.location().unwrap(), error.help());
    assert!(error.message().contains("divison") && help.is_some());
    assert_eq!((at.source().name(), at.range(), at.line(), at.column()), ("maze", 7..14, 2, 1));
    Ok(())
}

#[test]
fn solving() {
    let nine = maze("9 => 10");
    let solution: Solution = nine.solve().into_solution().unwrap();
    assert_eq!((solution.maze(), solution.len(), solution.is_empty()), (&nine, 4, false));
    assert_eq!((solution.end(), solution.is_unique()), (10, true));
    assert_eq!(solution.shortest_solutions(), Some(Count::new(1)));
    let (corridors, values): (Vec<usize>, Vec<i64>) = (solution.corridors(), solution.values());
    assert_eq!((corridors, values), (vec![0, 1, 0, 3], vec![9, 16, 8, 15, 10]));
    assert_eq!(solution.display(Format::Line).to_string(), solution.to_string());
    for strategy in [Strategy::Bfs, Strategy::Dfs, Strategy::Bidirectional, Strategy::Intervals] {
        let report = |_: Stats| {};
        let mut search = Search::new(&nine).strategy(strategy).on_progress(&report);
        assert_eq!(search.solve(), Verdict::Solved(solution.clone()));
        assert!(search.stats().states > 0);
    }
    // `Verdict` is matched with no wildcard.
    let kinds =
        ["8 => 3; buttons /2", "2011 => 1", "0 => 1; buttons +2, -2, *4", "9 => 10; budget 0"].map(
            |text| match maze(text).solve() {
                Verdict::Solved(solution) => panic!("{solution}"),
                Verdict::Impossible(proof) => Ok(proof.kind()),
                Verdict::Unknown(unknown) => Err(unknown.settled_within()),
            },
        );
    assert_eq!(
        kinds,
        [Ok(ProofKind::Exhaustion), Ok(ProofKind::Range), Ok(ProofKind::Residue), Err(None)]
    );
}

#[test]
fn counting_and_listing() -> Result<(), Unknown> {
    let classic = maze("2011 => 2012");
    let counts: Counts = Search::new(&classic).count(44)?;
    assert_eq!(counts.by_length().collect::<Vec<_>>(), [(28, Count::new(1)), (44, Count::new(3))]);
    let mut lengths = Vec::new();
    Search::new(&classic).list(44, |solution| {
        lengths.push(solution.len());
        ControlFlow::Continue(())
    })?;
    assert_eq!(lengths, [28, 44, 44, 44]);
    Ok(())
}

#[test]
fn marking() -> Result<(), Error> {
    let halves = maze("7 => 3; buttons /2, -4");
    for answer in ["-4", "/2"] {
        match Search::new(&halves).check(&Source::new("answer", answer))? {
            Marking::Legal(legal) => {
                assert_eq!((legal.solution().len(), legal.shortest_length()), (1, Some(1)));
                assert_eq!((answer, legal.is_shortest()), ("-4", Some(true)));
            }
            Marking::Illegal(illegal) => {
                let (range, under): (Range<usize>, &[Division]) =
                    (illegal.range(), illegal.legal_under());
                assert_eq!(
                    (illegal.failed_move(), illegal.violation()),
                    (Some(1), Some(Violation::Remainder))
                );
                assert_eq!(
                    (answer, range, under),
                    ("/2", 0..2, &[Division::Truncating, Division::Floor][..])
                );
            }
        }
    }
    Ok(())
}

#[test]
fn baking_files_and_folders() -> Result<(), Error> {
    let bake = Bake::default().file("mazes/classic.maze").folder("examples/levels/levels");
    let rust = bake.maze("2-hard", maze("9 => 10")).hints(false).crate_name("mazes").to_rust()?;
    for item in ["CLASSIC: ::mazes::Solution", "MAZE_2_HARD:", "ALL: &[::mazes::Level]"] {
        assert!(rust.contains(&format!("pub const {item}")), "{item}");
    }
    let _: fn(&Bake, &'static str) -> Result<(), Error> = Bake::write;
    Ok(())
}

const VAULT: &str = r#"1 => 8; title "Vault"; a <-> b: +3 when odd cost 2 uses 1 as "climb"; b -> c: *2; enter a; exit c; visit b; after %100; values 0..=99; avoid 7; through 4; revisits forbidden; division floor; u_turns allowed; moves ..=5"#;

#[test]
fn the_traits_of_parts() {
    fn owned<T: Clone + Debug + Send + Sync + UnwindSafe + RefUnwindSafe>() {}
    fn plain<T: Copy + Debug + Eq + Hash>() {}
    fn key<T: Eq + Hash>() {}
    fn shown<T: Display>() {}
    fn error<T: std::error::Error>() {}
    owned::<(Builder, Action, Certificate, Row, Uncertified, Hints<'_>, Hint<'_>)>();
    plain::<(Room<'_>, Corridor<'_>, Walk<'_>, Move<'_>, Operation<'_>, Ends, Piece, Total)>();
    plain::<(Visibility, Comparison, Digits, Save)>();
    key::<(Certificate, Row)>();
    let _ = (shown::<Total>, shown::<Strategy>, shown::<Room<'_>>, shown::<Escaped<'_>>);
    let _ = (error::<Uncertified>, error::<ParseWordError>, error::<RestoreError>);
    assert_eq!(Visibility::default(), Visibility::Public);
}

#[test]
fn building() -> Result<(), Error> {
    let odd = Guard::Remainder { modulus: 2, remainder: 1 };
    let climb = Action::new(&[Term::Add(3)]).when(odd).cost(2).uses(1).label("climb");
    assert_eq!(climb.terms(), [Term::Add(3)]);
    let rooms = Builder::new().two_way("a", "b", climb).one_way("b", "c", "x2".parse::<Action>()?);
    let rooms = rooms.entrance("a").exit("c").visit("b").ends(1, Some(8)).title("Vault");
    let rules = rooms.values(0..=99).avoid(&[7]).through(&[4]).after(&[Term::Rem(100)]);
    let all = rules.division(Division::Floor).u_turns(true).revisits(false);
    let vault = all.moves(MoveLimit::AtMost(5)).build()?;
    assert_eq!((vault.to_string(), Builder::from(&vault).build()?), (VAULT.into(), maze(VAULT)));

    let read = Builder::from_sources(&[Source::new("a", "1 => any; values 0..9")])?;
    assert_eq!(read.given_ends(), Some(Ends { start: 1, target: None }));
    assert_eq!((read.has_board(), read.given_values()), (false, Some(0..=8)));
    let read = read.read(&Source::new("b", "buttons (+2 +3)"))?.button(Term::Mul(2));
    let keypad = read.button(vault.corridor(1).unwrap().operation());
    assert_eq!(keypad.build()?.corridors().len(), 3);
    assert_eq!(Maze::from(arithmaze::maze!(1 => 2; buttons +1)), maze("1 => 2; buttons +1"));
    Ok(())
}

#[test]
fn reading_a_maze_back() -> Result<(), Error> {
    assert_eq!(Source::from_folder("mazes")?.len(), arithmaze::catalogue::ALL.len());
    let lines: Vec<Source> = Source::new("pack", "# two\n1 => 2\n3 => 4").lines().collect();
    assert_eq!(lines.iter().map(Source::first_line).collect::<Vec<_>>(), [2, 3]);

    let vault = maze(VAULT);
    assert_eq!(
        (vault.values(), vault.avoided(), vault.division()),
        (0..=99, &[7][..], Division::Floor)
    );
    assert_eq!((vault.allows_u_turns(), vault.allows_revisits()), (true, false));
    assert_eq!((vault.move_limit(), vault.after()), (MoveLimit::AtMost(5), &[Term::Rem(100)][..]));
    assert_eq!((vault.required_values(), vault.has_costs()), (&[4][..], true));
    assert_eq!(
        (vault.title(), vault.rooms().len(), vault.corridors().len()),
        (Some("Vault"), 3, 2)
    );
    let room: Room<'_> = vault.required_rooms().next().unwrap();
    assert_eq!(
        (room.index(), room.name(), room.is_exit(), room.corridors().len()),
        (1, "b", false, 2)
    );
    let way: Corridor<'_> = vault.corridor(0).unwrap();
    assert_eq!((way.index(), way.from(), way.to()), (0, vault.entrance(), room));
    assert_eq!((way.is_two_way(), way.operation().label()), (true, Some("climb")));
    Ok(())
}

#[test]
fn walking() -> Result<(), Box<dyn std::error::Error>> {
    let vault = maze(VAULT);
    let (start, climb) = (vault.walk(), vault.corridor(0).unwrap());
    let walk: Walk<'_> = start.take(climb)?;
    assert_eq!((walk.maze(), walk.room().name(), walk.value()), (&vault, "b", 4));
    assert_eq!((walk.moves_made(), walk.cost(), walk.uses_left(climb)), (1, 2, Some(0)));
    assert_eq!((walk.came_by(), walk.marks(), walk.has_won()), (None, 0b10_1111, false));
    assert_eq!(vault.restore(walk.save())?, walk);
    let last: Move<'_> = walk.moves().next().unwrap();
    assert_eq!((last.before(), last.operation()), (walk, last.corridor().operation()));
    assert!(last.after().has_won());
    assert_eq!(Search::new(&vault).hint(walk)?, Some(vec![last]));
    let hint: Hint<'_> = vault.hints()?.get(start).unwrap();
    assert_eq!((hint.corridor, hint.distance, hint.cost), (Some(climb), 2, 3));
    let solution = vault.solve().into_solution()?;
    assert_eq!((solution.cost(), solution.steps().last()), (3, Some(last)));
    assert!(solution.summary().to_string().starts_with("cost 3 in 2 moves"));
    Ok(())
}

#[test]
fn searching() {
    let (vault, best_first) = (maze(VAULT), "best-first".parse::<Strategy>().unwrap());
    assert_eq!((best_first, best_first.supports(&vault)), (Strategy::BestFirst, true));
    let unknowns = [
        Search::new(&vault).budget(0).solve(),
        Search::new(&vault).cancel_when(&|| true).solve(),
        Search::new(&vault).strategy(Strategy::Bfs).solve(),
    ];
    let why = unknowns.map(|verdict| match verdict {
        Verdict::Unknown(why) => (why.least_cost(), why.is_cancelled(), why.is_unsupported()),
        settled => panic!("{settled:?}"),
    });
    assert_eq!(why, [(Some(0), false, false), (Some(0), true, false), (None, false, true)]);
    // `Total` is matched with no wildcard.
    match Search::new(&vault).total() {
        Ok(Total::Finite(count)) => assert_eq!(count, Count::new(1)),
        Ok(Total::Infinite) | Err(_) => panic!(),
    }
    let marks = Search::new(&vault).check_all(&[Source::new("answer", "climb *2")]);
    assert!(matches!(&marks[..], [Ok(Marking::Legal(legal))] if legal.least_cost() == Some(3)));
}

#[test]
fn certifying() -> Result<(), Box<dyn std::error::Error>> {
    let one = maze("0 => 1; buttons +1; values 0..=1");
    let pieces = vec![Piece { from: 0, bound: Some(1) }, Piece { from: 1, bound: Some(0) }];
    let row = Row { room: 0, came_by: None, moves: 0, residue: 0, marks: 0, pieces };
    let mut mine = Certificate::new(1, false, false);
    mine.push(&row)?;
    let shown: Result<Option<u64>, VerifyError> = mine.verify(&one);
    assert_eq!((shown, mine.piece_count(), mine.rows().collect()), (Ok(Some(1)), 2, vec![row]));
    assert_eq!((mine.modulus(), mine.goes_by_marks(), mine.goes_by_moves()), (1, false, false));
    assert_eq!(Search::new(&one).certify()?.verify(&one), Ok(Some(1)));
    let refusal = Search::new(&one).budget(0).certify().unwrap_err();
    assert!(matches!(refusal, Uncertified::Unknown(_)) && refusal != Uncertified::TooLarge);
    Ok(())
}

#[test]
fn baking_lines() -> Result<(), Error> {
    let bake = Bake::new().lines("tests/stored/maze-1/pack.txt").certificates(true);
    for (visibility, item) in [
        (Visibility::Crate, "\npub(crate) const PACK_2: ::arithmaze::Solution"),
        (Visibility::Private, "\nstatic PACK_1_CERTIFICATE: ::arithmaze::Certificate"),
    ] {
        assert!(bake.clone().visibility(visibility).to_rust()?.contains(item), "{item}");
    }
    Ok(())
}

#[test]
fn tables() -> Result<(), Error> {
    let builder = Builder::new().button(Term::Add(1)).button(Term::Mul(2)).wrapping(Wrapping::U8);
    let table: MazeTable = builder.clone().each_target(0, 6..=8).build_table()?;
    assert_eq!(table, "0 => each 6..=8; buttons +1, *2; wrapping u8".parse()?);
    assert_eq!((table.range(), table.first().wrapping()), (6..=8, Some(Wrapping::U8)));
    assert!(builder.each_start(1..=2, None).hints_reachable(true).is_table());

    let mut lengths = Vec::new();
    Search::new(table.first()).solve_table(&table, |value, verdict| {
        lengths.push((value, verdict.into_solution().unwrap().len()));
        ControlFlow::Continue(())
    });
    assert_eq!(lengths, [(6, 4), (7, 5), (8, 4)]);
    assert_eq!(Search::new(table.first()).table_verdicts(&table)?.len(), 3);
    assert!(Bake::new().table("loads", table).to_rust()?.contains("const LOADS"));
    Ok(())
}

#[test]
fn several_numbers() -> Result<(), Error> {
    let builder =
        Builder::new().number("a", 0..=3).number("b", -1..=5).tuples([0, 0], [[2..=2, -1..=5]]);
    let add = Term::Calculate {
        number: 0,
        left: Argument::Number(0),
        operator: Operator::Add,
        right: Argument::Integer(2),
    };
    let builder = builder.button(add).button(Term::Assign(1, Argument::Number(0)));
    let maze = builder.build()?;
    assert!(builder.has_numbers() && maze.number_names().eq(["a", "b"]));
    assert!(maze.number_ranges().eq([0..=3, -1..=5]) && maze.goal().tuples().count() == 1);
    let step = maze.walk().moves().next().unwrap();
    assert!(step.after().numbers().eq(maze.numbers_in(15)) && step.after().number(0) == Some(2));
    assert_eq!(step.operation().unlabelled().to_string(), "a += 2");
    assert!(
        builder.clone().each_in_start(1, 0..=1).is_table()
            && builder.each_in_goal(0, 0..=1).is_table()
    );
    Ok(())
}

#[test]
fn goals_and_tiles() -> Result<(), Error> {
    let tile = |term: Term| Some(term.into());
    let builder = Builder::new()
        .goal(1, &[0..=99], &[])
        .prefer(Preference::Largest)
        .row([tile(Term::Add(0)), tile(Term::Mul(2)), None])
        .row([tile(Term::Add(5)), tile(Term::Mul(3)), tile(Term::Add(1))])
        .directions(&[TileDirection::Right, TileDirection::Down]);
    assert_eq!(builder.given_preference(), Some(Preference::Largest));
    let maze = builder.build()?;
    let grid: &Grid = maze.grid().unwrap();
    assert_eq!((grid.rows(), grid.columns()), (2, 3));
    assert_eq!(grid.directions(), [TileDirection::Down, TileDirection::Right]);
    assert!(grid.tile(Cell { row: 0, column: 2 }).is_none());
    assert_eq!(maze.entrance().cell().map(|cell| cell.to_string()), Some("a1".into()));
    assert!(maze.goal().admits(99) && maze.walk_from(7).is_some());
    // `TileDirection` is matched with no wildcard.
    let _ = |direction| match direction {
        TileDirection::Up | TileDirection::Down | TileDirection::Left => 0,
        TileDirection::Right | TileDirection::Diagonal => 1,
    };

    let mut search = Search::new(&maze).strategy(Strategy::AStar);
    let best = search.solve().into_solution()?;
    assert!(best.end() == 19 && best.can_be_baked() && search.maze() == &maze);
    let Marking::Legal(legal) = Search::new(&maze).check(&Source::new("answer", "RDR"))? else {
        panic!("it is legal");
    };
    assert_eq!((legal.best_end(), legal.is_vague()), (Some(19), false));
    Ok(())
}

#[test]
fn wide_boards_and_edges() -> Result<(), Error> {
    let addi = Action::from(Term::Add(0)).operands(0, -2048..=2047);
    let shift = Action::from(Term::Shl(1)).operands(0, 1..=3).operand_as_cost();
    let wide = Builder::new()
        .ends(0, Some(5000))
        .wrapping(Wrapping::I16)
        .button(addi)
        .button(shift)
        .build()?;
    let load = wide.solve().into_solution()?;
    assert!(wide.is_wide() && wide.refuse_if_wide("a test").is_err() && !load.maze().is_wide());
    assert!(format!("{load:X}").ends_with("= 1388"));

    let tiles = maze("1 => any; row +1, wall; row *2, -3");
    let entered = Builder::from(&tiles).enter_from("top").exit("bottom").build()?;
    assert_eq!(entered.entry_tiles(), [Cell { row: 0, column: 0 }]);
    assert_eq!((entered.entrance().cell(), tiles.grid().unwrap().cells().len()), (None, 3));
    assert_eq!(Error::new("wrong").with_help("mend it").help(), Some("mend it"));
    Ok(())
}
