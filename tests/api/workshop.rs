//! Every documented item of `arithmaze-workshop`, with its signature.

use std::ops::ControlFlow;

use arithmaze_solver::{Marking, Maze, Search, Solution, Source};
use arithmaze_workshop::{
    Age, Class, Column, Condition, Error, Event, Export, Generator, Mark, Markbook, Numbers,
    Operations, Paper, Picture, Puzzle, Question, Report, Shape, Size, Target, UnnamedLines,
    Worksheet, certificate, difficulty, prose,
};

fn nine() -> Solution {
    "9 => 10; values 1..=20".parse::<Maze>().unwrap().solve().into_solution().unwrap()
}

#[test]
fn generating() -> Result<(), Error> {
    let shapes = ["row", "ring", "grid", "buttons"].map(|word| word.parse::<Shape>().unwrap());
    assert_eq!(shapes, [Shape::Row, Shape::Ring, Shape::Grid, Shape::Buttons]);
    assert_eq!(["4".parse::<Size>()?, "3x4".parse()?], [Size::Count(4), Size::Grid(3, 4)]);
    let targets = ["100", "+1", "*2", "any"].map(|text| text.parse::<Target>().unwrap());
    assert_eq!(targets, [Target::Fixed(100), Target::Plus(1), Target::Times(2), Target::Any]);
    let age: Age = "7".parse()?;
    let _: Operations = Age::new(7)?.operations().parse()?;

    let invent = Generator::new().age(age).board(Shape::Row).size(Size::Count(3)).seed(1).limit(1);
    let invent = invent.operations("+1..=9, -1..=9".parse()?).difficulty(0.0..=99.0);
    let puzzle: Puzzle = invent.no_cancelling(true).every_operation(false).puzzles()?.remove(0);
    assert_eq!(
        puzzle.maze().to_string(),
        "22 => 14; A <-> B: -2, -4; B <-> C: -4, +6; enter A; exit C; values 0..=100"
    );
    assert_eq!(puzzle.difficulty(), difficulty(puzzle.solution()));

    let scan = Generator::new().rules(&[Source::new("rules", "values 1..")]).starts(1..=50);
    let mut names = Vec::new();
    let report: Report =
        scan.target(Target::Plus(1)).lengths(4..=4).unique(true).run(&mut |event| {
            match event {
                Event::Found(puzzle) => names.push(puzzle.name().to_owned()),
                Event::Tried { done, total } => assert!(done <= total),
                Event::Unsettled(maze, unknown) => panic!("{maze}: {unknown}"),
                _ => {}
            }
            ControlFlow::Continue(())
        })?;
    assert_eq!((report.found(), names.len(), report.shortfall().is_none()), (3, 3, true));
    assert_eq!(report.rejections()[0].0, Condition::Length);
    assert!(report.causes().contains(&Condition::Length.to_string()));
    let _ = [Condition::Unique, Condition::Lively, Condition::NoCancelling, Condition::New];
    let _ = [Condition::EveryOperation, Condition::Difficulty];
    Ok(())
}

#[test]
fn errors() {
    let error = Error::from("divison".parse::<Maze>().unwrap_err());
    assert!(error.message().contains("divison") && error.help().is_some());
    assert_eq!(error.location().map(arithmaze_solver::Location::line), Some(1));
    let _: &dyn std::error::Error = &error;
}

#[test]
fn drawing_and_printing() -> Result<(), Error> {
    let nine = [nine()];
    assert!(Picture::solved(&nine[0]).title("Nine").upright(true).svg()?.contains("Nine"));
    let picture = Picture::new(nine[0].maze());
    assert!(picture.board_svg()?.contains("<svg") && picture.dot().contains("graph"));
    assert_eq!(["a4".parse::<Paper>()?, "letter".parse()?], [Paper::A4, Paper::Letter]);
    let sheet = Worksheet::new(&nine).title("Nine").paper(Paper::Letter).example(false);
    let sheet = sheet.large_print(true).keep_order(true).hide_par(true);
    let has_key = |html: String| html.contains("Answer key");
    assert_eq!(
        [sheet.html(), sheet.puzzles_html(), sheet.key_html()].map(has_key),
        [true, false, true]
    );
    Ok(())
}

