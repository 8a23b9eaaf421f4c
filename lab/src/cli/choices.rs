//! The flags that take one of a few words.

use arithmaze_solver::{Format, Strategy};
use arithmaze_workshop::Numbers;
use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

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

impl SolutionFormat {
    pub fn with(self, numbers: Numbers) -> Format {
        match self {
            Self::Line => Format::Line,
            Self::Chain => Format::Chain,
            Self::Steps => Format::Steps,
            Self::Json if numbers == Numbers::Quoted => Format::QuotedJson,
            Self::Json => Format::Json,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum MarkFormat {
    #[default]
    Line,
    Json,
    /// A class's marks, for a spreadsheet
    Csv,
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

pub const SOLVING: &[(&str, &str)] = &[
    ("auto", "The searches and proofs that suit the maze, in turns"),
    ("bfs", "Breadth-first from the start"),
    ("dfs", "Depth-first, one move deeper each time"),
    ("bidirectional", "Breadth-first from both ends"),
    ("intervals", "Over intervals of values"),
    ("best-first", "The cheapest states first"),
    ("a-star", "The same, guided by the distances of a simpler maze"),
];

pub const COUNTING: &[(&str, &str)] = &[
    ("auto", "Without walking the tree of moves"),
    ("dfs", "Depth-first; leaves out solutions that repeat a state"),
    ("intervals", "Over intervals of values only"),
];

/// Reads one of some strategies, each of which has a line of help.
pub fn strategy(
    choices: &[(&'static str, &'static str)],
) -> impl TypedValueParser<Value = Strategy> {
    let choices = choices.iter().map(|&(word, help)| PossibleValue::new(word).help(help));
    PossibleValuesParser::new(choices).try_map(|word| word.parse())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Unnamed {
    /// More of the answer above it
    Join,
    /// Another pupil
    Pupil,
}
