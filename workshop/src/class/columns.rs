//! Finds the columns of names and of answers, by what they hold.

use std::{collections::HashSet, convert::Infallible, str::FromStr};

use super::headings::is_of_names;
use super::probe::{Fit, Probe, numbers};
use super::sheet::{Row, Sheet, excerpt, is_name};
use crate::Error;

/// The columns in which an answer that has a cell for each move may begin.
const SPREAD_FROM: usize = 8;

/// A column of a class's sheet. It parses from a number, or else is a heading.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Column {
    /// Counted from 1.
    Number(usize),
    /// In any case.
    Heading(String),
}

impl FromStr for Column {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(text.trim().parse().map_or_else(|_| Self::Heading(text.trim().into()), Self::Number))
    }
}

/// The columns that the teacher has named.
#[derive(Clone, Debug, Default)]
pub(super) struct Choice {
    pub name: Option<Column>,
    pub answers: Vec<Column>,
}

pub(super) struct Layout {
    names: Vec<usize>,
    /// One for each maze.
    answers: Vec<usize>,
    /// Whether the last answer may run on into further cells, as one with commas in it does.
    runs_on: bool,
}

impl Layout {
    pub fn find(sheet: &Sheet, choice: &Choice, probe: &Probe<'_>) -> Result<Self, Error> {
        let name = choice.name.as_ref().map(|column| index(sheet, column)).transpose()?;
        let mut answers = choice
            .answers
            .iter()
            .map(|column| index(sheet, column))
            .collect::<Result<Vec<_>, _>>()?;
        let (wanted, mut is_spread) = (probe.mazes.len(), false);
        match answers[..] {
            [] if sheet.is_list => answers = vec![1],
            [] => (answers, is_spread) = answer_columns(sheet, name, probe)?,
            [first] => answers = (first..sheet.width()).take(wanted).collect(),
            _ => {}
        }
        if answers.len() != wanted {
            return Err(miscount(sheet, &answers, wanted));
        }
        let names = match name {
            Some(name) => vec![name],
            None if sheet.is_list => vec![0],
            None => name_columns(sheet, &answers, probe)?,
        };
        let last = answers.last().copied().unwrap_or(0);
        let is_last = names.iter().all(|&name| name < last) && sheet.headings.len() <= last + 1;
        Ok(Self { names, answers, runs_on: is_spread || (is_last && choice.answers.is_empty()) })
    }

    pub fn name(&self, row: &Row) -> String {
        let mut parts: Vec<&str> = self
            .names
            .iter()
            .map(|&column| row.cell(column))
            .filter(|part| !part.is_empty())
            .collect();
        parts.dedup();
        if parts.is_empty() { format!("line {}", row.line) } else { parts.join(" ") }
    }

    pub fn answer(&self, row: &Row, puzzle: usize, probe: &Probe<'_>) -> String {
        let (column, alone) = (self.answers[puzzle], row.cell(self.answers[puzzle]));
        if !self.runs_on || puzzle + 1 < self.answers.len() || row.cells.len() <= column + 1 {
            return alone.into();
        }
        let joined = from(row, column);
        // What follows a right answer is more of it only if it is a further move.
        let is_whole = probe.fit(alone) == Fit::Legal
            && !row.cell(column + 1).starts_with(['+', '-', '*', '/', '×', '÷']);
        if is_whole || probe.fit(&joined) == Fit::Unreadable { alone.into() } else { joined }
    }

    /// Which columns were used, if there was a choice.
    pub fn note(&self, sheet: &Sheet) -> Option<String> {
        let names =
            if self.names.is_empty() { "no column".into() } else { listed(sheet, &self.names) };
        (!sheet.is_list).then(|| {
            format!(
                "The names are from {names}, and the answers from {}.",
                listed(sheet, &self.answers)
            )
        })
    }
}

/// A row's cells from one on, as one text.
fn from(row: &Row, column: usize) -> String {
    row.cells
        .iter()
        .skip(column)
        .filter(|cell| !cell.is_empty())
        .cloned()
        .collect::<Vec<_>>()
        .join(", ")
}

fn listed(sheet: &Sheet, columns: &[usize]) -> String {
    match &columns.iter().map(|&column| sheet.describe(column)).collect::<Vec<_>>()[..] {
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        all => all.concat(),
    }
}

fn index(sheet: &Sheet, column: &Column) -> Result<usize, Error> {
    let all: Vec<usize> = (0..sheet.width()).collect();
    let (found, wanted): (Vec<usize>, _) = match column {
        Column::Number(number) => {
            (all.iter().copied().filter(|&own| own + 1 == *number).collect(), number.to_string())
        }
        Column::Heading(heading) => {
            let is_it = |&own: &usize| sheet.heading(own).to_lowercase() == heading.to_lowercase();
            (all.iter().copied().filter(is_it).collect(), excerpt(heading))
        }
    };
    match found[..] {
        [only] => Ok(only),
        [] => Err(Error::new(
            format!("there is no column {wanted}; the sheet has {}", listed(sheet, &all)),
            "choose one of those",
        )),
        _ => Err(Error::new(
            format!("{} have one heading", listed(sheet, &found)),
            "choose one by its number",
        )),
    }
}

fn miscount(sheet: &Sheet, found: &[usize], wanted: usize) -> Error {
    let set = if wanted == 1 {
        "there is one puzzle".into()
    } else {
        format!("the set has {wanted} puzzles")
    };
    match found {
        [] => Error::new(
            "no column reads as answers",
            "check the puzzle, or choose the column of answers",
        ),
        _ if sheet.is_list => Error::new(
            format!("there is one answer for each pupil, and {set}"),
            "give each puzzle a column, or mark one puzzle",
        ),
        _ => Error::new(
            format!("there are answers in {}, and {set}", listed(sheet, found)),
            "choose which to mark",
        ),
    }
}

