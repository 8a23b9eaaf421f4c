//! The second pass, which grows the tree of first best walks a layer at a time, and counts the others.

use std::num::NonZeroU32;
use std::ops::Range;

use arithmaze_core::Count;
use arithmaze_core::const_search::best_first::Distance;

use super::settle::Settled;
use super::{BATCH, Dijkstra, STATE_STEPS};
use crate::budget::{Limit, Meter, limits};
use crate::outputs::tables::Entry;
use crate::store::{Counts, lengthen_to};

/// The first best walk to each state, and the best solutions for each goal.
pub(crate) struct Tree {
    /// The states in breadth-first order, from the start.
    nodes: Box<[Node]>,
    answers: Box<[Option<Answer>]>,
    /// How many best solutions each answer stands for.
    counts: Counts,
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
    /// One more than the index of their count in [`Tree::counts`].
    count_slot: NonZeroU32,
    /// The node at which the first of them ends.
    node: u32,
    moves: u32,
    cost: u64,
}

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
        Self { nodes: Box::new([]), answers: vec![None; goals].into(), counts: Counts::default() }
    }

    /// The first best solution for the goal with an index, if one has been found.
    pub fn answer<'a>(&self, goal: usize, paths: &'a mut Paths) -> Option<Entry<'a>> {
        let Answer { count_slot, cost, moves, mut node } = self.answers[goal]?;
        let count = self.counts.get(count_slot.get() as usize - 1);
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

    /// Records `count` best solutions that end at a node. Returns whether their goal had none before.
    #[inline]
    fn record(
        &mut self,
        goal: usize,
        Distance { cost, moves }: Distance,
        count: Count,
        node: usize,
    ) -> bool {
        let Some(known) = self.answers[goal] else {
            let index = self.counts.push(count);
            let count_slot = NonZeroU32::MIN.saturating_add(index as u32);
            self.answers[goal] = Some(Answer { count_slot, node: node as u32, moves, cost });
            return true;
        };
        self.counts.add(known.count_slot.get() as usize - 1, count);
        false
    }
}

/// The last whole layer of a growing tree, and the part of the next layer that has been found.
struct Layers {
    /// The nodes of the last whole layer.
    layer: Range<usize>,
    /// How many nodes the tree has.
    size: usize,
    /// For each state, one more than the index of its node, or 0.
    node_of: Box<[u32]>,
    /// The number of best walks to each node of that layer, and of the next.
    ways: Counts,
    next_ways: Counts,
}

impl Layers {
    fn new(start: usize, states: usize) -> Self {
        let mut node_of: Box<[u32]> = vec![0; states].into();
        node_of[start] = 1;
        let mut ways = Counts::default();
        ways.push(Count::new(1));
        Self { layer: 0..1, size: 1, node_of, ways, next_ways: Counts::default() }
    }

    /// Adds each of some nodes whose state is new, and counts the walks to those of the next layer.
    #[inline]
    fn attach(&mut self, mut made: &[Node], states: usize, nodes: &mut Box<[Node]>) {
        if states > self.node_of.len() {
            lengthen_to(&mut self.node_of, states - 1);
        }
        // These reads are at random. In a loop of their own, the processor waits for many at once.
        let (mut unread, mut sum) = (made, 0);
        while let [node, later @ ..] = unread {
            (unread, sum) = (later, sum ^ self.node_of[node.state as usize]);
        }
        std::hint::black_box(sum);
        while let [node, later @ ..] = made {
            made = later;
            let known = self.node_of[node.state as usize] as usize;
            if known == 0 {
                if self.size == nodes.len() {
                    lengthen_to(nodes, self.size);
                }
                nodes[self.size] = *node;
                self.size += 1;
                self.node_of[node.state as usize] = self.size as u32;
                self.next_ways.push(self.ways.get(node.parent as usize - self.layer.start));
            } else if known > self.layer.end {
                let ways = self.ways.get(node.parent as usize - self.layer.start);
                self.next_ways.add(known - 1 - self.layer.end, ways);
            }
        }
    }

