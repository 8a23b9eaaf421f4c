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

use crate::model::{MazeRef, Run, State, TransitionRow};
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

/// A maze, and its transition table turned round.
#[derive(Clone, Copy)]
pub struct Graph<'a> {
    pub maze: &'a MazeRef<'a>,
    /// For each position, the moves that lead to it, in `arrivals`.
    pub inbound: &'a [Run],
    /// Here `to` is the position that a move comes from.
    pub arrivals: &'a [TransitionRow],
    /// If it is above 1, each position holds only the values that leave one of `residues`.
    /// A corridor may then have several transitions, of which a value takes one.
    pub modulus: i64,
    pub residues: &'a [i64],
}

impl<'a> Graph<'a> {
    pub const fn new(
        maze: &'a MazeRef<'a>,
        inbound: &'a [Run],
        arrivals: &'a [TransitionRow],
    ) -> Self {
        Self { maze, inbound, arrivals, modulus: 1, residues: &[] }
    }

    /// The moves that a search in this direction can make from a position.
    pub const fn moves(&self, direction: Direction, position: usize) -> &'a [TransitionRow] {
        match direction {
            Direction::Forward => self.maze.transitions_from(position as u16),
            Direction::Backward => self.inbound[position].of(self.arrivals),
        }
    }

    /// Whether a state's value is one that its position holds.
    pub const fn holds(&self, state: &State) -> bool {
        self.modulus == 1
            || state.value.rem_euclid(self.modulus) == self.residues[state.position as usize]
    }

    /// Whether a solution can end at a position.
    pub const fn is_end(&self, position: usize) -> bool {
        self.maze.is_exit(position as u16)
            && !matches!(self.maze.target, Some(target)
                if self.modulus > 1 && target.rem_euclid(self.modulus) != self.residues[position])
    }
}

/// Why a search returned without solutions. It can go on after all but the first two.
#[derive(Clone, Copy)]
pub enum Stop<Part> {
    /// One end has run dry, so no further solution exists, of any length.
    Exhausted(Direction),
    Budget,
    /// Every length up to the last one asked for has been tried.
    LastLength,
    Paused,
    /// A part of its memory must be lengthened, with the contents kept.
    Full(Part),
}

impl MazeRef<'_> {
    /// How one of its terms moves intervals.
    #[inline]
    pub const fn shape(&self, term: &Term) -> TermShape {
        match self.wrapping {
            None => term.shape(self.division),
            Some(_) => term.shape_wrapping(self.division),
        }
    }

    /// Whether every term maps an interval to an interval and there are no marks, as interval
    /// search needs. That goes by length, whatever the costs.
    pub fn suits_intervals(&self) -> bool {
        self.marks == 0 && self.terms.iter().all(|term| self.shape(term) != TermShape::Scatter)
    }

    /// Whether interval search solves it: its shortest solutions must be its cheapest too.
    pub fn is_for_intervals(&self) -> bool {
        self.uniform_cost.is_some() && self.suits_intervals()
    }

    /// Estimates the work of verifying a hint table of `states` states, in terms applied.
    pub fn hint_work(&self, states: u128) -> u128 {
        let weight = self.weight() + self.required() as u64;
        let positions = self.positions.len() as u128;
        let mut passes = 0;
        for next in self.transitions {
            passes += weight * self.passes(next.corridor);
        }
        states.div_ceil(positions).saturating_mul(u128::from(passes) + positions)
    }

    /// The lowest and the highest cost of a move.
    pub const fn cost_range(&self) -> [u64; 2] {
        if let Some(uniform_cost) = self.uniform_cost {
            return [uniform_cost; 2];
        }
        let mut least = u64::MAX;
        let mut most = 0;
        let mut extras = self.extras;
        while let [extra, rest @ ..] = extras {
            least = if extra.cost < least { extra.cost } else { least };
            most = if extra.cost > most { extra.cost } else { most };
            extras = rest;
        }
        [least, most]
    }

    /// The steps that its costliest term takes on one value.
    pub const fn weight(&self) -> u64 {
        let mut weight = 1;
        let mut terms = self.terms;
        while let [term, rest @ ..] = terms {
            weight = if term.steps() > weight { term.steps() } else { weight };
            terms = rest;
        }
        weight as u64
    }

    /// The steps that carrying one value or interval through a corridor costs.
    #[inline]
    pub const fn passes(&self, corridor: u16) -> u64 {
        let terms = self.corridors[corridor as usize].terms;
        let guards = match self.extras {
            [] => 0,
            extras => extras[corridor as usize].guards.end - extras[corridor as usize].guards.start,
        };
        let look_up = match self.avoided {
            [] => 0,
            avoided => avoided.len().ilog2() + 3,
        };
        (terms.end - terms.start + guards + look_up) as u64
    }
}
