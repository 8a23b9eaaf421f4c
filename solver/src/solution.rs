use std::fmt;

use arithmaze_core::{Count, Format, raw};
use arithmaze_search::Path;

use crate::Maze;
use crate::shared::Ordinary;

/// A solution found at run time. It prints in the [line](Format::Line) format.
///
/// ```
/// use arithmaze_solver::{Format, Maze, Verdict};
///
/// let Verdict::Solved(solution) = "9 => 10".parse::<Maze>()?.solve() else { panic!() };
/// assert_eq!(solution.to_string(), "9 +7 /2 +7 -5 = 10");
/// assert_eq!(solution.values(), [9, 16, 8, 15, 10]);
/// assert_eq!(solution.display(Format::Chain).to_string(), "9+7>16÷2>8+7>15-5>10");
/// # Ok::<(), arithmaze_solver::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Solution {
    maze: Maze,
    pub(crate) path: Path,
}

impl Solution {
    pub(crate) fn new(maze: Ordinary<'_>, path: Path) -> Self {
        Self { maze: maze.maze.clone(), path }
    }

    /// Replays some corridors that a search has found.
    pub(crate) fn replayed(maze: Ordinary<'_>, corridors: Vec<u16>, count: Option<Count>) -> Self {
        Self::new(maze, Path::new(&maze.graph(&maze.raw()), corridors, count))
    }

    pub(crate) fn raw(&self) -> raw::SolutionRef<'_> {
        let Ok(maze) = self.maze.ordinary() else {
            unreachable!("`new` takes only an ordinary maze")
        };
        self.path.on(&maze.raw())
    }

    /// The maze that it solves.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The number of moves.
    pub fn len(&self) -> usize {
        self.path.corridors.len()
    }

    /// What its moves cost in all. Where the maze states no costs, that is its length.
    pub fn cost(&self) -> u64 {
        self.path.cost
    }

    /// Whether the maze is solved before any move is made.
    pub fn is_empty(&self) -> bool {
        self.path.corridors.is_empty()
    }

    /// The value after the last move.
    pub fn end(&self) -> i64 {
        self.path.end
    }

    /// Whether it is proven to be the only shortest solution.
    pub fn is_unique(&self) -> bool {
        self.path.shortest == Some(Count::new(1))
    }

    /// How many shortest solutions there are, if this is proven to be one of them and
    /// they have been counted. A solved [`Verdict`](crate::Verdict) always has the count, though it
    /// may be a lower bound.
    pub fn shortest_solutions(&self) -> Option<Count> {
        self.path.shortest
    }

    /// For each move, its corridor's place in the order of declaration, from 0.
    pub fn corridors(&self) -> Vec<usize> {
        self.path.corridors.iter().map(|&corridor| corridor.into()).collect()
    }

    /// The start, and the value after each move.
    pub fn values(&self) -> Vec<i64> {
        [self.maze.start].into_iter().chain(self.steps().map(|step| step.after().value())).collect()
    }

    /// Its moves, in order.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = crate::Move<'_>> + Clone {
        let mut walk = self.maze.walk();
        self.path.corridors.iter().map(move |&corridor| {
            let Ok(step) = walk.make(corridor) else {
                unreachable!("a solution has been replayed")
            };
            walk = step.after();
            step
        })
    }

    /// Whether it is short enough for const evaluation to replay, as `solve_maze!` needs.
    pub fn can_be_baked(&self) -> bool {
        let raw::SolutionRef { maze, path, .. } = self.raw();
        maze.replay_work(path) <= raw::BAKED_TERMS
    }

    /// Its length and what is proven about it: `28 moves, the only shortest solution`.
    pub fn summary(&self) -> impl fmt::Display + use<> {
        raw::Summary(self.raw()).to_string()
    }

    /// The solution in a given format, with no newline at the end.
    pub fn display(&self, format: Format) -> impl fmt::Display + fmt::LowerHex + fmt::UpperHex {
        raw::Printed(self.raw(), format)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.display(Format::Line))
    }
}

/// Prints the values in hex. In a machine word they are bit patterns, so -1 in `i8` is `ff`.
impl fmt::LowerHex for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::LowerHex::fmt(&self.display(Format::Line), f)
    }
}

impl fmt::UpperHex for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::UpperHex::fmt(&self.display(Format::Line), f)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("line", &format_args!("{self}"))
            .field("summary", &format_args!("{}", self.summary()))
            .field("corridors", &format_args!("{:?}", self.path.corridors))
            .field("maze", &self.maze)
            .finish()
    }
}
