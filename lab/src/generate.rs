//! `generate`.

use std::ops::ControlFlow;

use arithmaze_workshop::{Event, Generator, Puzzle};
use indicatif::HumanCount;
use serde_json::json;

use crate::cli::{GenerateArgs, ReportFormat};
use crate::output::{Out, unwritable, write_file};
use crate::progress::Progress;
use crate::status::{CommandResult, Failure, Status, note};

pub fn run(args: &GenerateArgs, out: &mut Out) -> CommandResult {
    let sources = args.maze.sources()?;
    let mut generator = Generator::new().rules(&sources).seed(args.seed).unique(args.unique);
    generator = generator.no_cancelling(args.no_cancelling).every_operation(args.every_operation);
    generator = generator.no_greedy(args.no_greedy);
    macro_rules! set {
        ($($method:ident $field:ident),*) => {$(
            if let Some(value) = args.$field.to_owned() {
                generator = generator.$method(value);
            }
        )*};
    }
    set!(starts starts, target target, board board, size size, operations operations, age age, limit limit, lengths length, difficulty difficulty, routes routes);

    let (progress, mut found, mut written) = (Progress::new(None), 0, Ok(()));
    let report = generator.run(&mut |event| {
        match event {
            Event::Found(puzzle) => {
                found += 1;
                written = progress.aside(|| deliver(&puzzle, args, out));
            }
            Event::Unsettled(maze, unknown) => {
                progress.aside(|| note(&format!("not settled: {maze}: {unknown}")));
            }
            Event::Tried { done, total } => progress.show(
                done,
                format!(
                    "{} of {} tried, {} found",
                    HumanCount(done),
                    HumanCount(total),
                    HumanCount(found)
                ),
            ),
            _ => {}
        }
        // Files are still wanted when nobody is reading the list of them.
        if written.is_err() || (out.is_closed() && args.out_dir.is_none()) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    drop(progress);
    written?;
    if let Some(error) = report.shortfall() {
        return Err(Failure::Other {
            status: Status::Unknown,
            message: error.message().into(),
            help: error.help().map(String::from),
        });
    } else if found == 0 && args.limit != Some(0) {
        note(&format!("no start in that range gives such a puzzle: {}", report.causes()));
    } else if args.limit.is_some_and(|limit| found < limit) && !out.is_closed() {
        note(&format!("only {found} starts in that range give such a puzzle: {}", report.causes()));
    }
    Ok(Status::Success)
}

fn deliver(puzzle: &Puzzle, args: &GenerateArgs, out: &mut Out) -> Result<(), Failure> {
    let (maze, solution, json) =
        (puzzle.maze(), puzzle.solution(), args.format == ReportFormat::Json);
    let difficulty = (json || args.difficulty.is_some() || args.age.is_some())
        .then(|| puzzle.difficulty())
        .flatten();
    let grade = difficulty.filter(|_| !json).map(|bits| format!(", difficulty {bits:.1}"));
    let summary = format!("{}{}", solution.summary(), grade.unwrap_or_default());
    if let Some(folder) = &args.out_dir {
        std::fs::create_dir_all(folder).map_err(|cause| unwritable(folder, &cause))?;
        write_file(
            &folder.join(format!("{}.maze", puzzle.name())),
            &format!("# {summary}\n{maze:#}\n"),
            args.force,
        )?;
    }
    if !json {
        return out.line(format_args!("{maze}  # {summary}"));
    }
    out.line(json!({
        "start": out.number(maze.start()),
        "target": maze.target().map(|target| out.number(target)),
        "length": solution.len(),
        "unique": solution.is_unique(),
        "maze": maze.to_string(),
        "cost": out.number(solution.cost()),
        "difficulty": difficulty,
    }))
}
