//! A ray is a number that changes by the same amount in each period of a leap.

/// In period `k` its value is `at + k * by`.
#[derive(Clone, Copy)]
pub(crate) struct Ray {
    pub at: i128,
    pub by: i128,
}

impl Ray {
    pub fn fixed(at: i128) -> Self {
        Self { at, by: 0 }
    }

    /// `self * factor + offset`.
    pub fn map(self, factor: i128, offset: i128) -> Self {
        Self { at: self.at * factor + offset, by: self.by * factor }
    }

    /// The first period in which this ray equals another, if there is one.
    pub fn meets(self, other: Self) -> Option<i128> {
        let gap = other.at - self.at;
        let closing = self.by - other.by;
        if gap == 0 {
            Some(0)
        } else if closing != 0 && (gap < 0) == (closing < 0) && gap % closing == 0 {
            Some(gap / closing)
        } else {
            None
        }
    }
}

/// The periods `first..=last`.
#[derive(Clone, Copy)]
pub(crate) struct Periods {
    pub first: i128,
    pub last: i128,
}

impl Periods {
    /// Keeps only the periods in which `low` is at most `high`.
    pub fn while_below(self, low: Ray, high: Ray) -> Self {
        let gap = high.at - low.at;
        let opening = high.by - low.by;
        match opening {
            0 if gap < 0 => Self { last: -1, ..self },
            0 => self,
            1.. => Self { first: self.first.max(-gap.div_euclid(opening)), ..self },
            _ => Self { last: self.last.min(gap.div_euclid(-opening)), ..self },
        }
    }

    pub fn while_within(self, ray: Ray, lowest: i64, highest: i64) -> Self {
        self.while_below(Ray::fixed(lowest.into()), ray)
            .while_below(ray, Ray::fixed(highest.into()))
    }

    pub fn is_empty(self) -> bool {
        self.first > self.last
    }
}
