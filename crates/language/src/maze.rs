//! A maze that owns its data.

use std::ops::RangeInclusive;

use arithmaze_core::Preference;
use arithmaze_core::raw::{Each, EndsRef, MazeRef, PositionTable, Rules};

use crate::board::OwnedBoard;
use crate::goal::OpenGoal;
use crate::grid::Grid;

/// A maze without its transition table. Nothing can walk, search or check it until
/// [`raw`](Self::raw) has been given that table.
#[derive(Clone)]
pub struct OwnedMaze {
    pub rules: Rules<Vec<i64>>,
    pub board: OwnedBoard,
    pub ends: OwnedEnds,
    pub settings: Settings,
}

impl OwnedMaze {
    pub fn raw<'a>(&'a self, table: PositionTable<'a>) -> MazeRef<'a> {
        MazeRef {
            rules: self.rules.borrowed(),
            board: self.board.raw(),
            ends: self.ends.raw(),
            table,
        }
    }
}

/// The start and the goal. An end that has `each` holds the first value of its range.
#[derive(Clone)]
pub struct OwnedEnds {
    pub start: i64,
    pub target: Option<i64>,
    pub goal: OpenGoal,
    pub preference: Option<Preference>,
}

impl OwnedEnds {
    pub fn raw(&self) -> EndsRef<'_> {
        let Self { start, target, ref goal, preference } = *self;
        EndsRef {
            start,
            target,
            goal_ranges: &goal.ranges,
            goal_guards: &goal.guards,
            tuples: goal.raw_tuples(),
            preference,
        }
    }
}

/// How a maze was written, and what it asks of the tools. None of this affects a walk.
#[derive(Clone, PartialEq, Eq)]
pub struct Settings {
    pub style: Style,
    /// The rows, if the style is [`Style::Tiles`].
    pub grid: Option<Grid>,
    /// What the `budget` statement says, if there is one.
    pub budget: Option<u64>,
    /// Whether a hint table holds only the states that a walk can reach.
    pub hints_reachable: bool,
}

/// The kind of statement that a board was written with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// No board was written, so it is the classic one.
    Classic,
    Buttons,
    Rooms,
    Tiles,
}

impl Style {
    /// Whether U-turns are allowed by default.
    pub fn allows_u_turns(self) -> bool {
        matches!(self, Self::Buttons | Self::Tiles)
    }
}

/// The mazes that `each` stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entries {
    pub each: Each,
    pub values: RangeInclusive<i64>,
}
