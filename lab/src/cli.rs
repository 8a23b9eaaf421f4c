//! The commands and their flags.

use std::path::PathBuf;

use arithmaze_solver::{Format, Strategy};
use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum};

use crate::generate::{Shape, Size, Starts, Target};
use crate::input::MazeArgs;
use crate::output::OutputArgs;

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
}

#[derive(Subcommand)]
pub enum Command {
    /// Find the first shortest solution, or prove that there is none
    #[command(after_help = "Examples:
  arithmaze-lab solve '2011 => 2012' --format chain
  arithmaze-lab solve '22 => 999; buttons *2, /2, +2; values 1..'
  arithmaze-lab solve '2011 => 2012' --strategy bfs --stats")]
    Solve(Solve),
    /// Count the solutions of each length
    #[command(after_help = "Examples:
  arithmaze-lab count '2011 => 2012' --within 44")]
    Count(Count),
    /// List solutions, shortest first
    #[command(after_help = "Examples:
  arithmaze-lab list '2011 => 2012; division truncating' --within 29 --limit 5")]
    List(List),
    /// Mark an answer by the rules
    #[command(after_help = "Examples:
  arithmaze-lab check '9 => 10' --answer '9 +7 /2 +7 -5 = 10'
  arithmaze-lab check '9 => 10' --answer '9, 16, 8, 15, 10'")]
    Check(Check),
    /// Find puzzles on a board, or invent boards
    #[command(after_help = "Examples:
  arithmaze-lab generate 'values 1..' --starts 1..=50 --target +1 --length 10 --unique
  arithmaze-lab generate --board grid --size 3x3 --length 12 --seed 7 --limit 4")]
    Generate(Generate),
    /// Draw a maze as SVG or DOT
    #[command(after_help = "Examples:
  arithmaze-lab draw '2011 => 2012' --solution --output classic.svg
  arithmaze-lab draw '2011 => 2012' --format dot")]
    Draw(Draw),
    /// Write puzzles and an answer key as one HTML file to print
    #[command(after_help = "Examples:
  arithmaze-lab worksheet '9 => 10' --output one.html
  arithmaze-lab worksheet --file mazes --paper letter --title 'Friday mazes' --output sheet.html")]
    Worksheet(Worksheet),
    /// Print a script that completes this tool's arguments in a shell
    #[command(after_help = "Examples:
  arithmaze-lab completions bash")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub maze: MazeArgs,
    /// How to print the solution
    #[arg(long, value_enum, default_value_t)]
    pub format: SolutionFormat,
    /// How to search; all give the same answer
    #[arg(long, value_enum, default_value_t)]
    pub strategy: SolveStrategy,
    /// Report the states visited and the time taken, on standard error
    #[arg(long)]
    pub stats: bool,
}

/// What `count` and `list` share.
#[derive(Args)]
pub struct Enumerate {
    #[command(flatten)]
    pub maze: MazeArgs,
    /// The most moves that a solution may have
    #[arg(long, value_name = "MOVES")]
    pub within: usize,
    /// How to search
    #[arg(long, value_enum, default_value_t)]
    pub strategy: CountStrategy,
    /// Report the states visited and the time taken, on standard error
    #[arg(long)]
    pub stats: bool,
}

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    pub search: Enumerate,
    /// How to print the counts
    #[arg(long, value_enum, default_value_t)]
    pub format: ReportFormat,
}

#[derive(Args)]
pub struct List {
    #[command(flatten)]
    pub search: Enumerate,
    /// Stop after so many solutions
    #[arg(long, value_name = "COUNT")]
    pub limit: Option<u64>,
    /// How to print each solution
    #[arg(long, value_enum, default_value_t)]
    pub format: SolutionFormat,
}

