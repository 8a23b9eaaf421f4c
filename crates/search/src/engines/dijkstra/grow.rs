//! The second pass, which grows the tree of first best walks a layer at a time, and counts the
//! others.

use super::settle::Settled;
use super::tree::{ORDER, TreeEdge};
use super::{BATCH, Dijkstra};
use crate::budget::{Limit, Meter, limits};
use crate::store::{Counts, Successor, lengthen_to};

/// The states that best walks reach in one number of moves.
struct Layer {
    /// How many states the earlier layers have.
    earlier: usize,
    len: usize,
    states: Box<[u32]>,
    /// The number of best walks to each.
    ways: Counts,
}

impl Layer {
    /// Adds each successor whose state is new to this layer and to the tree, and counts the walks.
    /// The successors are those of the states of `parents` from the index `first` on.
    fn attach(&mut self, successors: &[Successor], parents: &Self, first: usize, tree: &mut [u64]) {
        if self.len + successors.len() > self.states.len() {
            lengthen_to(&mut self.states, self.len + successors.len());
            self.ways.lengthen(self.states.len());
        }
        // These reads are at random. In a loop of their own, the processor waits for many at once.
        let (mut unread, mut sum) = (successors, 0);
        while let [to, later @ ..] = unread {
            (unread, sum) = (later, sum ^ tree[to.state as usize]);
        }
        std::hint::black_box(sum);
        unread = successors;
        while let &[Successor { parent, state, corridor, .. }, ref later @ ..] = unread {
            unread = later;
            let parent = first + parent as usize;
            let mut order = (tree[state as usize] & ORDER) as usize;
            if order == 0 {
                self.states[self.len] = state;
                self.len += 1;
                order = self.earlier + self.len;
                tree[state as usize] =
                    TreeEdge { parent: parents.states[parent], corridor }.pack(order);
            }
            if order > self.earlier {
                self.ways.add(order - 1 - self.earlier, &parents.ways, parent);
            }
        }
    }

    /// Empties the layer, so that it can follow another.
    fn follow(&mut self, other: &Self) {
        self.ways.clear(self.len);
        (self.earlier, self.len) = (other.earlier + other.len, 0);
    }
}

impl Dijkstra<'_> {
    pub(super) fn grow_tree(
        &mut self,
        settled: Option<&Settled>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let mut unanswered = self.goals.count();
        if let Some(settled) = settled {
            unanswered -= settled.unreached_goals;
        }
        let start = self.space.number(&self.start, 0, meter)?;
        self.tree.edges = vec![0; self.space.len].into();
        self.tree.edges[start] = TreeEdge { parent: 0, corridor: 0 }.pack(1);
        let states = Box::new([start as u32]);
        let mut layer = Layer { earlier: 0, len: 1, states, ways: Counts::one() };
        let mut next = Layer { earlier: 1, len: 0, states: Box::new([]), ways: Counts::new(0) };
        for moves in 0.. {
            unanswered -= self.record_solutions(&layer, moves, settled);
            if unanswered == 0 || layer.len == 0 {
                break;
            } else if moves as usize == self.maze.rules.moves.most() {
                self.hit_move_limit = true;
                break;
            } else if moves as usize == limits::MOVES {
                return Err(Limit::Length);
            }
            self.expand_layer(&layer, &mut next, settled, meter)?;
            std::mem::swap(&mut layer, &mut next);
            next.follow(&layer);
        }
        // A sparse space counts its states as it numbers them.
        meter.stats.states += if self.space.sparse.is_none() { next.earlier as u64 } else { 0 };
        Ok(())
    }

    /// Fills the next layer, by each move from a layer that can be on a best walk.
    fn expand_layer(
        &mut self,
        layer: &Layer,
        next: &mut Layer,
        settled: Option<&Settled>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let mut first = 0;
        while first < layer.len {
            let batch = &layer.states[first..layer.len.min(first + BATCH)];
            let mut successors = self.expander.expand(batch, &mut self.space, meter)?;
            if let Some(settled) = settled {
                successors = settled.keep_best(batch, successors);
            }
            if self.space.len > self.tree.edges.len() {
                lengthen_to(&mut self.tree.edges, self.space.len);
            }
            next.attach(successors, layer, first, &mut self.tree.edges);
            first += BATCH;
        }
        Ok(())
    }

    /// Records the solutions that end in a layer, which `moves` moves reach. Returns how many goals
    /// had none before.
    fn record_solutions(&mut self, layer: &Layer, moves: u32, settled: Option<&Settled>) -> usize {
        let (mut newly_answered, mut index) = (0, 0);
        while index < layer.len {
            let number = layer.states[index];
            let state = self.space.state(number as usize);
            if let Some(goal) = self.goal(&state)
                && self.is_solution(&state, moves)
                && !matches!(settled, Some(settled)
                    if settled.distances.get(number as usize) != Some(settled.to_goals[goal]))
                && self.tree.record(goal, number, moves, &layer.ways, index)
            {
                newly_answered += 1;
            }
            index += 1;
        }
        newly_answered
    }
}
