//! Marks a class's answers to a set.

use std::slice;

use arithmaze_solver::{Marking, Maze, Source};
use arithmaze_workshop::{Class, Column, Mark, Markbook, prose};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{Answer, stored};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Answers {
    mazes: Vec<String>,
    class: String,
    scope: Scope,
    /// Columns are counted from 1.
    name_column: Option<usize>,
    answer_columns: Vec<usize>,
}

/// Which puzzles to mark.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Scope {
    /// The whole set if the sheet has a column for each puzzle, and otherwise the first puzzle.
    Suitable,
    Set,
    /// The puzzle at an index.
    Puzzle(usize),
}

/// The columns to choose from, and the marks or else why there are none.
pub fn mark(answers: &Answers) -> Answer {
    let set =
        answers.mazes.iter().map(|maze| stored::maze(maze)).collect::<Result<Vec<Maze>, _>>()?;
    let mut class = Class::read(&Source::new("the box", &answers.class))?;
    if let Some(column) = answers.name_column {
        class = class.name_column(Column::Number(column));
    }
    for &column in &answers.answer_columns {
        class = class.answer_column(Column::Number(column));
    }
    let mark_one = |index: usize| -> Answer {
        let maze = set.get(index).ok_or("the set has no such puzzle")?;
        let class = class.clone().puzzle_of_set(index + 1, set.len());
        Ok(report(&class, slice::from_ref(maze), Some(index)))
    };
    match answers.scope {
        Scope::Puzzle(index) => mark_one(index),
        _ if set.len() == 1 => mark_one(0),
        Scope::Set => Ok(report(&class, &set, None)),
        Scope::Suitable => {
            let whole = report(&class, &set, None);
            if whole.get("doubt").is_none() { Ok(whole) } else { mark_one(0) }
        }
    }
}

/// `puzzle` is the index of the one puzzle that is marked, unless the whole set is.
fn report(class: &Class, mazes: &[Maze], puzzle: Option<usize>) -> Value {
    let mut report = match class.markbook(mazes) {
        Ok(book) => marks(&book, mazes.len()),
        Err(error) => {
            let help = error.help().map_or(String::new(), |help| format!("; {help}"));
            json!({"doubt": prose::plain(&format!("{}{help}", error.message()))})
        }
    };
    report["columns"] = class.columns(mazes).into();
    report["puzzle"] = puzzle.into();
    report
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
