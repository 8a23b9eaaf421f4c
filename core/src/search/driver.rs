//! Tries each length in turn: grows the fronts, sweeps where they meet, and counts.

use super::fronts::Fronts;
use super::layers::{Layer, Layers};
use super::solutions::Tally;
use super::sweep::{Progress, Sweep};
use super::{Direction, Graph, Memory};
use crate::Count;
use crate::raw::{Maze, tri};

/// Why a search returned without solutions. It can go on after all but the first two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// One front has run dry, so no further solution exists, of any length.
    Exhausted(Direction),
    Budget,
    /// Every length up to the last one asked for has been tried.
    LastLength,
    Paused,
    ArenaFull,
    ListsFull,
    WaysFull,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    Seed,
    Grow,
    Sweep(Sweep),
    Count(Tally),
}

/// An interval search in progress. It holds no references, so its [`Memory`] can grow
/// between calls.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub(super) layers: Layers,
    /// The length being tried. All shorter ones are settled.
    pub(super) length: usize,
    phase: Phase,
    fronts: Fronts,
    /// The most intervals that a list may have when a sweep begins.
    sweep_width: usize,
    /// The steps spent on these fronts, and on the lengths since that sweeps refuted.
    building: u64,
    refuting: u64,
    /// The step count when the current sweep began.
    swept_from: u64,
}

impl Search {
    pub const fn new(maze: &Maze<'_>) -> Self {
        let positions = maze.positions.len();
        Self {
            layers: Layers { positions, used: 0, wide: false, steps: 0, budget: 0, stored: 0 },
            length: maze.moves.fewest(),
            phase: Phase::Seed,
            fronts: Fronts::new(3, 1 << 15),
            sweep_width: 128,
            building: 0,
            refuting: 0,
            swept_from: 0,
        }
    }

    /// The same search with lists so narrow at first that even a small maze blurs them.
    #[must_use]
    pub const fn narrowed(self, width: usize) -> Self {
        Self { fronts: Fronts::new(0, width), sweep_width: width, ..self }
    }

    /// No solution that has not been returned is shorter than this.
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
    /// next call, [`Search::follow`] walks them.
    ///
    /// Once [`Search::steps`] reaches `pause` it stops between layers, and at `budget` it
    /// stops at once.
    #[inline]
    pub const fn run(
        &mut self,
        graph: &Graph<'_>,
        memory: &mut Memory<'_>,
        last: usize,
        pause: u64,
        budget: u64,
    ) -> Result<Count, Stop> {
        self.layers.budget = budget;
        loop {
            if self.length > last {
                return Err(Stop::LastLength);
            } else if self.layers.steps >= budget {
                return Err(Stop::Budget);
            } else if self.layers.steps >= pause {
                return Err(Stop::Paused);
            } else if self.layers.slot(Layer::Forward(self.fronts.reach() + 2)) > memory.lists.len()
            {
                return Err(Stop::ListsFull);
            }
            match &mut self.phase {
                Phase::Seed if memory.arena.len() < 2 => return Err(Stop::ArenaFull),
                Phase::Seed => {
                    self.fronts.seed(graph.maze, memory, &mut self.layers);
                    self.phase = Phase::Grow;
                }
                Phase::Grow => tri!(self.grow(graph, memory)),
                Phase::Sweep(sweep) => match tri!(sweep.advance(graph, memory, &mut self.layers)) {
                    Progress::Going => {}
                    Progress::Refuted => self.refute(),
                    Progress::Single => self.phase = Phase::Count(Tally::new(self.length)),
                },
                Phase::Count(tally) => {
                    match tri!(tally.advance(graph.maze, memory, &mut self.layers)) {
                        None => {}
                        Some(count) if count.at_least() == 0 => self.refute(),
                        Some(count) => {
                            self.length += 1;
                            self.phase = Phase::Grow;
                            return Ok(count);
                        }
                    }
                }
            }
        }
    }

    /// Adds a layer to the fronts or, if they span the length, sees whether they meet.
    #[inline]
    const fn grow(&mut self, graph: &Graph<'_>, memory: &mut Memory<'_>) -> Result<(), Stop> {
        let before = self.layers.steps;
        if self.fronts.reach() < self.length {
            tri!(self.fronts.grow(graph, memory, &mut self.layers));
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

    /// Moves on from a length that only a sweep could rule out. Once such lengths have
    /// cost more than the fronts, sharper fronts are the better buy.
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
