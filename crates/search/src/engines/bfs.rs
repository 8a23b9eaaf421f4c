//! Plain breadth-first search, which defines the answer that every other engine must give.
//!
//! It takes the states a layer at a time: the start, then the states one move away, then those two
//! moves away. The first layer that holds a goal has the shortest solutions. A layer's states are
//! in the order of the first walk to each, so its first goal ends the first solution.

use std::ops::Range;

use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::MazeRef;
use arithmaze_core::{Count, MoveLimit};

use super::{Engine, Found, Halt, check_length};
use crate::budget::{Limit, Meter};
use crate::problem::CompiledMoves;
use crate::store::{Numbering, TimedState};

/// The steps that it costs to reach a new state, and to reach a known one.
const NEW_STEPS: u64 = 5;
const KNOWN_STEPS: u64 = 2;

/// The bytes of a state's link, and of its count, which is kept for two layers only.
const LINK_BYTES: usize = 8;
const COUNT_BYTES: usize = 32;

/// The move by which a state was first reached.
struct ParentLink {
    from: u32,
    corridor: u16,
}

pub struct Bfs<'a> {
    maze: &'a MazeRef<'a>,
    compiled: CompiledMoves,
    /// Every state that has been reached. The start is number 0, and has no link.
    states: Numbering<TimedState>,
    links: Vec<ParentLink>,
    /// The numbers of the states that are `depth` moves from the start. Those before `next` have
    /// been expanded.
    layer: Range<usize>,
    next: usize,
    depth: usize,
    /// The number of shortest walks to each state of this layer, and of the next layer.
    ways: Vec<Count>,
    later_ways: Vec<Count>,
}

impl<'a> Bfs<'a> {
    pub fn new(graph: &Graph<'a>) -> Self {
        let maze = graph.maze;
        let compiled = CompiledMoves::new(graph, Direction::Forward, None);
        let mut states = Numbering::default();
        let links = Vec::new();
        let later_ways = Vec::new();
        states.number(&TimedState::new(&graph.first_state(), 0));
        Self {
            maze,
            compiled,
            states,
            links,
            layer: 0..1,
            next: 0,
            depth: 0,
            ways: vec![Count::new(1)],
            later_ways,
        }
    }

    /// The solutions that end in this layer.
    fn solutions(&self) -> Option<Found> {
        let mut first = None;
        let mut count = Count::new(0);
        for (number, &ways) in self.layer.clone().zip(&self.ways) {
            if self.maze.is_goal(&self.states.keys()[number].state()) {
                first.get_or_insert(number);
                count = count.plus(ways);
            }
        }
        let mut number = first?;
        let mut path = vec![0; self.depth];
        for corridor in path.iter_mut().rev() {
            let link = &self.links[number - 1];
            (*corridor, number) = (link.corridor, link.from as usize);
        }
        Some(Found::new(path, count))
    }

    /// Makes every move from one state, in the order in which the corridors were declared.
    fn leave(&mut self, number: usize, meter: &mut Meter<'_>) -> Result<(), Halt> {
        let from = self.states.keys()[number].state();
        let ways = self.ways[number - self.layer.start];
        // Under `moves N`, the same state at two depths counts as two states.
        let depth =
            if matches!(self.maze.rules.moves, MoveLimit::Exactly(_)) { self.depth + 1 } else { 0 };
        let last_step = meter.hard_limit();
        for by in self.compiled.from(from.position) {
            if meter.stats.steps > last_step {
                return Err(Limit::Budget.into());
            }
            meter.stats.steps += by.steps;
            let mut to = from;
            if !by.take(self.maze, &mut to) {
                continue;
            }
            let reached = self.states.add(meter, &TimedState::new(&to, depth as u32))?;
            if reached > self.links.len() {
                meter.stats.steps += NEW_STEPS;
                meter.take(LINK_BYTES + COUNT_BYTES)?;
                self.links.push(ParentLink { from: number as u32, corridor: by.corridor });
                self.later_ways.push(ways);
            } else {
                meter.stats.steps += KNOWN_STEPS;
                if let Some(later) = reached.checked_sub(self.layer.end) {
                    self.later_ways[later] = self.later_ways[later].plus(ways);
                }
            }
        }
        Ok(())
    }
}

impl Engine for Bfs<'_> {
    fn run(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<Found, Halt> {
        while !self.layer.is_empty() {
            if self.next == self.layer.start
                && self.depth >= self.maze.rules.moves.fewest()
                && let Some(found) = self.solutions()
            {
                return Ok(found);
            }
            check_length(self.maze, self.depth + 1, self.maze.rules.moves.most())?;
            while self.next < self.layer.end {
                if meter.stats.steps >= pause {
                    return Err(Halt::Paused);
                }
                self.next += 1;
                self.leave(self.next - 1, meter)?;
            }
            self.layer = self.layer.end..self.states.len;
            // The start's count was never charged for.
            meter.give_back(if self.depth == 0 { 0 } else { self.ways.len() * COUNT_BYTES });
            self.ways = std::mem::take(&mut self.later_ways);
            self.depth += 1;
        }
        Err(Halt::exhausted(self.maze, Direction::Forward))
    }

    fn next_length(&self) -> usize {
        self.depth + usize::from(self.next > self.layer.start)
    }
}
