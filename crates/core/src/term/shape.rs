//! What a search may assume about a term: how it moves intervals, and how to undo it.
//!
//! Each bound here may include too many values, but never too few. The verifier uses none of this.

#![expect(clippy::match_same_arms, reason = "terms are grouped by why, for the reader")]

use super::digits::{self, MOST, POWERS};
use super::{Term, Wrapping};
use crate::Division;

/// A term as interval search and the proofs see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TermShape {
    Add(i64),
    Mul(i64),
    Div(i64, Division),
    /// The term may scatter an interval. Only [`Term::image`] and [`Term::preimage`] bound its
    /// effect.
    Scatter,
}

/// How a term that the search by low bits can undo acts on the low bits of a machine word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LowBits {
    /// Whatever its operand, the term maps an interval of low bits to an interval.
    Keeps,
    /// The term brings higher bits down, so undoing it turns one value into an interval.
    ShiftsRight,
    /// With some operands the term scatters an interval. A wide board cannot have such a term.
    Mixes,
}

const ALL: (i128, i128) = (i64::MIN as i128, i64::MAX as i128);

#[doc(hidden)]
impl Term {
    #[inline]
    pub const fn shape(&self, division: Division) -> TermShape {
        match *self {
            Self::Add(n) => TermShape::Add(n),
            Self::Mul(n) => TermShape::Mul(n),
            Self::Div(n) => TermShape::Div(n, division),
            Self::Shl(n @ ..63) => TermShape::Mul(1 << n),
            Self::Shr(n @ ..63) => TermShape::Div(1 << n, Division::Floor),
            Self::Backspace => TermShape::Div(10, Division::Truncating),
            Self::Shl(_)
            | Self::Shr(_)
            | Self::Lshr(_)
            | Self::Set(_)
            | Self::Rol(_)
            | Self::Ror(_)
            | Self::Rem(_)
            | Self::Pow(_)
            | Self::Xor(_)
            | Self::And(_)
            | Self::Or(_)
            | Self::Not
            | digit_terms!()
            | named_terms!() => TermShape::Scatter,
        }
    }

    /// Returns `None` if the search by low bits cannot undo the term.
    pub const fn low_bits(&self) -> Option<LowBits> {
        match self {
            Self::Add(_) | Self::Set(_) | Self::Shl(_) | Self::Not => Some(LowBits::Keeps),
            Self::Shr(_) | Self::Lshr(_) => Some(LowBits::ShiftsRight),
            Self::Mul(_) | Self::Xor(_) => Some(LowBits::Mixes),
            Self::Div(_)
            | Self::Rem(_)
            | Self::Pow(_)
            | Self::And(_)
            | Self::Or(_)
            | Self::Rol(_)
            | Self::Ror(_)
            | Self::Backspace
            | digit_terms!()
            | named_terms!() => None,
        }
    }

    /// The steps that applying the term costs. A term that loops over digits costs more.
    pub const fn steps(&self) -> u32 {
        match self {
            Self::Add(_) | Self::Mul(_) | Self::Div(_) | Self::Rem(_) | Self::Backspace => 1,
            Self::Xor(_) | Self::And(_) | Self::Or(_) | Self::Not | Self::Set(_) => 1,
            Self::Shl(_) | Self::Shr(_) | Self::Lshr(_) | Self::Rol(_) | Self::Ror(_) => 1,
            named_terms!() => 1,
            Self::Append(_) | Self::RotateLeft | Self::RotateRight => 2,
            Self::Reverse | Self::Mirror | Self::DigitSum | Self::Invert => 2,
            Self::Replace(..) | Self::Remove(_) | Self::SortUp | Self::SortDown => 3,
            Self::Pow(_) | Self::Portal(..) => 3,
        }
    }

