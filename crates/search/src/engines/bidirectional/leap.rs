//! Skips the layers of a breadth-first search while they repeat with a shift.
//!
//! Suppose that the newest layer equals an earlier one with each value shifted. The layers between
//! them are a *period*. Each move made in that period is checked for all later periods at once: it
//! must keep leading to the same node, shifted, or keep leading nowhere. While every move does, and
//! no node meets the other side of the search, the layers are known without being made.
//!
//! A skipped layer may keep a state that an earlier layer already had. That does no harm, because a
//! repeated state is on no shortest solution. No state is ever lost.

use std::ops::Range;

use super::side::{Leap, Reached, Side};
use super::successors::Successor;
use crate::budget::Meter;
use crate::proofs::cones::{Crossing, Periods, Ray};
use crate::proofs::gcd;

/// The steps that it costs to check one move for all periods, or for one class of periods.
const CHECK_STEPS: u64 = 12;
/// How many additions, in counting walks, are charged as one step.
const ADDITIONS: u64 = 3;
/// The steps that the search for a period may take, for each node that has been stored.
const LOOK_STEPS: u64 = 96;
/// The most classes that the periods are split into, to keep a remainder fixed in each.
const MOST_CLASSES: i128 = 1 << 12;
/// A shorter leap is not worth rebuilding the hash table for.
const FEWEST_PERIODS: i128 = 4;

/// Skips as many periods as possible, up to `room` moves. `other` is the newest layer of the other
/// side.
///
/// Unless `counting` is true, the number of walks to each node is meaningless after a leap.
pub fn leap(
    side: &mut Side<'_>,
    other: &[Reached],
    room: usize,
    counting: bool,
    meter: &mut Meter<'_>,
) {
    let layers = side.starts.len();
    let deadline = meter.budget.min(meter.stats.steps + LOOK_STEPS * side.fresh() as u64);
    for moves in 1..=(layers - 1) / 2 {
        let starts = &side.starts[layers - 1 - moves..];
        let nodes = side.end - starts[1] as usize;
        let mut period = Period {
            side,
            starts,
            nodes,
            most: (room / moves) as i128,
            edges: Vec::new(),
            steps: meter.stats.steps,
            deadline,
        };
        let holds = period.repeats() && period.check(other).is_some();
        let Period { most, edges, steps, .. } = period;
        meter.stats.steps = steps;
        if holds {
            let mut periods = most as usize;
            if counting {
                let each = (edges.len() + nodes) as u64 / ADDITIONS + 1;
                periods =
                    periods.min((meter.budget.saturating_sub(meter.stats.steps) / each) as usize);
                meter.stats.steps += each * count(side, nodes, &edges, periods);
            }
            meter.stats.steps += side.end as u64;
            return side.shift(Leap { from: side.depth, moves, nodes, periods });
        } else if meter.stats.steps > deadline {
            return;
        }
    }
}

/// A move from a node to a node of the next layer. Both are numbered from the period's first node.
struct Edge {
    from: usize,
    to: usize,
}

/// The newest layers of a side, taken as a period.
struct Period<'a> {
    side: &'a Side<'a>,
    /// The index of the first node of each layer. The last layer should repeat the first.
    starts: &'a [u32],
    /// The number of nodes in one period.
    nodes: usize,
    /// How many more periods are known to repeat this one, so far.
    most: i128,
    edges: Vec<Edge>,
    steps: u64,
    deadline: u64,
}