#[test]
fn words() {
    let nine = nine();
    let (maze, halve) = (nine.maze(), nine.maze().corridor(1).unwrap());
    assert_eq!(
        [prose::number(-1), prose::moves(1), prose::par(&nine)],
        ["−1", "1 move", "4 moves"]
    );
    assert_eq!(prose::operation(halve.operation()), "÷2");
    assert_eq!(prose::notes(maze, halve.operation()), Vec::<String>::new());
    assert!(prose::refusal(maze.walk(), halve).is_some());
    assert!(prose::task(maze).contains("10") && !prose::rules(maze).is_empty());
}

#[test]
fn marking_and_exporting() -> Result<(), Error> {
    let nine = nine();
    let class = Class::read(&Source::new("class", "Ann: +7 /2 +7 -5\nBen: ?"))?;
    let marks: Vec<Mark> = class.mark(&mut Search::new(nine.maze()));
    assert_eq!((class.size(), marks[0].name.as_str()), (2, "Ann"));
    assert!(matches!((&marks[0].marking, &marks[1].marking), (Ok(Marking::Legal(_)), Err(_))));
    let (outcome, comment): (&'static str, String) = (marks[0].outcome(), marks[0].comment());
    assert!(Mark::csv(&marks).contains(outcome) && !comment.is_empty());

    assert!(Export::new(&nine).hints(true).numbers(Numbers::Quoted).json()?.contains(r#""9""#));
    assert_eq!((Numbers::Plain.json(9), Numbers::Quoted.json(9)), (9.into(), "9".into()));
    let proof = Search::new(nine.maze()).certify().unwrap();
    let json = certificate::to_json(&proof, Numbers::Plain);
    assert!(
        json.len() < certificate::MOST_BYTES && certificate::from_json(json.as_bytes())? == proof
    );
    Ok(())
}

#[test]
fn sets() -> Result<(), Error> {
    let set: [Maze; 2] = ["9 => 10".parse()?, "2 => 3".parse()?];
    let answers = ["+7 /2 +7 -5".into(), String::new()];
    let class = Class::read(&Source::new("class", &Class::hand_in("Ann", &answers)))?;
    let class = class.name_column(Column::Heading("name".into())).answer_column(Column::Number(2));
    assert_eq!(class.columns(&set).len(), 3);
    let book: Markbook = class.markbook(&set)?;
    let marks = book.rows().next().unwrap();
    assert_eq!([marks[0].is_right(), marks[1].is_right()], [true, false]);
    assert!(book.csv().contains("Ann") && book.notes().len() < 3);

    let reversed = [set[1].clone(), set[0].clone()];
    let hand_in = Source::new("Ann's", &Class::hand_in_for(&set, "Ann", &answers));
    let sheet = Source::new("sheet", "Name,One,Two\nBen,/2 *3,+7");
    let class = Class::read(&hand_in)?.and(&sheet)?;
    let book = class.heading_line(1).unnamed_lines(UnnamedLines::Join).markbook(&reversed)?;
    let rights = book.rows().map(|marks| [marks[0].is_right(), marks[1].is_right()]);
    assert!(rights.eq([[false, true], [true, false]]));
    let asked = Class::read(&sheet)?.markbook(&set[1..]).unwrap_err();
    assert_eq!(asked.question(), Some(Question::Columns));

    let tiles = Generator::new().age(Age::new(9)?).board(Shape::Tiles).harder(1).limit(1);
    let puzzle = tiles.puzzles()?.remove(0);
    assert!(!prose::pupils_rules(puzzle.maze()).is_empty());
    assert_eq!(prose::missing(puzzle.maze().walk()), None);
    assert!(!prose::plain("room `a`").contains('`'));
    Ok(())
}
