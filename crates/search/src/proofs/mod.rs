//! Proofs that a maze has no solution, and bounds on the solutions that it may have.
//!
//! Each function here breaks with its proof, so that `?` stops at the first one. An invariant is
//! found by iteration, and is then checked separately before it is believed.

pub(crate) mod cones;
mod lifted;
mod range;
mod reason;
mod residue;
mod reuse;

use std::ops::ControlFlow::{self, Continue};

use arithmaze_core::const_search::intervals::Interval;
use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{MazeRef, State};

use crate::budget::Meter;
pub use lifted::{Lifted, within_residues};
pub(crate) use range::Ranges;
pub(crate) use reason::{Invariant, class};
pub use reason::{Proof, ProofKind};
pub(crate) use residue::{common_to_sums, gcd};

/// One attempt at a proof gets one part in this many of the budget.
const SHARE: u64 = 16;
/// The intervals for each position in the costlier range proof.
const WIDTH: usize = 48;

/// For each position, an interval that holds every value which a solution can have there. A search
/// that keeps within these bounds may run out of states where it would otherwise go on for ever.
#[derive(Clone, Debug)]
pub struct Bounds(Vec<Option<Interval>>);

impl Bounds {
    /// The intersection of some [quick ranges](quick_ranges), unless it excludes no value.
    pub(crate) fn within(maze: &MazeRef<'_>, all: &[Ranges<'_>]) -> Option<Self> {
        let whole = Some(Interval { lo: maze.rules.lowest, hi: maze.rules.highest });
        let mut windows = vec![whole; maze.table.position_count()];
        for ranges in all {
            for (window, list) in windows.iter_mut().zip(ranges.lists()) {
                *window = window.zip(list.first()).and_then(|(a, b)| a.intersection(*b));
            }
        }
        windows.iter().any(|&window| window != whole).then_some(Self(windows))
    }

    /// The bounds that hold just some states, of which no two have the same position.
    pub(crate) fn of(maze: &MazeRef<'_>, states: &[State]) -> Self {
        let mut windows = vec![None; maze.table.position_count()];
        for &State { position, value, .. } in states {
            windows[usize::from(position)] = Some(Interval { lo: value, hi: value });
        }
        Self(windows)
    }

    pub fn windows(&self) -> &[Option<Interval>] {
        &self.0
    }

    /// The smallest interval that holds the bounds of every position, unless they are all empty.
    pub(crate) fn hull(&self) -> Option<Interval> {
        let mut hull: Option<Interval> = None;
        for window in &self.0 {
            if let Some(window) = *window {
                hull = Some(window.hull(hull.unwrap_or(window)));
            }
        }
        hull
    }

    /// The same maze, with its `values` narrowed to these bounds.
    pub fn narrow<'a>(&self, maze: &MazeRef<'a>) -> MazeRef<'a> {
        let Interval { lo, hi } =
            self.hull().unwrap_or(Interval { lo: maze.ends.start, hi: maze.ends.start });
        maze.with_values(lo.min(maze.ends.start), hi.max(maze.ends.start))
    }
}

/// Tries the quick range proof, which has one interval for each position. If that proves nothing,
/// it returns the bounds that it found, unless they exclude no value.
pub fn bounds(graph: &Graph<'_>, meter: &Meter<'_>) -> ControlFlow<Proof, Option<Bounds>> {
    let mut all = Vec::new();
    for &direction in &[Direction::Forward, Direction::Backward] {
        let mut found = quick_ranges(graph, direction, meter);
        for ranges in &found {
            ranges.prove()?;
        }
        all.append(&mut found);
    }
    Continue(Bounds::within(graph.maze, &all))
}

/// Range invariants with one interval for each position, of which the last is the tightest.
pub(crate) fn quick_ranges<'a>(
    graph: &Graph<'a>,
    direction: Direction,
    meter: &Meter<'_>,
) -> Vec<Ranges<'a>> {
    Ranges::find(graph, direction, 1, meter, SHARE)
}

/// Tries the costlier proofs: residues, and ranges with many intervals for each position.
pub fn invariants(graph: &Graph<'_>, meter: &Meter<'_>) -> ControlFlow<Proof> {
    residue::prove(graph.maze, meter, SHARE)?;
    for &direction in &[Direction::Forward, Direction::Backward] {
        for ranges in &Ranges::find(graph, direction, WIDTH, meter, SHARE) {
            ranges.prove()?;
        }
    }
    Continue(())
}

#[cfg(test)]
mod tests {
    pub fn maze(text: &str) -> arithmaze_solver::Maze {
        text.parse().unwrap()
    }
}
