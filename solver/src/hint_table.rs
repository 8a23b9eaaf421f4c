//! Hints for every state, at run time.

use std::collections::BTreeMap;

use arithmaze_core::raw::{self, State};

use crate::shared::Ordinary;
use crate::{Corridor, Error, Maze, Search, Walk};
use arithmaze_language::syntax::wide_refusal;
use arithmaze_search::{hints, limits};

/// The best move from every state of a bounded maze: what `hint_table!` bakes, at run time.
///
/// ```
/// use arithmaze_solver::Maze;
///
/// let maze: Maze = "9 => 10; values 1..=100".parse()?;
/// assert_eq!(maze.hints()?.get(maze.walk()).map(|hint| hint.distance), Some(4));
/// # Ok::<(), arithmaze_solver::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hints<'a> {
    maze: Ordinary<'a>,
    bytes: Vec<u8>,
    /// The row of the transition table for each room and way in.
    positions: BTreeMap<(u16, Option<u16>), u16>,
}

/// The best way on from a state that is not lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint<'a> {
    /// The corridor to take, or `None` if the walk has won.
    pub corridor: Option<Corridor<'a>>,
    /// The moves still needed.
    pub distance: usize,
    /// What they cost.
    pub cost: u64,
}

impl Maze {
    /// Works out every hint at once. For one walk, [`Search::hint`](crate::Search::hint) needs no table.
    ///
    /// # Errors
    ///
    /// If the maze has too many states.
    pub fn hints(&self) -> Result<Hints<'_>, Error> {
        let maze = self.ordinary().map_err(|_| wide_refusal("a hint table"))?;
        let mut positions = BTreeMap::new();
        for index in 0..maze.shared.table.position_count() as u16 {
            let position = maze.shared.table.position(index);
            positions.insert((position.room, position.came_by), index);
        }
        Ok(Hints { maze, bytes: bytes(maze, self.settings().hints_reachable)?, positions })
    }
}

pub(crate) fn bytes(maze: Ordinary<'_>, only_reachable: bool) -> Result<Vec<u8>, Error> {
    Search::new(maze.maze)
        .work(maze, limits::BUDGET, |job| hints::bytes(job, only_reachable))
        .map_err(|why| Error::new(why.message).with_help(why.help))
}

impl<'a> Hints<'a> {
    /// The hint for a walk, or `None` if it is lost or on another maze.
    pub fn get(&self, walk: Walk<'_>) -> Option<Hint<'a>> {
        let (maze, raw::Place { room, came_by, value, marks, moves, .. }) =
            (self.maze.raw(), walk.place);
        let position =
            *self.positions.get(&(room, came_by)).filter(|_| walk.maze() == self.maze.maze)?;
        let table = raw::HintsRef::new(&maze, &self.bytes);
        let advice = table.advice(table.find(moves, &State { position, value, marks })?)?;
        let distance = Some(advice.distance as usize)
            .filter(|&distance| distance <= maze.rules.moves.most() - moves)?;
        let next = maze
            .table
            .transitions_from(position)
            .nth(advice.choice as usize)
            .filter(|_| distance > 0);
        Some(Hint {
            corridor: next.and_then(|next| self.maze.maze.corridor(next.corridor.into())),
            distance,
            cost: advice.cost,
        })
    }
}
