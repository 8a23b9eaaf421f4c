//! What the pieces of an answer say about the walk.

use std::fmt;

use arithmaze_core::raw::{MazeRef, Offset, Rules};
use arithmaze_core::{Term, Violation};

use crate::error::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// This term is applied next.
    Term(Term),
    /// The value is now this.
    Holds(i64),
    /// Some move makes the value this.
    Reaches(i64),
    /// Either this negative number is added, or the value is now this.
    Signed(i64),
    /// A move with this label is made.
    Label(LabelMatch),
    Corridor(u16),
    /// Some move is made. If the aim names only the room that the walk is already in, no move is
    /// needed.
    Move,
    /// The walk has had this many moves.
    Length(i64),
    /// The terms on either side of this belong to different moves.
    Pause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LabelMatch {
    /// A corridor that has the label.
    pub corridor: u16,
    /// Whether the label was written with the same capital and small letters.
    pub is_exact: bool,
}

impl LabelMatch {
    /// Whether the written label could mean a corridor out of a room. If some corridor there
    /// matches its case exactly, only exact matches count.
    pub fn fits(self, maze: &MazeRef<'_>, room: u16, corridor: u16) -> bool {
        let label = |corridor| maze.board.operation(corridor).label().unwrap_or_default();
        let written = label(self.corridor);
        let own = label(corridor);
        let has_exact =
            || self.is_exact && maze.board.doors_of(room).any(|door| label(door) == written);
        own == written || (own.to_lowercase() == written.to_lowercase() && !has_exact())
    }
}

/// The steps between tiles that a word could mean, with a bit for each of [`Offset::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Heading(u8);

impl Heading {
    pub const ACROSS: Self = Self(0b0001_1000);
    pub const DIAGONAL: Self = Self(0b1010_0101);

    pub fn of(down: i8, right: i8) -> Self {
        let index = Offset::ALL.iter().position(|&way| way == Offset { down, right });
        Self(index.map_or(0, |index| 1 << index))
    }

    /// The step, if the heading has only one.
    fn only(self) -> Option<Offset> {
        self.0.is_power_of_two().then(|| Offset::ALL[self.0.trailing_zeros() as usize])
    }

    /// The diagonal step between two straight ones that are at a right angle.
    pub fn with(self, other: Self) -> Option<Self> {
        let [a, b] = [self.only()?, other.only()?];
        let is_corner = a.down * b.down == 0 && a.right * b.right == 0;
        is_corner.then(|| Self::of(a.down + b.down, a.right + b.right))
    }

    pub fn fits(self, maze: &MazeRef<'_>, corridor: u16) -> bool {
        (0..8)
            .any(|index| self.0 >> index & 1 == 1 && maze.board.leads(corridor, Offset::ALL[index]))
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.only() {
            Some(way) => way.fmt(f),
            None => f.write_str(if *self == Self::ACROSS { "across" } else { "diagonally" }),
        }
    }
}

/// What a corridor makes of a value, whether or not `values` and `avoid` allow that result.
pub(super) fn result_of(maze: &MazeRef<'_>, corridor: u16, value: i64) -> Result<i64, Violation> {
    let rules = Rules { lowest: i64::MIN, highest: i64::MAX, avoided: &[] as &[i64], ..maze.rules };
    MazeRef { rules, ..*maze }.apply(corridor, value)
}

/// Where a move is said to go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Aim {
    pub heading: Option<Heading>,
    pub room: Option<u16>,
    /// Whether the room may instead be the one that the move leaves, as in `a1 right`.
    pub may_leave: bool,
}

impl Aim {
    pub fn fits(self, maze: &MazeRef<'_>, from: u16, corridor: u16) -> bool {
        let has_room = |room| {
            maze.board.other_end(corridor, from) == Some(room) || (self.may_leave && room == from)
        };
        self.heading.is_none_or(|heading| heading.fits(maze, corridor))
            && self.room.is_none_or(has_room)
    }
}

/// A claim, where its move goes if it makes one, and where it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Statement {
    pub claim: Claim,
    pub aim: Aim,
    pub span: Span,
}

impl Statement {
    pub fn new(claim: Claim, span: Span) -> Self {
        Self { claim, aim: Aim::default(), span }
    }

    pub fn makes_a_move(&self) -> bool {
        !matches!(self.claim, Claim::Holds(_) | Claim::Length(_) | Claim::Pause)
    }
}

/// One thing that a whole answer could mean.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Reading {
    /// The statements, in the order of the walk. There is at least one.
    pub statements: Vec<Statement>,
    /// An aim for each move, if the answer lists its route apart from its arithmetic.
    pub route: Vec<Aim>,
}

/// How much weight a reading has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trust {
    /// An ordinary reading. If no reading is legal, the error describes one of these.
    Plain,
    /// A reading that counts only if no plain reading is legal. The error never describes one of
    /// these.
    Guess,
    /// If only a reading of this kind is legal, the answer is too ambiguous to mark. The text says
    /// why.
    Doubt(&'static str),
}
