//! Machine words, and what a term does in one.

use core::{fmt, str::FromStr};

use super::Term;
use super::value::divide;
use crate::format::{ParseWordError, find_word};
use crate::{Division, Violation};

/// The machine word of a `wrapping` statement. It prints as its type, such as `u8`.
///
/// Each term is worked out exactly and then wraps to the type, so no move is lost to overflow.
///
/// ```
/// use arithmaze::{Wrapping, solve_maze};
///
/// let down = solve_maze!(0 => 255; buttons +1, -1; wrapping u8);
/// assert_eq!((down.len(), down.maze().wrapping()), (1, Some(Wrapping::U8)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is its type")]
pub enum Wrapping {
    U8,
    U16,
    U32,
    I8,
    I16,
    I32,
    I64,
}

impl Wrapping {
    #[doc(hidden)]
    pub const WORDS: [(&str, Self); 7] = [
        ("u8", Self::U8),
        ("u16", Self::U16),
        ("u32", Self::U32),
        ("i8", Self::I8),
        ("i16", Self::I16),
        ("i32", Self::I32),
        ("i64", Self::I64),
    ];

    /// The width of the type.
    pub const fn bits(self) -> u32 {
        match self {
            Self::U8 | Self::I8 => 8,
            Self::U16 | Self::I16 => 16,
            Self::U32 | Self::I32 => 32,
            Self::I64 => 64,
        }
    }

    /// The least value of the type.
    pub const fn lowest(self) -> i64 {
        match self {
            Self::U8 | Self::U16 | Self::U32 => 0,
            Self::I8 | Self::I16 | Self::I32 | Self::I64 => -1 << (self.bits() - 1),
        }
    }

    /// The greatest value of the type.
    pub const fn highest(self) -> i64 {
        self.wrap(self.lowest().wrapping_sub(1))
    }

    /// The value of the type that has the same low bits.
    #[doc(hidden)]
    #[inline]
    pub const fn wrap(self, value: i64) -> i64 {
        match self {
            Self::U8 => value as u8 as i64,
            Self::U16 => value as u16 as i64,
            Self::U32 => value as u32 as i64,
            Self::I8 => value as i8 as i64,
            Self::I16 => value as i16 as i64,
            Self::I32 => value as i32 as i64,
            Self::I64 => value,
        }
    }

    /// The bits of a value of the type.
    #[doc(hidden)]
    #[inline]
    pub const fn pattern(self, value: i64) -> u64 {
        value as u64 & u64::MAX >> (64 - self.bits())
    }

    /// Rotates a value of the type to the left, by at most its width.
    #[inline]
    pub(crate) const fn rotate(self, value: i64, by: u32) -> i64 {
        let bits = self.pattern(value);
        self.wrap((bits.unbounded_shl(by) | bits.unbounded_shr(self.bits() - by)) as i64)
    }
}

impl fmt::Display for Wrapping {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::WORDS[*self as usize].0)
    }
}

impl FromStr for Wrapping {
    type Err = ParseWordError;

    fn from_str(word: &str) -> Result<Self, ParseWordError> {
        find_word(word, &Self::WORDS, "u8, u16, u32, i8, i16, i32 or i64")
    }
}

#[doc(hidden)]
impl Term {
    /// Whether the term acts on decimal digits.
    pub const fn is_on_digits(self) -> bool {
        matches!(self, Self::Backspace | digit_terms!())
    }

    /// Whether a maze with this machine word, or with none, may have the term.
    pub const fn suits(self, wrapping: Option<Wrapping>) -> bool {
        match (self, wrapping) {
            (Self::Lshr(_) | Self::Rol(_) | Self::Ror(_), None) => false,
            (
                Self::Shl(n) | Self::Shr(n) | Self::Lshr(n) | Self::Rol(n) | Self::Ror(n),
                Some(word),
            ) => n < word.bits(),
            (named_terms!(), _) => wrapping.is_none(),
            _ => wrapping.is_none() || !self.is_on_digits(),
        }
    }

    /// Applies the term in a machine word that it suits. Wrapping keeps only the low bits, so
    /// 64-bit arithmetic gives the exact result.
    #[inline(never)]
    pub const fn apply_wrapping(
        &self,
        value: i64,
        division: Division,
        word: Wrapping,
    ) -> Result<i64, Violation> {
        Ok(word.wrap(match *self {
            Self::Add(n) => value.wrapping_add(n),
            Self::Mul(n) => value.wrapping_mul(n),
            Self::Div(-1) => value.wrapping_neg(),
            Self::Div(n) => tri!(divide(value, n, division)),
            Self::Rem(n) => value.rem_euclid(n),
            Self::Pow(n) => value.wrapping_pow(n),
            Self::Xor(n) => value ^ n,
            Self::And(n) => value & n,
            Self::Or(n) => value | n,
            Self::Not => !value,
            Self::Shl(n) => value << n,
            Self::Shr(n) => value >> n,
            Self::Lshr(n) => (word.pattern(value) >> n) as i64,
            Self::Set(n) => n,
            Self::Rol(n) => word.rotate(value, n),
            Self::Ror(n) => word.rotate(value, word.bits() - n),
            // No word suits these.
            Self::Backspace | digit_terms!() | named_terms!() => return Err(Violation::Overflow),
        }))
    }
}
