//! One end of a breadth-first search: its states in layers, and a hash table over them.
//!
//! Macros run this at opt-level 0, where every iterator or `Vec` method is a call, and a look-up in
//! a `HashMap` is many. So the inner loop works on plain slices, with `while`.

#![expect(clippy::cast_lossless, reason = "`From` is a call at opt-level 0")]

use arithmaze_core::Count;
use arithmaze_core::const_search::Direction;
use arithmaze_core::raw::{Marks, MazeRef, State, TransitionRow};

use crate::budget::{Limit, Meter, charge};
use crate::engines::Halt;
use crate::problem::{CompiledMove, CompiledMoves, Shortcut, hash, take};
use crate::proofs::cones::Fence;

/// A number of walks, where 0 stands for more than `u128::MAX`. It is half the size of a `Count`.
pub type Ways = u128;

#[derive(Clone, Copy)]
pub struct Reached {
    /// The number of shortest walks between this state and the side's own end.
    pub ways: Ways,
    pub value: i64,
    /// The previous node on the first of those walks, and the corridor from it.
    pub link: u32,
    pub corridor: u16,
    pub position: u16,
}

charge!(Reached = 32);

/// The steps that storing a state costs, including its share of growing the buffers.
const STORE_STEPS: u64 = 5;
/// The steps that meeting a state again costs.
const REVISIT_STEPS: u64 = 2;
/// With more states than this, look-ups miss the cache, so steps count double.
const CACHED_STATES: usize = 1 << 17;

/// Looks a state up. Gives the slot that holds it, or else the free slot where it belongs, together
/// with that slot's contents. A slot counts as free if it holds no more than `floor`. This is a
/// macro because at opt-level 0 a call costs more than the work.
macro_rules! probe {
    ($slots:ident, $nodes:ident, $floor:ident, $first:expr, $position:ident, $value:ident, |$index:ident| $also:expr) => {{
        let mut slot = $first as usize;
        loop {
            let entry = $slots[slot] as usize;
            if entry <= $floor {
                break (slot, entry);
            }
            let $index = entry - 1;
            let known = &$nodes[$index];
            if known.value == $value && known.position == $position && $also {
                break (slot, entry);
            }
            slot = if slot == 0 { $slots.len() } else { slot } - 1;
        }
    }};
}

pub struct Side<'a> {
    pub(super) maze: &'a MazeRef<'a>,
    pub compiled: CompiledMoves,
    pub(super) fence: Option<Fence>,
    /// Whether either side of the search has a fence. Layers are then narrow, so most look-ups find
    /// a state that was stored just before and is still in the cache.
    pub is_fenced: bool,
    /// Whether a state may appear in several layers, as it must under `moves N` and in counting.
    repeats: bool,
    /// The states, of which the first `len` are in use. A forward layer is in the order of the
    /// first walk to each state.
    pub(super) nodes: Box<[Reached]>,
    /// The marks of each node. It is empty if the maze has no marks.
    marks: Box<[Marks]>,
    len: usize,
    /// The hash table. A slot holds one more than the index of a node, or 0 if it is free. There
    /// are two slots for each element of `nodes`.
    slots: Box<[u32]>,
    /// How far a hash is shifted right to give a slot.
    shift: u32,
    /// The newest complete layer is `first..end`, of which `first..cursor` has been expanded.
    pub(super) first: usize,
    cursor: usize,
    pub(super) end: usize,
    pub depth: usize,
    /// For a side with a fence, the index at which each layer since the last leap begins.
    pub(super) starts: Vec<u32>,
    leaps: Vec<Leap>,
}

/// Layers that were skipped, because they repeat those before.
#[derive(Clone, Copy)]
pub(super) struct Leap {
    /// The depth at which the leap began.
    pub from: usize,
    /// The number of layers, and of nodes, in one period.
    pub moves: usize,
    pub nodes: usize,
    pub periods: usize,
}

