//! The HTML of the rules, of one puzzle and of one answer, and how tall each may be.

use arithmaze_solver::{Maze, Solution};
use maud::{Markup, html};

use super::pages::{Block, Print, WIDTH};
use crate::Picture;
use crate::prose::{self, Rule, printable};

/// With more steps than this, a pupil is better off with a sheet of their own.
const MOST_BOXES: usize = 60;
/// The tallest that a board is printed, in millimetres.
const TALLEST: f64 = 150.0;

pub(super) fn rules(solutions: &[&Solution], common: &[&Rule], print: Print) -> Block {
    let all = |test: &dyn Fn(&Maze) -> bool| solutions.iter().all(|solution| test(solution.maze()));
    let is_short = all(&prose::is_for_the_young);
    let aim = match () {
        () if all(&|maze| prose::preference(maze).is_some()) => "Try more than one way.",
        () if !all(&|maze| !maze.has_costs()) => "Reach the target as cheaply as you can.",
        () if is_short => "Use as few moves as you can.",
        () => "Reach the target in as few moves as you can.",
    };
    let write = if is_short {
        "Write each move and your new number."
    } else if all(&prose::has_numbers) {
        "Write each move on an arrow, and your new numbers in the box after it."
    } else {
        "Write each move on an arrow, and your new number in the box after it."
    };
    let rules: Vec<&str> =
        common.iter().map(|rule| rule.text.as_str()).chain([aim, write]).collect();
    let lines: f64 =
        rules.iter().map(|rule| print.text(rule.chars().count(), 1.0, WIDTH - 16.0)).sum();
    Block {
        html: html! { section.rules { h2 { "How to play" } ul { @for rule in &rules { li { (rule) } } } } },
        height: lines + 1.4 * print.rem() + 8.0,
    }
}

/// A board as it is printed.
struct SheetBoard {
    html: Markup,
    width: f64,
    height: f64,
}

/// Draws a board for printing. Its operations are at 13 points, or down to 11 if the board is tall,
/// unless `scale` makes them smaller.
fn board(picture: &Picture<'_>, maze: &Maze, scale: f64, print: Print) -> SheetBoard {
    let Ok(figure) = picture.figure() else {
        let height = print.text(60 * maze.corridors().len(), 1.0, WIDTH) + 5.0 * print.rem();
        return SheetBoard { html: corridor_list(maze), width: WIDTH, height };
    };
    let scale = scale
        * (36.0 / figure.height()).clamp(0.15, 0.175)
        * if print.is_large { 1.45 } else { 1.0 };
    let width = (figure.width() * scale).min(TALLEST * figure.aspect()).min(WIDTH - 10.0).ceil();
    let html =
        html! { figure style={ "width: " (width) "mm" } { (figure.svg(&prose::task(maze))) } };
    SheetBoard { html, width, height: width / figure.aspect() }
}

/// The height of a board with its `steps` answer boxes beside it or under it. A box is `ems` wide.
fn body_height(board: &SheetBoard, width: f64, steps: usize, ems: f64, print: Print) -> f64 {
    let (em, beside) = (1.15 * print.rem(), width - 4.0 - board.width);
    let rows = |width: f64| {
        let fit = |width: f64| (width / ((3.25 + ems) * em)).floor();
        let more = ((steps as f64 - fit(width - ems * em)).max(0.0) / fit(width).max(1.0)).ceil();
        (1.0 + more) * (2.3 * em + 2.0) - 2.0
    };
    if beside >= 17.0 * print.rem() {
        board.height.max(rows(beside))
    } else {
        board.height + rows(width)
    }
}

/// An arrow to write a move on, and a box for the number after it.
fn step(operation: &str, value: &str) -> Markup {
    html! { span.step { span.move { (operation) } span.box { (value) } } }
}

fn widest_value(solution: &Solution) -> usize {
    solution
        .values()
        .iter()
        .map(|&value| prose::value(solution.maze(), value).chars().count())
        .max()
        .unwrap_or(0)
}

/// The height of a heading and of a puzzle's own rules.
fn words_height(heading: &str, rules: &str, print: Print) -> f64 {
    3.5 + 1.12 * print.text(heading.chars().count() + 6, 1.12, WIDTH)
        + print.text(rules.chars().count(), 1.0, WIDTH - 20.0)
}

