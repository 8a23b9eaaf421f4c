//! Marks a whole class's answers.
//!
//! `forms` makes rows of a text, `columns` finds the names and the answers in them, and `marks` says
//! how each pupil did. Every row is either marked or named in a note.

mod answers;
mod columns;
mod forms;
mod headings;
mod lines;
mod marks;
mod names;
mod probe;
mod sheet;
mod words;

use std::collections::HashMap;

use arithmaze_solver::{Escaped, Maze, Search, Source};

use crate::Error;
pub use columns::Column;
use columns::{Choice, Layout};
pub use marks::{Mark, Markbook};
use probe::Probe;
use sheet::{MOST_PUPILS, Sheet, SheetRow, excerpt};

/// Pupils and their answers, from `Name: answer` lines or a CSV as a spreadsheet saves it.
///
/// ```
/// use arithmaze_solver::{Maze, Source};
/// use arithmaze_workshop::Class;
///
/// let set: [Maze; 2] = ["9 => 10".parse()?, "2 => 3".parse()?];
/// let sheet = "Year,Pupil,One,Two\n7,Ann,+7 /2 +7 -5,/2 *3\n7,Ben,+7 +7,/2 *3";
/// let book = Class::read(&Source::new("class", sheet))?.markbook(&set)?;
/// assert_eq!(book.rows().map(|marks| marks[0].outcome()).collect::<Vec<_>>(), ["shortest", "illegal"]);
/// # Ok::<(), arithmaze_workshop::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Class {
    text: String,
    choice: Choice,
}

impl Class {
    /// Reads either form. A CSV may have commas, semicolons or tabs, and headings or none.
    ///
    /// # Errors
    ///
    /// If there are no answers, if a list has no names, or if there are too many pupils.
    pub fn read(source: &Source) -> Result<Self, Error> {
        let class = Self { text: source.text().into(), choice: Choice::default() };
        let name = Escaped::line(source.name());
        let sheet = class.on_any_maze();
        if !sheet.rows.iter().any(|row| sheet.has_answer(row)) {
            let help = "give each pupil a line, as in Ann: +7 /2, or use a spreadsheet with a column of names and one of answers";
            let lacks_names = sheet.is_list && sheet.rows.iter().any(|row| !row.cell(1).is_empty());
            let missing = if lacks_names { "names" } else { "answers" };
            Err(Error::new(format!("there are no {missing} in `{name}`"), help))
        } else if sheet.rows.len() > MOST_PUPILS {
            Err(Error::new(
                format!("`{name}` has over {MOST_PUPILS} pupils"),
                "check that this is the right file",
            ))
        } else {
            Ok(class)
        }
    }

    /// One pupil's answers to a set, as a sheet. Any number of these, end to end, make a class.
    pub fn hand_in(name: &str, answers: &[String]) -> String {
        let headings = (1..=answers.len()).map(|number| format!("Puzzle {number}"));
        let answers = answers
            .iter()
            .map(|answer| if answer.is_empty() { "no answer".into() } else { answer.clone() });
        marks::csv([
            ["Name".into()].into_iter().chain(headings).collect(),
            [name.into()].into_iter().chain(answers).collect(),
        ])
    }

    /// Takes the names from this column, whatever the others hold.
    #[must_use]
    pub fn name_column(mut self, column: Column) -> Self {
        self.choice.name = Some(column);
        self
    }

    /// Adds a column of answers. For a set, give one for each maze, or the first of a run.
    #[must_use]
    pub fn answer_column(mut self, column: Column) -> Self {
        self.choice.answers.push(column);
        self
    }

    /// Says that the one maze to be marked is the puzzle with this number, from 1, in a set. A sheet
    /// with a column for each puzzle is then read by its headings.
    #[must_use]
    pub fn puzzle_of_set(mut self, number: usize, set_size: usize) -> Self {
        self.choice.puzzle = (1..=set_size).contains(&number).then_some((number, set_size));
        self
    }

