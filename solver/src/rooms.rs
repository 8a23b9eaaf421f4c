//! Views of a run-time maze's rooms and corridors.

use std::fmt;

use arithmaze_core::raw;

use crate::{Cell, Maze, Operation};

impl Maze {
    /// The room where every walk begins.
    pub fn entrance(&self) -> Room<'_> {
        Room { index: self.board().entrance, maze: self }
    }

    /// Under `enter from`, the tiles that the first move may step onto. Otherwise there are none.
    pub fn entry_tiles(&self) -> Vec<Cell> {
        let from_outside = self.corridors().filter(|corridor| corridor.from().cell().is_none());
        from_outside.filter_map(|corridor| corridor.to().cell()).collect()
    }

    /// Every room, as the corridors name them.
    pub fn rooms(&self) -> impl ExactSizeIterator<Item = Room<'_>> + Clone {
        (0..self.board().room_count() as u16).map(|index| Room { index, maze: self })
    }

    /// The rooms that a solution must be in at some point.
    pub fn required_rooms(&self) -> impl ExactSizeIterator<Item = Room<'_>> + Clone {
        self.board().visit.iter().map(|&index| Room { index, maze: self })
    }

    /// Every corridor, in the order declared.
    pub fn corridors(&self) -> impl ExactSizeIterator<Item = Corridor<'_>> + Clone {
        (0..self.board().corridor_count() as u16).map(|index| Corridor { index, maze: self })
    }

    /// The corridor with this [index](Corridor::index), or `None` past the last.
    pub fn corridor(&self, index: usize) -> Option<Corridor<'_>> {
        (index < self.board().corridor_count())
            .then_some(Corridor { index: index as u16, maze: self })
    }
}

/// A room of a [`Maze`]. It prints as its name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Room<'a> {
    pub(crate) index: u16,
    pub(crate) maze: &'a Maze,
}

impl<'a> Room<'a> {
    /// Its place among the rooms, which are numbered from 0 as the corridors name them.
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// Its name. The one room of a `buttons` maze is `keypad`.
    pub fn name(self) -> &'a str {
        self.maze.board().name(self.index)
    }

    /// Where it is, if it is a tile. The room `outside` is not one.
    pub fn cell(self) -> Option<Cell> {
        self.maze.board().cell(self.index)
    }

    /// Whether a solution may end here.
    pub fn is_exit(self) -> bool {
        self.maze.board().is_exit(self.index)
    }

    /// The corridors that can be entered here, in the order declared.
    pub fn corridors(self) -> impl ExactSizeIterator<Item = Corridor<'a>> + Clone {
        let maze = self.maze;
        maze.board().doors_of(self.index).map(move |index| Corridor { index, maze })
    }
}

impl fmt::Display for Room<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Room<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Room").field(&self.name()).finish()
    }
}

/// A corridor of a [`Maze`]. A button is a corridor from a room to itself.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Corridor<'a> {
    pub(crate) index: u16,
    pub(crate) maze: &'a Maze,
}

impl<'a> Corridor<'a> {
    fn raw(self) -> raw::CorridorRow {
        self.maze.board().corridor(self.index)
    }

    /// Its place among the corridors, which are numbered from 0 as they were declared.
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// The room that was written first.
    pub fn from(self) -> Room<'a> {
        Room { index: self.raw().from, maze: self.maze }
    }

    /// The room that was written second.
    pub fn to(self) -> Room<'a> {
        Room { index: self.raw().to, maze: self.maze }
    }

    /// Whether it may also be crossed from [`to`](Self::to) to [`from`](Self::from).
    pub fn is_two_way(self) -> bool {
        self.raw().two_way
    }

    /// What it does to the value, whichever way it is crossed.
    pub fn operation(self) -> Operation<'a> {
        self.maze.board().operation(self.index)
    }
}

impl fmt::Debug for Corridor<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arrow = if self.is_two_way() { "<->" } else { "->" };
        write!(f, "Corridor({} {arrow} {}: {})", self.from(), self.to(), self.operation())
    }
}
