//! What a teacher needs.

use std::ops::ControlFlow;

use arithmaze_solver::{Maze, Source};
use arithmaze_workshop::{Age, Class, Event, Generator, Mark, Worksheet};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Answer, report_progress, search};

/// What each sign draws from, at an age whose own operations lack it.
const FALLBACKS: [&str; 4] = ["+1..=10", "-1..=10", "*2..=3", "/2..=3"];

#[derive(Deserialize)]
pub struct Order {
    age: u8,
    signs: Vec<char>,
    shape: Option<String>,
    count: u64,
    seed: u64,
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
        .limit(order.count);
    if let Some(shape) = &order.shape {
        generator = generator.board(shape.parse()?);
    }
    let mut puzzles = Vec::new();
    generator.run(&mut |event| {
        match event {
            Event::Found(puzzle) => puzzles.push(puzzle),
            _ => report_progress(&format!("{} of {} found", puzzles.len(), order.count)),
        }
        ControlFlow::Continue(())
    })?;
    puzzles.sort_by_cached_key(|puzzle| {
        (puzzle.solution().len(), puzzle.difficulty().map(f64::to_bits))
    });
    Ok(puzzles.iter().map(|puzzle| puzzle.maze().to_string()).collect())
}

/// The puzzles keep their order, so that their numbers on paper are those on the page.
pub fn worksheet(sheet: &Sheet) -> Answer {
    let mut solutions = Vec::new();
    for maze in &sheet.mazes {
        solutions.push(search(&maze.parse()?).solve().into_solution()?);
    }
    let has = |choice| sheet.options.contains(&choice);
    let page =
        Worksheet::new(&solutions).title(&sheet.title).paper(sheet.paper.parse()?).keep_order(true);
    let page = page
        .example(has(Choice::Example))
        .large_print(has(Choice::LargePrint))
        .hide_par(has(Choice::HidePar));
    Ok(if has(Choice::Key) { page.html() } else { page.puzzles_html() }.into())
}

pub fn mark(maze: &Maze, class: &str) -> Answer {
    let marks = Class::read(&Source::new("the box", class))?.mark(&mut search(maze));
    let rows = marks.iter().map(
        |mark| json!({"name": mark.name, "outcome": mark.outcome(), "comment": mark.comment()}),
    );
    Ok(json!({"marks": rows.collect::<Value>(), "csv": Mark::csv(&marks)}))
}
