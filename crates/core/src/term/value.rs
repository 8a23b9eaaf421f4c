//! What a term does to one value. This is the definition that everything else is held to.

use super::{Term, digits};
use crate::model::NamedNumber;
use crate::model::features::{DIGIT_TERMS, Features, NUMBERS, OTHER_TERMS};
use crate::{Division, Violation};

impl Term {
    /// Whether the term's operands are allowed. No other method may be called on a term that is not
    /// valid.
    #[doc(hidden)]
    pub const fn is_valid(self) -> bool {
        match self {
            Self::Div(n) => n != 0,
            Self::Rem(n) => n > 0,
            Self::Shl(n) | Self::Shr(n) | Self::Lshr(n) | Self::Rol(n) | Self::Ror(n) => n < 64,
            Self::Portal(from, to) if to >= from || from >= digits::MOST => false,
            Self::Add(_)
            | Self::Mul(_)
            | Self::Pow(_)
            | Self::Xor(_)
            | Self::And(_)
            | Self::Or(_)
            | Self::Not
            | Self::Set(_)
            | Self::Backspace
            | digit_terms!()
            | named_terms!() => true,
        }
    }

    /// The feature that a maze with this term has, or 0 for a term that every maze may have.
    pub(crate) const fn feature(self) -> Features {
        match self {
            Self::Add(_) | Self::Mul(_) | Self::Div(_) => 0,
            digit_terms!() => DIGIT_TERMS,
            named_terms!() => NUMBERS,
            _ => OTHER_TERMS,
        }
    }

    /// Applies the term to a value. The arithmetic is in `i128`, because const evaluation runs that
    /// four times as fast as `checked_add` and the like.
    #[doc(hidden)]
    #[inline]
    pub const fn apply<const FEATURES: Features>(
        &self,
        value: i64,
        division: Division,
        numbers: &[NamedNumber],
    ) -> Result<i64, Violation> {
        let wide = match *self {
            Self::Add(n) => value as i128 + n as i128,
            Self::Mul(n) => value as i128 * n as i128,
            Self::Div(-1) => -(value as i128),
            Self::Div(n) => return divide(value, n, division),
            named_terms!() if FEATURES & NUMBERS != 0 => {
                return self.on_numbers(value, division, numbers);
            }
            // These three arms never match. They leave out the code for terms that the maze does not
            // have.
            named_terms!() => return Err(Violation::Overflow),
            digit_terms!() if FEATURES & DIGIT_TERMS == 0 => return Err(Violation::Overflow),
            _ if FEATURES & (OTHER_TERMS | DIGIT_TERMS) == 0 => return Err(Violation::Overflow),
            Self::Rem(n) => value.rem_euclid(n) as i128,
            Self::Pow(n) => (value as i128).saturating_pow(n),
            Self::Xor(n) => (value ^ n) as i128,
            Self::And(n) => (value & n) as i128,
            Self::Or(n) => (value | n) as i128,
            Self::Not => !value as i128,
            Self::Shl(n) => (value as i128) << n,
            Self::Shr(n) => (value >> n) as i128,
            Self::Lshr(n) => (value as u64 >> n) as i64 as i128,
            Self::Set(n) => n as i128,
            Self::Rol(n) => value.rotate_left(n) as i128,
            Self::Ror(n) => value.rotate_right(n) as i128,
            Self::Backspace => (value / 10) as i128,
            digit_terms!() => self.on_digits(value),
        };
        if wide as i64 as i128 == wide { Ok(wide as i64) } else { Err(Violation::Overflow) }
    }

    /// This is not inlined, because every sum would then pay for its set-up.
    #[inline(never)]
    const fn on_digits(&self, value: i64) -> i128 {
        let (sign, size) = if value < 0 { (-1, !value as u64 + 1) } else { (1, value as u64) };
        match *self {
            Self::Append(more) => sign * digits::append(size, more),
            Self::Replace(old, new) => sign * digits::replace(size, old, Some(new)),
            Self::Remove(old) => sign * digits::replace(size, old, None),
            Self::Reverse => sign * digits::reverse(size, 0),
            Self::Mirror => sign * digits::reverse(size, size),
            Self::DigitSum => sign * digits::sum(size),
            Self::Invert => sign * digits::invert(size),
            Self::RotateLeft => sign * digits::rotate_left(size, digits::count(size)),
            Self::RotateRight => sign * digits::rotate_right(size, digits::count(size)),
            Self::SortUp => sign * digits::sort(size, true),
            Self::SortDown => sign * digits::sort(size, false),
            Self::Portal(from, to) => sign * digits::portal(size, from, to),
            _ => unreachable!(),
        }
    }
}

/// `divisor` is neither 0 nor -1, so nothing here overflows.
#[inline]
pub(super) const fn divide(value: i64, divisor: i64, division: Division) -> Result<i64, Violation> {
    // This test keeps a panic out of users' programs. `checked_div` would too, but it makes several
    // calls, and const evaluation has a limit on those.
    if divisor == 0 || divisor == -1 {
        return Err(Violation::Overflow);
    }
    let truncated = value / divisor;
    if truncated * divisor == value {
        return Ok(truncated);
    }
    let negative = (value ^ divisor) < 0;
    match division {
        Division::Exact => Err(Violation::Remainder),
        Division::Floor if negative => Ok(truncated - 1),
        Division::Ceiling if !negative => Ok(truncated + 1),
        Division::Truncating | Division::Floor | Division::Ceiling => Ok(truncated),
    }
}
