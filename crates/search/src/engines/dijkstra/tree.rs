//! The tree of first best walks, from which each goal's answer is read.

use arithmaze_core::const_search::best_first::Distance;
use arithmaze_core::raw::Board;

use crate::store::{Counts, Entry, lengthen_to};

/// The first best walk to each state, and the best solutions for each goal.
pub(crate) struct Tree {
    /// For each state, its [packed](TreeEdge::pack) edge, or 0 if it is not in the tree.
    pub(super) edges: Box<[u64]>,
    /// For each goal, one more than the state in which its first best solution ends, and the moves
    /// of that solution; or zeros if it has none.
    ends: Box<[[u32; 2]]>,
    /// For each goal, how many best solutions it has.
    counts: Counts,
    /// For each goal, the distance to it. This is empty if all moves cost the same.
    pub(super) distances: Vec<Distance>,
    uniform_cost: Option<u64>,
    /// The last answer that was read, and the state that each of its moves leads to.
    last: Entry,
    last_states: Box<[u32]>,
}

/// The move by which the tree first reached a state.
#[derive(Clone, Copy)]
pub(super) struct TreeEdge {
    pub parent: u32,
    pub corridor: u16,
}

/// The bits of a packed edge that hold its state's place in breadth-first order, counted from 1. No
/// search has room for so many states.
pub(super) const ORDER: u64 = (1 << 24) - 1;

impl TreeEdge {
    /// Edges are packed because an array of integers begins as zeros, so the system provides only
    /// the pages that are used.
    #[inline]
    pub fn pack(self, order: usize) -> u64 {
        order as u64 | u64::from(self.parent) << 24 | u64::from(self.corridor) << 48
    }

    #[inline]
    fn unpack(packed: u64) -> Self {
        Self { parent: (packed >> 24 & ORDER) as u32, corridor: (packed >> 48) as u16 }
    }
}

impl Tree {
    pub(super) fn new(board: &Board<'_>, goals: usize) -> Self {
        Self {
            edges: Box::new([]),
            ends: vec![[0; 2]; goals].into(),
            counts: Counts::new(goals),
            distances: Vec::new(),
            uniform_cost: board.uniform_cost,
            last: Entry::new(board),
            last_states: Box::new([]),
        }
    }

    /// Records the walks to a state, which have `moves` moves, as best solutions for a goal, unless
    /// it has shorter ones. `ways` has their count at `index`. Returns whether the goal had none
    /// before.
    #[inline]
    pub(super) fn record(
        &mut self,
        goal: usize,
        state: u32,
        moves: u32,
        ways: &Counts,
        index: usize,
    ) -> bool {
        let is_new = self.ends[goal][0] == 0;
        if is_new {
            self.ends[goal] = [state + 1, moves];
        }
        if self.ends[goal][1] == moves {
            self.counts.add(goal, ways, index);
        }
        is_new
    }

    /// The first best solution for the goal with an index, if one has been found.
    pub fn answer(&mut self, goal: usize) -> Option<&Entry> {
        let [end, moves] = self.ends[goal];
        if end == 0 {
            return None;
        }
        self.read_path(end - 1, moves as usize);
        self.last.count = self.counts.get(goal);
        self.last.cost = match self.uniform_cost {
            Some(cost) => cost * u64::from(moves),
            None => self.distances[goal].cost,
        };
        Some(&self.last)
    }

    /// Reads the path of `moves` moves that ends in a state. The paths to neighbouring goals mostly
    /// begin alike, so it is read only back to where it joins the last one.
    #[inline]
    fn read_path(&mut self, mut state: u32, moves: usize) {
        if moves > self.last_states.len() {
            lengthen_to(&mut self.last_states, moves);
        }
        let (edges, on_path) = (&*self.edges, &mut *self.last_states);
        let (known, mut unread) = (self.last.moves, moves);
        self.last.resize(moves);
        while unread > known || (unread > 0 && on_path[unread - 1] != state) {
            unread -= 1;
            let TreeEdge { parent, corridor } = TreeEdge::unpack(edges[state as usize]);
            self.last.set_move(unread, corridor);
            (on_path[unread], state) = (state, parent);
        }
    }
}
