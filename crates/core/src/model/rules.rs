//! The plain values that a maze's rules are made of.

use core::{fmt, str::FromStr};

use crate::format::{ParseWordError, find_word};

/// What `/` does with a remainder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Division {
    /// A move that would leave a remainder is illegal.
    #[default]
    Exact,
    /// Round toward zero, as Rust's `/` does.
    Truncating,
    /// Round down.
    Floor,
    /// Round up.
    Ceiling,
}

impl Division {
    /// Each kind, with the word that follows `division` in the maze language.
    #[doc(hidden)]
    pub const WORDS: [(&str, Self); 4] = [
        ("exact", Self::Exact),
        ("truncating", Self::Truncating),
        ("floor", Self::Floor),
        ("ceiling", Self::Ceiling),
    ];
}

impl fmt::Display for Division {
    /// Writes the word that follows `division` in the maze language.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::WORDS[*self as usize].0)
    }
}

impl FromStr for Division {
    type Err = ParseWordError;

    fn from_str(word: &str) -> Result<Self, ParseWordError> {
        find_word(word, &Self::WORDS, "exact, truncating, floor or ceiling")
    }
}

/// How many moves a solution may have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveLimit {
    /// Any number.
    #[default]
    Unlimited,
    /// `moves ..=5`.
    AtMost(usize),
    /// `moves 5`.
    Exactly(usize),
}

impl MoveLimit {
    /// The fewest moves that a solution may have.
    pub const fn fewest(self) -> usize {
        match self {
            Self::Exactly(moves) => moves,
            Self::Unlimited | Self::AtMost(_) => 0,
        }
    }

    /// The most moves that a solution may have, or `usize::MAX` if there is no limit.
    pub const fn most(self) -> usize {
        match self {
            Self::AtMost(moves) | Self::Exactly(moves) => moves,
            Self::Unlimited => usize::MAX,
        }
    }
}

/// Which is best of the values that solutions end on. It prints as the word after `prefer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Preference {
    /// `prefer largest`
    Largest,
    /// `prefer smallest`
    Smallest,
}

impl Preference {
    /// Whether one value is better than another.
    #[inline]
    pub const fn prefers(self, value: i64, other: i64) -> bool {
        match self {
            Self::Largest => value > other,
            Self::Smallest => value < other,
        }
    }
}

impl fmt::Display for Preference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["largest", "smallest"][*self as usize])
    }
}
