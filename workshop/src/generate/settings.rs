//! What to generate.

use std::{ops::RangeInclusive, str::FromStr};

use arithmaze_solver::{Builder, Maze, Source};

use super::conditions::Conditions;
use super::{Age, Operations, Shape, Size};
use crate::Error;

/// Makes puzzles. Given a [target](Self::target) it tries a range of starts on one board, and
/// otherwise it invents boards, each with one shortest solution.
///
/// The same settings give the same puzzles on every system and number of cores.
///
/// ```
/// use arithmaze_solver::Source;
/// use arithmaze_workshop::{Generator, Shape};
///
/// let new_year = Generator::new().rules(&[Source::new("ends", "2026 => 2027")]);
/// let puzzles = new_year.board(Shape::Row).lengths(8..=14).puzzles()?;
/// assert_eq!(puzzles[0].maze().target(), Some(2027));
/// # Ok::<(), arithmaze_workshop::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Generator {
    pub(super) rules: Vec<Source>,
    pub(super) starts: Option<RangeInclusive<i64>>,
    pub(super) target: Option<Target>,
    pub(super) board: Option<Shape>,
    pub(super) size: Option<Size>,
    pub(super) operations: Option<Operations>,
    pub(super) age: Option<Age>,
    pub(super) harder: i8,
    pub(super) seed: u64,
    pub(super) limit: Option<u64>,
    pub(super) conditions: Conditions,
}

impl Generator {
    /// A generator that invents one row of rooms, whose solution has 6 to 12 moves.
    pub fn new() -> Self {
        Self::default()
    }

    /// Statements that every puzzle has, of which each text overrides those before it. They
    /// may give the ends of an invented puzzle, or the board for a scan.
    pub fn rules(self, sources: &[Source]) -> Self {
        Self { rules: sources.into(), ..self }
    }

    /// The starts to try. An invented puzzle has 1 to 20 by default.
    pub fn starts(self, starts: RangeInclusive<i64>) -> Self {
        Self { starts: Some(starts), ..self }
    }

    /// Scans the starts for this target, in place of any ends in the rules.
    pub fn target(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }

    /// The shape of the boards to invent.
    pub fn board(self, shape: Shape) -> Self {
        Self { board: Some(shape), ..self }
    }

    /// The size of the boards to invent.
    pub fn size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// The operations to draw from.
    pub fn operations(self, operations: Operations) -> Self {
        Self { operations: Some(operations), ..self }
    }

    /// Defaults that suit pupils of an age. Any other setting overrides them.
    pub fn age(self, age: Age) -> Self {
        Self { age: Some(age), ..self }
    }

    /// Makes an age's puzzles harder, with longer solutions, or easier if `steps` is negative.
    pub fn harder(self, steps: i8) -> Self {
        Self { harder: steps, ..self }
    }

    /// Sets the seed. Each seed invents its own puzzles.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Stops after this many puzzles. By default the generator invents one puzzle, or scans every
    /// start.
    pub fn limit(self, puzzles: u64) -> Self {
        Self { limit: Some(puzzles), ..self }
    }

    /// Keeps puzzles whose best solution has a length in this range.
    pub fn lengths(mut self, lengths: RangeInclusive<usize>) -> Self {
        self.conditions.lengths = Some(lengths);
        self
    }

    /// Keeps puzzles whose [`difficulty`](crate::difficulty) is in this range.
    pub fn difficulty(mut self, bits: RangeInclusive<f64>) -> Self {
        self.conditions.difficulty = Some(bits);
        self
    }

    /// Keeps puzzles with one shortest solution, as invented ones always have.
    pub fn unique(mut self, unique: bool) -> Self {
        self.conditions.unique = unique;
        self
    }

    /// Drops puzzles whose solution has a move that undoes the one before.
    pub fn no_cancelling(mut self, drop: bool) -> Self {
        self.conditions.no_cancelling = drop;
        self
    }

    /// Drops puzzles whose solution leaves a corridor unused.
    pub fn every_operation(mut self, drop: bool) -> Self {
        self.conditions.every_operation = drop;
        self
    }

    /// Keeps puzzles in which at least this many legal walks reach an exit, with any value. A puzzle
    /// under `prefer` always has at least two.
    pub fn routes(mut self, routes: u64) -> Self {
        self.conditions.routes = routes;
        self
    }

    /// Under `prefer`, drops puzzles that are won by always taking the best next value.
    pub fn no_greedy(mut self, drop: bool) -> Self {
        self.conditions.no_greedy = drop;
        self
    }
}

/// The target of each start in a scan. It parses from `100`, `=-100`, `+1`, `*2` or `any`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// One target for every start.
    Fixed(i64),
    /// The start plus this number.
    Plus(i64),
    /// The start times this number.
    Times(i64),
    /// `any`.
    Any,
}

impl FromStr for Target {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let number = |text: &str| text.trim().replace('_', "").parse().ok();
        let target = match text.split_at_checked(1) {
            _ if text.eq_ignore_ascii_case("any") => Some(Self::Any),
            Some(("+" | "-", _)) => number(text).map(Self::Plus),
            Some(("*" | "x", factor)) => number(factor).map(Self::Times),
            Some(("=", value)) => number(value).map(Self::Fixed),
            _ => number(text).map(Self::Fixed),
        };
        target.ok_or_else(|| {
            Error::new(
                "this is no target",
                "write +1, -1 or '*2' for a relative target, 100 or =-100 for a fixed one, or any",
            )
        })
    }
}

/// The starts that a board allows.
pub(super) fn starts_on(
    starts: &RangeInclusive<i64>,
    board: &Maze,
) -> Result<RangeInclusive<i64>, Error> {
    let (lowest, highest) = board.values().into_inner();
    let starts = lowest.max(*starts.start())..=highest.min(*starts.end());
    if starts.is_empty() {
        return Err(Error::new(
            "every start is outside the maze's `values`",
            "change --starts, or widen `values`",
        ));
    }
    Ok(starts)
}

/// A maze with some start that its rules allow, to be given real ends later.
pub(super) fn without_ends(builder: Builder) -> Result<Maze, Error> {
    let start = builder.given_values().map_or(0, |values| 0.clamp(*values.start(), *values.end()));
    Ok(builder.ends(start, None).build()?)
}
