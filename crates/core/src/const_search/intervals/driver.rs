//! Tries each length in turn: grows the fronts, sweeps where they meet, and counts.

use super::fronts::Fronts;
use super::layers::{Layer, Layers};
use super::solutions::{SolutionCounter, successor};
use super::sweep::{Sweep, SweepStatus};
use super::{Direction, Graph, IntervalMemory, IntervalPart, IntervalStop, List};
use crate::Count;
use crate::model::{MazeRef, State};

/// The initial headroom: how many bits above a layer's smallest value are kept exact. With less,
/// the fronts meet at many lengths that have no solution. With more, they grow larger to no
/// purpose.
const HEADROOM: u32 = 3;
/// The most intervals in a list of the first fronts. It only bounds their memory: precision
/// keeps ordinary lists far shorter.
const FRONT_WIDTH: usize = 1 << 15;
/// The most intervals in a list when a sweep begins. It is small, because a narrow sweep refutes
/// most lengths that have no solution.
const SWEEP_WIDTH: usize = 128;

#[derive(Clone, Copy)]
enum Phase {
    Seed,
    Grow,
    Sweep(Sweep),
    Count(SolutionCounter),
}

/// An interval search in progress. It holds no references, so its [`IntervalMemory`] can grow
/// between calls.
#[derive(Clone, Copy)]
pub struct IntervalSearch {
    pub(super) layers: Layers,
    /// The length being tried. All shorter ones are settled.
    pub(super) length: usize,
    phase: Phase,
    fronts: Fronts,
    /// Whether the search ends as soon as the fronts span the length.
    fronts_only: bool,
    /// The most intervals that a list may have when a sweep begins.
    sweep_width: usize,
    /// The steps spent on building these fronts, and the steps spent since then on lengths that
    /// sweeps refuted.
    building: u64,
    refuting: u64,
    /// The step count when the current sweep began.
    swept_from: u64,
}

impl IntervalSearch {
    pub const fn new(maze: &MazeRef<'_>) -> Self {
        Self::with_widths(maze, HEADROOM, FRONT_WIDTH, SWEEP_WIDTH)
    }

    /// A search whose lists start with these widths. Narrower lists are blurred sooner.
    pub const fn with_widths(
        maze: &MazeRef<'_>,
        headroom: u32,
        front_width: usize,
        sweep_width: usize,
    ) -> Self {
        let positions = maze.table.position_count();
        Self {
            layers: Layers { positions, used: 0, wide: false, steps: 0, budget: 0, stored: 0 },
            length: maze.rules.moves.fewest(),
            phase: Phase::Seed,
            fronts: Fronts::new(headroom, front_width),
            fronts_only: false,
            sweep_width,
            building: 0,
            refuting: 0,
            swept_from: 0,
        }
    }

    /// Returns this search with fronts of a given precision, which grow straight to one length.
    #[must_use]
    pub const fn spanning(self, length: usize, headroom: u32) -> Self {
        Self { length, fronts: Fronts::new(headroom, usize::MAX), fronts_only: true, ..self }
    }

    /// How many layers one front has past its first.
    pub const fn depth(&self, direction: Direction) -> usize {
        self.fronts.depth(direction)
    }

    /// The values that one front has at a depth and a position.
    pub const fn front(
        &self,
        memory: &IntervalMemory<'_>,
        direction: Direction,
        depth: usize,
        position: usize,
    ) -> List {
        let layer = match direction {
            Direction::Forward => Layer::Forward(depth),
            Direction::Backward => Layer::Backward(depth),
        };
        memory.lists[self.layers.slot(layer) + position]
    }

    /// Whether the fronts meet at [`IntervalSearch::next_length`], which is yet to be settled.
    pub const fn has_met(&self) -> bool {
        matches!(self.phase, Phase::Sweep(_) | Phase::Count(_))
    }

    /// Once the fronts have met, returns two layers for a depth. Each holds every state that a
    /// solution of the current length has at that depth. A layer is given as the index at which it
    /// begins in [`IntervalMemory::lists`].
    ///
    /// The first is usually the sharper, but a sweep blurs it, so the second may exclude more.
    pub const fn sharpest(&self, depth: usize) -> [usize; 2] {
        let (first, second) = match &self.phase {
            Phase::Sweep(sweep) => (sweep.layer(depth), sweep.front(depth)),
            Phase::Seed | Phase::Grow | Phase::Count(_) => {
                (Layer::Sweep(depth), Layer::Sweep(depth))
            }
        };
        [self.layers.slot(first), self.layers.slot(second)]
    }

    /// A lower bound on the length of every solution that has not yet been returned.
    pub const fn next_length(&self) -> usize {
        self.length
    }

    pub const fn steps(&self) -> u64 {
        self.layers.steps
    }