impl<'a> Side<'a> {
    pub fn new(maze: &'a MazeRef<'a>, compiled: CompiledMoves, repeats: bool) -> Self {
        let (nodes, marks, slots) = Default::default();
        Self {
            maze,
            compiled,
            fence: None,
            is_fenced: false,
            repeats,
            nodes,
            marks,
            len: 0,
            slots,
            shift: 0,
            first: 0,
            cursor: 0,
            end: 0,
            depth: 0,
            starts: Vec::new(),
            leaps: Vec::new(),
        }
    }

    /// Makes the layer of depth 0.
    pub fn seed(&mut self, meter: &mut Meter<'_>, states: &[State]) -> Result<(), Limit> {
        while self.nodes.len() <= states.len() {
            self.grow(meter)?;
        }
        for (index, &State { position, value, marks }) in states.iter().enumerate() {
            self.nodes[index] = Reached { ways: 1, value, link: 0, corridor: 0, position };
            if let Some(own) = self.marks.get_mut(index) {
                *own = marks;
            }
        }
        (self.len, self.end) = (states.len(), states.len());
        meter.stats.states += states.len() as u64;
        self.index(0);
        Ok(())
    }

    pub fn layer(&self) -> &[Reached] {
        &self.nodes[self.first..self.end]
    }

    /// The index of the first goal in a forward side's newest layer, and the number of walks to all
    /// of its goals.
    pub fn goals(&self) -> Option<(usize, Count)> {
        let mut index = self.first;
        let mut first = None;
        let mut count = Count::new(0);
        while index < self.end {
            let Reached { ways, value, position, .. } = self.nodes[index];
            if !matches!(self.maze.ends.target, Some(target) if target != value)
                && self.maze.is_goal(&State {
                    position,
                    value,
                    marks: self.marks.get(index).map_or(0, |&marks| marks),
                })
            {
                first.get_or_insert(index - self.first);
                count = count.plus(counted(ways));
            }
            index += 1;
        }
        Some((first?, count))
    }

    /// The corridors from a node of the newest layer back to this side's end.
    pub fn trail(&self, index: usize) -> Vec<u16> {
        let mut trail = Vec::new();
        let mut node = self.first + index;
        let mut leaps = &*self.leaps;
        for depth in (0..self.depth).rev() {
            trail.push(self.nodes[node].corridor);
            node = self.nodes[node].link as usize;
            if let [earlier @ .., leap] = leaps
                && depth < leap.from + leap.periods * leap.moves
                && (depth - leap.from) % leap.moves == 0
            {
                node += leap.nodes;
                leaps = if depth == leap.from { earlier } else { leaps };
            }
        }
        trail
    }

    /// The index of the node of a state with no marks.
    pub(super) fn find(&self, position: u16, value: i64) -> Option<usize> {
        let nodes = &*self.nodes;
        let slots = &*self.slots;
        let floor = 0;
        let first = hash!(position, value) >> self.shift;
        probe!(slots, nodes, floor, first, position, value, |_index| true).1.checked_sub(1)
    }

    pub(super) fn has_leapt(&self) -> bool {
        !self.leaps.is_empty()
    }

    /// How many nodes have been stored since the last leap.
    pub(super) fn fresh(&self) -> usize {
        self.starts.first().map_or(0, |&start| self.end - start as usize)
    }

    /// Shifts the values of the newest period to what they are at the end of a leap.
    pub(super) fn shift(&mut self, leap: Leap) {
        if leap.periods == 0 {
            return;
        }
        for node in self.end - leap.nodes..self.end {
            let value = self.nodes[node].value;
            let before = self.nodes[node - leap.nodes].value;
            let shift = (i128::from(value) - i128::from(before)) * leap.periods as i128;
            self.nodes[node].value = (i128::from(value) + shift) as i64;
        }
        self.depth += leap.periods * leap.moves;
        self.leaps.push(leap);
        (self.starts, self.slots) = (Vec::new(), vec![0; self.slots.len()].into());
        self.index(0);
    }

