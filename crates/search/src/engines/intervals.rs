//! Runs the interval search of `arithmaze-core`, and grows its buffers as it asks.

use arithmaze_core::Count;
use arithmaze_core::const_search::intervals::{
    Interval, IntervalMemory, IntervalPart, IntervalSearch, List,
};
use arithmaze_core::const_search::{Direction, Graph, Stop};

use super::{Engine, Found, Guide, Halt};
use crate::budget::{Limit, Meter, limits};

pub struct Intervals<'a> {
    graph: Graph<'a>,
    pub search: IntervalSearch,
    last: usize,
    /// Whether the last call returned solutions. If it did, their layers are still in the buffers.
    has_found: bool,
    buffers: IntervalBuffers,
}

#[derive(Default)]
struct IntervalBuffers {
    arena: Box<[Interval]>,
    lists: Box<[List]>,
    ways: Box<[Count]>,
}

impl IntervalBuffers {
    fn lend(&mut self) -> IntervalMemory<'_> {
        IntervalMemory { arena: &mut self.arena, lists: &mut self.lists, ways: &mut self.ways }
    }
}

impl<'a> Intervals<'a> {
    /// An engine that returns the solutions of each length in turn, up to `last`.
    pub fn new(graph: &Graph<'a>, last: usize) -> Self {
        let search = IntervalSearch::new(graph.maze);
        Self { graph: *graph, search, last, has_found: false, buffers: IntervalBuffers::default() }
    }

    /// See [`IntervalSearch::front`].
    pub fn front(&mut self, direction: Direction, depth: usize, position: usize) -> &[Interval] {
        let list = self.search.front(&self.buffers.lend(), direction, depth, position);
        &self.buffers.arena[list.start..list.end]
    }

    /// Runs the search, and grows its buffers as it asks. [`Stop::Full`] means that the limit on
    /// memory has been reached.
    pub(crate) fn advance(
        &mut self,
        meter: &mut Meter<'_>,
        pause: u64,
    ) -> Result<Count, Stop<IntervalPart>> {
        let buffers = &mut self.buffers;
        let last = self.last.min(limits::MOVES);
        loop {
            let steps = self.search.steps();
            let intervals = self.search.intervals();
            // The search counts its own steps, so the meter's limits are moved to that count.
            let own = |limit: u64| steps.saturating_add(limit.saturating_sub(meter.stats.steps));
            let memory = &mut buffers.lend();
            let result = self.search.run(&self.graph, memory, last, own(pause), own(meter.budget));
            meter.stats.steps += self.search.steps() - steps;
            meter.stats.states += self.search.intervals() - intervals;
            let Err(Stop::Full(part)) = result else { return result };
            let grown = match part {
                IntervalPart::Arena => {
                    meter.grow(&mut buffers.arena, 1 << 12, Interval { lo: 0, hi: 0 })
                }
                IntervalPart::Lists => meter.grow(&mut buffers.lists, 1 << 10, List::EMPTY),
                IntervalPart::Ways => meter.grow(&mut buffers.ways, 1 << 7, Count::new(0)),
            };
            if grown.is_err() {
                return result;
            }
        }
    }
}

impl Engine for Intervals<'_> {
    fn run(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<Found, Halt> {
        let maze = self.graph.maze;
        let result = self.advance(meter, pause);
        self.has_found = result.is_ok();
        let count = result.map_err(|stop| match stop {
            Stop::Paused => Halt::Paused,
            Stop::Exhausted(direction) => Halt::exhausted(maze, direction),
            Stop::LastLength if self.next_length() > self.last => Halt::out_of_moves(maze),
            Stop::LastLength => Limit::Length.into(),
            Stop::Budget => Limit::Budget.into(),
            Stop::Full(_) => Limit::Memory.into(),
        })?;
        let mut path = vec![0; self.next_length() - 1];
        self.search.first_path(&self.graph, &self.buffers.lend(), &mut path);
        Ok(Found::new(path, count))
    }

    fn next_length(&self) -> usize {
        self.search.next_length()
    }

    fn guide(&self) -> Option<(Graph<'_>, Guide<'_>)> {
        if !self.has_found && !self.search.has_met() {
            return None;
        }
        let mut depths = Vec::new();
        for depth in 0..=self.next_length() - usize::from(self.has_found) {
            depths.push(self.search.sharpest(depth));
        }
        let IntervalBuffers { arena, lists, .. } = &self.buffers;
        Some((self.graph, Guide::Layers { depths: depths.into(), lists, arena }))
    }
}
