//! Best-first search: Dijkstra's algorithm on cost and then length, for any maze.
//!
//! If every move can be undone, the search works from both ends. It records only the distance of
//! each state. A last pass goes depth first from the start, along the moves that keep to those
//! distances. That pass counts the best solutions, and the first that it meets is the first in
//! order.

mod frontier;
mod memory;
mod tally;
mod undo;

pub use memory::{BestFirstMemory, BestFirstPart, CountFrame, Distance, Half, HeapEntry, Node};

use super::{Direction, Graph};
use crate::model::State;
use frontier::Frontier;
use memory::{BestFirstStop, CountProgress};

/// The most guesses that undoing one corridor may take. If a corridor needs more, there is no
/// backward search, because it would spend its steps on wrong guesses.
const MOST_GUESSES: u64 = 64;
/// The steps that it costs to take a state off the heap, and to store a state or lower its key.
const SETTLE_STEPS: u64 = 8;
const STORE_STEPS: u64 = 5;

/// A best-first search in progress. It holds no references, so its [`BestFirstMemory`] can grow.
#[derive(Clone, Copy)]
pub struct BestFirstSearch {
    frontiers: [Frontier; 2],
    two_way: bool,
    /// The most moves that a walk may have.
    last: usize,
    /// Whether that limit has ended any walk.
    cut_short: bool,
    /// The factor for the steps of each corridor. It is the steps of the maze's costliest term.
    weight: u64,
    /// The lowest and the highest cost of a move.
    cost_range: [u64; 2],
    /// The best solution so far.
    best: Distance,
    /// A lower bound on every solution other than `best`.
    floor: Distance,
    tally: CountProgress,
    pub steps: u64,
    /// At this count of steps the search gives up, even among the moves of one state.
    pub last_step: u64,
}

impl BestFirstSearch {
    /// If `may_undo` is true, the search works from both ends wherever the maze allows that.
    pub const fn new(graph: &Graph<'_>, last: usize, may_undo: bool) -> Self {
        let maze = graph.maze;
        let mut guesses = 1;
        let mut corridor = 0;
        while corridor < maze.board.corridor_count() {
            let own = maze.guesses(corridor as u16);
            guesses = if own > guesses { own } else { guesses };
            corridor += 1;
        }
        // The marks and the number of moves at the goal are unknown, so with either there is no
        // single state to search back from.
        let two_way = may_undo
            && guesses <= MOST_GUESSES
            && maze.ends.target.is_some()
            && maze.rules.marks == 0
            && !maze.is_timed();
        let backward = Frontier::new(maze, if two_way { guesses as usize } else { 0 });
        Self {
            frontiers: [Frontier::new(maze, 1), backward],
            two_way,
            last,
            cut_short: false,
            weight: maze.weight(),
            cost_range: maze.board.cost_range(),
            best: Distance::NONE,
            floor: Distance::ZERO,
            tally: CountProgress::NEW,
            steps: 0,
            last_step: u64::MAX,
        }
    }

    pub const fn is_two_way(&self) -> bool {
        self.two_way
    }

    /// A lower bound on the distance of every solution.
    pub const fn floor(&self) -> Distance {
        if self.best.precedes(self.floor) { self.best } else { self.floor }
    }

    /// How many states have been stored at one end.
    pub const fn stored(&self, direction: Direction) -> usize {
        self.frontiers[direction as usize].len
    }

    /// Every state that is nearer than this to one end has been settled from there.
    pub const fn radius(&self, memory: &BestFirstMemory<'_>, direction: Direction) -> Distance {
        self.frontiers[direction as usize].top(&memory.halves[direction as usize])
    }

