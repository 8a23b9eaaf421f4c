//! Breadth-first search, from the start alone or from both ends.

use arithmaze_core::search::{Direction, Graph, State};
use arithmaze_core::{Count, MoveLimit, raw};

use super::meter::Meter;
use super::side::{Side, Ways};
use super::steps::{Steps, Windows};
use super::{Engine, Found, Halt, check_length};

/// If one value can come from more than this, as with `*0`, the goal's side stays put.
const WIDEST_FAN: u64 = 1 << 14;
/// The steps that a layer costs, beside those for its states.
const LAYER_STEPS: u64 = 12;

pub(super) struct Bfs<'a> {
    maze: &'a raw::Maze<'a>,
    forward: Side,
    backward: Option<Side>,
    seeded: bool,
    /// The side that is in the middle of a layer.
    busy: Option<Direction>,
}

impl<'a> Bfs<'a> {
    pub fn one_way(graph: &Graph<'a>, windows: Option<&Windows>) -> Self {
        let forward = side(graph, Direction::Forward, windows);
        Self { maze: graph.maze, forward, backward: None, seeded: false, busy: None }
    }

    pub fn two_way(graph: &Graph<'a>, windows: Option<&Windows>) -> Self {
        let backward = graph.maze.target.map(|_| side(graph, Direction::Backward, windows));
        let backward = backward.filter(|side| side.steps.fan <= WIDEST_FAN);
        Self { backward, ..Self::one_way(graph, windows) }
    }

    fn seed(&mut self, meter: &mut Meter<'_>) -> Result<(), Halt> {
        let maze = self.maze;
        self.forward.seed(meter, &[State { position: 0, value: maze.start }])?;
        if let (Some(backward), Some(value)) = (&mut self.backward, maze.target) {
            let exits = (0..maze.positions.len() as u16).filter(|&position| maze.is_exit(position));
            backward.seed(
                meter,
                &exits.map(|position| State { position, value }).collect::<Vec<_>>(),
            )?;
        }
        self.seeded = true;
        Ok(())
    }

    fn depth(&self) -> usize {
        self.forward.depth + self.backward.as_ref().map_or(0, |side| side.depth)
    }

    /// The solutions that pass through both sides' newest layers.
    fn meet(&self) -> Option<Found> {
        let ahead = self.forward.layer();
        let Some(backward) = &self.backward else {
            let (first, count) = goals(self.maze, &self.forward)?;
            return Some(Found { path: self.path_to(first), end: ahead[first].value, count });
        };
        let behind = backward.layer();
        let (mut first, mut count) = (None, Count::new(0));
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
        path.extend(backward.trail(j).map(|node| node.corridor));
        Some(Found { path, end: self.maze.target?, count })
    }

    fn path_to(&self, index: usize) -> Vec<u16> {
        let mut path: Vec<u16> = self.forward.trail(index).map(|node| node.corridor).collect();
        path.reverse();
        path
    }
}

impl Engine for Bfs<'_> {
    fn run(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<Found, Halt> {
        if !self.seeded {
            self.seed(meter)?;
        }
        loop {
            if self.busy.is_none() {
                meter.stats.steps += LAYER_STEPS;
                if self.depth() >= self.maze.moves.fewest()
                    && let Some(found) = self.meet()
                {
                    return Ok(found);
                }
                let cost = |side: &Side| side.layer().len() as u64 * side.steps.spread;
                let cheaper =
                    self.backward.as_ref().is_some_and(|side| cost(side) < cost(&self.forward));
                self.busy = Some(if cheaper { Direction::Backward } else { Direction::Forward });
            }
            check_length(self.depth() + 1, self.maze.moves.most())?;
            match (self.busy, &mut self.backward) {
                (Some(Direction::Backward), Some(backward)) => {
                    backward.advance(self.maze, meter, pause)?;
                }
                _ => self.forward.advance(self.maze, meter, pause)?,
            }
            self.busy = None;
        }
    }

    fn next_length(&self) -> usize {
        self.depth() + usize::from(self.busy.is_some())
    }
}

fn side(graph: &Graph<'_>, direction: Direction, windows: Option<&Windows>) -> Side {
    let repeats = matches!(graph.maze.moves, MoveLimit::Exactly(_));
    Side::new(Steps::new(graph, direction, windows), direction, repeats)
}

/// The first goal in a forward side's newest layer, and the number of walks to any.
pub(super) fn goals(maze: &raw::Maze<'_>, side: &Side) -> Option<(usize, Count)> {
    let (layer, mut index) = (side.layer(), 0);
    let (mut first, mut count) = (None, Count::new(0));
    while index < layer.len() {
        let node = &layer[index];
        if maze.is_goal(node.position, node.value) {
            first.get_or_insert(index);
            count = count.plus(counted(node.ways));
        }
        index += 1;
    }
    Some((first?, count))
}

fn product(a: Ways, b: Ways) -> Count {
    counted(a.zip(b).and_then(|(a, b)| a.checked_mul(b)))
}

fn counted(ways: Ways) -> Count {
    ways.map_or(Count::OVERFLOW, |ways| Count::new(ways.get()))
}
