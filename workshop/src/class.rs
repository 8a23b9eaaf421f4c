//! Marks a whole class's answers.

use arithmaze_solver::{Escaped, Marking, Search, Source};

use crate::Error;

const MOST_PUPILS: usize = 10_000;
/// What the heading of a column of names, or of answers, has in it.
const NAME_WORDS: [&str; 8] =
    ["name", "pupil", "student", "child", "nom", "naam", "navn", "schüler"];
const ANSWER_WORDS: [&str; 9] = [
    "answer",
    "solution",
    "response",
    "moves",
    "réponse",
    "antwort",
    "lösung",
    "respuesta",
    "antwoord",
];

/// Pupils and their answers, from `Name: answer` lines or a CSV as a spreadsheet saves it.
///
/// ```
/// use arithmaze_solver::{Maze, Search, Source};
/// use arithmaze_workshop::Class;
///
/// let maze: Maze = "9 => 10".parse()?;
/// let class = Class::read(&Source::new("class", "Ann: +7 /2 +7 -5\nBen: no idea"))?;
/// let marks = class.mark(&mut Search::new(&maze));
/// assert_eq!([marks[0].outcome(), marks[1].outcome()], ["shortest", "unreadable"]);
/// # Ok::<(), arithmaze_workshop::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Class {
    pupils: Vec<Pupil>,
}

#[derive(Clone, Debug)]
struct Pupil {
    name: String,
    answer: String,
}

/// One pupil's result.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mark {
    /// The pupil.
    pub name: String,
    /// The marking, or why the answer cannot be read.
    pub marking: Result<Marking, arithmaze_solver::Error>,
}

impl Class {
    /// Reads either form. A CSV may have commas, semicolons or tabs, and headings or none.
    ///
    /// # Errors
    ///
    /// If there are no pupils, or too many.
    pub fn read(source: &Source) -> Result<Self, Error> {
        let text = source.text().trim_start_matches('\n');
        let lines = || text.lines().filter(|line| !is_comment(line) && !continues(line));
        let named = lines().filter(|line| name_and_answer(line).is_some()).count();
        let is_table = 2 * named < lines().count() || named == 0;
        let pupils = if is_table { from_table(text) } else { from_lines(text) };
        let name = Escaped::line(source.name());
        if pupils.is_empty() {
            return Err(Error::new(
                format!("there are no answers in `{name}`"),
                "give one `Name: answer` a line, or a CSV with a column of each",
            ));
        } else if pupils.len() > MOST_PUPILS {
            return Err(Error::new(
                format!("`{name}` has over {MOST_PUPILS} pupils"),
                "check that this is the right file",
            ));
        }
        Ok(Self { pupils })
    }

    /// How many pupils it has.
    pub fn size(&self) -> usize {
        self.pupils.len()
    }

    /// Marks each answer, in order.
    pub fn mark(&self, search: &mut Search<'_>) -> Vec<Mark> {
        let answers: Vec<Source> =
            self.pupils.iter().map(|pupil| Source::new(&pupil.name, &pupil.answer)).collect();
        let markings = self.pupils.iter().zip(search.check_all(&answers));
        markings.map(|(pupil, marking)| Mark { name: pupil.name.clone(), marking }).collect()
    }
}

impl Mark {
    /// `shortest`, `legal`, `illegal` or `unreadable`.
    pub fn outcome(&self) -> &'static str {
        match &self.marking {
            Ok(Marking::Legal(legal)) if legal.is_shortest() == Some(true) => "shortest",
            Ok(Marking::Legal(_)) => "legal",
            Ok(Marking::Illegal(_)) => "illegal",
            Err(_) => "unreadable",
        }
    }

    /// How good the answer is, or what is wrong with it.
    pub fn comment(&self) -> String {
        match &self.marking {
            Ok(Marking::Legal(legal)) => legal.to_string(),
            Ok(Marking::Illegal(illegal)) => illegal.to_string(),
            Err(error) => error.message().into(),
        }
    }

    /// Marks as a CSV. A cell that a spreadsheet would take for a formula gains a `'`.
    #[expect(clippy::missing_panics_doc, reason = "writing to memory does not fail")]
    pub fn csv(marks: &[Self]) -> String {
        let text = |cell: String| {
            if cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
                format!("'{cell}")
            } else {
                cell
            }
        };
        // A reader that splits at semicolons must not find a formula after one, so all is quoted.
        let mut writer = csv::WriterBuilder::new()
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(Vec::new());
        let rows = marks.iter().map(|mark| {
            let solution = if let Ok(Marking::Legal(legal)) = &mark.marking {
                Some(legal.solution())
            } else {
                None
            };
            let [length, cost] = solution
                .map(|solution| [solution.len().to_string(), solution.cost().to_string()])
                .unwrap_or_default();
            [
                Escaped::line(&mark.name).to_string(),
                mark.outcome().into(),
                length,
                cost,
                mark.comment(),
            ]
            .map(text)
        });
        for row in [["name", "result", "length", "cost", "comment"].map(String::from)]
            .into_iter()
            .chain(rows)
        {
            writer.write_record(row).expect("the rows have one length");
        }
        String::from_utf8_lossy(&writer.into_inner().expect("memory takes it")).into()
    }
}

