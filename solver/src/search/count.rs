//! Counts solutions by length.

use std::{collections::BTreeMap, ops::ControlFlow};

use arithmaze_core::search::{Direction, Graph, State};
use arithmaze_core::{Count, raw};

use super::bfs::goals;
use super::dfs::Dfs;
use super::intervals::Intervals;
use super::meter::{Meter, TURN};
use super::side::Side;
use super::steps::Steps;
use super::{Engine, Halt, Search, Strategy, check_length};
use crate::verdict::Limit;
use crate::{Unknown, proof};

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
pub struct Counts(BTreeMap<usize, Count>);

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

/// The steps that counting or listing may find nothing in before proofs are tried.
const BEFORE_PROOFS: u64 = 2 * TURN;

/// Tries, once, to prove that a search which has found nothing for long never will.
#[derive(Default)]
pub(super) struct Doubt {
    tried: bool,
}

impl Doubt {
    pub fn proves_impossible(&mut self, graph: &Graph<'_>, meter: &mut Meter<'_>) -> bool {
        meter.stats.steps >= BEFORE_PROOFS
            && !std::mem::replace(&mut self.tried, true)
            && proof::any(graph, meter).is_err()
    }
}

pub(super) fn count(
    search: &Search<'_>,
    meter: &mut Meter<'_>,
    within: usize,
) -> Result<Counts, Unknown> {
    let raw = search.maze.raw();
    let graph = search.maze.graph(&raw);
    let last = within.min(raw.moves.most());
    if search.strategy == Strategy::Dfs {
        let mut counts = Counts::default();
        let _ = every_walk(&mut Dfs::new(&graph, last), meter, &mut |dfs| {
            let count = counts.0.entry(dfs.length()).or_default();
            *count = count.plus(Count::new(1));
            ControlFlow::Continue(())
        })?;
        return Ok(counts);
    }

    // Intervals win on large values, and plain layers where nearly every state is on a
    // solution. They take turns, and a length is settled by whichever gets there first.
    let mut intervals = Intervals::new(&graph, search.width);
    let mut layers = Layers::new(&graph);
    let mut limits = [None, (search.strategy == Strategy::Intervals).then_some(Limit::Memory)];
    let (mut counts, mut doubt) = (Counts::default(), Doubt::default());
    loop {
        for (runner, gave_up) in limits.iter_mut().enumerate().filter(|(_, limit)| limit.is_none())
        {
            let halt = match meter.turn(TURN) {
                Err(limit) => limit.into(),
                Ok(pause) if runner == 1 => layers.run(meter, pause, last, &mut counts),
                Ok(pause) => loop {
                    match intervals.next(meter, pause, last) {
                        Ok(count) => counts.0.insert(intervals.next_length() - 1, count),
                        Err(halt) => break halt,
                    };
                },
            };
            match halt {
                Halt::Exhausted(_) | Halt::LastLength => return Ok(counts),
                Halt::GaveUp(limit) => *gave_up = Some(limit),
                Halt::Paused => {}
            }
        }
        if counts.0.is_empty() && doubt.proves_impossible(&graph, meter) {
            return Ok(counts);
        }
        if let [Some(first), Some(second)] = limits {
            let limit = if second == Limit::Memory { first } else { second };
            let next_length = intervals.next_length().max(layers.next_length);
            return Err(meter.unknown(limit, next_length, !counts.0.is_empty()));
        }
    }
}

/// Runs a depth-first search to its end, or until `found` breaks.
pub(super) fn every_walk(
    dfs: &mut Dfs<'_>,
    meter: &mut Meter<'_>,
    found: &mut dyn FnMut(&Dfs<'_>) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, Unknown> {
    let mut pause = 0;
    loop {
        match dfs.next(meter, pause) {
            Ok(true) if found(dfs).is_break() => return Ok(ControlFlow::Break(())),
            Ok(true) => {}
            Ok(false) => return Ok(ControlFlow::Continue(())),
            Err(Halt::GaveUp(limit)) => return Err(meter.unknown(limit, 0, false)),
            Err(_) => pause = meter.turn(TURN).map_err(|limit| meter.unknown(limit, 0, false))?,
        }
    }
}

/// The states that each number of moves reaches, with the number of walks to each.
struct Layers<'a> {
    maze: &'a raw::Maze<'a>,
    side: Side,
    next_length: usize,
}

impl<'a> Layers<'a> {
    fn new(graph: &Graph<'a>) -> Self {
        let steps = Steps::new(graph, Direction::Forward, None);
        Self { maze: graph.maze, side: Side::new(steps, Direction::Forward, true), next_length: 0 }
    }

    fn run(&mut self, meter: &mut Meter<'_>, pause: u64, last: usize, counts: &mut Counts) -> Halt {
        loop {
            if let Err(halt) = self.settle_next(meter, pause, last, counts) {
                return halt;
            }
        }
    }

    fn settle_next(
        &mut self,
        meter: &mut Meter<'_>,
        pause: u64,
        last: usize,
        counts: &mut Counts,
    ) -> Result<(), Halt> {
        check_length(self.next_length, last)?;
        if self.next_length == 0 {
            self.side.seed(meter, &[State { position: 0, value: self.maze.start }])?;
        } else {
            self.side.advance(self.maze, meter, pause)?;
            self.side.forget();
        }
        if self.next_length >= self.maze.moves.fewest()
            && let Some((_, count)) = goals(self.maze, &self.side)
        {
            counts.0.insert(self.next_length, count);
        }
        self.next_length += 1;
        Ok(())
    }
}
