//! Walks on a run-time maze, and hints for them.

use arithmaze_core::const_search::Graph;
use arithmaze_core::raw::{Board, Each, MazeRef, Place};
use arithmaze_core::{MoveLimit, RestoreError, Save, Violation};

use crate::shared::{IsWide, Ordinary};
use crate::{Corridor, Maze, Operation, Room, Search, Unknown};
use arithmaze_search::{TransitionTable, Unsolved};

impl Maze {
    /// A walk that stands at the entrance, holding the start.
    pub fn walk(&self) -> Walk<'_> {
        self.walk_with(self.start)
    }

    /// The same with another value in place of the start, or `None` if `values` does not allow it.
    pub fn walk_from(&self, start: i64) -> Option<Walk<'_>> {
        self.values().contains(&start).then(|| self.walk_with(start))
    }

    fn walk_with(&self, value: i64) -> Walk<'_> {
        let room = self.board().entrance;
        let marks = self.ordinary().map_or(0, |maze| maze.shared.arrive(room, value, 0));
        Walk { place: Place { room, came_by: None, value, moves: 0, cost: 0, marks }, maze: self }
    }

    /// The walk that was [saved](Walk::save), here or on the same maze baked.
    ///
    /// # Errors
    ///
    /// If it was saved on a maze with another board, ends or rules, or has been edited.
    pub fn restore(&self, save: Save) -> Result<Walk<'_>, RestoreError> {
        let maze = self.ordinary().map_err(|_| RestoreError::OtherMaze)?;
        Ok(Walk { place: maze.raw().restore(maze.fingerprint(), save)?.1, maze: self })
    }
}

/// A sequence of legal moves from the start: the referee of a game.
///
/// It is `Copy`, and a move returns a new walk, so undo is keeping the old one.
///
/// ```
/// use arithmaze_solver::{Maze, Violation};
///
/// let maze: Maze = "9 => 10".parse()?;
/// let add = maze.corridor(0).unwrap();
/// let walk = maze.walk().take(add)?;
/// assert_eq!((walk.room().name(), walk.value()), ("middle", 16));
/// assert_eq!(walk.take(add), Err(Violation::UTurn));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use = "a move returns a new walk and leaves the old one as it was"]
pub struct Walk<'a> {
    pub(crate) place: Place,
    maze: &'a Maze,
}

impl<'a> Walk<'a> {
    /// The maze that is being walked.
    pub fn maze(self) -> &'a Maze {
        self.maze
    }

    /// The current room.
    pub fn room(self) -> Room<'a> {
        Room { index: self.place.room, maze: self.maze }
    }

    /// The number being carried. In a maze with `numbers`, it is the code of those numbers.
    pub fn value(self) -> i64 {
        self.place.value
    }

    /// Each of the maze's `numbers`, in the order in which they were declared. A maze without that
    /// statement has one number, the value.
    pub fn numbers(self) -> impl Iterator<Item = i64> + Clone + use<'a> {
        self.maze.board().numbers_in(self.place.value)
    }

    /// The one of the [`numbers`](Self::numbers) at an index, or `None` past the last.
    pub fn number(self, index: usize) -> Option<i64> {
        self.maze.board().number(index, self.place.value)
    }

    /// How many moves have been made.
    pub fn moves_made(self) -> usize {
        self.place.moves
    }

    /// What those moves have cost.
    pub fn cost(self) -> u64 {
        self.place.cost
    }

    /// How often a corridor may still be taken, if `uses` limits it.
    pub fn uses_left(self, corridor: Corridor<'_>) -> Option<u32> {
        self.maze.ordinary().ok()?.shared.uses_left(corridor.index(), self.place.marks)
    }

    /// The corridor that may not be taken next, if there is one.
    pub fn came_by(self) -> Option<Corridor<'a>> {
        Some(Corridor { index: self.place.came_by?, maze: self.maze })
    }

    /// What it has collected and used up, as the bits that the manual's page on certificates
    /// defines. With the room, [`came_by`](Self::came_by) and the value, they make its state.
    pub fn marks(self) -> u128 {
        self.place.marks
    }

    /// Where it has got to, for [`Maze::restore`] to go on from.
    pub fn save(self) -> Save {
        let fingerprint = self.maze.ordinary().map_or(0, Ordinary::fingerprint);
        Save::new(fingerprint, &self.maze.ends(), self.place)
    }

    /// Whether stopping here solves the maze. A walk may go on after it has won.
    ///
    /// Under `prefer` that holds on any value of the goal. A solution's `end` is the best one.
    pub fn has_won(self) -> bool {
        match self.maze.ordinary() {
            Ok(maze) => maze.raw().finish(self.place).is_ok(),
            Err(IsWide(_)) => self.room().is_exit() && self.maze.target() == Some(self.value()),
        }
    }

    /// The moves that are legal now, in the order in which their corridors were declared.
    pub fn moves(self) -> impl Iterator<Item = Move<'a>> + Clone {
        self.room().corridors().filter_map(move |corridor| self.make(corridor.index).ok())
    }

    /// Crosses a corridor, which is matched to this maze by its [index](Corridor::index).
    ///
    /// # Errors
    ///
    /// Returns the rule that forbids the move.
    pub fn take(self, corridor: Corridor<'_>) -> Result<Self, Violation> {
        Ok(self.make(corridor.index)?.after)
    }

    pub(crate) fn make(self, index: u16) -> Result<Move<'a>, Violation> {
        let maze = self.maze.ordinary().map_err(|IsWide(_)| Violation::WideBoard)?;
        let after = Self { place: maze.shared.cross(self.place, index)?, ..self };
        Ok(Move { corridor: Corridor { index, maze: self.maze }, before: self, after })
    }
}

