//! The value that a walk starts with, and the values that it may end on.

use super::{Goal, Guard, NamedNumber, Preference, Tuples};

/// The start and the goal.
#[derive(Clone, Copy, Debug, Eq)]
pub struct EndsRef<'a> {
    pub start: i64,
    /// `None` if the goal is not a single value. A search that then treats every value as a
    /// possible end does more work, but loses no solution.
    pub target: Option<i64>,
    /// The ranges and guards of a goal that is not a single value: see [`Goal`].
    pub goal_ranges: &'a [[i64; 2]],
    pub goal_guards: &'a [Guard],
    /// With named numbers, a goal that is not a single value must also fit one of these.
    pub tuples: Tuples<'a>,
    pub preference: Option<Preference>,
}

/// The ends of a table's entry equal those that are written with its value.
impl PartialEq for EndsRef<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.start, self.goal(&[])) == (other.start, other.goal(&[]))
    }
}

/// One end of a maze, such as the end at which `each` stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Each {
    Start,
    Target,
}

impl<'a> EndsRef<'a> {
    /// `0 => any`, and so the value of each field that generated code leaves out.
    pub const ANY: Self = Self {
        start: 0,
        target: None,
        goal_ranges: &[],
        goal_guards: &[],
        tuples: Tuples::NONE,
        preference: None,
    };

    /// The same ends with a value as the start, or as the whole goal.
    #[must_use]
    pub const fn with(&self, end: Each, value: i64) -> Self {
        match end {
            Each::Start => Self { start: value, ..*self },
            Each::Target => Self {
                target: Some(value),
                goal_ranges: &[],
                goal_guards: &[],
                tuples: Tuples::NONE,
                ..*self
            },
        }
    }

    /// The ends of a table's entry for a value, given those of any entry.
    #[must_use]
    pub const fn entry(&self, each: Each, value: i64, numbers: &[NamedNumber]) -> Self {
        let Some(place) = self.tuples.each else { return self.with(each, value) };
        let number = &numbers[place as usize];
        match (each, self.target) {
            (Each::Start, _) => {
                Self { start: number.changed(self.start, number.of(self.start), value), ..*self }
            }
            (Each::Target, Some(code)) => {
                Self { target: Some(number.changed(code, number.of(code), value)), ..*self }
            }
            (Each::Target, None) => {
                Self { tuples: Tuples { entry: Some(value), ..self.tuples }, ..*self }
            }
        }
    }

    /// The part of the goal in which the entries of a table can differ: the target, or else what the
    /// number that has `each` must end on.
    pub const fn aim(&self) -> Option<i64> {
        if self.target.is_some() { self.target } else { self.tuples.entry }
    }

    /// The same ends with another start and another [aim](Self::aim).
    #[inline]
    #[must_use]
    pub const fn moved(&self, start: i64, aim: Option<i64>) -> Self {
        match self.tuples.entry {
            Some(_) => Self { start, tuples: Tuples { entry: aim, ..self.tuples }, ..*self },
            None => Self { start, target: aim, ..*self },
        }
    }

    /// `numbers` are the maze's named numbers.
    pub const fn goal(&self, numbers: &'a [NamedNumber]) -> Goal<'a> {
        let Self { target, goal_ranges: ranges, goal_guards: guards, preference, .. } = *self;
        let tuples = if target.is_some() { Tuples::NONE } else { self.tuples };
        Goal { target, ranges, guards, tuples, numbers, preference }
    }

    /// Whether a walk may end on a value.
    #[inline]
    pub(crate) const fn admit(&self, value: i64, numbers: &[NamedNumber]) -> bool {
        match (self.target, self.goal_ranges, self.goal_guards, self.tuples.items) {
            (Some(target), ..) => target == value,
            (None, [], [], []) => true,
            (None, ..) => self.goal(numbers).admits(value),
        }
    }

    /// What is preferred, where there is more than one value to choose from.
    pub const fn choice(&self) -> Option<Preference> {
        if self.target.is_none() { self.preference } else { None }
    }
}
