//! Tells the headings, and any title above them, from the pupils' rows.
//!
//! Only the rows above the first working can be a title or headings. `Name, Answer` and `Ann, no answer`
//! differ only in their words, so words count here, but only whole ones.

use super::probe::{Content, Probe, numbers};
use super::sheet::{Sheet, SheetRow, is_plain_name};
use super::words::{heads_names, is_blank, is_like_a_title, is_surely_a_heading, may_head_answers};
use crate::prose::excerpt;
use crate::{Error, Question};

/// How far down the headings may be.
const MOST_TITLES: usize = 10;

/// The first rows, up to one that has working in it. Headings such as `Move 1` and `9 => 10` read as
/// answers too, but have neither an operation nor a list of values.
fn top<'a>(rows: &'a [SheetRow], probe: &Probe<'_>) -> &'a [SheetRow] {
    let is_working = |cell: &String| {
        probe.content(cell) == Content::Answer
            && (cell.contains(['+', '*', '/', '×', '÷', '#']) || numbers(cell).len() > 3)
    };
    let is_above = |row: &&SheetRow| !row.cells.iter().any(is_working);
    &rows[..rows.iter().take(MOST_TITLES).take_while(is_above).count()]
}

/// The index of the row of headings: the first that heads both names and something else, or else the
/// first with several cells, if it has any sign of being headings.
pub(super) fn find(rows: &[SheetRow], probe: &Probe<'_>) -> Option<usize> {
    let top = top(rows, probe);
    let heads_pupils = |cell: &String| is_surely_a_heading(cell) && heads_names(cell);
    top.iter().position(|row| row.filled() > 1 && row.cells.iter().any(heads_pupils)).or_else(
        || {
            let first = top.iter().position(|row| row.filled() > 1)?;
            (top[first].cells.iter().any(|cell| is_surely_a_heading(cell))
                || is_over_numbers(&top[first], &rows[first + 1..]))
            .then_some(first)
        },
    )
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

/// Moves the headings out of the rows, and drops any title above them and any repeat of them. `chosen`
/// is the line that the teacher says they are on, where 0 means that there are none.
pub(super) fn take(sheet: &mut Sheet, chosen: Option<usize>, probe: &Probe<'_>) {
    let found = match chosen {
        Some(line) => sheet.rows.iter().position(|row| row.line >= line && line > 0),
        None => find(sheet.sample(), probe),
    };
    let titles = match (found, &sheet.rows[..]) {
        (Some(index), _) => index,
        (None, [first, _, ..]) if chosen.is_none() => {
            usize::from(first.filled() == 1 && is_title(first.cell(0)))
        }
        (None, _) => 0,
    };
    for title in sheet.rows.drain(..titles).collect::<Vec<_>>() {
        sheet.note_title(title.line, &title.cells.join(" "));
    }
    if found.is_some() {
        let headings = sheet.rows.remove(0);
        sheet.rows.retain(|row| row.cells != headings.cells);
        sheet.headings = headings.filled_cells().into();
    } else if let (None, [first, ..]) = (chosen, top(&sheet.rows, probe))
        && first.cells[1..].iter().any(|cell| may_head_answers(cell) && !is_blank(cell))
    {
        let message = format!(
            "line {}, {}, could be headings, or a pupil",
            first.line,
            excerpt(&first.cells.join(", "))
        );
        sheet.question = Some(Error::asking(
            Question::Headings,
            message,
            "say which line has the headings, if any does",
        ));
    }
}

/// Whether a first line with no answer is a title, and not a pupil who gave none.
pub(super) fn is_title(text: &str) -> bool {
    is_like_a_title(text) || !is_plain_name(text)
}
