//! The commands and their flags.

mod choices;

use std::ffi::OsString;
use std::{ops::RangeInclusive, path::PathBuf};

use arithmaze_solver::Strategy;
use arithmaze_workshop::{Age, Column, Operations, Paper, Shape, Size, Target};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser, Subcommand};

pub use choices::{MarkFormat, PictureFormat, ReportFormat, SolutionFormat, Unnamed};

use crate::input::{Files, MazeArgs};
use crate::output::{Out, OutputArgs};
use crate::ranges;
use crate::status::Failure;

/// Solves, checks, generates, draws and prints arithmetic mazes.
#[derive(Parser)]
#[command(
    version,
    after_help = "Examples:
  arithmaze-lab solve '2011 => 2012'
  arithmaze-lab check '9 => 10' --answer '9 +7 /2 +7 -5 = 10'
  arithmaze-lab generate --board grid --length 10 --seed 7

Exit status: 0 solved or legal, 1 impossible or illegal, 2 bad input, 3 unknown."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// In JSON, write values, costs and counts as strings, for readers that round past 2^53
    #[arg(long, global = true)]
    pub quote_numbers: bool,
}

impl Cli {
    /// The arguments, or `None` once the help or the version has been printed.
    pub fn read() -> Result<Option<Self>, Failure> {
        match Self::try_parse_from(arguments()) {
            Ok(cli) => Ok(Some(cli)),
            Err(error) if error.use_stderr() => Err(Failure::Usage(error)),
            Err(help) => {
                let out = &mut Out::new(false);
                out.finish(help.print()).and_then(|()| out.text("")).map(|()| None)
            }
        }
    }
}

/// A maze may begin with `-`, so clap would take `-fPATH` for one. No maze begins with `-f`
/// or `-o`, and this spells those out.
fn arguments() -> Vec<OsString> {
    const TAKE_ANY_TEXT: [&str; 2] = ["--answer", "--title"];
    let mut arguments: Vec<OsString> = Vec::new();
    for argument in std::env::args_os() {
        let is_text = arguments.iter().any(|earlier| earlier == "--")
            || arguments.last().is_some_and(|last| TAKE_ANY_TEXT.iter().any(|flag| last == flag));
        match argument.to_str().and_then(|text| text.split_at_checked(2)) {
            Some((flag @ ("-f" | "-o"), path)) if !is_text && !path.is_empty() => {
                let long = if flag == "-f" { "--file" } else { "--output" };
                arguments.push(format!("{long}={}", path.strip_prefix('=').unwrap_or(path)).into());
            }
            _ => arguments.push(argument),
        }
    }
    arguments
}

