//! What a term makes of evenly spaced values, for the certificate checker.
//!
//! This module repeats on purpose what `shape` tells the searches, so that a mistake in one is
//! caught by the other.

use super::{Term, Wrapping};
use crate::{Comparison, Division, Guard};

const MIN: i128 = i64::MIN as i128;
const MAX: i128 = i64::MAX as i128;

/// `lo`, `lo + stride` and so on up to `hi`, which is one of them. All fit in 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StridedRange {
    pub lo: i128,
    pub hi: i128,
    pub stride: i128,
}

/// What a term does to a span.
pub(crate) enum Image {
    /// Every result is in this range. `None` means that there is no result.
    Within(Option<StridedRange>),
    /// The term divides by this number, and rounds in this way.
    Quotient(i128, Division),
}

impl StridedRange {
    #[inline]
    pub const fn new(lo: i128, hi: i128) -> Option<Self> {
        Self { lo, hi, stride: 1 }.clip(MIN, MAX)
    }

    /// The values of the range that are from `lowest` to `highest`.
    #[inline]
    pub const fn clip(mut self, lowest: i128, highest: i128) -> Option<Self> {
        if self.lo < lowest {
            self.lo = lowest + (self.lo - lowest).rem_euclid(self.stride);
        }
        if self.hi > highest {
            self.hi = highest - (highest - self.hi).rem_euclid(self.stride);
        }
        if self.lo == self.hi {
            self.stride = 1;
        }
        if self.lo <= self.hi { Some(self) } else { None }
    }

    /// The values of the range that leave a given remainder when divided by a positive modulus.
    #[inline]
    pub const fn leaving(self, remainder: i128, modulus: i128) -> Option<Self> {
        // This is the extended Euclidean algorithm. It ends when `shared` divides both numbers, and
        // `stride * factor` leaves `shared` as its remainder.
        let mut shared = self.stride % modulus;
        let mut next = modulus;
        let mut factor = 1;
        let mut later = 0;
        while next != 0 {
            (factor, later) = (later, factor - shared / next * later);
            (shared, next) = (next, shared % next);
        }
        let wanted = (remainder - self.lo) % modulus;
        let period = modulus / shared;
        let lo = self.lo + (wanted / shared * factor).rem_euclid(period) * self.stride;
        if wanted % shared != 0 || lo > self.hi {
            return None;
        }
        let stride = self.stride * period;
        Self { lo, hi: self.hi - (self.hi - lo) % stride, stride }.clip(MIN, MAX)
    }

    /// A part of the range that includes every value which meets a guard.
    #[inline]
    pub const fn meeting(self, guard: Guard) -> Option<Self> {
        match guard {
            Guard::Remainder { modulus, remainder } => {
                self.leaving(remainder as i128, modulus as i128)
            }
            Guard::Value { comparison, value } => match comparison {
                Comparison::Equal => self.clip(value as i128, value as i128),
                Comparison::Less => self.clip(MIN, value as i128 - 1),
                Comparison::AtMost => self.clip(MIN, value as i128),
                Comparison::Greater => self.clip(value as i128 + 1, MAX),
                Comparison::AtLeast => self.clip(value as i128, MAX),
                Comparison::NotEqual => Some(self),
            },
            Guard::Modulo { .. } => Some(self),
        }
    }

    /// `(value * times + plus) / over` for each value. The division must be exact for each.
    #[inline]
    pub const fn map(self, times: i128, plus: i128, over: i128) -> Option<Self> {
        let (a, b) = ((self.lo * times + plus) / over, (self.hi * times + plus) / over);
        let stride = if a == b { 1 } else { (self.stride * times / over).abs() };
        let (lo, hi) = if a < b { (a, b) } else { (b, a) };
        Self { lo, hi, stride }.clip(MIN, MAX)
    }
}

impl Term {
    /// The values of `span` are all negative, or none is.
    #[inline]
    pub(crate) const fn over(&self, span: StridedRange, division: Division) -> Image {
        let StridedRange { lo, hi, .. } = span;
        let (near, far) = if lo < 0 { (-hi, -lo) } else { (lo, hi) };
        // Bounds on the size of a result that has the value's sign.
        let (least, most) = match *self {
            Self::Add(n) => return Image::Within(span.map(1, n as i128, 1)),
            Self::Mul(n) => return Image::Within(span.map(n as i128, 0, 1)),
            Self::Shl(n) => return Image::Within(span.map(1 << n, 0, 1)),
            Self::Not => return Image::Within(span.map(-1, -1, 1)),
            Self::Div(n) => return Image::Quotient(n as i128, division),
            Self::Shr(n) => return Image::Quotient(1 << n, Division::Floor),
            Self::Backspace => return Image::Quotient(10, Division::Truncating),
            Self::Set(n) => return Image::Within(StridedRange::new(n as i128, n as i128)),
            Self::Rem(n) => return Image::Within(StridedRange::new(0, n as i128 - 1)),
            Self::And(n @ 0..) => return Image::Within(StridedRange::new(0, n as i128)),
            Self::And(_) if lo >= 0 => (0, hi),
            Self::Xor(n @ 0..) | Self::Or(n @ 0..) if lo >= 0 => {
                (0, ((hi | n as i128) as u128 + 1).next_power_of_two() as i128 - 1)
            }
            Self::And(_)
            | Self::Xor(_)
            | Self::Or(_)
            | Self::Lshr(_)
            | Self::Rol(_)
            | Self::Ror(_)
            | named_terms!() => {
                return Image::Within(StridedRange::new(MIN, MAX));
            }
            Self::Pow(n) if n % 2 == 0 => {
                return Image::Within(StridedRange::new(
                    near.saturating_pow(n),
                    far.saturating_pow(n),
                ));
            }
            Self::Pow(n) => (near.saturating_pow(n), far.saturating_pow(n)),
            Self::Append(_) | Self::Mirror => (near, -MIN),
            Self::Replace(..) => (0, -MIN),
            Self::Remove(_) | Self::SortUp | Self::Portal(..) => (0, far),
            Self::DigitSum => (0, 9 * places(far) as i128),
            Self::Reverse
            | Self::Invert
            | Self::RotateLeft
            | Self::RotateRight
            | Self::SortDown => (0, 10_i128.pow(places(far)) - 1),
        };
        Image::Within(if lo < 0 {
            StridedRange::new(-most, -least)
        } else {
            StridedRange::new(least, most)
        })
    }
}

