use core::{fmt, iter};

use super::maze::List;
use super::steps::Steps;
use crate::format::Arithmetic;
use crate::{Corridor, Count, Format, Maze, Move, VerifyError, Walk, raw};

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
pub struct Solution {
    maze: Maze,
    path: raw::PathRef<'static>,
    end: i64,
    cost: u64,
    shortest: Option<Count>,
}

impl Solution {
    pub(crate) const fn new(maze: Maze, answer: raw::Answer<'static>) -> Self {
        let raw::Answer { path, end, cost, shortest } = answer;
        Self { maze, path, end, cost, shortest }
    }

    /// The maze that this solves.
    pub const fn maze(&self) -> Maze {
        self.maze
    }

    /// The number of moves.
    #[inline]
    pub const fn len(&self) -> usize {
        self.path.len()
    }

    /// The total cost of the moves. If the maze states no costs, that is the number of moves.
    pub const fn cost(&self) -> u64 {
        self.cost
    }

    /// Whether the maze is solved before any move is made.
    pub const fn is_empty(&self) -> bool {
        self.path.is_empty()
    }

    /// The value before the first move.
    pub const fn start(&self) -> i64 {
        self.maze.start
    }

    /// The value after the last move.
    pub const fn end(&self) -> i64 {
        self.end
    }

    /// Whether no solution is cheaper, or as cheap and shorter, and that has been proven. This is
    /// always true for `solve_maze!`. For `verify_path!` it is true only if a search showed it.
    pub const fn is_shortest(&self) -> bool {
        self.shortest.is_some()
    }

    /// Whether this is proven to be the only shortest solution.
    pub const fn is_unique(&self) -> bool {
        matches!(self.shortest, Some(count) if matches!(count.exact(), Some(1)))
    }

    /// How many shortest solutions there are, if this is proven to be one of them.
    pub const fn shortest_solutions(&self) -> Option<Count> {
        self.shortest
    }

    /// The corridor crossed by the move at `index`, from 0, or `None` past the last.
    pub const fn corridor(&self, index: usize) -> Option<Corridor> {
        if index < self.len() { self.maze().corridor(self.path.at(index) as usize) } else { None }
    }

    /// The moves, in order. A `for` loop over the solution gives the same moves.
    #[inline]
    pub fn steps(&self) -> Steps {
        // `Maze::walk` is const, so it would link the code for marks.
        let Maze { start, shared, .. } = self.maze;
        let room = shared.raw.board.entrance;
        let place = raw::Place::first(room, start, shared.arrive(room, start, 0));
        Steps { walk: Walk::new(self.maze, 0, place), path: self.path.corridors() }
    }

    /// The start, and the value after each move.
    ///
    /// ```
    /// assert!(arithmaze::solve_maze!(9 => 10).values().eq([9, 16, 8, 15, 10]));
    /// ```
    #[inline]
    pub fn values(&self) -> impl Iterator<Item = i64> + Clone + use<> {
        let (shared, mut path, mut next) =
            (self.maze.shared, self.path.corridors(), Some(self.start()));
        iter::from_fn(move || {
            let value = next?;
            next = path.next().and_then(|corridor| shared.apply(corridor, value));
            Some(value)
        })
    }

    /// The start and the value after each move, as an array. `N` must be `len() + 1`.
    ///
    /// ```
    /// const NINE: arithmaze::Solution = arithmaze::solve_maze!(9 => 10);
    /// const VALUES: [i64; NINE.len() + 1] = NINE.values_array();
    /// assert_eq!(VALUES, [9, 16, 8, 15, 10]);
    /// ```
    ///
    /// # Panics
    ///
    /// If `N` is any other number. In a `const`, that is a compile error.
    #[track_caller]
    pub const fn values_array<const N: usize>(&self) -> [i64; N] {
        assert!(N == self.len() + 1, "`values_array` needs an array of `len() + 1` values");
        let mut values = [self.start(); N];
        let mut index = 1;
        while index < N {
            let Ok(value) = self.maze.shared.raw.apply(self.path.at(index - 1), values[index - 1])
            else {
                unreachable!()
            };
            values[index] = value;
            index += 1;
        }
        values
    }

    /// The corridor of each move. It does no arithmetic.
    #[inline]
    pub fn corridors(&self) -> impl Iterator<Item = Corridor> + ExactSizeIterator + Clone + use<> {
        let maze = self.maze;
        self.path.corridors().map(move |index| Corridor { index, maze })
    }

    /// The solution in a given format, with no newline at the end.
    pub fn display(
        &self,
        format: Format,
    ) -> impl fmt::Display + fmt::LowerHex + fmt::UpperHex + use<> {
        raw::Printed(self.raw(), format)
    }

    /// The length of the solution and what is proven about it: `28 moves, the only shortest
    /// solution`.
    pub fn summary(&self) -> impl fmt::Display + use<> {
        raw::Summary(self.raw())
    }

    /// Checks the transition table and replays the path, as the compiler did.
    ///
    /// That proves the path legal. A [`Certificate`](crate::Certificate) proves it cheapest.
    ///
    /// # Errors
    ///
    /// Says which move breaks which rule, or which row of the table is wrong.
    pub const fn verify(&self) -> Result<(), VerifyError> {
        tri!(self.maze.verify());
        self.raw().verify_path()
    }

    #[doc(hidden)]
    pub const fn raw(&self) -> raw::SolutionRef<'static> {
        let Self { path, end, cost, shortest, .. } = *self;
        raw::SolutionRef { maze: self.maze.raw(), path, end, cost, shortest }
    }
}

impl IntoIterator for Solution {
    type Item = Move;
    type IntoIter = Steps;

    #[inline]
    fn into_iter(self) -> Steps {
        self.steps()
    }
}

#[expect(clippy::into_iter_without_iter, reason = "it is called `steps`")]
impl IntoIterator for &Solution {
    type Item = Move;
    type IntoIter = Steps;

    fn into_iter(self) -> Steps {
        self.steps()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // This does not go through `display`, which would link every format.
        let shared = self.maze.shared;
        if let Some(write) = shared.write_line {
            return write(&shared.raw.board, self.start(), self.path, self.end, f);
        }
        write!(f, "{}", self.start())?;
        for corridor in self.path.corridors() {
            write!(f, " {}", Arithmetic(shared.raw.board.own_terms(corridor)))?;
        }
        write!(f, " = {}", self.end)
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
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("line", &format_args!("{self}"))
            .field("summary", &format_args!("{}", self.summary()))
            .field("corridors", &format_args!("{:?}", List(self.path.corridors())))
            .field("maze", &self.maze)
            .finish_non_exhaustive()
    }
}