#[derive(Subcommand)]
pub enum Command {
    /// Find the first shortest solution, or prove that there is none
    #[command(after_help = "Examples:
  arithmaze-lab solve '2011 => 2012' --format chain
  arithmaze-lab solve '22 => 999; buttons *2, /2, +2; values 1..'
  arithmaze-lab solve '0 => each 0..=15; buttons +1, shl 1..=3'
  arithmaze-lab solve '2011 => 2012' --strategy bfs --stats")]
    Solve(SolveArgs),
    /// Count the solutions of each length, or in all
    #[command(after_help = "Examples:
  arithmaze-lab count '3 => 15; buttons +1, +4'
  arithmaze-lab count '2011 => 2012' --within 44")]
    Count(CountArgs),
    /// List solutions, shortest first
    #[command(after_help = "Examples:
  arithmaze-lab list '2011 => 2012; division truncating' --within 29 --limit 5")]
    List(ListArgs),
    /// Mark an answer by the rules
    #[command(after_help = "Examples:
  arithmaze-lab check '9 => 10' --answer '9 +7 /2 +7 -5 = 10'
  arithmaze-lab check '9 => 10' --answer '9, 16, 8, 15, 10'")]
    Check(CheckArgs),
    /// Write a proof that a maze's solution is cheapest, or that it has none
    #[command(after_help = "Examples:
  arithmaze-lab certify '2011 => 2012' --output proof.json")]
    Certify(CertifyArgs),
    /// Check such a proof, with no search
    #[command(after_help = "Examples:
  arithmaze-lab certify '9 => 10' --output nine.json
  arithmaze-lab verify '9 => 10' --certificate nine.json")]
    Verify(VerifyArgs),
    /// Find puzzles on a board, or invent boards
    #[command(after_help = "Examples:
  arithmaze-lab generate 'values 1..' --starts 1..=50 --target +1 --length 10 --unique
  arithmaze-lab generate --board grid --size 3x3 --length 12 --seed 7 --limit 4
  arithmaze-lab generate --age 7 --limit 8
  arithmaze-lab generate 'prefer largest' --board tiles --age 9 --limit 4
  arithmaze-lab generate '2026 => 2027' --board row --length 8..=14 --limit 3
  arithmaze-lab generate --operations '+1..=9, *2, reverse' --difficulty 7..=9 --no-cancelling")]
    Generate(GenerateArgs),
    /// Draw a maze as SVG or DOT
    #[command(after_help = "Examples:
  arithmaze-lab draw '2011 => 2012' --solution --output classic.svg
  arithmaze-lab draw '2011 => 2012' --format dot")]
    Draw(DrawArgs),
    /// Write puzzles and an answer key as one HTML file to print
    #[command(after_help = "Examples:
  arithmaze-lab worksheet '9 => 10' --output one.html
  arithmaze-lab worksheet --file mazes --paper letter --title 'Friday mazes' --output sheet.html")]
    Worksheet(WorksheetArgs),
    /// Write a maze, its rules and its solution as JSON, for a game engine
    #[command(after_help = "Examples:
  arithmaze-lab export '9 => 10; values 1..=100' --hints --output level.json")]
    Export(ExportArgs),
    /// Print a script that completes this tool's arguments in a shell
    #[command(after_help = "Examples:
  arithmaze-lab completions bash")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub maze: MazeArgs,
    /// How to print the solution
    #[arg(long, value_enum, default_value_t)]
    pub format: SolutionFormat,
    /// Print values in hex; those of a machine word as bit patterns
    #[arg(long)]
    pub hex: bool,
    /// How to search; all give the same answer
    #[arg(long, default_value_t, value_parser = choices::strategy(choices::SOLVING))]
    pub strategy: Strategy,
    /// Report the states visited and the time taken, on standard error
    #[arg(long)]
    pub stats: bool,
}

/// What `count` and `list` share.
#[derive(Args)]
pub struct EnumerateArgs {
    #[command(flatten)]
    pub maze: MazeArgs,
    /// How to search
    #[arg(long, default_value_t, value_parser = choices::strategy(choices::COUNTING))]
    pub strategy: Strategy,
    /// Report the states visited and the time taken, on standard error
    #[arg(long)]
    pub stats: bool,
}

#[derive(Args)]
pub struct CountArgs {
    #[command(flatten)]
    pub search: EnumerateArgs,
    /// The most moves that a solution may have [default: any number]
    #[arg(long, value_name = "MOVES")]
    pub within: Option<usize>,
    /// How to print the counts
    #[arg(long, value_enum, default_value_t)]
    pub format: ReportFormat,
}

#[derive(Args)]
pub struct ListArgs {
    #[command(flatten)]
    pub search: EnumerateArgs,
    /// The most moves that a solution may have
    #[arg(long, value_name = "MOVES")]
    pub within: usize,
    /// Stop after this many solutions
    #[arg(long, value_name = "COUNT")]
    pub limit: Option<u64>,
    /// How to print each solution
    #[arg(long, value_enum, default_value_t)]
    pub format: SolutionFormat,
}

