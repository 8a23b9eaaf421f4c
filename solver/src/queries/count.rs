//! Counts and lists solutions by length.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};

use arithmaze_core::Count;
use arithmaze_search::budget::TURN;
use arithmaze_search::engines::descent::Descent;
use arithmaze_search::engines::intervals::Intervals;
use arithmaze_search::engines::{Found, Halt};
use arithmaze_search::proofs::Bounds;
use arithmaze_search::solve::{Odds, Race};
use arithmaze_search::{Job, Unknown};

use super::layers::CountByLayers;
use super::strategy::Strategy;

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
pub(super) type OnPath<'a> = dyn FnMut(Vec<u16>) -> ControlFlow<()> + 'a;

/// The steps after which the proofs are tried, if no solution has turned up. Most counts and
/// listings are over by then.
const BEFORE_PROOFS: u64 = 3 * TURN;

/// Finds the solutions of each length in turn.
///
/// Interval search is the faster on large values, and plain layers where nearly every state is on
/// a solution. Each length is settled by whichever gets there first.
struct Lengths<'a> {
    job: &'a Job<'a>,
    race: Race<'a>,
    has_tried_proofs: bool,
    /// The solutions that are shorter than this have been returned.
    next: usize,
}

impl<'a> Lengths<'a> {
    fn new(
        job: &'a Job<'a>,
        strategy: Strategy,
        last: usize,
        is_listing: bool,
        bounds: &'a OnceCell<Bounds>,
    ) -> Result<Self, Unknown> {
        let graph = &job.graph;
        let mut race = Race::new(job);
        if graph.maze.suits_intervals() {
            race.enter(Box::new(Intervals::new(graph, last)));
        } else if strategy == Strategy::Intervals {
            return Err(job.meter().unknown(strategy.refusal(), 0));
        }
        if strategy != Strategy::Intervals {
            // Layers leave nothing to guide a listing, so there interval search gets longer alone.
            let wait = if is_listing { 2 * TURN } else { TURN };
            race.enter_after(wait, Box::new(CountByLayers::new(job, last, bounds)));
        }
        Ok(Self { job, race, has_tried_proofs: false, next: 0 })
    }

    /// The next length that has solutions, or `None` if there are no more.
    fn next(&mut self) -> Result<Option<Found>, Unknown> {
        loop {
            let may_be_impossible = self.next == 0 && !self.has_tried_proofs;
            let steps = if may_be_impossible { BEFORE_PROOFS } else { u64::MAX };
            match self.race.run(steps, Odds::EVEN) {
                Break(Ok(found)) if found.length >= self.next => {
                    self.next = found.length + 1;
                    return Ok(Some(found));
                }
                // The other engine has returned that length already.
                Break(Ok(_)) => {}
                Break(Err(_)) => return Ok(None),
                Continue(()) if !may_be_impossible => return Err(self.race.unknown()),
                Continue(()) if self.job.try_proofs().is_break() => return Ok(None),
                Continue(()) => self.has_tried_proofs = true,
            }
        }
    }
}

pub(super) fn count(job: &Job<'_>, strategy: Strategy, last: usize) -> Result<Counts, Unknown> {
    job.without_values(|job, holds_for| holds_for(last).then(|| count_on(job, strategy, last)))
        .unwrap_or_else(|| count_on(job, strategy, last))
}

fn count_on(job: &Job<'_>, strategy: Strategy, last: usize) -> Result<Counts, Unknown> {
    let mut counts = Counts::default();
    let bounds = OnceCell::new();
    let mut lengths = Lengths::new(job, strategy, last, false, &bounds)?;
    while let Some(found) = lengths.next()? {
        counts.0.insert(found.length, found.count);
    }
    Ok(counts)
}

pub(super) fn list(
    job: &Job<'_>,
    strategy: Strategy,
    last: usize,
    on_path: &mut OnPath<'_>,
) -> Result<(), Unknown> {
    let mut run = |job: &Job<'_>| list_on(job, strategy, last, on_path);
    job.without_values(|job, holds_for| holds_for(last).then(|| run(job)))
        .unwrap_or_else(|| run(job))
}

fn list_on(
    job: &Job<'_>,
    strategy: Strategy,
    last: usize,
    on_path: &mut OnPath<'_>,
) -> Result<(), Unknown> {
    let bounds = OnceCell::new();
    let mut lengths = Lengths::new(job, strategy, last, true, &bounds)?;
    let mut descent = None;
    let meter = &mut job.meter();
    while let Some(found) = lengths.next()? {
        let windows = bounds.get().map(Bounds::windows);
        let descent = descent.get_or_insert_with(|| Descent::new(&job.graph, windows, false));
        let guide = lengths.race.guide();
        let mut left = found.count.exact();
        descent.begin(found.length);
        while left != Some(0) {
            let pause = meter.turn(TURN).map_err(Halt::from);
            match pause.and_then(|pause| descent.next(&guide, meter, pause)) {
                Ok(Some(path)) => {
                    if on_path(path).is_break() {
                        return Ok(());
                    }
                    left = left.map(|left| left - 1);
                }
                Err(Halt::GaveUp(limit)) => {
                    return Err(meter.unknown(limit, found.length).having_found());
                }
                Ok(None) => break,
                Err(_) => {}
            }
        }
        descent.release(meter);
    }
    Ok(())
}
