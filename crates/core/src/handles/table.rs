//! Views of a maze's transition table.

use core::fmt;

use crate::{Corridor, Maze, Room, raw};

/// A room and the corridor that you came by: one row of the transition table.
///
/// Where U-turns are allowed the corridor makes no difference, so each room is one position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    // The index comes first, so that unequal handles differ before their boards are compared.
    pub(crate) index: u16,
    pub(crate) maze: Maze,
}

impl Position {
    const fn raw(self) -> raw::PositionRow {
        self.maze.shared.raw.table.position(self.index)
    }

    const fn view(self, raw: raw::TransitionRow) -> Transition {
        let maze = self.maze;
        Transition {
            corridor: Corridor { maze, index: raw.corridor },
            to: Position { maze, index: raw.to },
        }
    }

    /// The index of this row in the transition table. The entrance is row 0.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// The room.
    pub const fn room(self) -> Room {
        Room { maze: self.maze, index: self.raw().room }
    }

    /// The corridor that may not be taken next, if there is one.
    pub const fn came_by(self) -> Option<Corridor> {
        match self.raw().came_by {
            Some(index) => Some(Corridor { maze: self.maze, index }),
            None => None,
        }
    }

    /// The [transition](Self::transitions) with an index, or `None` past the last.
    pub const fn transition(self, index: usize) -> Option<Transition> {
        let raw::Run { start, end } = self.raw().transitions;
        if index as u64 >= (end - start) as u64 {
            return None;
        }
        Some(self.view(self.maze.shared.raw.table.transition(start + index as u32)))
    }

    /// The moves from this position, whatever the value, in the order in which their corridors were
    /// declared.
    pub fn transitions(self) -> impl Iterator<Item = Transition> + ExactSizeIterator + Clone {
        self.maze.shared.raw.table.transitions_from(self.index).map(move |raw| self.view(raw))
    }
}

impl fmt::Debug for Position {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position")
            .field("index", &self.index)
            .field("room", &self.room())
            .field("came_by", &self.came_by())
            .field("maze", &self.maze)
            .finish()
    }
}

/// A move that a [`Position`] offers, and where it leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transition {
    corridor: Corridor,
    to: Position,
}

impl Transition {
    /// The corridor to cross.
    pub const fn corridor(self) -> Corridor {
        self.corridor
    }

    /// The position that the move leads to.
    pub const fn to(self) -> Position {
        self.to
    }
}

impl Maze {
    /// The number of rows in the transition table.
    pub const fn position_count(self) -> usize {
        self.shared.raw.table.position_count()
    }

    /// The position with this [index](Position::index), or `None` past the last.
    pub const fn position(self, index: usize) -> Option<Position> {
        if index < self.position_count() {
            Some(Position { maze: self, index: index as u16 })
        } else {
            None
        }
    }

    /// The transition table, row by row, from the entrance.
    pub fn positions(self) -> impl Iterator<Item = Position> + ExactSizeIterator + Clone {
        (0..self.position_count() as u16).map(move |index| Position { maze: self, index })
    }

    /// The number of transitions in the whole table.
    pub const fn transition_count(self) -> usize {
        self.shared.raw.table.transition_count()
    }
}
