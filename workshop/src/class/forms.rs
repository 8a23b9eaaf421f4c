//! Makes a sheet of a text. Its form is the one that gives it headings, or else the one under which
//! most rows read as a name and an answer.

use super::probe::{Fit, Probe};
use super::sheet::{MOST_PUPILS, SAMPLE, Sheet, SheetRow, is_fence, is_name};
use super::{headings, lines};

impl Sheet {
    pub fn read(text: &str, probe: &Probe<'_>) -> Self {
        let list = Self::in_form(text, None, probe, SAMPLE).legal_rows(probe);
        let rank = |&separator: &Option<u8>| {
            let sheet = Self::in_form(text, separator, probe, SAMPLE);
            // A line such as `Name, answer` may also stand above a list.
            let has_headings = separator.is_some()
                && headings::find(&sheet.rows, probe).is_some()
                && sheet.legal_rows(probe) >= list;
            (has_headings, sheet.score(probe))
        };
        // Of equals the last wins: a tab or a semicolon is less often there by chance.
        let best =
            [None, Some(b'|'), Some(b','), Some(b';'), Some(b'\t')].into_iter().max_by_key(rank);
        let mut sheet = Self::in_form(text, best.flatten(), probe, 2 * MOST_PUPILS + SAMPLE);
        headings::take(&mut sheet, probe);
        sheet
    }

    fn in_form(text: &str, separator: Option<u8>, probe: &Probe<'_>, most: usize) -> Self {
        match separator {
            None => lines::sheet(text, probe, most),
            Some(separator) => Self::table(text, separator, most),
        }
    }

    /// How many rows have a legal answer, in one cell or from the second cell on.
    fn legal_rows(&self, probe: &Probe<'_>) -> usize {
        let is_legal = |text: &String| probe.fit(text) == Fit::Legal;
        let has_one = |row: &&SheetRow| {
            row.cells.iter().any(is_legal) || is_legal(&row.joined(1..row.cells.len()))
        };
        self.rows.iter().filter(has_one).count()
    }

    /// How well the rows that have a name beside something else read.
    fn score(&self, probe: &Probe<'_>) -> usize {
        let of_row = |row: &SheetRow| {
            let name =
                row.cells.iter().position(|cell| is_name(cell) && probe.fit(cell) < Fit::Moves);
            let is_label =
                |cell: &str| cell.chars().all(|c| c.is_ascii_digit() || "-/:. ".contains(c));
            let is_bare = row.cells[0].is_empty() || row.cells[0].parse::<u32>().is_ok();
            // A row may also have only a date or a number to say whose it is.
            let is_dated = is_label(&row.cells[0])
                && row.cells.iter().any(|cell| probe.fit(cell) >= Fit::Progress);
            let name = name.or((is_bare || is_dated).then_some(0))?;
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
        let mut rest = text;
        let mut line = 1;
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
