use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::{fmt, sync::Arc};

use arithmaze_core::{Division, Goal, MoveLimit, Term, Wrapping, raw};

use crate::Error;
use arithmaze_language::{board::OwnedBoard, goal::OpenGoal, grid::Grid};
use arithmaze_search::TransitionTable;

/// A maze that has been read or built at run time. Cloning it is cheap.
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
#[derive(Clone)]
pub struct Maze {
    pub(crate) board: Arc<OwnedBoard>,
    pub(crate) table: Arc<TransitionTable>,
    pub(crate) start: i64,
    pub(crate) target: Option<i64>,
    pub(crate) goal: Arc<OpenGoal>,
    pub(crate) provenance: Arc<Provenance>,
}

/// Where a maze came from. It is no part of what the maze is.
#[derive(Default)]
pub(crate) struct Provenance {
    /// The names of its sources, which for files are their paths.
    pub names: Vec<String>,
    /// Whether it has `hints all`, which says no more than the default except to a build script.
    pub asks_for_all_hints: bool,
}

impl Maze {
    /// The value at the entrance.
    pub fn start(&self) -> i64 {
        self.start
    }

    /// The value to leave with, or `None` for a goal that is not one value.
    pub fn target(&self) -> Option<i64> {
        self.target
    }

    /// The values that a walk may end on, and which of them is preferred.
    pub fn goal(&self) -> Goal<'_> {
        self.raw().goal()
    }

    /// Its rows, if it is made of tiles.
    pub fn grid(&self) -> Option<&Grid> {
        self.board.grid.as_ref()
    }

    /// The range that the value must stay in.
    pub fn values(&self) -> RangeInclusive<i64> {
        self.board.values()
    }

    /// The values that no move may end on, in rising order.
    pub fn avoided(&self) -> &[i64] {
        &self.board.avoided
    }

    /// What `/` does with a remainder.
    pub fn division(&self) -> Division {
        self.board.division
    }

    /// The machine word that each term wraps to, if there is one.
    pub fn wrapping(&self) -> Option<Wrapping> {
        self.board.wrapping
    }

    /// Whether a corridor may be taken twice running.
    pub fn allows_u_turns(&self) -> bool {
        self.board.u_turns
    }

    /// How many moves a solution may have.
    pub fn move_limit(&self) -> MoveLimit {
        self.board.moves
    }

    /// The terms that follow every operation.
    pub fn after(&self) -> &[Term] {
        self.raw().after_terms()
    }

    /// Whether a walk may be in a room twice.
    pub fn allows_revisits(&self) -> bool {
        self.board.revisits
    }

    /// The values that a solution must hold at some point, in rising order.
    pub fn required_values(&self) -> &[i64] {
        &self.board.through
    }

    /// Whether any move costs other than 1.
    pub fn has_costs(&self) -> bool {
        self.raw().uniform_cost != Some(1)
    }

    /// Its `title`, if it has one.
    pub fn title(&self) -> Option<&str> {
        self.board.title.as_deref()
    }

    /// The same board and rules with another start and target. `None` is `any`.
    ///
    /// # Errors
    ///
    /// If either is outside the maze's `values`.
    pub fn with_ends(&self, start: i64, target: Option<i64>) -> Result<Self, Error> {
        self.board.check("start", start)?;
        target.map_or(Ok(()), |target| self.board.check("target", target))?;
        Ok(Self { start, target, goal: Arc::default(), ..self.clone() })
    }

    #[doc(hidden)]
    pub fn raw(&self) -> raw::MazeRef<'_> {
        self.table.maze(&self.board.raw(self.start, self.target, &self.goal))
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        (self.start, self.target, &self.goal) == (other.start, other.target, &other.goal)
            && self.board == other.board
    }
}

impl Eq for Maze {}

impl Hash for Maze {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.board.fingerprint, self.start, self.target).hash(hasher);
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Maze").field(&self.to_string()).finish()
    }
}
