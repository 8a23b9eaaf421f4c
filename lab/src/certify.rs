//! `certify` and `verify`.

use arithmaze_solver::{Escaped, Maze, Strategy};
use arithmaze_workshop::certificate::{self, MOST_BYTES};
use arithmaze_workshop::prose::moves;
use serde_json::json;

use crate::cli::{CertifyArgs, ReportFormat, VerifyArgs};
use crate::input;
use crate::output::Out;
use crate::progress::searching;
use crate::status::{CommandResult, Failure, Status};

pub fn certify(args: &CertifyArgs, out: &mut Out) -> CommandResult {
    let maze = args.maze.read()?;
    let proof = searching(&maze, Strategy::Auto, false, |search, _| search.certify());
    let proof = proof.map_err(|why| Failure::unknown(format!("there is no certificate: {why}")))?;
    let json = certificate::to_json(&proof, out.numbers());
    if json.len() > MOST_BYTES {
        return Err(Failure::unknown(format!(
            "the certificate would pass the size limit of {} MiB",
            MOST_BYTES >> 20
        )));
    }
    args.output.write(&json, out)?;
    if let (false, Ok(bound)) = (args.output.is_standard_output(), proof.verify(&maze)) {
        let object =
            json!({"bound": bound.map(|bound| out.number(bound)), "pieces": proof.piece_count()});
        out.either(
            args.format == ReportFormat::Json,
            object,
            format!("certified in {} pieces: {}", proof.piece_count(), claim(&maze, bound)),
        )?;
    }
    Ok(Status::Success)
}

pub fn verify(args: &VerifyArgs, out: &mut Out) -> CommandResult {
    args.maze.refuse_shared_input(Some(&args.certificate), "certificate")?;
    let (maze, json) = (args.maze.read()?, args.format == ReportFormat::Json);
    let bytes = input::bytes(&args.certificate, MOST_BYTES + 1)?;
    let text = args.maze.files.encoding().decode(&input::name(&args.certificate), &bytes);
    let read = text.and_then(|text| certificate::from_json(text.as_bytes()));
    match read
        .map_err(|error| error.message().to_owned())
        .and_then(|read| read.verify(&maze).map_err(|error| error.to_string()))
    {
        Ok(bound) => {
            out.either(
                json,
                json!({"valid": true, "bound": bound.map(|bound| out.number(bound))}),
                format!("valid: {}", claim(&maze, bound)),
            )?;
            Ok(Status::Success)
        }
        Err(reason) => {
            out.either(
                json,
                json!({"valid": false, "reason": reason}),
                format!("invalid: {}", Escaped::line(&reason)),
            )?;
            Ok(Status::Refuted)
        }
    }
}

fn claim(maze: &Maze, bound: Option<u64>) -> String {
    match bound.map(|bound| (bound, usize::try_from(bound))) {
        None => "the maze is impossible".into(),
        Some((_, Ok(length))) if !maze.has_costs() => {
            format!("no solution is shorter than {}", moves(length))
        }
        Some((cost, _)) => format!("no solution costs less than {cost}"),
    }
}
