//! Breadth-first search that keeps to the cones, for solutions that are long runs of sums.

use arithmaze_core::MoveLimit;
use arithmaze_core::raw::State;
use arithmaze_core::search::{Direction, Graph};

use super::bfs::Bfs;
use super::cones::Cones;
use super::fence::Fence;
use super::meter::Meter;
use super::{Engine, Found, Guide, Halt, check_length};
use crate::Limit;
use crate::limits;

/// One attempt at cones may take this part of the budget. Those that succeed take far less.
const CONE_SHARE: u64 = 128;
const SHARPNESSES: [u32; 3] = [1, 4, 8];
/// How many moves past the lower bound the first search allows, and the factor for the next.
/// With buttons the bound is within a few moves, and a search costs more the more it allows.
const FIRST_SLACK: usize = 3;
const SLACK_FACTOR: usize = 8;
/// It gives up when it expects to need so many times the budget. Early layers can be far wider
/// than later ones, so it first spends this part of the budget.
const MARGIN: u64 = 4;
const TRIAL_SHARE: u64 = 3;

pub(crate) struct Long<'a> {
    graph: Graph<'a>,
    /// From the start and from the goal. There is at least one.
    cones: [Option<Cones>; 2],
    /// No solution is shorter than this.
    bound: usize,
    /// The search in progress finds solutions of at most `bound + slack` moves.
    slack: usize,
    bfs: Option<Bfs<'a>>,
    /// What it guides a descent by.
    fence: Option<Fence>,
}

impl<'a> Long<'a> {
    /// There is none unless cones show that a solution has at least `useful` moves.
    ///
    /// They are found on `lifted`, the same maze with residues in its positions, if there is one.
    pub fn new(
        graph: &Graph<'a>,
        lifted: Option<(&Graph<'_>, &[u16])>,
        useful: usize,
        meter: &mut Meter<'_>,
    ) -> Option<Self> {
        let (sharp, origins) = lifted.unwrap_or((graph, &[]));
        // Coarse cones are quick, but boards on which factors cancel need sharp ones.
        let cones = [Direction::Forward, Direction::Backward].map(|direction| {
            let mut best = None::<Cones>;
            for sharpness in SHARPNESSES {
                let (deadline, known) =
                    (meter.deadline(CONE_SHARE), best.as_ref().map_or(0, |best| best.bound));
                if known <= limits::MOVES as u64 {
                    best = Cones::find(
                        sharp,
                        origins,
                        direction,
                        sharpness,
                        known.max(useful as u64),
                        meter,
                        deadline,
                    )
                    .or(best);
                }
            }
            best
        });
        let bound = cones.iter().flatten().map(|cones| cones.bound).max()?;
        // Past the limit on moves, a bound is cut to what a `usize` holds on every target.
        let bound = (bound.min(u32::MAX.into()) as usize).max(graph.maze.moves.fewest());
        Some(Self { graph: *graph, cones, bound, slack: FIRST_SLACK, bfs: None, fence: None })
    }

    /// Whether sums do lead from the start toward the goal, but too slowly for any search.
    pub fn is_out_of_reach(&self) -> bool {
        self.cones.iter().flatten().all(|cones| cones.bound < u64::MAX)
            && self.bound > limits::MOVES
    }

    fn last(&self) -> usize {
        let moves = self.graph.maze.moves;
        if let MoveLimit::Exactly(moves) = moves {
            moves
        } else {
            (self.bound + self.slack).min(moves.most()).min(limits::MOVES)
        }
    }
}

impl Engine for Long<'_> {
    fn run(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<Found, Halt> {
        loop {
            check_length(self.bound, self.graph.maze.moves.most())?;
            let (last, [ahead, behind]) = (self.last(), &self.cones);
            let bfs = self.bfs.get_or_insert_with(|| {
                let fence = |own: &Option<Cones>, other: &Option<Cones>| {
                    Some(Fence::new(own.as_ref()?, other.as_ref(), last))
                };
                Bfs::within(&self.graph, last, fence(behind, ahead), fence(ahead, behind))
            });
            match bfs.run(meter, pause) {
                Err(Halt::Exhausted(_) | Halt::LastLength) => bfs.release(meter),
                Err(Halt::Paused) if meter.stats.steps > meter.budget / TRIAL_SHARE => {
                    let per_state = meter.stats.steps / meter.stats.states.max(1);
                    let expected = bfs.states_to(self.bound).saturating_mul(per_state);
                    return Err(if expected / MARGIN > meter.budget {
                        Limit::Budget.into()
                    } else {
                        Halt::Paused
                    });
                }
                result => return result,
            }
            (self.bound, self.slack, self.bfs) = (last + 1, self.slack * SLACK_FACTOR, None);
        }
    }

    fn next_length(&self) -> usize {
        self.bound.max(self.bfs.as_ref().map_or(0, Engine::next_length))
    }

    fn guide(&mut self) -> Option<&mut dyn Guide> {
        let [ahead, behind] = &self.cones;
        self.fence = Some(Fence::new(behind.as_ref()?, ahead.as_ref(), self.next_length()));
        Some(self)
    }
}

impl Guide for Long<'_> {
    fn graph(&self) -> Graph<'_> {
        self.graph
    }

    fn allows(&mut self, depth: usize, state: &State) -> bool {
        self.fence.as_ref().is_none_or(|fence| fence.allows(depth, state, &mut 0))
    }
}
