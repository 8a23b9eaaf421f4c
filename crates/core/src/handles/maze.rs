use core::{fmt, ops::RangeInclusive};

use crate::{
    Corridor, Division, MoveLimit, Position, RestoreError, Room, Save, Term, VerifyError, Walk, raw,
};

/// A board, its rules and its transition table, verified at compile time.
///
/// It is one pointer to static data. `maze!` makes one, and every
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
pub struct Maze(pub(crate) &'static raw::Maze<'static>);

impl Maze {
    /// The value at the entrance.
    pub const fn start(self) -> i64 {
        self.0.start
    }

    /// The value to leave with, or `None` for `any`.
    pub const fn target(self) -> Option<i64> {
        self.0.target
    }

    /// The range that the value must stay in.
    pub const fn values(self) -> RangeInclusive<i64> {
        self.0.lowest..=self.0.highest
    }

    /// The values that no move may end on, in rising order.
    pub const fn avoided(self) -> &'static [i64] {
        self.0.avoided
    }

    /// What `/` does with a remainder.
    pub const fn division(self) -> Division {
        self.0.division
    }

    /// Whether a corridor may be taken twice running.
    pub const fn allows_u_turns(self) -> bool {
        self.0.u_turns
    }

    /// How many moves a solution may have.
    pub const fn move_limit(self) -> MoveLimit {
        self.0.moves
    }

    /// The terms that follow every operation.
    pub const fn after(self) -> &'static [Term] {
        self.0.after_terms()
    }

    /// Whether a walk may be in a room twice.
    pub const fn allows_revisits(self) -> bool {
        self.0.revisits
    }

    /// The values that a solution must hold at some point, in rising order.
    pub const fn required_values(self) -> &'static [i64] {
        self.0.through
    }

    /// The rooms that a solution must be in at some point.
    pub fn required_rooms(self) -> impl ExactSizeIterator<Item = Room> + Clone {
        self.0.visit.iter().map(move |&index| Room { maze: self, index })
    }

    /// Its `title`, if it has one.
    pub const fn title(self) -> Option<&'static str> {
        self.0.title
    }

    /// The room where every walk begins.
    pub const fn entrance(self) -> Room {
        Room { maze: self, index: self.0.entrance }
    }

    /// The number of rooms.
    pub const fn room_count(self) -> usize {
        self.0.rooms.len()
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
    pub fn rooms(self) -> impl ExactSizeIterator<Item = Room> + Clone {
        (0..self.room_count() as u16).map(move |index| Room { maze: self, index })
    }

    /// The number of corridors.
    pub const fn corridor_count(self) -> usize {
        self.0.corridors.len()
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
    pub fn corridors(self) -> impl ExactSizeIterator<Item = Corridor> + Clone {
        (0..self.corridor_count() as u16).map(move |index| Corridor { maze: self, index })
    }

    /// The number of rows in the transition table.
    pub const fn position_count(self) -> usize {
        self.0.positions.len()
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
    pub fn positions(self) -> impl ExactSizeIterator<Item = Position> + Clone {
        (0..self.position_count() as u16).map(move |index| Position { maze: self, index })
    }

    /// The number of transitions in the whole table.
    pub const fn transition_count(self) -> usize {
        self.0.transitions.len()
    }

    /// A walk that stands at the entrance, holding the start.
    pub const fn walk(self) -> Walk {
        Walk::new(self, 0, self.0.origin())
    }

    /// The walk that was [saved](Walk::save).
    ///
    /// # Errors
    ///
    /// If it was saved on a maze with another board, ends or rules, or has been edited.
    pub fn restore(self, save: Save) -> Result<Walk, RestoreError> {
        let (position, place) = self.0.restore(save)?;
        Ok(Walk::new(self, position, place))
    }

    /// Checks the transition table against the rooms, corridors and rules, as the compiler did.
    ///
    /// # Errors
    ///
    /// Names the first row that is wrong.
    pub const fn verify(self) -> Result<(), VerifyError> {
        self.0.verify()
    }

    #[doc(hidden)]
    pub const fn raw(self) -> &'static raw::Maze<'static> {
        self.0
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
