//! `solve`.

use std::io::{self, BufWriter, Write};

use arithmaze_core::raw::Summary;
use arithmaze_solver::{Unknown, Verdict};
use serde_json::{Value, json};

use crate::cli::{SolutionFormat, Solve};
use crate::progress::searching;
use crate::status::{Outcome, Status};

pub fn run(args: &Solve) -> Outcome {
    let maze = args.maze.read()?;
    let verdict = searching(&maze, args.strategy.into(), args.stats, |search, _| search.solve());
    let (mut out, json) = (BufWriter::new(io::stdout()), args.format == SolutionFormat::Json);
    match &verdict {
        Verdict::Solved(solution) => {
            writeln!(out, "{}", solution.display(args.format.into()))?;
            if !json {
                solution.with_raw(|raw| writeln!(out, "{}", Summary(raw)))?;
            }
        }
        Verdict::Impossible(proof) if json => {
            writeln!(out, "{}", json!({"verdict": "impossible", "reason": proof.to_string()}))?;
        }
        Verdict::Impossible(proof) => writeln!(out, "impossible: {proof}")?,
        Verdict::Unknown(unknown) if json => writeln!(out, "{}", unknown_json(unknown))?,
        Verdict::Unknown(unknown) => writeln!(out, "unknown: {unknown}")?,
    }
    out.flush()?;
    Ok(match verdict {
        Verdict::Solved(_) => Status::Success,
        Verdict::Impossible(_) => Status::Refuted,
        Verdict::Unknown(_) => Status::Unknown,
    })
}

pub fn unknown_json(unknown: &Unknown) -> Value {
    json!({"verdict": "unknown", "reason": unknown.to_string(), "settled_within": unknown.settled_within()})
}
