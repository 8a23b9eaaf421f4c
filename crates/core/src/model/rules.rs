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

/// A condition on the value before a move. It prints as it is written: `when odd`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Guard {
    /// `when % 3 == 1`. `when odd` and `when even` have a modulus of 2.
    Remainder {
        /// What to divide by. It is positive.
        modulus: i64,
        /// What must be left. It is never negative, even for a negative value.
        remainder: i64,
    },
    /// `when > 10`.
    Value {
        /// How the value must compare.
        comparison: Comparison,
        /// With what.
        value: i64,
    },
    /// `when % 10 != 0`: any comparison of a remainder but `==`.
    Modulo {
        /// What to divide by. It is positive.
        modulus: i64,
        /// How what is left must compare. That is never negative.
        comparison: Comparison,
        /// With what.
        remainder: i64,
    },
}

impl Guard {
    /// Whether a value meets it. A modulus that is not positive admits nothing.
    #[inline]
    pub const fn admits(&self, value: i64) -> bool {
        let (left, comparison, right) = match *self {
            Self::Value { comparison, value: right } => (value, comparison, right),
            Self::Remainder { modulus: ..=0, .. } | Self::Modulo { modulus: ..=0, .. } => {
                return false;
            }
            Self::Remainder { modulus, remainder } => {
                let left = value % modulus;
                return remainder == if left < 0 { left + modulus } else { left };
            }
            Self::Modulo { modulus, comparison, remainder } => {
                (value.rem_euclid(modulus), comparison, remainder)
            }
        };
        match comparison {
            Comparison::Equal => left == right,
            Comparison::NotEqual => left != right,
            Comparison::Less => left < right,
            Comparison::AtMost => left <= right,
            Comparison::Greater => left > right,
            Comparison::AtLeast => left >= right,
        }
    }

    /// Writes ` when` and the conditions, if there are any.
    pub(crate) fn write_all(guards: &[Self], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, guard) in guards.iter().enumerate() {
            f.write_str(if index == 0 { " when " } else { " and " })?;
            guard.condition(f)?;
        }
        Ok(())
    }

    /// Writes what follows `when` or `and`.
    fn condition(self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Remainder { modulus: 2, remainder: 0 } => f.write_str("even"),
            Self::Remainder { modulus: 2, remainder: 1 } => f.write_str("odd"),
            Self::Remainder { modulus, remainder } => write!(f, "% {modulus} == {remainder}"),
            Self::Value { comparison, value } => write!(f, "{comparison} {value}"),
            Self::Modulo { modulus, comparison, remainder } => {
                write!(f, "% {modulus} {comparison} {remainder}")
            }
        }
    }
}

impl fmt::Display for Guard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("when ")?;
        self.condition(f)
    }
}

/// How a [`Guard`] compares two numbers. It prints as its sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    /// `==`
    Equal,
    /// `!=`
    NotEqual,
    /// `<`
    Less,
    /// `<=`
    AtMost,
    /// `>`
    Greater,
    /// `>=`
    AtLeast,
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["==", "!=", "<", "<=", ">", ">="][*self as usize])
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
