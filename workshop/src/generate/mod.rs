//! Finds puzzles on a board, or invents boards for them.

mod age;
mod conditions;
mod dice;
mod invent;
mod operations;
mod scan;
mod shape;
mod sift;

use std::ops::{ControlFlow, RangeInclusive};

use arithmaze_solver::{Builder, Maze, Solution, Source, Unknown};

pub use age::Age;
pub use conditions::Condition;
pub use operations::Operations;
pub use scan::Target;
pub use shape::{Shape, Size};
pub use sift::Report;

use crate::Error;
use conditions::Conditions;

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
    rules: Vec<Source>,
    starts: Option<RangeInclusive<i64>>,
    target: Option<Target>,
    board: Option<Shape>,
    size: Option<Size>,
    operations: Option<Operations>,
    age: Option<Age>,
    seed: u64,
    limit: Option<u64>,
    conditions: Conditions,
}

/// A maze that meets every condition, and its best solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    solution: Solution,
    name: String,
}

impl Puzzle {
    /// The maze.
    pub fn maze(&self) -> &Maze {
        self.solution.maze()
    }

    /// Its first shortest solution.
    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// A name for its file or its constant, which no other puzzle of the same run has.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// See [`difficulty`](crate::difficulty).
    pub fn difficulty(&self) -> Option<f64> {
        crate::difficulty(&self.solution)
    }
}

/// What [`Generator::run`] reports as it goes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Event {
    /// The next puzzle.
    Found(Puzzle),
    /// A candidate that may have been a puzzle.
    Unsettled(Maze, Unknown),
    /// So many candidates have been tried.
    Tried {
        /// So far.
        done: u64,
        /// Of at most this many.
        total: u64,
    },
}

impl Generator {
    /// It would invent one row of 6 to 12 moves.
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

    /// Their size.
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

    /// Another seed invents other puzzles.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Stops after so many puzzles. By default it invents one, and scans to the end.
    pub fn limit(self, puzzles: u64) -> Self {
        Self { limit: Some(puzzles), ..self }
    }

    /// Keeps puzzles whose best solution has so many moves.
    pub fn lengths(mut self, lengths: RangeInclusive<usize>) -> Self {
        self.conditions.lengths = Some(lengths);
        self
    }

    /// Keeps puzzles of such a [`difficulty`](crate::difficulty).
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

    /// All the puzzles.
    ///
    /// # Errors
    ///
    /// As [`run`](Self::run), and if there is a [shortfall](Report::shortfall).
    pub fn puzzles(&self) -> Result<Vec<Puzzle>, Error> {
        let mut puzzles = Vec::new();
        let report = self.run(&mut |event| {
            if let Event::Found(puzzle) = event {
                puzzles.push(puzzle);
            }
            ControlFlow::Continue(())
        })?;
        report.shortfall().map_or(Ok(puzzles), Err)
    }

    /// Hands over puzzles as they turn up, until there are enough or `on_event` breaks.
    ///
    /// # Errors
    ///
    /// If the rules cannot be read, or two settings conflict.
    pub fn run(&self, on_event: &mut dyn FnMut(Event) -> ControlFlow<()>) -> Result<Report, Error> {
        let rules = Builder::from_sources(&self.rules)?;
        if let Some(target) = self.target {
            let scan = scan::Scan::new(self, &rules, target)?;
            return Ok(sift::sift(&scan, self.limit.unwrap_or(u64::MAX), false, on_event));
        }
        let wanted = self.limit.unwrap_or(1);
        Ok(sift::sift(&invent::Inventor::new(self, &rules, wanted)?, wanted, true, on_event))
    }
}

/// The starts that a board allows.
fn starts_on(starts: &RangeInclusive<i64>, board: &Maze) -> Result<RangeInclusive<i64>, Error> {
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
fn without_ends(builder: Builder) -> Result<Maze, Error> {
    let start = builder.given_values().map_or(0, |values| 0.clamp(*values.start(), *values.end()));
    Ok(builder.ends(start, None).build()?)
}
