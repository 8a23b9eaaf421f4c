//! Several named numbers, kept as the digits of one value.
//!
//! That value is a mixed-radix *code*. Each digit is a number less its lowest, and the first number is
//! the most significant. Saved walks and certificates hold the code, so it must never change.

use core::fmt::{self, Display, Formatter};

use super::{Board, MazeRef};
use crate::VerifyError;

/// One of a maze's named numbers: its name, its range, and its place in the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedNumber {
    pub lowest: i64,
    /// How many values it can have.
    pub size: u64,
    /// What the code gains when this number gains 1. It is the product of the later numbers' sizes.
    pub stride: u64,
    /// The name is held here, so that one slice is all that printing a move needs.
    name: [u8; Self::NAME_BYTES],
    name_length: u8,
}

impl NamedNumber {
    pub const NAME_BYTES: usize = 64;

    /// `name` must have at most [`NAME_BYTES`](Self::NAME_BYTES) bytes.
    pub const fn new(name: &str, lowest: i64, size: u64, stride: u64) -> Self {
        let mut bytes = [0; Self::NAME_BYTES];
        bytes.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
        Self { lowest, size, stride, name: bytes, name_length: name.len() as u8 }
    }

    pub fn name(&self) -> &str {
        str::from_utf8(&self.name[..self.name_length.into()]).unwrap_or_default()
    }

    #[inline]
    pub const fn highest(&self) -> i64 {
        self.lowest + (self.size - 1) as i64
    }

    /// What this number is in a code.
    #[inline]
    pub const fn of(&self, code: i64) -> i64 {
        // The comparisons skip divisions that would change nothing. They also rule out a divisor of
        // zero, so a user's program links no panic for it.
        let high = if self.stride <= 1 { code as u64 } else { code as u64 / self.stride };
        self.lowest
            + (if high < self.size || self.size == 0 { high } else { high % self.size }) as i64
    }

    /// A code in which this number has changed from one value to another. Both are in its range.
    #[inline]
    pub const fn changed(&self, code: i64, from: i64, to: i64) -> i64 {
        code.wrapping_add((to - from) * self.stride as i64)
    }
}

impl<'a> Board<'a> {
    /// The number at an index in a value. Without named numbers, the value is the only number.
    pub const fn number(&self, index: usize, value: i64) -> Option<i64> {
        match self.numbers {
            [] if index == 0 => Some(value),
            all if index < all.len() => Some(all[index].of(value)),
            _ => None,
        }
    }

    /// Each of the [numbers](Self::number) in a value.
    pub fn numbers_in(&self, value: i64) -> impl Iterator<Item = i64> + Clone + use<'a> {
        let alone = self.numbers.is_empty().then_some(value);
        self.numbers.iter().map(move |number| number.of(value)).chain(alone)
    }

    /// A value as a person reads it: `7`, or `(2, 4)`.
    pub fn shown(&self, value: i64) -> ShownNumbers<'a> {
        ShownNumbers { numbers: self.numbers, value }
    }
}

/// Prints the numbers of a code as a tuple. With no named numbers, it prints the value.
#[derive(Clone, Copy, Debug)]
pub struct ShownNumbers<'a> {
    pub(crate) numbers: &'a [NamedNumber],
    pub(crate) value: i64,
}

impl Display for ShownNumbers<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.numbers.is_empty() {
            return write!(f, "{}", self.value);
        }
        write_tuple(f, self.numbers.len(), &|f, index| {
            write!(f, "{}", self.numbers[index].of(self.value))
        })
    }
}

/// Writes `count` items in brackets, with commas between them.
pub(crate) fn write_tuple(
    f: &mut Formatter<'_>,
    count: usize,
    item: &dyn Fn(&mut Formatter<'_>, usize) -> fmt::Result,
) -> fmt::Result {
    for index in 0..count {
        f.write_str(if index == 0 { "(" } else { ", " })?;
        item(f, index)?;
    }
    f.write_str(")")
}

impl MazeRef<'_> {
    /// Checks that the named numbers make one code, and that the goal has an item for each.
    pub(crate) const fn verify_numbers(&self) -> Result<(), VerifyError> {
        let mut codes = 1_u128;
        let mut rest = self.board.numbers;
        while let [earlier @ .., last] = rest {
            let highest = last.lowest as i128 + last.size as i128 - 1;
            if last.stride as u128 != codes || last.size == 0 || highest > i64::MAX as i128 {
                return Err(VerifyError::row(
                    "number",
                    earlier.len(),
                    "is not a digit of the code",
                ));
            }
            (codes, rest) = (codes * last.size as u128, earlier);
        }
        let count = self.board.numbers.len();
        if count > 0 && (self.rules.lowest != 0 || self.rules.highest as u128 + 1 != codes) {
            return Err(VerifyError::whole("the allowed values are not the codes of the numbers"));
        } else if !self.ends.tuples.items.len().is_multiple_of(count) {
            return Err(VerifyError::whole("a tuple of the goal has the wrong length"));
        }
        Ok(())
    }
}
