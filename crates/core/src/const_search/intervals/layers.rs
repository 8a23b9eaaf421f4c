//! Layers: for one depth, a list of values at each position.

use super::arithmetic::guard;
use super::lists::{blur, intersection, seek, union};
use super::{
    Direction, Graph, Interval, IntervalMemory, IntervalPart, IntervalStop, List, carry,
    keep_residue,
};
use crate::model::TransitionRow;

/// The three layers that are kept for each depth.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    /// `Forward(n)` holds every value that `n` moves from the start can reach.
    Forward(usize),
    /// `Backward(n)` holds every value that is `n` moves from the goal.
    Backward(usize),
    /// `Sweep(n)` holds every value that a solution of the length being tried has after `n` moves.
    Sweep(usize),
}

/// How to make one layer from another.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    pub direction: Direction,
    pub from: Layer,
    /// A layer that the result is cut down to. It may be `into`.
    pub within: Option<Layer>,
    pub into: Layer,
    /// See [`union`].
    pub precision: u32,
    /// The most intervals that a list may have.
    pub width: usize,
}

/// Keeps track of the layers in an [`IntervalMemory`].
#[derive(Clone, Copy)]
pub(super) struct Layers {
    pub positions: usize,
    /// The first free slot of the arena. Work in progress lies past it.
    pub used: usize,
    /// Whether the last layer written has an interval of several values.
    pub wide: bool,
    pub steps: u64,
    pub budget: u64,
    /// Intervals stored so far.
    pub stored: u64,
}

/// The steps that handling a list costs, beside those for its intervals.
const LIST_STEPS: u64 = 8;

impl Layers {
    /// Where a layer's lists begin in [`IntervalMemory::lists`].
    pub const fn slot(&self, layer: Layer) -> usize {
        self.positions
            * match layer {
                Layer::Forward(depth) => 3 * depth,
                Layer::Backward(depth) => 3 * depth + 1,
                Layer::Sweep(depth) => 3 * depth + 2,
            }
    }

    /// Writes the layers of depth 0: the start, and the goal.
    pub const fn seed(&mut self, graph: &Graph<'_>, memory: &mut IntervalMemory<'_>) {
        let maze = graph.maze;
        memory.arena[0] = Interval { lo: maze.ends.start, hi: maze.ends.start };
        self.used = 1;
        let mut index = 0;
        while index < maze.goal().range_count() {
            let [lo, hi] = maze.goal().range(index);
            let all = Interval { lo: maze.rules.lowest, hi: maze.rules.highest };
            if let Some(allowed) = all.intersection(Interval { lo, hi }) {
                memory.arena[self.used] = allowed;
                self.used += 1;
            }
            index += 1;
        }
        // Guards only shrink the intervals. The count, which sees single values, applies them
        // exactly.
        self.used =
            guard(maze.ends.goal_guards, memory.arena, List { start: 1, end: self.used }, 1).end;
        let (start, goal) = (self.slot(Layer::Forward(0)), self.slot(Layer::Backward(0)));
        let mut position = 0;
        while position < self.positions {
            let exit = graph.is_end(position);
            memory.lists[start + position] = List { start: 0, end: (position == 0) as usize };
            memory.lists[goal + position] =
                List { start: 1, end: if exit { self.used } else { 1 } };
            position += 1;
        }
        self.steps += self.positions as u64;
    }

    /// Charges for work that will use the arena up to `end`.
    #[inline]
    const fn begin(
        &mut self,
        arena: &[Interval],
        end: usize,
        steps: u64,
    ) -> Result<(), IntervalStop> {
        if self.steps >= self.budget {
            return Err(IntervalStop::Budget);
        } else if end > arena.len() {
            return Err(IntervalStop::Full(IntervalPart::Arena));
        }
        self.steps += steps;
        Ok(())
    }

    /// Writes the layer that is one move on from another. Returns its number of intervals.
    #[inline]
    pub const fn advance(
        &mut self,
        graph: &Graph<'_>,
        memory: &mut IntervalMemory<'_>,
        pass: &Pass,
    ) -> Result<usize, IntervalStop> {
        let from = self.slot(pass.from);
        let into = self.slot(pass.into);
        let first = self.used;
        self.wide = false;
        let within = match pass.within {
            Some(layer) => Some(self.slot(layer)),
            None => None,
        };
        let mut position = 0;
        while position < self.positions {
            let mut list = List::EMPTY;
            match within {
                Some(within) => {
                    let bound = memory.lists[within + position];
                    if bound.start < bound.end {
                        list = tri!(self.gather(graph, memory, pass, from, position));
                        list = tri!(self.intersect(memory.arena, list, bound));
                    }
                }
                None => list = tri!(self.gather(graph, memory, pass, from, position)),
            }
            if list.start < list.end {
                list = tri!(self.keep(memory.arena, list, pass.width));
            }
            memory.lists[into + position] = list;
            position += 1;
        }
        self.steps += LIST_STEPS + self.positions as u64;
        Ok(self.used - first)
    }