#[derive(Args)]
#[command(group(ArgGroup::new("written").required(true).args(["answer", "answer_file", "class"])))]
pub struct CheckArgs {
    #[command(flatten)]
    pub maze: MazeArgs,
    /// The answer: operations, values, a chain or equations
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub answer: Option<String>,
    /// A file that holds the answer, or - for standard input
    #[arg(long, value_name = "PATH")]
    pub answer_file: Option<PathBuf>,
    /// A whole class's answers, as `Name: answer` lines or a CSV, or - for standard input. Repeat it for more files
    #[arg(long, value_name = "PATH")]
    pub class: Vec<PathBuf>,
    /// Mark a set, with one maze a line and a column of answers for each
    #[arg(long, value_name = "SET", requires = "class", conflicts_with_all = ["file", "answer", "answer_file"])]
    pub lines: Option<PathBuf>,
    /// The column of names: its heading, or its number from 1
    #[arg(long, value_name = "COLUMN", conflicts_with_all = ["answer", "answer_file"])]
    pub name_column: Option<Column>,
    /// The column of answers. For a set, give it once for each maze, or name the first of a run
    #[arg(long, value_name = "COLUMN", conflicts_with_all = ["answer", "answer_file"])]
    pub answer_column: Vec<Column>,
    /// The line that has the sheet's headings, from 1, or 0 if it has none
    #[arg(long, value_name = "N", requires = "class")]
    pub heading_line: Option<usize>,
    /// What a line of a list is, where it could be more of an answer or another pupil
    #[arg(long, value_enum, value_name = "KIND", requires = "class")]
    pub unnamed_lines: Option<Unnamed>,
    /// How to print the marks
    #[arg(long, value_enum, default_value_t)]
    pub format: MarkFormat,
    /// Also write a class's marks to this file, as a CSV for a spreadsheet
    #[arg(long, short, value_name = "PATH", conflicts_with_all = ["answer", "answer_file"])]
    pub output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, requires = "output")]
    pub force: bool,
}

#[derive(Args)]
pub struct CertifyArgs {
    #[command(flatten)]
    pub maze: MazeArgs,
    #[command(flatten)]
    pub output: OutputArgs,
    /// How to say what a file that has been written proves
    #[arg(long, value_enum, default_value_t)]
    pub format: ReportFormat,
}

#[derive(Args)]
pub struct VerifyArgs {
    #[command(flatten)]
    pub maze: MazeArgs,
    /// The certificate, or - for standard input
    #[arg(long, value_name = "PATH")]
    pub certificate: PathBuf,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    pub format: ReportFormat,
}

#[derive(Args)]
pub struct ExportArgs {
    #[command(flatten)]
    pub maze: MazeArgs,
    /// Add the best move from every state, for which the maze needs bounded `values`
    #[arg(long)]
    pub hints: bool,
    /// JSON is the only format
    #[arg(long, value_parser = ["json"], hide = true)]
    format: Option<String>,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Args)]
