//! The puzzle setter's command line.

mod check;
mod cli;
mod count;
mod draw;
mod generate;
mod input;
mod output;
mod progress;
mod prose;
mod solve;
mod status;
mod worksheet;

use std::{io::Write, process::ExitCode};

use clap::{CommandFactory, Parser};

use cli::{Cli, Command};
use status::{Outcome, Status};

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Solve(args) => solve::run(&args),
        Command::Count(args) => count::count(&args),
        Command::List(args) => count::list(&args),
        Command::Check(args) => check::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Draw(args) => draw::run(&args),
        Command::Worksheet(args) => worksheet::run(&args),
        Command::Completions { shell } => completions(shell),
    };
    ExitCode::from(outcome.unwrap_or_else(status::Failure::report) as u8)
}

fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "arithmaze-lab", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(Status::Success)
}
