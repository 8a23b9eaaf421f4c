//! Layers: for one depth, a list of values at each position.

use super::lists::{blur, intersection, seek, union};
use super::{Direction, Interval, List, Stop, carry};
use crate::Count;
use crate::raw::{Maze, Run, Transition};

/// A maze, and its transition table turned round.
#[derive(Clone, Copy, Debug)]
pub struct Graph<'a> {
    pub maze: &'a Maze<'a>,
    /// For each position, the moves that lead to it, in `arrivals`.
    pub inbound: &'a [Run],
    /// Here `to` is the position that a move comes from.
    pub arrivals: &'a [Transition],
}

impl<'a> Graph<'a> {
    /// The moves that a search in this direction can make from a position.
    pub const fn moves(&self, direction: Direction, position: usize) -> &'a [Transition] {
        match direction {
            Direction::Forward => self.maze.transitions_from(position as u16),
            Direction::Backward => self.inbound[position].of(self.arrivals),
        }
    }
}

/// What a search works in. When a part is too short the search stops, and it can go on
/// once that part has been lengthened with its contents kept.
#[derive(Debug)]
pub struct Memory<'a> {
    pub arena: &'a mut [Interval],
    pub lists: &'a mut [List],
    pub ways: &'a mut [Count],
}

/// The three layers that are kept for each depth.
#[derive(Clone, Copy, Debug)]
pub(super) enum Layer {
    /// Every value that so many moves from the start can reach.
    Forward(usize),
    /// Every value that is so many moves from the goal.
    Backward(usize),
    /// Every value that a solution of the length in question can hold after so many moves.
    Sweep(usize),
}

/// The bookkeeping of the layers that are in a [`Memory`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Layers {
    pub positions: usize,
    /// The most intervals that a list may have.
    pub width: usize,
    /// The first free slot of the arena.
    pub used: usize,
    /// Whether a list has been blurred since this was last cleared.
    pub blurred: bool,
    pub steps: u64,
    pub budget: u64,
    /// Intervals stored so far.
    pub stored: u64,
}

/// The steps that handling a list costs, beside those for its intervals.
const LIST_STEPS: u64 = 8;

impl Layers {
    /// Where a layer's lists begin in [`Memory::lists`].
    pub const fn slot(&self, layer: Layer) -> usize {
        self.positions
            * match layer {
                Layer::Forward(depth) => 3 * depth,
                Layer::Backward(depth) => 3 * depth + 1,
                Layer::Sweep(depth) => 3 * depth + 2,
            }
    }

    /// Writes the layers of depth 0: the start, and the goal.
    pub const fn seed(&mut self, maze: &Maze<'_>, memory: &mut Memory<'_>) {
        memory.arena[0] = Interval { lo: maze.start, hi: maze.start };
        memory.arena[1] = match maze.target {
            Some(target) => Interval { lo: target, hi: target },
            None => Interval { lo: maze.lowest, hi: maze.highest },
        };
        self.used = 2;
        let (start, goal) = (self.slot(Layer::Forward(0)), self.slot(Layer::Backward(0)));
        let mut position = 0;
        while position < self.positions {
            let exit = maze.rooms[maze.positions[position].room as usize].exit;
            memory.lists[start + position] = List { start: 0, end: (position == 0) as usize };
            memory.lists[goal + position] = List { start: 1, end: 1 + exit as usize };
            position += 1;
        }
        self.steps += self.positions as u64;
    }

    /// Three buffers of this size lie past the used part of the arena.
    const fn buffer(&self, memory: &Memory<'_>) -> Result<usize, Stop> {
        let buffer = 5 * self.width;
        if self.steps >= self.budget {
            Err(Stop::Budget)
        } else if self.used + 3 * buffer > memory.arena.len() {
            Err(Stop::ArenaFull)
        } else {
            Ok(buffer)
        }
    }

    /// Writes the layer that is one move on from `from`, cut down to what `within` holds.
    /// Returns its number of intervals. `within` may be the layer that is written.
    #[inline]
    pub const fn advance(
        &mut self,
        graph: &Graph<'_>,
        memory: &mut Memory<'_>,
        direction: Direction,
        from: Layer,
        within: Option<Layer>,
        into: Layer,
    ) -> Result<usize, Stop> {
        let (maze, first) = (graph.maze, self.used);
        let (from, into) = (self.slot(from), self.slot(into));
        let within = match within {
            Some(layer) => Some(self.slot(layer)),
            None => None,
        };
        let mut position = 0;
        while position < self.positions {
            let (run, moves) = match direction {
                Direction::Forward => (graph.inbound[position], graph.arrivals),
                Direction::Backward => (maze.positions[position].transitions, maze.transitions),
            };
            let bound = match within {
                Some(slot) => Some(memory.lists[slot + position]),
                None => None,
            };
            self.steps += 1;
            memory.lists[into + position] = match bound {
                Some(bound) if bound.start == bound.end => List::EMPTY,
                _ => {
                    let sources = Sources { moves, run, from, direction };
                    crate::raw::tri!(self.gather(maze, memory, &sources, bound))
                }
            };
            position += 1;
        }
        Ok(self.used - first)
    }

