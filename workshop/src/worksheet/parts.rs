//! The HTML of one puzzle, and of one answer.

use arithmaze_solver::{Maze, Solution};
use maud::{Markup, html};

use crate::Picture;
use crate::draw::Figure;
use crate::prose::{self, printable};

/// Past so many steps a pupil is better off with a sheet of their own.
const MOST_BOXES: usize = 60;

/// How wide to print a board: with operations at 13 points, or down to 11 if it is tall.
fn millimetres(figure: &Figure, large: bool) -> f64 {
    (figure.width() * (36.0 / figure.height()).clamp(0.15, 0.175) * if large { 1.45 } else { 1.0 })
        .ceil()
}

fn board(picture: &Picture<'_>, maze: &Maze, large: bool) -> Markup {
    match picture.figure() {
        Ok(figure) => {
            html! { figure style={ "width: " (millimetres(&figure, large)) "mm" } { (figure.svg(&prose::task(maze))) } }
        }
        Err(_) => corridor_list(maze),
    }
}

/// An arrow to write a move on, and a box for the number after it.
fn step(operation: &str, value: &str) -> Markup {
    html! { span.step { span.move { (operation) } span.box { (value) } } }
}

/// With `boxes`, the par is hidden.
pub(super) fn puzzle(
    number: usize,
    solution: &Solution,
    heading: &str,
    rules: &str,
    boxes: Option<usize>,
    large: bool,
) -> Markup {
    let maze = solution.maze();
    let title = maze.title().map(printable).filter(|title| title != heading);
    let digits = solution
        .values()
        .iter()
        .map(|&value| prose::number(value).chars().count())
        .max()
        .unwrap_or(0);
    html! {
        section.puzzle {
            h2 {
                span.number { (number) }
                span { @if let Some(title) = title { (title) ": " } (prose::task(maze)) }
                @if boxes.is_none() { span.par { "Best possible: " (prose::par(solution)) } }
            }
            @if !rules.is_empty() { p.own { (rules) } }
            div.body {
                (board(&Picture::new(maze), maze, large))
                div.work style=[(digits > 3).then(|| format!("--box: {}ch", digits + 3))] {
                    span.box.given { (prose::number(maze.start())) }
                    @for _ in 0..boxes.unwrap_or(solution.len()).min(MOST_BOXES) { (step("", "")) }
                }
            }
        }
    }
}

pub(super) fn example(solution: &Solution, rules: &str, large: bool) -> Markup {
    let maze = solution.maze();
    html! {
        section.example {
            h2 { span.number { "Example" } span { (prose::task(maze)) } }
            @if !rules.is_empty() { p.own { (rules) } }
            div.body {
                (board(&Picture::solved(solution), maze, large))
                div.work {
                    span.box.given { (prose::number(maze.start())) }
                    @for next in solution.steps() { (step(&prose::operation(next.operation()), &prose::number(next.after().value()))) }
                }
            }
        }
    }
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

pub(super) fn answer(number: usize, solution: &Solution) -> Markup {
    let maze = solution.maze();
    let room =
        |name: &str| html! { @if maze.rooms().len() > 1 { " " i { "in " (printable(name)) } } };
    html! {
        div.answer {
            h2 { span.number { (number) } (solution.summary().to_string()) }
            p {
                span { b { (prose::number(maze.start())) } (room(maze.entrance().name())) }
                @for (text, step) in prose::steps(solution).iter().zip(solution.steps()) { " " span { (text) (room(step.after().room().name())) } }
            }
        }
    }
}