    /// Calls `found` for each state that is in both sides' newest layers, with its index in each.
    pub fn common(&self, other: &Self, found: &mut dyn FnMut(usize, usize)) {
        let mut ours = self.layer();
        let nodes = &*other.nodes;
        let slots = &*other.slots;
        let floor = if other.repeats { other.first } else { 0 };
        let shift = other.shift;
        while let &[Reached { position, value, .. }, ref rest @ ..] = ours {
            let first = hash!(position, value) >> shift;
            let (_, entry) = probe!(slots, nodes, floor, first, position, value, |_index| true);
            if entry > other.first {
                found(self.end - self.first - ours.len(), entry - 1 - other.first);
            }
            ours = rest;
        }
    }

    /// Adds a layer. After [`Halt::Paused`], another call goes on with the same layer.
    pub fn advance(&mut self, meter: &mut Meter<'_>, pause: u64) -> Result<(), Halt> {
        while self.cursor < self.end {
            if meter.stats.steps >= pause {
                return Err(Halt::Paused);
            }
            while self.nodes.len() - self.len < self.compiled.fan as usize {
                self.grow(meter)?;
                self.index(if self.repeats { self.end } else { 0 });
            }
            let stored = self.len;
            let weight = if self.nodes.len() > CACHED_STATES && !self.is_fenced { 2 } else { 1 };
            let allowance = (pause - meter.stats.steps).div_ceil(weight);
            let most = (meter.hard_limit() - meter.stats.steps).div_ceil(weight);
            let plain =
                self.maze.rules.marks == 0 && self.fence.is_none() && !self.compiled.guesses;
            let used = if plain {
                self.expand::<true>(allowance, most)
            } else {
                self.expand::<false>(allowance, most)
            };
            meter.stats.steps += weight * used;
            meter.stats.states += (self.len - stored) as u64;
            if used > most {
                return Err(Limit::Budget.into());
            }
        }
        (self.first, self.end) = (self.end, self.len);
        self.depth += 1;
        if self.fence.is_some() {
            self.starts.push(self.first as u32);
        }
        if self.first == self.end {
            Err(Halt::exhausted(self.maze, self.compiled.direction))
        } else {
            Ok(())
        }
    }

    /// Drops all but the newest layer, once the older layers fill half of the buffer.
    /// [`Side::trail`] cannot be used afterwards.
    pub fn forget(&mut self) {
        if self.first >= self.nodes.len() / 2 {
            self.nodes.copy_within(self.first..self.end, 0);
            if self.maze.rules.marks > 0 {
                self.marks.copy_within(self.first..self.end, 0);
            }
            self.len = self.end - self.first;
            (self.first, self.cursor, self.end) = (0, 0, self.len);
            self.slots.fill(0);
        }
    }

    fn grow(&mut self, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let blank = Reached { ways: 0, value: 0, link: 0, corridor: 0, position: 0 };
        let more = self.nodes.len().max(1 << 10);
        meter.extend(&mut self.nodes, more, blank)?;
        if self.maze.rules.marks > 0 {
            meter.extend(&mut self.marks, more, 0)?;
        }
        self.shift = 63 - self.nodes.len().ilog2();
        meter.renew(&mut self.slots, 2 * self.nodes.len())
    }

    pub(super) fn release(&mut self, meter: &mut Meter<'_>) {
        meter.release(&mut self.nodes);
        meter.release(&mut self.marks);
        meter.release(&mut self.slots);
    }

    /// Enters the nodes from `index` on into the hash table, which is empty.
    fn index(&mut self, mut index: usize) {
        let mut nodes = &self.nodes[index..self.len];
        let slots = &mut *self.slots;
        let shift = self.shift;
        let has_marks = self.maze.rules.marks > 0;
        while let &[Reached { position, value, .. }, ref rest @ ..] = nodes {
            let hash = if has_marks {
                State { position, value, marks: self.marks[index] }.hash(0)
            } else {
                hash!(position, value)
            };
            let mut slot = (hash >> shift) as usize;
            while slots[slot] > 0 {
                slot = if slot == 0 { slots.len() } else { slot } - 1;
            }
            index += 1;
            slots[slot] = index as u32;
            nodes = rest;
        }
    }

