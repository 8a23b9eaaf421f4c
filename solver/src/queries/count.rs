//! Counts and lists solutions by length.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use arithmaze_core::Count;
use arithmaze_search::budget::TURN;
use arithmaze_search::engines::descent::Descent;
use arithmaze_search::engines::intervals::Intervals;
use arithmaze_search::engines::{Found, Guide, Halt};
use arithmaze_search::solve::stages::{Aim, Event, Schedule, Variants};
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

/// A schedule that goes on past each length that has solutions.
struct Lengths<'a> {
    schedule: Schedule<'a>,
    /// Lengths below this one have been given.
    next: usize,
}

impl<'a> Lengths<'a> {
    /// Intervals win on large values, and plain layers where nearly every state is on a
    /// solution. A length is settled by whichever gets there first. Layers leave nothing to
    /// guide a listing, so there they run only as a specialist.
    fn new(
        job: &'a Job<'a>,
        variants: &'a Variants<'a>,
        strategy: Strategy,
        last: usize,
        is_listing: bool,
    ) -> Result<Self, Unknown> {
        let (graph, mut schedule) = (&job.graph, Schedule::new(job, Aim::Lengths, variants));
        let supported = graph.maze.suits_intervals();
        if supported {
            schedule.race.enter(Intervals::new(graph, last, job.tuning.width));
        }
        match (strategy, supported && is_listing) {
            (Strategy::Intervals, _) if supported => {}
            (Strategy::Intervals, _) => return Err(job.meter().unknown(strategy.refusal(), 0)),
            (_, true) => schedule.specialists.enter(CountByLayers::new(graph, last)),
            (_, false) => schedule.race.enter(CountByLayers::new(graph, last)),
        }
        Ok(Self { schedule, next: 0 })
    }

    /// The next length with solutions.
    fn next(&mut self) -> Result<Option<Found>, Unknown> {
        while let Event::Found(found) = self.schedule.next_event()? {
            if found.length >= self.next {
                self.next = found.length + 1;
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}

pub(super) fn count(job: &Job<'_>, strategy: Strategy, last: usize) -> Result<Counts, Unknown> {
    let (variants, mut counts) = (Variants::default(), Counts::default());
    let mut lengths = Lengths::new(job, &variants, strategy, last, false)?;
    while let Some(found) = lengths.next()? {
        counts.0.insert(found.length, found.count);
    }
    Ok(counts)
}

pub(super) fn list(
    job: &Job<'_>,
    strategy: Strategy,
    last: usize,
    visit: &mut OnPath<'_>,
) -> Result<(), Unknown> {
    let (variants, mut descent) = (Variants::default(), Descent::new(&job.graph, false));
    let mut lengths = Lengths::new(job, &variants, strategy, last, true)?;
    while let Some(found) = lengths.next()?
        && let Some((race, runner)) = lengths.schedule.finder()
    {
        let (meter, mut left) = (&mut race.meter, found.count.exact());
        let guide = race.runners[runner].engine.guide().map_or(Guide::None, |(_, guide)| guide);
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