    /// How many intervals have been stored.
    pub const fn intervals(&self) -> u64 {
        self.layers.stored
    }

    /// Finds the next length, up to `last`, that has solutions, and counts them. Until the
    /// next call, [`IntervalSearch::sharpest`] holds just the states on them.
    ///
    /// The search pauses between layers once [`IntervalSearch::steps`] reaches `pause`. It stops at
    /// once when the steps reach `budget`.
    #[inline]
    pub const fn run(
        &mut self,
        graph: &Graph<'_>,
        memory: &mut IntervalMemory<'_>,
        last: usize,
        pause: u64,
        budget: u64,
    ) -> Result<Count, IntervalStop> {
        self.layers.budget = budget;
        loop {
            if self.length > last {
                return Err(IntervalStop::LastLength);
            } else if self.layers.steps >= budget {
                return Err(IntervalStop::Budget);
            } else if self.layers.steps >= pause {
                return Err(IntervalStop::Paused);
            } else if self.layers.slot(Layer::Forward(self.fronts.reach() + 2)) > memory.lists.len()
            {
                return Err(IntervalStop::Full(IntervalPart::Lists));
            }
            match &mut self.phase {
                Phase::Seed if memory.arena.len() <= graph.maze.goal().range_count() => {
                    return Err(IntervalStop::Full(IntervalPart::Arena));
                }
                Phase::Seed => {
                    self.fronts.seed(graph, memory, &mut self.layers);
                    self.phase = Phase::Grow;
                }
                Phase::Grow => tri!(self.grow(graph, memory)),
                Phase::Sweep(sweep) => match tri!(sweep.advance(graph, memory, &mut self.layers)) {
                    SweepStatus::Going => {}
                    SweepStatus::Refuted => self.refute(),
                    SweepStatus::Single => {
                        self.phase = Phase::Count(SolutionCounter::new(self.length));
                    }
                },
                Phase::Count(tally) => match tri!(tally.advance(graph, memory, &mut self.layers)) {
                    None => {}
                    Some(count) if count.at_least() == 0 => self.refute(),
                    Some(count) => {
                        self.length += 1;
                        self.phase = Phase::Grow;
                        return Ok(count);
                    }
                },
            }
        }
    }

    /// Adds a layer to the fronts or, if they span the length, sees whether they meet.
    #[inline]
    const fn grow(
        &mut self,
        graph: &Graph<'_>,
        memory: &mut IntervalMemory<'_>,
    ) -> Result<(), IntervalStop> {
        let before = self.layers.steps;
        if self.fronts.reach() < self.length {
            tri!(self.fronts.grow(graph, memory, &mut self.layers));
        } else if self.fronts_only {
            return Err(IntervalStop::LastLength);
        } else if let Some(waist) = tri!(self.fronts.meet(memory, &mut self.layers)) {
            self.swept_from = before;
            self.phase =
                Phase::Sweep(Sweep::new(self.length, waist, self.layers.wide, self.sweep_width));
        } else {
            self.length += 1;
        }
        self.building += self.layers.steps - before;
        Ok(())
    }

    /// Moves on from a length that only a sweep could rule out. Once such lengths have cost more
    /// steps than the fronts did, the fronts are built again with more precision.
    const fn refute(&mut self) {
        self.length += 1;
        self.phase = Phase::Grow;
        self.refuting += self.layers.steps - self.swept_from;
        if self.refuting > self.building {
            self.fronts = self.fronts.sharper();
            self.phase = Phase::Seed;
            (self.building, self.refuting) = (0, 0);
        }
    }
}

impl IntervalSearch {
    /// The first move from a state at `depth` that stays on a solution: its corridor, and where it leads.
    const fn follow(
        &self,
        graph: &Graph<'_>,
        memory: &IntervalMemory<'_>,
        depth: usize,
        from: State,
    ) -> Option<(u16, State)> {
        let next = self.layers.slot(Layer::Sweep(depth + 1));
        let mut run = graph.forward.runs[from.position as usize];
        while run.start < run.end {
            let by = graph.forward.moves[run.start as usize];
            if let Some(to) = successor(graph.maze, memory, next, from.value, by) {
                return Some((
                    by.corridor,
                    State { position: by.to, value: memory.arena[to].lo, marks: 0 },
                ));
            }
            run.start += 1;
        }
        None
    }

    /// Writes the first of the solutions just counted to the start of `path`.
    pub const fn first_path(
        &self,
        graph: &Graph<'_>,
        memory: &IntervalMemory<'_>,
        path: &mut [u16],
    ) {
        let mut state = graph.first_state();
        let mut depth = 0;
        while depth + 1 < self.length {
            let Some((corridor, next)) = self.follow(graph, memory, depth, state) else {
                panic!("a state with ways to the goal has a move that keeps one");
            };
            (path[depth], state) = (corridor, next);
            depth += 1;
        }
    }
}
