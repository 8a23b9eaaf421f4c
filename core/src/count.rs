use core::fmt;

/// A number of solutions: exact up to `u128::MAX`, and a lower bound past it.
///
/// ```
/// # use arithmaze_core::Count;
/// let many = Count::new(u128::MAX).plus(Count::new(1));
/// assert_eq!(many.exact(), None);
/// assert_eq!(many.at_least(), u128::MAX);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count {
    at_least: u128,
    overflowed: bool,
}

impl Count {
    pub(crate) const ZERO: Self = Self::new(0);
    pub(crate) const ONE: Self = Self::new(1);

    #[doc(hidden)]
    pub const OVERFLOW: Self = Self { at_least: u128::MAX, overflowed: true };

    /// Exactly `count`.
    pub const fn new(count: u128) -> Self {
        Self { at_least: count, overflowed: false }
    }

    /// The number, unless it is past `u128::MAX`.
    pub const fn exact(self) -> Option<u128> {
        if self.overflowed { None } else { Some(self.at_least) }
    }

    /// The number, or `u128::MAX` if it is larger.
    pub const fn at_least(self) -> u128 {
        self.at_least
    }

    /// The sum of two counts.
    #[must_use]
    pub const fn plus(self, other: Self) -> Self {
        if self.overflowed || other.overflowed || other.at_least > u128::MAX - self.at_least {
            return Self::OVERFLOW;
        }
        Self { at_least: self.at_least + other.at_least, overflowed: false }
    }
}

impl From<u128> for Count {
    fn from(count: u128) -> Self {
        Self::new(count)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.overflowed {
            f.write_str("more than ")?;
        }
        self.at_least.fmt(f)
    }
}
