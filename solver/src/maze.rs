use std::{path::Path, str::FromStr, sync::Arc};

use arithmaze_core::{raw, search::Graph};

use crate::board::Board;
use crate::{Error, Search, Source, Verdict, language};

/// A maze that has been read at run time. Cloning it is cheap.
///
/// It prints in the maze language: on one line, or with `{:#}` as a `.maze` file.
///
/// ```
/// use arithmaze_solver::{Maze, Verdict};
///
/// let maze: Maze = "22 => 999; buttons x2, ÷2, +2; values 1..".parse()?;
/// assert_eq!(maze.to_string(), "22 => 999; buttons *2, /2, +2; values 1..");
/// assert!(matches!(maze.solve(), Verdict::Solved(solution) if solution.len() == 15));
/// # Ok::<(), arithmaze_solver::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Maze {
    pub(crate) board: Arc<Board>,
    pub(crate) start: i64,
    pub(crate) target: Option<i64>,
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
        language::read(sources, true)
    }

    /// The value at the entrance.
    pub fn start(&self) -> i64 {
        self.start
    }

    /// The value to leave with, or `None` for `any`.
    pub fn target(&self) -> Option<i64> {
        self.target
    }

    /// The same board and rules with another start and target. `None` is `any`.
    ///
    /// # Errors
    ///
    /// If either is outside the maze's `values`.
    pub fn with_ends(&self, start: i64, target: Option<i64>) -> Result<Self, Error> {
        self.board.rules.check("start", start)?;
        target.map_or(Ok(()), |target| self.board.rules.check("target", target))?;
        Ok(Self { board: Arc::clone(&self.board), start, target })
    }

    /// Finds the first shortest solution or a proof that there is none, as the macros do.
    /// [`Search`] offers more.
    pub fn solve(&self) -> Verdict {
        Search::new(self).solve()
    }

    /// As [`from_sources`](Self::from_sources), but the start and the target may be left out.
    #[doc(hidden)]
    pub fn board_from_sources(sources: &[Source]) -> Result<Self, Error> {
        language::read(sources, false)
    }

    #[doc(hidden)]
    pub fn raw(&self) -> raw::Maze<'_> {
        self.board.raw(self.start, self.target)
    }

    /// `raw` must be [`Self::raw`].
    pub(crate) fn graph<'a>(&'a self, raw: &'a raw::Maze<'a>) -> Graph<'a> {
        Graph { maze: raw, inbound: &self.board.inbound, arrivals: &self.board.arrivals }
    }
}

impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::from_sources(&[Source::new("maze", text)])
    }
}

impl std::fmt::Debug for Maze {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Maze").field(&self.to_string()).finish()
    }
}
