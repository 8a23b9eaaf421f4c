//! Verifies a baked solution and prints it. It holds no solver.
//!
//! The arguments are parsed by hand, because every user of the library would have to
//! compile a parser that this binary depended on.

use std::io::{self, Write};
use std::process::ExitCode;

use arithmaze::{Certificate, Escaped, Format, Level, Maze, Position, catalogue, certificate};

const HELP: &str = "\
Verifies and prints the solution of a maze that was solved at compile time.

Usage: arithmaze [NAME] [OPTIONS]

Arguments:
  [NAME]  A maze of the catalogue [default: classic]

Options:
      --format <FORMAT>  line, chain, steps or json [default: line]
      --table            Also print the maze's transition table
      --proof            Also say what was checked
      --quote-numbers    In JSON, write values, costs and counts as strings
      --list             List the mazes of the catalogue
  -h, --help             Print this help
  -V, --version          Print the version

To solve other mazes, use arithmaze-lab or the solve_maze! macro.";

/// These are baked here and not in the catalogue, which every user of the library compiles.
static CERTIFICATES: [Certificate; 7] = [
    certificate!(file "mazes/calculator-maze.maze"),
    certificate!(file "mazes/classic-truncating.maze"),
    certificate!(file "mazes/classic.maze"),
    certificate!(file "mazes/jugs.maze"),
    certificate!(file "mazes/ruby-quiz-60.maze"),
    certificate!(file "mazes/tile-market.maze"),
    certificate!(file "mazes/weird-calculator.maze"),
];

enum Invocation {
    Help,
    Version,
    List(Format),
    Show { level: &'static Level, format: Format, table: bool, proof: bool },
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
    let _ = writeln!(io::stderr(), "error: {}", Escaped::line(&message));
    ExitCode::from(status)
}

fn parse(mut arguments: impl Iterator<Item = String>) -> Result<Invocation, String> {
    let mut name = None;
    let mut format = Format::Line;
    let mut table = false;
    let mut list = false;
    let mut proof = false;
    let mut quote = false;
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "-h" | "--help" => return Ok(Invocation::Help),
            "-V" | "--version" => return Ok(Invocation::Version),
            "--table" => table = true,
            "--proof" => proof = true,
            "--quote-numbers" => quote = true,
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
    if quote && format == Format::Json {
        format = Format::QuotedJson;
    }
    if list {
        return Ok(Invocation::List(format));
    }
    let name = name.as_deref().unwrap_or("classic");
    let level = catalogue::ALL.iter().find(|level| level.name() == name).ok_or_else(|| {
        let names: Vec<&str> = catalogue::ALL.iter().map(Level::name).collect();
        format!("there is no maze named `{name}`; the catalogue has {}", names.join(", "))
    })?;
    Ok(Invocation::Show { level, format, table, proof })
}

fn parse_format(value: &str) -> Result<Format, String> {
    const CHOICES: &str = "line, chain, steps or json";
    match value {
        "" => Err(format!("`--format` needs a value: {CHOICES}")),
        _ => value.parse().map_err(|_| format!("unknown format `{value}`; choose {CHOICES}")),
    }
}

fn serve(request: &Invocation) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    match *request {
        Invocation::Help => writeln!(out, "{HELP}")?,
        Invocation::Version => writeln!(out, "arithmaze {}", env!("CARGO_PKG_VERSION"))?,
        Invocation::List(format) => list(&mut out, format)?,
        Invocation::Show { level, format, table, proof } => {
            let checked =
                check(level).map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))?;
            let solution = level.solution();
            let maze = level.maze();
            let printed = solution.display(format).to_string();
            if let Some(fields) = printed.strip_suffix('}').filter(|_| is_json(format)) {
                let table = if table {
                    format!(r#","table":[{}]"#, commas(maze.positions().map(row_as_json)))
                } else {
                    String::new()
                };
                let proof = if proof {
                    format!(r#","proof":{}"#, Escaped::json(&checked))
                } else {
                    String::new()
                };
                writeln!(out, "{fields}{table}{proof}}}")?;
            } else {
                writeln!(out, "{printed}\n{}", solution.summary())?;
                if proof {
                    writeln!(out, "\n{checked}")?;
                }
                if table {
                    write_table(&mut out, maze)?;
                }
            }
        }
    }
    out.flush()
}

fn is_json(format: Format) -> bool {
    matches!(format, Format::Json | Format::QuotedJson)
}

/// Checks a solution and its certificate, and says what that has shown.
fn check(level: &Level) -> Result<String, Box<dyn std::error::Error + Send + Sync>> {
    let solution = level.solution();
    let maze = level.maze();
    let certificate = CERTIFICATES
        .iter()
        .find(|certificate| certificate.maze() == maze)
        .ok_or("this maze has no certificate")?;
    solution.verify()?;
    certificate.verify()?;
    if certificate.bound() != Some(solution.cost()) {
        return Err("the certificate does not prove the solution cheapest".into());
    }
    Ok(format!(
        "checked: the {} transitions are those of the board\n\
         checked: the {} moves are legal, and end at an exit with {}\n\
         checked: by a certificate of {} pieces, no solution costs less than {}\n\
         from the search: how many solutions are as short, and that this is the first",
        maze.transition_count(),
        solution.len(),
        shown(maze, solution.end()),
        certificate.piece_count(),
        solution.cost(),
    ))
}

/// A value or, if it is the code of several numbers, a tuple of those.
fn shown(maze: Maze, value: i64) -> String {
    let walk = maze.walk_from(value).filter(|_| maze.number_names().len() > 0);
    let Some(walk) = walk else { return value.to_string() };
    let numbers: Vec<String> = walk.numbers().map(|number| number.to_string()).collect();
    format!("({})", numbers.join(", "))
}

fn commas(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(",")
}

fn row_as_json(position: Position) -> String {
    let transitions = position.transitions().map(|next| {
        format!(
            r#"{{"move":{},"to":{}}}"#,
            Escaped::json(&next.corridor().operation().to_string()),
            next.to().index()
        )
    });
    let came_by = position
        .came_by()
        .map_or("null".into(), |by| Escaped::json(&by.operation().to_string()).to_string());
    format!(
        r#"{{"room":{},"came_by":{came_by},"transitions":[{}]}}"#,
        Escaped::json(position.room().name()),
        commas(transitions)
    )
}

fn write_table(out: &mut impl Write, maze: Maze) -> io::Result<()> {
    writeln!(
        out,
        "\npositions: {}, transitions: {}",
        maze.position_count(),
        maze.transition_count()
    )?;
    for position in maze.positions() {
        write!(out, "{}: {}", position.index(), Escaped::line(position.room().name()))?;
        match position.came_by() {
            Some(by) => write!(out, ", by {}", by.operation())?,
            None if position.index() == 0 => write!(out, ", at the entrance")?,
            None => {}
        }
        for next in position.transitions() {
            write!(out, " | {} -> {}", next.corridor().operation().in_full(), next.to().index())?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn list(out: &mut impl Write, format: Format) -> io::Result<()> {
    let width = catalogue::ALL.iter().map(|level| level.name().chars().count()).max().unwrap_or(0);
    for level in catalogue::ALL {
        let name = level.name();
        let solution = level.solution();
        if is_json(format) {
            writeln!(out, r#"{{"name":{},"length":{}}}"#, Escaped::json(name), solution.len())?;
        } else {
            let name = Escaped::line(name);
            let [start, end] =
                [solution.start(), solution.end()].map(|value| shown(level.maze(), value));
            writeln!(out, "{name:width$}  {start} to {end} in {}", solution.summary())?;
        }
    }
    Ok(())
}
