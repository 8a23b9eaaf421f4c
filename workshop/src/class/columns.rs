//! Which columns hold the names and the answers, and how a row is read from them.

use std::{convert::Infallible, str::FromStr};

use super::answers::{self, Group, miscount, singles, steps};
use super::probe::{Content, Probe};
use super::sheet::{Sheet, SheetRow};
use super::words::{heads_answers, heads_which_puzzle, puzzle_number};
use super::{UnnamedLines, names};
use crate::prose::excerpt;
use crate::{Error, Question};

/// A column of a class's sheet. It parses from a number, or else is a heading.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Column {
    /// Its number, counted from 1.
    Number(usize),
    /// Its heading, in capital or small letters.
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
    pub heading_line: Option<usize>,
    pub unnamed_lines: Option<UnnamedLines>,
}

pub(super) struct Layout {
    pub names: Vec<usize>,
    /// One for each maze. It is empty if a hand-in is for a set without that maze.
    pub answers: Vec<Group>,
}

impl Layout {
    pub fn find(sheet: &Sheet, choice: &Choice, probe: &Probe<'_>) -> Result<Self, Error> {
        sheet.question.clone().map_or(Ok(()), Err)?;
        refuse_a_row_for_each_puzzle(sheet)?;
        let name = choice.name.as_ref().map(|column| index(sheet, column)).transpose()?;
        let chosen = choice.answers.iter().map(|column| index(sheet, column));
        let chosen = chosen.collect::<Result<Vec<_>, _>>()?;
        let wanted = probe.mazes.len();
        let answers = match chosen[..] {
            [] if sheet.is_list => singles([1]),
            [] => answers::find(sheet, name, choice, probe)?,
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
        Ok(Self { names, answers })
    }

    /// The columns of names, and the first column of each answer.
    pub fn columns(&self) -> [Vec<Column>; 2] {
        let firsts = self.answers.iter().map(|group| group[0]).collect();
        [self.names.clone(), firsts]
            .map(|all| all.iter().map(|column| Column::Number(column + 1)).collect())
    }

    pub fn name(&self, row: &SheetRow) -> String {
        let parts = self.names.iter().map(|&column| row.cell(column));
        let mut parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
        parts.dedup();
        if parts.is_empty() { format!("line {}", row.line) } else { parts.join(" ") }
    }

    /// The cells of a row that make its answer to a puzzle. An answer with commas in it runs on into the
    /// cells after the last column that is in use.
    pub fn cells(&self, sheet: &Sheet, row: &SheetRow, puzzle: usize, probe: &Probe<'_>) -> Group {
        let mut own = self.answers[puzzle].clone();
        let end = own.last().map_or(0, |last| last + 1);
        if self.names.iter().chain(self.answers.iter().flatten()).all(|&used| used < end)
            && sheet.headings.len() <= end
        {
            let goes_on = |&column: &usize| {
                let cell = row.cell(column);
                let is_a_move = probe.content(cell) == Content::Answer || cell.starts_with('-');
                (is_a_move && !sheet.headings.is_empty())
                    || (probe.is_one_move(cell) && probe.is_one_move(row.cell(end - 1)))
            };
            own.extend((end..row.cells.len()).take_while(goes_on));
        }
        own
    }

    /// Says which columns were used, and which rows have cells that were left out.
    pub fn notes(&self, sheet: &Sheet, probe: &Probe<'_>) -> Vec<String> {
        let names =
            if self.names.is_empty() { "no column".into() } else { sheet.listed(&self.names) };
        let answers = sheet.listed(&self.answers.concat());
        let mut notes =
            vec![format!("The names are from {names}, and the answers from {answers}.")];
        for row in sheet
            .rows
            .iter()
            .filter(|row| row.cells.len() > sheet.headings.len() && !sheet.headings.is_empty())
        {
            let used =
                (0..self.answers.len()).flat_map(|puzzle| self.cells(sheet, row, puzzle, probe));
            let end = used
                .chain(self.names.clone())
                .fold(sheet.headings.len(), |end, used| end.max(used + 1));
            let beyond = row.joined(end..row.cells.len());
            if !beyond.is_empty() {
                notes.push(format!(
                    "Line {} has {} under no heading, which was left out.",
                    row.line,
                    excerpt(&beyond)
                ));
            }
        }
        notes
    }
}

/// Refuses a sheet in which a column says which puzzle each row is about.
fn refuse_a_row_for_each_puzzle(sheet: &Sheet) -> Result<(), Error> {
    let names_puzzles = |&column: &usize| {
        let cells = sheet.cells(column);
        let is_counted = sheet.headings.is_empty()
            && column > 0
            && matches!(sheet.sample(), [first, second, ..] if first.cell(0) == second.cell(0) && cells.starts_with(&["1", "2"]));
        let is_headed = heads_which_puzzle(sheet.heading(column))
            && sheet.headings.iter().any(|heading| heads_answers(heading));
        (is_counted || is_headed) && cells.iter().any(|cell| *cell != cells[0])
    };
    let Some(column) = (0..sheet.width()).find(names_puzzles) else { return Ok(()) };
    Err(Error::new(
        format!(
            "this sheet has a row for each pupil and puzzle, as {} shows",
            sheet.describe(column)
        ),
        "give each pupil one row, with a column for each puzzle; or keep just the rows for one puzzle",
    ))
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
        [] => Err(Error::asking(
            Question::Columns,
            format!("there is no column {wanted}; the sheet has {}", sheet.listed(&all)),
            "choose one of those",
        )),
        _ => Err(Error::asking(
            Question::Columns,
            format!("{} have one heading", sheet.listed(&found)),
            "choose one by its number",
        )),
    }
}