impl Term {
    /// What the term does to a span in a machine word.
    #[inline]
    pub(crate) const fn over_wrapping(
        &self,
        span: StridedRange,
        division: Division,
        word: Wrapping,
    ) -> Image {
        let whole =
            StridedRange { lo: word.lowest() as i128, hi: word.highest() as i128, stride: 1 };
        let (times, plus) = match *self {
            Self::Add(n) => (1, n as i128),
            Self::Mul(n) => (n as i128, 0),
            Self::Shl(n) => (1 << n, 0),
            Self::Not => (-1, -1),
            Self::Set(n) => (0, n as i128),
            Self::Div(1..) | Self::Shr(_) => return self.over(span, division),
            _ => return Image::Within(Some(whole)),
        };
        let (a, b) = (span.lo * times + plus, span.hi * times + plus);
        let (least, length) = if a < b { (a, b - a) } else { (b, a - b) };
        let lo = word.wrap(least as i64) as i128;
        let stride = (span.stride * times).abs();
        Image::Within(if length <= whole.hi - lo {
            Some(StridedRange { lo, hi: lo + length, stride: if length == 0 { 1 } else { stride } })
        } else {
            // The results wrap round the word, so only the power of two in the stride is preserved.
            let twos = stride.trailing_zeros();
            if twos < word.bits() && twos < 63 { whole.leaving(lo, 1 << twos) } else { Some(whole) }
        })
    }
}

#[inline]
const fn places(size: i128) -> u32 {
    if size == 0 { 1 } else { size.ilog10() + 1 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(span: Option<StridedRange>) -> impl Iterator<Item = i128> {
        span.into_iter().flat_map(|span| {
            assert!((span.hi - span.lo) % span.stride == 0 && span.lo <= span.hi, "{span:?}");
            assert!(span.lo < span.hi || span.stride == 1, "{span:?}");
            (span.lo..=span.hi).step_by(span.stride as usize)
        })
    }

    #[test]
    fn parts_and_images_are_exact() {
        let spans = [(-7, 7, 1), (-20, 16, 6), (3, 23, 5), (4, 4, 1), (-9, -1, 2)];
        for span in spans.map(|(lo, hi, stride)| StridedRange { lo, hi, stride }) {
            let all = || values(Some(span));
            for (a, b) in (-12..12).flat_map(|a| (1..12).map(move |b| (a, b))) {
                assert!(values(span.clip(a, b)).eq(all().filter(|value| (a..=b).contains(value))));
                assert!(values(span.leaving(a, b)).eq(all().filter(|value| (value - a) % b == 0)));
                assert!(values(span.map(2 * b, 2 * a, 2)).eq(all().map(|value| value * b + a)));
            }
            for comparison in
                [Comparison::Less, Comparison::AtMost, Comparison::Greater, Comparison::AtLeast]
            {
                let guard = Guard::Value { comparison, value: 4 };
                let admitted = all().filter(|&value| guard.admits(value as i64));
                assert!(values(span.meeting(guard)).eq(admitted));
            }
        }
    }

    /// Looser bounds would still be safe, but would refuse certificates that users have stored.
    #[test]
    fn bounds_on_scattering_terms_keep_their_sharpness() {
        for (term, from, to) in [
            (Term::Rem(7), [-50, -20], [0, 6]),
            (Term::And(5), [-50, -20], [0, 5]),
            (Term::And(-2), [20, 50], [0, 50]),
            (Term::And(-2), [-50, -20], [MIN, MAX]),
            (Term::Xor(3), [9, 15], [0, 15]),
            (Term::Or(17), [9, 16], [0, 31]),
            (Term::Xor(16), [0, 0], [0, 31]),
            (Term::Xor(3), [-9, -1], [MIN, MAX]),
            (Term::Pow(2), [-5, -3], [9, 25]),
            (Term::Pow(3), [-5, -3], [-125, -27]),
            (Term::Pow(1), [0, 3], [0, 3]),
            (Term::Mirror, [-50, -20], [MIN, -20]),
            (Term::SortUp, [0, 50], [0, 50]),
            (Term::DigitSum, [-500, -20], [-27, 0]),
            (Term::Reverse, [0, 500], [0, 999]),
            (Term::Invert, [0, 0], [0, 9]),
        ] {
            let image = term.over(StridedRange::new(from[0], from[1]).unwrap(), Division::Exact);
            assert!(
                matches!(image, Image::Within(span) if span == StridedRange::new(to[0], to[1])),
                "{term} on {from:?}"
            );
        }
    }
}
