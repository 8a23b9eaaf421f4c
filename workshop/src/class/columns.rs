//! Which columns hold the names and the answers, and how a row is read from them.

use std::{convert::Infallible, str::FromStr};

use super::answers::{Finder, Group, miscount, singles, steps};
use super::names;
use super::probe::{Fit, Probe};
use super::sheet::{Sheet, SheetRow, excerpt};
use super::words::puzzle_number;
use crate::Error;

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

/// What the teacher has said about the sheet.
#[derive(Clone, Debug, Default)]
pub(super) struct Choice {
    pub name: Option<Column>,
    pub answers: Vec<Column>,
    /// If one puzzle of a set is being marked, its number from 1, and the size of the set.
    pub puzzle: Option<(usize, usize)>,
}

pub(super) struct Layout {
    pub names: Vec<usize>,
    /// One for each maze.
    pub answers: Vec<Group>,
    /// Whether the last answer may run on into further cells, as one with commas in it does.
    runs_on: bool,
}

impl Layout {
    pub fn find(sheet: &Sheet, choice: &Choice, probe: &Probe<'_>) -> Result<Self, Error> {
        let name = choice.name.as_ref().map(|column| index(sheet, column)).transpose()?;
        let chosen = choice.answers.iter().map(|column| index(sheet, column));
        let chosen = chosen.collect::<Result<Vec<_>, _>>()?;
        let wanted = probe.mazes.len();
        let answers = match chosen[..] {
            [] if sheet.is_list => singles([1]),
            [] => Finder { sheet, probe, name, puzzle: choice.puzzle.map(|(number, _)| number) }
                .find()?,
            [first] if wanted == 1 && steps(sheet).first() == Some(&first) => vec![steps(sheet)],
            [first] => {
                let mut run: Vec<usize> = (first..sheet.width()).take(wanted).collect();
                if run.iter().all(|&column| puzzle_number(sheet.heading(column)).is_some()) {
                    run.sort_by_key(|&column| puzzle_number(sheet.heading(column)));
                }
                singles(run)
            }
            _ => singles(chosen),
        };
        let used = answers.concat();
        if answers.len() != wanted {
            return Err(miscount(sheet, &used, wanted));
        }
        let names = match name {
            Some(name) => vec![name],
            None if sheet.is_list => vec![0],
            None => names::find(sheet, &used, probe)?,
        };
        let last = used.last().copied().unwrap_or(0);
        let is_last = names.iter().chain(&used).all(|&other| other <= last)
            && sheet.headings.len() <= last + 1;
        // With no headings, the cells after a column that the teacher has chosen are other columns.
        let runs_on = is_last && (choice.answers.is_empty() || !sheet.headings.is_empty());
        Ok(Self { names, answers, runs_on })
    }

    pub fn name(&self, row: &SheetRow) -> String {
        let parts = self.names.iter().map(|&column| row.cell(column));
        let mut parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
        parts.dedup();
        if parts.is_empty() { format!("line {}", row.line) } else { parts.join(" ") }
    }

    pub fn answer(&self, row: &SheetRow, puzzle: usize, probe: &Probe<'_>) -> String {
        let own = self.answers[puzzle].iter().copied();
        let end = own.clone().next_back().map_or(0, |last| last + 1);
        let alone = row.joined(own.clone());
        if !self.runs_on || puzzle + 1 < self.answers.len() || row.cells.len() <= end {
            return alone;
        }
        let longer = row.joined(own.chain(end..row.cells.len()));
        // What follows a right answer is more of it only if it is a further move.
        let is_whole = probe.fit(&alone) == Fit::Legal
            && !row.cell(end).starts_with(['+', '-', '*', '/', '×', '÷']);
        if is_whole || probe.fit(&longer) == Fit::Unreadable { alone } else { longer }
    }

    /// Says which columns were used, and which rows have cells that were left out.
    pub fn notes(&self, sheet: &Sheet, probe: &Probe<'_>) -> Vec<String> {
        if sheet.is_list {
            return Vec::new();
        }
        let names =
            if self.names.is_empty() { "no column".into() } else { sheet.listed(&self.names) };
        let answers = sheet.listed(&self.answers.concat());
        let mut notes =
            vec![format!("The names are from {names}, and the answers from {answers}.")];
        let last = self.answers.len() - 1;
        for row in sheet.rows.iter().filter(|row| row.fault.is_none() && !sheet.headings.is_empty())
        {
            let beyond = row.joined(sheet.headings.len()..row.cells.len());
            let is_in_a_column = self
                .answers
                .concat()
                .iter()
                .chain(&self.names)
                .any(|&used| used >= sheet.headings.len());
            if !beyond.is_empty()
                && !is_in_a_column
                && !self.answer(row, last, probe).ends_with(&beyond)
            {
                let beyond = excerpt(&beyond);
                notes.push(format!(
                    "Line {} has {beyond} under no heading, which was left out.",
                    row.line
                ));
            }
        }
        notes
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
            format!("there is no column {wanted}; the sheet has {}", sheet.listed(&all)),
            "choose one of those",
        )),
        _ => Err(Error::new(
            format!("{} have one heading", sheet.listed(&found)),
            "choose one by its number",
        )),
    }
}
