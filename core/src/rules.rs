//! The plain values that a maze's rules are made of.

use core::fmt;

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

impl fmt::Display for Division {
    /// Writes the word that follows `division` in the maze language.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Exact => "exact",
            Self::Truncating => "truncating",
            Self::Floor => "floor",
            Self::Ceiling => "ceiling",
        })
    }
}

/// One arithmetic step of an [`Operation`](crate::Operation).
///
/// It prints as `+7`, `-5`, `*3` or `/2`, and with `{:#}` as `×3` or `÷2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Term {
    /// Add a number. `-5` is `Add(-5)`.
    Add(i64),
    /// Multiply by a number.
    Mul(i64),
    /// Divide by a number, as the maze's [`Division`] says.
    Div(i64),
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (times, divide) = if f.alternate() { ('×', '÷') } else { ('*', '/') };
        match self {
            Self::Add(n) => write!(f, "{n:+}"),
            Self::Mul(n) => write!(f, "{times}{n}"),
            Self::Div(n) => write!(f, "{divide}{n}"),
        }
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
}

impl fmt::Display for Guard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Remainder { modulus, remainder } = *self;
        match (modulus, remainder) {
            (2, 0) => f.write_str("when even"),
            (2, 1) => f.write_str("when odd"),
            _ => write!(f, "when % {modulus} == {remainder}"),
        }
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
