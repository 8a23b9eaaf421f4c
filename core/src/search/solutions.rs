//! Counts and walks the solutions in layers that hold single values.

use super::layers::Layer;
use super::{Memory, Search, Stop, find};
use crate::Count;
use crate::raw::Maze;

/// A position and a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub position: u16,
    pub value: i64,
}

impl Search {
    /// Gives each state its number of ways to the goal, and returns the start's.
    pub(super) const fn count(
        &mut self,
        maze: &Maze<'_>,
        memory: &mut Memory<'_>,
    ) -> Result<Count, Stop> {
        if self.layers.used - self.exact > memory.ways.len() {
            return Err(Stop::WaysFull);
        }
        let mut depth = self.length + 1;
        while depth > 0 {
            depth -= 1;
            let slot = self.layers.slot(Layer::Sweep(depth));
            let mut position = 0;
            while position < self.layers.positions {
                let mut list = memory.lists[slot + position];
                while list.start < list.end {
                    if self.layers.steps >= self.layers.budget {
                        return Err(Stop::Budget);
                    }
                    let state =
                        State { position: position as u16, value: memory.arena[list.start].lo };
                    memory.ways[list.start - self.exact] = if depth == self.length {
                        Count::new(1)
                    } else {
                        self.sum(maze, memory, depth, state)
                    };
                    list.start += 1;
                }
                position += 1;
            }
        }
        Ok(memory.ways[0])
    }

    const fn sum(
        &mut self,
        maze: &Maze<'_>,
        memory: &Memory<'_>,
        depth: usize,
        from: State,
    ) -> Count {
        let run = maze.positions[from.position as usize].transitions;
        let (mut index, mut sum) = (run.start as usize, Count::ZERO);
        while index < run.end as usize {
            self.layers.steps += 8 + maze.passes(maze.transitions[index].corridor);
            if let Some((_, ways)) = self.step(maze, memory, depth, from.value, index) {
                sum = sum.plus(ways);
            }
            index += 1;
        }
        sum
    }

    /// Where a transition leads from a value at `depth`, and the ways on from there.
    const fn step(
        &self,
        maze: &Maze<'_>,
        memory: &Memory<'_>,
        depth: usize,
        value: i64,
        transition: usize,
    ) -> Option<(State, Count)> {
        let transition = maze.transitions[transition];
        let list = memory.lists[self.layers.slot(Layer::Sweep(depth + 1)) + transition.to as usize];
        if list.start < list.end
            && let Ok(value) = maze.apply(transition.corridor, value)
            && let Some(index) = find(memory.arena, list, value)
        {
            return Some((
                State { position: transition.to, value },
                memory.ways[index - self.exact],
            ));
        }
        None
    }

    /// The first move from a state at `depth` that stays on a solution and takes the
    /// corridor `lowest` or a later one: its corridor, and where it leads.
    pub const fn follow(
        &self,
        maze: &Maze<'_>,
        memory: &Memory<'_>,
        depth: usize,
        from: State,
        lowest: u16,
    ) -> Option<(u16, State)> {
        let run = maze.positions[from.position as usize].transitions;
        let mut index = run.start as usize;
        while index < run.end as usize {
            let corridor = maze.transitions[index].corridor;
            if corridor >= lowest
                && let Some((to, ways)) = self.step(maze, memory, depth, from.value, index)
                && ways.at_least() > 0
            {
                return Some((corridor, to));
            }
            index += 1;
        }
        None
    }

    /// Writes the first of the solutions just counted to `path`, and returns its last value.
    pub const fn first_path(&self, maze: &Maze<'_>, memory: &Memory<'_>, path: &mut [u16]) -> i64 {
        let (mut state, mut depth) = (State { position: 0, value: maze.start }, 0);
        while depth + 1 < self.length {
            let Some((corridor, next)) = self.follow(maze, memory, depth, state, 0) else {
                panic!("a state with ways to the goal has a move that keeps one");
            };
            (path[depth], state) = (corridor, next);
            depth += 1;
        }
        state.value
    }
}
