//! `check --class`.

use std::path::{Path, PathBuf};

use arithmaze_solver::{Escaped, Marking, Maze};
use arithmaze_workshop::{Class, Mark, Question, UnnamedLines};
use serde_json::{Value, json};

use crate::check::to_json;
use crate::cli::{CheckArgs, MarkFormat, Unnamed};
use crate::input::is_standard_input;
use crate::output::{Out, write_file};
use crate::status::{CommandResult, Failure, Status, note};

pub fn run(args: &CheckArgs, out: &mut Out) -> CommandResult {
    let piped = args.class.iter().map(PathBuf::as_path).find(|path| is_standard_input(path));
    args.maze.refuse_shared_input(piped, "answer")?;
    let mazes = match &args.lines {
        Some(set) if is_standard_input(set) && piped.is_some() => {
            let message = "the set and the class cannot both come from standard input";
            return Err(Failure::bad_input(message, "put one of them in a file"));
        }
        Some(set) => set_of(args, set)?,
        None => vec![args.maze.statements()?.build()?],
    };
    let book = class(args)?.markbook(&mazes).map_err(|error| {
        let flags = match error.question() {
            Some(Question::Columns) => {
                "; --name-column and --answer-column take a heading or a number"
            }
            Some(Question::Headings) => "; --heading-line takes its number, or 0 for none",
            Some(Question::UnnamedLines) => "; --unnamed-lines takes `join` or `pupil`",
            _ => "",
        };
        Failure::bad_input(error.message(), format!("{}{flags}", error.help().unwrap_or_default()))
    })?;
    book.notes().iter().for_each(|text| note(text));
    let marks: Vec<Mark> = book.rows().flatten().cloned().collect();
    let csv = if args.lines.is_some() { book.csv() } else { Mark::csv(&marks) };
    let file = args.output.as_deref().filter(|&file| file != Path::new("-"));
    if let Some(file) = file {
        // The mark tells a spreadsheet that this is UTF-8.
        write_file(file, &format!("\u{feff}{csv}"), args.force)?;
    }
    if args.format == MarkFormat::Csv || (args.output.is_some() && file.is_none()) {
        out.text(&csv)?;
    } else {
        for (index, mark) in marks.iter().enumerate() {
            print(mark, args.lines.as_ref().map(|_| index % mazes.len() + 1), args.format, out)?;
        }
    }
    let is_legal = |mark: &Mark| matches!(mark.marking, Ok(Marking::Legal(_)));
    Ok(if marks.iter().all(is_legal) { Status::Success } else { Status::Refuted })
}

fn class(args: &CheckArgs) -> Result<Class, Failure> {
    let mut class = Class::default();
    for path in &args.class {
        class = class.and(&args.maze.files.read(path)?)?;
    }
    class = args.answer_column.iter().cloned().fold(class, Class::answer_column);
    class = args.name_column.iter().cloned().fold(class, Class::name_column);
    class = args.heading_line.into_iter().fold(class, Class::heading_line);
    Ok(match args.unnamed_lines {
        Some(Unnamed::Join) => class.unnamed_lines(UnnamedLines::Join),
        Some(Unnamed::Pupil) => class.unnamed_lines(UnnamedLines::Pupil),
        None => class,
    })
}

/// Any TEXT overrides each maze's own statements.
fn set_of(args: &CheckArgs, path: &Path) -> Result<Vec<Maze>, Failure> {
    let text = args.maze.sources()?;
    let mut mazes = Vec::new();
    for (line, _) in args.maze.files.lines(path)? {
        mazes.push(Maze::from_sources(&[&[line], &text[..]].concat())?);
    }
    if mazes.is_empty() {
        return Err(Failure::bad_input(
            "the set has no mazes",
            "give --lines one maze a line, as `generate` prints them",
        ));
    }
    Ok(mazes)
}

fn print(
    mark: &Mark,
    puzzle: Option<usize>,
    format: MarkFormat,
    out: &mut Out,
) -> Result<(), Failure> {
    let is_blank = mark.outcome() == "no answer";
    let (result, word) = match &mark.marking {
        Ok(marking @ Marking::Legal(_)) => (to_json(marking, out), "legal: "),
        Ok(marking) => (to_json(marking, out), "illegal: "),
        Err(error) if is_blank => (
            json!({"legal": false, "no_answer": true, "reason": error.message(), "legal_under": []}),
            "",
        ),
        Err(error) => {
            (json!({"legal": false, "unreadable": true, "reason": error.message()}), "unreadable: ")
        }
    };
    let mut object = serde_json::Map::from_iter([("name".into(), mark.name.as_str().into())]);
    object.extend(puzzle.map(|puzzle| ("puzzle".into(), puzzle.into())));
    object.extend(result.as_object().cloned().unwrap_or_default());
    object.insert("right".into(), mark.is_right().into());
    if matches!(&mark.marking, Ok(Marking::Legal(legal)) if legal.is_vague()) {
        object.extend([("unclear".into(), true.into()), ("reason".into(), mark.comment().into())]);
    }
    let puzzle = puzzle.map(|puzzle| format!(", puzzle {puzzle}")).unwrap_or_default();
    let text = format!("{}{puzzle}: {word}{}", Escaped::line(&mark.name), mark.comment());
    out.either(format == MarkFormat::Json, Value::Object(object), text)
}
