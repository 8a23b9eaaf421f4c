//! A class's answers as rows and headings, whatever form they came in.

use super::words::{is_blank, may_head_answers};
use crate::prose::printable;

pub(super) const MOST_PUPILS: usize = 10_000;
/// The rows by which a form, or a column, is judged.
pub(super) const SAMPLE: usize = 200;
/// No column past these is looked at for names or answers.
const MOST_COLUMNS: usize = 2_000;

#[derive(Clone)]
pub(super) struct SheetRow {
    /// Where it begins, from 1.
    pub line: usize,
    /// There is at least one.
    pub cells: Vec<String>,
    /// Why it cannot be marked, if it cannot.
    pub fault: Option<String>,
}

impl SheetRow {
    pub fn new(line: usize, cells: Vec<String>) -> Self {
        Self { line, cells, fault: None }
    }

    /// Its cells, up to the last that is not empty.
    pub fn filled_cells(&self) -> &[String] {
        &self.cells
            [..self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)]
    }

    /// The columns in which it is not empty.
    pub fn filled_columns(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&column| !self.cells[column].is_empty())
    }

    /// The cells in some columns, as one text.
    pub fn joined(&self, columns: impl IntoIterator<Item = usize>) -> String {
        let cells = columns.into_iter().map(|column| self.cell(column));
        cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(", ")
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

#[derive(Default)]
pub(super) struct Sheet {
    /// Whether it is a list of lines, whose two columns are the names and the answers.
    pub is_list: bool,
    /// Up to the last that is not empty. There may be none.
    pub headings: Vec<String>,
    pub rows: Vec<SheetRow>,
    /// What was left out or mended, for the teacher to see.
    pub notes: Vec<String>,
}

impl Sheet {
    pub fn sample(&self) -> &[SheetRow] {
        &self.rows[..self.rows.len().min(SAMPLE)]
    }

    pub fn width(&self) -> usize {
        self.rows
            .iter()
            .map(|row| row.cells.len())
            .fold(self.headings.len(), usize::max)
            .min(MOST_COLUMNS)
    }

    pub fn heading(&self, column: usize) -> &str {
        self.headings.get(column).map_or("", String::as_str)
    }

    /// Whether a row has something beside a name, or something under a heading for answers.
    pub fn has_answer(&self, row: &SheetRow) -> bool {
        row.filled_columns().count() > 1
            || row.filled_columns().any(|column| may_head_answers(self.heading(column)))
    }

    /// The cells of a column's sample in which something is written.
    pub fn cells(&self, column: usize) -> Vec<&str> {
        self.sample().iter().map(|row| row.cell(column)).filter(|cell| !is_blank(cell)).collect()
    }

    /// `column 2 (“One”) and column 3 (“Two”)`.
    pub fn listed(&self, columns: &[usize]) -> String {
        match &columns.iter().map(|&column| self.describe(column)).collect::<Vec<_>>()[..] {
            [earlier @ .., last] if !earlier.is_empty() => {
                format!("{} and {last}", earlier.join(", "))
            }
            all => all.concat(),
        }
    }

    /// `column 3 (“Answer”)`, or with no heading its first cell.
    pub fn describe(&self, column: usize) -> String {
        let first = self.rows.iter().map(|row| row.cell(column)).find(|cell| !cell.is_empty());
        match Some(self.heading(column)).filter(|heading| !heading.is_empty()).or(first) {
            Some(text) => format!("column {} ({})", column + 1, excerpt(text)),
            None => format!("column {}", column + 1),
        }
    }
}

/// The beginning of a text, in quotes.
pub(super) fn excerpt(text: &str) -> String {
    let short: String = text.chars().take(40).collect();
    format!("“{}{}”", printable(&short), if short.len() < text.len() { "…" } else { "" })
}

/// Whether a text could be someone's name, and is no run of several cells.
pub(super) fn is_name(text: &str) -> bool {
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    let has_move = has_digit && text.contains(['+', '*', '/', '=', '×', '÷', ',', ':']);
    text.contains(char::is_alphabetic)
        && !has_move
        && !text.trim().contains([';', '|', '\t', '\n'])
        && !text.contains(",\"")
}

/// Whether a line only opens or closes a block of Markdown, as one pasted from a chat does.
pub(super) fn is_fence(line: &str) -> bool {
    line.strip_prefix("```")
        .is_some_and(|language| language.trim().chars().all(char::is_alphabetic))
}
