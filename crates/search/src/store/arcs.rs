//! Lists the moves between numbered states, so that a search can go back from the goals.
//!
//! Each move is made forward and then stored, since not every term can be undone.

use arithmaze_core::Count;
use arithmaze_core::const_search::Graph;
use arithmaze_core::const_search::best_first::Distance;
use arithmaze_core::raw::{MazeRef, State, TransitionRow};

use super::{Charges, Distances, Expander, Offer, Space, Successor, lengthen_to};
use crate::budget::{Limit, Meter};
use crate::problem::Windows;

/// The further steps, and the bytes, that it costs to store a move and to go over it again.
const ARC_STEPS: u64 = 4;
const ARC_BYTES: usize = 12;

/// A move, as a link in the list of the moves to one state.
#[derive(Clone, Copy, Default)]
struct Arc {
    from: u32,
    /// One more than the index of the previous arc to the same state, or 0.
    earlier: u32,
    corridor: u16,
}

/// Reverse adjacency lists: for each numbered state, the moves that lead to it.
#[derive(Default)]
pub struct Arcs {
    /// For each state, one more than the index of the last arc to it, or 0.
    newest: Box<[u32]>,
    all: Vec<Arc>,
    /// The states in which a walk is a solution.
    pub goals: Vec<u32>,
}

/// Lists the moves from every state that some starts can reach, breadth first.
pub struct Explorer<'a> {
    maze: &'a MazeRef<'a>,
    expander: Expander<'a>,
    pub arcs: Arcs,
    /// The states that have been met. The first `expanded` have had their moves listed.
    met: Met,
    pub expanded: usize,
}

/// Some states, each once, in the order in which they were met.
#[derive(Default)]
struct Met {
    states: Vec<u32>,
    is_met: Box<[bool]>,
}

impl Met {
    #[inline]
    fn add(&mut self, state: usize) {
        if state >= self.is_met.len() {
            lengthen_to(&mut self.is_met, state);
        }
        if !self.is_met[state] {
            self.is_met[state] = true;
            self.states.push(state as u32);
        }
    }
}

/// For each state, the best walks from there to a goal.
pub(crate) struct Remaining {
    pub distances: Distances,
    /// The first move of the first such walk.
    pub corridors: Box<[u16]>,
    /// If the walks are counted, the index of each state's count. The states from
    /// which a goal can be reached may be few, and a count is large.
    count_of: Box<[u32]>,
    counts: Vec<Count>,
}

impl<'a> Explorer<'a> {
    /// With `windows`, it leaves out the moves that lead outside them.
    pub fn new(graph: &Graph<'a>, windows: Option<&Windows>) -> Self {
        Self {
            maze: graph.maze,
            expander: Expander::new(graph, windows, 1, Charges::default()),
            arcs: Arcs::default(),
            met: Met::default(),
            expanded: 0,
        }
    }

    /// Queues a state, unless it has been queued before.
    pub fn meet(&mut self, number: usize) {
        self.met.add(number);
    }

    /// Expands states until `most` have been expanded in all. Returns whether none is left.
    pub fn run(
        &mut self,
        space: &mut Space<'_>,
        most: usize,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        let maze = self.maze;
        let fewest_moves = maze.rules.moves.fewest();
        let most_moves = if space.is_timed() { maze.rules.moves.most() } else { usize::MAX };
        while self.expanded < self.met.states.len() && self.expanded < most {
            let number = self.met.states[self.expanded] as usize;
            self.expanded += 1;
            let (moves, from) = (space.moves(number), space.state(number));
            if moves >= fewest_moves && maze.is_goal(&from) {
                self.arcs.goals.push(number as u32);
            }
            if moves == most_moves {
                continue;
            }
            let mut successors = &*self.expander.expand(&[number as u32], space, meter)?;
            meter.take(successors.len() * ARC_BYTES)?;
            meter.spend(successors.len() as u64 * ARC_STEPS)?;
            while let &[Successor { state, corridor, .. }, ref later @ ..] = successors {
                successors = later;
                self.arcs.add(number, corridor, state as usize);
                self.met.add(state as usize);
            }
        }
        Ok(self.expanded == self.met.states.len())
    }
}

impl Arcs {
    /// Has room for one move to each of some states.
    pub(crate) fn with_capacity(states: usize) -> Self {
        Self { newest: vec![0; states].into(), all: Vec::with_capacity(states), goals: Vec::new() }
    }