    /// Expands states until the layer ends, the buffer is full or `allowance` steps are used.
    /// Returns the steps used. If that is over `most`, a state may be only partly expanded.
    ///
    /// `PLAIN` says that there are no marks, no fence and no moves to undo by guessing. That copy
    /// of the loop does not test for them.
    fn expand<const PLAIN: bool>(&mut self, allowance: u64, most: u64) -> u64 {
        let maze = self.maze;
        let runs = &*self.compiled.runs;
        let compiled = &*self.compiled.all;
        let nodes = &mut *self.nodes;
        let slots = &mut *self.slots;
        let marks = &mut *self.marks;
        let shift = self.shift;
        let full = nodes.len() - self.compiled.fan as usize;
        let end = self.end;
        let has_marks = maze.rules.marks > 0;
        // If states may repeat, a slot that holds a node of an older layer counts as free.
        let floor = if self.repeats { end } else { 0 };
        let backward = matches!(self.compiled.direction, Direction::Backward);
        let mut cursor = self.cursor;
        let mut len = self.len;
        let mut used = 0;
        // Undoing a move gives the candidates `value..=last`, each of which is checked by making
        // the move forward.
        let mut undoing = false;
        let mut last = 0;
        let mut to_marks = 0;
        while cursor < end && len <= full && used < allowance {
            let Reached { ways, value: from, position: origin, .. } = nodes[cursor];
            let link = cursor as u32;
            let mut run = runs[origin as usize];
            cursor += 1;
            while run.start < run.end && used <= most {
                let by = &compiled[run.start as usize];
                run.start += 1;
                used += by.steps;
                let mut value = take!(by, from, continue, {
                    if let Shortcut::Undo(window) = by.action {
                        let Some(sources) = by.sources(maze, window, from) else { continue };
                        (undoing, last) = (true, sources.hi);
                        sources.lo
                    } else {
                        let held = if has_marks { marks[link as usize] } else { 0 };
                        let from = State { position: origin, value: from, marks: held };
                        let Some(to) =
                            maze.step(&from, TransitionRow { corridor: by.corridor, to: by.to })
                        else {
                            continue;
                        };
                        to_marks = to.marks;
                        to.value
                    }
                });
                let CompiledMove { corridor, to: position, .. } = *by;
                loop {
                    if PLAIN
                        || (!undoing || matches!(maze.apply(corridor, value), Ok(to) if to == from))
                            && !matches!(&self.fence, Some(fence) if !fence.allows(self.depth + 1, position, value, &mut used))
                    {
                        let first = if !PLAIN && has_marks {
                            State { position, value, marks: to_marks }.hash(0)
                        } else {
                            hash!(position, value)
                        } >> shift;
                        let (slot, entry) =
                            probe!(slots, nodes, floor, first, position, value, |index| PLAIN
                                || !has_marks
                                || marks[index] == to_marks);
                        if entry <= floor {
                            nodes[len] = Reached { ways, value, link, corridor, position };
                            if !PLAIN && has_marks {
                                marks[len] = to_marks;
                            }
                            len += 1;
                            slots[slot] = len as u32;
                            used += STORE_STEPS;
                        } else {
                            used += REVISIT_STEPS;
                            if entry > end {
                                nodes[entry - 1].join(ways, link, corridor, backward);
                            }
                        }
                    }
                    if PLAIN || !undoing {
                        break;
                    } else if value >= last || used > most {
                        undoing = false;
                        break;
                    }
                    value += 1;
                    used += by.steps;
                }
            }
        }
        (self.cursor, self.len) = (cursor, len);
        used
    }
}

pub fn counted(ways: Ways) -> Count {
    if ways == 0 { Count::OVERFLOW } else { Count::new(ways) }
}

impl Reached {
    /// Records more walks of the same length to this state. Going forward, the first walk to arrive
    /// is the first in order. Going backward, the first in order is the one that leaves this state
    /// by the earliest corridor.
    fn join(&mut self, ways: Ways, link: u32, corridor: u16, backward: bool) {
        // Either number may be 0, which stands for an overflow, and so may the sum.
        let sum = self.ways.wrapping_add(ways);
        self.ways = if sum > ways && ways > 0 { sum } else { 0 };
        if backward && corridor < self.corridor {
            (self.link, self.corridor) = (link, corridor);
        }
    }
}
