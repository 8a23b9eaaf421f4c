//! Runs the interval search of `arithmaze-core` in memory that grows.

use arithmaze_core::Count;
use arithmaze_core::search::{Graph, Interval, List, Memory, Search, State, Stop};

use super::meter::Meter;
use super::{Engine, Found, Halt, check_length};
use crate::limits;
use crate::verdict::Limit;

pub(super) struct Intervals<'a> {
    graph: Graph<'a>,
    search: Search,
    tables: Tables,
}

#[derive(Default)]
struct Tables {
    arena: Vec<Interval>,
    lists: Vec<List>,
    ways: Vec<Count>,
}

impl Tables {
    fn lend(&mut self) -> Memory<'_> {
        Memory { arena: &mut self.arena, lists: &mut self.lists, ways: &mut self.ways }
    }
}

impl<'a> Intervals<'a> {
    pub fn new(graph: &Graph<'a>, width: Option<usize>) -> Self {
        let search = Search::new(graph.maze);
        let search = width.map_or(search, |width| search.narrowed(width));
        Self { graph: *graph, search, tables: Tables::default() }
    }

    /// Counts the solutions of the next length, up to `last`, that has any. That length is
    /// then one less than [`Engine::next_length`].
    pub fn next(&mut self, meter: &mut Meter<'_>, pause: u64, last: usize) -> Result<Count, Halt> {
        let tables = &mut self.tables;
        loop {
            let (steps, intervals) = (self.search.steps(), self.search.intervals());
            let own = |limit: u64| steps.saturating_add(limit.saturating_sub(meter.stats.steps));
            let (pause, budget) = (own(pause), own(meter.budget));
            let result = self.search.run(
                &self.graph,
                &mut tables.lend(),
                last.min(limits::MOVES),
                pause,
                budget,
            );
            meter.stats.steps += self.search.steps() - steps;
            meter.stats.states += self.search.intervals() - intervals;
            match result {
                Ok(count) => return Ok(count),
                Err(Stop::ArenaFull) => {
                    grow(meter, &mut tables.arena, 1 << 12, Interval { lo: 0, hi: 0 })?;
                }
                Err(Stop::ListsFull) => grow(meter, &mut tables.lists, 1 << 10, List::EMPTY)?,
                Err(Stop::WaysFull) => grow(meter, &mut tables.ways, 1 << 7, Count::new(0))?,
                Err(Stop::LastLength) => check_length(self.search.next_length(), last)?,
                Err(Stop::Exhausted(direction)) => return Err(Halt::Exhausted(direction)),
                Err(Stop::Paused) => return Err(Halt::Paused),
                Err(Stop::Budget) => return Err(Limit::Budget.into()),
            }
        }
    }

    /// See [`Search::follow`].
    pub fn follow(&mut self, depth: usize, from: State, lowest: u16) -> Option<(u16, State)> {
        self.search.follow(self.graph.maze, &self.tables.lend(), depth, from, lowest)
    }
}

/// Grows by a quarter, because touching memory that is never used costs as much as searching.
fn grow<T: Copy>(
    meter: &mut Meter<'_>,
    table: &mut Vec<T>,
    least: usize,
    blank: T,
) -> Result<(), Limit> {
    meter.extend(table, least.max(table.len() / 4), blank)
}

impl Engine for Intervals<'_> {
    fn run(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<Found, Halt> {
        let maze = self.graph.maze;
        let count = self.next(meter, pause, maze.moves.most())?;
        let mut path = vec![0; self.next_length() - 1];
        let end = self.search.first_path(maze, &self.tables.lend(), &mut path);
        Ok(Found { path, end, count })
    }

    fn next_length(&self) -> usize {
        self.search.next_length()
    }
}