    /// Finds the best cost and length, or stops once [`BestFirstSearch::steps`] reaches `pause`.
    #[inline]
    pub const fn run(
        &mut self,
        graph: &Graph<'_>,
        memory: &mut BestFirstMemory<'_>,
        pause: u64,
    ) -> Result<Distance, BestFirstStop> {
        let [forward, backward] = &mut memory.halves;
        if self.frontiers[0].len == 0 {
            tri!(self.seed(graph, forward, backward));
        }
        self.frontiers[0].index(forward);
        self.frontiers[1].index(backward);
        loop {
            let ahead = self.frontiers[0].top(forward);
            let behind =
                if self.two_way { self.frontiers[1].top(backward) } else { Distance::ZERO };
            self.floor = ahead.plus(behind);
            let spent = self.floor.cost == Distance::NONE.cost;
            // Each state on a best solution is now settled from one end or the other.
            if self.best.precedes(self.floor) {
                if self.best.moves as usize > self.last {
                    return Err(BestFirstStop::LastLength);
                }
                return Ok(self.best);
            } else if (spent && self.cut_short)
                || (!spent
                    && graph.maze.board.uniform_cost.is_some()
                    && self.floor.moves as usize > self.last)
            {
                return Err(BestFirstStop::LastLength);
            } else if spent {
                let dry = if self.frontiers[0].waiting == 0 {
                    Direction::Forward
                } else {
                    Direction::Backward
                };
                return Err(BestFirstStop::Exhausted(dry));
            } else if self.steps >= pause {
                return Err(BestFirstStop::Paused);
            }
            if self.two_way
                && self.frontiers[1].waiting * self.frontiers[1].fan < self.frontiers[0].waiting
            {
                tri!(self.settle(graph, Direction::Backward, backward, forward));
            } else {
                tri!(self.settle(graph, Direction::Forward, forward, backward));
            }
        }
    }

    const fn seed(
        &mut self,
        graph: &Graph<'_>,
        forward: &mut Half<'_>,
        backward: &mut Half<'_>,
    ) -> Result<(), BestFirstStop> {
        let (maze, [ahead, behind]) = (graph.maze, &mut self.frontiers);
        tri!(ahead.reserve(forward, 1, Direction::Forward));
        if let (true, Some(value)) = (self.two_way, maze.ends.target) {
            tri!(behind.reserve(backward, maze.table.position_count(), Direction::Backward));
            behind.index(backward);
            let mut position = 0;
            while (position as usize) < maze.table.position_count() {
                if maze.is_exit(position) {
                    behind.offer(backward, &State { position, value, marks: 0 }, Distance::ZERO);
                }
                position += 1;
            }
        }
        ahead.index(forward);
        ahead.offer(forward, &graph.first_state(), Distance::ZERO);
        Ok(())
    }

    /// Settles the nearest state that is waiting at one end, and offers its neighbours.
    #[inline]
    const fn settle(
        &mut self,
        graph: &Graph<'_>,
        direction: Direction,
        own: &mut Half<'_>,
        other: &Half<'_>,
    ) -> Result<(), BestFirstStop> {
        let maze = graph.maze;
        let end = direction as usize;
        let node = own.heap[0].node as usize;
        let state = own.state(node);
        let key = own.nodes[node].key();
        let mut moves = graph.moves(direction, state.position as usize);
        tri!(self.frontiers[end].reserve(own, moves.len() * self.frontiers[end].fan, direction));
        self.steps += SETTLE_STEPS;
        if !self.frontiers[end].pop(own) {
            return Ok(());
        }
        let rest = if self.two_way {
            match self.frontiers[1 - end].find(other, &state, 0) {
                Some(node) => other.nodes[node].key(),
                None => Distance::NONE,
            }
        } else if maze.is_goal(&state) && key.moves as usize >= maze.rules.moves.fewest() {
            Distance::ZERO
        } else {
            Distance::NONE
        };
        if rest.cost != Distance::NONE.cost && key.plus(rest).precedes(self.best) {
            self.best = key.plus(rest);
        }
        if key.moves as usize >= self.last {
            self.cut_short = true;
            return Ok(());
        }
        while let [by, later @ ..] = moves {
            let steps = 1 + self.weight * maze.passes(by.corridor);
            let next =
                Distance { cost: key.cost + maze.board.cost(by.corridor), moves: key.moves + 1 };
            let mut guess = if end == 0 { 1 } else { maze.guesses(by.corridor) };
            while guess > 0 {
                if self.steps > self.last_step {
                    return Err(BestFirstStop::Budget);
                }
                guess -= 1;
                let to =
                    if end == 0 { maze.step(&state, *by) } else { maze.undo(&state, *by, guess) };
                self.steps += steps;
                if let Some(to) = &to
                    && self.frontiers[end].offer(own, to, next)
                {
                    self.steps += STORE_STEPS;
                }
            }
            moves = later;
        }
        Ok(())
    }
}
