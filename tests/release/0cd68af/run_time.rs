//! Every public item that it added to `arithmaze-solver` and `arithmaze-workshop`, with the
//! signature that was released.

use std::ops::ControlFlow;

use arithmaze_solver::{
    Bake, Builder, Cell, Error, Grid, Marking, Maze, MazeTable, Preference, Search, Source,
    Strategy, Term, TileDirection, Wrapping,
};
use arithmaze_workshop::{Age, Class, Column, Generator, Markbook, Shape, prose};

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
    assert!(Bake::new().table("loads", table).to_rust()?.contains("const LOADS"));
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
fn sets() -> Result<(), arithmaze_workshop::Error> {
    let set: [Maze; 2] = ["9 => 10".parse()?, "2 => 3".parse()?];
    let answers = ["+7 /2 +7 -5".into(), String::new()];
    let class = Class::read(&Source::new("class", &Class::hand_in("Ann", &answers)))?;
    let class = class.name_column(Column::Heading("name".into())).answer_column(Column::Number(2));
    assert_eq!(class.columns(&set).len(), 3);
    let book: Markbook = class.markbook(&set)?;
    let marks = book.rows().next().unwrap();
    assert_eq!([marks[0].is_right(), marks[1].is_right()], [true, false]);
    assert!(book.csv().contains("Ann") && book.notes().len() < 3);

    let tiles = Generator::new().age(Age::new(9)?).board(Shape::Tiles).harder(1).limit(1);
    let puzzle = tiles.puzzles()?.remove(0);
    assert!(!prose::pupils_rules(puzzle.maze()).is_empty());
    assert_eq!(prose::missing(puzzle.maze().walk()), None);
    assert!(!prose::plain("room `a`").contains('`'));
    Ok(())
}
