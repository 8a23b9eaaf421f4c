use crate::{Corridor, Maze, Operation, Position, RestoreError, Room, Save, Violation, raw};

/// A sequence of legal moves from the start: the referee of a game.
///
/// It is small and `Copy`, and a move returns a new walk, so undo is keeping the old one.
///
/// ```
/// use arithmaze::{Maze, Violation, maze};
///
/// const BOARD: Maze = maze!(2 => 3);
/// let start = BOARD.walk();
/// let legal: Vec<_> = start.moves().map(|next| next.operation().to_string()).collect();
/// assert_eq!(legal, ["+7", "/2"]);
///
/// let (halve, triple) = (BOARD.corridor(1).unwrap(), BOARD.corridor(2).unwrap());
/// let halfway = start.take(halve)?;
/// assert_eq!((halfway.room().name(), halfway.value()), ("middle", 1));
/// assert_eq!(halfway.take(halve), Err(Violation::UTurn));
/// assert!(halfway.take(triple)?.has_won());
/// # Ok::<(), Violation>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use = "a move returns a new walk and leaves the old one as it was"]
pub struct Walk {
    pub(crate) place: raw::Place,
    pub(crate) position: Position,
}

impl Walk {
    pub(crate) const fn new(maze: Maze, index: u16, place: raw::Place) -> Self {
        Self { place, position: Position { index, maze } }
    }

    /// The maze that is being walked.
    pub const fn maze(self) -> Maze {
        self.position.maze
    }

    /// The current room.
    pub const fn room(self) -> Room {
        self.position.room()
    }

    /// The current row of the transition table.
    pub const fn position(self) -> Position {
        self.position
    }

    /// The number being carried. In a maze with `numbers`, it is the code of those numbers.
    pub const fn value(self) -> i64 {
        self.place.value
    }

    /// Each of the maze's `numbers`, in the order in which they were declared. A maze without that
    /// statement has one number, the value.
    ///
    /// ```
    /// let jugs = arithmaze::maze!(numbers small in 0..=3, large in 0..=5; (2, 4) => (0, 0); buttons large = 0);
    /// assert!(jugs.walk().numbers().eq([2, 4]));
    /// assert_eq!((jugs.walk().number(1), jugs.walk().value()), (Some(4), 2 * 6 + 4));
    /// ```
    pub fn numbers(self) -> impl Iterator<Item = i64> + Clone {
        self.maze().shared.raw.board.numbers_in(self.place.value)
    }

    /// The one of the [`numbers`](Self::numbers) at an index, or `None` past the last.
    pub const fn number(self, index: usize) -> Option<i64> {
        self.maze().shared.raw.board.number(index, self.place.value)
    }

    /// How many moves have been made.
    pub const fn moves_made(self) -> usize {
        self.place.moves
    }

    /// What those moves have cost.
    pub const fn cost(self) -> u64 {
        self.place.cost
    }

    /// How often a corridor may still be taken, if `uses` limits it. It is matched to this
    /// maze by its [index](Corridor::index).
    pub const fn uses_left(self, corridor: Corridor) -> Option<u32> {
        self.maze().shared.raw.uses_left(corridor.index(), self.place.marks)
    }

    /// Saves the walk, so that [`Maze::restore`] can continue it.
    pub const fn save(self) -> Save {
        let maze = self.maze().raw();
        Save::new(self.maze().shared.fingerprint, &maze.ends, self.place)
    }

    /// Whether stopping here solves the maze. A walk may go on after it has won.
    ///
    /// Under `prefer` that holds on any value of the goal. A solution's `end` is the best one.
    pub const fn has_won(self) -> bool {
        let Maze { start, aim, shared } = self.maze();
        shared.raw.finish_at(&shared.raw.ends.moved(start, aim), self.place).is_ok()
    }

    /// The moves that are legal now, in the order in which their corridors were declared.
    pub fn moves(self) -> impl Iterator<Item = Move> + Clone {
        self.transitions().filter_map(move |by| self.follow(by))
    }

