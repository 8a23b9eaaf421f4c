//! Finds the columns of answers. A heading decides. What the cells hold only chooses between
//! headings that are alike, raises a question, or stands in where no heading says anything.

use super::names;
use super::probe::{Fit, Probe, numbers};
use super::sheet::{Sheet, SheetRow};
use super::words::{
    heads_a_key, heads_a_step, heads_another_thing, heads_answers, heads_names, may_head_answers,
    puzzle_number,
};
use crate::Error;

/// The columns in which an answer that has a cell for each move may begin.
const SPREAD_FROM: usize = 8;

/// The columns that hold the answers to one puzzle: one, or else one for each move.
pub(super) type Group = Vec<usize>;

pub(super) struct Finder<'a> {
    pub sheet: &'a Sheet,
    pub probe: &'a Probe<'a>,
    /// The column of names, if the teacher has chosen it.
    pub name: Option<usize>,
    /// Which puzzle of the set is being marked, counted from 1, if only one is.
    pub puzzle: Option<usize>,
}

impl Finder<'_> {
    /// A group for each maze, in order. The caller refuses any other number of groups.
    pub fn find(&self) -> Result<Vec<Group>, Error> {
        let sheet = self.sheet;
        let is_open =
            |&column: &usize| Some(column) != self.name && !heads_a_key(sheet.heading(column));
        let open: Vec<usize> = (0..sheet.width()).filter(is_open).collect();
        if let Some(columns) = self.by_number(&open)? {
            return Ok(singles(columns));
        }
        let is_headed = |&column: &usize| {
            let heading = sheet.heading(column);
            heads_answers(heading)
                || (may_head_answers(heading) && puzzle_number(heading).is_some())
        };
        let mut headed = singles(open.iter().copied().filter(is_headed));
        headed.extend(Some(steps(sheet)).filter(|steps| !steps.is_empty()));
        let reading = self.reading(&open);
        let wanted = self.probe.mazes.len();
        if headed.len() > wanted && headed.iter().any(|group| self.reads(group) > 0) {
            headed.retain(|group| self.reads(group) > 0);
        } else if headed.len() < wanted {
            return self.by_content(&open, reading);
        } else if headed.iter().all(|group| self.reads(group) == 0) && !reading.is_empty() {
            let message = format!(
                "nothing in {} reads as an answer, but {} does",
                sheet.listed(&headed.concat()),
                sheet.listed(&reading)
            );
            return Err(Error::new(message, "choose the column of answers"));
        }
        Ok(headed)
    }

    /// The columns whose headings number them, if several do or one puzzle of a set is wanted.
    fn by_number(&self, open: &[usize]) -> Result<Option<Vec<usize>>, Error> {
        let sheet = self.sheet;
        let number = |column: usize| puzzle_number(sheet.heading(column));
        let mut columns: Vec<usize> =
            open.iter().copied().filter(|&column| number(column).is_some()).collect();
        columns.sort_by_key(|&column| number(column));
        let counts_up = |columns: &[usize]| {
            (1..).zip(columns).all(|(index, &column)| number(column) == Some(index))
        };
        if columns.len() != self.probe.set_size || !counts_up(&columns) {
            // A form may also number its questions about the pupil.
            columns.retain(|&column| self.reads(&[column]) > 0 || sheet.cells(column).is_empty());
        }
        let is_bare = |&column: &usize| sheet.heading(column).parse::<usize>().is_ok();
        let holds_moves =
            self.probe.mazes.len() == 1 && columns.iter().all(is_bare) && self.is_spread(&columns);
        match (self.puzzle, &columns[..]) {
            (_, []) | (None, [_]) => Ok(None),
            _ if holds_moves => Ok(None),
            (None, _) => Ok(Some(columns)),
            (Some(puzzle), _) if columns.len() == self.probe.set_size => {
                Ok(Some(vec![columns[puzzle - 1]]))
            }
            (Some(puzzle), &[only]) if number(only) == Some(puzzle) => Ok(Some(columns)),
            (Some(_), _) => Err(miscount(sheet, &columns, self.probe.set_size)),
        }
    }

    /// In how many rows of the sample some columns read as an answer.
    fn reads(&self, columns: &[usize]) -> usize {
        let reads = |row: &&SheetRow| {
            let is_last = columns == [self.sheet.headings.len().wrapping_sub(1)];
            self.probe.fit(&row.joined(columns.iter().copied())) > Fit::Weak
                || is_last && self.probe.fit(&row.joined(columns[0]..row.cells.len())) > Fit::Weak
        };
        self.sheet.sample().iter().filter(reads).count()
    }

    /// The columns that read as answers most often, or in at least half of their cells.
    fn reading(&self, open: &[usize]) -> Vec<usize> {
        let counts: Vec<usize> = open.iter().map(|&column| self.reads(&[column])).collect();
        let most = counts.iter().copied().max().unwrap_or(0);
        let would_do = |&(&column, count): &(&usize, usize)| {
            count > 0
                && !heads_names(self.sheet.heading(column))
                && (count == most || 2 * count >= self.sheet.cells(column).len())
        };
        open.iter().zip(counts).filter(would_do).map(|(&column, _)| column).collect()
    }

    fn by_content(&self, open: &[usize], reading: Vec<usize>) -> Result<Vec<Group>, Error> {
        let sheet = self.sheet;
        let wanted = self.probe.mazes.len();
        if wanted == 1 && reading.len() > 1 && self.is_spread(&reading) {
            return Ok(vec![self.moves_from(reading[0], open)]);
        } else if reading.len() >= wanted {
            return Ok(singles(reading));
        } else if wanted == 1 {
            let score = |&column: &usize| {
                let fits = sheet
                    .sample()
                    .iter()
                    .map(|row| self.probe.fit(&row.joined(column..row.cells.len())));
                fits.filter(|&fit| fit > Fit::Moves).map(|fit| fit as usize).sum::<usize>()
            };
            let firsts = open.iter().take(SPREAD_FROM).rev().copied();
            if let Some(first) = firsts.filter(|column| score(column) > 0).max_by_key(score) {
                return Ok(vec![self.moves_from(first, open)]);
            }
        }
        // Nobody may have answered some puzzles. Their columns are known if there is no room for doubt.
        let named = self
            .name
            .map_or_else(|| names::find(sheet, &reading, self.probe), |name| Ok(vec![name]))?;
        let after_names = named.last().map_or(0, |last| last + 1)..sheet.width();
        let between =
            reading.first().copied().unwrap_or(0)..reading.last().map_or(0, |last| last + 1);
        let run = [between, after_names].into_iter().find(|run| {
            run.len() == wanted
                && run.clone().all(|column| open.contains(&column))
                && reading.iter().all(|column| run.contains(column))
        });
        Ok(run.map_or_else(|| singles(reading), singles))
    }

    /// The columns of an answer that has a cell for each move. With no headings there is only the
    /// first, and each row's answer runs on from there.
    fn moves_from(&self, first: usize, open: &[usize]) -> Group {
        let sheet = self.sheet;
        let holds_moves = |&column: &usize| {
            let is_move = |cell: &&str| self.probe.fit(cell) > Fit::Unreadable;
            let cells = sheet.cells(column);
            open.contains(&column)
                && !heads_another_thing(sheet.heading(column))
                && 2 * cells.iter().copied().filter(is_move).count() >= cells.len()
        };
        [first]
            .into_iter()
            .chain((first + 1..sheet.headings.len()).take_while(holds_moves))
            .collect()
    }

    /// Whether some columns hold the parts of one answer: they run on past the last heading, or a
    /// row that goes past the first has only a move in each.
    fn is_spread(&self, columns: &[usize]) -> bool {
        let [first, later @ ..] = columns else { return false };
        let is_part = |cell: &str| numbers(cell) < 2 && self.probe.fit(cell) < Fit::Legal;
        let has_parts = |row: &SheetRow| {
            later.iter().all(|&column| row.cell(column).is_empty())
                || columns.iter().all(|&column| is_part(row.cell(column)))
        };
        self.sheet.headings.len() == first + 1 || self.sheet.sample().iter().all(has_parts)
    }
}

pub(super) fn singles(columns: impl IntoIterator<Item = usize>) -> Vec<Group> {
    columns.into_iter().map(|column| vec![column]).collect()
}

/// The columns that are headed `Step 1`, `Step 2` and so on.
pub(super) fn steps(sheet: &Sheet) -> Group {
    (0..sheet.width()).filter(|&column| heads_a_step(sheet.heading(column))).collect()
}

/// The error for a sheet that has answers in the columns `found`, and not in `wanted` columns.
pub(super) fn miscount(sheet: &Sheet, found: &[usize], wanted: usize) -> Error {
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
            format!("there are answers in {}, and {set}", sheet.listed(found)),
            "check that the sheet is for this set, or choose which columns to mark",
        ),
    }
}
