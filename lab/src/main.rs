//! The puzzle setter's command line.

mod certify;
mod check;
mod class;
mod cli;
mod count;
mod generate;
mod input;
mod output;
mod present;
mod progress;
mod ranges;
mod solve;
mod status;

use std::process::ExitCode;

use clap::CommandFactory;

use cli::{Cli, Command};
use output::Out;
use status::{CommandResult, Failure, Status};

fn main() -> ExitCode {
    ExitCode::from(run().unwrap_or_else(Failure::report) as u8)
}

fn run() -> CommandResult {
    let Some(Cli { command, quote_numbers }) = Cli::read()? else { return Ok(Status::Success) };
    let out = &mut Out::new(quote_numbers);
    match command {
        Command::Solve(args) => solve::run(&args, out),
        Command::Count(args) => count::count(&args, out),
        Command::List(args) => count::list(&args, out),
        Command::Check(args) if args.class.is_empty() => check::run(&args, out),
        Command::Check(args) => class::run(&args, out),
        Command::Certify(args) => certify::certify(&args, out),
        Command::Verify(args) => certify::verify(&args, out),
        Command::Generate(args) => generate::run(&args, out),
        Command::Draw(args) => present::draw(&args, out),
        Command::Worksheet(args) => present::worksheet(&args, out),
        Command::Export(args) => present::export(&args, out),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "arithmaze-lab", &mut script);
            out.text(&String::from_utf8_lossy(&script))?;
            Ok(Status::Success)
        }
    }
}
