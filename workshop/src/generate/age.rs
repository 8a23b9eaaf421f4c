//! Presets for pupils of each age. They follow no particular curriculum, and have not been tested
//! on a class.

use std::{ops::RangeInclusive, str::FromStr};

use super::Shape;
use crate::Error;

/// A pupil's age, from 6 to 14.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Age(u8);

pub(super) struct Preset {
    pub board: Shape,
    pub operations: &'static str,
    pub values: RangeInclusive<i64>,
    pub starts: RangeInclusive<i64>,
    pub lengths: RangeInclusive<usize>,
}

impl Age {
    /// An age in years.
    ///
    /// # Errors
    ///
    /// If there is no preset for that age.
    pub fn new(years: u8) -> Result<Self, Error> {
        if (6..=14).contains(&years) {
            Ok(Self(years))
        } else {
            Err(Error::new(
                "an age is from 6 to 14",
                "for others, choose the operations and the length",
            ))
        }
    }

    /// The operations that puzzles for this age draw from, as [`Operations`](super::Operations)
    /// reads them.
    pub fn operations(self) -> &'static str {
        self.preset().operations
    }

    /// The lengths of solutions. Each unit of `harder` adds one move for a young age, and otherwise
    /// two.
    pub(super) fn lengths(self, harder: i8) -> RangeInclusive<usize> {
        let more = isize::from(harder) * if self.0 <= 10 { 1 } else { 2 };
        let (shortest, longest) = self.preset().lengths.into_inner();
        shortest.saturating_add_signed(more).max(2)..=longest.saturating_add_signed(more).max(2)
    }

    /// Whether tile mazes for this age are walked only right and down.
    pub(super) fn is_young(self) -> bool {
        self.0 <= 8
    }

    pub(super) fn preset(self) -> Preset {
        let (board, operations, values, starts, lengths) = match self.0 {
            6 => (Shape::Row, "+1..=5, -1..=5", 0..=20, 3..=10, 3..=4),
            7 => (Shape::Row, "+1..=10, -1..=10", 0..=100, 5..=30, 3..=5),
            8 => (Shape::Row, "+2..=20, -2..=20", 0..=100, 10..=60, 4..=6),
            9 => (Shape::Row, "+1..=12, -1..=12, *2..=3, /2", 0..=100, 2..=20, 4..=6),
            10 => (Shape::Row, "+1..=20, -1..=20, *2..=5, /2..=4", 0..=200, 2..=30, 5..=7),
            11 => (Shape::Grid, "+1..=20, -1..=20, *2..=5, /2..=4", 0..=300, 2..=30, 6..=8),
            12 => (Shape::Grid, "+1..=25, -1..=25, *2..=6, /2..=5", 0..=500, 2..=40, 6..=10),
            13 => (
                Shape::Grid,
                "+1..=25, -1..=25, *2..=6, /2..=5, *-1..=2",
                -200..=500,
                -20..=40,
                8..=10,
            ),
            _ => (
                Shape::Grid,
                "+1..=30, -1..=30, *2..=7, /2..=5, *-1..=3, pow 2",
                -500..=1000,
                -30..=50,
                8..=12,
            ),
        };
        Preset { board, operations, values, starts, lengths }
    }
}

impl FromStr for Age {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(text.trim().parse().unwrap_or(0))
    }
}