    /// Writes the values that are in both of two layers. Returns whether there are any.
    pub const fn meet(
        &mut self,
        memory: &mut IntervalMemory<'_>,
        a: Layer,
        b: Layer,
        into: Layer,
    ) -> Result<bool, IntervalStop> {
        let a = self.slot(a);
        let b = self.slot(b);
        let into = self.slot(into);
        let first = self.used;
        self.wide = false;
        let mut position = 0;
        while position < self.positions {
            let (a, b) = (memory.lists[a + position], memory.lists[b + position]);
            let mut list = List::EMPTY;
            if a.start < a.end && b.start < b.end {
                list = tri!(self.intersect(memory.arena, a, b));
                list = tri!(self.keep(memory.arena, list, usize::MAX));
            }
            memory.lists[into + position] = list;
            position += 1;
        }
        self.steps += LIST_STEPS + self.positions as u64;
        Ok(self.used > first)
    }

    /// The values that moves bring to one position from the layer at slot `from`.
    #[inline]
    const fn gather(
        &mut self,
        graph: &Graph<'_>,
        memory: &mut IntervalMemory<'_>,
        pass: &Pass,
        from: usize,
        position: usize,
    ) -> Result<List, IntervalStop> {
        let maze = graph.maze;
        let home = self.used;
        let (run, moves) = match pass.direction {
            Direction::Forward => (graph.backward.runs[position], graph.backward.moves),
            Direction::Backward => (graph.forward.runs[position], graph.forward.moves),
        };
        self.steps += (run.end - run.start) as u64 / 2;
        let mut list = List { start: home, end: home };
        let mut index = run.start as usize;
        while index < run.end as usize {
            let TransitionRow { corridor, to } = moves[index];
            let source = memory.lists[from + to as usize];
            index += 1;
            if source.start == source.end {
                continue;
            }
            let have = list.end - list.start;
            let len = source.end - source.start;
            let steps = (LIST_STEPS + len as u64) * maze.passes(corridor);
            tri!(self.begin(memory.arena, list.end + have + 2 * len, steps));
            let mut more = carry(maze, corridor, pass.direction, memory.arena, source, list.end);
            if graph.modulus > 1 {
                self.steps += (more.end - more.start) as u64;
                more = keep_residue(graph, position, memory.arena, more);
            }
            if have == 0 {
                list = more;
            } else if more.start < more.end {
                let both = more.end - list.start;
                let to = if home + both <= list.start { home } else { more.end };
                list = union(memory.arena, list, more, pass.precision, to);
                self.steps += both as u64;
            }
        }
        Ok(list)
    }

    /// The values that are in both of two lists, written past the first and the used arena.
    #[inline]
    const fn intersect(
        &mut self,
        arena: &mut [Interval],
        a: List,
        b: List,
    ) -> Result<List, IntervalStop> {
        if a.start == a.end {
            return Ok(a);
        }
        let b = List { start: seek(arena, b, arena[a.start].lo), end: b.end };
        let to = if a.end > self.used { a.end } else { self.used };
        let both = a.end - a.start + b.end - b.start;
        tri!(self.begin(arena, to + both, LIST_STEPS + both as u64 / 2));
        Ok(intersection(arena, a, b, to))
    }

    /// Narrows a list in progress to `width`, and moves it to the used part of the arena.
    #[inline]
    const fn keep(
        &mut self,
        arena: &mut [Interval],
        mut list: List,
        width: usize,
    ) -> Result<List, IntervalStop> {
        let len = list.end - list.start;
        if len > width {
            tri!(self.begin(arena, list.end, LIST_STEPS + 2 * len as u64));
            list = blur(arena, list, width);
        }
        let start = self.used;
        let mut end = self.used;
        let mut wide = self.wide;
        // A list that is already in place only has to be read as far as its first interval of
        // several values.
        while list.start < list.end && !(wide && list.start == end) {
            let interval = arena[list.start];
            wide |= interval.lo != interval.hi;
            arena[end] = interval;
            list.start += 1;
            end += 1;
        }
        end += list.end - list.start;
        self.stored += (end - start) as u64;
        self.steps += (end - start) as u64 / 2;
        (self.used, self.wide) = (end, wide);
        Ok(List { start, end })
    }

    /// The stretch of the arena that the lists of the layer at `slot` lie in.
    pub const fn extent(&mut self, memory: &IntervalMemory<'_>, slot: usize) -> List {
        let mut whole = List::EMPTY;
        let mut position = 0;
        while position < self.positions {
            let list = memory.lists[slot + position];
            if list.start < list.end {
                whole = List {
                    start: if whole.end == 0 { list.start } else { whole.start },
                    end: list.end,
                };
            }
            position += 1;
        }
        self.steps += LIST_STEPS + self.positions as u64;
        whole
    }

    /// The bit length of the value in a layer that is nearest to zero.
    pub const fn magnitude(&self, memory: &IntervalMemory<'_>, layer: Layer) -> u32 {
        let slot = self.slot(layer);
        let mut position = 0;
        let mut nearest = i64::MAX;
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
