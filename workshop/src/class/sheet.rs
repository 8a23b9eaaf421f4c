//! A class's answers as rows and headings, whatever form they came in.

use super::words::{is_blank, may_head_answers};
use crate::Error;
use crate::prose::excerpt;

pub(super) const MOST_PUPILS: usize = 10_000;
/// The rows by which a form, or a column, is judged.
pub(super) const SAMPLE: usize = 200;
/// No column past these is looked at for names or answers.
const MOST_COLUMNS: usize = 2_000;

#[derive(Clone)]
pub(super) struct SheetRow {
    /// The line that it begins on, counted from 1.
    pub line: usize,
    /// Its cells, of which there is at least one.
    pub cells: Vec<String>,
}

impl SheetRow {
    pub fn new(line: usize, cells: Vec<String>) -> Self {
        Self { line, cells }
    }

    /// Its cells, up to the last that is not empty.
    pub fn filled_cells(&self) -> &[String] {
        &self.cells
            [..self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)]
    }

    /// How many of its cells are not empty.
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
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
    /// The headings, if there are any, up to the last that is not empty.
    pub headings: Vec<String>,
    pub rows: Vec<SheetRow>,
    /// What was left out or mended, for the teacher to see.
    pub notes: Vec<String>,
    /// What the teacher must settle before it can be marked.
    pub question: Option<Error>,
}

impl Sheet {
    pub fn note_title(&mut self, line: usize, text: &str) {
        self.notes.push(format!("Line {line}, {}, was taken for a title.", excerpt(text.trim())));
    }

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
        row.filled() > 1
            || row
                .cells
                .iter()
                .zip(&self.headings)
                .any(|(cell, heading)| !cell.is_empty() && may_head_answers(heading))
    }

    /// The cells of a column's sample in which something is written.
    pub fn cells(&self, column: usize) -> Vec<&str> {
        self.sample().iter().map(|row| row.cell(column)).filter(|cell| !is_blank(cell)).collect()
    }

    /// Names some columns, as in `column 2 (“One”) and column 3 (“Two”)`.
    pub fn listed(&self, columns: &[usize]) -> String {
        match &columns.iter().map(|&column| self.describe(column)).collect::<Vec<_>>()[..] {
            [earlier @ .., last] if !earlier.is_empty() => {
                format!("{} and {last}", earlier.join(", "))
            }
            all => all.concat(),
        }
    }

    /// Names a column by its heading, as in `column 3 (“Answer”)`, or else by its first cell.
    pub fn describe(&self, column: usize) -> String {
        let first = self.rows.iter().map(|row| row.cell(column)).find(|cell| !cell.is_empty());
        match (self.heading(column), first) {
            ("", Some(first)) => format!("column {} (with {} in it)", column + 1, excerpt(first)),
            ("", None) => format!("column {}", column + 1),
            (heading, _) => format!("column {} ({})", column + 1, excerpt(heading)),
        }
    }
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

/// Whether a text is a few words, of which the first and the last begin with no small letter.
pub(super) fn is_plain_name(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().collect();
    is_name(text)
        && words.len() <= 5
        && !text.contains(|c: char| c.is_ascii_digit())
        && ![words[0], words[words.len() - 1]]
            .iter()
            .any(|word| word.starts_with(char::is_lowercase))
}

/// Whether a line only opens or closes a block of Markdown, as one pasted from a chat does.
pub(super) fn is_fence(line: &str) -> bool {
    line.strip_prefix("```")
        .is_some_and(|language| language.trim().chars().all(char::is_alphabetic))
}
