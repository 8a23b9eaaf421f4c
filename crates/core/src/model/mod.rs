//! Plain data: a maze's board, rules and transition table, and what one move does.
//!
//! The types borrow their data, so the same code serves mazes that were baked and mazes that the
//! solver reads at run time.

mod count;
mod ends;
mod guard;
mod operation;
mod path;
mod rules;
mod save;
mod step;
mod tiles;

use core::hash::{Hash, Hasher};

pub use count::Count;
pub use ends::Goal;
pub use guard::{Comparison, Guard};
pub use operation::{BorrowedOperation, Operation};
pub use path::{BAKED_TERMS, OperandMove, PathRef, SolutionRef};
pub use rules::{Division, MoveLimit, Preference};
pub use save::{RestoreError, Save};
pub use step::{Place, State};
pub use tiles::{Cell, Offset, TileDirection, WALL};

use crate::{Term, Wrapping};

/// Bits that record what a walk has collected or used up. From the lowest bit, there is one for
/// each value of `through`, one for each room of `visit`, and one for each room if revisits are
/// forbidden. Then each corridor with `uses` has a counter, which is just wide enough for its limit
/// and at least one bit wide.
pub type Marks = u128;

/// The indices `start..end` of an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    pub start: u32,
    pub end: u32,
}

impl Run {
    pub const fn of<T>(self, table: &[T]) -> &[T] {
        table.split_at(self.end as usize).0.split_at(self.start as usize).1
    }

    pub const fn of_text(self, text: &str) -> &str {
        text.split_at(self.end as usize).0.split_at(self.start as usize).1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomRow {
    /// Bytes of [`MazeRef::names`].
    pub name: Run,
    /// The corridors that lead out of this room, in [`MazeRef::doors`].
    pub doors: Run,
    pub exit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CorridorRow {
    pub from: u16,
    pub to: u16,
    pub two_way: bool,
    /// The corridor's own terms, followed by those of `after`.
    pub terms: Run,
}

/// A corridor's guards, cost, limit on uses and label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CorridorRules {
    pub guards: Run,
    pub cost: u64,
    pub uses: Option<u32>,
    /// The index of the first of the marks that count its uses.
    pub mark: u8,
    /// Bytes of [`MazeRef::names`]. It is empty for no label.
    pub label: Run,
}

impl CorridorRules {
    const NONE: Run = Run { start: 0, end: 0 };
    pub const PLAIN: Self =
        Self { guards: Self::NONE, cost: 1, uses: None, mark: 0, label: Self::NONE };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PositionRow {
    pub room: u16,
    /// `None` at the entrance, and everywhere if U-turns are allowed.
    pub came_by: Option<u16>,
    pub transitions: Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TransitionRow {
    pub corridor: u16,
    /// An index into [`MazeRef::positions`].
    pub to: u16,
}

/// A board, its rules and its transition table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MazeRef<'a> {
    /// A hash of the board, the rules, and any goal that is not a single target. It tells in
    /// constant time whether a walk is on a hint table's maze. A saved walk holds it, so its
    /// definition must never change.
    pub fingerprint: u64,
    pub start: i64,
    /// `None` if the goal is not a single value. A search that then treats every value as a
    /// possible end does more work, but loses no solution.
    pub target: Option<i64>,
    /// The ranges and guards of a goal that is not a single value: see [`Goal`]. If a search sets a
    /// target later, that target meets them.
    pub goal_ranges: &'a [[i64; 2]],
    pub goal_guards: &'a [Guard],
    pub preference: Option<Preference>,
    pub lowest: i64,
    pub highest: i64,
    /// In rising order.
    pub avoided: &'a [i64],
    pub division: Division,
    pub wrapping: Option<Wrapping>,
    pub u_turns: bool,
    pub moves: MoveLimit,
    pub entrance: u16,
    /// Every room's name and every label, end to end.
    pub names: &'a str,
    pub rooms: &'a [RoomRow],
    pub corridors: &'a [CorridorRow],
    pub terms: &'a [Term],
    pub has_digit_terms: bool,
    /// The corridors out of each room in turn. With this index, the transition table can be shown
    /// complete in linear time and with no scratch memory.
    pub doors: &'a [u16],
    /// The rows of the transition table. The first is the entrance.
    pub positions: &'a [PositionRow],
    pub transitions: &'a [TransitionRow],
    /// One for each corridor, or none if all are [`CorridorRules::PLAIN`].
    pub extras: &'a [CorridorRules],
    pub guards: &'a [Guard],
    /// How many terms follow every operation.
    pub after: u8,
    /// What a move costs, if all moves cost the same. The cheapest solution is then the shortest.
    pub uniform_cost: Option<u64>,
    /// The values that a solution must hold.
    pub through: &'a [i64],
    /// The rooms that a solution must visit.
    pub visit: &'a [u16],
    pub revisits: bool,
    /// How many [`Marks`] are in use.
    pub marks: u8,
    /// The marks that a walk has before it begins. They are 0, except when a search goes on from
    /// the middle of a walk.
    pub held: Marks,
    pub title: Option<&'a str>,
    /// The length of a row of tiles, or 0 if the maze is not made of tiles.
    pub columns: u16,
    /// For each cell of a tile maze in reading order, its room or [`WALL`]. Such a room is named
    /// after its cell.
    pub cells: &'a [u16],
}

/// Equal mazes have equal fingerprints, so this takes constant time.
impl Hash for MazeRef<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.fingerprint, self.start, self.target).hash(hasher);
    }
}

