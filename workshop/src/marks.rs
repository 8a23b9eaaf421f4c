//! How each pupil did, in a teacher's words and as a spreadsheet.

use std::collections::HashMap;

use arithmaze_solver::{Builder, Division, Error, Escaped, Legal, Marking, Maze, Search, Source};

use crate::class::{is_blank, is_lone_number, is_spreadsheet_error};
use crate::{Column, prose};

/// One pupil's result on one maze.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mark {
    /// The pupil.
    pub name: String,
    /// The marking, or why the answer cannot be read.
    pub marking: Result<Marking, Error>,
    maze: Maze,
    is_blank: bool,
    /// Another kind of division under which an illegal answer would earn the point.
    right_under: Option<Division>,
}

/// One pupil's row, as it has been read.
pub(crate) struct Pupil {
    pub name: String,
    /// The number of the row's line and, if there are several sources, the name of its own.
    pub place: String,
    /// An answer for each maze, or `None` if the pupil was not given that maze.
    pub answers: Vec<Option<String>>,
    /// Why the row cannot be marked, if it cannot.
    pub fault: Option<String>,
    pub is_from_a_sheet: bool,
}

/// A class's marks on a set of mazes.
#[derive(Clone, Debug, Default)]
pub struct Markbook {
    pub(crate) rows: Vec<Vec<Mark>>,
    pub(crate) notes: Vec<String>,
    pub(crate) name_columns: Vec<Column>,
    pub(crate) answer_columns: Vec<Column>,
}

impl Mark {
    fn new(name: &str, maze: &Maze, marking: Result<Marking, Error>) -> Self {
        Self { name: name.into(), marking, maze: maze.clone(), is_blank: false, right_under: None }
    }

    pub(crate) fn unread(name: &str, maze: &Maze, why: &str) -> Self {
        Self::new(name, maze, Err(Error::new(why)))
    }

    fn of(pupil: &Pupil, puzzle: usize, maze: &Maze, marking: Result<Marking, Error>) -> Self {
        const ADVICE: &str = "format the column as text, and enter the answer again";
        let unread = |why: &str| Self::unread(&pupil.name, maze, why);
        let text = pupil.answers[puzzle].as_deref().map(str::trim);
        match (text, &pupil.fault, &marking) {
            (_, Some(fault), _) => unread(fault),
            (None, ..) => {
                Self { is_blank: true, ..unread("No answer: this puzzle is not in the hand-in") }
            }
            (Some(text), _, Err(_)) if is_blank(text) => {
                Self { is_blank: true, ..unread("No answer") }
            }
            (Some(text), ..) if is_spreadsheet_error(text) => unread(&format!(
                "the spreadsheet took the answer for a formula, and left the error {}; {ADVICE}",
                Escaped::line(text)
            )),
            (Some(text), _, Err(_) | Ok(Marking::Illegal(_)))
                if pupil.is_from_a_sheet && is_lone_number(text) =>
            {
                unread(&format!(
                    "{text} is only a number, so the spreadsheet may have taken the answer for a formula; {ADVICE}"
                ))
            }
            (Some(text), _, Ok(Marking::Illegal(illegal))) => {
                let earns_the_point = |&division: &Division| {
                    let Ok(other) = Builder::from(maze).division(division).build() else {
                        return false;
                    };
                    Self::new("", &other, Search::new(&other).check(&Source::new("answer", text)))
                        .is_right()
                };
                let right_under = illegal.legal_under().iter().copied().find(earns_the_point);
                Self { right_under, ..Self::new(&pupil.name, maze, marking) }
            }
            _ => Self::new(&pupil.name, maze, marking),
        }
    }

    fn legal(&self) -> Option<&Legal> {
        if let Ok(Marking::Legal(legal)) = &self.marking { Some(legal) } else { None }
    }

