use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::{fmt, sync::Arc};

use arithmaze_core::{Division, Goal, MoveLimit, Term, Wrapping, raw};

use crate::shared::{Data, Ordinary, Provenance, Shared};
use crate::{Builder, Error};
use arithmaze_language::goal::OpenGoal;
use arithmaze_language::grid::Grid;
use arithmaze_language::maze::OwnedEnds;
use arithmaze_language::syntax::Resolved;
use arithmaze_language::{Span, values};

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
    pub(crate) start: i64,
    /// See [`raw::EndsRef::aim`].
    pub(crate) aim: Option<i64>,
    /// All of the maze but its start and its aim, which the entries of a table share.
    pub(crate) shared: Arc<Shared>,
    pub(crate) provenance: Arc<Provenance>,
}

impl Maze {
    /// The value at the entrance.
    pub fn start(&self) -> i64 {
        self.start
    }

    /// The value to leave with, or `None` for a goal that is not one value.
    pub fn target(&self) -> Option<i64> {
        self.ends().target
    }

    /// The names of the maze's `numbers`, in the order in which they were declared. A maze without that
    /// statement has one number, the value, which has no name.
    pub fn number_names(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.board().numbers.iter().map(raw::NamedNumber::name)
    }

    /// The range of each of those named numbers.
    pub fn number_ranges(&self) -> impl ExactSizeIterator<Item = RangeInclusive<i64>> + Clone {
        self.board().numbers.iter().map(|number| number.lowest..=number.highest())
    }

    /// The named numbers that a value is the code of or, if the maze has none, the value itself.
    pub fn numbers_in(&self, value: i64) -> impl Iterator<Item = i64> + Clone {
        self.board().numbers_in(value)
    }

    /// The values that a walk may end on, and which of them is preferred.
    pub fn goal(&self) -> Goal<'_> {
        self.ends().goal(self.board().numbers)
    }

    /// Its rows, if it is made of tiles.
    pub fn grid(&self) -> Option<&Grid> {
        self.settings().grid.as_ref()
    }

    /// The range that the value must stay in.
    pub fn values(&self) -> RangeInclusive<i64> {
        self.rules().values()
    }

    /// The values that no move may end on, in rising order.
    pub fn avoided(&self) -> &[i64] {
        self.rules().avoided
    }

    /// What `/` does with a remainder.
    pub fn division(&self) -> Division {
        self.rules().division
    }

    /// The machine word that each term wraps to, if there is one.
    pub fn wrapping(&self) -> Option<Wrapping> {
        self.rules().wrapping
    }

    /// Whether a corridor may be taken twice running.
    pub fn allows_u_turns(&self) -> bool {
        self.rules().u_turns
    }

    /// How many moves a solution may have.
    pub fn move_limit(&self) -> MoveLimit {
        self.rules().moves
    }

    /// The terms that follow every operation.
    pub fn after(&self) -> &[Term] {
        self.board().after_terms()
    }

    /// Whether a walk may be in a room twice.
    pub fn allows_revisits(&self) -> bool {
        self.rules().revisits
    }

    /// The values that a solution must hold at some point, in rising order.
    pub fn required_values(&self) -> &[i64] {
        self.rules().through
    }

    /// Whether any move costs other than 1.
    pub fn has_costs(&self) -> bool {
        self.board().uniform_cost != Some(1)
    }

    /// Its `title`, if it has one.
    pub fn title(&self) -> Option<&str> {
        self.board().title
    }

    /// The same board and rules with another start and target. `None` is `any`. With `numbers`, both are
    /// codes, as [`Walk::value`](crate::Walk::value) gives them.
    ///
    /// # Errors
    ///
    /// If either is outside the maze's `values`, or if a [wide](Self::is_wide) board would have no
    /// target.
    pub fn with_ends(&self, start: i64, target: Option<i64>) -> Result<Self, Error> {
        let check = |what, value| values::check_end(self.rules(), what, value, Span::NOWHERE);
        check("start", start)
            .and_then(|()| target.map_or(Ok(()), |target| check("target", target)))
            .map_err(|problem| problem.among(&[]))?;
        match self.shared.borrow_owner() {
            Data::Ordinary { maze, .. } if maze.ends.goal == OpenGoal::default() => {
                Ok(Self { start, aim: target, ..self.clone() })
            }
            Data::Ordinary { maze, .. } => {
                let mut maze = maze.clone();
                maze.ends = OwnedEnds { start, target, goal: OpenGoal::default(), ..maze.ends };
                Ok(Self::new(Resolved::Ordinary(maze), (*self.provenance).clone()))
            }
            Data::Wide(_) => {
                let maze = Builder::from(self).ends(start, target).build()?;
                Ok(Self { provenance: self.provenance.clone(), ..maze })
            }
        }
    }

    /// The maze as the internal crates take it, for their tests and benchmarks, unless it is wide.
    #[doc(hidden)]
    pub fn raw(&self) -> Option<raw::MazeRef<'_>> {
        Some(self.ordinary().ok()?.raw())
    }
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        let has_same_rest = || {
            (self.rules(), self.board(), self.ranges(), self.settings())
                == (other.rules(), other.board(), other.ranges(), other.settings())
        };
        self.ends() == other.ends() && (Arc::ptr_eq(&self.shared, &other.shared) || has_same_rest())
    }
}

impl Eq for Maze {}

impl Hash for Maze {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let fingerprint = self.ordinary().map(Ordinary::fingerprint).ok();
        (fingerprint, self.start, self.target()).hash(hasher);
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Maze").field(&self.to_string()).finish()
    }
}
