use crate::{Corridor, Maze, Operation, Position, Room, Violation, raw};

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
    pub(crate) position: Position,
    value: i64,
    moves: usize,
}

impl Walk {
    pub(crate) const fn new(maze: Maze) -> Self {
        Self { position: Position { maze, index: 0 }, value: maze.start(), moves: 0 }
    }

    const fn place(self) -> raw::Place {
        let raw::Position { room, came_by, .. } = self.maze().0.positions[self.position.index()];
        raw::Place { room, came_by, value: self.value, moves: self.moves }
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

    /// The number being carried.
    pub const fn value(self) -> i64 {
        self.value
    }

    /// How many moves have been made.
    pub const fn moves_made(self) -> usize {
        self.moves
    }

    /// Whether stopping here solves the maze. A walk may go on after it has won.
    pub const fn has_won(self) -> bool {
        self.maze().0.finish(self.place()).is_ok()
    }

    /// The moves that are legal now, in the order in which their corridors were declared.
    pub fn moves(self) -> impl Iterator<Item = Move> + Clone {
        self.position.transitions().filter_map(move |next| self.make(next.corridor()).ok())
    }

    /// Crosses a corridor, which is matched to this maze by its [index](Corridor::index).
    ///
    /// # Errors
    ///
    /// Returns the rule that forbids the move.
    pub const fn take(self, corridor: Corridor) -> Result<Self, Violation> {
        let maze = self.maze();
        let place = raw::tri!(maze.0.cross(self.place(), corridor.index));
        // The table has verified, so it lists every move that the rules allow.
        let (transitions, mut choice) = (maze.0.transitions_from(self.position.index), 0);
        while transitions[choice].corridor != corridor.index {
            choice += 1;
        }
        let position = Position { maze, index: transitions[choice].to };
        Ok(Self { position, value: place.value, moves: place.moves })
    }

    pub(crate) const fn make(self, corridor: Corridor) -> Result<Move, Violation> {
        Ok(Move { corridor, before: self, after: raw::tri!(self.take(corridor)) })
    }
}

/// One legal crossing of a corridor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    corridor: Corridor,
    before: Walk,
    after: Walk,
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
