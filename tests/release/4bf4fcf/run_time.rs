//! Every public item that it added to `arithmaze-solver`, with the signature that was released.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use arithmaze_solver::{
    Action, Bake, Builder, Certificate, Comparison, Corridor, Count, Digits, Division, Ends, Error,
    Escaped, Guard, Hint, Hints, Marking, Maze, Move, MoveLimit, Operation, ParseWordError, Piece,
    RestoreError, Room, Row, Save, Search, Source, Strategy, Term, Total, Uncertified, Verdict,
    VerifyError, Visibility, Walk,
};

const VAULT: &str = r#"1 => 8; title "Vault"; a <-> b: +3 when odd cost 2 uses 1 as "climb"; b -> c: *2; enter a; exit c; visit b; after %100; values 0..=99; avoid 7; through 4; revisits forbidden; division floor; u_turns allowed; moves ..=5"#;

fn maze(text: &str) -> Maze {
    text.parse().unwrap()
}

#[test]
fn the_traits() {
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
fn reading() -> Result<(), Error> {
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
fn baking() -> Result<(), Error> {
    let bake = Bake::new().lines("tests/release/4bf4fcf/stored/pack.txt").certificates(true);
    for (visibility, item) in [
        (Visibility::Crate, "\npub(crate) const PACK_2: ::arithmaze::Solution"),
        (Visibility::Private, "\nstatic PACK_1_CERTIFICATE: ::arithmaze::Certificate"),
    ] {
        assert!(bake.clone().visibility(visibility).to_rust()?.contains(item), "{item}");
    }
    Ok(())
}
