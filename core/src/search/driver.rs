//! Tries each length in turn: grows layers from both ends, and sweeps where they meet.

use super::layers::{Layer, Layers};
use super::{Direction, Graph, Memory};
use crate::Count;
use crate::raw::{Maze, tri};

/// Why a search returned without solutions. After any but `Exhausted` it can be resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// One front has run dry, so no further solution exists, of any length.
    Exhausted(Direction),
    /// Every length up to the last one asked for has been tried.
    LastLength,
    Paused,
    Budget,
    ArenaFull,
    ListsFull,
    WaysFull,
}

/// One end of the search.
#[derive(Clone, Copy, Debug)]
struct Front {
    depth: usize,
    /// The intervals in its newest layer.
    size: usize,
    /// The least bit length that its values have fallen to, and the depth where they did.
    low: u32,
    low_depth: usize,
}

impl Front {
    /// How many layers may pass with no new low before a front is taken to have bottomed out.
    const PATIENCE: usize = 12;

    /// How far its values still look likely to fall.
    const fn height(&self) -> u32 {
        if self.depth - self.low_depth > Self::PATIENCE { 0 } else { self.low }
    }
}

/// How a length was settled.
enum Outcome {
    Refuted,
    /// The sweep layers hold single values, from this slot of the arena on.
    Exact(usize),
    /// The width is too small to tell.
    Stalled,
}

/// An interval search in progress. It holds no references, so its [`Memory`] can grow
/// between calls.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub(super) layers: Layers,
    /// The next length to try. All shorter ones are settled.
    pub(super) length: usize,
    /// The first slot of the arena that the exact layers use, once there are solutions.
    pub(super) exact: usize,
    fronts: Option<(Front, Front)>,
    /// The slots of the arena that the fronts' layers use.
    kept: usize,
    /// The steps spent at this width on the fronts, and on lengths that sweeps refuted.
    building: u64,
    refuting: u64,
}

impl Search {
    /// The number of sweeps, there and back, before a length counts as stalled.
    const ROUNDS: u32 = 3;

    /// A search that starts with `width` intervals a list, and widens as it needs to.
    pub const fn new(maze: &Maze<'_>, width: usize) -> Self {
        Self {
            layers: Layers {
                positions: maze.positions.len(),
                width,
                used: 0,
                blurred: false,
                steps: 0,
                budget: 0,
                stored: 0,
            },
            length: maze.moves.fewest(),
            exact: 0,
            fronts: None,
            kept: 0,
            building: 0,
            refuting: 0,
        }
    }

