//! How each pupil did, in a teacher's words and as a spreadsheet.

use arithmaze_solver::{Error, Escaped, Legal, Marking, Maze, Source};

use super::Column;
use super::words::{is_blank, is_spreadsheet_error};
use crate::prose;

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
}

/// A class's marks on a set of mazes.
#[derive(Clone, Debug)]
pub struct Markbook {
    pub(super) rows: Vec<Vec<Mark>>,
    pub(super) notes: Vec<String>,
    pub(super) name_columns: Vec<Column>,
    pub(super) answer_columns: Vec<Column>,
}

impl Mark {
    pub(super) fn new(name: String, maze: &Maze, marking: Result<Marking, Error>) -> Self {
        Self { name, marking, maze: maze.clone(), is_blank: false }
    }

    /// The mark for an answer, whose source is named after its pupil. `fault` is why its row cannot
    /// be marked, if it cannot.
    pub(super) fn of(
        answer: &Source,
        maze: &Maze,
        marking: Result<Marking, Error>,
        fault: Option<&str>,
    ) -> Self {
        let text = answer.text().trim();
        let is_blank = fault.is_none() && marking.is_err() && is_blank(text);
        let marking = match fault {
            Some(fault) => Err(Error::new(fault)),
            None if is_blank => Err(Error::new("No answer")),
            None if is_spreadsheet_error(text) => Err(Error::new(format!(
                "the spreadsheet took the answer for a formula, and left the error {}; \
                 format the column as text, and enter the answer again",
                Escaped::line(text)
            ))),
            None => marking,
        };
        Self { is_blank, ..Self::new(answer.name().into(), maze, marking) }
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

    /// The pupil's total and the best one, as cells. They are empty unless the answer is legal.
    fn totals(&self) -> [String; 2] {
        let total =
            self.legal().filter(|legal| !legal.is_vague()).map(|legal| legal.solution().end());
        [total, self.legal().and_then(Legal::best_end)]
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
            Ok(Marking::Illegal(illegal)) => prose::mistake(&self.maze, illegal),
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
                row.push(u8::from(mark.is_right()).to_string());
            }
            row
        });
        csv([headings.into_iter().map(String::from).collect()].into_iter().chain(rows))
    }
}

impl Markbook {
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
    /// [right](Mark::is_right). The pupil's total and the best one follow, for each puzzle that has
    /// `prefer`.
    pub fn csv(&self) -> String {
        let first = self.rows.first().map_or(&[][..], Vec::as_slice);
        let mut headings = vec!["name".to_string()];
        headings.extend((1..=first.len()).map(|number| format!("puzzle {number}")));
        headings.push("total".into());
        for (number, _) in (1..).zip(first).filter(|(_, mark)| mark.has_totals()) {
            headings.extend([format!("puzzle {number} total"), format!("puzzle {number} best")]);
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

/// Rows of one length.
pub(super) fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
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
