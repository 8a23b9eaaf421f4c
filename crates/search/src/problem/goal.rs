//! Describes a maze's goal as intervals, for the proofs and the searches.

use std::fmt;

use arithmaze_core::const_search::intervals::Interval;
use arithmaze_core::raw::MazeRef;
use arithmaze_core::{Comparison, Goal, Guard};

/// Intervals, in rising order, that hold every value which a walk may end on.
pub(crate) fn goal_values(maze: &MazeRef<'_>) -> Vec<Interval> {
    let (mut lo, mut hi) = (maze.rules.lowest, maze.rules.highest);
    for guard in maze.ends.goal_guards {
        match *guard {
            Guard::Value { comparison: Comparison::Equal, value } => {
                (lo, hi) = (lo.max(value), hi.min(value));
            }
            Guard::Value { comparison: Comparison::Less, value } => {
                hi = hi.min(value.saturating_sub(1));
            }
            Guard::Value { comparison: Comparison::AtMost, value } => hi = hi.min(value),
            Guard::Value { comparison: Comparison::Greater, value } => {
                lo = lo.max(value.saturating_add(1));
            }
            Guard::Value { comparison: Comparison::AtLeast, value } => lo = lo.max(value),
            _ => {}
        }
    }
    let mut values = Vec::new();
    for range in maze.goal().ranges() {
        let own = Interval { lo: lo.max(*range.start()), hi: hi.min(*range.end()) };
        if own.lo <= own.hi {
            values.push(own);
        }
    }
    values
}

/// The smallest interval that holds a whole list, unless the list is empty.
pub(crate) fn hull(list: &[Interval]) -> Option<Interval> {
    Some(Interval { lo: list.first()?.lo, hi: list.last()?.hi })
}

/// A goal of tuples, with "or" between them.
struct Alternatives<'a>(Goal<'a>);

impl fmt::Display for Alternatives<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write(f, " or ")
    }
}

/// How the text of a proof names the goal, or `None` if the goal is `any`.
pub(crate) fn named(maze: &MazeRef<'_>) -> Option<String> {
    match (maze.ends.target, maze.ends.goal_ranges, maze.ends.goal_guards) {
        _ if !maze.board.numbers.is_empty() => Some(Alternatives(maze.goal()).to_string()),
        (Some(target), ..) => Some(target.to_string()),
        (None, [], []) => None,
        (None, ..) => Some(format!("a number of the goal, `{}`", maze.goal())),
    }
}