    /// How many pupils it has.
    pub fn size(&self) -> usize {
        self.on_any_maze().rows.len()
    }

    fn probe<'a>(&self, mazes: &'a [Maze]) -> Probe<'a> {
        Probe::new(mazes, self.choice.puzzle.map_or(mazes.len(), |(_, set_size)| set_size))
    }

    fn on_any_maze(&self) -> Sheet {
        let classic = ["1 => 2".parse().expect("it is a maze")];
        Sheet::read(&self.text, &self.probe(&classic))
    }

    /// What to call each column, in order, when it is read for these mazes.
    pub fn columns(&self, mazes: &[Maze]) -> Vec<String> {
        let sheet = Sheet::read(&self.text, &self.probe(mazes));
        (0..sheet.width()).map(|column| sheet.describe(column)).collect()
    }

    /// Marks a column of answers for each maze of a set, in order.
    ///
    /// # Errors
    ///
    /// If there are no mazes, or it is not clear which columns to use.
    pub fn markbook(&self, mazes: &[Maze]) -> Result<Markbook, Error> {
        if mazes.is_empty() {
            return Err(Error::new("there are no puzzles to mark", "give at least one maze"));
        }
        self.mark_with(&mut mazes.iter().map(Search::new).collect::<Vec<_>>())
    }

    /// Marks each answer to one maze, in order. If it is not clear which columns to use, every
    /// mark says so.
    pub fn mark(&self, search: &mut Search<'_>) -> Vec<Mark> {
        match self.mark_with(std::slice::from_mut(search)) {
            Ok(book) => book.rows().flatten().cloned().collect(),
            Err(error) => {
                let maze = search.maze();
                let error = arithmaze_solver::Error::new(error.message());
                self.on_any_maze()
                    .rows
                    .iter()
                    .map(|row| Mark::new(row.cells[0].clone(), maze, Err(error.clone())))
                    .collect()
            }
        }
    }

    fn mark_with(&self, searches: &mut [Search<'_>]) -> Result<Markbook, Error> {
        let mazes: Vec<Maze> = searches.iter().map(|search| search.maze().clone()).collect();
        let probe = self.probe(&mazes);
        let sheet = Sheet::read(&self.text, &probe);
        let layout = Layout::find(&sheet, &self.choice, &probe)?;
        let mut rows = vec![Vec::new(); sheet.rows.len()];
        for (puzzle, search) in searches.iter_mut().enumerate() {
            let answer = |row| Source::new(&layout.name(row), &layout.answer(row, puzzle, &probe));
            let answers: Vec<Source> = sheet.rows.iter().map(answer).collect();
            for (index, marking) in search.check_all(&answers).into_iter().enumerate() {
                let fault = sheet.rows[index].fault.as_deref();
                rows[index].push(Mark::of(&answers[index], &mazes[puzzle], marking, fault));
            }
        }
        let mut notes = layout.notes(&sheet, &probe);
        notes.extend(sheet.notes.iter().cloned());
        notes.extend(repeated_names(&sheet.rows, &layout));
        let number = |&column: &usize| Column::Number(column + 1);
        let name_columns = layout.names.iter().map(number).collect();
        let answer_columns = layout.answers.iter().map(|group| number(&group[0])).collect();
        Ok(Markbook { rows, notes, name_columns, answer_columns })
    }
}

/// A note for each row whose name an earlier row has. Both are marked, since two pupils may share a name.
fn repeated_names(rows: &[SheetRow], layout: &Layout) -> Vec<String> {
    let mut firsts = HashMap::new();
    let mut notes = Vec::new();
    for row in rows {
        let name = layout.name(row);
        let first = *firsts.entry(name.to_lowercase()).or_insert(row);
        let remark = if first.cells == row.cells {
            "with the same answers, so one may have been added twice"
        } else {
            "and both were marked"
        };
        if first.line != row.line {
            notes.push(format!(
                "{} is on line {} and on line {}, {remark}.",
                excerpt(&name),
                first.line,
                row.line
            ));
        }
    }
    notes
}
