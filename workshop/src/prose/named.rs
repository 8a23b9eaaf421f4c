//! The words for a maze with several named numbers.

use std::ops::RangeInclusive;

use arithmaze_solver::{Argument, Maze, Operation, Term};

use super::{comparison_words, number, printable};

pub(crate) fn has_numbers(maze: &Maze) -> bool {
    maze.number_names().len() > 0
}

pub(super) fn acts_on_numbers(operation: Operation<'_>) -> bool {
    matches!(
        operation.terms(),
        [.., Term::Assign(..) | Term::Calculate { .. } | Term::Swap(..) | Term::Pour(..)]
    )
}

/// A value of a maze as a person reads it: `−5`, or with several numbers `(2, 4)`.
pub fn value(maze: &Maze, value: i64) -> String {
    let numbers: Vec<String> = maze.numbers_in(value).map(number).collect();
    if has_numbers(maze) { format!("({})", numbers.join(", ")) } else { numbers.concat() }
}

/// `small = 0 and large = 0`.
pub(super) fn start(maze: &Maze) -> String {
    all_of(maze, maze.numbers_in(maze.start()).map(|number| Some(number..=number)))
}

/// `large = 4`, or `a = 2, or b from 1 to 3`.
pub(super) fn goal(maze: &Maze) -> String {
    let tuples = maze.goal().tuples().map(|tuple| {
        all_of(maze, tuple.zip(maze.number_ranges()).map(|(own, all)| (own != all).then_some(own)))
    });
    tuples.collect::<Vec<_>>().join(", or ")
}

/// The rule that keeps each number in its range. It also says in which order a tuple has them.
pub(super) fn ranges(maze: &Maze) -> String {
    let names: Vec<String> = maze.number_names().map(printable).collect();
    format!(
        "Your numbers are written as ({}). Keep {}.",
        names.join(", "),
        all_of(maze, maze.number_ranges().map(Some))
    )
}

/// Says what each number is, and leaves out those that have no range here.
fn all_of(maze: &Maze, ranges: impl Iterator<Item = Option<RangeInclusive<i64>>>) -> String {
    let item = |(name, range): (&str, Option<RangeInclusive<i64>>)| {
        Some(match (printable(name), range?.into_inner()) {
            (name, (first, last)) if first == last => format!("{name} = {}", number(first)),
            (name, (first, last)) => format!("{name} from {} to {}", number(first), number(last)),
        })
    };
    let items: Vec<String> = maze.number_names().zip(ranges).filter_map(item).collect();
    if items.is_empty() { super::ANY.into() } else { items.join(" and ") }
}

/// `a is above b`, if the term is a condition.
pub(super) fn condition(maze: &Maze, term: Term) -> Option<String> {
    let Term::When { number: place, modulus, comparison, right } = term else { return None };
    let shown = |argument| match argument {
        Argument::Number(place) => maze.number_names().nth(place.into()).map(printable),
        Argument::Integer(integer) => Some(number(integer)),
    };
    let name = shown(Argument::Number(place))?;
    let subject = match modulus {
        Some(modulus) => format!("what {name} ÷ {} leaves", shown(modulus)?),
        None => name,
    };
    Some(format!("{subject} is {} {}", comparison_words(comparison), shown(right)?))
}
