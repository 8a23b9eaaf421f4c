//! Counts and walks the solutions in sweep layers that hold single values.

use super::layers::{Layer, Layers};
use super::{IntervalMemory, IntervalPart, IntervalStop, List, find};
use crate::Count;
use crate::const_search::Graph;
use crate::model::{MazeRef, TransitionRow};

/// The steps that looking up one move costs, beside those for its operation.
const LOOK_UP_STEPS: u64 = 4;

/// Works back from the goal. It counts the walks from each state to the goal, and drops the states
/// that have none.
///
/// A layer's lists are adjacent in the arena, so a state's count is stored at the state's offset in
/// its layer. Odd and even depths alternate between the two halves of [`IntervalMemory::ways`].
#[derive(Clone, Copy)]
pub(super) struct SolutionCounter {
    length: usize,
    /// The number of layers that remain to be counted.
    left: usize,
    /// The arena index at which the last counted layer begins.
    base: usize,
}

impl SolutionCounter {
    pub const fn new(length: usize) -> Self {
        Self { length, left: length + 1, base: 0 }
    }

    /// Counts one layer. Returns the number of solutions as soon as that is known.
    #[inline]
    pub const fn advance(
        &mut self,
        graph: &Graph<'_>,
        memory: &mut IntervalMemory<'_>,
        layers: &mut Layers,
    ) -> Result<Option<Count>, IntervalStop> {
        let maze = graph.maze;
        let depth = self.left - 1;
        let slot = layers.slot(Layer::Sweep(depth));
        let next = layers.slot(Layer::Sweep(depth + 1));
        let whole = layers.extent(memory, slot);
        if 2 * (whole.end - whole.start) > memory.ways.len() {
            return Err(IntervalStop::Full(IntervalPart::Ways));
        }
        let mut position = 0;
        let mut alive = false;
        while position < layers.positions {
            let List { start, end } = memory.lists[slot + position];
            // A list that is half done is out of order, so the budget may not end within one.
            if start < end && layers.steps >= layers.budget {
                return Err(IntervalStop::Budget);
            }
            let transitions = graph.forward.runs[position];
            let first_move = transitions.start as usize;
            let end_of_moves = if depth < self.length { transitions.end as usize } else { 0 };
            let mut index = first_move;
            while index < end_of_moves && start < end {
                let steps = LOOK_UP_STEPS + maze.passes(graph.forward.moves[index].corridor);
                layers.steps += steps * (end - start) as u64;
                index += 1;
            }
            let mut state = start;
            let mut kept = start;
            while state < end {
                let value = memory.arena[state].lo;
                let mut is_alive = depth == self.length && maze.may_end_on(value);
                let mut ways = Count::ONE;
                let mut index = first_move;
                while index < end_of_moves {
                    if let Some(to) =
                        successor(maze, memory, next, value, graph.forward.moves[index])
                    {
                        let more = memory.ways[2 * (to - self.base) + (depth + 1) % 2];
                        ways = if is_alive { ways.plus(more) } else { more };
                        is_alive = true;
                    }
                    index += 1;
                }
                if is_alive {
                    memory.arena[kept] = memory.arena[state];
                    memory.ways[2 * (kept - whole.start) + depth % 2] = ways;
                    kept += 1;
                    alive = true;
                }
                state += 1;
            }
            memory.lists[slot + position].end = kept;
            position += 1;
        }
        (self.left, self.base) = (depth, whole.start);
        Ok(match (alive, depth) {
            (false, _) => Some(Count::ZERO),
            (true, 0) => Some(memory.ways[0]),
            (true, _) => None,
        })
    }
}

/// Where in the arena a move leads, if it leads into the layer at `slot`.
#[inline]
pub(super) const fn successor(
    maze: &MazeRef<'_>,
    memory: &IntervalMemory<'_>,
    slot: usize,
    value: i64,
    by: TransitionRow,
) -> Option<usize> {
    let list = memory.lists[slot + by.to as usize];
    if list.start < list.end
        && let Ok(value) = maze.apply(by.corridor, value)
    {
        return find(memory.arena, list, value);
    }
    None
}
