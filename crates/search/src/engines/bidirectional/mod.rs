//! Breadth-first search from both ends at once. Most mazes in a macro are settled by this engine.
//!
//! It gives the same answers as `bfs`. It grows whichever side is cheaper, until the newest layers
//! of the two sides share a state. On the classic maze that takes a thirtieth as many states.

mod leap;
mod side;
mod successors;

use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{self, State};
use arithmaze_core::{Count, MoveLimit};

use super::{Engine, Found, Halt, check_length};
use crate::budget::Meter;
use crate::problem::{CompiledMoves, Windows};
use crate::proofs::cones::Fence;
use leap::leap;
pub use side::Side;
use side::{Ways, counted};

/// If a value can have more predecessors than this, as under `*0`, there is no backward search.
const WIDEST_FAN: u64 = 1 << 14;
/// The steps that a layer costs, besides those for its states.
const LAYER_STEPS: u64 = 12;
/// A side with a fence may store this many states for each state of a side that has none.
const FENCE_ODDS: u64 = 8;
/// A side looks for a period once it has this many layers, and again each time that they double.
const FIRST_LOOK: usize = 8;

pub struct Bidirectional<'a> {
    maze: &'a raw::MazeRef<'a>,
    start: State,
    forward: Side<'a>,
    backward: Option<Side<'a>>,
    last: usize,
    seeded: bool,
    /// The side that is in the middle of a layer.
    busy: Option<Direction>,
    /// Whether leaps keep the count exact.
    counting: bool,
    /// The side that has just finished a layer.
    grown: Option<Direction>,
}

impl<'a> Bidirectional<'a> {
    /// `windows` limits the values at each position. If moves cannot be undone, the search goes
    /// from the start alone.
    pub fn new(graph: &Graph<'a>, windows: Option<&Windows>) -> Self {
        // With marks there is no single goal state to search back from.
        let goal = graph.maze.ends.target.filter(|_| graph.maze.rules.marks == 0);
        let backward = goal.map(|_| side(graph, Direction::Backward, windows));
        Self {
            maze: graph.maze,
            start: graph.first_state(),
            forward: side(graph, Direction::Forward, windows),
            backward: backward.filter(|side| side.compiled.fan <= WIDEST_FAN),
            last: graph.maze.rules.moves.most(),
            seeded: false,
            busy: None,
            counting: true,
            grown: None,
        }
    }

    /// A search for solutions of at most `last` moves, in which each side keeps inside a fence.
    /// Such a search cannot show that a maze has no solution at all.
    ///
    /// Unless `counting` is true, its count is meaningless once it has leapt.
    pub(super) fn within(
        graph: &Graph<'a>,
        last: usize,
        [to_goal, to_start]: [Option<Fence>; 2],
        counting: bool,
    ) -> Self {
        let mut bfs = Self { last, counting, ..Self::new(graph, None) };
        (bfs.forward.fence, bfs.forward.is_fenced) = (to_goal, true);
        if let Some(backward) = &mut bfs.backward {
            (backward.fence, backward.is_fenced) = (to_start, true);
        }
        bfs
    }

    pub(super) fn has_leapt(&self) -> bool {
        self.forward.has_leapt() || self.backward.as_ref().is_some_and(Side::has_leapt)
    }

    pub(super) fn release(&mut self, meter: &mut Meter<'_>) {
        self.forward.release(meter);
        if let Some(backward) = &mut self.backward {
            backward.release(meter);
        }
    }

    fn seed(&mut self, meter: &mut Meter<'_>) -> Result<(), Halt> {
        let maze = self.maze;
        self.forward.seed(meter, &[self.start])?;
        if let (Some(backward), Some(value)) = (&mut self.backward, maze.ends.target) {
            let mut goals = Vec::new();
            for position in 0..maze.table.position_count() as u16 {
                if maze.is_exit(position) {
                    goals.push(State { position, value, marks: 0 });
                }
            }
            backward.seed(meter, &goals)?;
        }
        self.seeded = true;
        Ok(())
    }

    /// Lets a side with a fence skip layers that repeat.
    fn leap(&mut self, meter: &mut Meter<'_>) {
        let room = self.last.saturating_sub(self.depth() + 1);
        let (Some(direction), Some(backward)) = (self.grown.take(), &mut self.backward) else {
            return;
        };
        let (side, other) = if direction == Direction::Forward {
            (&mut self.forward, &*backward)
        } else {
            (backward, &self.forward)
        };
        if side.starts.len() >= FIRST_LOOK
            && side.starts.len().is_power_of_two()
            && self.maze.rules.marks == 0
            && self.maze.rules.moves.fewest() == 0
        {
            leap(side, other.layer(), room, self.counting, meter);
        }
    }

    fn depth(&self) -> usize {
        self.forward.depth + self.backward.as_ref().map_or(0, |side| side.depth)
    }

    /// The solutions that pass through both sides' newest layers.
    fn meet(&self) -> Option<Found> {
        let ahead = self.forward.layer();
        let Some(backward) = &self.backward else {
            let (first, count) = self.forward.goals()?;
            return Some(Found::new(self.path_to(first), count));
        };
        let behind = backward.layer();
        let mut first = None;
        let mut count = Count::new(0);
        let mut record = |i: usize, j: usize| {
            count = count.plus(product(ahead[i].ways, behind[j].ways));
            first = Some(first.map_or((i, j), |earlier: (usize, usize)| earlier.min((i, j))));
        };
        if ahead.len() <= behind.len() {
            self.forward.common(backward, &mut record);
        } else {
            backward.common(&self.forward, &mut |j, i| record(i, j));
        }
        let (i, j) = first?;
        let mut path = self.path_to(i);
        path.extend_from_slice(&backward.trail(j));
        Some(Found::new(path, count))
    }

    fn path_to(&self, index: usize) -> Vec<u16> {
        let mut path = self.forward.trail(index);
        path.reverse();
        path
    }
}

impl Engine for Bidirectional<'_> {
    fn run(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<Found, Halt> {
        if !self.seeded {
            self.seed(meter)?;
        }
        loop {
            if self.busy.is_none() {
                meter.stats.steps += LAYER_STEPS;
                if self.depth() >= self.maze.rules.moves.fewest()
                    && let Some(found) = self.meet()
                {
                    return Ok(found);
                }
                self.leap(meter);
                let cost = |side: &Side<'_>| match side.fence {
                    _ if !side.is_fenced => side.layer().len() as u64 * side.compiled.spread,
                    Some(_) => side.end as u64,
                    None => side.end as u64 * FENCE_ODDS,
                };
                let cheaper =
                    self.backward.as_ref().is_some_and(|side| cost(side) < cost(&self.forward));
                self.busy = Some(if cheaper { Direction::Backward } else { Direction::Forward });
            }
            check_length(self.maze, self.depth() + 1, self.last)?;
            match (self.busy, &mut self.backward) {
                (Some(Direction::Backward), Some(backward)) => {
                    backward.advance(meter, pause)?;
                }
                _ => self.forward.advance(meter, pause)?,
            }
            self.grown = self.busy.take();
        }
    }

    fn next_length(&self) -> usize {
        self.depth() + usize::from(self.busy.is_some())
    }
}

fn side<'a>(graph: &Graph<'a>, direction: Direction, windows: Option<&Windows>) -> Side<'a> {
    let repeats = matches!(graph.maze.rules.moves, MoveLimit::Exactly(_));
    Side::new(graph.maze, CompiledMoves::new(graph, direction, windows), repeats)
}

fn product(a: Ways, b: Ways) -> Count {
    counted(a.checked_mul(b).unwrap_or(0))
}