impl Period<'_> {
    /// A node's value as a function of the period. The shift of a node in the first layer is
    /// measured against the next period, and that of any other node against the previous period.
    fn ray(&self, node: usize) -> Ray {
        let all = &self.side.nodes;
        let later = if node + self.nodes < self.side.end { node + self.nodes } else { node };
        Ray {
            at: all[node].value.into(),
            by: i128::from(all[later].value) - i128::from(all[later - self.nodes].value),
        }
    }

    /// Whether the last layer has the same positions as the first, and the same shifts as in the
    /// previous period.
    fn repeats(&mut self) -> bool {
        let all = &*self.side.nodes;
        let nodes = self.nodes;
        let first = self.starts[0] as usize;
        self.steps += 1;
        if first < nodes || first + nodes != self.side.first {
            return false;
        }
        for node in first..self.starts[1] as usize {
            let (before, now, after) = (&all[node - nodes], &all[node], &all[node + nodes]);
            self.steps += 1;
            if now.position != after.position
                || after.value.wrapping_sub(now.value) != now.value.wrapping_sub(before.value)
            {
                return false;
            }
        }
        true
    }

    /// Limits the leap so that it ends before `period`.
    fn stop_before(&mut self, period: i128) -> Option<()> {
        self.most = self.most.min(period - 1);
        self.is_worth_going_on()
    }

    /// Returns `None` if too few periods are left to be worth a leap, or the steps have run out.
    fn is_worth_going_on(&self) -> Option<()> {
        (self.most >= FEWEST_PERIODS && self.steps <= self.deadline).then_some(())
    }

    /// Checks every move from the period's nodes, and collects the edges. Returns `None` if no leap
    /// is possible.
    fn check(&mut self, other: &[Reached]) -> Option<()> {
        let side = self.side;
        let starts = self.starts;
        let start = |layer: usize| starts.get(layer).map_or(side.end, |&start| start as usize);
        for layer in 0..starts.len() - 1 {
            let depth = side.depth + layer + 2 - starts.len();
            let next = start(layer + 1)..start(layer + 2);
            for node in start(layer)..next.start {
                self.is_worth_going_on()?;
                for by in side.compiled.from(side.nodes[node].position) {
                    let crossing = Crossing {
                        maze: side.maze,
                        corridor: by.corridor,
                        direction: side.compiled.direction,
                    };
                    match self.target(node, crossing, by.to) {
                        Some((to, periods)) => {
                            self.stop_before(periods)?;
                            if to >= next.start {
                                self.edges.push(Edge { from: node - start(0), to: to - start(0) });
                            }
                        }
                        None => self.keep_out(self.ray(node), crossing, by.to, depth)?,
                    }
                }
            }
            self.keep_apart(next, other)?;
        }
        Some(())
    }

    /// The node that a move leads to, and the number of periods for which it keeps doing so.
    fn target(
        &mut self,
        node: usize,
        crossing: Crossing<'_>,
        position: u16,
    ) -> Option<(usize, i128)> {
        self.steps += CHECK_STEPS;
        let from = self.ray(node);
        let all = Periods { first: 0, last: self.most };
        let [Successor { value, periods: Periods { first: 0, last: last @ 0.. }, is_sure: true }] =
            crossing.successors(from, all)?[..]
        else {
            return None;
        };
        let to = self.side.find(position, value.at as i64)?;
        let mut periods = last + 1;
        for &avoided in crossing.maze.rules.avoided {
            let end = if crossing.is_forward() { value } else { from };
            periods = periods.min(end.meets(Ray::fixed(avoided.into())).unwrap_or(periods));
            self.steps += 1;
        }
        // A node from before this period must have recurred, with the same shift, in every period
        // since.
        let mut like = to;
        while like < self.side.end {
            self.steps += 1;
            if self.side.nodes[like].position != position || self.ray(like).by != value.by {
                return None;
            }
            like += self.nodes;
        }
        Some((to, periods))
    }

    /// For a move that leads to no node now, ends the leap before the move first becomes legal and
    /// leads inside the fence. `depth` is the depth that the move reaches in the first period.
    fn keep_out(
        &mut self,
        from: Ray,
        crossing: Crossing<'_>,
        position: u16,
        depth: usize,
    ) -> Option<()> {
        let fence = self.side.fence.as_ref()?;
        let moves = self.starts.len() as i128 - 1;
        // Within a class of periods, every remainder that matters stays the same.
        let modulus = i128::from(fence.modulus) * crossing.stride()?;
        let classes = modulus / gcd(from.by.abs(), modulus);
        for class in 0..Some(classes).filter(|&classes| classes <= MOST_CLASSES)? {
            let from = Ray { at: from.at + class * from.by, by: classes * from.by };
            let depth = Ray { at: depth as i128 + class * moves, by: classes * moves };
            self.steps += CHECK_STEPS;
            for successor in
                &crossing.successors(from, Periods { first: 0, last: self.most / classes })?
            {
                if !successor.periods.is_empty()
                    && let Some(first) = fence.first_inside(
                        position,
                        successor.value,
                        depth,
                        successor.periods,
                        &mut self.steps,
                    )
                {
                    self.stop_before(class + first * classes)?;
                }
            }
        }
        Some(())
    }

    /// Ends the leap before two nodes of a layer become the same state, or one meets the other
    /// side.
    fn keep_apart(&mut self, layer: Range<usize>, other: &[Reached]) -> Option<()> {
        let mut rays = Vec::new();
        for theirs in other {
            rays.push((theirs.position, Ray::fixed(theirs.value.into())));
        }
        for node in layer {
            let position = self.side.nodes[node].position;
            let ray = self.ray(node);
            self.steps += rays.len() as u64;
            let mut rest = &rays[..];
            while let [(theirs, earlier), later @ ..] = rest {
                // Two values with the same shift differ now, so they always will.
                if *theirs == position
                    && earlier.by != ray.by
                    && let Some(period) = ray.meets(*earlier)
                {
                    self.stop_before(period)?;
                }
                rest = later;
            }
            rays.push((position, ray));
        }
        Some(())
    }
}

/// Updates the number of walks to each node of the newest layer, for a leap of `periods` periods.
/// Returns how many periods it had to work through before the numbers stopped changing.
fn count(side: &mut Side<'_>, nodes: usize, edges: &[Edge], periods: usize) -> u64 {
    let layer = &mut side.nodes[side.first..side.end];
    let width = layer.len();
    let mut done = 0;
    let mut table = vec![0_u128; nodes + width];
    let ways = &mut table[..];
    for (index, node) in layer.iter().enumerate() {
        ways[nodes + index] = if node.ways == 0 { u128::MAX } else { node.ways };
    }
    let blank = vec![0; nodes];
    while done < periods && (done == 0 || ways[..width] != ways[nodes..]) {
        ways.copy_within(nodes.., 0);
        ways[width..].copy_from_slice(&blank);
        let mut rest = edges;
        while let [Edge { from, to }, later @ ..] = rest {
            let known = ways[*to];
            let more = ways[*from];
            (ways[*to], rest) = (if more < !known { known + more } else { u128::MAX }, later);
        }
        done += 1;
    }
    for (index, node) in layer.iter_mut().enumerate() {
        node.ways = if ways[nodes + index] == u128::MAX { 0 } else { ways[nodes + index] };
    }
    done as u64
}