/// The cells of a column that are not empty.
fn cells(sheet: &Sheet, column: usize) -> Vec<&str> {
    sheet.sample().iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect()
}

/// The columns that read as answers, and whether the one answer has a cell for each move.
fn answer_columns(
    sheet: &Sheet,
    name: Option<usize>,
    probe: &Probe<'_>,
) -> Result<(Vec<usize>, bool), Error> {
    let all: Vec<usize> = (0..sheet.width()).filter(|&column| Some(column) != name).collect();
    let reading = |column| {
        cells(sheet, column).into_iter().filter(|cell| probe.fit(cell) > Fit::Weak).count()
    };
    let most = all.iter().map(|&column| reading(column)).max().unwrap_or(0);
    let would_do = |&column: &usize| {
        most > 0
            && reading(column) > 0
            && (reading(column) == most || 2 * reading(column) >= cells(sheet, column).len())
    };
    let mut found: Vec<usize> = all.iter().copied().filter(would_do).collect();
    let wanted = probe.mazes.len();
    if wanted == 1 && found.len() > 1 && is_spread(sheet, &found, probe) {
        return Ok((vec![found[0]], true));
    } else if found.len() >= wanted {
        return Ok((found, false));
    } else if wanted == 1 {
        let score = |&column: &usize| {
            let fits = sheet.sample().iter().map(|row| probe.fit(&from(row, column)));
            fits.filter(|&fit| fit > Fit::Moves).map(|fit| fit as usize).sum::<usize>()
        };
        if let Some(first) = all
            .iter()
            .take(SPREAD_FROM)
            .rev()
            .copied()
            .filter(|column| score(column) > 0)
            .max_by_key(score)
        {
            return Ok((vec![first], true));
        }
    }
    // Nobody may have answered some puzzles. Their columns are known if there is no room for doubt.
    let named = name.map_or_else(|| name_columns(sheet, &found, probe), |name| Ok(vec![name]))?;
    let after_names = named.last().map_or(0, |last| last + 1)..sheet.width();
    let between = found.first().copied().unwrap_or(0)..found.last().map_or(0, |last| last + 1);
    let has_number = |column, number: usize| {
        sheet
            .heading(column)
            .split(|c: char| !c.is_ascii_digit())
            .any(|digits| digits == number.to_string())
    };
    let first = (0..sheet.width())
        .find(|&first| (0..wanted).all(|puzzle| has_number(first + puzzle, puzzle + 1)));
    let numbered = first.map_or(0..0, |first| first..first + wanted);
    if let Some(run) = [between, numbered, after_names]
        .into_iter()
        .find(|run| run.len() == wanted && found.iter().all(|column| run.contains(column)))
    {
        found = run.collect();
    }
    Ok((found, false))
}

/// Whether columns that each read as answers hold the parts of one: they run on past the last
/// heading, or a row that goes past the first has only a move in each.
fn is_spread(sheet: &Sheet, columns: &[usize], probe: &Probe<'_>) -> bool {
    let is_part = |cell: &str| numbers(cell) < 2 && probe.fit(cell) < Fit::Legal;
    let has_parts = |row: &Row| {
        columns[1..].iter().all(|&column| row.cell(column).is_empty())
            || columns.iter().all(|&column| is_part(row.cell(column)))
    };
    sheet.headings.len() == columns[0] + 1 || sheet.sample().iter().all(has_parts)
}

/// One column, or two side by side for first and last names. There may be none.
fn name_columns(sheet: &Sheet, answers: &[usize], probe: &Probe<'_>) -> Result<Vec<usize>, Error> {
    let others: Vec<usize> =
        (0..sheet.width()).filter(|column| !answers.contains(column)).collect();
    let mostly = |column, test: &dyn Fn(&str) -> bool| {
        2 * cells(sheet, column).into_iter().filter(|cell| test(cell)).count()
            > sheet.sample().len().min(2 * cells(sheet, column).len()).saturating_sub(1)
    };
    let is_plain_name = |cell: &str| {
        is_name(cell)
            && probe.fit(cell) < Fit::Moves
            && !cell.contains(|c: char| c.is_ascii_digit() || "@?!".contains(c))
            && cell.split(' ').count() <= 5
    };
    let differ = |&column: &usize| {
        2 * HashSet::<&str>::from_iter(cells(sheet, column)).len() > sheet.sample().len()
    };
    let among = |test: &dyn Fn(&usize) -> bool| {
        Some(others.iter().copied().filter(test).collect::<Vec<_>>())
            .filter(|found| !found.is_empty())
    };
    let is_early = |column: &usize| answers.first().map_or(*column == 0, |first| column < first);
    let headed =
        among(&|&column| is_of_names(sheet.heading(column)) && !cells(sheet, column).is_empty());
    let found = (headed.clone())
        .or_else(|| {
            among(&|column| is_early(column) && mostly(*column, &is_plain_name) && differ(column))
        })
        .or_else(|| among(&|column| mostly(*column, &is_plain_name) && differ(column)));
    match found.as_deref() {
        None => Ok(among(&|column| is_early(column) && differ(column))
            .and_then(|found| found.last().copied())
            .into_iter()
            .collect()),
        Some(&[only]) => Ok(vec![only]),
        Some(&[first, last])
            if last == first + 1 && (headed.is_some() || sheet.headings.is_empty()) =>
        {
            Ok(vec![first, last])
        }
        Some(several) => Err(Error::new(
            format!("there could be names in {}", listed(sheet, several)),
            "choose the column of names",
        )),
    }
}
