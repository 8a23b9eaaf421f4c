//! Marks a whole class's answers.
//!
//! `forms` makes rows of a text, and `columns` finds the names and the answers in them. Every row is either marked or named in a note. No choice depends on whether it
//! makes an answer right, and one that the rules do not settle is a [`Question`](crate::Question).

mod answers;
mod columns;
mod forms;
mod hand_in;
mod headings;
mod lines;
mod names;
mod probe;
mod sheet;
mod words;

use arithmaze_solver::{Escaped, Maze, Search, Source};

use crate::marks::Pupil;
use crate::prose::excerpt;
use crate::{Error, Mark, Markbook};
pub use columns::Column;
use columns::{Choice, Layout};
use hand_in::Part;
pub use lines::UnnamedLines;
use probe::Probe;
use sheet::{MOST_PUPILS, Sheet, SheetRow};
pub(crate) use words::{is_blank, is_lone_number, is_spreadsheet_error};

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
    parts: Vec<Part>,
    choice: Choice,
}

impl Class {
    /// Reads either form. A CSV may have commas, semicolons or tabs, and headings or none.
    ///
    /// # Errors
    ///
    /// If there are no answers, if a list has no names, or if there are too many pupils.
    pub fn read(source: &Source) -> Result<Self, Error> {
        Self::default().and(source)
    }

