//! `count` and `list`.

use std::io::{self, Write};
use std::ops::ControlFlow;

use arithmaze_core::raw::Moves;
use arithmaze_solver::Counts;
use serde_json::{Map, Value, json};

use crate::cli::{Count, List, ReportFormat, SolutionFormat};
use crate::progress::searching;
use crate::solve::unknown_json;
use crate::status::{Failure, Outcome, Status, note};

pub fn count(Count { search: args, format }: &Count) -> Outcome {
    let maze = args.maze.read()?;
    let counts =
        searching(&maze, args.strategy.into(), args.stats, |search, _| search.count(args.within));
    let mut out = io::stdout();
    match (&counts, format) {
        (Ok(counts), ReportFormat::Json) => writeln!(out, "{}", counts_json(counts))?,
        (Err(unknown), ReportFormat::Json) => writeln!(out, "{}", unknown_json(unknown))?,
        (Err(unknown), ReportFormat::Line) => writeln!(out, "unknown: {unknown}")?,
        (Ok(counts), ReportFormat::Line) => {
            let plural = if counts.total().exact() == Some(1) { "" } else { "s" };
            writeln!(out, "{} solution{plural} within {}", counts.total(), Moves(args.within))?;
            for (length, count) in counts.by_length() {
                writeln!(out, "{}: {count}", Moves(length))?;
            }
        }
    }
    Ok(if counts.is_ok() { Status::Success } else { Status::Unknown })
}

fn counts_json(counts: &Counts) -> Value {
    let by_length: Map<String, Value> = counts
        .by_length()
        .map(|(length, count)| (length.to_string(), json!(count.at_least())))
        .collect();
    let bounds: Vec<usize> = counts
        .by_length()
        .filter(|(_, count)| count.exact().is_none())
        .map(|(length, _)| length)
        .collect();
    let total = counts.total();
    json!({"total": total.at_least(), "by_length": by_length, "lower_bound": total.exact().is_none(), "lower_bound_lengths": bounds})
}

pub fn list(List { search: args, limit, format }: &List) -> Outcome {
    let maze = args.maze.read()?;
    if *limit == Some(0) {
        return Ok(Status::Success);
    }
    let (mut listed, mut written) = (0, Ok(()));
    let listing = searching(&maze, args.strategy.into(), args.stats, |search, progress| {
        search.list(args.within, |solution| {
            let gap = if *format == SolutionFormat::Steps && listed > 0 { "\n" } else { "" };
            let line = || format!("{gap}{}\n", solution.display((*format).into()));
            written = progress.aside(|| io::stdout().write_all(line().as_bytes()));
            listed += 1;
            if written.is_err() || Some(listed) == *limit {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })
    });
    written?;
    listing.map_err(|unknown| Failure::unknown(format!("the list is not complete: {unknown}")))?;
    if listed == 0 {
        note(&format!("there is no solution within {}", Moves(args.within)));
    }
    Ok(Status::Success)
}
