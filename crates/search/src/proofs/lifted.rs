//! Lifts a transition table: each position is split into one position for each remainder of the
//! value.
//!
//! An interval cannot say "every other value". Once each position holds only the values with one
//! remainder, it does not need to. Interval search and the range proof run unchanged on the lifted
//! table.

use std::ops::ControlFlow::{self, Continue};

use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{MazeRef, PositionRow, Run, TransitionRow};

use super::residue::{Residues, Ring, common_to_sums};
use super::{Proof, Ranges};
use crate::budget::Meter;
use crate::problem::TransitionTable;
use crate::store::PositionGroup;

/// Each layer of interval search costs a step for each position, so a larger table would be too
/// slow to help.
const MOST_POSITIONS: usize = 2_000;
/// The moduli that the range proof tries after the greatest common divisor of the sums. They are
/// the prime powers that boards usually divide by, and 6.
const SMALL: [i128; 8] = [2, 3, 4, 5, 6, 7, 8, 9];
/// The intervals kept for each position: one on either side of the goal, for either sign.
const WIDTH: usize = 4;
/// One attempt gets one part in this many of the budget. There are eighteen, and most fail early.
const SHARE: u64 = 256;

pub struct Lifted {
    table: TransitionTable,
    modulus: i64,
    residues: Vec<i64>,
    /// For each lifted position, the position of the maze's own table that it comes from.
    pub origins: Vec<u16>,
}

impl Lifted {
    /// Lifts by the greatest common divisor of the sums, if that is above 1. The sums keep a
    /// value's remainder on division by it, which is what intervals fail to see.
    pub fn by_sums(maze: &MazeRef<'_>, meter: &Meter<'_>) -> Option<Self> {
        Self::new(maze, common_to_sums(maze), meter)
    }

    /// The table on which interval search sees remainders, if the maze suits that search.
    pub fn for_interval_search(maze: &MazeRef<'_>, meter: &Meter<'_>) -> Option<Self> {
        if maze.is_for_intervals() { Some(Self::by_sums(maze, meter)?.pruned(maze)) } else { None }
    }

    /// Lifts by a modulus, keeping only the positions that the start can reach. Returns `None` if
    /// the table would be too large.
    pub fn new(maze: &MazeRef<'_>, modulus: i128, meter: &Meter<'_>) -> Option<Self> {
        let ring = Ring { maze, modulus };
        let modulus = i64::try_from(modulus).ok().filter(|&modulus| modulus > 1)?;
        let mut meter = meter.attempt(SHARE);
        let mut found = Residues::default();
        found.number(&ring.first());
        let mut positions = Vec::new();
        let mut transitions = Vec::new();
        while let Some(&PositionGroup { position, key }) = found.keys().get(positions.len()) {
            let start = transitions.len() as u32;
            for next in maze.table.transitions_from(position) {
                for &key in &ring.cross(next.corridor, key.into(), &mut meter.stats.steps)? {
                    let to =
                        found.number(&PositionGroup { position: next.to, key: key as i64 }) as u16;
                    transitions.push(TransitionRow { to, ..next });
                }
                if found.len > MOST_POSITIONS || meter.stats.steps > meter.budget {
                    return None;
                }
            }
            let run = Run { start, end: transitions.len() as u32 };
            positions.push(PositionRow { transitions: run, ..maze.table.position(position) });
        }
        let (mut origins, mut residues) = (Vec::new(), Vec::new());
        for row in found.keys() {
            origins.push(row.position);
            residues.push(row.key);
        }
        Some(Self {
            table: TransitionTable::of(&positions, transitions),
            modulus,
            residues,
            origins,
        })
    }

    /// Drops the moves into positions from which the goal cannot be reached, so that a search
    /// wastes nothing on them. A certificate needs the whole table.
    #[must_use]
    pub fn pruned(self, maze: &MazeRef<'_>) -> Self {
        let lifted = self.maze(maze);
        let graph = self.graph(&lifted);
        let mut alive = vec![false; self.residues.len()];
        let mut pending = Vec::new();
        for row in 0..alive.len() {
            if graph.is_end(row) {
                pending.push(row);
            }
        }
        while let Some(row) = pending.pop() {
            if !std::mem::replace(&mut alive[row], true) {
                for from in graph.moves(Direction::Backward, row) {
                    pending.push(from.to.into());
                }
            }
        }
        let mut positions = Vec::new();
        let mut transitions = Vec::new();
        for position in 0..alive.len() as u16 {
            let start = transitions.len() as u32;
            for next in lifted.table.transitions_from(position) {
                if alive[usize::from(next.to)] {
                    transitions.push(next);
                }
            }
            let run = Run { start, end: transitions.len() as u32 };
            positions.push(PositionRow { transitions: run, ..lifted.table.position(position) });
        }
        Self { table: TransitionTable::of(&positions, transitions), ..self }
    }

    pub fn maze<'a>(&'a self, maze: &MazeRef<'a>) -> MazeRef<'a> {
        MazeRef { table: self.table.raw(), ..*maze }
    }

    /// The lifted graph. `maze` must come from [`Self::maze`].
    pub fn graph<'a>(&'a self, maze: &'a MazeRef<'a>) -> Graph<'a> {
        Graph { modulus: self.modulus, residues: &self.residues, ..self.table.graph(maze) }
    }
}

/// Tries the range proof with separate ranges for each remainder.
pub fn within_residues(graph: &Graph<'_>, meter: &Meter<'_>) -> ControlFlow<Proof> {
    let common = common_to_sums(graph.maze);
    let mut moduli = vec![common];
    for &small in &SMALL {
        if small != common {
            moduli.push(small);
        }
    }
    for &modulus in &moduli {
        let Some(lifted) = Lifted::new(graph.maze, modulus, meter) else { continue };
        let maze = lifted.maze(graph.maze);
        for &direction in &[Direction::Forward, Direction::Backward] {
            for ranges in &Ranges::find(&lifted.graph(&maze), direction, WIDTH, meter, SHARE) {
                ranges.prove()?;
            }
        }
    }
    Continue(())
}
