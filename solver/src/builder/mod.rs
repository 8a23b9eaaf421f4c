//! Makes mazes from texts, and from a program's own data.

mod action;
mod numbers;
mod rebuild;
mod statements;

use std::{path::Path, str::FromStr};

pub use action::Action;
pub use statements::Ends;

use crate::shared::Provenance;
use crate::{Error, Maze, MazeTable, Source};
use arithmaze_language::Problem;
use arithmaze_language::syntax::{Draft, Resolved, empty};

/// Makes a [`Maze`]. Each method is one statement of the maze language, and has its default.
///
/// ```
/// use arithmaze_solver::{Action, Builder, Term};
///
/// let maze = Builder::new()
///     .ends(1, Some(8))
///     .two_way("hall", "cellar", Term::Add(3))
///     .one_way("cellar", "vault", Action::from(Term::Mul(2)).cost(5).label("double"))
///     .entrance("hall")
///     .exit("vault")
///     .build()?;
/// assert_eq!(maze.solve().into_solution()?.to_string(), "1 +3 double = 8");
/// # Ok::<(), arithmaze_solver::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Builder {
    pub(crate) draft: Draft,
    sources: Vec<Source>,
    /// The first thing that it was given and could not take.
    mistake: Option<Problem>,
}

type Resolve = fn(&Draft) -> Result<Resolved, Problem>;

impl Builder {
    /// No statements, and so the classic board.
    pub fn new() -> Self {
        Self::default()
    }

    /// The statements of some texts, of which each overrides those before it. They need
    /// not make a whole maze yet.
    ///
    /// # Errors
    ///
    /// If a text is not made of statements.
    pub fn from_sources(sources: &[Source]) -> Result<Self, Error> {
        sources.iter().try_fold(Self::new(), Self::read)
    }

    /// Adds a text's statements, each in place of its like. Corridors or buttons replace the board.
    ///
    /// # Errors
    ///
    /// If the text is not made of statements.
    pub fn read(mut self, source: &Source) -> Result<Self, Error> {
        let later = Draft::from_source(source, self.sources.len(), self.draft.word())?;
        self.draft = self.draft.overridden_by(later);
        self.sources.push(source.clone());
        Ok(self)
    }

    /// The maze.
    ///
    /// # Errors
    ///
    /// If a statement is missing or wrong, or the maze is past a limit.
    pub fn build(&self) -> Result<Maze, Error> {
        self.build_by(Draft::resolve)
    }

    /// Whether it has `each` at one end, and so is for [`build_table`](Self::build_table).
    pub fn is_table(&self) -> bool {
        self.draft.table().is_some()
    }

    /// The mazes that `each` stands for.
    ///
    /// # Errors
    ///
    /// As [`build`](Self::build), and if neither end has `each`.
    pub fn build_table(&self) -> Result<MazeTable, Error> {
        let first = self.build_by(Draft::resolve_table)?;
        let missing = || {
            Error::new("a table needs `each` at one end")
                .with_help("write it as in `0 => each 0..=255`")
        };
        Ok(MazeTable { first, entries: self.draft.table().ok_or_else(missing)?.value })
    }

    fn build_by(&self, resolve: Resolve) -> Result<Maze, Error> {
        let checked = self.mistake.clone().map_or_else(|| self.draft.check_limits(), Err);
        checked.map_err(|problem| problem.among(&self.sources))?;
        self.build_within_limits(resolve)
    }

    /// Builds the maze of statements that are known to keep to the limits.
    fn build_within_limits(&self, resolve: Resolve) -> Result<Maze, Error> {
        if let Some(first) =
            self.sources.first().filter(|_| self.draft.start.is_none() && self.draft.is_empty())
        {
            return Err(empty(first));
        }
        let resolved = resolve(&self.draft).map_err(|problem| problem.among(&self.sources))?;
        let names = self.sources.iter().map(|source| source.name().into()).collect();
        let asks_for_all_hints = self.draft.hints_reachable == Some(false);
        Ok(Maze::new(resolved, Provenance { names, asks_for_all_hints }))
    }
}

impl Maze {
    /// Reads a `.maze` file.
    ///
    /// # Errors
    ///
    /// If the file cannot be read or is not a maze.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::from_sources(&[Source::from_file(path)?])
    }

    /// Reads one maze from several sources. The statements of each override those before it.
    ///
    /// # Errors
    ///
    /// If they do not make a maze.
    pub fn from_sources(sources: &[Source]) -> Result<Self, Error> {
        // The parser has checked these statements against the limits.
        Builder::from_sources(sources)?.build_within_limits(Draft::resolve)
    }
}

impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_sources(&[Source::new("maze", text)])
    }
}

impl FromStr for MazeTable {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Builder::from_sources(&[Source::new("maze", text)])?.build_table()
    }
}
