//! Reads a list with a line for each pupil: `Ann: +7 /2`, or `2. Ben +7 /2`.
//!
//! A line with no colon after a name goes on from the line above if it is indented, or if it begins as
//! an answer does. If it begins with a name, it is a pupil's. Where it could be either, or is neither, the
//! teacher is asked.

use super::headings::is_title;
use super::probe::{Content, Probe};
use super::sheet::{MOST_PUPILS, Sheet, SheetRow, is_fence, is_name, is_plain_name};
use crate::prose::excerpt;
use crate::{Error, Question};

/// The words that a name with no colon after it may have.
const NAME_WORDS: usize = 5;

/// What to make of a line in a list that could be either more of an answer or another pupil's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnnamedLines {
    /// It goes on from the answer above it.
    Join,
    /// It is another pupil's.
    Pupil,
}

/// Each row is a name and an answer, of which either may be empty.
pub(super) fn sheet(
    text: &str,
    first_line: usize,
    chosen: Option<UnnamedLines>,
    probe: &Probe<'_>,
) -> Sheet {
    let mut sheet = Sheet { is_list: true, ..Sheet::default() };
    let has_colons = text.lines().any(|line| with_colon(line).is_some());
    let lines = (first_line..)
        .zip(text.lines())
        .filter(|(_, text)| !text.trim().is_empty() && !is_fence(text));
    for (line, text) in lines {
        let (name, answer) = match (with_colon(text), sheet.rows.last_mut()) {
            _ if text.starts_with('#') => {
                sheet
                    .notes
                    .push(format!("Line {line}, {}, was taken for a comment.", excerpt(text)));
                continue;
            }
            (Some(named), _) => named,
            (None, None) => match with_spaces(text, probe) {
                (title, "") if is_title(title) && sheet.notes.is_empty() => {
                    sheet.note_title(line, text);
                    continue;
                }
                split => split,
            },
            (None, Some(last)) => match whose(text, has_colons, probe).or(chosen) {
                Some(UnnamedLines::Pupil) => with_spaces(text, probe),
                kind => {
                    last.cells[1].extend(["\n", text]);
                    if kind.is_none() && sheet.question.is_none() {
                        let message = format!(
                            "line {line}, {}, could be more of the answer above it, or another pupil",
                            excerpt(text)
                        );
                        sheet.question = Some(Error::asking(
                            Question::UnnamedLines,
                            message,
                            "put a colon after each name, or say what such lines are",
                        ));
                    }
                    continue;
                }
            },
        };
        sheet.rows.push(SheetRow::new(line, vec![name.trim().into(), answer.trim().into()]));
        if sheet.rows.len() > MOST_PUPILS {
            break;
        }
    }
    sheet
}

/// What a line with no colon after a name is, if the rule settles that.
fn whose(line: &str, has_colons: bool, probe: &Probe<'_>) -> Option<UnnamedLines> {
    if is_step(line) || !without_number(line).starts_with(char::is_alphabetic) {
        return Some(UnnamedLines::Join);
    }
    let (name, answer) = with_spaces(line, probe);
    let is_named =
        is_plain_name(name) && (probe.content(answer) > Content::Figure || answer.is_empty());
    match (probe.content(line) > Content::Other, is_named) {
        (true, true) if has_colons => None,
        (_, true) => Some(UnnamedLines::Pupil),
        (true, false) => Some(UnnamedLines::Join),
        (false, false) => (!has_colons).then_some(UnnamedLines::Pupil),
    }
}

fn is_step(line: &str) -> bool {
    line.trim_start()
        .get(..5)
        .is_some_and(|first| ["step ", "move "].iter().any(|word| first.eq_ignore_ascii_case(word)))
}

pub(super) fn with_colon(line: &str) -> Option<(&str, &str)> {
    let (name, answer) = line.split_once([':', '：'])?;
    // In `16:2=8` the colon divides, and `2: 16/2=8` is a numbered step. `12: +7 /2` is a pupil.
    let is_sum = name.contains(|c: char| c.is_ascii_digit())
        && !name.contains(char::is_alphabetic)
        && !(answer.starts_with(' ')
            && name.trim().parse::<u32>().is_ok()
            && answer.matches('=').count() != 1);
    let name = without_number(name);
    (!is_step(line)
        && !name.trim().is_empty()
        && !is_sum
        && (is_name(name) || name.trim().parse::<u32>().is_ok()))
    .then_some((name, answer))
}

/// The name is the fewest words that leave an answer. With none, the line is still someone's.
fn with_spaces<'a>(line: &'a str, probe: &Probe<'_>) -> (&'a str, &'a str) {
    let line = without_number(line.trim());
    let splits = line.match_indices(' ').take(NAME_WORDS).map(|(at, _)| line.split_at(at));
    let mut splits =
        splits.filter(|(name, _)| is_name(name) && !name.contains(|c: char| c.is_ascii_digit()));
    match splits.find(|(_, answer)| probe.content(answer) > Content::Other) {
        // In `Ann - 9 16` the dash only ends the name. In `Ann - 5 + 7` it is a sign like the others.
        Some((name, answer)) => match answer.strip_prefix(" - ") {
            Some(rest) if !rest.contains("+ ") || rest.contains('=') => (name, rest),
            _ => (name, answer),
        },
        None if probe.content(line) == Content::Answer => ("", line),
        None => (line, ""),
    }
}

/// A text without any `2.` or `2)` before its first word.
fn without_number(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let word = rest.strip_prefix(['.', ')']).map(str::trim_start);
    word.filter(|word| rest.len() < text.len() && word.starts_with(char::is_alphabetic))
        .unwrap_or(text)
}
