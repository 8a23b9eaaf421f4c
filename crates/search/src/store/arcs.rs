//! Sweeps back from the goals, over moves that have been made forward and listed.
//!
//! Making each move forward is the one way that works for all terms, since not all can be undone.

use arithmaze_core::Count;
use arithmaze_core::const_search::best_first::Distance;
use arithmaze_core::raw::{MazeRef, State, Transition};

use super::distances::{Distances, Offer};
use super::space::{Space, reach};
use crate::Limit;
use crate::budget::Meter;
use crate::problem::CompiledMoves;

/// The steps and the bytes that a move costs beside its own, to be listed and gone over again.
const ARC_STEPS: u64 = 4;
const ARC_BYTES: usize = 12;

#[derive(Clone, Copy, Default)]
struct Arc {
    from: u32,
    /// One more than the index of the arc before it to the same state, or 0.
    earlier: u32,
    corridor: u16,
}

/// Moves between numbered states, listed by the state that they lead to.
#[derive(Default)]
pub(crate) struct Arcs {
    /// For each state, one more than the index of the last arc to it, or 0.
    newest: Box<[u32]>,
    all: Vec<Arc>,
    pub goals: Vec<u32>,
}

/// For each state, the best way on to a goal.
pub(crate) struct Remaining {
    pub distances: Distances,
    /// The first move of the first such way.
    pub corridors: Box<[u16]>,
    /// How many there are, if they have been counted.
    pub ways: Box<[Count]>,
}

impl Remaining {
    /// Writes the first best way on from a state that has this key. `number` finds a state that
    /// so many moves have reached.
    pub fn path(
        &self,
        maze: &MazeRef<'_>,
        mut state: State,
        key: Distance,
        number: &dyn Fn(&State, u32) -> Option<usize>,
        path: &mut Vec<u16>,
    ) {
        path.clear();
        for moves in 0..key.moves {
            let corridor = self.corridors[number(&state, moves).expect("it has been reached")];
            let to = maze.position_after(state.position, corridor);
            state = maze.step(&state, Transition { corridor, to }).expect("it has been made");
            path.push(corridor);
        }
    }
}

impl Arcs {
    /// With room for so many states, and a move to each.
    pub fn among(states: usize) -> Self {
        Self { newest: vec![0; states].into(), all: Vec::with_capacity(states), goals: Vec::new() }
    }

    /// Drops the moves to a state.
    #[inline]
    pub fn forget_to(&mut self, state: usize) {
        if state < self.newest.len() {
            self.newest[state] = 0;
        }
    }

    #[inline]
    pub fn add(&mut self, from: usize, corridor: u16, to: usize) {
        if to >= self.newest.len() {
            reach(&mut self.newest, to);
        }
        self.all.push(Arc { from: from as u32, earlier: self.newest[to], corridor });
        self.newest[to] = self.all.len() as u32;
    }

    /// The moves from all that some starts can reach or, with none, from every state of a dense space.
    pub fn explore(
        maze: &MazeRef<'_>,
        compiled: &CompiledMoves,
        space: &mut Space<'_>,
        starts: Option<&[State]>,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let (mut arcs, mut pause) = (Self::default(), 0);
        let mut seen: Box<[bool]> = vec![starts.is_none(); space.len].into();
        let mut pending: Vec<u32> =
            (0..if starts.is_none() { space.len as u32 } else { 0 }).collect();
        let mut meet = |number: usize, pending: &mut Vec<u32>| {
            if number >= seen.len() {
                reach(&mut seen, number);
            }
            if !seen[number] {
                seen[number] = true;
                pending.push(number as u32);
            }
        };
        for start in starts.unwrap_or_default() {
            meet(space.number(start, 0, meter)?, &mut pending);
        }
        let (fewest, last) =
            (maze.moves.fewest(), if space.is_timed() { maze.moves.most() } else { usize::MAX });
        while let Some(number) = pending.pop() {
            let (moves, from) = space.state(number as usize);
            if moves >= fewest && maze.is_goal(&from) {
                arcs.goals.push(number);
            }
            let mut run = compiled.runs[from.position as usize];
            while moves < last && run.start < run.end {
                let (by, mut to) = (&compiled.all[run.start as usize], from);
                run.start += 1;
                meter.stats.steps += by.steps;
                if by.take(maze, &mut to) {
                    let to = space.number(&to, moves as u32 + 1, meter)?;
                    arcs.add(number as usize, by.corridor, to);
                    if starts.is_some() {
                        meter.take(ARC_BYTES)?;
                        meter.spend(ARC_STEPS, &mut pause)?;
                        meet(to, &mut pending);
                    }
                }
            }
        }
        Ok(arcs)
    }

    /// Works out what remains from each of so many states.
    pub fn remaining(self, maze: &MazeRef<'_>, states: usize, counting: bool) -> Remaining {
        let (mut distances, mut corridors) =
            (Distances::new(maze, states, false), Box::<[u16]>::from(vec![0; states]));
        let mut ways: Box<[Count]> = vec![Count::new(1); if counting { states } else { 0 }].into();
        for &goal in &self.goals {
            distances.offer(goal as usize, Distance::ZERO, Distance::ZERO);
        }
        let (newest, all) = (&*self.newest, &*self.all);
        while let Some((state, key)) = distances.settle() {
            let mut next = if state < newest.len() { newest[state] } else { 0 };
            while next > 0 {
                let Arc { from, earlier, corridor } = all[next as usize - 1];
                let (from, cost) = (from as usize, key.cost + maze.extra(corridor).cost);
                match distances.offer(from, Distance { cost, moves: key.moves + 1 }, Distance::ZERO)
                {
                    Offer::Better if counting => {
                        (corridors[from], ways[from]) = (corridor, ways[state]);
                    }
                    Offer::Better => corridors[from] = corridor,
                    Offer::AsGood => {
                        corridors[from] = corridors[from].min(corridor);
                        if counting {
                            ways[from] = ways[from].plus(ways[state]);
                        }
                    }
                    Offer::Worse => {}
                }
                next = earlier;
            }
        }
        Remaining { distances, corridors, ways }
    }
}

/// What is left from each position to an exit, whatever the values and the marks.
pub(crate) fn by_positions(maze: &MazeRef<'_>) -> Distances {
    let mut arcs = Arcs::default();
    for position in 0..maze.positions.len() as u16 {
        if maze.is_exit(position) {
            arcs.goals.push(position.into());
        }
        for by in maze.transitions_from(position) {
            arcs.add(position.into(), by.corridor, by.to.into());
        }
    }
    arcs.remaining(maze, maze.positions.len(), false).distances
}
