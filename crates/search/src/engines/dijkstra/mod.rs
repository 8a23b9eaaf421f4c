//! Dijkstra's algorithm from the start, to one goal or to each of many, over numbered states.
//!
//! Where moves differ in cost, a first pass settles the distance to each state. A second pass goes
//! breadth first along the moves that keep to those distances, as `bfs` goes along all moves. It
//! finds the first path to each goal, and counts the others. With one goal it visits only the few
//! states that lie on best solutions. If all moves cost the same, the second pass is enough.

mod grow;
mod settle;
mod tree;

use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{MazeRef, State};

use super::best_first::BestFirst;
use super::{Engine, Found, Halt};
use crate::budget::{Limit, Meter};
use crate::store::{Charges, Expander, Heuristic, Space};
use tree::Tree;

/// The most states that are expanded together.
const BATCH: usize = 128;
const CHARGES: Charges = Charges { per_state: 4, per_look_up: 4 };

/// The goals that each get an answer of their own.
#[derive(Clone, Copy)]
pub(crate) enum Goals {
    /// The maze's whole goal, as one.
    Any,
    /// Each of `count` values, from `first` up, of the goal or of its number that has `each`.
    Each { first: i64, count: usize },
}

pub struct Dijkstra<'a> {
    maze: &'a MazeRef<'a>,
    start: State,
    expander: Expander<'a>,
    space: Space<'a>,
    goals: Goals,
    pub(crate) tree: Tree,
    /// Whether the limit on moves has ended any walk.
    pub hit_move_limit: bool,
}

impl Engine for Dijkstra<'_> {
    fn run(&mut self, meter: &mut Meter<'_>, _pause: u64) -> Result<Found, Halt> {
        self.answer_all(meter)?;
        match self.tree.answer(0) {
            Some(best) => Ok(Found::new(best.corridors(&self.maze.board), best.count)),
            None if self.hit_move_limit => Err(Halt::out_of_moves(self.maze)),
            None => Err(Halt::exhausted(self.maze, Direction::Forward)),
        }
    }
}

impl<'a> Dijkstra<'a> {
    /// Whether a maze can be searched only from its start, and only one state at a time.
    pub(crate) fn needs_forward_search(graph: &Graph<'_>) -> bool {
        !graph.maze.is_for_intervals() && !BestFirst::new(graph, true).search.is_two_way()
    }

    /// Whether a maze needs a forward search, and its states fit in arrays.
    pub fn is_best_for(graph: &Graph<'_>) -> bool {
        Space::fits(graph.maze) && Self::needs_forward_search(graph)
    }

    pub fn new(graph: &Graph<'a>) -> Self {
        Self::with(graph, Goals::Any, None)
    }

    /// With a heuristic, this is A*.
    pub(crate) fn with(graph: &Graph<'a>, goals: Goals, heuristic: Option<Heuristic<'a>>) -> Self {
        let maze = graph.maze;
        // A* meets few of the states, so it numbers only those that it meets.
        let space = match heuristic {
            Some(_) => Space::sparse(maze, maze.is_timed()),
            None => Space::new(maze),
        };
        let mut expander = Expander::new(graph, None, BATCH, CHARGES);
        expander.heuristic = heuristic;
        Self {
            maze,
            start: graph.first_state(),
            expander,
            space,
            goals,
            tree: Tree::new(&maze.board, goals.count()),
            hit_move_limit: false,
        }
    }

    /// Grows the tree. If this succeeds, a goal with no answer is impossible. If it reaches a limit,
    /// the answers that it has found are still right.
    pub fn answer_all(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if self.maze.board.uniform_cost.is_some() && self.expander.heuristic.is_none() {
            return self.grow_tree(None, meter);
        }
        let (settled, result) = self.settle(meter);
        // The second pass expands only states that the first pass has paid for.
        (self.expander.heuristic, self.expander.is_closed) = (None, true);
        let grown = self.grow_tree(Some(&settled), &mut meter.fresh());
        self.tree.distances = settled.to_goals;
        grown.and(result)
    }

    /// The index of the only goal that a walk which ends in a state could reach.
    #[inline]
    fn goal(&self, state: &State) -> Option<usize> {
        let Goals::Each { first, count } = self.goals else {
            return if matches!(self.maze.ends.target, Some(target) if target != state.value) {
                None
            } else {
                Some(0)
            };
        };
        let value = match self.maze.ends.tuples.each {
            Some(place) => self.maze.board.numbers[place as usize].of(state.value),
            None => state.value,
        };
        if value < first || value > first + (count - 1) as i64 {
            None
        } else {
            Some((value - first) as usize)
        }
    }

    #[inline]
    fn is_solution(&self, state: &State, moves: u32) -> bool {
        self.maze.is_goal(state) && moves as usize >= self.maze.rules.moves.fewest()
    }
}

impl Goals {
    fn count(self) -> usize {
        if let Self::Each { count, .. } = self { count } else { 1 }
    }
}
