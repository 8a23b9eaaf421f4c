use core::{fmt, ops::RangeInclusive};

use crate::{Division, Goal, MoveLimit, Term, VerifyError, Wrapping, raw};

/// A board, its rules and its transition table, verified at compile time.
///
/// It is a small handle on static data. `maze!` makes one, and every
/// [`Solution`](crate::Solution) and [`HintTable`](crate::HintTable) carries one.
///
/// ```
/// use arithmaze::{Maze, maze};
///
/// const BOARD: Maze = maze!(2011 => 2012);
/// const _: () = assert!(BOARD.position_count() == 9 && BOARD.transition_count() == 18);
///
/// let rooms: Vec<_> = BOARD.rooms().map(|room| room.name()).collect();
/// assert_eq!(rooms, ["left", "middle", "right"]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Maze {
    pub(crate) start: i64,
    pub(crate) target: Option<i64>,
    /// All of the maze but its start and its target, which the entries of a table share.
    pub(crate) shared: &'static raw::MazeRef<'static>,
}

impl Maze {
    /// The value at the entrance.
    pub const fn start(self) -> i64 {
        self.start
    }

    /// The value to leave with, or `None` for a goal that is not one value.
    pub const fn target(self) -> Option<i64> {
        self.target
    }

    /// The values that a walk may end on, and which of them is preferred.
    pub const fn goal(self) -> Goal<'static> {
        self.raw().ends.goal()
    }

    /// The range that the value must stay in.
    pub const fn values(self) -> RangeInclusive<i64> {
        self.shared.rules.lowest..=self.shared.rules.highest
    }

    /// The values that no move may end on, in rising order.
    pub const fn avoided(self) -> &'static [i64] {
        self.shared.rules.avoided
    }

    /// What `/` does with a remainder.
    pub const fn division(self) -> Division {
        self.shared.rules.division
    }

    /// The machine word that each term wraps to, if there is one.
    pub const fn wrapping(self) -> Option<Wrapping> {
        self.shared.rules.wrapping
    }

    /// Whether a corridor may be taken twice running.
    pub const fn allows_u_turns(self) -> bool {
        self.shared.rules.u_turns
    }

    /// How many moves a solution may have.
    pub const fn move_limit(self) -> MoveLimit {
        self.shared.rules.moves
    }

    /// The terms that follow every operation.
    pub const fn after(self) -> &'static [Term] {
        self.shared.board.after_terms()
    }

    /// Whether a walk may be in a room twice.
    pub const fn allows_revisits(self) -> bool {
        self.shared.rules.revisits
    }

    /// The values that a solution must hold at some point, in rising order.
    pub const fn required_values(self) -> &'static [i64] {
        self.shared.rules.through
    }

    /// The `title` of the maze, if it has one.
    pub const fn title(self) -> Option<&'static str> {
        self.shared.board.title
    }

    /// Checks the transition table against the rooms, corridors and rules, as the compiler did.
    ///
    /// # Errors
    ///
    /// Names the first row that is wrong.
    pub const fn verify(self) -> Result<(), VerifyError> {
        self.raw().verify()
    }

    #[doc(hidden)]
    pub const fn raw(self) -> raw::MazeRef<'static> {
        let ends = raw::EndsRef { start: self.start, target: self.target, ..self.shared.ends };
        raw::MazeRef { ends, ..*self.shared }
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Maze")
            .field("start", &self.start())
            .field("target", &self.target())
            .field("rooms", &self.room_count())
            .field("corridors", &self.corridor_count())
            .finish_non_exhaustive()
    }
}
