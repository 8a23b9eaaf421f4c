//! Dijkstra's algorithm from the start, to one goal or to each of many, over numbered states.
//!
//! Where moves differ in cost, a first pass settles the distance to each state. A second pass goes
//! breadth first along the moves that keep to those distances, as `bfs` goes along all moves. It
//! finds the first path to each goal, and counts the others. If all moves cost the same, the second
//! pass is enough.

use std::ops::Range;

use arithmaze_core::Count;
use arithmaze_core::const_search::best_first::Distance;
use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{MazeRef, State};

use super::best_first::BestFirst;
use super::{Engine, Found, Halt};
use crate::budget::{Limit, Meter, limits};
use crate::problem::CompiledMoves;
use crate::store::{Distances, Space, lengthen_to};

/// The steps that expanding a state costs, besides those of its moves.
const STATE_STEPS: u64 = 4;
/// The further steps that a move costs if its state must be looked up in a hash table.
const LOOK_UP_STEPS: u64 = 4;

/// A consistent lower bound on the distance from a state to the goal, or `None` for a dead end.
pub(crate) type Heuristic<'a> = &'a dyn Fn(&State) -> Option<Distance>;

/// The goals that each get an answer of their own.
#[derive(Clone, Copy)]
pub(crate) enum Goals {
    /// The maze's whole goal, as one.
    Any,
    /// Each of `count` values, from `first` up.
    Each { first: i64, count: usize },
}

/// The best solutions that end on one of the [`Goals`].
#[derive(Clone, Copy)]
pub(crate) struct BestSolutions {
    pub distance: Distance,
    pub count: Count,
    /// The tree node at which the first of them ends.
    node: u32,
}

/// A state that the second pass has reached, and the move by which it first did.
#[derive(Clone, Copy, Default)]
struct TreeNode {
    state: u32,
    parent: u32,
    corridor: u16,
}

/// What the first pass finds.
struct Settled {
    distances: Distances,
    /// The distance to each goal, or [`Distance::NONE`].
    to_goals: Vec<Distance>,
}

pub struct Dijkstra<'a> {
    maze: &'a MazeRef<'a>,
    start: State,
    compiled: CompiledMoves,
    space: Space<'a>,
    goals: Goals,
    heuristic: Option<Heuristic<'a>>,
    /// The lowest and the highest cost of a move.
    cost_range: [u64; 2],
    /// The first best walk to each state, in breadth-first order.
    tree: Box<[TreeNode]>,
    /// One answer for each goal.
    pub(crate) answers: Box<[Option<BestSolutions>]>,
    /// Whether the limit on moves has ended any walk.
    pub hit_move_limit: bool,
}

impl Engine for Dijkstra<'_> {
    fn run(&mut self, meter: &mut Meter<'_>, _pause: u64) -> Result<Found, Halt> {
        self.answer_all(meter)?;
        match &self.answers[0] {
            Some(answer) => {
                let mut path = Vec::new();
                self.write_path(answer, &mut path);
                Ok(Found::new(path, answer.count))
            }
            None if self.hit_move_limit => Err(Halt::out_of_moves(self.maze)),
            None => Err(Halt::exhausted(self.maze, Direction::Forward)),
        }
    }
}

impl<'a> Dijkstra<'a> {
    /// Whether a maze can be searched from one end only, and its states fit in arrays.
    pub fn is_best_for(graph: &Graph<'_>) -> bool {
        !graph.maze.is_for_intervals()
            && Space::fits(graph.maze)
            && !BestFirst::new(graph, true).search.is_two_way()
    }

    pub fn new(graph: &Graph<'a>) -> Self {
        Self::with(graph, Goals::Any, None)
    }

    /// With a heuristic, this is A*.
    pub(crate) fn with(graph: &Graph<'a>, goals: Goals, heuristic: Option<Heuristic<'a>>) -> Self {
        let maze = graph.maze;
        let goal_count = if let Goals::Each { count, .. } = goals { count } else { 1 };
        Self {
            maze,
            start: graph.first_state(),
            compiled: CompiledMoves::new(graph, Direction::Forward, None),
            // A* meets few of the states, so it numbers only those that it meets.
            space: match heuristic {
                Some(_) => Space::sparse(maze, maze.is_timed()),
                None => Space::new(maze),
            },
            goals,
            heuristic,
            cost_range: maze.board.cost_range(),
            tree: Box::new([]),
            answers: vec![None; goal_count].into(),
            hit_move_limit: false,
        }
    }