/// Lays out one puzzle. If `boxes` is given, the par is hidden.
pub(super) fn puzzle(
    number: usize,
    solution: &Solution,
    heading: &str,
    rules: &str,
    boxes: Option<usize>,
    print: Print,
) -> Block {
    let (maze, digits) = (solution.maze(), widest_value(solution));
    let title = maze.title().map(printable).filter(|title| title != heading);
    let task =
        format!("{}{}", title.map(|title| title + ": ").unwrap_or_default(), prose::task(maze));
    // To name the best total would give the answer away.
    let par = (boxes.is_none() && prose::preference(maze).is_none())
        .then(|| format!("Best possible: {}", prose::par(solution)));
    let (board, boxes) = (
        board(&Picture::new(maze), maze, 1.0, print),
        boxes.unwrap_or(solution.len()).min(MOST_BOXES),
    );
    let html = html! {
        section.puzzle {
            h2 { span.number { (number) } span { (task) } @if let Some(par) = &par { span.par { (par) } } }
            @if !rules.is_empty() { p.own { (rules) } }
            div.body {
                (board.html)
                div.work style=[(digits > 3).then(|| format!("--box: {}ch", digits + 3))] {
                    span.box.given { (prose::value(maze, maze.start())) }
                    @for _ in 0..boxes { (step("", "")) }
                }
            }
        }
    };
    let body = body_height(&board, WIDTH, boxes, (0.56 * (digits + 3) as f64).max(3.0), print);
    Block { html, height: words_height(&(task + &par.unwrap_or_default()), rules, print) + body }
}

pub(super) fn example(solution: &Solution, rules: &str, print: Print) -> Block {
    let maze = solution.maze();
    let (task, board) = (prose::task(maze), board(&Picture::solved(solution), maze, 1.0, print));
    let html = html! {
        section.example {
            h2 { span.number { "Example" } span { (task) } }
            @if !rules.is_empty() { p.own { (rules) } }
            div.body {
                (board.html)
                div.work {
                    span.box.given { (prose::value(maze, maze.start())) }
                    @for next in solution.steps() { (step(&prose::operation(next.operation()), &prose::value(maze, next.after().value()))) }
                }
            }
        }
    };
    let body = body_height(
        &board,
        WIDTH - 9.0,
        solution.len(),
        (0.6 * widest_value(solution) as f64 + 1.0).max(3.0),
        print,
    );
    Block { html, height: 6.0 + words_height(&format!("Example {task}"), rules, print) + body }
}

/// Stands in for the picture of a board that is too tangled to draw.
fn corridor_list(maze: &Maze) -> Markup {
    let exits: Vec<String> =
        maze.rooms().filter(|room| room.is_exit()).map(|room| printable(room.name())).collect();
    html! {
        p { "Go in at " (printable(maze.entrance().name())) " and come out at " (exits.join(" or ")) "." }
        ul.corridors {
            @for corridor in maze.corridors() {
                li {
                    (printable(corridor.from().name())) (if corridor.is_two_way() { " – " } else { " → " }) (printable(corridor.to().name())) ": "
                    b { (prose::operation(corridor.operation())) } " " (prose::notes(maze, corridor.operation()).join(" "))
                }
            }
        }
    }
}

/// Lays out one answer of the key. On tiles, the route is drawn too.
pub(super) fn answer(number: usize, solution: &Solution, print: Print) -> Block {
    let maze = solution.maze();
    let steps = prose::steps(solution);
    let summary = match prose::preference(maze) {
        Some(_) => format!("{} is {}", prose::number(solution.end()), solution.summary()),
        None => solution.summary().to_string(),
    };
    let word = if maze.grid().is_some() { "on " } else { "in " };
    let room =
        |name: &str| html! { @if maze.rooms().len() > 1 { " " i { (word) (printable(name)) } } };
    let route = maze.grid().map(|_| board(&Picture::solved(solution), maze, 0.7, print));
    let html = html! {
        div.answer {
            h2 { span.number { (number) } (summary) }
            p {
                span { b { (prose::value(maze, maze.start())) } @if maze.entry_tiles().is_empty() { (room(maze.entrance().name())) } }
                @for (text, step) in steps.iter().zip(solution.steps()) { " " span { (text) (room(step.after().room().name())) } }
            }
            @if let Some(route) = &route { (route.html) }
        }
    };
    let names: usize =
        solution.steps().map(|step| step.after().room().name().chars().count() + 8).sum();
    let characters = names + 16 + steps.iter().map(|step| step.chars().count()).sum::<usize>();
    let height =
        words_height(&summary, "", print) + 1.3 * print.text(characters, 1.0, WIDTH - 25.0);
    Block { html, height: height + route.map_or(0.0, |route| route.height) }
}