    /// Lists the moves from every state that some starts can reach.
    pub(crate) fn explore(
        graph: &Graph<'_>,
        space: &mut Space<'_>,
        starts: &[State],
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let mut explorer = Explorer::new(graph, None);
        for start in starts {
            explorer.meet(space.number(start, 0, meter)?);
        }
        explorer.run(space, usize::MAX, meter)?;
        Ok(explorer.arcs)
    }

    /// Drops the moves to a state.
    #[inline]
    pub(crate) fn forget_to(&mut self, state: usize) {
        if state < self.newest.len() {
            self.newest[state] = 0;
        }
    }

    #[inline]
    pub(crate) fn add(&mut self, from: usize, corridor: u16, to: usize) {
        if to >= self.newest.len() {
            lengthen_to(&mut self.newest, to);
        }
        self.all.push(Arc { from: from as u32, earlier: self.newest[to], corridor });
        self.newest[to] = self.all.len() as u32;
    }

    /// The state that each move to a state comes from.
    #[inline]
    pub fn sources(&self, state: usize) -> impl Iterator<Item = usize> {
        let mut next = self.newest.get(state).map_or(0, |&newest| newest as usize);
        std::iter::from_fn(move || {
            let arc = self.all[next.checked_sub(1)?];
            next = arc.earlier as usize;
            Some(arc.from as usize)
        })
    }

    /// Runs Dijkstra's algorithm back from the goals, over the states that are numbered below
    /// `states`. It counts the best walks only if it is `counting`.
    pub(crate) fn remaining(self, maze: &MazeRef<'_>, states: usize, counting: bool) -> Remaining {
        let mut distances = Distances::new(maze, states, false);
        let mut corridors: Box<[u16]> = vec![0; states].into();
        // A goal has one walk, which has no moves.
        let mut counts = vec![Count::new(1)];
        let mut count_of: Box<[u32]> = vec![0; if counting { states } else { 0 }].into();
        for &goal in &self.goals {
            distances.offer(goal as usize, Distance::ZERO, Distance::ZERO);
        }
        let newest = &*self.newest;
        let all = &*self.all;
        while let Some((state, distance)) = distances.settle() {
            let moves = distance.moves + 1;
            let mut next = if state < newest.len() { newest[state] } else { 0 };
            while next > 0 {
                let Arc { from, earlier, corridor } = all[next as usize - 1];
                let from = from as usize;
                let cost = distance.cost + maze.board.cost(corridor);
                match distances.offer(from, Distance { cost, moves }, Distance::ZERO) {
                    Offer::Better => {
                        corridors[from] = corridor;
                        if counting {
                            if count_of[from] == 0 {
                                count_of[from] = counts.len() as u32;
                                counts.push(Count::new(0));
                            }
                            counts[count_of[from] as usize] = counts[count_of[state] as usize];
                        }
                    }
                    Offer::AsGood => {
                        corridors[from] = corridors[from].min(corridor);
                        if counting {
                            let more = counts[count_of[state] as usize];
                            let known = &mut counts[count_of[from] as usize];
                            *known = known.plus(more);
                        }
                    }
                    Offer::Worse => {}
                }
                next = earlier;
            }
        }
        Remaining { distances, corridors, count_of, counts }
    }
}

impl Remaining {
    /// How many best walks there are from a state that has any.
    pub fn ways(&self, state: usize) -> Count {
        self.counts[self.count_of[state] as usize]
    }

    /// The first best walk from a state, which has `length` moves. `number` finds the number of a
    /// state, given the moves made to reach it.
    pub fn path(
        &self,
        maze: &MazeRef<'_>,
        mut state: State,
        length: u32,
        number: &dyn Fn(&State, u32) -> Option<usize>,
    ) -> Vec<u16> {
        let mut path = Vec::with_capacity(length as usize);
        for moves in 0..length {
            let corridor = self.corridors[number(&state, moves).expect("the state was reached")];
            let to = maze.table.position_after(state.position, corridor);
            state = maze.step(&state, TransitionRow { corridor, to }).expect("the move was made");
            path.push(corridor);
        }
        path
    }
}

/// The distance from each position to an exit, ignoring values and marks.
pub(crate) fn by_positions(maze: &MazeRef<'_>) -> Distances {
    let mut arcs = Arcs::default();
    for position in 0..maze.table.position_count() as u16 {
        if maze.is_exit(position) {
            arcs.goals.push(position.into());
        }
        for by in maze.table.transitions_from(position) {
            arcs.add(position.into(), by.corridor, by.to.into());
        }
    }
    arcs.remaining(maze, maze.table.position_count(), false).distances
}
