//! Makes puzzles for a class.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use arithmaze_solver::{Maze, Source, Term};
use arithmaze_workshop::{Age, Event, Generator, Puzzle, Shape, Size};
use serde::Deserialize;

use crate::{Answer, AnyError, report_progress, search, stored};

/// What each sign draws from, at an age whose own operations lack it.
const FALLBACKS: [&str; 4] = ["+1..=10", "-1..=10", "*2..=3", "/2..=3"];
/// The fewest routes that a tile puzzle has.
const TILE_ROUTES: u64 = 3;
/// The age from which always taking the largest next number does not win.
const NO_GREEDY_FROM: u8 = 8;

/// What the teacher has chosen.
#[derive(Deserialize)]
pub struct Order {
    age: u8,
    signs: Vec<char>,
    shape: Option<String>,
    largest: bool,
    harder: i8,
}

/// The signs that an age's operations have.
pub fn signs(age: u8) -> Answer {
    let usual = Age::new(age)?.operations();
    Ok("+-*/".chars().filter(|&sign| usual.contains(sign)).map(String::from).collect())
}

/// A set, from easy to hard.
pub fn generate(order: &Order, count: usize, seed: u64) -> Answer {
    let mut puzzles = find(as_ordered(order)?.seed(seed), count, &[])?;
    puzzles.sort_by_cached_key(|puzzle| {
        (puzzle.solution().len(), puzzle.difficulty().map(f64::to_bits))
    });
    Ok(puzzles.iter().map(|puzzle| puzzle.maze().to_string()).collect())
}

/// Another puzzle for a set, or null. If it is not known how the set was made, the new puzzle is
/// modelled on the one that it replaces.
pub fn replace(maze: &Maze, order: Option<&Order>, beside: &[String], seed: u64) -> Answer {
    let beside = beside.iter().map(|maze| stored::maze(maze)).collect::<Result<Vec<Maze>, _>>()?;
    let generator = order.map_or_else(|| like(maze), as_ordered)?;
    let found = find(generator.seed(seed), 1, &beside)?;
    Ok(found.first().map(|puzzle| puzzle.maze().to_string()).into())
}

fn as_ordered(order: &Order) -> Result<Generator, AnyError> {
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
    let mut generator =
        Generator::new().age(age).operations(items.join(",").parse()?).harder(order.harder);
    if order.largest {
        let goal = [Source::new("the goal", "prefer largest")];
        generator = generator.rules(&goal).no_greedy(order.age >= NO_GREEDY_FROM);
    }
    if let Some(shape) = &order.shape {
        let shape = shape.parse()?;
        generator =
            generator.board(shape).routes(if shape == Shape::Tiles { TILE_ROUTES } else { 1 });
    }
    Ok(generator)
}

/// Makes puzzles with a maze's shape, length, goal and range of values, and operations as large.
fn like(maze: &Maze) -> Result<Generator, AnyError> {
    const LENGTHS: std::ops::RangeInclusive<usize> = 2..=20;
    if maze.number_names().len() > 0 {
        Err("the page cannot make a puzzle with several numbers; edit this one or remove it")?;
    }
    let best = search(maze).solve().into_solution().map_err(
        |_| "this puzzle has no answer, so it is no model for another; edit it or remove it",
    )?;
    let length = best.len().clamp(*LENGTHS.start(), *LENGTHS.end());
    let spread = maze.start().saturating_abs() / 2 + 3;
    let mut generator = Generator::new()
        .operations(operations_like(maze).parse()?)
        .lengths(length..=length)
        .starts(maze.start().saturating_sub(spread)..=maze.start().saturating_add(spread))
        .no_cancelling(true);
    let mut rules = vec![format!("values {:?}", maze.values())];
    rules.extend(maze.goal().preference().map(|best| format!("prefer {best}")));
    let rooms = maze.rooms().len();
    let corridors = maze.corridors().len();
    if let Some(grid) = maze.grid() {
        let directions: Vec<String> = grid.directions().iter().map(ToString::to_string).collect();
        rules.push(format!("directions {}", directions.join(", ")));
        let size = Size::Grid(grid.rows().clamp(2, 8), grid.columns().clamp(2, 8));
        let routes = if size == Size::Grid(2, 2) { 2 } else { TILE_ROUTES };
        generator = generator.board(Shape::Tiles).size(size).routes(routes);
    } else if rooms == 1 {
        generator = generator.board(Shape::Buttons).size(Size::Count(corridors.clamp(2, 12)));
    } else if corridors == 2 * rooms {
        generator = generator.board(Shape::Ring);
    } else if rooms > 4 && corridors != 2 * (rooms - 1) {
        generator = generator.board(Shape::Grid);
    }
    Ok(generator.rules(&[Source::new("the rules", &rules.join("; "))]))
}

/// Each sign that a maze uses, with any operand up to its largest, and its other terms as they are.
fn operations_like(maze: &Maze) -> String {
    /// A range of operands has at most this many.
    const MOST: u64 = 100;
    let mut largest = BTreeMap::new();
    let mut items = Vec::new();
    for term in maze.corridors().flat_map(|corridor| corridor.operation().terms()) {
        let (sign, least, size) = match *term {
            Term::Add(0) => continue,
            Term::Add(n) => (if n > 0 { '+' } else { '-' }, 1, n.unsigned_abs()),
            Term::Mul(n @ 2..) => ('*', 2, n.unsigned_abs()),
            Term::Div(n @ 2..) => ('/', 2, n.unsigned_abs()),
            _ => {
                items.push(term.to_string());
                continue;
            }
        };
        let known = largest.entry((sign, least)).or_insert(size);
        *known = size.max(*known);
    }
    items.extend(largest.into_iter().map(|((sign, least), size): ((char, u64), u64)| {
        format!("{sign}{}..={size}", least.max(size.saturating_sub(MOST)))
    }));
    items.join(",")
}

/// Finds puzzles that differ from those of a set, in their text and in their ends.
fn find(generator: Generator, count: usize, beside: &[Maze]) -> Result<Vec<Puzzle>, AnyError> {
    let is_new = |puzzle: &Puzzle| {
        let ends = (puzzle.maze().start(), Some(puzzle.solution().end()));
        beside.iter().all(|old| old != puzzle.maze() && (old.start(), old.target()) != ends)
    };
    let mut puzzles = Vec::new();
    generator.limit((count + beside.len()) as u64).run(&mut |event| {
        match event {
            Event::Found(puzzle) if is_new(&puzzle) => puzzles.push(puzzle),
            _ => report_progress(&format!("{} of {count} found", puzzles.len())),
        }
        if puzzles.len() < count { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(puzzles)
}
