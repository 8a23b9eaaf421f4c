//! Runs the best-first search of `arithmaze-core`, and grows its buffers as it asks. This engine
//! takes any maze.

use arithmaze_core::Count;
use arithmaze_core::const_search::best_first::{
    BestFirstMemory, BestFirstPart, BestFirstSearch, CountFrame, Half, HeapEntry, Node,
};
use arithmaze_core::const_search::{Direction, Graph, Stop};
use arithmaze_core::raw::Marks;

use super::{Engine, Found, Halt, check_length};
use crate::budget::{Limit, Meter};

/// The number of elements that a buffer starts with.
const LEAST: usize = 1 << 9;

pub struct BestFirst<'a> {
    graph: Graph<'a>,
    pub search: BestFirstSearch,
    pub buffers: BestFirstBuffers,
}

#[derive(Default)]
pub struct BestFirstBuffers {
    halves: [HalfBuffers; 2],
    stack: Box<[CountFrame]>,
    ways: Box<[Count]>,
}

#[derive(Default)]
struct HalfBuffers {
    nodes: Box<[Node]>,
    marks: Box<[Marks]>,
    times: Box<[u32]>,
    slots: Box<[u32]>,
    heap: Box<[HeapEntry]>,
}

impl HalfBuffers {
    fn lend(&mut self) -> Half<'_> {
        let Self { nodes, marks, times, slots, heap } = self;
        Half { nodes, marks, times, slots, heap }
    }
}

impl BestFirstBuffers {
    pub fn lend(&mut self) -> BestFirstMemory<'_> {
        let Self { halves: [forward, backward], stack, ways } = self;
        BestFirstMemory { halves: [forward.lend(), backward.lend()], stack, ways }
    }
}

impl<'a> BestFirst<'a> {
    /// If `may_undo` is true, it searches from both ends wherever the maze's moves can be undone.
    pub fn new(graph: &Graph<'a>, may_undo: bool) -> Self {
        let search = BestFirstSearch::new(graph, graph.maze.rules.moves.most(), may_undo);
        Self { graph: *graph, search, buffers: BestFirstBuffers::default() }
    }

    fn stored(&self) -> u64 {
        (self.search.stored(Direction::Forward) + self.search.stored(Direction::Backward)) as u64
    }

    fn grow(&mut self, meter: &mut Meter<'_>, part: BestFirstPart) -> Result<(), Limit> {
        let BestFirstBuffers { halves, stack, ways } = &mut self.buffers;
        let half = match part {
            BestFirstPart::Stack => return meter.grow(stack, LEAST / 8, CountFrame::BLANK),
            BestFirstPart::Ways => return meter.grow(ways, LEAST / 4, Count::new(0)),
            BestFirstPart::Heap(direction) => {
                return meter.grow(&mut halves[direction as usize].heap, LEAST, HeapEntry::BLANK);
            }
            BestFirstPart::Nodes(direction) => &mut halves[direction as usize],
        };
        meter.grow(&mut half.nodes, LEAST, Node::BLANK)?;
        if self.graph.maze.rules.marks > 0 {
            meter.grow(&mut half.marks, LEAST, 0)?;
        }
        if self.graph.maze.is_timed() {
            meter.grow(&mut half.times, LEAST, 0)?;
        }
        // Look-ups slow down sharply once two thirds of the slots are taken.
        let slots = (half.nodes.len() * 3 / 2).next_power_of_two();
        if slots > half.slots.len() { meter.renew(&mut half.slots, slots) } else { Ok(()) }
    }
}

impl Engine for BestFirst<'_> {
    fn run(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<Found, Halt> {
        loop {
            let steps = self.search.steps;
            let states = self.stored();
            let pause = steps + pause.saturating_sub(meter.stats.steps);
            self.search.last_step =
                steps.saturating_add(meter.hard_limit().saturating_sub(meter.stats.steps));
            let memory = &mut self.buffers.lend();
            let result = self.search.run(&self.graph, memory, pause);
            let result = result.and_then(|_| self.search.count(&self.graph, memory, u64::MAX));
            meter.stats.steps += self.search.steps - steps;
            meter.stats.states += self.stored() - states;
            match result {
                Ok(count) => {
                    let mut path = vec![0; self.search.floor().moves as usize];
                    check_length(self.graph.maze, path.len(), usize::MAX)?;
                    self.search.first_path(&self.buffers.lend(), &mut path);
                    return Ok(Found::new(path, count));
                }
                Err(Stop::Full(part)) => self.grow(meter, part)?,
                Err(Stop::LastLength) => return Err(Halt::out_of_moves(self.graph.maze)),
                Err(Stop::Exhausted(direction)) => {
                    return Err(Halt::exhausted(self.graph.maze, direction));
                }
                Err(Stop::Paused) => return Err(Halt::Paused),
                Err(Stop::Budget) => return Err(Limit::Budget.into()),
            }
        }
    }

    fn next_length(&self) -> usize {
        let maze = self.graph.maze;
        let settled =
            if maze.board.uniform_cost.is_some() { self.search.floor().moves as usize } else { 0 };
        settled.max(maze.rules.moves.fewest())
    }

    fn least_cost(&self) -> Option<u64> {
        self.graph.maze.board.uniform_cost.is_none().then(|| self.search.floor().cost)
    }
}

/// Best-first search that ignores a maze's limit on moves. The limit multiplies the states, and the
/// cheapest solution of all often keeps to it anyway.
pub(crate) struct WithoutMoveLimit<'a> {
    search: BestFirst<'a>,
    limit: usize,
}

impl<'a> WithoutMoveLimit<'a> {
    /// `graph` is the maze with its limit removed.
    pub fn new(graph: &Graph<'a>, limit: usize) -> Self {
        Self { search: BestFirst::new(graph, true), limit }
    }
}

impl Engine for WithoutMoveLimit<'_> {
    fn run(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<Found, Halt> {
        match self.search.run(meter, pause) {
            Ok(found) if found.length > self.limit => Err(Halt::Withdrew),
            Err(Halt::GaveUp(Limit::Length)) => Err(Halt::Withdrew),
            result => result,
        }
    }

    fn least_cost(&self) -> Option<u64> {
        self.search.least_cost()
    }
}
