//! A maze in the words and signs that a pupil reads.

mod named;
mod remarks;
mod rules;

use arithmaze_solver::{Comparison, Escaped, Guard, Maze, Operation, Preference, Solution, Term};

pub(crate) use named::has_numbers;
pub use named::value;
pub(crate) use remarks::{excerpt, mistake};
pub use remarks::{missing, plain, refusal};
pub(crate) use rules::{Rule, is_for_the_young, legend, rules_by_topic};
pub use rules::{pupils_rules, rules};

/// A user's text, without the characters that XML forbids.
pub(crate) fn printable(text: &str) -> String {
    Escaped::line(text).to_string().replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// A number with a true minus sign.
pub fn number(value: i64) -> String {
    value.to_string().replace('-', "−")
}

/// `1 move`, `28 moves`.
pub fn moves(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

/// What the best solution takes: `28 moves`, `cost 20 in 5 moves`, or `a total of 96`.
pub fn par(best: &Solution) -> String {
    let length = moves(best.len());
    if preference(best.maze()).is_some() {
        return format!("a total of {}", number(best.end()));
    }
    if best.maze().has_costs() { format!("cost {} in {length}", best.cost()) } else { length }
}

/// `×3 +1`, `−5`, `×(−1)`.
fn terms(terms: &[Term]) -> String {
    let terms = terms.iter().map(|term| {
        let term = format!("{term:#}").replace('-', "−");
        match term.split_once('−') {
            Some((sign, size)) if !sign.is_empty() => format!("{sign}(−{size})"),
            _ => term,
        }
    });
    terms.collect::<Vec<_>>().join(" ")
}

/// What an operation does, whatever its label.
fn effect(operation: Operation<'_>) -> String {
    if named::acts_on_numbers(operation) {
        format!("{:#}", operation.unlabelled()).replace('-', "−")
    } else {
        terms(operation.terms())
    }
}

/// An operation's label, or else its terms.
pub fn operation(operation: Operation<'_>) -> String {
    operation.label().map_or_else(|| effect(operation), printable)
}

/// The small print under an operation: what a label stands for, its guard, cost and uses.
pub fn notes(maze: &Maze, operation: Operation<'_>) -> Vec<String> {
    let mut notes = Vec::from_iter(operation.label().map(|_| effect(operation)));
    for (index, condition) in conditions(maze, operation).iter().enumerate() {
        notes.push(format!("{} {condition}", if index == 0 { "if" } else { "and" }));
    }
    notes.extend(maze.has_costs().then(|| format!("costs {}", operation.cost())));
    notes.extend(operation.uses().map(|uses| match uses {
        0 => "never".into(),
        1 => "once only".into(),
        _ => format!("at most {uses} times"),
    }));
    notes
}

/// Each condition of an operation's guard.
fn conditions(maze: &Maze, operation: Operation<'_>) -> Vec<String> {
    let on_numbers = operation.terms().iter().filter_map(|&term| named::condition(maze, term));
    operation.guards().iter().copied().map(condition).chain(on_numbers).collect()
}

fn comparison_words(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::Equal => "exactly",
        Comparison::NotEqual => "not",
        Comparison::Less => "below",
        Comparison::AtMost => "at most",
        Comparison::Greater => "above",
        Comparison::AtLeast => "at least",
    }
}

fn condition(guard: Guard) -> String {
    let compared =
        |comparison, value| format!("{} {}", comparison_words(comparison), number(value));
    match guard {
        Guard::Remainder { modulus: 2, remainder: 0 } => "even".into(),
        Guard::Remainder { modulus: 2, .. } => "odd".into(),
        Guard::Remainder { modulus, remainder: 0 } => format!("a multiple of {modulus}"),
        Guard::Remainder { modulus, remainder } => format!("÷{modulus} leaves {remainder}"),
        Guard::Modulo { modulus, comparison: Comparison::NotEqual, remainder: 0 } => {
            format!("no multiple of {modulus}")
        }
        Guard::Modulo { modulus, comparison, remainder } => {
            format!("what ÷{modulus} leaves is {}", compared(comparison, remainder))
        }
        Guard::Value { comparison, value } => compared(comparison, value),
        other => other.to_string(),
    }
}

/// Each move of a solution with its result: `+7 → 16`.
pub(crate) fn steps(solution: &Solution) -> Vec<String> {
    solution
        .steps()
        .map(|step| {
            format!(
                "{} → {}",
                operation(step.operation()),
                value(solution.maze(), step.after().value())
            )
        })
        .collect()
}

const ANY: &str = "any number";

/// `a`, `a or b`, `a, b or c`.
fn either(items: &[String]) -> String {
    match items {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} or {last}", earlier.join(", ")),
        _ => items.concat(),
    }
}

/// What a walk may end with: `10`, `1 or 89`, `a number from 100 to 110`.
fn goal(maze: &Maze) -> String {
    if has_numbers(maze) {
        return named::goal(maze);
    }
    let ranges = maze.goal().ranges().map(|range| match range.into_inner() {
        (i64::MIN, i64::MAX) => ANY.into(),
        (first, last) if first == last => number(first),
        (first, i64::MAX) => format!("{} or more", number(first)),
        (i64::MIN, last) => format!("{} or less", number(last)),
        (first, last) => format!("a number from {} to {}", number(first), number(last)),
    });
    let conditions: Vec<String> = maze
        .goal()
        .guards()
        .iter()
        .map(|&guard| match guard {
            Guard::Remainder { modulus: modulus @ 3.., remainder: remainder @ 1.. } => {
                format!("{remainder} more than a multiple of {modulus}")
            }
            other => condition(other),
        })
        .collect();
    let that = if conditions.is_empty() { "" } else { " that is " };
    format!("{}{that}{}", either(&ranges.collect::<Vec<_>>()), conditions.join(" and "))
}

/// The goal in a few signs, for the way out of a picture: `10`, `50…`, `max`.
pub(crate) fn short_goal(maze: &Maze) -> String {
    const ROOM: usize = 14;
    let written = maze.goal().to_string().replace("..=", "…").replace("..", "…").replace('-', "−");
    match (maze.target(), preference(maze)) {
        (Some(target), _) => value(maze, target),
        (None, Some(Preference::Largest)) => "max".into(),
        (None, Some(Preference::Smallest)) => "min".into(),
        _ if written.starts_with("any") || written.chars().count() > ROOM => "?".into(),
        _ => written,
    }
}

/// Whether the goal is neither one value nor every value.
fn has_ranged_goal(maze: &Maze) -> bool {
    maze.target().is_none() && goal(maze) != ANY
}

/// What is preferred, where there is more than one value to choose from.
pub(crate) fn preference(maze: &Maze) -> Option<Preference> {
    maze.goal().preference().filter(|_| maze.target().is_none())
}

/// The task, in a sentence or two.
pub fn task(maze: &Maze) -> String {
    let start = if has_numbers(maze) { named::start(maze) } else { number(maze.start()) };
    let (goal, is_keypad) = (goal(maze), maze.rooms().len() == 1 && maze.grid().is_none());
    let begin = if is_keypad { "Start" } else { "Go in" };
    match preference(maze) {
        Some(best) if goal == ANY => format!("{begin} with {start} and make the {best} total."),
        Some(best) => format!("{begin} with {start} and make the {best} total. It must be {goal}."),
        None if !is_keypad => format!("Go in with {start} and come out with {goal}."),
        None if maze.target().is_some() && !has_numbers(maze) => {
            format!("Turn {start} into {goal}.")
        }
        None => format!("Start with {start}, and end with {goal}."),
    }
}
