//! The second pass, which grows the tree of first best walks a layer at a time, and counts the others.

use std::num::NonZeroU32;

use arithmaze_core::Count;
use arithmaze_core::const_search::best_first::Distance;

use super::settle::Settled;
use super::{Dijkstra, STATE_STEPS};
use crate::budget::{Limit, Meter, limits};
use crate::outputs::tables::Entry;
use crate::store::lengthen_to;

/// The first best walk to each state, and the best solutions for each goal.
pub(crate) struct Tree {
    /// The states in breadth-first order, from the start.
    nodes: Box<[Node]>,
    answers: Box<[Option<Answer>]>,
    /// The counts that are too large for an [`Answer`].
    large_counts: Vec<Count>,
}

/// A state, and the move by which the tree first reached it.
#[derive(Clone, Copy, Default)]
struct Node {
    state: u32,
    parent: u32,
    corridor: u16,
}

/// The best solutions for one goal. A table has up to a million of these, so they are kept small.
#[derive(Clone, Copy)]
struct Answer {
    /// How many there are, if that is below [`LARGE`]. Otherwise it is `LARGE` plus an index among the
    /// large counts.
    count: NonZeroU32,
    /// The node at which the first of them ends.
    node: u32,
    moves: u32,
    cost: u64,
}

const LARGE: u32 = 1 << 31;

/// The last path that was read from a tree. The paths to neighbouring goals mostly begin alike, so
/// the next one is read only back to where it joins this.
#[derive(Default)]
pub(crate) struct Paths {
    /// The node that each move leads to.
    nodes: Vec<u32>,
    corridors: Vec<u16>,
}

impl Tree {
    pub fn new(goals: usize) -> Self {
        Self { nodes: Box::new([]), answers: vec![None; goals].into(), large_counts: Vec::new() }
    }

    /// The first best solution for the goal with an index, if one has been found.
    pub fn answer<'a>(&self, goal: usize, paths: &'a mut Paths) -> Option<Entry<'a>> {
        let Answer { count, cost, moves, mut node } = self.answers[goal]?;
        let count = self.count(count);
        let mut unread = moves as usize;
        paths.nodes.resize(unread, 0);
        paths.corridors.resize(unread, 0);
        let (nodes, corridors) = (&mut *paths.nodes, &mut *paths.corridors);
        while unread > 0 && nodes[unread - 1] != node {
            unread -= 1;
            nodes[unread] = node;
            Node { parent: node, corridor: corridors[unread], .. } = self.nodes[node as usize];
        }
        Some(Entry { corridors: &paths.corridors, cost, count })
    }

    /// Records `count` solutions that end at a node. Returns whether their goal had none before.
    #[inline]
    fn record(
        &mut self,
        goal: usize,
        Distance { cost, moves }: Distance,
        count: Count,
        node: usize,
    ) -> bool {
        let Some(known) = self.answers[goal] else {
            self.answers[goal] =
                Some(Answer { count: self.shortened(count), node: node as u32, moves, cost });
            return true;
        };
        if known.moves == moves {
            let count = self.shortened(self.count(known.count).plus(count));
            self.answers[goal] = Some(Answer { count, ..known });
        }
        false
    }

    fn count(&self, short: NonZeroU32) -> Count {
        match short.get() {
            small @ ..LARGE => Count::new(u128::from(small)),
            large => self.large_counts[(large - LARGE) as usize],
        }
    }

    fn shortened(&mut self, count: Count) -> NonZeroU32 {
        let short = if count.at_least() < u128::from(LARGE) {
            count.at_least() as u32
        } else {
            self.large_counts.push(count);
            LARGE + self.large_counts.len() as u32 - 1
        };
        NonZeroU32::new(short).expect("a goal with an answer has a solution")
    }
}

impl Dijkstra<'_> {
    pub(super) fn grow_tree(
        &mut self,
        settled: Option<&Settled>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let maze = self.maze;
        let look_up = self.look_up_steps();
        let mut unanswered = settled.map_or(self.goals.count(), |settled| {
            settled.to_goals.iter().filter(|&&distance| distance != Distance::NONE).count()
        });
        let start = self.space.number(&self.start, 0, meter)?;
        self.tree.nodes = Box::new([Node { state: start as u32, ..Node::default() }]);
        let mut size = 1;
        // For each state, one more than the index of its node, or 0.
        let mut node_of: Box<[u32]> = vec![0; self.space.len].into();
        node_of[start] = 1;
        let mut layer = 0..1;
        // The number of best walks to each node of this layer, and of the next.
        let mut ways = vec![Count::new(1)];
        let mut next_ways = Vec::new();
        for moves in 0.. {
            unanswered -= self.record_solutions(layer.start, &ways, moves, settled);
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
                let number = self.tree.nodes[parent].state as usize;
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
                            Some(next) if settled.is_best(number, by.cost, next) => next,
                            _ => continue,
                        },
                    };
                    if next >= node_of.len() {
                        lengthen_to(&mut node_of, next);
                    }
                    if node_of[next] == 0 {
                        if size == self.tree.nodes.len() {
                            lengthen_to(&mut self.tree.nodes, size);
                        }
                        self.tree.nodes[size] = Node {
                            state: next as u32,
                            parent: parent as u32,
                            corridor: by.corridor,
                        };
                        size += 1;
                        node_of[next] = size as u32;
                        next_ways.push(parent_ways);
                    } else if node_of[next] as usize > layer.end {
                        let known = &mut next_ways[node_of[next] as usize - 1 - layer.end];
                        *known = known.plus(parent_ways);
                    }
                }
            }
            layer = layer.end..size;
            std::mem::swap(&mut ways, &mut next_ways);
            next_ways.clear();
        }
        // A sparse space counts its states as it numbers them.
        meter.stats.states += if look_up == 0 { size as u64 } else { 0 };
        Ok(())
    }

    /// Records the solutions that end in the layer which begins at a node. Returns how many goals had
    /// none before.
    fn record_solutions(
        &mut self,
        first: usize,
        ways: &[Count],
        moves: u32,
        settled: Option<&Settled>,
    ) -> usize {
        let mut newly_answered = 0;
        for (node, &count) in (first..).zip(ways) {
            let number = self.tree.nodes[node].state as usize;
            let Some(goal) = self.goal(&self.space.state(number).1, moves) else { continue };
            let distance = match (settled, self.maze.board.uniform_cost) {
                (Some(settled), _)
                    if settled.distances.get(number) == Some(settled.to_goals[goal]) =>
                {
                    settled.to_goals[goal]
                }
                (None, Some(cost)) => Distance { cost: u64::from(moves) * cost, moves },
                _ => continue,
            };
            newly_answered += usize::from(self.tree.record(goal, distance, count, node));
        }
        newly_answered
    }
}