impl<'a> MazeRef<'a> {
    /// The default rules and no board, for generated code to start from.
    pub const BLANK: Self = Self {
        fingerprint: 0,
        start: 0,
        target: None,
        goal_ranges: &[],
        goal_guards: &[],
        preference: None,
        lowest: i64::MIN,
        highest: i64::MAX,
        avoided: &[],
        division: Division::Exact,
        wrapping: None,
        u_turns: false,
        moves: MoveLimit::Unlimited,
        entrance: 0,
        names: "",
        rooms: &[],
        corridors: &[],
        terms: &[],
        has_digit_terms: false,
        doors: &[],
        positions: &[],
        transitions: &[],
        extras: &[],
        guards: &[],
        after: 0,
        uniform_cost: Some(1),
        through: &[],
        visit: &[],
        revisits: true,
        marks: 0,
        held: 0,
        title: None,
        columns: 0,
        cells: &[],
    };

    pub const fn name(&self, room: u16) -> &'a str {
        self.rooms[room as usize].name.of_text(self.names)
    }

    #[inline]
    pub const fn extra(&self, corridor: u16) -> &'a CorridorRules {
        match self.extras {
            [] => &CorridorRules::PLAIN,
            extras => &extras[corridor as usize],
        }
    }

    /// All the terms that a corridor applies, including those of `after`.
    pub const fn terms_of(&self, corridor: u16) -> &'a [Term] {
        self.corridors[corridor as usize].terms.of(self.terms)
    }

    pub const fn guards_of(&self, corridor: u16) -> &'a [Guard] {
        self.extra(corridor).guards.of(self.guards)
    }

    /// The terms that follow every operation.
    pub const fn after_terms(&self) -> &'a [Term] {
        self.terms.split_at(self.terms.len() - self.after as usize).1
    }

    /// The corridors that lead out of a room.
    pub const fn doors_of(&self, room: u16) -> &'a [u16] {
        self.rooms[room as usize].doors.of(self.doors)
    }

    #[inline]
    pub const fn transitions_from(&self, position: u16) -> &'a [TransitionRow] {
        self.positions[position as usize].transitions.of(self.transitions)
    }

    #[inline]
    pub const fn is_exit(&self, position: u16) -> bool {
        self.rooms[self.positions[position as usize].room as usize].exit
    }

    /// Whether the best way on from a state depends on the number of moves made.
    pub const fn is_timed(&self) -> bool {
        match self.moves {
            MoveLimit::Exactly(_) => true,
            MoveLimit::AtMost(_) => self.uniform_cost.is_none(),
            MoveLimit::Unlimited => false,
        }
    }
}
