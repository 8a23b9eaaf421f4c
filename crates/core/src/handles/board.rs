//! Views of a maze's rooms and corridors.

use core::fmt;

use crate::{Maze, Operation, raw};

/// A room of a [`Maze`]. It prints as its name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Room {
    // The index comes first, so that unequal handles differ before their boards are compared.
    pub(crate) index: u16,
    pub(crate) maze: Maze,
}

impl Room {
    /// The index of the room. Rooms are numbered from 0, in the order in which the corridors name
    /// them.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// The name of the room. The one room of a `buttons` maze is `keypad`.
    pub const fn name(self) -> &'static str {
        self.maze.shared.raw.board.name(self.index)
    }

    /// Whether a solution may end here.
    pub const fn is_exit(self) -> bool {
        self.maze.shared.raw.board.is_exit(self.index)
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Room {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Room").field(&self.name()).finish()
    }
}

/// A corridor of a [`Maze`]. A button is a corridor from a room to itself.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Corridor {
    // The index comes first, so that unequal handles differ before their boards are compared.
    pub(crate) index: u16,
    pub(crate) maze: Maze,
}

impl Corridor {
    const fn raw(self) -> raw::CorridorRow {
        self.maze.shared.raw.board.corridor(self.index)
    }

    /// The index of the corridor. Corridors are numbered from 0, in the order in which they were
    /// declared.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// The room that was written first.
    pub const fn from(self) -> Room {
        Room { maze: self.maze, index: self.raw().from }
    }

    /// The room that was written second.
    pub const fn to(self) -> Room {
        Room { maze: self.maze, index: self.raw().to }
    }

    /// Whether the corridor may also be crossed from [`to`](Self::to) to [`from`](Self::from).
    pub const fn is_two_way(self) -> bool {
        self.raw().two_way
    }

    /// What the corridor does to the value, whichever way it is crossed.
    pub const fn operation(self) -> Operation {
        let shared = self.maze.shared;
        shared.raw.board.operation_written_by(self.index, shared.write_operation)
    }
}

impl fmt::Debug for Corridor {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arrow = if self.is_two_way() { "<->" } else { "->" };
        write!(f, "Corridor({} {arrow} {}: {})", self.from(), self.to(), self.operation().in_full())
    }
}

impl Maze {
    /// The rooms that a solution must be in at some point.
    pub fn required_rooms(self) -> impl Iterator<Item = Room> + ExactSizeIterator + Clone {
        self.shared.raw.board.visit.iter().map(move |&index| Room { maze: self, index })
    }

    /// The room where every walk begins.
    pub const fn entrance(self) -> Room {
        Room { maze: self, index: self.shared.raw.board.entrance }
    }

    /// The number of rooms.
    pub const fn room_count(self) -> usize {
        self.shared.raw.board.room_count()
    }

    /// The room with this [index](Room::index), or `None` past the last.
    pub const fn room(self, index: usize) -> Option<Room> {
        if index < self.room_count() {
            Some(Room { maze: self, index: index as u16 })
        } else {
            None
        }
    }

    /// Every room.
    pub fn rooms(self) -> impl Iterator<Item = Room> + ExactSizeIterator + Clone {
        (0..self.room_count() as u16).map(move |index| Room { maze: self, index })
    }

    /// The number of corridors.
    pub const fn corridor_count(self) -> usize {
        self.shared.raw.board.corridor_count()
    }

    /// The corridor with this [index](Corridor::index), or `None` past the last.
    pub const fn corridor(self, index: usize) -> Option<Corridor> {
        if index < self.corridor_count() {
            Some(Corridor { maze: self, index: index as u16 })
        } else {
            None
        }
    }

    /// Every corridor, in the order declared.
    pub fn corridors(self) -> impl Iterator<Item = Corridor> + ExactSizeIterator + Clone {
        (0..self.corridor_count() as u16).map(move |index| Corridor { maze: self, index })
    }
}
