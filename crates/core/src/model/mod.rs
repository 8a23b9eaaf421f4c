//! Plain data: a maze's rules, board, ends and transition table, and what one move does.
//!
//! The types borrow their data, so the same code serves mazes that were baked and mazes that the
//! solver reads at run time.

mod board;
mod count;
mod ends;
pub mod features;
mod goal;
mod guard;
mod numbers;
mod operation;
mod path;
mod rows;
mod rules;
mod save;
mod step;
mod table;
mod tiles;

pub use board::Board;
pub use count::Count;
pub use ends::{Each, EndsRef};
pub use goal::{Goal, Tuples};
pub use guard::{Comparison, Guard};
pub(crate) use numbers::write_tuple;
pub use numbers::{NamedNumber, ShownNumbers};
pub use operation::{BorrowedOperation, Operation};
pub(crate) use operation::{WriteOperation, write_operation};
pub use path::{Answer, BAKED_TERMS, Corridors, OperandMove, PathRef, SolutionRef};
pub(crate) use rows::run_in;
pub use rows::{CorridorRow, CorridorRules, PositionRow, RoomRow, Run, TransitionRow};
pub use rules::{Division, MoveLimit, Preference, Rules};
pub(crate) use save::identity;
pub use save::{RestoreError, Save};
pub use step::{Place, State};
pub use table::PositionTable;
pub use tiles::{Cell, Offset, TileDirection, WALL};

use crate::term::{OperandRange, Wrapping};

/// Bits that record what a walk has collected or used up. From the lowest bit, there is one for
/// each value of `through`, one for each room of `visit`, and one for each room if revisits are
/// forbidden. Then each corridor with `uses` has a counter, which is just wide enough for its limit
/// and at least one bit wide.
pub type Marks = u128;

/// A whole maze. Only this type can be walked, searched or checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MazeRef<'a> {
    pub rules: Rules<&'a [i64]>,
    pub board: Board<'a>,
    pub ends: EndsRef<'a>,
    pub table: PositionTable<'a>,
}

impl<'a> MazeRef<'a> {
    pub const fn goal(&self) -> Goal<'a> {
        self.ends.goal(self.board.numbers)
    }

    /// Whether a walk may end on a value, whatever is preferred.
    #[inline]
    pub const fn may_end_on(&self, value: i64) -> bool {
        self.ends.admit(value, self.board.numbers)
    }

    /// Whether a position is in an exit room.
    #[inline]
    pub const fn is_exit(&self, position: u16) -> bool {
        self.board.is_exit(self.table.room(position))
    }

    /// Whether the best way on from a state depends on the number of moves made.
    pub const fn is_timed(&self) -> bool {
        match self.rules.moves {
            MoveLimit::Exactly(_) => true,
            MoveLimit::AtMost(_) => self.board.uniform_cost.is_none(),
            MoveLimit::Unlimited => false,
        }
    }

    /// The same maze with a value as its start, or as its whole goal.
    #[must_use]
    pub const fn with(&self, end: Each, value: i64) -> Self {
        Self { ends: self.ends.with(end, value), ..*self }
    }

    /// The maze of a table's entry for a value, given the maze of any entry.
    #[must_use]
    pub const fn entry(&self, each: Each, value: i64) -> Self {
        Self { ends: self.ends.entry(each, value, self.board.numbers), ..*self }
    }

    /// The same maze with another range for `values`.
    #[must_use]
    pub const fn with_values(&self, lowest: i64, highest: i64) -> Self {
        Self { rules: Rules { lowest, highest, ..self.rules }, ..*self }
    }

    /// The same maze with another limit on moves.
    #[must_use]
    pub const fn with_moves(&self, moves: MoveLimit) -> Self {
        Self { rules: Rules { moves, ..self.rules }, ..*self }
    }

    /// The same maze without `uses`, `revisits`, `through` and `visit`.
    #[must_use]
    pub const fn without_marks(&self) -> Self {
        let rules = Rules { marks: 0, revisits: true, through: &[] as &[i64], ..self.rules };
        Self { rules, board: Board { visit: &[], ..self.board }, ..*self }
    }
}

/// A maze with too many operands to list a corridor for each. It can only be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WideRef<'a> {
    pub rules: Rules<&'a [i64]>,
    /// A corridor for each range, with the first operand of that range.
    pub board: Board<'a>,
    /// For each corridor, its range of operands, if it has one.
    pub ranges: &'a [Option<OperandRange>],
    /// The machine word, which a wide board always has.
    pub word: Wrapping,
    pub ends: EndsRef<'a>,
}
