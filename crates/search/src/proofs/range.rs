//! Range invariants: intervals for each position that no move leads out of.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};

use arithmaze_core::const_search::intervals::{
    EXACT, Interval, List, blur, carry, keep_residue, union,
};
use arithmaze_core::const_search::{Direction, Graph};

use super::{Invariant, Proof, class};
use crate::budget::{Meter, limits};
use crate::problem::{goal_values, hull};

/// The steps that it costs to carry a list through a term, besides those for its intervals.
const LIST_STEPS: u64 = 12;
/// The most visits to a position before its ranges are widened. From a large start, the values may
/// approach a fixed point by only one bit in each visit, and widening early would miss it.
const MOST_PATIENCE: u64 = 300;

/// Intervals that hold one end of the maze and are closed under every move from it.
pub(crate) struct Ranges<'a> {
    graph: Graph<'a>,
    direction: Direction,
    lists: Vec<Vec<Interval>>,
}

impl<'a> Ranges<'a> {
    /// The invariants that are found within one part in `share` of the budget.
    ///
    /// The later that an attempt widens its ranges, the tighter they are, and the more steps it
    /// takes. So under a small budget there are two attempts: one that is planned to fit its share
    /// of that budget, and then the attempt that the default budget would make, in case it fits too.
    pub fn find(
        graph: &Graph<'a>,
        direction: Direction,
        width: usize,
        meter: &Meter<'_>,
        share: u64,
    ) -> Vec<Self> {
        let mut found = Vec::new();
        for &budget in &[meter.budget, limits::BUDGET] {
            let planned = (budget / share).min(limits::ATTEMPT_STEPS);
            if let Some(ranges) =
                Self::grow(graph, direction, width, planned, &mut meter.attempt(share))
            {
                found.push(ranges);
            }
            if budget >= limits::BUDGET {
                break;
            }
        }
        found
    }

    /// Grows the lists from one end until nothing changes, with at most `width` intervals each. It
    /// widens them early enough to finish in about `planned` steps.
    fn grow(
        graph: &Graph<'a>,
        direction: Direction,
        width: usize,
        planned: u64,
        meter: &mut Meter<'_>,
    ) -> Option<Self> {
        let cost =
            |corridor, len: usize| (LIST_STEPS + 4 * len as u64) * graph.maze.passes(corridor);
        let round: u64 = graph.forward.moves.iter().map(|next| cost(next.corridor, width)).sum();
        let patience = (planned / (2 * round + 1)).min(MOST_PATIENCE);

        let mut lists = ends(graph, direction);
        let mut queued = vec![false; lists.len()];
        let mut queue = VecDeque::new();
        for (position, list) in lists.iter().enumerate() {
            if !list.is_empty() {
                queued[position] = true;
                queue.push_back(position);
            }
        }
        let mut visits = vec![0; lists.len()];
        let mut arena = vec![Interval { lo: 0, hi: 0 }; 4 * width];
        while let Some(from) = queue.pop_front() {
            queued[from] = false;
            visits[from] += 1;
            for next in graph.moves(direction, from) {
                let steps = meter.stats.steps + cost(next.corridor, lists[from].len());
                if steps > meter.budget {
                    return None;
                }
                meter.stats.steps = steps;
                let to = usize::from(next.to);
                let source = place(&mut arena, 0, &lists[from]);
                let carried = carry(graph.maze, next.corridor, direction, &mut arena, source, 0);
                let mut carried = keep_residue(graph, to, &mut arena, carried);
                if visits[from] > patience {
                    for interval in &mut arena[..carried.end] {
                        *interval = widen(graph, *interval, &lists[to]);
                    }
                    carried = keep_residue(graph, to, &mut arena, carried);
                }
                let known = place(&mut arena, width, &lists[to]);
                let mut merged = union(&mut arena, known, carried, EXACT, 2 * width);
                if merged.end - merged.start > width {
                    merged = blur(&mut arena, merged, width);
                }
                if lists[to] != arena[merged.start..merged.end] {
                    arena[merged.start..merged.end].clone_into(&mut lists[to]);
                    if !std::mem::replace(&mut queued[to], true) {
                        queue.push_back(to);
                    }
                }
            }
        }
        Some(Self { graph: *graph, direction, lists }).filter(Self::is_invariant)
    }

    pub fn lists(&self) -> &[Vec<Interval>] {
        &self.lists
    }

    /// Whether the lists hold the end that they were grown from, and no move leads out of them.
    fn is_invariant(&self) -> bool {
        let covers = |outer: &[Interval], inner: &[Interval]| {
            inner
                .iter()
                .all(|inner| outer.iter().any(|outer| outer.lo <= inner.lo && inner.hi <= outer.hi))
        };
        let own_end = ends(&self.graph, self.direction);
        (0..self.lists.len()).all(|from| {
            let list = &self.lists[from];
            covers(list, &own_end[from])
                && self.graph.moves(self.direction, from).iter().all(|next| {
                    let mut arena = list.clone();
                    let whole = List { start: 0, end: list.len() };
                    let carried =
                        carry(self.graph.maze, next.corridor, self.direction, &mut arena, whole, 0);
                    let carried = keep_residue(&self.graph, next.to.into(), &mut arena, carried);
                    covers(&self.lists[usize::from(next.to)], &arena[..carried.end])
                })
        })
    }

