//! Counts and lists solutions by length.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use arithmaze_core::Count;
use arithmaze_core::search::Graph;

use super::Strategy;
use super::layers::Layers;
use crate::Unknown;
use arithmaze_search::Job;
use arithmaze_search::engines::descent::{Descent, Guide};
use arithmaze_search::engines::intervals::Intervals;
use arithmaze_search::engines::meter::TURN;
use arithmaze_search::engines::{Found, Halt};
use arithmaze_search::proof;
use arithmaze_search::schedule::{Finish, Race, Winner};

/// How many solutions a maze has of each length.
///
/// ```
/// use arithmaze_solver::{Count, Maze, Search};
///
/// let maze: Maze = "2011 => 2012".parse()?;
/// let counts: Vec<_> = Search::new(&maze).count(44)?.by_length().collect();
/// assert_eq!(counts, [(28, Count::new(1)), (44, Count::new(3))]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts(pub(super) BTreeMap<usize, Count>);

impl Counts {
    /// The number of solutions in all.
    pub fn total(&self) -> Count {
        self.0.values().fold(Count::new(0), |total, &count| total.plus(count))
    }

    /// Each length that has solutions, shortest first, with their number.
    pub fn by_length(&self) -> impl ExactSizeIterator<Item = (usize, Count)> + Clone {
        self.0.iter().map(|(&length, &count)| (length, count))
    }
}

/// Takes each path of a listing, until it breaks.
pub(super) type Visit<'a> = dyn FnMut(Vec<u16>) -> ControlFlow<()> + 'a;

/// The steps that counting or listing may find nothing in before proofs are tried: a turn
/// for each engine.
const BEFORE_PROOFS: u64 = 2 * TURN;

/// A race that goes on past each length that has solutions.
struct Lengths<'a> {
    graph: Graph<'a>,
    race: Race<'a>,
    /// Lengths below this one have been given.
    next: usize,
}

impl<'a> Lengths<'a> {
    /// Intervals win on large values, and plain layers where nearly every state is on a
    /// solution. A length is settled by whichever gets there first.
    fn new(
        job: &'a Job<'a>,
        strategy: Strategy,
        last: usize,
        lane_of_layers: usize,
    ) -> Result<Self, Unknown> {
        let (graph, meter) = (&job.graph, job.meter());
        let (only_intervals, supported) =
            (strategy == Strategy::Intervals, graph.maze.suits_intervals());
        if only_intervals && !supported {
            return Err(meter.unknown(strategy.refusal(), 0));
        }
        let mut race = Race::new(meter);
        race.lanes[0].until = BEFORE_PROOFS;
        if supported {
            race.lanes[0].enter(Intervals::new(graph, last, job.tuning.width));
        }
        if !only_intervals {
            race.lanes[if supported { lane_of_layers } else { 0 }].enter(Layers::new(graph, last));
        }
        Ok(Self { graph: *graph, race, next: 0 })
    }

    /// The next length with solutions, and the lane and the runner that found it.
    fn next(&mut self) -> Result<Option<(Found, [usize; 2])>, Unknown> {
        loop {
            // The first engine settles most mazes in one full turn, so the other need not begin.
            let spare = TURN.saturating_sub(self.race.lanes[0].meter.stats.steps);
            let first = if spare > 0 && self.race.lanes[0].runners[0].gave_up.is_none() {
                self.race.turn(0, 0, spare)
            } else {
                None
            };
            match first.or_else(|| self.race.run()) {
                Some(Winner { finish: Finish::Found(found), lane, runner })
                    if found.length >= self.next =>
                {
                    self.next = found.length + 1;
                    return Ok(Some((found, [lane, runner])));
                }
                Some(Winner { finish: Finish::Found(_), .. }) => {}
                Some(Winner { finish: Finish::NoMore(_), .. }) => return Ok(None),
                None if self.race.lanes[0].until == u64::MAX => {
                    return Err(self.race.unknown().having_found(self.next > 0));
                }
                None => {
                    let lane = &mut self.race.lanes[0];
                    lane.until = u64::MAX;
                    if self.next == 0 && proof::any(&self.graph, &mut lane.meter).is_break() {
                        return Ok(None);
                    }
                }
            }
        }
    }
}

pub(super) fn count(job: &Job<'_>, strategy: Strategy, last: usize) -> Result<Counts, Unknown> {
    let (mut lengths, mut counts) = (Lengths::new(job, strategy, last, 0)?, Counts::default());
    while let Some((found, _)) = lengths.next()? {
        counts.0.insert(found.length, found.count);
    }
    Ok(counts)
}

/// Plain layers leave nothing to guide the listing, so they have only the second lane.
pub(super) fn list(
    job: &Job<'_>,
    strategy: Strategy,
    last: usize,
    visit: &mut Visit<'_>,
) -> Result<(), Unknown> {
    let mut lengths = Lengths::new(job, strategy, last, 1)?;
    let mut descent = Descent::new(&job.graph, false);
    while let Some((found, [lane, runner])) = lengths.next()? {
        let lane = &mut lengths.race.lanes[lane];
        let (meter, mut left) = (&mut lane.meter, found.count.exact());
        let guide = lane.runners[runner].engine.guide().map_or(Guide::None, |(_, guide)| guide);
        descent.begin(found.length);
        while left != Some(0) {
            let next = meter
                .turn(TURN)
                .map_err(Halt::from)
                .and_then(|pause| descent.next(&guide, meter, pause));
            match next {
                Ok(Some(path)) => {
                    if visit(path).is_break() {
                        return Ok(());
                    }
                    left = left.map(|left| left - 1);
                }
                Err(Halt::GaveUp(limit)) => {
                    let unknown = meter.unknown(limit, found.length);
                    return Err(unknown.having_found(lengths.next > 0));
                }
                Ok(None) => break,
                Err(_) => {}
            }
        }
        descent.release(meter);
    }
    Ok(())
}