    /// `shortest`, `legal`, `illegal`, `unreadable` or `no answer`, or `unclear` for a legal answer
    /// that does not say which corridors were taken.
    pub fn outcome(&self) -> &'static str {
        match &self.marking {
            Ok(Marking::Legal(legal)) if legal.is_vague() => "unclear",
            Ok(Marking::Legal(legal)) if legal.is_shortest() == Some(true) => "shortest",
            Ok(Marking::Legal(_)) => "legal",
            Ok(Marking::Illegal(_)) => "illegal",
            Err(_) if self.is_blank => "no answer",
            Err(_) => "unreadable",
        }
    }

    /// Whether it earns a point: it is legal, and not unclear. Under `prefer` it must also end on a
    /// total that is proven the best.
    pub fn is_right(&self) -> bool {
        self.legal().is_some_and(|legal| {
            !legal.is_vague()
                && (!self.has_totals() || legal.best_end() == Some(legal.solution().end()))
        })
    }

    fn has_totals(&self) -> bool {
        prose::preference(&self.maze).is_some()
    }

    /// The pupil's total, the best one and the points, as cells. Only a legal answer has totals.
    fn totals(&self) -> [String; 3] {
        let total =
            self.legal().filter(|legal| !legal.is_vague()).map(|legal| legal.solution().end());
        [total, self.legal().and_then(Legal::best_end), Some(self.is_right().into())]
            .map(|total| total.map_or(String::new(), |total| total.to_string()))
    }

    /// How good the answer is, or what is wrong with it.
    pub fn comment(&self) -> String {
        match &self.marking {
            Ok(Marking::Legal(legal)) if legal.is_vague() => {
                "it does not say which corridors were taken, so ask for the moves or the numbers"
                    .into()
            }
            Ok(Marking::Legal(legal)) if legal.is_shortest().is_none() => {
                format!(
                    "{}; whether that is the best could not be worked out",
                    legal.solution().summary()
                )
            }
            Ok(Marking::Legal(legal)) => legal.to_string(),
            Ok(Marking::Illegal(illegal)) => prose::mistake(&self.maze, illegal, self.right_under),
            Err(error) => prose::plain(error.message()),
        }
    }

    /// Marks on one maze, as a CSV. Under `prefer` it also has each pupil's total and the best one.
    /// A cell that a spreadsheet would take for a formula gains a `'`.
    pub fn csv(marks: &[Self]) -> String {
        let has_totals = marks.iter().any(Self::has_totals);
        let mut headings = vec!["name", "result", "length", "cost", "comment"];
        headings.extend(["total", "best total", "points"].iter().filter(|_| has_totals));
        let rows = marks.iter().map(|mark| {
            let solution = mark.legal().map(Legal::solution);
            let length = solution.map_or(String::new(), |solution| solution.len().to_string());
            let cost = solution.map_or(String::new(), |solution| solution.cost().to_string());
            let mut row =
                vec![mark.name.clone(), mark.outcome().into(), length, cost, mark.comment()];
            if has_totals {
                row.extend(mark.totals());
            }
            row
        });
        csv([headings.into_iter().map(String::from).collect()].into_iter().chain(rows))
    }
}

impl Markbook {
    /// Adds a row for each pupil. There is a search for each maze.
    pub(crate) fn mark(&mut self, pupils: &[Pupil], searches: &mut [Search<'_>]) {
        let mut firsts = HashMap::new();
        for pupil @ Pupil { name, place, fault, answers, .. } in pupils {
            self.notes
                .extend(fault.iter().map(|fault| format!("Line {place} was not marked: {fault}.")));
            // Two pupils may share a name, so both are marked.
            let first = *firsts.entry(name.to_lowercase()).or_insert(pupil);
            let remark = if first.answers == *answers {
                "with the same answers, so one may have been added twice"
            } else {
                "and both were marked"
            };
            if !std::ptr::eq(first, pupil) {
                self.notes.push(format!(
                    "{} is on line {} and on line {place}, {remark}.",
                    prose::excerpt(name),
                    first.place
                ));
            }
        }
        self.rows = vec![Vec::new(); pupils.len()];
        for (puzzle, search) in searches.iter_mut().enumerate() {
            let answer = |pupil: &Pupil| {
                Source::new(&pupil.name, pupil.answers[puzzle].as_deref().unwrap_or_default())
            };
            let markings = search.check_all(&pupils.iter().map(answer).collect::<Vec<_>>());
            for ((row, pupil), marking) in self.rows.iter_mut().zip(pupils).zip(markings) {
                row.push(Mark::of(pupil, puzzle, search.maze(), marking));
            }
        }
    }

    /// For each pupil, in order, a mark on each maze.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Mark]> + Clone {
        self.rows.iter().map(Vec::as_slice)
    }

    /// Which columns were used, and what was left out or mended, a sentence each.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The columns that the names were read from: none, one, or two for first and last names.
    pub fn name_columns(&self) -> &[Column] {
        &self.name_columns
    }

    /// For each maze, the column in which its answers begin.
    pub fn answer_columns(&self) -> &[Column] {
        &self.answer_columns
    }

    /// A row for each pupil, with each [outcome](Mark::outcome) and a total of those that are
    /// [right](Mark::is_right). For each puzzle that has `prefer`, the pupil's total, the best one and the
    /// points follow.
    pub fn csv(&self) -> String {
        let first = self.rows.first().map_or(&[][..], Vec::as_slice);
        let mut headings = vec!["name".to_string()];
        headings.extend((1..=first.len()).map(|number| format!("puzzle {number}")));
        headings.push("total".into());
        for (number, _) in (1..).zip(first).filter(|(_, mark)| mark.has_totals()) {
            headings
                .extend(["total", "best", "points"].map(|what| format!("puzzle {number} {what}")));
        }
        let rows = self.rows().map(|marks| {
            let mut row = vec![marks[0].name.clone()];
            row.extend(marks.iter().map(|mark| mark.outcome().into()));
            row.push(marks.iter().filter(|mark| mark.is_right()).count().to_string());
            row.extend(marks.iter().filter(|mark| mark.has_totals()).flat_map(Mark::totals));
            row
        });
        csv([headings].into_iter().chain(rows))
    }
}

/// Writes some rows, which must all have the same length.
pub(crate) fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let text = |cell: String| {
        let is_formula =
            cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
                && cell.parse::<i64>().ok().is_none_or(|number| number.to_string() != cell);
        format!("{}{}", if is_formula { "'" } else { "" }, Escaped::line(&cell))
    };
    // A reader that splits at semicolons must not find a formula after one, so all is quoted.
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(text)).expect("the rows have one length");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("memory takes it")).into()
}
