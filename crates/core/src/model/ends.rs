//! The value that a walk starts with, and the values that it may end on.

use core::fmt::{self, Display, Formatter};
use core::ops::RangeInclusive;

use super::{Guard, Preference};

/// The start and the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndsRef<'a> {
    pub start: i64,
    /// `None` if the goal is not a single value. A search that then treats every value as a
    /// possible end does more work, but loses no solution.
    pub target: Option<i64>,
    /// The ranges and guards of a goal that is not a single value: see [`Goal`].
    pub goal_ranges: &'a [[i64; 2]],
    pub goal_guards: &'a [Guard],
    pub preference: Option<Preference>,
}

/// One end of a maze, such as the end at which `each` stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Each {
    Start,
    Target,
}

/// The values that a walk may end on: one target, ranges, a list, or any that pass some guards.
///
/// It prints as it is written after `=>`.
///
/// ```
/// use arithmaze::{Goal, Preference, maze};
///
/// const GOAL: Goal<'_> = maze!(1 => 5, 10..20; buttons +3; prefer largest).goal();
/// assert!(GOAL.admits(19) && !GOAL.admits(6));
/// assert_eq!(GOAL.to_string(), "5, 10..=19");
/// assert_eq!(GOAL.preference(), Some(Preference::Largest));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal<'a> {
    target: Option<i64>,
    ranges: &'a [[i64; 2]],
    guards: &'a [Guard],
    preference: Option<Preference>,
}

impl<'a> EndsRef<'a> {
    /// `0 => any`, and so the value of each field that generated code leaves out.
    pub const ANY: Self =
        Self { start: 0, target: None, goal_ranges: &[], goal_guards: &[], preference: None };

    /// The same ends with a value as the start, or as the whole goal.
    #[must_use]
    pub const fn with(&self, end: Each, value: i64) -> Self {
        match end {
            Each::Start => Self { start: value, ..*self },
            Each::Target => {
                Self { target: Some(value), goal_ranges: &[], goal_guards: &[], ..*self }
            }
        }
    }

    pub const fn goal(&self) -> Goal<'a> {
        let Self { target, goal_ranges: ranges, goal_guards: guards, preference, .. } = *self;
        Goal { target, ranges, guards, preference }
    }

    /// Whether a walk may end on a value, whatever is preferred.
    #[inline]
    pub const fn may_end_on(&self, value: i64) -> bool {
        match (self.target, self.goal_ranges, self.goal_guards) {
            (Some(target), ..) => target == value,
            (None, [], []) => true,
            (None, ..) => self.goal().admits(value),
        }
    }

    /// What is preferred, where there is more than one value to choose from.
    pub const fn choice(&self) -> Option<Preference> {
        if self.target.is_none() { self.preference } else { None }
    }
}

impl<'a> Goal<'a> {
    /// Whether a walk may end on a value. Only a search can say whether that value is the preferred
    /// one.
    pub const fn admits(self, value: i64) -> bool {
        let mut low = 0;
        let mut high = self.range_count();
        let mut guards = self.guards;
        while let [guard, rest @ ..] = guards {
            if !guard.admits(value) {
                return false;
            }
            guards = rest;
        }
        while low < high {
            let middle = low + (high - low) / 2;
            match self.range(middle) {
                [first, _] if value < first => high = middle,
                [_, last] if value > last => low = middle + 1,
                _ => return true,
            }
        }
        false
    }

    /// The disjoint ranges that the value must be in one of, in rising order. A single target is
    /// one range, and so is `any`.
    pub fn ranges(self) -> impl DoubleEndedIterator<Item = RangeInclusive<i64>> + Clone + use<'a> {
        (0..self.range_count()).map(move |index| self.range(index)[0]..=self.range(index)[1])
    }

    /// The conditions after `when`, all of which the value must meet.
    pub const fn guards(self) -> &'a [Guard] {
        self.guards
    }

    /// What `prefer` says, if anything.
    pub const fn preference(self) -> Option<Preference> {
        self.preference
    }

    pub(crate) const fn range_count(self) -> usize {
        if self.target.is_some() || self.ranges.is_empty() { 1 } else { self.ranges.len() }
    }

    pub(crate) const fn range(self, index: usize) -> [i64; 2] {
        match (self.target, self.ranges) {
            (Some(target), _) => [target; 2],
            (None, []) => [i64::MIN, i64::MAX],
            (None, ranges) => ranges[index],
        }
    }
}

impl Display for Goal<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for index in 0..self.range_count() {
            f.write_str(if index == 0 { "" } else { ", " })?;
            match self.range(index) {
                [first, last] if first == last => write!(f, "{first}"),
                [i64::MIN, i64::MAX] => f.write_str("any"),
                [i64::MIN, last] => write!(f, "..={last}"),
                [first, i64::MAX] => write!(f, "{first}.."),
                [first, last] => write!(f, "{first}..={last}"),
            }?;
        }
        Guard::write_all(self.guards, f)
    }
}