    #[inline]
    pub(crate) fn transitions(self) -> impl Iterator<Item = raw::TransitionRow> + Clone {
        let table = &self.maze().shared.raw.table;
        let rows =
            table.get(self.position.index).map_or(raw::Run::EMPTY, |position| position.transitions);
        rows.of(table.transition_rows).iter().map(|&row| raw::TransitionRow::unpack(row))
    }

    /// Makes one of the moves of the current position, with only the code that the maze needs.
    #[inline]
    pub(crate) fn follow(self, by: raw::TransitionRow) -> Option<Move> {
        let (maze, corridor) = (self.maze(), by.corridor);
        let (shared, room) = (maze.shared, maze.shared.raw.table.get(by.to)?.room);
        if self.place.moves >= shared.raw.rules.moves.most() {
            return None;
        }
        let value = shared.apply(corridor, self.place.value)?;
        let marks = shared.arrive(room, value, shared.spend(corridor, room, self.place.marks)?);
        let place = raw::Place { value, marks, room, ..shared.raw.counted(self.place, corridor) };
        Some(Move {
            corridor: Corridor { index: corridor, maze },
            before: self,
            after: Self::new(maze, by.to, place),
        })
    }

    /// Crosses a corridor, which is matched to this maze by its [index](Corridor::index).
    ///
    /// # Errors
    ///
    /// Returns the rule that forbids the move.
    pub const fn take(self, corridor: Corridor) -> Result<Self, Violation> {
        let maze = self.maze();
        let place = tri!(maze.shared.raw.cross(self.place, corridor.index));
        Ok(Self::new(
            maze,
            maze.shared.raw.table.position_after(self.position.index, corridor.index),
            place,
        ))
    }

    pub(crate) const fn make(self, corridor: Corridor) -> Result<Move, Violation> {
        Ok(Move { corridor, before: self, after: tri!(self.take(corridor)) })
    }
}

/// One legal crossing of a corridor.
///
/// ```
/// let first = arithmaze::solve_maze!(9 => 10).steps().next().unwrap();
/// let (before, after) = (first.before().value(), first.after().value());
/// assert_eq!(format!("{before} {} = {after}", first.operation()), "9 +7 = 16");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) corridor: Corridor,
    pub(crate) before: Walk,
    pub(crate) after: Walk,
}

impl Move {
    /// The corridor that is crossed.
    pub const fn corridor(self) -> Corridor {
        self.corridor
    }

    /// That corridor's operation.
    pub const fn operation(self) -> Operation {
        self.corridor.operation()
    }

    /// The walk before the move.
    pub const fn before(self) -> Walk {
        self.before
    }

    /// The walk after the move, with its new room and value.
    pub const fn after(self) -> Walk {
        self.after
    }
}

impl Maze {
    /// A walk that stands at the entrance, holding the start.
    #[inline]
    pub const fn walk(self) -> Walk {
        Walk::new(self, 0, self.shared.raw.origin_with(self.start))
    }

    /// A walk that stands at the entrance with another value in place of the start, or `None` if
    /// `values` does not allow that value.
    ///
    /// ```
    /// let hints = arithmaze::hint_table!(9 => 10; values 1..=100);
    /// assert_eq!(hints.hint(hints.maze().walk_from(8).unwrap()).distance(), Some(2));
    /// ```
    pub const fn walk_from(self, start: i64) -> Option<Walk> {
        if start < self.shared.raw.rules.lowest || start > self.shared.raw.rules.highest {
            return None;
        }
        Some(Walk::new(self, 0, self.shared.raw.origin_with(start)))
    }

    /// The walk that was [saved](Walk::save).
    ///
    /// # Errors
    ///
    /// If it was saved on a maze with another board, ends or rules, or has been edited.
    pub fn restore(self, save: Save) -> Result<Walk, RestoreError> {
        let (position, place) = self.raw().restore(self.shared.fingerprint, save)?;
        Ok(Walk::new(self, position, place))
    }
}
