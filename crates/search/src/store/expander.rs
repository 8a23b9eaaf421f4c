//! Makes the moves from numbered states, and numbers the states that they lead to.

use arithmaze_core::const_search::best_first::Distance;
use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{MazeRef, Run, State};

use super::space::{RowLayout, Space};
use crate::budget::{Limit, Meter};
use crate::problem::{CompiledMoves, Shortcut, Windows, take};

/// A consistent lower bound on the distance from a state to the goal, or `None` for a dead end.
pub(crate) type Heuristic<'a> = &'a dyn Fn(&State) -> Option<Distance>;

/// A legal move, and the state that it leads to.
#[derive(Clone, Copy)]
pub(crate) struct Successor {
    /// The index, in its batch, of the state that the move was made from.
    pub parent: u32,
    pub state: u32,
    pub corridor: u16,
    pub cost: u64,
    /// What the heuristic says of the state, or zero if there is no heuristic.
    pub estimate: Distance,
}

/// The steps that a search charges, besides those of the moves themselves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Charges {
    pub per_state: u64,
    /// For each move in a sparse space, whose state must be looked up in a hash table.
    pub per_look_up: u64,
}

/// Expands states a batch at a time.
pub(crate) struct Expander<'a> {
    maze: &'a MazeRef<'a>,
    compiled: CompiledMoves,
    charges: Charges,
    /// Leaves out the dead ends. It needs a sparse space.
    pub heuristic: Option<Heuristic<'a>>,
    /// Whether to leave out the states that have no number yet.
    pub is_closed: bool,
    successors: Box<[Successor]>,
}

impl<'a> Expander<'a> {
    /// Has room for the moves of `batch` states. With `windows`, it leaves out those that lead
    /// outside them.
    pub fn new(
        graph: &Graph<'a>,
        windows: Option<&Windows>,
        batch: usize,
        charges: Charges,
    ) -> Self {
        let compiled = CompiledMoves::new(graph, Direction::Forward, windows);
        let blank =
            Successor { parent: 0, state: 0, corridor: 0, cost: 0, estimate: Distance::ZERO };
        let successors = vec![blank; batch * compiled.fan as usize].into();
        Self { maze: graph.maze, compiled, charges, heuristic: None, is_closed: false, successors }
    }

    /// Makes every legal move from some states, in order. No state may be at the limit on moves.
    pub fn expand(
        &mut self,
        states: &[u32],
        space: &mut Space<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<&mut [Successor], Limit> {
        let count = match space.rows {
            Some(rows) => self.expand_in_rows(states, rows, meter)?,
            None => self.expand_by_states(states, space, meter)?,
        };
        Ok(&mut self.successors[..count])
    }

    /// The general method. Returns how many successors it has written.
    fn expand_by_states(
        &mut self,
        states: &[u32],
        space: &mut Space<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<usize, Limit> {
        let look_up = if space.sparse.is_some() { self.charges.per_look_up } else { 0 };
        let (mut parent, mut count) = (0, 0);
        while parent < states.len() {
            meter.spend(self.charges.per_state)?;
            let from = space.state(states[parent] as usize);
            let moves = space.moves(states[parent] as usize) as u32 + 1;
            let mut run = self.compiled.runs[from.position as usize];
            while run.start < run.end {
                let by = &self.compiled.all[run.start as usize];
                run.start += 1;
                meter.spend(by.steps + look_up)?;
                let mut to = from;
                if !by.take(self.maze, &mut to) {
                    continue;
                }
                let estimate = match self.heuristic {
                    Some(heuristic) => heuristic(&to),
                    None => Some(Distance::ZERO),
                };
                let Some(estimate) = estimate else { continue };
                let state = if self.is_closed {
                    space.find(&to, moves)
                } else {
                    Some(space.number(&to, moves, meter)?)
                };
                if let Some(state) = state {
                    let (parent, state) = (parent as u32, state as u32);
                    self.successors[count] =
                        Successor { parent, state, corridor: by.corridor, cost: by.cost, estimate };
                    count += 1;
                }
            }
            parent += 1;
        }
        Ok(count)
    }

    /// The same for a space that is laid out in rows. A move then goes from number to number, with
    /// no [`State`] between them, in half the time.
    fn expand_in_rows(
        &mut self,
        states: &[u32],
        RowLayout { width, per_move }: RowLayout,
        meter: &mut Meter<'_>,
    ) -> Result<usize, Limit> {
        let (maze, lowest) = (self.maze, self.maze.rules.lowest);
        let (runs, all) = (&*self.compiled.runs, &*self.compiled.all);
        let successors = &mut *self.successors;
        let (mut parent, mut count) = (0, 0);
        while parent < states.len() {
            let (mut number, mut next_rows) = (states[parent], 0);
            if per_move > 0 {
                (next_rows, number) = (number - number % per_move + per_move, number % per_move);
            }
            let position = if number < width { 0 } else { number / width };
            let value = lowest + i64::from(number - position * width);
            let Run { start, end } = runs[position as usize];
            // Each move takes at least one step, and most take no more.
            meter.spend(self.charges.per_state + u64::from(end - start))?;
            let mut moves = &all[start as usize..end as usize];
            while let [by, later @ ..] = moves {
                moves = later;
                let next = take!(by, value, continue, {
                    meter.spend(by.steps - 1)?;
                    let Ok(next) = by.apply(maze, value) else { continue };
                    next
                });
                let to = &mut successors[count];
                to.state = next_rows + u32::from(by.to) * width + (next - lowest) as u32;
                (to.parent, to.corridor, to.cost) = (parent as u32, by.corridor, by.cost);
                count += 1;
            }
            parent += 1;
        }
        Ok(count)
    }
}
