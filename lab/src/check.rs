//! `check`.

use std::io::{self, Write};

use arithmaze_solver::{Marking, Source, Strategy};
use serde_json::{Value, json};

use crate::cli::{Check, ReportFormat};
use crate::input;
use crate::progress::searching;
use crate::status::{Failure, Outcome, Status};

pub fn run(args: &Check) -> Outcome {
    if [&args.maze.file, &args.answer_file]
        .iter()
        .all(|path| path.as_deref().is_some_and(input::is_standard_input))
    {
        return Err(Failure::bad_input(
            "the maze and the answer cannot both come from standard input",
            "put one of them in a file",
        ));
    }
    let maze = args.maze.read()?;
    let answer = match &args.answer_file {
        Some(path) => input::read(path)?,
        None => Source::new("--answer", args.answer.as_deref().unwrap_or_default()),
    };
    let marking = searching(&maze, Strategy::Auto, false, |search, _| search.check(&answer))?;
    let mut out = io::stdout();
    match (&marking, args.format) {
        (_, ReportFormat::Json) => writeln!(out, "{}", to_json(&marking))?,
        (Marking::Legal(legal), ReportFormat::Line) => writeln!(out, "legal: {legal}")?,
        (Marking::Illegal(illegal), ReportFormat::Line) => writeln!(out, "illegal: {illegal}")?,
    }
    Ok(if matches!(marking, Marking::Legal(_)) { Status::Success } else { Status::Refuted })
}

fn to_json(marking: &Marking) -> Value {
    match marking {
        Marking::Legal(legal) => {
            let length = legal.solution().len();
            let mut object = json!({"legal": true, "shortest": legal.is_shortest(), "length": length, "shortest_length": legal.shortest_length()});
            if legal.is_shortest().is_none() {
                object["reason"] = legal.to_string().into();
            }
            object
        }
        Marking::Illegal(illegal) => {
            let legal_under: Vec<String> =
                illegal.legal_under().iter().map(ToString::to_string).collect();
            let mut object =
                json!({"legal": false, "reason": illegal.to_string(), "legal_under": legal_under});
            if let Some(number) = illegal.failed_move() {
                object["failed_move"] = number.into();
            }
            object
        }
    }
}
