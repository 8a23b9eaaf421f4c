//! Conditions on a value.

use core::fmt;

/// A condition on the value before a move. It prints as it is written: `when odd`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Guard {
    /// `when % 3 == 1`. `when odd` and `when even` have a modulus of 2.
    Remainder {
        /// The divisor, which is positive.
        modulus: i64,
        /// The remainder that the value must leave. A remainder is never negative, even for a
        /// negative value.
        remainder: i64,
    },
    /// `when > 10`.
    Value {
        /// How the value must compare.
        comparison: Comparison,
        /// The number that the value is compared with.
        value: i64,
    },
    /// `when % 10 != 0`: any comparison of a remainder but `==`.
    Modulo {
        /// The divisor, which is positive.
        modulus: i64,
        /// How the value's remainder must compare. A remainder is never negative.
        comparison: Comparison,
        /// The number that the remainder is compared with.
        remainder: i64,
    },
}

impl Guard {
    /// Whether a value meets the guard. A modulus that is not positive admits nothing.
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
        comparison.holds(left, right)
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

impl Comparison {
    #[inline]
    pub(crate) const fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["==", "!=", "<", "<=", ">", ">="][*self as usize])
    }
}
