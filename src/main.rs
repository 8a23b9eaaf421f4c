//! Verifies a baked solution and prints it. It holds no solver.
//!
//! The arguments are parsed by hand, because every user of the library would have to
//! compile a parser that this binary depended on.

use std::io::{self, Write};
use std::process::ExitCode;

use arithmaze::__private::{Json, Name, Printed, Summary, Table};
use arithmaze::{Format, Level, catalogue};

const HELP: &str = "\
Verifies and prints the solution of a maze that was solved at compile time.

Usage: arithmaze [NAME] [OPTIONS]

Arguments:
  [NAME]  A maze of the catalogue [default: classic]

Options:
      --format <FORMAT>  line, chain, steps or json [default: line]
      --table            Also print the maze's transition table
      --list             List the mazes of the catalogue
  -h, --help             Print this help
  -V, --version          Print the version

To solve other mazes, use arithmaze-lab or the solve_maze! macro.";

enum Request {
    Help,
    Version,
    List(Format),
    Show { level: &'static Level, format: Format, table: bool },
}

fn main() -> ExitCode {
    let arguments =
        std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned());
    let (status, message) = match parse(arguments).map(|request| serve(&request)) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Ok(Err(error)) if error.kind() == io::ErrorKind::InvalidData => (1, error.to_string()),
        Ok(Err(error)) => (2, format!("cannot write the output: {error}")),
        Err(message) => (2, message),
    };
    let _ = writeln!(io::stderr(), "error: {}", Name(&message));
    ExitCode::from(status)
}

fn parse(mut arguments: impl Iterator<Item = String>) -> Result<Request, String> {
    let (mut name, mut format, mut table, mut list) = (None, Format::Line, false, false);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "-h" | "--help" => return Ok(Request::Help),
            "-V" | "--version" => return Ok(Request::Version),
            "--table" => table = true,
            "--list" => list = true,
            "--format" => format = parse_format(&arguments.next().unwrap_or_default())?,
            "--" => {}
            option if option.starts_with('-') => match option.strip_prefix("--format=") {
                Some(value) => format = parse_format(value)?,
                None => return Err(format!("unknown option `{option}`; see `arithmaze --help`")),
            },
            _ if name.is_some() => return Err(format!("`{argument}` is a second name; give one")),
            _ => name = Some(argument),
        }
    }
    if list {
        return Ok(Request::List(format));
    }
    let name = name.as_deref().unwrap_or("classic");
    let level = catalogue::ALL.iter().find(|level| level.name() == name).ok_or_else(|| {
        let names: Vec<&str> = catalogue::ALL.iter().map(Level::name).collect();
        format!("there is no maze named `{name}`; the catalogue has {}", names.join(", "))
    })?;
    Ok(Request::Show { level, format, table })
}

fn parse_format(value: &str) -> Result<Format, String> {
    match value {
        "line" => Ok(Format::Line),
        "chain" => Ok(Format::Chain),
        "steps" => Ok(Format::Steps),
        "json" => Ok(Format::Json),
        "" => Err("`--format` needs a value: line, chain, steps or json".into()),
        _ => Err(format!("unknown format `{value}`; choose line, chain, steps or json")),
    }
}

fn serve(request: &Request) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    match *request {
        Request::Help => writeln!(out, "{HELP}")?,
        Request::Version => writeln!(out, "arithmaze {}", env!("CARGO_PKG_VERSION"))?,
        Request::List(format) => list(&mut out, format)?,
        Request::Show { level, format, table } => {
            level
                .solution()
                .verify()
                .map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))?;
            let solution = level.solution().raw();
            writeln!(out, "{}", Printed { solution, format, table })?;
            if format != Format::Json {
                writeln!(out, "{}", Summary(solution))?;
                if table {
                    writeln!(out, "\n{}", Table(solution.maze))?;
                }
            }
        }
    }
    out.flush()
}

fn list(out: &mut impl Write, format: Format) -> io::Result<()> {
    let width = catalogue::ALL.iter().map(|level| level.name().chars().count()).max().unwrap_or(0);
    for level in catalogue::ALL {
        let (name, solution) = (level.name(), level.solution());
        if format == Format::Json {
            writeln!(out, r#"{{"name":{},"length":{}}}"#, Json(name), solution.len())?;
        } else {
            let (name, start, end) = (Name(name).to_string(), solution.start(), solution.end());
            writeln!(out, "{name:width$}  {start} to {end} in {}", Summary(solution.raw()))?;
        }
    }
    Ok(())
}
