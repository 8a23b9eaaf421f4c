//! Tells the headings, and any title above them, from the pupils' rows.
//!
//! `Name, Answer` and `Ann, no answer` differ only in their words. So words count here, but only
//! whole ones, and a row that is in doubt stays a pupil's.

use super::probe::{Fit, Probe};
use super::sheet::{Sheet, SheetRow, excerpt};
use super::words::{is_like_a_title, is_surely_a_heading, puzzle_number};

/// How far down the headings may be.
const MOST_TITLES: usize = 10;

fn filled(row: &SheetRow) -> usize {
    row.filled_columns().count()
}

fn best_fit(row: &SheetRow, probe: &Probe<'_>) -> Option<Fit> {
    row.cells.iter().map(|cell| probe.fit(cell)).max()
}

/// How many cells of a row can only be headings, counting no further than two.
fn sure_headings(row: &SheetRow) -> usize {
    row.cells.iter().filter(|cell| is_surely_a_heading(cell)).take(2).count()
}

fn puzzles(row: &SheetRow) -> usize {
    row.cells.iter().filter_map(|cell| puzzle_number(cell)).count()
}

/// The index of the row of headings: the first of those that are most plainly headings.
pub(super) fn find(rows: &[SheetRow], probe: &Probe<'_>) -> Option<usize> {
    let top =
        rows.iter().take(MOST_TITLES).take_while(|row| best_fit(row, probe) < Some(Fit::Progress));
    let is_candidate = |&index: &usize| {
        let row = &rows[index];
        filled(row) > 1 && (sure_headings(row) > 0 || is_over_numbers(row, &rows[index + 1..]))
    };
    (0..top.count()).filter(is_candidate).rev().max_by_key(|&index| sure_headings(&rows[index]))
}

/// Whether a row begins with words, where every row below it begins with a number or a date.
fn is_over_numbers(row: &SheetRow, below: &[SheetRow]) -> bool {
    let is_number = |cell: &str| cell.len() < 30 && cell.starts_with(|c: char| c.is_ascii_digit());
    let mut others = below.iter().filter(|other| other.cells != row.cells).peekable();
    !row.cell(0).is_empty()
        && !row.cell(0).contains(|c: char| c.is_ascii_digit())
        && others.peek().is_some()
        && others.all(|other| is_number(other.cell(0)))
}

/// Moves the headings out of the rows, and drops any title above them and any repeat of them.
pub(super) fn take(sheet: &mut Sheet, probe: &Probe<'_>) {
    let Some(first) = find(sheet.sample(), probe) else { return drop_title(sheet) };
    let below = sheet.rows.split_off(first);
    for row in std::mem::take(&mut sheet.rows) {
        if filled(&row) > 1 && best_fit(&row, probe) > Some(Fit::Weak) {
            sheet.rows.push(row);
        } else {
            note_title(sheet, &row, "is above the headings");
        }
    }
    // Hand-ins that stand end to end each have headings, and some may be for another set.
    let is_heading = |row: &SheetRow| {
        row.cells == below[0].cells || (row.cell(0) == below[0].cell(0) && sure_headings(row) == 2)
    };
    let all = || below.iter().filter(|row| is_heading(row));
    let chosen = all().find(|row| puzzles(row) == probe.set_size).unwrap_or(&below[0]);
    let mut current = chosen;
    for row in &below {
        if is_heading(row) {
            current = row;
        } else {
            let is_stray = current.filled_cells() != chosen.filled_cells();
            let fault = is_stray.then(|| mismatch(current, chosen));
            sheet.notes.extend(
                fault.iter().map(|fault| format!("Line {} was not marked: {fault}.", row.line)),
            );
            sheet.rows.push(SheetRow { fault, ..row.clone() });
        }
    }
    sheet.headings = chosen.filled_cells().into();
}

/// Why the rows under some headings cannot be marked with those under the chosen ones.
fn mismatch(own: &SheetRow, chosen: &SheetRow) -> String {
    match [own, chosen].map(puzzles) {
        [own, wanted] if own != wanted && own > 0 && wanted > 0 => {
            format!("it was handed in for a set of {own}, and this is a set of {wanted}")
        }
        _ => format!("its headings, on line {}, are not those on line {}", own.line, chosen.line),
    }
}

/// Where there are no headings, drops a first line that is a title and not a pupil with no answer.
fn drop_title(sheet: &mut Sheet) {
    if let [first, second, ..] = &sheet.rows[..]
        && filled(first) == 1
        && filled(second) > 1
        && (first.cells.len() == 1 || is_like_a_title(first.cell(0)))
    {
        let title = sheet.rows.remove(0);
        note_title(sheet, &title, "has no answer");
    }
}

fn note_title(sheet: &mut Sheet, title: &SheetRow, why: &str) {
    let text = excerpt(title.cells.join(" ").trim());
    sheet.notes.push(format!("Line {}, {text}, {why}, and was taken for a title.", title.line));
}
