//! One end of a breadth-first search: its states in layers, and a hash table over them.
//!
//! Macros run this at opt-level 0, where `HashMap` is seven times slower than open
//! addressing and every iterator or `Vec` method is a call. So the inner loop works on
//! plain slices with `while`.

use std::num::NonZeroU128;

use arithmaze_core::raw::Maze;
use arithmaze_core::search::{Direction, Interval, State};

use super::Halt;
use super::meter::Meter;
use super::steps::{Action, Steps, hash_state, take_step, through};
use crate::verdict::Limit;

/// A number of walks, or `None` past `u128::MAX`. It is half the size of a `Count`.
pub(super) type Ways = Option<NonZeroU128>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    /// The shortest walks between this state and the side's own end.
    pub ways: Ways,
    pub value: i64,
    /// The neighbour on the first of those walks, and the corridor between the two.
    pub link: u32,
    pub corridor: u16,
    pub position: u16,
}

/// The steps that storing a state costs, with its share of growing the tables.
const STORE_STEPS: u64 = 5;
/// The steps that meeting a state again costs.
const REVISIT_STEPS: u64 = 2;
/// In tables for more states than this, look-ups miss the cache and steps count double.
const CACHED_STATES: usize = 1 << 17;

/// The slot that names a state, or else the free one where it belongs. A slot is free if
/// it holds no more than `$floor`. It is a macro because a call would cost as much again.
macro_rules! probe {
    ($slots:ident, $nodes:ident, $shift:ident, $floor:expr, $position:ident, $value:ident) => {{
        let mut slot = (hash_state!($position, $value) >> $shift) as usize;
        while $slots[slot] as usize > $floor {
            let known = &$nodes[$slots[slot] as usize - 1];
            if known.value == $value && known.position == $position {
                break;
            }
            slot = (slot + 1) & (u64::MAX >> $shift) as usize;
        }
        slot
    }};
}

pub(super) struct Side {
    pub steps: Steps,
    direction: Direction,
    /// Whether a state may be in several layers, as it must when lengths are exact.
    repeats: bool,
    /// In use up to `len`. A forward layer is in the order of its states' first walks.
    nodes: Vec<Node>,
    len: usize,
    /// One more than the index of a node, or 0. There are two for each entry of `nodes`.
    slots: Vec<u32>,
    /// The newest whole layer is `first..end`, and `first..cursor` has been expanded.
    first: usize,
    cursor: usize,
    end: usize,
    pub depth: usize,
}

impl Side {
    pub fn new(steps: Steps, direction: Direction, repeats: bool) -> Self {
        let (nodes, slots) = (Vec::new(), Vec::new());
        Self {
            steps,
            direction,
            repeats,
            nodes,
            len: 0,
            slots,
            first: 0,
            cursor: 0,
            end: 0,
            depth: 0,
        }
    }

    /// Makes the layer of depth 0.
    pub fn seed(&mut self, meter: &mut Meter<'_>, states: &[State]) -> Result<(), Limit> {
        while self.nodes.len() <= states.len() {
            self.grow(meter)?;
        }
        for (node, &State { position, value }) in self.nodes.iter_mut().zip(states) {
            *node = Node { ways: NonZeroU128::new(1), value, link: 0, corridor: 0, position };
        }
        (self.len, self.end) = (states.len(), states.len());
        meter.stats.states += states.len() as u64;
        self.index(0);
        Ok(())
    }

    pub fn layer(&self) -> &[Node] {
        &self.nodes[self.first..self.end]
    }

    /// The nodes from one in the newest layer back to, but not including, this side's end.
    pub fn trail(&self, index: usize) -> impl Iterator<Item = &Node> {
        let newest = &self.layer()[index];
        std::iter::successors(Some(newest), |node| Some(&self.nodes[node.link as usize]))
            .take(self.depth)
    }

    /// Each state that is in both sides' newest layers, as its index in each.
    pub fn common(&self, other: &Self, found: &mut dyn FnMut(usize, usize)) {
        let (ours, nodes, slots) = (self.layer(), &other.nodes[..], &other.slots[..]);
        let shift = 64 - slots.len().ilog2();
        let floor = if other.repeats { other.first } else { 0 };
        let (mut index, count) = (0, ours.len());
        while index < count {
            let Node { position, value, .. } = ours[index];
            let entry = slots[probe!(slots, nodes, shift, floor, position, value)] as usize;
            if entry > other.first {
                found(index, entry - 1 - other.first);
            }
            index += 1;
        }
    }

