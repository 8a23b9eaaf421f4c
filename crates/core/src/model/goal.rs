//! The values that a walk may end on.

use core::fmt::{self, Display, Formatter};
use core::hash::{Hash, Hasher};
use core::ops::RangeInclusive;

use super::{Guard, NamedNumber, Preference, write_tuple};

/// The values that a walk may end on: one target, ranges, a list, or any that pass some guards.
/// In a maze with `numbers`, it is one or more [tuples](Self::tuples).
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
    pub(super) target: Option<i64>,
    pub(super) ranges: &'a [[i64; 2]],
    pub(super) guards: &'a [Guard],
    pub(super) tuples: Tuples<'a>,
    pub(super) numbers: &'a [NamedNumber],
    pub(super) preference: Option<Preference>,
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
                _ => return self.tuples.items.is_empty() || self.tuples.admit(value, self.numbers),
            }
        }
        false
    }

    /// The disjoint ranges that the value must be in one of, in rising order. A single target is
    /// one range, and so is `any`. With `numbers`, the value must also fit one of the
    /// [`tuples`](Self::tuples).
    pub fn ranges(self) -> impl DoubleEndedIterator<Item = RangeInclusive<i64>> + Clone + use<'a> {
        (0..self.range_count()).map(move |index| self.range(index)[0]..=self.range(index)[1])
    }

    /// The conditions after `when`, all of which the value must meet.
    pub const fn guards(self) -> &'a [Guard] {
        self.guards
    }

    /// For each tuple of the goal, the range that each named number may end in. A maze without `numbers`
    /// has none.
    ///
    /// ```
    /// let jugs = arithmaze::maze!(numbers a in 0..=3, b in 0..=5; (0, 0) => (any, 5); buttons b = 5);
    /// assert!(jugs.goal().tuples().flatten().eq([0..=3, 5..=5]));
    /// ```
    pub fn tuples(
        self,
    ) -> impl Iterator<Item = impl Iterator<Item = RangeInclusive<i64>> + use<'a>> + use<'a> {
        (0..self.tuple_count()).map(move |tuple| {
            (0..self.numbers.len()).map(move |place| {
                let [first, last] = self.item(tuple, place);
                first..=last
            })
        })
    }

    fn tuple_count(self) -> usize {
        self.tuples.items.len().checked_div(self.numbers.len()).map_or(0, |count| count.max(1))
    }

    fn item(self, tuple: usize, place: usize) -> [i64; 2] {
        let number = &self.numbers[place];
        match (self.target, self.tuples.items) {
            (Some(code), _) => [number.of(code); 2],
            (None, []) => [number.lowest, number.highest()],
            (None, _) => self.tuples.item(tuple * self.numbers.len() + place),
        }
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
        self.write(f, ", ")
    }
}

impl Goal<'_> {
    /// Writes the goal as `Display` does, but with a separator between its tuples or its ranges.
    #[doc(hidden)]
    pub fn write(&self, f: &mut Formatter<'_>, separator: &str) -> fmt::Result {
        for tuple in 0..self.tuple_count() {
            f.write_str(if tuple == 0 { "" } else { separator })?;
            write_tuple(f, self.numbers.len(), &|f, place| {
                let number = &self.numbers[place];
                write_range(f, self.item(tuple, place), [number.lowest, number.highest()])
            })?;
        }
        if self.numbers.is_empty() {
            for index in 0..self.range_count() {
                f.write_str(if index == 0 { "" } else { separator })?;
                write_range(f, self.range(index), [i64::MIN, i64::MAX])?;
            }
        }
        Guard::write_all(self.guards, f)
    }
}

/// Writes a range of values, or `any` if it is all that there are.
fn write_range(f: &mut Formatter<'_>, range: [i64; 2], all: [i64; 2]) -> fmt::Result {
    match range {
        [first, last] if first == last => write!(f, "{first}"),
        _ if range == all => f.write_str("any"),
        [i64::MIN, last] => write!(f, "..={last}"),
        [first, i64::MAX] => write!(f, "{first}.."),
        [first, last] => write!(f, "{first}..={last}"),
    }
}

/// The tuples of a goal on named numbers, and which number a solution table varies.
#[derive(Clone, Copy, Debug)]
pub struct Tuples<'a> {
    /// For each tuple in turn, the first and the last value that each number may end on.
    pub items: &'a [[i64; 2]],
    /// In a solution table, the place of the number that has `each`, at whichever end.
    pub each: Option<u8>,
    /// In one entry of a table whose goal has `each` and is not one value, what that number must end
    /// on. It replaces that number's item, so that the entries can share the others.
    pub entry: Option<i64>,
}

impl Tuples<'_> {
    pub const NONE: Self = Self { items: &[], each: None, entry: None };

    #[inline]
    pub(crate) const fn item(&self, index: usize) -> [i64; 2] {
        match (self.each, self.entry) {
            (Some(place), Some(value)) if place as usize == index => [value; 2],
            _ => self.items[index],
        }
    }

    /// The range of each number in each tuple, in order.
    fn all(self) -> impl Iterator<Item = [i64; 2]> {
        (0..self.items.len()).map(move |index| self.item(index))
    }

    /// Whether the numbers in a code fit some tuple.
    #[inline]
    const fn admit(&self, code: i64, numbers: &[NamedNumber]) -> bool {
        // Checking the entry first keeps the loop small, in each program that calls `has_won`.
        if let (Some(place), Some(entry)) = (self.each, self.entry)
            && ((place as usize) >= numbers.len() || numbers[place as usize].of(code) != entry)
        {
            return false;
        }
        let (mut items, mut unread, mut fits) = (self.items, numbers, true);
        while let ([[first, last], later_items @ ..], [number, later @ ..]) = (items, unread) {
            let own = number.of(code);
            (items, unread, fits) = (later_items, later, fits && *first <= own && own <= *last);
            match (unread, fits) {
                ([], true) => return true,
                ([], false) => (unread, fits) = (numbers, true),
                _ => {}
            }
        }
        false
    }
}

/// An entry of a table has the same goal as the maze that is written with its value.
impl PartialEq for Tuples<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.all().eq(other.all())
    }
}

impl Eq for Tuples<'_> {}

impl Hash for Tuples<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.all().for_each(|item| item.hash(hasher));
    }
}
