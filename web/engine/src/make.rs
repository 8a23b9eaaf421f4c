//! What a teacher needs.

use std::ops::ControlFlow;

use arithmaze_solver::{Maze, Source};
use arithmaze_workshop::{Age, Class, Column, Event, Generator, Mark, Shape, Worksheet, prose};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Answer, report_progress, search};

/// What each sign draws from, at an age whose own operations lack it.
const FALLBACKS: [&str; 4] = ["+1..=10", "-1..=10", "*2..=3", "/2..=3"];
/// The fewest routes that a tile puzzle has.
const TILE_ROUTES: u64 = 3;
/// The age from which always taking the largest next number does not win.
const NO_GREEDY_FROM: u8 = 8;

#[derive(Deserialize)]
pub struct Order {
    age: u8,
    signs: Vec<char>,
    shape: Option<String>,
    largest: bool,
    harder: i8,
    count: usize,
    seed: u64,
    /// The set that the new puzzles join, and whose ends they should not have.
    beside: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sheet {
    title: String,
    mazes: Vec<String>,
    paper: String,
    options: Vec<Choice>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
enum Choice {
    Example,
    LargePrint,
    HidePar,
    Key,
    KeyAlone,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Answers {
    mazes: Vec<String>,
    class: String,
    /// Each from 1.
    name_column: Option<usize>,
    answer_column: Option<usize>,
}

/// The signs that an age's operations have.
pub fn signs(age: u8) -> Answer {
    let usual = Age::new(age)?.operations();
    Ok("+-*/".chars().filter(|&sign| usual.contains(sign)).map(String::from).collect())
}

pub fn generate(order: &Order) -> Answer {
    let age = Age::new(order.age)?;
    let mut items = Vec::new();
    for &sign in &order.signs {
        let usual: Vec<&str> =
            age.operations().split(", ").filter(|item| item.starts_with(sign)).collect();
        items.extend(if usual.is_empty() {
            FALLBACKS.into_iter().filter(|item| item.starts_with(sign)).collect()
        } else {
            usual
        });
    }
    let mut generator = Generator::new()
        .age(age)
        .operations(items.join(",").parse()?)
        .seed(order.seed)
        .harder(order.harder)
        .limit((order.count + order.beside.len()) as u64);
    if order.largest {
        let goal = [Source::new("the goal", "prefer largest")];
        generator = generator.rules(&goal).no_greedy(order.age >= NO_GREEDY_FROM);
    }
    if let Some(shape) = &order.shape {
        let shape = shape.parse()?;
        generator = generator.board(shape).routes(if shape == Shape::Tiles { TILE_ROUTES } else { 1 });
    }
    let (mut puzzles, mut taken) = (Vec::new(), Vec::new());
    for maze in &order.beside {
        let maze: Maze = maze.parse()?;
        taken.extend(maze.target().map(|target| (maze.start(), target)));
    }
    generator.run(&mut |event| {
        match event {
            Event::Found(puzzle)
                if !taken.contains(&(puzzle.maze().start(), puzzle.solution().end())) =>
            {
                puzzles.push(puzzle);
            }
            _ => report_progress(&format!("{} of {} found", puzzles.len(), order.count)),
        }
        if puzzles.len() >= order.count {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    puzzles.sort_by_cached_key(|puzzle| {
        (puzzle.solution().len(), puzzle.difficulty().map(f64::to_bits))
    });
    Ok(puzzles.iter().map(|puzzle| puzzle.maze().to_string()).collect())
}

/// The puzzles keep their order, so that their numbers on paper are those on the page.
pub fn worksheet(sheet: &Sheet) -> Answer {
    let mut solutions = Vec::new();
    for (number, maze) in (1..).zip(&sheet.mazes) {
        let unsolved =
            |_| format!("puzzle {number} has no answer that can be found, so it cannot be printed");
        solutions.push(search(&maze.parse()?).solve().into_solution().map_err(unsolved)?);
    }
    let has = |choice| sheet.options.contains(&choice);
    let page =
        Worksheet::new(&solutions).title(&sheet.title).paper(sheet.paper.parse()?).keep_order(true);
    let page = page
        .example(has(Choice::Example))
        .large_print(has(Choice::LargePrint))
        .hide_par(has(Choice::HidePar));
    Ok(match (has(Choice::KeyAlone), has(Choice::Key)) {
        (true, _) => page.key_html(),
        (_, true) => page.html(),
        _ => page.puzzles_html(),
    }
    .into())
}

/// The columns to choose from, and the marks or else why there are none.
pub fn mark(answers: &Answers) -> Answer {
    let mazes = answers.mazes.iter().map(|maze| maze.parse()).collect::<Result<Vec<Maze>, _>>()?;
    let class = Class::read(&Source::new("the box", &answers.class))?;
    let class = answers.name_column.map(Column::Number).into_iter().fold(class, Class::name_column);
    let class =
        answers.answer_column.map(Column::Number).into_iter().fold(class, Class::answer_column);
    let columns = class.columns(&mazes);
    let book = match class.markbook(&mazes) {
        Ok(book) => book,
        Err(error) => {
            let doubt =
                prose::plain(&format!("{}; {}", error.message(), error.help().unwrap_or_default()));
            return Ok(json!({"columns": columns, "doubt": doubt}));
        }
    };
    let row = |marks: &[Mark]| {
        let each =
            marks.iter().map(|mark| json!({"outcome": mark.outcome(), "comment": mark.comment()}));
        let total = marks.iter().filter(|mark| mark.is_right()).count();
        json!({"name": marks[0].name, "marks": each.collect::<Value>(), "total": total})
    };
    let csv = if mazes.len() > 1 {
        book.csv()
    } else {
        Mark::csv(&book.rows().flatten().cloned().collect::<Vec<_>>())
    };
    Ok(
        json!({"columns": columns, "rows": book.rows().map(row).collect::<Value>(), "notes": book.notes(), "csv": csv}),
    )
}
