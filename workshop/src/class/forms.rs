//! Makes a sheet of a text: a table if it has headings, or if more of its lines look like rows than
//! like `Name: answer`, and otherwise a list.

use super::columns::Choice;
use super::probe::{Content, Probe};
use super::sheet::{MOST_PUPILS, SAMPLE, Sheet, SheetRow, is_fence, is_name};
use super::{headings, lines};

impl Sheet {
    /// `first_line` is the number of the text's first line in its file.
    pub fn read(text: &str, first_line: usize, choice: &Choice, probe: &Probe<'_>) -> Self {
        let named_lines = text.lines().take(SAMPLE).filter_map(lines::with_colon).count();
        let rows_under = |separator: u8| {
            let sample = Self::table(text, first_line, separator, SAMPLE).rows;
            // People put a space after a comma, and programs do not. So `Ann 9, 16` is no row.
            let is_typed =
                separator != b'\t' && text.contains(&format!("{} ", char::from(separator)));
            let is_label = |cell: &String| {
                is_name(cell)
                    && !cell.contains(':')
                    && probe.content(cell) == Content::Other
                    && !(is_typed && cell.contains(|c: char| c.is_ascii_digit()))
            };
            let is_figure = |cell: &str| {
                !is_typed && cell.chars().all(|c| c.is_ascii_digit() || "-/:. ".contains(c))
            };
            let is_row = |row: &&SheetRow| {
                row.cells.len() > 1 && (row.cells.iter().any(is_label) || is_figure(row.cell(0)))
            };
            let rows = sample.iter().filter(is_row).count();
            let has_headings = headings::find(&sample, probe).is_some();
            (rows > named_lines || (has_headings && named_lines == 0))
                .then_some((has_headings, rows))
        };
        // Of equals the last wins: a tab or a semicolon is less often there by chance.
        let best = b"|,;\t"
            .iter()
            .filter_map(|&separator| Some((rows_under(separator)?, separator)))
            .max_by_key(|&(rank, _)| rank);
        let Some((_, separator)) = best else {
            return lines::sheet(text, first_line, choice.unnamed_lines, probe);
        };
        let mut sheet = Self::table(text, first_line, separator, 2 * MOST_PUPILS + SAMPLE);
        headings::take(&mut sheet, choice.heading_line, probe);
        sheet
    }

    fn table(text: &str, mut line: usize, separator: u8, most: usize) -> Self {
        let mut sheet = Self::default();
        let mut rest = text;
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
                sheet.rows.push(SheetRow::new(line, cells));
            }
            line += rest[blank..length].matches('\n').count();
            rest = &rest[length..];
        }
        sheet
    }
}

/// The first record of a text, and its length in bytes.
fn record(text: &str, separator: u8) -> Option<(Vec<String>, usize)> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.has_headers(false).delimiter(separator).from_reader(text.as_bytes());
    let cells = reader.records().next()?.ok()?.iter().map(String::from).collect();
    Some((cells, reader.position().byte() as usize))
}