    /// Takes the next layer to be whole.
    fn advance(&mut self) {
        self.layer = self.layer.end..self.size;
        std::mem::swap(&mut self.ways, &mut self.next_ways);
        self.next_ways.clear();
    }
}

impl Dijkstra<'_> {
    pub(super) fn grow_tree(
        &mut self,
        settled: Option<&Settled>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let mut unanswered = settled.map_or(self.goals.count(), |settled| {
            settled.to_goals.iter().filter(|&&distance| distance != Distance::NONE).count()
        });
        let start = self.space.number(&self.start, 0, meter)?;
        let mut layers = Layers::new(start, self.space.len);
        self.tree.nodes = Box::new([Node { state: start as u32, ..Node::default() }]);
        let mut made: Box<[Node]> =
            vec![Node::default(); BATCH * self.compiled.fan as usize].into();
        for moves in 0.. {
            let Range { start: mut parent, end } = layers.layer;
            unanswered -= self.record_solutions(parent..end, &layers.ways, moves, settled);
            if unanswered == 0 || parent == end {
                break;
            } else if moves as usize == self.maze.rules.moves.most() {
                self.hit_move_limit = true;
                break;
            } else if moves as usize == limits::MOVES {
                return Err(Limit::Length);
            }
            while parent < end {
                let parents = parent..end.min(parent + BATCH);
                parent = parents.end;
                let count = self.make_moves(parents, moves + 1, settled, &mut made, meter)?;
                layers.attach(&made[..count], self.space.len, &mut self.tree.nodes);
            }
            layers.advance();
        }
        // A sparse space counts its states as it numbers them.
        meter.stats.states += if self.space.sparse.is_none() { layers.size as u64 } else { 0 };
        Ok(())
    }

    /// Writes a node for each move from some parents that can be on a best walk, and returns how many
    /// there are. `moves` is the length of the walks that end with those moves.
    #[inline]
    fn make_moves(
        &mut self,
        Range { start: mut parent, end }: Range<usize>,
        moves: u32,
        settled: Option<&Settled>,
        made: &mut [Node],
        meter: &mut Meter<'_>,
    ) -> Result<usize, Limit> {
        let (look_up, mut count) = (self.look_up_steps(), 0);
        while parent < end {
            meter.spend(STATE_STEPS)?;
            let number = self.tree.nodes[parent].state as usize;
            let (_, from) = self.space.state(number);
            let mut run = self.compiled.runs[from.position as usize];
            while run.start < run.end {
                let by = &self.compiled.all[run.start as usize];
                run.start += 1;
                meter.spend(by.steps + look_up)?;
                let mut to = from;
                if !by.take(self.maze, &mut to) {
                    continue;
                }
                let next = match settled {
                    None => self.space.number(&to, moves, meter)?,
                    Some(settled) => match self.space.find(&to, moves) {
                        Some(next) if settled.is_best(number, by.cost, next) => next,
                        _ => continue,
                    },
                };
                made[count] =
                    Node { state: next as u32, parent: parent as u32, corridor: by.corridor };
                count += 1;
            }
            parent += 1;
        }
        Ok(count)
    }

    /// Records the solutions that end in a layer of nodes. Returns how many goals had none before.
    fn record_solutions(
        &mut self,
        layer: Range<usize>,
        ways: &Counts,
        moves: u32,
        settled: Option<&Settled>,
    ) -> usize {
        let mut newly_answered = 0;
        for node in layer.clone() {
            let number = self.tree.nodes[node].state as usize;
            let (_, state) = self.space.state(number);
            let Some(goal) = self.goal(&state) else { continue };
            if matches!(self.tree.answers[goal], Some(known) if known.moves < moves)
                || !self.is_solution(&state, moves)
            {
                continue;
            }
            let distance = match (settled, self.maze.board.uniform_cost) {
                (Some(settled), _)
                    if settled.distances.get(number) == Some(settled.to_goals[goal]) =>
                {
                    settled.to_goals[goal]
                }
                (None, Some(cost)) => Distance { cost: u64::from(moves) * cost, moves },
                _ => continue,
            };
            let count = ways.get(node - layer.start);
            newly_answered += usize::from(self.tree.record(goal, distance, count, node));
        }
        newly_answered
    }
}