#[command(group(ArgGroup::new("source").required(true).multiple(true).args(["target", "board", "age", "operations"])))]
#[expect(clippy::struct_excessive_bools, reason = "they are flags")]
pub struct GenerateArgs {
    #[command(flatten)]
    pub maze: MazeArgs,
    /// The starts to try, such as 1..=50 [default for an invented board: 1..=20]
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, value_parser = ranges::starts)]
    pub starts: Option<RangeInclusive<i64>>,
    /// Scan one board for this target: relative (+1, -1, '*2'), fixed (100, =-100), or any
    #[arg(long, allow_hyphen_values = true, requires = "starts", conflicts_with_all = ["board", "size", "age", "operations", "seed"])]
    pub target: Option<Target>,
    /// Keep puzzles whose shortest solution has this many moves, such as 10 or 4..=8
    #[arg(long, value_name = "MOVES", value_parser = ranges::lengths)]
    pub length: Option<RangeInclusive<usize>>,
    /// Keep puzzles that random play solves once in 2^BITS tries, such as 7..=9
    #[arg(long, value_name = "BITS", value_parser = ranges::difficulty)]
    pub difficulty: Option<RangeInclusive<f64>>,
    /// Keep puzzles with only one shortest solution, as invented ones always have
    #[arg(long)]
    pub unique: bool,
    /// Drop puzzles whose solution has a move that undoes the one before
    #[arg(long)]
    pub no_cancelling: bool,
    /// Drop puzzles whose solution leaves a corridor unused
    #[arg(long)]
    pub every_operation: bool,
    /// Keep puzzles in which at least N legal walks reach an exit, with any value
    #[arg(long, value_name = "N")]
    pub routes: Option<u64>,
    /// Under `prefer`, drop puzzles that are won by always taking the best next value
    #[arg(long)]
    pub no_greedy: bool,
    /// Invent boards of this shape
    #[arg(long, value_name = "SHAPE", value_parser = PossibleValuesParser::new(["row", "ring", "grid", "buttons", "tiles"]).try_map(|name| name.parse::<Shape>()))]
    pub board: Option<Shape>,
    /// The number of rooms or buttons to invent, or `ROWSxCOLUMNS` for a grid or tiles
    #[arg(long)]
    pub size: Option<Size>,
    /// Invent boards from these operations, such as '+1..=9, -1..=9, *2, reverse'
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub operations: Option<Operations>,
    /// Invent boards that suit an age from 6 to 14; other flags override what it sets
    #[arg(long, value_name = "YEARS")]
    pub age: Option<Age>,
    /// The same seed invents the same puzzles everywhere
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// Stop after this many puzzles [default for an invented board: 1]
    #[arg(long, value_name = "COUNT")]
    pub limit: Option<u64>,
    /// Also write each puzzle to a .maze file in this folder
    #[arg(long, value_name = "FOLDER")]
    pub out_dir: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long, requires = "out_dir")]
    pub force: bool,
    /// How to print each puzzle
    #[arg(long, value_enum, default_value_t)]
    pub format: ReportFormat,
}

#[derive(Args)]
pub struct DrawArgs {
    #[command(flatten)]
    pub maze: MazeArgs,
    /// Also show the solution, with a plot of the value along it
    #[arg(long)]
    pub solution: bool,
    /// A heading
    #[arg(long, allow_hyphen_values = true)]
    pub title: Option<String>,
    /// What to write
    #[arg(long, value_enum, default_value_t)]
    pub format: PictureFormat,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Args)]
#[command(group(ArgGroup::new("puzzles").required(true).multiple(true).args(["text", "file", "lines"])))]
#[expect(clippy::struct_excessive_bools, reason = "they are flags")]
pub struct WorksheetArgs {
    /// A maze or, with --file or --lines, statements that override each maze's own
    #[arg(allow_hyphen_values = true)]
    pub text: Option<String>,
    /// .maze files, folders of them, or - for standard input
    #[arg(long, short, value_name = "PATH", num_args = 1..)]
    pub file: Vec<PathBuf>,
    /// A file with one maze a line, as generate prints them, or - for standard input
    #[arg(long, value_name = "PATH")]
    pub lines: Option<PathBuf>,
    #[command(flatten)]
    pub files: Files,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = PossibleValuesParser::new(["a4", "letter"]).try_map(|name| name.parse::<Paper>()))]
    pub paper: Paper,
    /// The heading [default: the mazes' own title, or "Number mazes"]
    #[arg(long, allow_hyphen_values = true)]
    pub title: Option<String>,
    /// Open with a short puzzle that is worked out
    #[arg(long)]
    pub example: bool,
    /// Print at 16 points
    #[arg(long)]
    pub large_print: bool,
    /// Keep the order given, as --lines does, and do not sort from easy to hard
    #[arg(long)]
    pub keep_order: bool,
    /// Do not tell pupils how many moves are needed
    #[arg(long)]
    pub hide_par: bool,
    /// Write the answer key to a file of its own
    #[arg(long, value_name = "PATH", group = "files")]
    pub key: Option<PathBuf>,
    /// Leave the answer key out
    #[arg(long, conflicts_with = "key")]
    pub no_key: bool,
    #[command(flatten)]
    pub output: OutputArgs,
}