    /// Stores the values that some moves bring to one position.
    #[inline]
    const fn gather(
        &mut self,
        maze: &Maze<'_>,
        memory: &mut Memory<'_>,
        sources: &Sources<'_>,
        bound: Option<List>,
    ) -> Result<List, Stop> {
        let (home, mut list) = (self.used, List::EMPTY);
        let (mut spare, mut carried) = (home, home);
        let mut index = sources.run.start as usize;
        while index < sources.run.end as usize {
            let Transition { corridor, to } = sources.moves[index];
            let source = memory.lists[sources.from + to as usize];
            index += 1;
            self.steps += 1;
            if source.start == source.end {
                continue;
            }
            let buffer = crate::raw::tri!(self.buffer(memory));
            self.steps += (LIST_STEPS + (source.end - source.start) as u64) * maze.passes(corridor);
            if list.start == list.end {
                (spare, carried) = (home + buffer, home + 2 * buffer);
                list = carry(maze, corridor, sources.direction, memory.arena, source, home);
                continue;
            }
            let more = carry(maze, corridor, sources.direction, memory.arena, source, carried);
            self.steps += (list.end - list.start + more.end - more.start) as u64;
            (list, spare) = (union(memory.arena, list, more, spare), list.start);
            if list.end - list.start > 3 * self.width {
                list = self.blur(memory.arena, list, 2 * self.width, carried);
            }
        }
        if list.start == list.end {
            return Ok(List::EMPTY);
        }
        if let Some(bound) = bound {
            let bound =
                List { start: seek(memory.arena, bound, memory.arena[list.start].lo), ..bound };
            self.steps += LIST_STEPS + (list.end - list.start + bound.end - bound.start) as u64;
            list = intersection(memory.arena, list, bound, spare);
        }
        Ok(self.keep(memory.arena, list, carried))
    }

    /// Writes the values that are in both of two layers. Returns whether there are any.
    pub const fn meet(
        &mut self,
        memory: &mut Memory<'_>,
        a: Layer,
        b: Layer,
        into: Layer,
    ) -> Result<bool, Stop> {
        let (a, b, into, first) = (self.slot(a), self.slot(b), self.slot(into), self.used);
        let mut position = 0;
        while position < self.positions {
            let (a, b) = (memory.lists[a + position], memory.lists[b + position]);
            self.steps += 1;
            memory.lists[into + position] = if a.start == a.end || b.start == b.end {
                List::EMPTY
            } else {
                let buffer = crate::raw::tri!(self.buffer(memory));
                self.steps += LIST_STEPS + (a.end - a.start + b.end - b.start) as u64;
                let both = intersection(memory.arena, a, b, self.used);
                self.keep(memory.arena, both, self.used + buffer)
            };
            position += 1;
        }
        Ok(self.used > first)
    }

    #[inline]
    const fn blur(
        &mut self,
        arena: &mut [Interval],
        list: List,
        width: usize,
        scratch: usize,
    ) -> List {
        self.blurred = true;
        self.steps += LIST_STEPS + 2 * (list.end - list.start) as u64;
        blur(arena, list, width, scratch)
    }

    /// Narrows a list in a buffer to the width, and moves it to the used part of the arena.
    #[inline]
    const fn keep(&mut self, arena: &mut [Interval], mut list: List, scratch: usize) -> List {
        if list.end - list.start > self.width {
            list = self.blur(arena, list, self.width, scratch);
        }
        let (start, len) = (self.used, list.end - list.start);
        let mut i = 0;
        while list.start != start && i < len {
            arena[start + i] = arena[list.start + i];
            i += 1;
        }
        self.used += len;
        self.stored += len as u64;
        List { start, end: self.used }
    }

    /// The bit length of the value in a layer that is nearest to zero.
    pub const fn magnitude(&self, memory: &Memory<'_>, layer: Layer) -> u32 {
        let (slot, mut position, mut nearest) = (self.slot(layer), 0, i64::MAX);
        while position < self.positions {
            let list = memory.lists[slot + position];
            position += 1;
            if list.start == list.end {
                continue;
            }
            let above = seek(memory.arena, list, 0);
            if above < list.end && memory.arena[above].lo < nearest {
                nearest = memory.arena[above].lo;
            }
            if above > list.start && !memory.arena[above - 1].hi < nearest {
                nearest = !memory.arena[above - 1].hi;
            }
        }
        if nearest > 0 { 64 - nearest.leading_zeros() } else { 0 }
    }
}

/// The moves that feed one position, and the layer that they read.
struct Sources<'a> {
    moves: &'a [Transition],
    run: Run,
    from: usize,
    direction: Direction,
}
