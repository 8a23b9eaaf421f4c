//! Finds the best value where every move is a sum that cannot improve it, and no rule reads it.
//!
//! That is the textbook problem of a shortest path between positions, in which a move's weight is
//! how much worse it makes the value. The least sum across a grid of tiles is the usual case.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow::{self, Continue};

use arithmaze_core::Preference;
use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{Board, EndsRef, Run, State, TermShape, TransitionRow};

use super::{first_solution, only_leads_on};
use crate::budget::{Limit, Meter};
use crate::solve::Outcome;
use crate::store::Arcs;

/// The most weight that a term may have. A lightest walk has under 2¹⁶ moves of at most 2⁶ terms,
/// so its weight and a position then fit in 64 bits together.
const HEAVIEST_TERM: u64 = 1 << 26;

pub(super) struct Sums<'a> {
    graph: Graph<'a>,
    preference: Preference,
    /// For each index of the board's terms, the weight of all the terms before it.
    totals: Box<[u64]>,
    /// For each position, the least weight of a walk to it so far. Before there is one, it is the
    /// least weight that would take the value out of `values`.
    weights: Box<[u64]>,
}

impl<'a> Sums<'a> {
    /// Returns `None` if the method does not suit the maze, which must have no marks and no limit
    /// on moves.
    pub fn new(graph: &Graph<'a>, preference: Preference) -> Option<Self> {
        let maze = graph.maze;
        let EndsRef { start, preference: preferred, .. } = maze.ends;
        if maze.ends != (EndsRef { start, preference: preferred, ..EndsRef::ANY })
            || !maze.board.guards.is_empty()
            || !maze.rules.avoided.is_empty()
        {
            return None;
        }
        let terms = maze.board.terms;
        let mut totals: Box<[u64]> = vec![0; terms.len() + 1].into();
        let mut index = 0;
        while index < terms.len() {
            match maze.shape(&terms[index]) {
                TermShape::Add(n)
                    if !preference.prefers(n, 0) && n.unsigned_abs() <= HEAVIEST_TERM =>
                {
                    totals[index + 1] = totals[index] + n.unsigned_abs();
                }
                _ => return None,
            }
            index += 1;
        }
        let worst =
            if preference == Preference::Largest { maze.rules.lowest } else { maze.rules.highest };
        let too_much = worst.abs_diff(start).min(1 << 48) + 1;
        let weights = vec![too_much; maze.table.position_count()].into();
        Some(Self { graph: *graph, preference, totals, weights })
    }

    /// Breaks with the verdict, and lists in `passed` the states that solutions pass through; or
    /// continues with the limit that stopped it.
    pub fn solve(
        mut self,
        passed: &mut Vec<State>,
        meter: &mut Meter<'_>,
    ) -> ControlFlow<Outcome, Limit> {
        let mut arcs = Arcs::with_capacity(self.weights.len());
        arcs.goals = match self.lightest_exits(meter) {
            Ok(exits) => exits,
            Err(limit) => return Continue(limit),
        };
        *passed = self.trace_back(&mut arcs);
        first_solution(&self.graph, arcs, self.weights.len(), &|state, _| {
            Some(state.position.into())
        })
    }

    /// Returns the exits that have the least weight, and leaves the true weight at every position
    /// that is no heavier. This is Dijkstra's algorithm, but if every move leads to a later
    /// position, the positions can simply be taken in order.
    fn lightest_exits(&mut self, meter: &mut Meter<'_>) -> Result<Vec<u32>, Limit> {
        let (maze, forward) = (self.graph.maze, self.graph.forward);
        let (totals, weights) = (&*self.totals, &mut *self.weights);
        // Until an exit is reached, `least` is the most weight that `values` allows.
        let (mut exits, mut least) = (Vec::new(), weights[0] - 1);
        let is_in_order = only_leads_on(&self.graph);
        // An entry has a weight in its high bits, and a position in its low 16.
        let mut heap = BinaryHeap::new();
        let mut position = 0;
        weights[0] = 0;
        loop {
            let weight = weights[position];
            if weight <= least {
                if maze.is_exit(position as u16) {
                    if weight < least {
                        exits.clear();
                    }
                    exits.push(position as u32);
                    least = weight;
                }
                let Run { start, end } = forward.runs[position];
                meter.spend(u64::from(end - start))?;
                let mut onward = &forward.moves[start as usize..end as usize];
                while let &[TransitionRow { corridor, to }, ref later @ ..] = onward {
                    onward = later;
                    let next = weight + weight_of(&maze.board, totals, corridor);
                    if next < weights[to as usize] {
                        weights[to as usize] = next;
                        if !is_in_order {
                            heap.push(Reverse(next << 16 | u64::from(to)));
                        }
                    }
                }
            }
            let next =
                if is_in_order { Some(position + 1) } else { lightest(&mut heap, weights, least) };
            match next {
                Some(next) if next < weights.len() => position = next,
                _ => return Ok(exits),
            }
        }
    }

    /// Goes back from the goals of `arcs`, and adds each move that is on a lightest walk to one.
    /// Returns the states on those walks.
    fn trace_back(&self, arcs: &mut Arcs) -> Vec<State> {
        let maze = self.graph.maze;
        let sign = if self.preference == Preference::Largest { -1 } else { 1 };
        let (mut states, mut is_listed) = (Vec::new(), vec![false; self.weights.len()]);
        let mut waiting = arcs.goals.clone();
        while let Some(to) = waiting.pop() {
            let (to, weight) = (to as usize, self.weights[to as usize]);
            if std::mem::replace(&mut is_listed[to], true) {
                continue;
            }
            let value = maze.ends.start + sign * weight as i64;
            states.push(State { position: to as u16, value, marks: 0 });
            for &TransitionRow { corridor, to: from } in self.graph.moves(Direction::Backward, to) {
                let own = weight_of(&maze.board, &self.totals, corridor);
                if self.weights[usize::from(from)] + own == weight {
                    arcs.add(from.into(), corridor, to);
                    waiting.push(from.into());
                }
            }
        }
        states
    }
}

/// The weight of a corridor, given the running [totals](Sums::totals) of its board's terms.
#[inline]
fn weight_of(board: &Board<'_>, totals: &[u64], corridor: u16) -> u64 {
    let Run { start, end } = board.corridor(corridor).terms;
    totals[end as usize] - totals[start as usize]
}

/// Takes the lightest position from the heap, unless it is heavier than `most`. A position is
/// queued again each time that it gets lighter, so some entries are stale.
#[inline]
fn lightest(heap: &mut BinaryHeap<Reverse<u64>>, weights: &[u64], most: u64) -> Option<usize> {
    while let Some(Reverse(entry)) = heap.pop()
        && entry >> 16 <= most
    {
        if entry >> 16 == weights[entry as u16 as usize] {
            return Some(entry as u16 as usize);
        }
    }
    None
}
