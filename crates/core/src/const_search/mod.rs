//! The two searches that const evaluation can run.
//!
//! Each is written once, as `const fn` over memory that the caller lends, so const
//! evaluation and the solver run the same code and give the same answers. That style,
//! index loops with few calls, is also the fastest at opt-level 0, where macros run.
//! The verifier uses nothing from here. `docs/how-it-works.md` explains the methods.

pub mod best_first;
mod constant;
pub mod intervals;

pub use constant::{ConstSolution, Round, by_cost, by_length, rounds};

use crate::model::{Marks, MazeRef, Place, Run, State, TransitionRow, run_in};
use crate::term::{Term, TermShape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the start, making moves.
    Forward,
    /// From the goal, undoing them.
    Backward,
}

impl Direction {
    #[must_use]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
}

/// For each position, the moves that a search in one direction can make from there.
#[derive(Clone, Copy)]
pub struct Adjacency<'a> {
    /// For each position, its part of `moves`.
    pub runs: &'a [Run],
    /// Going backward, `to` is the position that a move comes from.
    pub moves: &'a [TransitionRow],
}

/// A maze as a search reads it, with its transition table as adjacency lists in both directions.
#[derive(Clone, Copy)]
pub struct Graph<'a> {
    pub maze: &'a MazeRef<'a>,
    pub forward: Adjacency<'a>,
    pub backward: Adjacency<'a>,
    /// The marks that a walk holds at the start. They are 0, unless the search goes on from the
    /// middle of a walk.
    pub held: Marks,
    /// If this is above 1, each position holds only the values that leave its entry of `residues`
    /// as their remainder. A corridor may then have several transitions, of which a value takes
    /// one.
    pub modulus: i64,
    pub residues: &'a [i64],
}

impl<'a> Graph<'a> {
    pub const fn new(
        maze: &'a MazeRef<'a>,
        forward: Adjacency<'a>,
        backward: Adjacency<'a>,
    ) -> Self {
        Self { maze, forward, backward, held: 0, modulus: 1, residues: &[] }
    }

    /// The state that the search starts from.
    pub const fn first_state(&self) -> State {
        let first = self.maze.first_state();
        State { marks: first.marks | self.held, ..first }
    }

    /// The place that the search starts from, as the verifier describes it.
    pub const fn origin(&self) -> Place {
        let came_by = self.maze.table.position(0).came_by;
        Place { marks: self.first_state().marks, came_by, ..self.maze.origin() }
    }

    /// The moves that a search in this direction can make from a position.
    pub const fn moves(&self, direction: Direction, position: usize) -> &'a [TransitionRow] {
        let lists = match direction {
            Direction::Forward => &self.forward,
            Direction::Backward => &self.backward,
        };
        lists.runs[position].of(lists.moves)
    }

    /// Whether a state's value is one that its position holds.
    pub const fn holds(&self, state: &State) -> bool {
        self.modulus == 1
            || state.value.rem_euclid(self.modulus) == self.residues[state.position as usize]
    }

    /// Whether a solution can end at a position.
    pub const fn is_end(&self, position: usize) -> bool {
        self.maze.is_exit(position as u16)
            && !matches!(self.maze.ends.target, Some(target)
                if self.modulus > 1 && target.rem_euclid(self.modulus) != self.residues[position])
    }
}

/// Why a search returned without solutions. It can resume after any of these but the first two.
#[derive(Clone, Copy)]
pub enum Stop<Part> {
    /// One end has run out of states, so there is no further solution of any length.
    Exhausted(Direction),
    Budget,
    /// Every length up to the last one asked for has been tried.
    LastLength,
    Paused,
    /// The caller must lengthen a part of the search's memory, and keep its contents.
    Full(Part),
}

impl MazeRef<'_> {
    /// How a term of this maze acts on intervals.
    #[inline]
    pub const fn shape(&self, term: &Term) -> TermShape {
        match self.rules.wrapping {
            None => term.shape(self.rules.division),
            Some(_) => term.shape_wrapping(self.rules.division),
        }
    }

    /// Whether every term maps an interval to an interval and there are no marks, as interval
    /// search needs. That search finds solutions in order of length, and ignores costs.
    pub fn suits_intervals(&self) -> bool {
        self.rules.marks == 0
            && self.board.terms.iter().all(|term| self.shape(term) != TermShape::Scatter)
    }

    /// Whether interval search can solve the maze. For that, the shortest solutions must also be
    /// the cheapest.
    pub fn is_for_intervals(&self) -> bool {
        self.board.uniform_cost.is_some() && self.suits_intervals()
    }

    /// Estimates the work of verifying a hint table of `states` states, in terms applied.
    pub fn hint_work(&self, states: u128) -> u128 {
        let weight = self.weight() + self.required() as u64;
        let positions = self.table.position_count() as u128;
        let mut passes = 0;
        for index in 0..self.table.transition_count() as u32 {
            passes += weight * self.passes(self.table.transition(index).corridor);
        }
        states.div_ceil(positions).saturating_mul(u128::from(passes) + positions)
    }

    /// The steps that the maze's costliest term takes on one value, and that a long goal of tuples adds.
    pub const fn weight(&self) -> u64 {
        let mut weight = 1;
        let mut terms = self.board.terms;
        while let [term, rest @ ..] = terms {
            weight = if term.steps() > weight { term.steps() } else { weight };
            terms = rest;
        }
        weight as u64 + self.ends.tuples.items.len() as u64 / 8
    }

    /// The steps that carrying one value or interval through a corridor costs.
    #[inline]
    pub const fn passes(&self, corridor: u16) -> u64 {
        let terms = run_in!(self.board.corridor_rows[corridor as usize]);
        let guards = match self.board.rule_rows {
            [] => Run::EMPTY,
            rows => run_in!(rows[corridor as usize]),
        };
        let look_up = match self.rules.avoided {
            [] => 0,
            avoided => avoided.len().ilog2() + 3,
        };
        (terms.end - terms.start + guards.end - guards.start + look_up) as u64
    }
}
