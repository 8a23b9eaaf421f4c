//! Makes rows of a text, in the form under which most of them read as a name and an answer.

use super::probe::{Fit, Probe};
use super::{MOST_PUPILS, headings, lines};
use crate::prose::printable;

/// The rows by which a form, or a column, is judged.
pub(super) const SAMPLE: usize = 200;
/// Cells past these are taken to be more of the last.
const MOST_COLUMNS: usize = 2_000;

#[derive(Clone)]
pub(super) struct Row {
    /// Where it begins, from 1.
    pub line: usize,
    /// There is at least one.
    pub cells: Vec<String>,
}

impl Row {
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
    pub rows: Vec<Row>,
    /// What was left out or mended, for the teacher to see.
    pub notes: Vec<String>,
}

impl Sheet {
    pub fn read(text: &str, probe: &Probe<'_>) -> Self {
        // Of equals the last wins: a tab or a semicolon is less often there by chance.
        let forms = [None, Some(b'|'), Some(b','), Some(b';'), Some(b'\t')].into_iter();
        let best = forms.max_by_key(|&form| Self::in_form(text, form, probe, SAMPLE).score(probe));
        let mut sheet = Self::in_form(text, best.flatten(), probe, 2 * MOST_PUPILS + SAMPLE);
        headings::take(&mut sheet, probe);
        sheet
    }

    fn in_form(text: &str, separator: Option<u8>, probe: &Probe<'_>, most: usize) -> Self {
        match separator {
            None => Self { is_list: true, rows: lines::rows(text, probe, most), ..Self::default() },
            Some(separator) => Self::table(text, separator, most),
        }
    }

    /// How well the rows that have a name beside something else read.
    fn score(&self, probe: &Probe<'_>) -> usize {
        let of_row = |row: &Row| {
            let name =
                row.cells.iter().position(|cell| is_name(cell) && probe.fit(cell) < Fit::Moves);
            let name = name
                .or((row.cells[0].is_empty() || row.cells[0].parse::<u32>().is_ok()).then_some(0))?;
            let others = row
                .cells
                .iter()
                .enumerate()
                .filter(|&(column, cell)| column != name && !cell.is_empty());
            let spread = probe.fit(&row.cells[name + 1..].join(", "));
            Some(1 + others.map(|(_, cell)| probe.fit(cell)).max()?.max(spread) as usize)
        };
        self.rows.iter().filter_map(of_row).sum()
    }

    fn table(text: &str, separator: u8, most: usize) -> Self {
        let mut sheet = Self::default();
        let (mut rest, mut line) = (text, 1);
        while sheet.rows.len() < most
            && let Some((mut cells, mut length)) = record(rest, separator)
        {
            let blank = rest.len() - rest.trim_start_matches('\n').len();
            line += blank;
            // A quote that is never closed would swallow the rows below it.
            let is_quoted = |cell: &String| {
                rest[..length].contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
            };
            if cells.iter().any(|cell| cell.contains('\n') && !is_quoted(cell)) {
                length = rest[blank..].find('\n').map_or(rest.len(), |end| blank + end + 1);
                cells = record(&rest[..length], separator).unwrap_or_default().0;
                sheet.notes.push(format!(
                    "Line {line} opens a quote that is never closed, so it was read by itself."
                ));
            }
            let cells: Vec<String> = cells.iter().map(|cell| cell.trim().into()).collect();
            let is_remark = cells
                .first()
                .is_some_and(|first| (line == 1 && first.starts_with("sep=")) || is_fence(first));
            if !is_remark && cells.iter().any(|cell| !cell.trim_matches(['-', ':']).is_empty()) {
                sheet.rows.push(Row { line, cells });
            }
            line += rest[blank..length].matches('\n').count();
            rest = &rest[length..];
        }
        sheet
    }

    pub fn sample(&self) -> &[Row] {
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

    /// `column 3 (“Answer”)`, or with no heading its first cell.
    pub fn describe(&self, column: usize) -> String {
        let first = self.rows.iter().map(|row| row.cell(column)).find(|cell| !cell.is_empty());
        match Some(self.heading(column)).filter(|heading| !heading.is_empty()).or(first) {
            Some(text) => format!("column {} ({})", column + 1, excerpt(text)),
            None => format!("column {}", column + 1),
        }
    }
}

/// The first record of a text, and its length in bytes.
fn record(text: &str, separator: u8) -> Option<(Vec<String>, usize)> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.has_headers(false).delimiter(separator).from_reader(text.as_bytes());
    let cells = reader.records().next()?.ok()?.iter().map(String::from).collect();
    Some((cells, reader.position().byte() as usize))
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
