//! Proofs that a maze has no solution.
//!
//! Each function here breaks with its proof, so that `?` stops at the first. An invariant is
//! found by iteration, then checked on its own before it is believed.

pub(crate) mod cones;
mod lifted;
mod range;
mod reason;
mod residue;

use std::ops::ControlFlow::{self, Continue};

use arithmaze_core::const_search::intervals::Interval;
use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{MazeRef, State};

use crate::budget::Meter;
pub(crate) use lifted::Lifted;
pub use lifted::within_residues;
pub(crate) use range::Ranges;
pub(crate) use reason::{Invariant, class};
pub use reason::{Proof, ProofKind};
pub(crate) use residue::{common_to_sums, gcd};

/// One attempt at a proof may take this part of the budget.
const SHARE: u64 = 16;
/// The intervals for each position in the costlier range proof.
const WIDTH: usize = 48;

/// For each position, an interval that holds every value that a solution can have there.
/// Inside them a search may run dry that would otherwise go on for ever.
#[derive(Debug)]
pub struct Bounds(Vec<Option<Interval>>);

impl Bounds {
    pub fn windows(&self) -> &[Option<Interval>] {
        &self.0
    }

    pub fn hold(&self, state: &State) -> bool {
        self.0[usize::from(state.position)]
            .is_some_and(|window| (window.lo..=window.hi).contains(&state.value))
    }

    /// The least interval that holds them all, unless they are empty.
    pub(crate) fn hull(&self) -> Option<Interval> {
        let both = |a: Interval, b: Interval| Interval { lo: a.lo.min(b.lo), hi: a.hi.max(b.hi) };
        self.0.iter().flatten().copied().reduce(both)
    }

    /// The maze with no more `values` than they need.
    pub fn narrow<'a>(&self, maze: &MazeRef<'a>) -> MazeRef<'a> {
        let Interval { lo, hi } =
            self.hull().unwrap_or(Interval { lo: maze.start, hi: maze.start });
        MazeRef { lowest: lo.min(maze.start), highest: hi.max(maze.start), ..*maze }
    }

    /// How many states they hold.
    pub fn states(&self) -> u128 {
        self.0.iter().flatten().map(|window| u128::from(window.hi.abs_diff(window.lo)) + 1).sum()
    }
}

/// A quick range proof with one interval a position. Failing that, it returns the bounds
/// that it found, if they narrow the maze.
pub fn bounds(graph: &Graph<'_>, meter: &mut Meter<'_>) -> ControlFlow<Proof, Option<Bounds>> {
    let whole = Some(Interval { lo: graph.maze.lowest, hi: graph.maze.highest });
    let mut windows = vec![whole; graph.maze.positions.len()];
    for &direction in &[Direction::Forward, Direction::Backward] {
        let Some(ranges) = Ranges::find(graph, direction, 1, meter, SHARE) else { continue };
        ranges.prove()?;
        for (window, list) in windows.iter_mut().zip(ranges.lists()) {
            *window = window.zip(list.first()).and_then(|(a, b)| a.intersection(*b));
        }
    }
    Continue(windows.iter().any(|&window| window != whole).then_some(Bounds(windows)))
}

/// The costlier proofs: residues, and ranges with many intervals a position.
pub fn invariants(graph: &Graph<'_>, meter: &mut Meter<'_>) -> ControlFlow<Proof> {
    residue::prove(graph.maze, meter, SHARE)?;
    for &direction in &[Direction::Forward, Direction::Backward] {
        Ranges::find(graph, direction, WIDTH, meter, SHARE)
            .map_or(Continue(()), |ranges| ranges.prove())?;
    }
    Continue(())
}

#[cfg(test)]
mod tests {
    use super::*;

    pub fn maze(text: &str) -> arithmaze_solver::Maze {
        text.parse().unwrap()
    }

    #[test]
    fn bounds_count_their_states() {
        let windows = vec![Some(Interval { lo: -2, hi: 2 }), None, Some(Interval { lo: 7, hi: 7 })];
        assert_eq!(Bounds(windows).states(), 6);
    }
}
