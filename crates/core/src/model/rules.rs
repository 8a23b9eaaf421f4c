//! A maze's rules, and the plain values that they are made of.

use core::{fmt, ops::RangeInclusive, str::FromStr};

use crate::Wrapping;
use crate::format::{ParseWordError, find_word};

/// The rules that hold on the whole board. `Values` is a list of `i64`: a vector in a maze that owns
/// its data, and a slice in one that borrows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules<Values> {
    /// The ends of `values`.
    pub lowest: i64,
    pub highest: i64,
    /// The values that no move may end on, in rising order.
    pub avoided: Values,
    /// The values that a solution must hold, in rising order.
    pub through: Values,
    pub division: Division,
    pub wrapping: Option<Wrapping>,
    pub u_turns: bool,
    pub revisits: bool,
    pub moves: MoveLimit,
    /// How many [`Marks`](super::Marks) the rules need.
    pub marks: u8,
}

impl Rules<&[i64]> {
    /// The value of each field that generated code leaves out.
    pub const DEFAULT: Self = Self {
        lowest: i64::MIN,
        highest: i64::MAX,
        avoided: &[],
        through: &[],
        division: Division::Exact,
        wrapping: None,
        u_turns: false,
        revisits: true,
        moves: MoveLimit::Unlimited,
        marks: 0,
    };
}

impl<Values: AsRef<[i64]>> Rules<Values> {
    pub fn borrowed(&self) -> Rules<&[i64]> {
        let Self { lowest, highest, division, wrapping, u_turns, revisits, moves, marks, .. } =
            *self;
        let avoided = self.avoided.as_ref();
        let through = self.through.as_ref();
        Rules {
            lowest,
            highest,
            avoided,
            through,
            division,
            wrapping,
            u_turns,
            revisits,
            moves,
            marks,
        }
    }

    /// The range that the value must stay in.
    pub fn values(&self) -> RangeInclusive<i64> {
        self.lowest..=self.highest
    }
}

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