    /// A width that is usually enough: the lists must tell apart more sizes of value as
    /// the start and the target get longer.
    pub const fn usual_width(maze: &Maze<'_>) -> usize {
        let target = match maze.target {
            Some(target) => target.unsigned_abs(),
            None => 0,
        };
        let bits = 64 - (maze.start.unsigned_abs() | target).leading_zeros();
        8 + bits as usize / 2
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
    /// Once [`Search::steps`] reaches `pause` it stops where nothing is lost, and at
    /// `budget` it stops at once.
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
            }
            let (forward, backward) = match self.fronts {
                Some(fronts) => fronts,
                None => tri!(self.seed(graph.maze, memory)),
            };
            let reach = forward.depth + backward.depth;
            if self.layers.slot(Layer::Forward(reach + 2)) > memory.lists.len() {
                return Err(Stop::ListsFull);
            }
            self.layers.used = self.kept;
            let before = self.layers.steps;
            if reach < self.length {
                tri!(self.grow(graph, memory, forward, backward));
                self.building += self.layers.steps - before;
                continue;
            }
            let (ahead, behind) = (Layer::Forward(forward.depth), Layer::Backward(backward.depth));
            if !tri!(self.layers.meet(memory, ahead, behind, Layer::Sweep(forward.depth))) {
                self.length += 1;
                continue;
            }
            match tri!(self.sweep(graph, memory, forward.depth)) {
                Outcome::Exact(first) => {
                    self.exact = first;
                    let count = tri!(self.count(graph.maze, memory));
                    self.length += 1;
                    return Ok(count);
                }
                Outcome::Refuted => {
                    self.length += 1;
                    self.refuting += self.layers.steps - before;
                    if self.refuting > self.building {
                        self.widen();
                    }
                }
                Outcome::Stalled => self.widen(),
            }
        }
    }

    const fn widen(&mut self) {
        self.layers.width *= 2;
        self.fronts = None;
        (self.building, self.refuting) = (0, 0);
    }

    const fn seed(
        &mut self,
        maze: &Maze<'_>,
        memory: &mut Memory<'_>,
    ) -> Result<(Front, Front), Stop> {
        if self.layers.slot(Layer::Forward(1)) > memory.lists.len() {
            return Err(Stop::ListsFull);
        }
        self.layers.seed(maze, memory);
        self.kept = self.layers.used;
        let forward = self.layers.magnitude(memory, Layer::Forward(0));
        let backward = self.layers.magnitude(memory, Layer::Backward(0));
        let fronts = (
            Front { depth: 0, size: 1, low: forward, low_depth: 0 },
            Front { depth: 0, size: 1, low: backward, low_depth: 0 },
        );
        self.fronts = Some(fronts);
        Ok(fronts)
    }

    /// Adds a layer to the front whose values have further to fall. Lists are sharpest at
    /// small values, so the fronts should meet where a solution's values are smallest.
    /// The choice affects only the speed.
    #[inline]
    const fn grow(
        &mut self,
        graph: &Graph<'_>,
        memory: &mut Memory<'_>,
        mut forward: Front,
        mut backward: Front,
    ) -> Result<(), Stop> {
        let go_forward = if forward.height() != backward.height() {
            forward.height() > backward.height()
        } else if forward.size != backward.size {
            forward.size < backward.size
        } else {
            forward.depth <= backward.depth
        };
        let (direction, from, into, front) = if go_forward {
            let depth = forward.depth;
            (Direction::Forward, Layer::Forward(depth), Layer::Forward(depth + 1), &mut forward)
        } else {
            let depth = backward.depth;
            (Direction::Backward, Layer::Backward(depth), Layer::Backward(depth + 1), &mut backward)
        };
        front.size = tri!(self.layers.advance(graph, memory, direction, from, None, into));
        if front.size == 0 {
            return Err(Stop::Exhausted(direction));
        }
        front.depth += 1;
        let low = self.layers.magnitude(memory, into);
        if low < front.low {
            (front.low, front.low_depth) = (low, front.depth);
        }
        self.fronts = Some((forward, backward));
        self.kept = self.layers.used;
        Ok(())
    }

    /// Settles the current length, given the values where the fronts meet at depth `waist`.
    ///
    /// Each pass keeps, of a layer, only what its neighbour can reach. A forward pass
    /// begins with the start alone, so if it blurs nothing it lists true states.
    #[inline]
    const fn sweep(
        &mut self,
        graph: &Graph<'_>,
        memory: &mut Memory<'_>,
        waist: usize,
    ) -> Result<Outcome, Stop> {
        let (length, mut round) = (self.length, 0);
        while round < Self::ROUNDS {
            let mut depth = if round == 0 { waist } else { length };
            while depth > 0 {
                let (from, into) = (Layer::Sweep(depth), Layer::Sweep(depth - 1));
                let within = if round == 0 { Layer::Forward(depth - 1) } else { into };
                let back = Direction::Backward;
                if tri!(self.layers.advance(graph, memory, back, from, Some(within), into)) == 0 {
                    return Ok(Outcome::Refuted);
                }
                depth -= 1;
            }
            // The layer of depth 0 is the start, and it was the last to be stored.
            let first = self.layers.used - 1;
            self.layers.blurred = false;
            while depth < length {
                let (from, into) = (Layer::Sweep(depth), Layer::Sweep(depth + 1));
                depth += 1;
                let within = if round == 0 && depth > waist {
                    Layer::Backward(length - depth)
                } else {
                    into
                };
                let on = Direction::Forward;
                if tri!(self.layers.advance(graph, memory, on, from, Some(within), into)) == 0 {
                    return Ok(Outcome::Refuted);
                }
            }
            if !self.layers.blurred {
                return Ok(Outcome::Exact(first));
            }
            round += 1;
        }
        Ok(Outcome::Stalled)
    }
}
