//! Breadth-first search for solutions that are mostly long runs of sums.
//!
//! Cones, from `proofs::cones`, give a lower bound on the length without walking it, and a fence
//! that keeps the search to states which could be on a solution. The layers are then narrow and
//! soon repeat, so the search leaps over them.

use arithmaze_core::MoveLimit;
use arithmaze_core::const_search::{Direction, Graph};

use super::bidirectional::Bidirectional;
use super::{Engine, Found, Guide, Halt, check_length};
use crate::budget::{Limit, Meter, limits};
use crate::proofs::common_to_sums;
use crate::proofs::cones::{Cones, Fence, Grain};

/// The grains that are tried, in turn, until one gives a useful bound. A coarse grain is quick. A
/// modulus is needed for a loop that only a remainder blocks, and a sharp grain for factors that
/// nearly cancel.
const GRAINS: [Grain; 4] = [
    Grain { modulus: 1, sharpness: 1 },
    Grain { modulus: 2, sharpness: 1 },
    Grain { modulus: 3, sharpness: 1 },
    Grain { modulus: 1, sharpness: 4 },
];
/// Each search allows more moves above the lower bound than the last did, and so has wider layers.
/// The bound is usually either within a few moves of the answer or far from it, so this slack grows
/// slowly at first and then quickly.
const NEAR_SLACK: usize = 15;
const NEAR_FACTOR: usize = 2;
const FAR_FACTOR: usize = 8;
/// After one part in this many of the budget, a search that is too slow to finish gives up. It is
/// not judged sooner, because its first layers can be far wider than the rest.
const TRIAL_SHARE: u64 = 16;

pub struct LongRuns<'a> {
    graph: Graph<'a>,
    /// The cones from the start, and those from the goal. At least one of the two is there.
    cones: [Option<Cones>; 2],
    /// No solution is shorter than this.
    bound: usize,
    /// The search in progress finds solutions of at most `bound + slack` moves.
    slack: usize,
    bfs: Option<Bidirectional<'a>>,
    /// The meter's count of steps when the search in progress began.
    begun: u64,
    /// The first solution, kept while the search is run again to count the solutions. Counting over
    /// a leap takes time for each period, which a search that finds nothing would waste.
    first: Option<Vec<u16>>,
}

impl<'a> LongRuns<'a> {
    /// Returns `None` unless cones show that every solution has at least `useful` moves.
    pub fn new(graph: &Graph<'a>, useful: usize, meter: &Meter<'_>) -> Option<Self> {
        // The greatest common divisor of the sums is tried first as a modulus, and only once.
        let common =
            Grain { modulus: i64::try_from(common_to_sums(graph.maze)).unwrap_or(0), ..GRAINS[0] };
        let mut grains = GRAINS.to_vec();
        if common.modulus > 1 {
            grains.retain(|&grain| grain != common);
            grains.insert(0, common);
        }
        let (cones, bound) = grains.iter().find_map(|&grain| both(graph, grain, useful, meter))?;
        // A bound this large is past the limit on moves, so it may be cut to fit a 32-bit `usize`.
        let bound = (bound.min(u32::MAX.into()) as usize).max(graph.maze.rules.moves.fewest());
        let engine =
            Self { graph: *graph, cones, bound, slack: 0, bfs: None, begun: 0, first: None };
        // This engine goes by length. Where costs differ, it can only show that every solution is
        // too long.
        (graph.maze.board.uniform_cost.is_some() || engine.is_out_of_reach()).then_some(engine)
    }

    /// Whether every solution is too long for any search.
    fn is_out_of_reach(&self) -> bool {
        let never = |cones: &Option<Cones>| matches!(cones, Some(Cones { bound: u64::MAX, .. }));
        self.bound > limits::MOVES && !never(&self.cones[0]) && !never(&self.cones[1])
    }

    fn last(&self) -> usize {
        let moves = self.graph.maze.rules.moves;
        if let MoveLimit::Exactly(moves) = moves {
            moves
        } else {
            (self.bound + self.slack).min(moves.most()).min(limits::MOVES)
        }
    }
}

/// The cones from the start and from the goal, and the better of their bounds. The cones from one
/// end are often far looser than those from the other, and are then left out.
fn both(
    graph: &Graph<'_>,
    grain: Grain,
    useful: usize,
    meter: &Meter<'_>,
) -> Option<([Option<Cones>; 2], u64)> {
    let mut ahead = Cones::find(graph, Direction::Forward, grain, useful as u64, meter);
    let known = ahead.as_ref().map(|cones| cones.bound);
    let behind = Cones::find(
        graph,
        Direction::Backward,
        grain,
        (known.unwrap_or(0) / 2).max(useful as u64),
        meter,
    );
    let bound = known.max(behind.as_ref().map(|cones| cones.bound))?;
    if known < Some(bound / 2) {
        ahead = None;
    }
    Some(([ahead, behind], bound))
}

impl Engine for LongRuns<'_> {
    fn run(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<Found, Halt> {
        loop {
            check_length(self.graph.maze, self.bound, self.graph.maze.rules.moves.most())?;
            let last = self.last();
            let [ahead, behind] = &self.cones;
            let counting = self.first.is_some();
            let bfs = self.bfs.get_or_insert_with(|| {
                let fence = |own: &Option<Cones>, other: &Option<Cones>| {
                    Some(Fence::new(own.as_ref()?, other.as_ref(), last))
                };
                Bidirectional::within(
                    &self.graph,
                    last,
                    [fence(behind, ahead), fence(ahead, behind)],
                    counting,
                )
            });
            let depth = bfs.next_length();
            let steps = meter.stats.steps;
            (self.bound, self.slack) = match bfs.run(meter, pause) {
                Err(Halt::NoMore(_)) => {
                    let factor = if self.slack < NEAR_SLACK { NEAR_FACTOR } else { FAR_FACTOR };
                    (last + 1, 1 + self.slack * factor)
                }
                Ok(found) if bfs.has_leapt() && !counting => {
                    self.first = found.path;
                    (found.length, 0)
                }
                Err(Halt::Paused)
                    if steps - self.begun > limits::share(meter.budget, TRIAL_SHARE) =>
                {
                    let pace =
                        (meter.stats.steps - steps) / (bfs.next_length() - depth).max(1) as u64;
                    let needed =
                        pace.saturating_mul(self.bound.saturating_sub(bfs.next_length()) as u64);
                    return Err(if needed > meter.budget.max(limits::BUDGET) {
                        Limit::Budget.into()
                    } else {
                        Halt::Paused
                    });
                }
                result => return result,
            };
            bfs.release(meter);
            (self.bfs, self.begun) = (None, meter.stats.steps);
        }
    }

    fn next_length(&self) -> usize {
        self.bound.max(self.bfs.as_ref().map_or(0, Engine::next_length))
    }

    fn uncounted(&self) -> Option<&[u16]> {
        self.first.as_deref()
    }

    fn guide(&self) -> Option<(Graph<'_>, Guide<'_>)> {
        let [ahead, behind] = &self.cones;
        let fence = Fence::new(behind.as_ref()?, ahead.as_ref(), self.next_length());
        Some((self.graph, Guide::Fence(fence)))
    }
}
