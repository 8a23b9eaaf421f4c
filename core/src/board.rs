//! Views of a maze's rooms, corridors and operations.

use core::fmt;

use crate::{Guard, Maze, Term, raw};

/// A room of a [`Maze`]. It prints as its name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Room {
    pub(crate) maze: Maze,
    pub(crate) index: u16,
}

impl Room {
    /// Its place among the rooms, which are numbered from 0 as the corridors name them.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// Its name. The one room of a `buttons` maze is `keypad`.
    pub const fn name(self) -> &'static str {
        self.maze.0.name(self.index)
    }

    /// Whether a solution may end here.
    pub const fn is_exit(self) -> bool {
        self.maze.0.rooms[self.index()].exit
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Room").field(&self.name()).finish()
    }
}

/// A corridor of a [`Maze`]. A button is a corridor from a room to itself.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Corridor {
    pub(crate) maze: Maze,
    pub(crate) index: u16,
}

impl Corridor {
    const fn raw(self) -> &'static raw::Corridor {
        &self.maze.0.corridors[self.index()]
    }

    /// Its place among the corridors, which are numbered from 0 as they were declared.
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

    /// Whether it may also be crossed from [`to`](Self::to) to [`from`](Self::from).
    pub const fn is_two_way(self) -> bool {
        self.raw().two_way
    }

    /// What it does to the value, whichever way it is crossed.
    pub const fn operation(self) -> Operation {
        Operation { terms: self.maze.0.terms_of(self.index), guard: self.raw().guard }
    }
}

impl fmt::Debug for Corridor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arrow = if self.is_two_way() { "<->" } else { "->" };
        write!(f, "Corridor({} {arrow} {}: {})", self.from(), self.to(), self.operation())
    }
}

/// What a corridor does to the value.
///
/// It prints without spaces or guard: `*3+1`, and with `{:#}` as `×3+1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Operation {
    terms: raw::Terms<'static>,
    guard: Option<Guard>,
}

impl Operation {
    /// Its terms, which apply left to right. There is at least one.
    pub const fn terms(self) -> &'static [Term] {
        self.terms.0
    }

    /// The condition on the value before the move, if there is one.
    pub const fn guard(self) -> Option<Guard> {
        self.guard
    }
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.terms.fmt(f)
    }
}