/// One legal move of a [`Walk`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move<'a> {
    corridor: Corridor<'a>,
    before: Walk<'a>,
    after: Walk<'a>,
}

impl<'a> Move<'a> {
    /// The corridor that it crosses.
    pub fn corridor(self) -> Corridor<'a> {
        self.corridor
    }

    /// What that does to the value.
    pub fn operation(self) -> Operation<'a> {
        self.corridor.operation()
    }

    /// The walk before it.
    pub fn before(self) -> Walk<'a> {
        self.before
    }

    /// The walk after it.
    pub fn after(self) -> Walk<'a> {
        self.after
    }
}

impl Search<'_> {
    /// The rest of the first best solution that begins with a walk: a hint from any state,
    /// with no table. It is empty if the walk has won, and `None` if it is proven lost.
    ///
    /// ```
    /// use arithmaze_solver::{Maze, Search};
    ///
    /// let maze: Maze = "2011 => 2012".parse()?;
    /// let walk = maze.walk().moves().next().unwrap().after();
    /// let rest = Search::new(&maze).hint(walk)?.unwrap();
    /// assert_eq!((rest[0].operation().to_string(), rest.len()), ("/2".into(), 27));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// The search goes by the walk's own maze. Under `prefer`, a walk that can no longer reach the
    /// best value is lost.
    ///
    /// # Errors
    ///
    /// If a limit is reached first.
    #[expect(clippy::missing_panics_doc, reason = "only a bug here could cause one")]
    pub fn hint<'w>(&mut self, mut walk: Walk<'w>) -> Result<Option<Vec<Move<'w>>>, Unknown> {
        let whole = walk.maze.ordinary()?;
        let maze = whole.raw();
        let Place { value, moves, marks, room, came_by, .. } = walk.place;
        let moves = match walk.maze.move_limit() {
            MoveLimit::AtMost(most) => MoveLimit::AtMost(most - moves),
            MoveLimit::Exactly(all) => MoveLimit::Exactly(all - moves),
            unlimited => unlimited,
        };
        // The rest of the walk is a maze of its own, which starts where the walk has got to.
        let board = Board { entrance: room, ..maze.board };
        let table = TransitionTable::new(&board, maze.rules.u_turns, came_by);
        let rest = MazeRef {
            board,
            table: table.raw(),
            ..maze.with(Each::Start, value).with_moves(moves)
        };
        let best = match maze.ends.choice().map(|_| self.outcome_of(whole.graph(&maze))) {
            Some(Err(Unsolved::Unknown(unknown))) => return Err(unknown),
            best => maze.ends.choice().zip(best.and_then(Result::ok)),
        };
        match self.outcome_of(Graph { held: marks, ..table.graph(&rest) }) {
            Ok(path) if best.is_some_and(|(choice, best)| choice.prefers(best.end, path.end)) => {
                Ok(None)
            }
            Ok(path) => {
                let mut moves = Vec::new();
                for corridor in path.corridors {
                    moves.push(walk.make(corridor).expect("a bug in arithmaze: a hint is illegal"));
                    walk = moves[moves.len() - 1].after;
                }
                assert!(walk.has_won(), "a bug in arithmaze: a hint does not win");
                Ok(Some(moves))
            }
            Err(Unsolved::Impossible(_)) => Ok(None),
            Err(Unsolved::Unknown(unknown)) => Err(unknown),
        }
    }
}
