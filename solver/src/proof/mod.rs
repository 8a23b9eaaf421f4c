//! Proofs that a maze has no solution.
//!
//! Each function here returns its proof as `Err`, so that `?` stops at the first. An
//! invariant is found by iteration, then checked on its own before it is believed.

mod range;
mod residue;
mod wording;

use std::fmt;

use arithmaze_core::search::{Direction, Graph, Interval};

use crate::search::meter::Meter;
use range::Ranges;

/// Why a maze is impossible. It prints as a sentence for the puzzle's setter.
///
/// ```
/// use arithmaze_solver::{Maze, ProofKind, Verdict};
///
/// let maze: Maze = "0 => 1; buttons +2, -2, *4".parse()?;
/// let Verdict::Impossible(proof) = maze.solve() else { panic!() };
/// assert_eq!(proof.kind(), ProofKind::Residue);
/// assert_eq!(proof.to_string(), "starting from 0, the number at an exit is always even, and 1 is odd");
/// # Ok::<(), arithmaze_solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    kind: ProofKind,
    reason: String,
}

impl Proof {
    /// The method of proof.
    pub fn kind(&self) -> ProofKind {
        self.kind
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

/// A method of proving a maze impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProofKind {
    /// Every state that could be on a solution has been tried.
    Exhaustion,
    /// The value keeps to ranges that miss the goal.
    Range,
    /// The value keeps to remainders that miss the goal.
    Residue,
}

/// For each position, an interval that holds every value that a solution can have there.
/// Inside them a search may run dry that would otherwise go on for ever.
#[derive(Debug)]
pub(crate) struct Bounds(Vec<Option<Interval>>);

impl Bounds {
    pub fn windows(&self) -> &[Option<Interval>] {
        &self.0
    }

    /// How many states they hold.
    pub fn states(&self) -> u128 {
        self.0.iter().flatten().map(|window| u128::from(window.hi.abs_diff(window.lo)) + 1).sum()
    }
}

/// A quick range proof with one interval a position. Failing that, it returns the bounds
/// that it found, if they narrow the maze.
pub(crate) fn bounds(graph: &Graph<'_>, meter: &mut Meter<'_>) -> Result<Option<Bounds>, Proof> {
    let whole = Some(Interval { lo: graph.maze.lowest, hi: graph.maze.highest });
    let mut windows = vec![whole; graph.maze.positions.len()];
    for direction in [Direction::Forward, Direction::Backward] {
        let Some(ranges) = Ranges::find(graph, direction, 1, meter) else { continue };
        ranges.prove()?;
        for (window, list) in windows.iter_mut().zip(ranges.lists()) {
            *window = window.zip(list.first()).and_then(|(a, b)| a.intersection(*b));
        }
    }
    Ok(windows.iter().any(|&window| window != whole).then_some(Bounds(windows)))
}

/// The costlier proofs: residues, and ranges with many intervals a position.
pub(crate) fn invariants(graph: &Graph<'_>, meter: &mut Meter<'_>) -> Result<(), Proof> {
    residue::prove(graph.maze, meter)?;
    for direction in [Direction::Forward, Direction::Backward] {
        Ranges::find(graph, direction, 48, meter).map_or(Ok(()), |ranges| ranges.prove())?;
    }
    Ok(())
}

pub(crate) fn any(graph: &Graph<'_>, meter: &mut Meter<'_>) -> Result<(), Proof> {
    bounds(graph, meter)?;
    invariants(graph, meter)
}

/// The step count at which one attempt at a proof gives up: it may use a sixteenth of the budget.
fn deadline(meter: &Meter<'_>) -> u64 {
    meter.stats.steps.saturating_add((meter.budget / 16).min(1 << 24)).min(meter.budget)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bounds_count_their_states() {
        let windows = vec![Some(Interval { lo: -2, hi: 2 }), None, Some(Interval { lo: 7, hi: 7 })];
        assert_eq!(Bounds(windows).states(), 6);
    }
}
