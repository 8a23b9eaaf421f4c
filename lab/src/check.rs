//! `check`, for one answer.

use arithmaze_solver::{Marking, Source, Strategy};
use arithmaze_workshop::Class;
use serde_json::{Value, json};

use crate::cli::{CheckArgs, MarkFormat};
use crate::output::Out;
use crate::progress::searching;
use crate::status::{CommandResult, Failure, Status};

pub fn run(args: &CheckArgs, out: &mut Out) -> CommandResult {
    args.maze.refuse_shared_input(args.answer_file.as_deref(), "answer")?;
    let maze = args.maze.statements()?.build()?;
    if args.format == MarkFormat::Csv {
        return Err(Failure::bad_input(
            "--format csv is for a class",
            "use --class, or another format",
        ));
    }
    let answer = match &args.answer_file {
        Some(path) => args.maze.files.read(path)?,
        None => Source::new("--answer", args.answer.as_deref().unwrap_or_default()),
    };
    let marking = match searching(&maze, Strategy::Auto, false, |search, _| search.check(&answer)) {
        Err(_)
            if Class::read(&answer).is_ok_and(|class| class.size() > 1) && has_names(&answer) =>
        {
            let message = format!("`{}` seems to hold several pupils' answers", answer.name());
            return Err(Failure::bad_input(message, "to mark them all, pass the file to --class"));
        }
        marking => marking?,
    };
    let text = match &marking {
        Marking::Legal(legal) => format!("legal: {legal}"),
        Marking::Illegal(illegal) => format!("illegal: {illegal}"),
    };
    out.either(args.format == MarkFormat::Json, to_json(&marking, out), text)?;
    Ok(if matches!(marking, Marking::Legal(_)) { Status::Success } else { Status::Refuted })
}

/// Lines of values with commas between would read as a table too, but begin with no name.
fn has_names(answer: &Source) -> bool {
    answer
        .text()
        .lines()
        .filter(|line| line.trim_start_matches('"').starts_with(char::is_alphabetic))
        .count()
        > 1
}

pub fn to_json(marking: &Marking, out: &Out) -> Value {
    match marking {
        Marking::Legal(legal) => {
            let mut object = json!({
                "legal": true,
                "shortest": legal.is_shortest(),
                "length": legal.solution().len(),
                "shortest_length": legal.shortest_length(),
                "cost": out.number(legal.solution().cost()),
                "least_cost": legal.least_cost().map(|cost| out.number(cost)),
            });
            if legal.solution().maze().goal().preference().is_some() {
                object["end"] = out.number(legal.solution().end());
                object["best_end"] = legal.best_end().map(|best| out.number(best)).into();
            }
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
