//! Text: solutions in each format, and users' text made safe.

mod message;
mod solution;
mod text;

use core::{error::Error, fmt, str::FromStr};

pub(crate) use message::Message;
pub(crate) use solution::write_line;
pub use solution::{Printed, Summary};
pub(crate) use text::{Arithmetic, pad};
pub use text::{Escaped, Grouped, Moves, OneOf, Terms};

/// A way to print a solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `9 +7 /2 +7 -5 = 10`, or with several numbers `(0, 0) b = 5, pour b into a -> (3, 2)`
    #[default]
    Line,
    /// `9+7>16÷2>8+7>15-5>10`
    Chain,
    /// One numbered equation a line, with its rooms.
    Steps,
    /// One JSON object on one line.
    Json,
    /// As `Json`, but with values, costs and counts as strings, for readers that round past 2^53.
    QuotedJson,
}

impl FromStr for Format {
    type Err = ParseWordError;

    fn from_str(word: &str) -> Result<Self, ParseWordError> {
        let formats = [
            ("line", Self::Line),
            ("chain", Self::Chain),
            ("steps", Self::Steps),
            ("json", Self::Json),
            ("quoted-json", Self::QuotedJson),
        ];
        find_word(word, &formats, "line, chain, steps, json or quoted-json")
    }
}

/// The error for a word that names no variant of an enum. It prints the words that do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseWordError {
    choices: &'static str,
}

impl fmt::Display for ParseWordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}", self.choices)
    }
}

impl Error for ParseWordError {}

/// Looks a word up, in any case.
pub fn find_word<T: Copy>(
    word: &str,
    table: &[(&str, T)],
    choices: &'static str,
) -> Result<T, ParseWordError> {
    let found = table.iter().find(|(known, _)| known.eq_ignore_ascii_case(word));
    found.map(|&(_, value)| value).ok_or(ParseWordError { choices })
}
