//! `solve`.

use arithmaze_solver::{MazeTable, Unknown, Verdict};
use serde_json::{Map, Value, json};

use crate::cli::{SolutionFormat, SolveArgs};
use crate::output::Out;
use crate::progress::searching;
use crate::status::{CommandResult, Failure, Status};

pub fn run(args: &SolveArgs, out: &mut Out) -> CommandResult {
    let statements = args.maze.statements()?;
    if statements.is_table() {
        return each(&statements.build_table()?, args, out);
    }
    let verdict =
        searching(&statements.build()?, args.strategy, args.stats, |search, _| search.solve());
    report(&verdict, None, args, out)
}

/// Its status is the worst of the entries'.
fn each(table: &MazeTable, args: &SolveArgs, out: &mut Out) -> CommandResult {
    let verdicts = searching(table.first(), args.strategy, args.stats, |search, _| {
        search.table_verdicts(table)
    })?;
    let mut worst = Status::Success;
    for (value, verdict) in verdicts {
        worst = worst.max(report(&verdict, Some(value), args, out)?);
    }
    Ok(worst)
}

/// `each` is the value of a table's entry, whose result takes one line.
fn report(verdict: &Verdict, each: Option<i64>, args: &SolveArgs, out: &mut Out) -> CommandResult {
    let format = args.format;
    let json = format == SolutionFormat::Json;
    let (status, text) = match verdict {
        Verdict::Solved(solution) => {
            let moves = solution.display(format.with(out.numbers()));
            let moves = if args.hex { format!("{moves:#x}") } else { moves.to_string() };
            let summary = solution.summary();
            let joint =
                if each.is_some() && format != SolutionFormat::Steps { "  # " } else { "\n" };
            (Status::Success, if json { moves } else { format!("{moves}{joint}{summary}") })
        }
        Verdict::Impossible(proof) if json => (
            Status::Refuted,
            json!({"verdict": "impossible", "reason": proof.to_string()}).to_string(),
        ),
        Verdict::Impossible(proof) => (Status::Refuted, format!("impossible: {proof}")),
        Verdict::Unknown(unknown) => (Status::Unknown, describe_unknown(unknown, json, out)?),
    };
    match each {
        None => out.line(text),
        Some(value) if json => {
            let mut entry = Map::from_iter([("each".into(), out.number(value))]);
            entry.extend(
                serde_json::from_str::<Map<_, _>>(&text).expect("a verdict is a JSON object"),
            );
            out.line(Value::Object(entry))
        }
        Some(value) if format == SolutionFormat::Steps => {
            out.line(format_args!("{value}:\n{text}"))
        }
        Some(value) => out.line(format_args!("{value}: {text}")),
    }?;
    Ok(status)
}

pub fn refuse_if_unsupported(unknown: &Unknown) -> Result<(), Failure> {
    if unknown.is_unsupported() {
        Err(Failure::bad_input(unknown.to_string(), "leave --strategy out"))
    } else {
        Ok(())
    }
}

pub fn report_unknown(unknown: &Unknown, json: bool, out: &mut Out) -> CommandResult {
    out.line(describe_unknown(unknown, json, out)?).map(|()| Status::Unknown)
}

fn describe_unknown(unknown: &Unknown, json: bool, out: &Out) -> Result<String, Failure> {
    refuse_if_unsupported(unknown)?;
    let mut object = json!({"verdict": "unknown", "reason": unknown.to_string(), "settled_within": unknown.settled_within()});
    if let Some(cost) = unknown.least_cost() {
        object["least_cost"] = out.number(cost);
    }
    Ok(if json { object.to_string() } else { format!("unknown: {unknown}") })
}
