use core::fmt;

/// A number of solutions: exact, or else a lower bound.
///
/// A count is a lower bound if it would exceed `u128::MAX`, or if counting would have passed the
/// budget.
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
    is_bound: bool,
}

impl Count {
    pub(crate) const ZERO: Self = Self::new(0);
    pub(crate) const ONE: Self = Self::new(1);

    #[doc(hidden)]
    pub const OVERFLOW: Self = Self { at_least: u128::MAX, is_bound: true };

    /// Exactly `count`.
    pub const fn new(count: u128) -> Self {
        Self { at_least: count, is_bound: false }
    }

    /// The same number, marked as a lower bound.
    #[doc(hidden)]
    #[must_use]
    pub const fn or_more(self) -> Self {
        Self { is_bound: true, ..self }
    }

    /// The number, unless only a lower bound is known.
    pub const fn exact(self) -> Option<u128> {
        if self.is_bound { None } else { Some(self.at_least) }
    }

    /// The number, or the lower bound on it.
    pub const fn at_least(self) -> u128 {
        self.at_least
    }

    /// The sum of two counts.
    #[must_use]
    pub const fn plus(self, other: Self) -> Self {
        if other.at_least > u128::MAX - self.at_least {
            return Self::OVERFLOW;
        }
        Self { at_least: self.at_least + other.at_least, is_bound: self.is_bound || other.is_bound }
    }
}

impl From<u128> for Count {
    fn from(count: u128) -> Self {
        Self::new(count)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_bound {
            f.write_str(if *self == Self::OVERFLOW { "more than " } else { "at least " })?;
        }
        self.at_least.fmt(f)
    }
}
