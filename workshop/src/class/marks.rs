//! How each pupil did, in a teacher's words and as a spreadsheet.

use arithmaze_solver::{Escaped, Marking, Maze};

use crate::prose;

/// One pupil's result on one maze.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mark {
    /// The pupil.
    pub name: String,
    /// The marking, or why the answer cannot be read.
    pub marking: Result<Marking, arithmaze_solver::Error>,
    maze: Maze,
}

/// A class's marks on a set of mazes.
#[derive(Clone, Debug)]
pub struct Markbook {
    pub(super) rows: Vec<Vec<Mark>>,
    pub(super) notes: Vec<String>,
}

impl Mark {
    pub(super) fn new(
        name: String,
        maze: &Maze,
        marking: Result<Marking, arithmaze_solver::Error>,
    ) -> Self {
        Self { name, marking, maze: maze.clone() }
    }

    /// `shortest`, `legal`, `illegal` or `unreadable`, or `unclear` for a legal answer that does
    /// not say which corridors were taken.
    pub fn outcome(&self) -> &'static str {
        match &self.marking {
            Ok(Marking::Legal(legal)) if legal.is_vague() => "unclear",
            Ok(Marking::Legal(legal)) if legal.is_shortest() == Some(true) => "shortest",
            Ok(Marking::Legal(_)) => "legal",
            Ok(Marking::Illegal(_)) => "illegal",
            Err(_) => "unreadable",
        }
    }

    /// Whether it earns a point: it is legal, and not unclear.
    pub fn is_right(&self) -> bool {
        matches!(&self.marking, Ok(Marking::Legal(legal)) if !legal.is_vague())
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

    /// Marks on one maze, as a CSV. A cell that a spreadsheet would take for a formula gains a `'`.
    pub fn csv(marks: &[Self]) -> String {
        let rows = marks.iter().map(|mark| {
            let [length, cost] = match &mark.marking {
                Ok(Marking::Legal(legal)) => {
                    [legal.solution().len().to_string(), legal.solution().cost().to_string()]
                }
                _ => Default::default(),
            };
            vec![mark.name.clone(), mark.outcome().into(), length, cost, mark.comment()]
        });
        csv([["name", "result", "length", "cost", "comment"].map(String::from).into()]
            .into_iter()
            .chain(rows))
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

    /// A row for each pupil, with each [outcome](Mark::outcome) and a total of those that are
    /// [right](Mark::is_right).
    pub fn csv(&self) -> String {
        let puzzles =
            (1..=self.rows.first().map_or(0, Vec::len)).map(|number| format!("puzzle {number}"));
        let headings = ["name".into()].into_iter().chain(puzzles).chain(["total".into()]).collect();
        let rows = self.rows().map(|marks| {
            let total = marks.iter().filter(|mark| mark.is_right()).count().to_string();
            let name = marks.first().map(|mark| mark.name.clone());
            name.into_iter()
                .chain(marks.iter().map(|mark| mark.outcome().into()))
                .chain([total])
                .collect()
        });
        csv([headings].into_iter().chain(rows))
    }
}

/// Rows of one length.
pub(super) fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let text = |cell: String| {
        let is_formula =
            cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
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
