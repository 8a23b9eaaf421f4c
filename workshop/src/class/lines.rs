//! Reads a list with a line for each pupil: `Ann: +7 /2`, or `2. Ben +7 /2`.

use super::probe::{Fit, Probe};
use super::sheet::{Sheet, SheetRow, excerpt, is_fence, is_name};
use super::words::heads_answers;

/// The words that a name with no colon after it may have.
const NAME_WORDS: usize = 5;
/// A longer answer is not read again at each line that is added to it.
const LONG_ANSWER: usize = 2_000;

/// Each row is a name and an answer, of which either may be empty.
pub(super) fn sheet(text: &str, probe: &Probe<'_>, most: usize) -> Sheet {
    let mut rows: Vec<SheetRow> = Vec::new();
    let mut notes = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        if text.trim().is_empty() || is_fence(text) {
            continue;
        }
        if text.starts_with('#') {
            notes.push(format!("Line {line}, {}, was taken for a comment.", excerpt(text)));
            continue;
        }
        // A lone heading such as `Answer` is nobody's name, though the lines below it may have none.
        if rows.is_empty() && text.trim().chars().all(char::is_alphabetic) && heads_answers(text) {
            notes.push(format!("Line {line}, {}, was taken for a title.", excerpt(text)));
            continue;
        }
        if rows.len() == most {
            break;
        }
        let last = rows.last_mut().map(|row| &mut row.cells[1]);
        let (name, answer) = match (with_colon(text), last) {
            (Some(named), _) if !is_step(text) => named,
            (_, Some(last)) if goes_on(last, text, probe) => {
                *last = format!("{last}\n{text}");
                continue;
            }
            _ => with_spaces(text, probe),
        };
        rows.push(SheetRow::new(line, vec![name.trim().into(), answer.trim().into()]));
    }
    Sheet { is_list: true, rows, notes, headings: Vec::new() }
}

fn is_step(line: &str) -> bool {
    ["step ", "move "].iter().any(|word| line.trim_start().to_lowercase().starts_with(word))
}

/// Whether a line is more of the answer above it. One that would spoil that answer is not.
fn goes_on(answer: &str, line: &str, probe: &Probe<'_>) -> bool {
    if is_step(line) {
        return true;
    } else if answer.len() > LONG_ANSWER {
        return probe.fit(line) > Fit::Unreadable;
    }
    let before = probe.fit(answer);
    let after = probe.fit(&format!("{answer}\n{line}"));
    after > Fit::Unreadable
        && (before < Fit::Legal || after == Fit::Legal || line.starts_with([' ', '\t']))
        || (before == Fit::Unreadable && probe.fit(line) > Fit::Unreadable)
}

fn with_colon(line: &str) -> Option<(&str, &str)> {
    let (name, answer) = line.split_once([':', '：'])?;
    // In `16:2=8` the colon divides, and `2: 16/2=8` is a numbered step. `12: +7 /2` is a pupil.
    let is_sum = name.contains(|c: char| c.is_ascii_digit())
        && !name.contains(char::is_alphabetic)
        && !(answer.starts_with(' ')
            && name.trim().parse::<u32>().is_ok()
            && answer.matches('=').count() != 1);
    let name = without_number(name);
    (!name.trim().is_empty() && !is_sum && (is_name(name) || name.trim().parse::<u32>().is_ok()))
        .then_some((name, answer))
}

/// The name is the fewest words that leave an answer. With none, the line is still someone's.
fn with_spaces<'a>(line: &'a str, probe: &Probe<'_>) -> (&'a str, &'a str) {
    let line = without_number(line.trim());
    let splits = line.match_indices(' ').take(NAME_WORDS).map(|(at, _)| line.split_at(at));
    let mut splits =
        splits.filter(|(name, _)| is_name(name) && !name.contains(|c: char| c.is_ascii_digit()));
    match splits.find(|(_, answer)| probe.fit(answer) > Fit::Unreadable) {
        Some(split) => split,
        None if probe.fit(line) > Fit::Weak => ("", line),
        None => (line, ""),
    }
}

/// Less any `2.` or `2)` before a word.
fn without_number(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let word = rest.strip_prefix(['.', ')']).map(str::trim_start);
    word.filter(|word| rest.len() < text.len() && word.starts_with(char::is_alphabetic))
        .unwrap_or(text)
}
