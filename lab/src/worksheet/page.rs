//! The worksheet's HTML.

use std::collections::BTreeMap;

use arithmaze_core::raw::{self, Moves, Summary};
use arithmaze_solver::Solution;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::cli::Paper;
use crate::draw::{self, Figure};
use crate::prose::{self, Rule};

pub fn html(title: &str, paper: Paper, solutions: &[Solution]) -> String {
    let title = prose::printable(title);
    let rules: Vec<Vec<Rule>> =
        solutions.iter().map(|solution| prose::rules(&solution.maze().raw())).collect();
    let common = common(&rules);
    let size = match paper {
        Paper::A4 => "A4",
        Paper::Letter => "letter",
    };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { "@page { size: " (size) "; }\n" (PreEscaped(include_str!("style.css"))) }
            }
            body {
                header { h1 { (title) } p.name { "Name" } }
                section.rules {
                    h2 { "How to play" }
                    ul {
                        li { "You carry a number, and every move changes it. Reach the target in as few moves as you can." }
                        @for rule in &common { li { (rule.text) } }
                        li { "Write down each move and the number that it gives you." }
                    }
                }
                @for ((number, solution), own) in (1..).zip(solutions).zip(&rules) {
                    (puzzle(number, solution, own.iter().filter(|rule| !common.contains(rule))))
                }
                section.key {
                    h1 { "Answer key" }
                    p { (title) }
                    @for (number, solution) in (1..).zip(solutions) { (answer(number, solution)) }
                }
            }
        }
    };
    page.into_string() + "\n"
}

/// The rules that can be given once, at the top, because no puzzle goes against them.
fn common(rules: &[Vec<Rule>]) -> Vec<&Rule> {
    let by_topic: BTreeMap<_, _> = rules.iter().flatten().map(|rule| (rule.topic, rule)).collect();
    let holds =
        |rule: &Rule, own: &Vec<Rule>| match own.iter().find(|other| other.topic == rule.topic) {
            Some(other) => other == rule,
            None => !rule.topic.binds_every_maze(),
        };
    by_topic.into_values().filter(|rule| rules.iter().all(|own| holds(rule, own))).collect()
}

/// How wide to print a board: with operations at 11 points, or down to 8 to fit two to a page.
fn millimetres(figure: &Figure) -> f64 {
    (figure.width() * (66.0 / figure.height()).clamp(0.145, 0.2)).ceil()
}

fn puzzle<'a>(number: usize, solution: &Solution, rules: impl Iterator<Item = &'a Rule>) -> Markup {
    let maze = solution.maze().raw();
    let (task, rules) =
        (prose::task(&maze), rules.map(|rule| rule.text.as_str()).collect::<Vec<_>>().join(" "));
    html! {
        section.puzzle {
            h2 { span.number { (number) } (task) span.par { "Best possible: " (Moves(solution.len())) } }
            @if !rules.is_empty() { p.own { (rules) } }
            @match draw::board(&maze, &vec![false; maze.corridors.len()]) {
                Some(figure) => figure style={ "width: " (millimetres(&figure)) "mm" } { (figure.svg(&task)) },
                None => (corridor_list(&maze)),
            }
            div.work { @for _ in 0..(3 + solution.len() / 8).min(10) { div {} } }
        }
    }
}

/// Stands in for the picture of a board that is too tangled to draw.
fn corridor_list(maze: &raw::Maze<'_>) -> Markup {
    let name = |room| prose::printable(maze.name(room));
    let exits: Vec<String> =
        (0..).zip(maze.rooms).filter(|(_, room)| room.exit).map(|(index, _)| name(index)).collect();
    html! {
        p { "Go in at " (name(maze.entrance)) " and come out at " (exits.join(" or ")) "." }
        ul.corridors {
            @for (index, corridor) in (0..).zip(maze.corridors) {
                li {
                    (name(corridor.from)) (if corridor.two_way { " – " } else { " → " }) (name(corridor.to)) ": "
                    b { (prose::operation(maze, index)) } " " (prose::guard(maze, index).unwrap_or_default())
                }
            }
        }
    }
}

fn answer(number: usize, solution: &Solution) -> Markup {
    html! {
        div.answer {
            h2 { span.number { (number) } (solution.with_raw(|raw| Summary(raw).to_string())) }
            p { b { (prose::number(solution.maze().start())) } @for step in prose::steps(solution) { " " span { (step) } } }
        }
    }
}
