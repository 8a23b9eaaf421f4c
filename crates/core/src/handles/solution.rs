use core::fmt;

use crate::{Corridor, Count, Format, Maze, Move, VerifyError, raw};

/// A walk that solves a maze, verified at compile time.
///
/// `solve_maze!`, `verify_path!` and build scripts make one. It prints in the
/// [line](Format::Line) format.
///
/// ```
/// use arithmaze::{Solution, solve_maze};
///
/// const ANSWER: Solution = solve_maze!(9 => 10);
/// const _: () = assert!(ANSWER.len() == 4 && ANSWER.is_unique());
///
/// assert_eq!(ANSWER.to_string(), "9 +7 /2 +7 -5 = 10");
/// let values: Vec<i64> = ANSWER.steps().map(|step| step.after().value()).collect();
/// assert_eq!(values, [16, 8, 15, 10]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Solution(pub(crate) raw::SolutionRef<'static>);

impl Solution {
    /// The maze that it solves.
    pub const fn maze(&self) -> Maze {
        Maze(self.0.maze)
    }

    /// The number of moves.
    #[inline]
    pub const fn len(&self) -> usize {
        self.0.path.len()
    }

    /// What its moves cost in all. Where the maze states no costs, that is its length.
    pub const fn cost(&self) -> u64 {
        self.0.cost
    }

    /// Whether the maze is solved before any move is made.
    pub const fn is_empty(&self) -> bool {
        self.0.path.is_empty()
    }

    /// The value before the first move.
    pub const fn start(&self) -> i64 {
        self.0.maze.start
    }

    /// The value after the last move.
    pub const fn end(&self) -> i64 {
        self.0.end
    }

    /// Whether it is proven that no solution is cheaper, or as cheap and shorter. That always
    /// holds for `solve_maze!`, and for `verify_path!` only where a search showed it.
    pub const fn is_shortest(&self) -> bool {
        self.0.shortest.is_some()
    }

    /// Whether it is proven to be the only shortest solution.
    pub const fn is_unique(&self) -> bool {
        matches!(self.0.shortest, Some(count) if matches!(count.exact(), Some(1)))
    }

    /// How many shortest solutions there are, if this is proven to be one of them.
    pub const fn shortest_solutions(&self) -> Option<Count> {
        self.0.shortest
    }

    /// The corridor crossed by the move at `index`, from 0, or `None` past the last.
    pub const fn corridor(&self, index: usize) -> Option<Corridor> {
        if index < self.len() { self.maze().corridor(self.0.path[index] as usize) } else { None }
    }

    /// Its moves, in order.
    pub fn steps(&self) -> impl Iterator<Item = Move> + ExactSizeIterator + Clone + use<> {
        let maze = self.maze();
        let mut walk = maze.walk();
        self.0.path.iter().map(move |&index| {
            let Ok(step) = walk.make(Corridor { index, maze }) else {
                unreachable!("a solution verifies before it exists")
            };
            walk = step.after();
            step
        })
    }

    /// The solution in a given format, with no newline at the end.
    pub fn display(&self, format: Format) -> impl fmt::Display + use<> {
        raw::Printed(self.0, format)
    }

    /// Its length and what is proven about it: `28 moves, the only shortest solution`.
    pub fn summary(&self) -> impl fmt::Display + use<> {
        raw::Summary(self.0)
    }

    /// Checks the transition table and replays the path, as the compiler did.
    ///
    /// That proves the path legal. A [`Certificate`](crate::Certificate) proves it cheapest.
    ///
    /// # Errors
    ///
    /// Says which move breaks which rule, or which row of the table is wrong.
    pub const fn verify(&self) -> Result<(), VerifyError> {
        tri!(self.0.maze.verify());
        self.0.verify_path()
    }

    #[doc(hidden)]
    pub const fn raw(&self) -> raw::SolutionRef<'static> {
        self.0
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Format::Line).fmt(f)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self}; {})", raw::Summary(self.0))
    }
}
