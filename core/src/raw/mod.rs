//! The data that generated code writes, and the verifier that checks it.
//!
//! Nothing here is public API. The types borrow their tables, so the solver can run the
//! same verifier and printers over mazes that it reads at run time.

/// `?` for `const fn`.
macro_rules! tri {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}
pub(crate) use tri;

mod hints;
mod print;
mod referee;
mod seal;
mod structure;

pub use hints::{Advice, Hints};
pub use print::{Json, Moves, Name, Printed, Summary, Table, Terms};
pub use referee::Place;
pub use seal::{hints, level, maze, require_version, solution, verified_hints};

pub use crate::search::{Found, search};
pub use crate::{Count, Division, Guard, HintTable, MoveLimit, Term};
pub use crate::{Maze as VerifiedMaze, Solution as VerifiedSolution};

/// The indices `start..end` of some table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    pub start: u32,
    pub end: u32,
}

impl Run {
    pub const fn of<T>(self, table: &[T]) -> &[T] {
        table.split_at(self.end as usize).0.split_at(self.start as usize).1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Room {
    /// Bytes of [`Maze::names`].
    pub name: Run,
    /// The corridors that lead out of this room, in [`Maze::doors`].
    pub doors: Run,
    pub exit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Corridor {
    pub from: u16,
    pub to: u16,
    pub two_way: bool,
    pub terms: Run,
    pub guard: Option<Guard>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub room: u16,
    /// `None` at the entrance, and everywhere if U-turns are allowed.
    pub came_by: Option<u16>,
    pub transitions: Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transition {
    pub corridor: u16,
    /// An index into [`Maze::positions`].
    pub to: u16,
}

/// A board, its rules and its transition table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Maze<'a> {
    pub start: i64,
    /// `None` for `any`.
    pub target: Option<i64>,
    pub lowest: i64,
    pub highest: i64,
    /// In rising order.
    pub avoided: &'a [i64],
    pub division: Division,
    pub u_turns: bool,
    pub moves: MoveLimit,
    pub entrance: u16,
    /// Every room's name, end to end.
    pub names: &'a str,
    pub rooms: &'a [Room],
    pub corridors: &'a [Corridor],
    pub terms: &'a [Term],
    /// Corridor indices, room by room. With this index the transition table can be
    /// shown complete in linear time and without scratch memory.
    pub doors: &'a [u16],
    /// The first is the entrance.
    pub positions: &'a [Position],
    pub transitions: &'a [Transition],
    /// A hash of the board and the rules, which lets a hint table tell in constant time
    /// whether a walk is on its maze.
    pub fingerprint: u64,
}

impl<'a> Maze<'a> {
    pub const fn name(&self, room: u16) -> &'a str {
        let name = self.rooms[room as usize].name;
        self.names.split_at(name.end as usize).0.split_at(name.start as usize).1
    }

    pub const fn terms_of(&self, corridor: u16) -> Terms<'a> {
        Terms(self.corridors[corridor as usize].terms.of(self.terms))
    }

    pub const fn transitions_from(&self, position: u16) -> &'a [Transition] {
        self.positions[position as usize].transitions.of(self.transitions)
    }

    pub const fn is_exit(&self, position: u16) -> bool {
        self.rooms[self.positions[position as usize].room as usize].exit
    }

    /// Whether a walk at this position and value is in an exit and holds the target.
    pub const fn is_goal(&self, position: u16, value: i64) -> bool {
        !matches!(self.target, Some(target) if target != value) && self.is_exit(position)
    }
}

/// A path through a maze, and what is claimed of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solution<'a> {
    pub maze: &'a Maze<'a>,
    /// Corridor indices.
    pub path: &'a [u16],
    pub end: i64,
    /// How many shortest solutions there are, if this is proven to be one of them.
    pub shortest: Option<Count>,
}
