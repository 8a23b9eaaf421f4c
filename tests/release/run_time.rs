//! Every public item of `arithmaze-solver`, with the signature that was released.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{ControlFlow, Range};
use std::panic::{RefUnwindSafe, UnwindSafe};

use arithmaze_solver::{
    Bake, Count, Counts, Division, Error, Format, Illegal, Legal, Location, Marking, Maze, Proof,
    ProofKind, Search, Solution, Source, Stats, Strategy, Unknown, Verdict, Violation,
};

fn maze(text: &str) -> Maze {
    text.parse().unwrap()
}

#[test]
fn the_traits() {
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
fn reading() -> Result<(), Error> {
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
fn baking() -> Result<(), Error> {
    let bake = Bake::default().file("mazes/classic.maze").folder("examples/levels/levels");
    let rust = bake.maze("2-hard", maze("9 => 10")).hints(false).crate_name("mazes").to_rust()?;
    for item in ["CLASSIC: ::mazes::Solution", "MAZE_2_HARD:", "ALL: &[::mazes::Level]"] {
        assert!(rust.contains(&format!("pub const {item}")), "{item}");
    }
    let _: fn(&Bake, &'static str) -> Result<(), Error> = Bake::write;
    Ok(())
}