    /// Fills in the answers. If this succeeds, a goal with no answer is impossible. If it reaches
    /// a limit, the answers that it has found are still right.
    pub fn answer_all(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        if self.maze.board.uniform_cost.is_some() && self.heuristic.is_none() {
            return self.grow_tree(None, meter);
        }
        let mut settled = Settled {
            distances: Distances::new(self.maze, self.space.len, self.heuristic.is_some()),
            to_goals: vec![Distance::NONE; self.answers.len()],
        };
        let result = self.settle(&mut settled, meter);
        if result.is_err() {
            // A goal that is not nearer than the floor might still have been reached a better way.
            for distance in &mut settled.to_goals {
                if !distance.precedes(settled.distances.floor) {
                    *distance = Distance::NONE;
                }
            }
        }
        // The second pass expands only states that the first pass has paid for.
        self.grow_tree(Some(&settled), &mut meter.fresh()).and(result)
    }

    /// Replaces the contents of `path` by the corridors of an answer's first solution.
    pub(crate) fn write_path(&self, answer: &BestSolutions, path: &mut Vec<u16>) {
        path.resize(answer.distance.moves as usize, 0);
        let mut unwritten = &mut path[..];
        let mut node = &self.tree[answer.node as usize];
        while let [earlier @ .., last] = unwritten {
            *last = node.corridor;
            node = &self.tree[node.parent as usize];
            unwritten = earlier;
        }
    }

    /// The index of the goal that a walk has reached, if the walk is a solution.
    #[inline]
    fn goal(&self, state: &State, moves: u32) -> Option<usize> {
        let index = match (self.goals, self.maze.ends.target) {
            (Goals::Any, Some(target)) if target != state.value => return None,
            (Goals::Any, _) => 0,
            (Goals::Each { first, count }, _)
                if state.value >= first && state.value <= first + (count - 1) as i64 =>
            {
                (state.value - first) as usize
            }
            (Goals::Each { .. }, _) => return None,
        };
        if self.maze.is_goal(state) && moves as usize >= self.maze.rules.moves.fewest() {
            Some(index)
        } else {
            None
        }
    }

    /// The first pass. It ends once every goal is nearer than any unsettled state.
    fn settle(&mut self, settled: &mut Settled, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let Settled { distances, to_goals } = settled;
        let maze = self.maze;
        let most_moves = maze.rules.moves.most();
        let look_up = if self.space.sparse.is_some() { LOOK_UP_STEPS } else { 0 };
        let mut unreached_goals = to_goals.len();
        let mut farthest_goal = Distance::ZERO;
        let start = self.space.number(&self.start, 0, meter)?;
        distances.offer(start, Distance::ZERO, Distance::ZERO);
        while let Some((number, distance)) = distances.settle() {
            if unreached_goals == 0 && farthest_goal.precedes(distances.floor) {
                break;
            }
            meter.spend(STATE_STEPS)?;
            let (_, from) = self.space.state(number);
            if let Some(goal) = self.goal(&from, distance.moves)
                && distance.precedes(to_goals[goal])
            {
                unreached_goals -= usize::from(to_goals[goal] == Distance::NONE);
                to_goals[goal] = distance;
                if farthest_goal.precedes(distance) {
                    farthest_goal = distance;
                }
            }
            if distance.moves as usize == most_moves {
                self.hit_move_limit = true;
                continue;
            }
            let moves = distance.moves + 1;
            let mut run = self.compiled.runs[from.position as usize];
            while run.start < run.end {
                let by = &self.compiled.all[run.start as usize];
                run.start += 1;
                meter.spend(by.steps + look_up)?;
                let mut to = from;
                if !by.take(maze, &mut to) {
                    continue;
                }
                let estimate = match self.heuristic {
                    Some(heuristic) => heuristic(&to),
                    None => Some(Distance::ZERO),
                };
                if let Some(estimate) = estimate {
                    let cost = distance.cost + maze.board.cost(by.corridor);
                    let to = self.space.number(&to, moves, meter)?;
                    distances.offer(to, Distance { cost, moves }, estimate);
                }
            }
        }
        Ok(())
    }

