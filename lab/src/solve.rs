//! `solve`.

use arithmaze_solver::{Unknown, Verdict};
use serde_json::json;

use crate::cli::{SolutionFormat, Solve};
use crate::output::Out;
use crate::progress::searching;
use crate::status::{Failure, Outcome, Status};

pub fn run(args: &Solve, out: &mut Out) -> Outcome {
    let (maze, json) = (args.maze.read()?, args.format == SolutionFormat::Json);
    match searching(&maze, args.strategy, args.stats, |search, _| search.solve()) {
        Verdict::Solved(solution) => {
            out.line(solution.display(out.format(args.format)))?;
            if !json {
                out.line(solution.summary())?;
            }
            Ok(Status::Success)
        }
        Verdict::Impossible(proof) => {
            out.either(
                json,
                json!({"verdict": "impossible", "reason": proof.to_string()}),
                format!("impossible: {proof}"),
            )?;
            Ok(Status::Refuted)
        }
        Verdict::Unknown(unknown) => report_unknown(&unknown, json, out),
    }
}

pub fn refuse_if_unsupported(unknown: &Unknown) -> Result<(), Failure> {
    if unknown.is_unsupported() {
        Err(Failure::bad_input(unknown.to_string(), "leave --strategy out"))
    } else {
        Ok(())
    }
}

pub fn report_unknown(unknown: &Unknown, json: bool, out: &mut Out) -> Outcome {
    refuse_if_unsupported(unknown)?;
    let mut object = json!({"verdict": "unknown", "reason": unknown.to_string(), "settled_within": unknown.settled_within()});
    if let Some(cost) = unknown.least_cost() {
        object["least_cost"] = out.number(cost);
    }
    out.either(json, object, format!("unknown: {unknown}"))?;
    Ok(Status::Unknown)
}