    /// Adds the pupils of another source, which is read by itself.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    pub fn and(mut self, source: &Source) -> Result<Self, Error> {
        let more = Self { parts: Part::split(source), choice: Choice::default() };
        let name = Escaped::line(source.name());
        let sheets = more.on_any_maze();
        if !sheets.iter().any(|sheet| sheet.rows.iter().any(|row| sheet.has_answer(row))) {
            let help = "give each pupil a line, as in Ann: +7 /2, or use a spreadsheet with a column of names and one of answers";
            let lacks_names = sheets
                .iter()
                .any(|sheet| sheet.is_list && sheet.rows.iter().any(|row| !row.cell(1).is_empty()));
            let missing = if lacks_names { "names" } else { "answers" };
            return Err(Error::new(format!("there are no {missing} in `{name}`"), help));
        } else if sheets.iter().map(|sheet| sheet.rows.len()).sum::<usize>() > MOST_PUPILS {
            return Err(Error::new(
                format!("`{name}` has over {MOST_PUPILS} pupils"),
                "check that this is the right file",
            ));
        }
        self.parts.extend(more.parts);
        Ok(self)
    }

    /// One pupil's answers, as a sheet that is marked by their order. Any number of these, end to end,
    /// make a class.
    pub fn hand_in(name: &str, answers: &[String]) -> String {
        Self::hand_in_for(&[], name, answers)
    }

    /// The same with a fingerprint of each puzzle, so that it is marked rightly in any order.
    pub fn hand_in_for(set: &[Maze], name: &str, answers: &[String]) -> String {
        hand_in::write(name, answers, set)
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

    /// Takes the headings from this line, counted from 1. With 0, there are none.
    #[must_use]
    pub fn heading_line(mut self, line: usize) -> Self {
        self.choice.heading_line = Some(line);
        self
    }

    /// Says what the lines of a list are where they could be either more of an answer or a pupil's.
    #[must_use]
    pub fn unnamed_lines(mut self, kind: UnnamedLines) -> Self {
        self.choice.unnamed_lines = Some(kind);
        self
    }

    /// How many pupils it has.
    pub fn size(&self) -> usize {
        self.on_any_maze().iter().map(|sheet| sheet.rows.len()).sum()
    }

    fn on_any_maze(&self) -> Vec<Sheet> {
        let classic = ["1 => 2".parse().expect("it is a maze")];
        self.parts.iter().map(|part| self.sheet(part, &Probe::new(&classic))).collect()
    }

    /// The teacher's choices are about their own sheets. A hand-in beside those needs none.
    fn choice_for(&self, part: &Part) -> Choice {
        let is_exempt = part.is_hand_in() && !self.parts.iter().all(Part::is_hand_in);
        if is_exempt {
            Choice { puzzle: self.choice.puzzle, ..Choice::default() }
        } else {
            self.choice.clone()
        }
    }

    fn sheet(&self, part: &Part, probe: &Probe<'_>) -> Sheet {
        Sheet::read(&part.text, part.first_line, &self.choice_for(part), probe)
    }

    /// What to call each column that could be chosen, in order, when the class is read for these mazes.
    pub fn columns(&self, mazes: &[Maze]) -> Vec<String> {
        let own = self.parts.iter().min_by_key(|part| part.is_hand_in());
        let sheet = own.map(|part| self.sheet(part, &Probe::new(mazes)));
        let sheet =
            sheet.filter(|sheet| hand_in::layout(sheet, mazes).is_none()).unwrap_or_default();
        (0..sheet.width()).map(|column| sheet.describe(column)).collect()
    }

    /// Marks a column of answers for each maze of a set, in order.
    ///
    /// # Errors
    ///
    /// If there are no mazes, if the answers are plainly for other ones, or if there is a
    /// [question](Error::question) about how to read them.
    pub fn markbook(&self, mazes: &[Maze]) -> Result<Markbook, Error> {
        if mazes.is_empty() {
            return Err(Error::new("there are no puzzles to mark", "give at least one maze"));
        }
        self.mark_with(&mut mazes.iter().map(Search::new).collect::<Vec<_>>())
    }

    /// Marks each answer to one maze, in order. If it is not clear how to read them, every mark says so.
    pub fn mark(&self, search: &mut Search<'_>) -> Vec<Mark> {
        match self.mark_with(std::slice::from_mut(search)) {
            Ok(book) => book.rows().flatten().cloned().collect(),
            Err(error) => {
                let rows = self.on_any_maze().into_iter().flat_map(|sheet| sheet.rows);
                rows.map(|row| Mark::unread(row.cell(0), search.maze(), error.message())).collect()
            }
        }
    }

    fn mark_with(&self, searches: &mut [Search<'_>]) -> Result<Markbook, Error> {
        let mazes: Vec<Maze> = searches.iter().map(|search| search.maze().clone()).collect();
        let probe = Probe::new(&mazes);
        let (mut book, mut pupils) = (Markbook::default(), Vec::new());
        for part in &self.parts {
            pupils.extend(self.pupils(part, &probe, &mut book)?);
        }
        if let Some(fault) = pupils.first().and_then(|first| first.fault.as_ref())
            && pupils.iter().all(|pupil| pupil.fault.is_some())
        {
            return Err(Error::new(fault, "mark them against the set that the pupils were given"));
        }
        book.mark(&pupils, searches);
        Ok(book)
    }

    /// Reads one part, and adds its notes and columns to the markbook.
    fn pupils(
        &self,
        part: &Part,
        probe: &Probe<'_>,
        book: &mut Markbook,
    ) -> Result<Vec<Pupil>, Error> {
        let (sheet, choice) = (self.sheet(part, probe), self.choice_for(part));
        let set_size = choice.puzzle.map_or(probe.mazes.len(), |(_, size)| size);
        let mut notes = sheet.notes.clone();
        let mut is_by_order = hand_in::has_puzzle_headings(&part.text);
        let mut misfit = None;
        let layout =
            match (hand_in::layout(&sheet, probe.mazes), Layout::find(&sheet, &choice, probe)) {
                (Some(layout), _) => {
                    is_by_order = false;
                    notes.extend(
                        hand_in::strays(&sheet, &layout).filter(|_| set_size == probe.mazes.len()),
                    );
                    layout
                }
                (None, Ok(layout)) if part.is_hand_in() && self.parts.len() > 1 => layout,
                (None, Ok(layout)) => {
                    [book.name_columns, book.answer_columns] = layout.columns();
                    notes
                        .extend(layout.notes(&sheet, probe).into_iter().filter(|_| !sheet.is_list));
                    layout
                }
                // One hand-in for a set of another size must not stop the others being marked.
                (None, Err(_)) if is_by_order && self.parts.len() > 1 => {
                    let size = sheet.width() - 1;
                    misfit = Some(format!(
                        "it was handed in for a set of {size}, and this is a set of {set_size}"
                    ));
                    Layout { names: vec![0], answers: vec![Vec::new(); probe.mazes.len()] }
                }
                (None, Err(error)) => return Err(error),
            };
        let source = self
            .parts
            .iter()
            .any(|other| other.source != part.source)
            .then(|| excerpt(&part.source));
        let prefix = source.as_ref().map_or(String::new(), |source| format!("{source}: "));
        book.notes.extend(notes.into_iter().map(|note| format!("{prefix}{note}")));
        let pupil = |row: &SheetRow| {
            let answer = |puzzle| {
                let cells = layout.cells(&sheet, row, puzzle, probe);
                (!cells.is_empty()).then(|| row.joined(cells))
            };
            let wrong_start = || hand_in::wrong_start(row, &layout, probe.mazes, part.is_hand_in());
            Pupil {
                name: layout.name(row),
                place: source
                    .as_ref()
                    .map_or(row.line.to_string(), |source| format!("{} of {source}", row.line)),
                answers: (0..probe.mazes.len()).map(answer).collect(),
                fault: misfit.clone().or_else(wrong_start).filter(|_| is_by_order),
                is_from_a_sheet: !sheet.is_list && !part.is_hand_in(),
            }
        };
        Ok(sheet.rows.iter().map(pupil).collect())
    }
}
