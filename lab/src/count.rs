//! `count` and `list`.

use std::ops::ControlFlow;

use arithmaze_solver::{Counts, Strategy, Total};
use arithmaze_workshop::prose::moves;
use serde_json::{Map, Value, json};

use crate::cli::{CountArgs, ListArgs, ReportFormat, SolutionFormat};
use crate::output::Out;
use crate::progress::searching;
use crate::solve::{refuse_if_unsupported, report_unknown};
use crate::status::{CommandResult, Failure, Status, note};

pub fn count(
    CountArgs { search: args, within, format }: &CountArgs,
    out: &mut Out,
) -> CommandResult {
    let (maze, json, strategy) = (args.maze.read()?, *format == ReportFormat::Json, args.strategy);
    let solutions = |count: arithmaze_solver::Count| {
        format!("{count} solution{}", if count.exact() == Some(1) { "" } else { "s" })
    };
    let report = match *within {
        Some(within) => searching(&maze, strategy, args.stats, |search, _| search.count(within)).map(|counts| {
            let lines = counts.by_length().map(|(length, count)| format!("\n{}: {count}", moves(length)));
            (counts_json(&counts, out), lines.fold(format!("{} within {}", solutions(counts.total()), moves(within)), |all, line| all + &line))
        }),
        None if strategy != Strategy::Auto => return Err(Failure::bad_input("a total has one strategy", "add --within, or leave --strategy out")),
        None => searching(&maze, strategy, args.stats, |search, _| search.total()).map(|total| match total {
            Total::Finite(count) => (json!({"total": out.number(count.at_least()), "lower_bound": count.exact().is_none(), "infinite": false}), format!("{} in all", solutions(count))),
            Total::Infinite => (json!({"total": null, "lower_bound": false, "infinite": true}), "infinitely many solutions: one can go round a loop as often as it likes".into()),
        }),
    };
    match report {
        Ok((object, text)) => out.either(json, object, text).map(|()| Status::Success),
        Err(unknown) => report_unknown(&unknown, json, out),
    }
}

fn counts_json(counts: &Counts, out: &Out) -> Value {
    let by_length: Map<String, Value> = counts
        .by_length()
        .map(|(length, count)| (length.to_string(), out.number(count.at_least())))
        .collect();
    let bounds: Vec<usize> = counts
        .by_length()
        .filter(|(_, count)| count.exact().is_none())
        .map(|(length, _)| length)
        .collect();
    let total = counts.total();
    json!({"total": out.number(total.at_least()), "by_length": by_length, "lower_bound": total.exact().is_none(), "lower_bound_lengths": bounds})
}

pub fn list(
    ListArgs { search: args, within, limit, format }: &ListArgs,
    out: &mut Out,
) -> CommandResult {
    let maze = args.maze.read()?;
    if *limit == Some(0) {
        return Ok(Status::Success);
    }
    let (mut listed, mut written) = (0, Ok(()));
    let listing = searching(&maze, args.strategy, args.stats, |search, progress| {
        search.list(*within, |solution| {
            let gap = if *format == SolutionFormat::Steps && listed > 0 { "\n" } else { "" };
            written = progress.aside(|| {
                out.line(format_args!("{gap}{}", solution.display(format.with(out.numbers()))))
            });
            listed += 1;
            if written.is_err() || out.is_closed() || Some(listed) == *limit {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })
    });
    written?;
    if let Err(unknown) = listing {
        refuse_if_unsupported(&unknown)?;
        return Err(Failure::unknown(format!("the list is not complete: {unknown}")));
    } else if listed == 0 {
        note(&format!("there is no solution within {}", moves(*within)));
    }
    Ok(Status::Success)
}