    /// Breaks with a proof if the lists miss the maze's other end.
    pub fn prove(&self) -> ControlFlow<Proof> {
        let graph = &self.graph;
        let mut at_far_end = Vec::new();
        let is_forward = self.direction == Direction::Forward;
        let start = graph.maze.ends.start;
        let far_end = if is_forward {
            goal_values(graph.maze)
        } else {
            vec![Interval { lo: start, hi: start }]
        };
        for (position, list) in self.lists.iter().enumerate() {
            let is_far_end = if is_forward { graph.is_end(position) } else { position == 0 };
            if !is_far_end {
                continue;
            }
            if list.iter().any(|own| far_end.iter().any(|&end| own.intersection(end).is_some())) {
                return Continue(());
            }
            at_far_end.extend_from_slice(list);
        }
        let mut rows = Vec::new();
        for list in &self.lists {
            rows.push((class(graph, rows.len()), list.clone()));
        }
        let invariant =
            Invariant { direction: self.direction, modulus: self.graph.modulus as u64, rows };
        Break(Proof::range(self.graph.maze, invariant.into(), &at_far_end))
    }
}

/// For each position, the values that a search in this direction begins with.
fn ends(graph: &Graph<'_>, direction: Direction) -> Vec<Vec<Interval>> {
    let maze = graph.maze;
    let start = Interval { lo: maze.ends.start, hi: maze.ends.start };
    let goal = hull(&goal_values(maze));
    let mut ends = Vec::new();
    for position in 0..maze.table.position_count() {
        ends.push(match direction {
            Direction::Forward if position == 0 => vec![start],
            Direction::Backward if graph.is_end(position) => goal.as_slice().to_vec(),
            _ => Vec::new(),
        });
    }
    ends
}

fn place(arena: &mut [Interval], start: usize, list: &[Interval]) -> List {
    let end = start + list.len();
    arena[start..end].copy_from_slice(list);
    List { start, end }
}

/// Stretches an interval over the whole of each gap in `known` that it reaches into.
/// Gaps then only ever close, so the iteration ends.
fn widen(graph: &Graph<'_>, interval: Interval, known: &[Interval]) -> Interval {
    if known.is_empty() {
        return interval;
    }
    let below = known[..known.partition_point(|known| known.lo <= interval.lo)].last();
    let above = known.get(known.partition_point(|known| known.hi < interval.hi));
    Interval {
        lo: below.map_or(graph.maze.rules.lowest, |below| below.lo),
        hi: above.map_or(graph.maze.rules.highest, |above| above.hi),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::proofs::tests::maze;
    use crate::{TransitionTable, Watch};

    #[test]
    fn the_check_refuses_lists_that_leak_or_miss_their_end() {
        let maze = maze("4 => 9; buttons /2, *0; division floor");
        let raw = maze.raw().unwrap();
        let table = TransitionTable::new(&raw.board, raw.rules.u_turns, None);
        let holds = |list: &[[i64; 2]]| {
            let lists = vec![list.iter().map(|&[lo, hi]| Interval { lo, hi }).collect()];
            Ranges { graph: table.graph(&raw), direction: Direction::Forward, lists }.is_invariant()
        };
        assert!(holds(&[[0, 4]]) && holds(&[[0, 2], [4, 4]]));
        assert!(!holds(&[[0, 3]]), "it misses the start");
        assert!(!holds(&[[1, 4]]), "0 leaks out below");
        assert!(!holds(&[[0, 1], [4, 4]]), "2 leaks out above");
    }

    /// What an attempt may spend sets how late it widens, and so what it can prove.
    #[test]
    fn an_attempt_widens_in_time_to_finish_within_its_share_of_the_budget() {
        let maze = maze("0 => 0; buttons +10, +1000+1");
        let raw = maze.raw().unwrap();
        let table = TransitionTable::new(&raw.board, raw.rules.u_turns, None);
        let attempt = |width, budget: u64| {
            let watch = Watch::default();
            let meter = &mut Meter::new(budget / 16, &watch);
            let ranges =
                Ranges::grow(&table.graph(&raw), Direction::Forward, width, budget / 16, meter);
            (ranges.map(|ranges| ranges.lists[0].len()), meter.stats.steps)
        };
        // At width 1 a round costs 48 steps, and the patience is half of the rounds allowed.
        assert_eq!(attempt(1, 16 * 960), (Some(1), 48 * (9 + 2)));
        assert_eq!(attempt(1, 1 << 30), (Some(1), 48 * (MOST_PATIENCE + 2)));
        assert_eq!([attempt(1, 16 * 96).0, attempt(1, 16 * 95).0], [Some(1), None]);
        assert_eq!(attempt(4, 1 << 30), (Some(3), 22_920));
    }

    #[test]
    fn widening_fills_just_the_gaps_that_are_reached() {
        let maze = maze("0 => 0; values -99..=99");
        let raw = maze.raw().unwrap();
        let table = TransitionTable::new(&raw.board, raw.rules.u_turns, None);
        let known = [Interval { lo: 0, hi: 5 }, Interval { lo: 10, hi: 15 }];
        let widened = |lo, hi, known: &[Interval]| {
            let Interval { lo, hi } = widen(&table.graph(&raw), Interval { lo, hi }, known);
            [lo, hi]
        };
        assert_eq!([widened(0, 5, &known), widened(7, 7, &known)], [[0, 5], [0, 15]]);
        assert_eq!([widened(-1, 3, &known), widened(10, 16, &known)], [[-99, 5], [10, 99]]);
        assert_eq!(widened(7, 8, &[]), [7, 8]);
    }
}