    /// Adds a layer. After [`Halt::Paused`], another call goes on with the same layer.
    pub fn advance(
        &mut self,
        maze: &Maze<'_>,
        meter: &mut Meter<'_>,
        pause: u64,
    ) -> Result<(), Halt> {
        while self.cursor < self.end {
            if meter.stats.steps >= pause {
                return Err(Halt::Paused);
            }
            while self.nodes.len() - self.len < self.steps.fan as usize {
                self.grow(meter)?;
                self.index(if self.repeats { self.end } else { 0 });
            }
            let stored = self.len;
            let weight = if self.nodes.len() > CACHED_STATES { 2 } else { 1 };
            meter.stats.steps +=
                weight * self.expand(maze, (pause - meter.stats.steps).div_ceil(weight));
            meter.stats.states += (self.len - stored) as u64;
        }
        (self.first, self.end) = (self.end, self.len);
        self.depth += 1;
        if self.first == self.end { Err(Halt::Exhausted(self.direction)) } else { Ok(()) }
    }

    /// Drops all but the newest layer once they fill half the room. Trails are lost.
    pub fn forget(&mut self) {
        if self.first >= self.nodes.len() / 2 {
            self.nodes.copy_within(self.first..self.end, 0);
            self.len = self.end - self.first;
            (self.first, self.cursor, self.end) = (0, 0, self.len);
            self.slots.fill(0);
        }
    }

    fn grow(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let blank = Node { ways: None, value: 0, link: 0, corridor: 0, position: 0 };
        let more = self.nodes.len().max(1 << 10);
        meter.extend(&mut self.nodes, more, blank)?;
        meter.release(&mut self.slots);
        meter.extend(&mut self.slots, 2 * self.nodes.len(), 0)
    }

    /// Enters the nodes from `index` on in an empty hash table.
    fn index(&mut self, mut index: usize) {
        let (nodes, slots) = (&self.nodes[..], &mut self.slots[..]);
        let shift = 64 - slots.len().ilog2();
        while index < self.len {
            let Node { position, value, .. } = nodes[index];
            let slot = probe!(slots, nodes, shift, 0, position, value);
            index += 1;
            slots[slot] = index as u32;
        }
    }

    /// Expands states until the layer, the room or the allowance ends. Returns the steps used.
    fn expand(&mut self, maze: &Maze<'_>, allowance: u64) -> u64 {
        let (runs, steps) = (&self.steps.runs[..], &self.steps.all[..]);
        let (nodes, slots) = (&mut self.nodes[..], &mut self.slots[..]);
        let shift = 64 - slots.len().ilog2();
        let (full, end) = (nodes.len() - self.steps.fan as usize, self.end);
        // With repeats, a slot that names an older layer's node counts as free.
        let floor = if self.repeats { end } else { 0 };
        let backward = self.direction == Direction::Backward;
        let (mut cursor, mut len, mut used) = (self.cursor, self.len, 0);
        while cursor < end && len <= full && used < allowance {
            let Node { ways, value: from, position, .. } = nodes[cursor];
            let (link, run) = (cursor as u32, runs[position as usize]);
            let mut index = run.start as usize;
            cursor += 1;
            while index < run.end as usize {
                let step = &steps[index];
                index += 1;
                used += u64::from(step.cost);
                if from < step.domain.lo || from > step.domain.hi {
                    continue;
                }
                let (corridor, position) = (step.corridor, step.to);
                // Undoing a move gives the candidates `value..=last`, to be checked forward.
                let (mut undoing, mut last) = (false, i64::MIN);
                let mut value = take_step!(maze, step, from, |window| {
                    let point = Interval { lo: from, hi: from };
                    let sources = through(maze, corridor, Direction::Backward, point);
                    let Some(sources) = sources.and_then(|all| all.intersection(window)) else {
                        continue;
                    };
                    (undoing, last) = (true, sources.hi);
                    sources.lo
                });
                loop {
                    if !undoing || matches!(maze.apply(corridor, value), Ok(to) if to == from) {
                        let slot = probe!(slots, nodes, shift, floor, position, value);
                        if slots[slot] as usize <= floor {
                            nodes[len] = Node { ways, value, link, corridor, position };
                            len += 1;
                            slots[slot] = len as u32;
                            used += STORE_STEPS;
                        } else {
                            used += REVISIT_STEPS;
                            if slots[slot] as usize > end {
                                nodes[slots[slot] as usize - 1]
                                    .join(ways, link, corridor, backward);
                            }
                        }
                    }
                    if value >= last {
                        break;
                    }
                    value += 1;
                    used += u64::from(step.cost);
                }
            }
        }
        (self.cursor, self.len) = (cursor, len);
        used
    }
}

impl Node {
    /// Records more walks of the same length. Forward, the first to arrive is the first
    /// in order. Backward, the first is the one that leaves by the earliest corridor.
    fn join(&mut self, ways: Ways, link: u32, corridor: u16, backward: bool) {
        self.ways = match (self.ways, ways) {
            (Some(known), Some(more)) => known.checked_add(more.get()),
            _ => None,
        };
        if backward && corridor < self.corridor {
            (self.link, self.corridor) = (link, corridor);
        }
    }
}
