//! Marks a class's answers to a set.

use arithmaze_solver::{Marking, Maze, Source};
use arithmaze_workshop::{Class, Column, Mark, Markbook, Question, UnnamedLines, prose};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Answer, stored};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Answers {
    mazes: Vec<String>,
    sources: Vec<NamedText>,
    /// The index of the one puzzle to mark, unless the whole set is to be.
    puzzle: Option<usize>,
    /// Columns and lines are counted from 1.
    name_column: Option<usize>,
    answer_columns: Vec<usize>,
    heading_line: Option<usize>,
    unnamed_lines: Option<Unnamed>,
}

#[derive(Deserialize)]
struct NamedText {
    name: String,
    text: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Unnamed {
    Join,
    Pupil,
}

/// The columns to choose from, and the marks or else why there are none.
pub fn mark(answers: &Answers) -> Answer {
    let set =
        answers.mazes.iter().map(|maze| stored::maze(maze)).collect::<Result<Vec<Maze>, _>>()?;
    let mut class = Class::default();
    for NamedText { name, text } in &answers.sources {
        class = class.and(&Source::new(name, text))?;
    }
    class = answers.name_column.map(Column::Number).into_iter().fold(class, Class::name_column);
    class = answers
        .answer_columns
        .iter()
        .copied()
        .map(Column::Number)
        .fold(class, Class::answer_column);
    class = answers.heading_line.into_iter().fold(class, Class::heading_line);
    class = match answers.unnamed_lines {
        Some(Unnamed::Join) => class.unnamed_lines(UnnamedLines::Join),
        Some(Unnamed::Pupil) => class.unnamed_lines(UnnamedLines::Pupil),
        None => class,
    };
    let mut mazes = &set[..];
    if let Some(index) = answers.puzzle {
        mazes = set.get(index..=index).ok_or("the set has no such puzzle")?;
        class = class.puzzle_of_set(index + 1, set.len());
    }
    let mut report = match class.markbook(mazes) {
        Ok(book) => marks(&book, mazes.len()),
        Err(error) => {
            let help = error.help().map_or(String::new(), |help| format!("; {help}"));
            let question = match error.question() {
                Some(Question::Headings) => Some("headings"),
                Some(Question::UnnamedLines) => Some("unnamedLines"),
                _ => None,
            };
            json!({"doubt": prose::plain(&format!("{}{help}", error.message())), "question": question})
        }
    };
    report["columns"] = class.columns(mazes).into();
    Ok(report)
}

fn marks(book: &Markbook, puzzles: usize) -> Value {
    let row = |marks: &[Mark]| {
        let points = marks.iter().filter(|mark| mark.is_right()).count();
        json!({"name": marks[0].name, "marks": marks.iter().map(one).collect::<Value>(), "points": points})
    };
    let numbers = |columns: &[Column]| -> Vec<usize> {
        let number = |column: &Column| if let Column::Number(n) = column { Some(*n) } else { None };
        columns.iter().filter_map(number).collect()
    };
    let csv = if puzzles > 1 {
        book.csv()
    } else {
        Mark::csv(&book.rows().flatten().cloned().collect::<Vec<_>>())
    };
    json!({
        "rows": book.rows().map(row).collect::<Value>(),
        "nameColumns": numbers(book.name_columns()),
        "answerColumns": numbers(book.answer_columns()),
        "notes": book.notes(),
        "csv": csv,
    })
}

fn one(mark: &Mark) -> Value {
    let totals = match &mark.marking {
        Ok(Marking::Legal(legal)) if !legal.is_vague() => legal.best_end().map(|best| {
            json!({"own": prose::number(legal.solution().end()), "best": prose::number(best)})
        }),
        _ => None,
    };
    json!({"outcome": mark.outcome(), "isRight": mark.is_right(), "totals": totals, "comment": mark.comment()})
}