    /// Bounds on what a scattering term makes of `lo..=hi`.
    #[inline]
    pub const fn image(&self, lo: i64, hi: i64) -> (i128, i128) {
        let size = if lo.unsigned_abs() > hi.unsigned_abs() { lo } else { hi }.unsigned_abs();
        let most = match *self {
            Self::Rem(n) => return (0, n as i128 - 1),
            Self::And(n @ 0..) => return (0, n as i128),
            Self::And(_) if lo >= 0 => return (0, hi as i128),
            Self::Xor(n @ 0..) | Self::Or(n @ 0..) if lo >= 0 => {
                return (0, (1 << (64 - (hi | n).leading_zeros())) - 1);
            }
            Self::Not => return (!hi as i128, !lo as i128),
            Self::Pow(n) if lo >= 0 || n % 2 == 1 => {
                return ((lo as i128).saturating_pow(n), (hi as i128).saturating_pow(n));
            }
            Self::Pow(n) => return (0, (size as i128).saturating_pow(n)),
            // Neither brings a value nearer to zero.
            Self::Append(_) | Self::Mirror => {
                return (
                    if lo < 0 { ALL.0 } else { lo as i128 },
                    if hi < 0 { hi as i128 } else { ALL.1 },
                );
            }
            Self::DigitSum => 9 * digits::count(size) as i128,
            Self::Remove(_) | Self::SortUp | Self::Portal(..) => size as i128,
            Self::Reverse
            | Self::Invert
            | Self::RotateLeft
            | Self::RotateRight
            | Self::SortDown => POWERS[digits::count(size) as usize] as i128 - 1,
            Self::Replace(..) => -ALL.0,
            Self::Set(n) => return (n as i128, n as i128),
            Self::Lshr(_) | Self::Rol(_) | Self::Ror(_) | named_terms!() => return ALL,
            Self::Add(_) | Self::Mul(_) | Self::Div(_) | Self::Backspace => return ALL,
            Self::Xor(_) | Self::And(_) | Self::Or(_) | Self::Shl(_) | Self::Shr(_) => return ALL,
        };
        // A digit term keeps the sign.
        (if lo < 0 { -most } else { 0 }, if hi < 0 { 0 } else { most })
    }

    /// Bounds on the values that a scattering term turns into `lo..=hi`.
    #[inline]
    pub const fn preimage(&self, lo: i64, hi: i64) -> (i128, i128) {
        let (lo, hi) = (lo as i128, hi as i128);
        match *self {
            Self::Not => (!hi, !lo),
            Self::Pow(0) | Self::Set(_) | Self::Lshr(_) => ALL,
            Self::Pow(n) if n % 2 == 0 => (-hi, hi),
            Self::Pow(_) | Self::Append(_) | Self::Mirror => {
                (if lo < 0 { lo } else { 0 }, if hi > 0 { hi } else { 0 })
            }
            Self::Add(_) | Self::Mul(_) | Self::Div(_) | Self::Rem(_) | Self::Backspace => ALL,
            Self::Xor(_) | Self::And(_) | Self::Or(_) | Self::Shl(_) | Self::Shr(_) => ALL,
            Self::Replace(..) | Self::Remove(_) | Self::Reverse | Self::DigitSum => ALL,
            Self::Invert | Self::RotateLeft | Self::RotateRight | named_terms!() => ALL,
            Self::SortUp | Self::SortDown | Self::Portal(..) | Self::Rol(_) | Self::Ror(_) => ALL,
        }
    }

    /// The modulus, if the term takes a remainder. Within bounds, such a term can be undone by
    /// adding multiples of the modulus.
    #[inline]
    pub const fn modulus(&self) -> Option<i128> {
        match *self {
            Self::Rem(n) => Some(n as i128),
            Self::And(mask @ 0..) if (mask as u64 + 1).is_power_of_two() => Some(mask as i128 + 1),
            // Returning `None` is always safe, so a new term needs no arm here.
            _ => None,
        }
    }

    /// How many guesses [`Term::source`] needs, or `u64::MAX` if it cannot be undone.
    pub const fn guesses(&self, division: Division) -> u64 {
        match *self {
            Self::Mul(0) | Self::Pow(0) | Self::Set(_) | named_terms!() => u64::MAX,
            Self::Div(_) if matches!(division, Division::Exact) => 1,
            Self::Div(n) => (n.unsigned_abs() - 1).saturating_mul(2).saturating_add(1),
            Self::Shr(n) | Self::Lshr(n) => 1 << n,
            Self::Backspace | Self::Reverse | Self::RotateLeft => MOST as u64,
            Self::Pow(_) | Self::RotateRight => 2,
            Self::Add(_) | Self::Mul(_) | Self::Xor(_) | Self::Not | Self::Shl(_) => 1,
            Self::Append(_) | Self::Mirror | Self::Invert | Self::Rol(_) | Self::Ror(_) => 1,
            Self::Rem(_) | Self::And(_) | Self::Or(_) | Self::Replace(..) | Self::Remove(_) => {
                u64::MAX
            }
            Self::DigitSum | Self::SortUp | Self::SortDown | Self::Portal(..) => u64::MAX,
        }
    }