#[derive(Args)]
#[command(group(ArgGroup::new("written").required(true).args(["answer", "answer_file"])))]
pub struct Check {
    #[command(flatten)]
    pub maze: MazeArgs,
    /// The answer: operations, values, a chain or equations
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub answer: Option<String>,
    /// A file that holds the answer, or - for standard input
    #[arg(long, value_name = "PATH")]
    pub answer_file: Option<PathBuf>,
    /// How to print the mark
    #[arg(long, value_enum, default_value_t)]
    pub format: ReportFormat,
}

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    pub maze: MazeArgs,
    /// The starts to try, such as 1..=50 [default with --board: 1..=20]
    #[arg(
        long,
        value_name = "RANGE",
        allow_hyphen_values = true,
        required_unless_present = "board"
    )]
    pub starts: Option<Starts>,
    /// The target: relative (+1, -1, '*2'), fixed (100, =-100), or any
    #[arg(
        long,
        allow_hyphen_values = true,
        required_unless_present = "board",
        conflicts_with = "board"
    )]
    pub target: Option<Target>,
    /// Keep puzzles whose shortest solution has so many moves
    #[arg(long, value_name = "MOVES")]
    pub length: Option<u32>,
    /// Keep puzzles with only one shortest solution, as invented ones always have
    #[arg(long)]
    pub unique: bool,
    /// Invent boards of this shape
    #[arg(long, value_enum, value_name = "SHAPE", requires = "length")]
    pub board: Option<Shape>,
    /// The number of rooms or buttons to invent, or `ROWSxCOLUMNS` for a grid
    #[arg(long, requires = "board")]
    pub size: Option<Size>,
    /// The same seed invents the same puzzles everywhere
    #[arg(long, requires = "board", default_value_t = 0)]
    pub seed: u64,
    /// Stop after so many puzzles [default with --board: 1]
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
pub struct Draw {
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
pub struct Worksheet {
    /// A maze or, with --file or --lines, statements that override each maze's own
    #[arg(allow_hyphen_values = true)]
    pub text: Option<String>,
    /// .maze files, folders of them, or - for standard input
    #[arg(long, short, value_name = "PATH", num_args = 1..)]
    pub file: Vec<PathBuf>,
    /// A file with one maze a line, as generate prints them, or - for standard input
    #[arg(long, value_name = "PATH")]
    pub lines: Option<PathBuf>,
    /// The size of the pages
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub paper: Paper,
    /// The heading
    #[arg(long, default_value = "Number mazes", allow_hyphen_values = true)]
    pub title: String,
    #[command(flatten)]
    pub output: OutputArgs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum SolutionFormat {
    /// 9 +7 /2 +7 -5 = 10
    #[default]
    Line,
    /// 9+7>16÷2>8+7>15-5>10
    Chain,
    /// One equation a line
    Steps,
    /// One object on one line
    Json,
}

impl From<SolutionFormat> for Format {
    fn from(format: SolutionFormat) -> Self {
        match format {
            SolutionFormat::Line => Self::Line,
            SolutionFormat::Chain => Self::Chain,
            SolutionFormat::Steps => Self::Steps,
            SolutionFormat::Json => Self::Json,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    #[default]
    Line,
    Json,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum PictureFormat {
    #[default]
    Svg,
    Dot,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum SolveStrategy {
    /// Bidirectional and interval search in turns
    #[default]
    Auto,
    /// Breadth-first from the start
    Bfs,
    /// Depth-first, one move deeper each time
    Dfs,
    /// Breadth-first from both ends
    Bidirectional,
    /// Over intervals of values
    Intervals,
}

impl From<SolveStrategy> for Strategy {
    fn from(strategy: SolveStrategy) -> Self {
        match strategy {
            SolveStrategy::Auto => Self::Auto,
            SolveStrategy::Bfs => Self::Bfs,
            SolveStrategy::Dfs => Self::Dfs,
            SolveStrategy::Bidirectional => Self::Bidirectional,
            SolveStrategy::Intervals => Self::Intervals,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub enum CountStrategy {
    /// Without walking the tree of moves
    #[default]
    Auto,
    /// Depth-first; leaves out solutions that repeat a state
    Dfs,
    /// Over intervals of values only
    Intervals,
}

impl From<CountStrategy> for Strategy {
    fn from(strategy: CountStrategy) -> Self {
        match strategy {
            CountStrategy::Auto => Self::Auto,
            CountStrategy::Dfs => Self::Dfs,
            CountStrategy::Intervals => Self::Intervals,
        }
    }
}
