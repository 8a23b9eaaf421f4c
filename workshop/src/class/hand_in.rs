//! Writes and recognises a hand-in: one pupil's answers, under headings that identify the puzzles.
//!
//! A heading is `Puzzle 2 [FINGERPRINT]`. Without the fingerprint, it is marked by its number.

use arithmaze_solver::{Maze, Source};

use super::columns::Layout;
use super::sheet::{Sheet, SheetRow};
use crate::marks::csv;
use crate::prose::excerpt;

/// The part of a source that is read as one sheet.
#[derive(Clone, Debug)]
pub(super) struct Part {
    pub source: String,
    pub first_line: usize,
    pub text: String,
}

impl Part {
    /// Splits a source at each hand-in, so that those may stand end to end, or among other answers.
    pub fn split(source: &Source) -> Vec<Self> {
        let mut parts: Vec<Self> = Vec::new();
        for (first_line, line) in (1..).zip(source.text().lines()) {
            let line = line.trim_start_matches('\u{feff}');
            let is_over = |part: &Self| {
                part.is_hand_in() && !line.starts_with('"') && !line.trim().is_empty()
            };
            let begins = has_puzzle_headings(line)
                && parts.iter().all(|part| part.text.contains([',', ':', '\t', ';']));
            if begins || parts.last().is_none_or(is_over) {
                parts.push(Self { source: source.name().into(), first_line, text: String::new() });
            }
            parts.last_mut().expect("there is a part").text.extend([line, "\n"]);
        }
        parts
    }

    /// Whether it is just as this module writes it, and has not been through a spreadsheet.
    pub fn is_hand_in(&self) -> bool {
        self.text.starts_with("\"Name\",\"Puzzle 1")
            && self.text.trim_end().splitn(3, '\n').count() == 2
    }
}

pub(super) fn has_puzzle_headings(text: &str) -> bool {
    text.starts_with("\"Name\",\"Puzzle 1") || text.starts_with("Name,Puzzle 1")
}

/// The field by which a saved walk knows its maze. It covers the ends, the board and the rules.
fn fingerprint(maze: &Maze) -> String {
    format!("[{}]", maze.walk().save().to_string().split('-').nth(1).unwrap_or_default())
}

pub(super) fn write(name: &str, answers: &[String], set: &[Maze]) -> String {
    let heading = |index: usize| match set.get(index) {
        Some(maze) => format!("Puzzle {} {}", index + 1, fingerprint(maze)),
        None => format!("Puzzle {}", index + 1),
    };
    let cells = answers.iter().map(|answer| if answer.is_empty() { "no answer" } else { answer });
    csv([
        ["Name".into()].into_iter().chain((0..answers.len()).map(heading)).collect(),
        [name].into_iter().chain(cells).map(String::from).collect(),
    ])
}

/// The column for each maze, if the sheet's headings have fingerprints.
pub(super) fn layout(sheet: &Sheet, mazes: &[Maze]) -> Option<Layout> {
    let has_fingerprint = |heading: &String| {
        let inside = heading
            .strip_suffix(']')
            .and_then(|rest| rest.rsplit_once(" ["))
            .map(|(_, inside)| inside);
        heading.starts_with("Puzzle ")
            && inside.is_some_and(|inside| u64::from_str_radix(inside, 16).is_ok())
    };
    let mut answers: Vec<Vec<usize>> = Vec::new();
    for own in mazes.iter().map(fingerprint) {
        // A set may have one puzzle twice.
        let columns =
            (0..sheet.headings.len()).filter(|&column| sheet.heading(column).ends_with(&own));
        answers.push(
            columns.min_by_key(|&column| answers.contains(&vec![column])).into_iter().collect(),
        );
    }
    matches!(&sheet.headings[..], [_, first, ..] if has_fingerprint(first))
        .then_some(Layout { names: vec![0], answers })
}

/// A note for each row that has answers to puzzles which are not in the set.
pub(super) fn strays(sheet: &Sheet, layout: &Layout) -> impl Iterator<Item = String> {
    let used = layout.answers.concat();
    let others: Vec<String> = (1..sheet.headings.len())
        .filter(|column| !used.contains(column))
        .map(|column| column.to_string())
        .collect();
    let puzzles = match &others[..] {
        [] => None,
        [one] => Some(format!("puzzle {one} is")),
        all => Some(format!("puzzles {} are", all.join(", "))),
    };
    sheet.rows.iter().filter_map(move |row| {
        let (name, puzzles) = (excerpt(row.cell(0)), puzzles.as_ref()?);
        Some(format!("In the hand-in from {name}, {puzzles} not in this set, and got no mark."))
    })
}

/// Why a row with no fingerprints is plainly for other puzzles, if it is. The page begins each answer
/// with its puzzle's start. A person may get that wrong, so then it must be another puzzle's start.
pub(super) fn wrong_start(
    row: &SheetRow,
    layout: &Layout,
    mazes: &[Maze],
    is_from_the_page: bool,
) -> Option<String> {
    (1..).zip(mazes).zip(&layout.answers).find_map(|((number, maze), columns)| {
        let answer = row.joined(columns.iter().copied());
        let (first, _) = answer.trim_start_matches('\'').split_once(' ').filter(|_| answer.contains(" = "))?;
        let start = first.parse::<i64>().ok().filter(|&start| start != maze.start() && !first.starts_with('+'))?;
        let which = if mazes.len() == 1 { "the puzzle".into() } else { format!("puzzle {number}") };
        (is_from_the_page || mazes.iter().any(|other| other.start() == start)).then(|| {
            format!("the answers are for other puzzles, or another order: one starts from {start}, where {which} starts from {}", maze.start())
        })
    })
}