    /// The second pass, which grows the tree of first best walks a layer at a time.
    fn grow_tree(&mut self, settled: Option<&Settled>, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let maze = self.maze;
        let look_up = if self.space.sparse.is_some() { LOOK_UP_STEPS } else { 0 };
        let mut unanswered = settled.map_or(self.answers.len(), |settled| {
            settled.to_goals.iter().filter(|&&distance| distance != Distance::NONE).count()
        });
        let start = self.space.number(&self.start, 0, meter)?;
        self.tree = Box::new([TreeNode { state: start as u32, ..TreeNode::default() }]);
        let mut tree_size = 1;
        // For each state, one more than the index of its tree node, or 0.
        let mut node_of: Box<[u32]> = vec![0; self.space.len].into();
        node_of[start] = 1;
        let mut layer = 0..1;
        // The number of best walks to each node of this layer, and of the next.
        let mut ways = vec![Count::new(1)];
        let mut next_ways = Vec::new();
        for moves in 0.. {
            unanswered -= self.record_solutions(layer.clone(), &ways, moves, settled);
            if unanswered == 0 || layer.is_empty() {
                break;
            } else if moves as usize == maze.rules.moves.most() {
                self.hit_move_limit = true;
                break;
            } else if moves as usize == limits::MOVES {
                return Err(Limit::Length);
            }
            for (parent, &parent_ways) in layer.clone().zip(&ways) {
                meter.spend(STATE_STEPS)?;
                let number = self.tree[parent].state as usize;
                let (_, from) = self.space.state(number);
                let mut run = self.compiled.runs[from.position as usize];
                while run.start < run.end {
                    let by = &self.compiled.all[run.start as usize];
                    run.start += 1;
                    meter.spend(by.steps + look_up)?;
                    let mut to = from;
                    if !by.take(maze, &mut to) {
                        continue;
                    }
                    let next = match settled {
                        None => self.space.number(&to, moves + 1, meter)?,
                        Some(settled) => match self.space.find(&to, moves + 1) {
                            Some(next) if self.is_best(settled, number, by.corridor, next) => next,
                            _ => continue,
                        },
                    };
                    if next >= node_of.len() {
                        lengthen_to(&mut node_of, next);
                    }
                    if node_of[next] == 0 {
                        if tree_size == self.tree.len() {
                            lengthen_to(&mut self.tree, tree_size);
                        }
                        let corridor = by.corridor;
                        self.tree[tree_size] =
                            TreeNode { state: next as u32, parent: parent as u32, corridor };
                        tree_size += 1;
                        node_of[next] = tree_size as u32;
                        next_ways.push(parent_ways);
                    } else if node_of[next] as usize > layer.end {
                        let known = &mut next_ways[node_of[next] as usize - 1 - layer.end];
                        *known = known.plus(parent_ways);
                    }
                }
            }
            layer = layer.end..tree_size;
            std::mem::swap(&mut ways, &mut next_ways);
            next_ways.clear();
        }
        // A sparse space counts its states as it numbers them.
        meter.stats.states += if look_up == 0 { tree_size as u64 } else { 0 };
        Ok(())
    }

    /// Whether a move is on a best walk to the state that it leads to, and could be on a best solution.
    #[inline]
    fn is_best(&self, settled: &Settled, from: usize, corridor: u16, to: usize) -> bool {
        let Some(from) = settled.distances.get(from) else { return false };
        let cost = from.cost + self.maze.board.cost(corridor);
        let moves = from.moves + 1;
        // With one goal, the moves that remain must be able to cost exactly what remains.
        if let [goal] = settled.to_goals[..] {
            if moves > goal.moves {
                return false;
            }
            let [cheapest, costliest] = self.cost_range;
            let moves_left = u64::from(goal.moves - moves);
            if cost + moves_left * cheapest > goal.cost || cost + moves_left * costliest < goal.cost
            {
                return false;
            }
        }
        settled.distances.get(to) == Some(Distance { cost, moves })
    }

    /// Records the solutions that end in a layer. Returns how many goals had none before.
    fn record_solutions(
        &mut self,
        layer: Range<usize>,
        ways: &[Count],
        moves: u32,
        settled: Option<&Settled>,
    ) -> usize {
        let mut newly_answered = 0;
        for (node, &count) in layer.zip(ways) {
            let number = self.tree[node].state as usize;
            let Some(goal) = self.goal(&self.space.state(number).1, moves) else { continue };
            let distance = match settled {
                None => Distance { cost: u64::from(moves) * self.cost_range[0], moves },
                Some(settled) if settled.distances.get(number) == Some(settled.to_goals[goal]) => {
                    settled.to_goals[goal]
                }
                Some(_) => continue,
            };
            match &mut self.answers[goal] {
                Some(known) if known.distance.moves == moves => {
                    known.count = known.count.plus(count);
                }
                Some(_) => {}
                none => {
                    *none = Some(BestSolutions { distance, count, node: node as u32 });
                    newly_answered += 1;
                }
            }
        }
        newly_answered
    }
}