    /// One guess at the value that the term turned into `value`. Every true source is among the
    /// guesses, and the caller checks each guess by applying the term.
    #[inline]
    pub const fn source(&self, value: i64, guess: u64) -> Option<i64> {
        let (sign, size) = if value < 0 { (-1, !value as u64 + 1) } else { (1, value as u64) };
        // 0, 1, -1, 2, -2 and so on.
        let nearby = if guess % 2 == 1 { guess as i128 / 2 + 1 } else { -(guess as i128 / 2) };
        let wide = match *self {
            Self::Add(n) => value as i128 - n as i128,
            Self::Mul(-1) => -(value as i128),
            Self::Mul(n) if n != 0 && value % n == 0 => (value / n) as i128,
            Self::Div(n) => value as i128 * n as i128 + nearby,
            Self::Backspace => value as i128 * 10 + nearby,
            Self::Pow(n @ 1..) => root(size, n) * if guess == 0 { 1 } else { -1 },
            Self::Xor(n) => (value ^ n) as i128,
            Self::Not => !value as i128,
            Self::Shl(n) => (value >> n) as i128,
            Self::Rol(n) => value.rotate_right(n) as i128,
            Self::Ror(n) => value.rotate_left(n) as i128,
            Self::Shr(n) => ((value as i128) << n) + guess as i128,
            Self::Lshr(n) => ((value << n) | guess as i64) as i128,
            Self::Append(more) => sign * (size / POWERS[more.count as usize]) as i128,
            Self::Mirror => sign * (size / POWERS[digits::count(size) as usize / 2]) as i128,
            Self::Invert => sign * digits::invert(size),
            // Here a guess is the number of leading zeros that were dropped.
            Self::Reverse | Self::RotateLeft | Self::RotateRight => {
                let count = digits::count(size) + guess as u32;
                sign * match self {
                    _ if count > MOST => return None,
                    Self::Reverse => digits::reverse(size, 0) * POWERS[guess as usize] as i128,
                    Self::RotateLeft => digits::rotate_right(size, count),
                    _ => digits::rotate_left(size, count),
                }
            }
            Self::Mul(_) | Self::Pow(0) | Self::Rem(_) | Self::And(_) | Self::Or(_) => return None,
            Self::Replace(..) | Self::Remove(_) | Self::DigitSum | named_terms!() => return None,
            Self::SortUp | Self::SortDown | Self::Portal(..) | Self::Set(_) => return None,
        };
        if wide as i64 as i128 == wide { Some(wide as i64) } else { None }
    }
}

/// What a search may assume about a term in a machine word.
#[doc(hidden)]
impl Term {
    /// Only a division by a positive number is sure not to wrap.
    #[inline]
    pub const fn shape_wrapping(&self, division: Division) -> TermShape {
        match self.shape(division) {
            shape @ TermShape::Div(1.., _) => shape,
            _ => TermShape::Scatter,
        }
    }

    /// A product loses one high bit for each factor of two in its operand, and each lost bit must
    /// be guessed.
    #[inline]
    pub const fn guesses_wrapping(&self, division: Division, word: Wrapping) -> u64 {
        match *self {
            Self::Mul(n) if n.trailing_zeros() < word.bits() => 1 << n.trailing_zeros(),
            Self::Shl(n) => 1 << n,
            Self::Mul(_) | Self::Pow(_) => u64::MAX,
            _ => self.guesses(division),
        }
    }

    #[inline]
    pub const fn source_wrapping(&self, value: i64, guess: u64, word: Wrapping) -> Option<i64> {
        let factor = match *self {
            Self::Mul(n) => n,
            Self::Shl(n) => 1 << n,
            Self::Div(-1) => -1,
            Self::Add(n) => return Some(word.wrap(value.wrapping_sub(n))),
            Self::Xor(n) => return Some(word.wrap(value ^ n)),
            Self::Not => return Some(word.wrap(!value)),
            Self::Lshr(n) => return Some(word.wrap(value << n | guess as i64)),
            Self::Rol(n) => return Some(word.rotate(value, word.bits() - n)),
            Self::Ror(n) => return Some(word.rotate(value, n)),
            _ => {
                return match self.source(value, guess) {
                    Some(source) if word.wrap(source) == source => Some(source),
                    _ => None,
                };
            }
        };
        let twos = factor.trailing_zeros();
        let low = (value >> twos).wrapping_mul(odd_inverse(factor >> twos));
        Some(word.wrap(low ^ guess.unbounded_shl(word.bits() - twos) as i64))
    }
}

/// The inverse of an odd number modulo 2^64. An odd number is its own inverse in its lowest three
/// bits, and each iteration of Newton's method doubles the bits that are right.
#[inline]
pub const fn odd_inverse(odd: i64) -> i64 {
    let mut inverse = odd;
    while odd.wrapping_mul(inverse) != 1 {
        inverse = inverse.wrapping_mul(2_i64.wrapping_sub(odd.wrapping_mul(inverse)));
    }
    inverse
}

/// The largest number whose `power`th power is at most `size`.
#[inline]
const fn root(size: u64, power: u32) -> i128 {
    let mut root = 0_i128;
    let mut bit = 1 << (size.saturating_add(1).ilog2() / power);
    while bit > 0 {
        if (root + bit).saturating_pow(power) <= size as i128 {
            root += bit;
        }
        bit /= 2;
    }
    root
}
