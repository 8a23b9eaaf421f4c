//! Solves a maze for each start, or each target, in a range.
//!
//! The entries share their work. Where values are unbounded, a first search keeps to a window of
//! values near the ends, and one proof may show many entries impossible. A search of all values
//! comes next. It may never end, so any entry that it does not settle is solved on its own.

mod owned;
mod shared;

use std::ops::{ControlFlow, RangeInclusive};

use arithmaze_core::const_search::Direction;
use arithmaze_core::raw::{Each, EndsRef, MazeRef, Tuples};

use crate::proofs::Proof;
use crate::solve::{Job, Path, Unsolved};
use crate::store::Entry;
pub use owned::{OwnedTable, TableError};
use shared::{SharedResult, SharedSearch, Window};

/// The most proofs that are kept, to be tried on later entries.
const KEPT_PROOFS: usize = 16;

/// Receives each value of the range with its result, and breaks to stop early.
pub type OnEntry<'a> = dyn FnMut(i64, Result<&Entry, Unsolved>) -> ControlFlow<()> + 'a;

impl Job<'_> {
    /// Solves the maze with each of `values` at one end, in order.
    pub fn solve_each(&self, each: Each, values: RangeInclusive<i64>, on_entry: &mut OnEntry<'_>) {
        let own = self.graph.maze;
        let target = own.ends.target.filter(|_| each == Each::Start);
        let tuples = Tuples { entry: None, ..own.ends.tuples };
        let maze = &MazeRef { ends: EndsRef { target, tuples, ..own.ends }, ..*own };
        let window = Window::find(maze, each, &values);
        let narrow = window.as_ref().map_or(*maze, |window| window.narrow(maze));
        let near = window.map(|window| (window, shared::search(self, &narrow, each, &values)));
        let mut solver = TableSolver {
            job: self,
            maze,
            each,
            everywhere: near.is_none().then(|| shared::search(self, maze, each, &values)),
            near,
            values: values.clone(),
            proofs: Vec::new(),
        };
        for (index, value) in values.enumerate() {
            if solver.solve(index, value, on_entry).is_break() {
                return;
            }
        }
    }
}

/// The work that a table's entries share.
struct TableSolver<'a> {
    job: &'a Job<'a>,
    /// The job's maze, without a target if each entry has its own.
    maze: &'a MazeRef<'a>,
    each: Each,
    values: RangeInclusive<i64>,
    /// The search within a window.
    near: Option<(Window, SharedSearch<'a>)>,
    /// The search of all values, once an entry has needed it.
    everywhere: Option<SharedSearch<'a>>,
    proofs: Vec<Proof>,
}

impl TableSolver<'_> {
    /// Solves the entry with an index and a value, and hands it on.
    fn solve(&mut self, index: usize, value: i64, on_entry: &mut OnEntry<'_>) -> ControlFlow<()> {
        if let Some((window, search)) = &mut self.near
            && let SharedResult::Solved(entry) = search.get(index)
            && window.holds(self.maze, entry.cost, entry.moves)
        {
            return on_entry(value, Ok(entry));
        }
        let own_maze = || self.job.graph.maze.entry(self.each, value);
        for proof in &self.proofs {
            if let Some(proof) = proof.reused(&own_maze(), self.each) {
                return on_entry(value, Err(Unsolved::Impossible(proof)));
            }
        }
        // A proof is far cheaper than a search of all values for a goal that it can never reach.
        if self.everywhere.is_none()
            && let Some(proof) =
                self.job.on(&own_maze(), self.job.budget).try_proofs().break_value()
        {
            return on_entry(value, Err(self.keep(Unsolved::Impossible(proof))));
        }
        let search = || shared::search(self.job, self.maze, self.each, &self.values);
        let unsolved = match self.everywhere.get_or_insert_with(search).get(index) {
            SharedResult::Solved(entry) => return on_entry(value, Ok(entry)),
            SharedResult::Impossible { hit_move_limit: true } => {
                Unsolved::Impossible(Proof::out_of_moves(&own_maze()))
            }
            SharedResult::Impossible { hit_move_limit: false } => {
                Unsolved::Impossible(Proof::exhausted(&own_maze(), Direction::Forward))
            }
            SharedResult::Unsettled => match self.job.on(&own_maze(), self.job.budget).solve() {
                Ok(Path { corridors, cost, shortest, .. }) => {
                    let mut entry = Entry::new(&self.maze.board);
                    entry.set(&corridors, cost, shortest.expect("a solved maze has a count"));
                    return on_entry(value, Ok(&entry));
                }
                Err(unsolved) => self.keep(unsolved),
            },
        };
        on_entry(value, Err(unsolved))
    }

    /// Keeps a copy of a proof that may serve later entries.
    fn keep(&mut self, unsolved: Unsolved) -> Unsolved {
        if let Unsolved::Impossible(proof @ Proof { invariant: Some(_), .. }) = &unsolved {
            self.proofs.truncate(KEPT_PROOFS - 1);
            self.proofs.insert(0, proof.clone());
        }
        unsolved
    }
}
