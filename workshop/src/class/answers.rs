//! Finds the columns of answers, or asks for them.
//!
//! A column could hold answers if its heading or its content says so, and its heading does not call it
//! a key. There must be just one such column for each puzzle.

use arithmaze_solver::Maze;

use super::columns::Choice;
use super::names;
use super::probe::{Content, Probe, numbers};
use super::sheet::{Sheet, SheetRow};
use super::words::{heads_a_key, heads_a_step, heads_answers, heads_names, puzzle_number};
use crate::{Error, Question};

/// The columns that hold the answers to one puzzle: one, or else one for each move.
pub(super) type Group = Vec<usize>;

/// A group for each maze, in order. `name` is the column of names, if the teacher has chosen it.
pub(super) fn find(
    sheet: &Sheet,
    name: Option<usize>,
    choice: &Choice,
    probe: &Probe<'_>,
) -> Result<Vec<Group>, Error> {
    let (first, set_size) = choice.puzzle.unwrap_or((1, probe.mazes.len()));
    let mut groups = candidates(sheet, name, set_size, probe);
    if groups.len() < set_size {
        // Nobody may have answered some puzzles. Their columns are known if there are no others.
        let names = name
            .map_or_else(|| names::find(sheet, &groups.concat(), probe), |name| Ok(vec![name]))?;
        let rest = names.last().map_or(0, |last| last + 1)..sheet.width();
        let is_all = groups.iter().flatten().all(|column| rest.contains(column));
        if is_all
            && rest.len() == set_size
            && !rest.clone().any(|column| heads_a_key(sheet.heading(column)))
        {
            groups = singles(rest);
        }
    }
    let heading = |group: &Group| sheet.heading(group[0]);
    let is_about = |group: &Group, maze: &Maze| names_ends(heading(group), maze);
    let is_numbered = (1..=set_size)
        .all(|number| groups.iter().any(|group| puzzle_number(heading(group)) == Some(number)));
    let mut found = Vec::new();
    for (number, maze) in (first..).zip(probe.mazes) {
        let own_number = |group: &&Group| puzzle_number(heading(group)) == Some(number);
        let by_ends: Vec<&Group> = groups.iter().filter(|group| is_about(group, maze)).collect();
        let group = match (&groups[..], &by_ends[..]) {
            _ if groups.len() == set_size && is_numbered => groups.iter().find(own_number),
            (_, &[only]) if groups.len() == set_size => Some(only),
            _ if groups.len() == set_size => groups.get(number - 1),
            ([only], _)
                if choice.puzzle.is_some()
                    && puzzle_number(heading(only)).is_none_or(|own| own == number) =>
            {
                Some(only)
            }
            _ => None,
        };
        let group = group.ok_or_else(|| miscount(sheet, &groups.concat(), set_size))?;
        let is_misplaced = found.contains(group)
            || (!is_about(group, maze) && probe.mazes.iter().any(|other| is_about(group, other)));
        if is_misplaced
            || !(is_numbered
                || groups.iter().filter_map(|group| puzzle_number(heading(group))).is_sorted())
        {
            let message = format!(
                "it is not clear which puzzle each of {} is for",
                sheet.listed(&groups.concat())
            );
            return Err(Error::asking(
                Question::Columns,
                message,
                "choose the column for each puzzle",
            ));
        }
        found.push(group.clone());
    }
    Ok(found)
}

/// Whether a heading such as `From 9 to 10` has the start and the target of a maze.
fn names_ends(heading: &str, maze: &Maze) -> bool {
    let ends = maze.target().map(|target| [maze.start(), target].map(i64::unsigned_abs));
    ends.is_some_and(|ends| numbers(heading).ends_with(&ends))
}

fn candidates(
    sheet: &Sheet,
    name: Option<usize>,
    set_size: usize,
    probe: &Probe<'_>,
) -> Vec<Group> {
    let is_spread = |first: usize, later: &[usize]| {
        let has_parts = |row: &SheetRow| {
            let mut parts =
                later.iter().map(|&column| row.cell(column)).filter(|cell| !cell.is_empty());
            parts.all(|part| probe.is_one_move(row.cell(first)) && probe.is_one_move(part))
        };
        set_size == 1 && sheet.sample().iter().all(has_parts)
    };
    let could_hold = |&column: &usize| {
        let (heading, cells) = (sheet.heading(column), sheet.cells(column));
        let count = |content| cells.iter().filter(|cell| probe.content(cell) == content).count();
        let is_headed =
            heads_answers(heading) || heads_a_step(heading) || puzzle_number(heading).is_some();
        let holds_answers = || {
            count(Content::Answer) > 0
                || (2 * count(Content::Word) > cells.len() && !heads_names(heading))
        };
        // With no headings, an answer may be a value in each cell.
        let start = probe.mazes[0].start().to_string();
        let opens_values = sheet.headings.is_empty()
            && column > 0
            && cells.iter().all(|&cell| cell == start)
            && !cells.is_empty()
            && is_spread(column, &[column + 1]);
        Some(column) != name
            && !heads_a_key(heading)
            && (is_headed || holds_answers() || opens_values)
    };
    // An answer may run on past the last heading.
    let width = if sheet.headings.is_empty() { sheet.width() } else { sheet.headings.len() };
    let columns: Vec<usize> = (0..width).filter(could_hold).collect();
    let is_bare = |&column: &usize| sheet.heading(column).chars().all(|c| c.is_ascii_digit());
    match &columns[..] {
        [first, later @ ..] if columns.iter().all(is_bare) && is_spread(*first, later) => {
            vec![if sheet.headings.is_empty() { vec![*first] } else { columns }]
        }
        _ => {
            let steps = steps(sheet);
            let mut groups = singles(columns.into_iter().filter(|column| !steps.contains(column)));
            groups.extend(Some(steps).filter(|steps| !steps.is_empty()));
            groups
        }
    }
}

pub(super) fn singles(columns: impl IntoIterator<Item = usize>) -> Vec<Group> {
    columns.into_iter().map(|column| vec![column]).collect()
}

/// The columns that are headed `Step 1`, `Step 2` and so on.
pub(super) fn steps(sheet: &Sheet) -> Group {
    (0..sheet.width()).filter(|&column| heads_a_step(sheet.heading(column))).collect()
}

/// The question for a sheet that could have answers in the columns `found`, and not in `wanted` columns.
pub(super) fn miscount(sheet: &Sheet, found: &[usize], wanted: usize) -> Error {
    let set = if wanted == 1 {
        "there is one puzzle".into()
    } else {
        format!("the set has {wanted} puzzles")
    };
    let (message, help) = match found {
        [] => (
            "no column reads as answers".into(),
            "check the puzzle, or choose the column of answers",
        ),
        [_] => (
            format!("there is one answer for each pupil, and {set}"),
            "choose the puzzle to mark, or give each puzzle a column",
        ),
        _ => (
            format!("there could be answers in {}, and {set}", sheet.listed(found)),
            "check that the sheet is for this set, or choose which columns to mark",
        ),
    };
    Error::asking(Question::Columns, message, help)
}
