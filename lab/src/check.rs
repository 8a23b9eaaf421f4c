//! `check`.

use arithmaze_solver::{Escaped, Marking, Maze, Source, Strategy};
use arithmaze_workshop::{Class, Mark};
use serde_json::{Value, json};

use crate::cli::{Check, MarkFormat};
use crate::input;
use crate::output::Out;
use crate::progress::searching;
use crate::status::{Failure, Outcome, Status};

pub fn run(args: &Check, out: &mut Out) -> Outcome {
    args.maze
        .refuse_shared_input(args.answer_file.as_deref().or(args.class.as_deref()), "answer")?;
    let maze = args.maze.read()?;
    if let Some(path) = &args.class {
        return class(&maze, &Class::read(&input::read(path)?)?, args.format, out);
    } else if args.format == MarkFormat::Csv {
        return Err(Failure::bad_input(
            "--format csv is for a class",
            "use --class, or another format",
        ));
    }
    let answer = match &args.answer_file {
        Some(path) => input::read(path)?,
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

fn class(maze: &Maze, class: &Class, format: MarkFormat, out: &mut Out) -> Outcome {
    let marks = searching(maze, Strategy::Auto, false, |search, _| class.mark(search));
    if format == MarkFormat::Csv {
        out.text(&Mark::csv(&marks))?;
    }
    for mark in marks.iter().filter(|_| format != MarkFormat::Csv) {
        let (mut object, word) = match &mark.marking {
            Ok(marking @ Marking::Legal(_)) => (to_json(marking, out), "legal"),
            Ok(marking) => (to_json(marking, out), "illegal"),
            Err(error) => (
                json!({"legal": false, "unreadable": true, "reason": error.message()}),
                "unreadable",
            ),
        };
        if let Some(object) = object.as_object_mut() {
            object.shift_insert(0, "name".into(), mark.name.as_str().into());
        }
        out.either(
            format == MarkFormat::Json,
            object,
            format!("{}: {word}: {}", Escaped::line(&mark.name), mark.comment()),
        )?;
    }
    Ok(if marks.iter().all(|mark| matches!(mark.marking, Ok(Marking::Legal(_)))) {
        Status::Success
    } else {
        Status::Refuted
    })
}

fn to_json(marking: &Marking, out: &Out) -> Value {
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