fn is_comment(line: &str) -> bool {
    line.trim().is_empty() || line.starts_with('#')
}

/// Whether a line goes on with the answer above it.
fn continues(line: &str) -> bool {
    let is_step =
        ["step ", "move "].iter().any(|word| line.trim_start().to_lowercase().starts_with(word));
    is_step
        || (name_and_answer(line).is_none()
            && !line.contains([',', ';', '\t'])
            && !line.starts_with(char::is_alphabetic))
}

fn name_and_answer(line: &str) -> Option<(&str, &str)> {
    let (name, answer) = line.split_once([':', '：'])?;
    // In `Ann,16:2=8` and `25/12/2026 9:30,Ann,…` the colon is in a cell.
    let in_number = name.ends_with(|c: char| c.is_ascii_digit() || c == ' ')
        && answer.trim_start().starts_with(|c: char| c.is_ascii_digit());
    let is_sum = name.contains(|c: char| c.is_ascii_digit())
        && (name.contains(',') || !name.contains(char::is_alphabetic))
        && !(answer.starts_with(' ') && name.trim().parse::<u32>().is_ok());
    let in_cell =
        name.starts_with('"') || name.trim().contains([';', '\t']) || name.contains(",\"");
    let is_no_name = name.trim().is_empty() || in_cell || (in_number && is_sum);
    (!is_no_name).then_some((name.trim(), answer))
}

fn from_lines(text: &str) -> Vec<Pupil> {
    let mut pupils: Vec<Pupil> = Vec::new();
    for line in text.lines().filter(|line| !is_comment(line)) {
        match (pupils.last_mut(), name_and_answer(line)) {
            (Some(last), named)
                if continues(line)
                    || (named.is_none() && !line.starts_with(char::is_alphabetic)) =>
            {
                last.answer.push('\n');
                last.answer.push_str(line);
            }
            (_, Some((name, answer))) => {
                pupils.push(Pupil { name: name.into(), answer: answer.into() });
            }
            // With no colon it is still someone's line, and must not spoil the answer above.
            (_, None) => pupils.push(Pupil { name: line.trim().into(), answer: String::new() }),
        }
    }
    pupils
}

/// Reads with the separator that makes most rows look like a name and an answer.
fn from_table(text: &str) -> Vec<Pupil> {
    let text = if text.starts_with("sep=") {
        text.split_once('\n').map_or("", |(_, rest)| rest)
    } else {
        text
    };
    let is_plausible = |pupil: &&Pupil| {
        let holds_more_cells = pupil.name.contains([';', '\t'])
            || (pupil.name.contains(',') && pupil.name.contains(|c: char| c.is_ascii_digit()));
        !pupil.answer.is_empty() && !pupil.name.is_empty() && !holds_more_cells
    };
    // Of equals, the last wins: a tab or a semicolon is less often there by chance.
    let tables = [b',', b';', b'\t'].map(|separator| rows(text, separator));
    let best = tables.into_iter().max_by_key(|pupils| pupils.iter().filter(is_plausible).count());
    best.filter(|pupils| pupils.iter().any(|pupil| !pupil.answer.is_empty())).unwrap_or_default()
}

fn rows(text: &str, separator: u8) -> Vec<Pupil> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut rows = reader
        .records()
        .flatten()
        .filter(|row| row.iter().any(|cell| !cell.is_empty()))
        .take(MOST_PUPILS + 2)
        .peekable();
    let Some(first) = rows.peek().cloned() else { return Vec::new() };
    let headed = |words: &[&str]| -> Vec<usize> {
        let is_heading = |cell: &str| {
            cell.to_lowercase().split(|c: char| !c.is_alphabetic()).any(|word| {
                words
                    .iter()
                    .any(|known| word.trim_end_matches('s').ends_with(known.trim_end_matches('s')))
            })
        };
        (0..first.len()).filter(|&column| is_heading(&first[column])).collect()
    };
    let answer = headed(&ANSWER_WORDS).into_iter().find(|&column| {
        !first[column].contains(['+', '-', '*', '='])
            && !first[column].starts_with(|c: char| c.is_ascii_digit())
    });
    let mut names = headed(&NAME_WORDS);
    names.retain(|&column| {
        Some(column) != answer && !first[column].contains(|c: char| c.is_ascii_digit())
    });
    let has_headings = answer.is_some() || !names.is_empty();
    if has_headings {
        rows.next();
    }
    if names.is_empty() {
        names.push(usize::from(answer == Some(0)));
    }
    let answer = answer.unwrap_or(names[names.len() - 1] + 1);
    rows.map(|row| {
        // An answer in the last column may have run over into further cells.
        let end = if has_headings && answer + 1 < first.len() { answer + 1 } else { usize::MAX };
        let cells: Vec<&str> =
            row.iter().take(end).skip(answer).filter(|cell| !cell.is_empty()).collect();
        let name: Vec<&str> = names.iter().filter_map(|&column| row.get(column)).collect();
        Pupil { name: name.join(" ").trim().into(), answer: cells.join(", ") }
    })
    .collect()
}
