//! Makes certificates. Nothing here is trusted: the checker in `arithmaze-core` decides whether a
//! certificate is valid.
//!
//! Each method turns what one search or proof knows into lower bounds. The methods are tried in
//! turn, those with the smallest certificates first, until one proves the verdict.

mod builder;
mod fronts;
mod intervals;
mod owned;
mod states;

use std::fmt;
use std::ops::ControlFlow::{self, Break, Continue};

use arithmaze_core::VerifyError;
use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{Grouped, MazeRef, NEVER};

use crate::budget::{Meter, Unknown, limits};
use crate::proofs::{Invariant, Lifted, class};
use crate::solve::{Job, Outcome, Unsolved};
use crate::store::by_positions;
use builder::CertificateBuilder;
pub use owned::{OwnedCertificate, Piece};

/// Why a maze has no certificate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Uncertified {
    /// The maze is not settled.
    Unknown(Unknown),
    /// The maze is settled, but every certificate that was tried would pass a limit.
    TooLarge,
    /// The maze is solved under `prefer`, and no certificate can say that a value is the best.
    Preference,
    /// The checker found a fault in a certificate that would have passed if the verdict were
    /// right. That is a bug in arithmaze, and the verdict must not be trusted.
    Rejected(VerifyError),
}

impl fmt::Display for Uncertified {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(unknown) => write!(f, "the verdict is unknown: {unknown}"),
            Self::Preference => f.write_str(
                "a certificate bounds a cost, and cannot prove that a value is the best; \
                 without `prefer`, certify that no better value can be reached, as in `1 => 101..`",
            ),
            Self::Rejected(error) => write!(
                f,
                "a bug in arithmaze: the checker rejects the proof of the search's verdict, so do not trust that verdict: {error}"
            ),
            Self::TooLarge => write!(
                f,
                "the maze is settled, but no certificate was found within the size limit of {} pieces and the budget",
                Grouped(limits::CERTIFICATE_PIECES as u128)
            ),
        }
    }
}

impl std::error::Error for Uncertified {}

impl Job<'_> {
    /// Makes a certificate that proves an outcome, and that has passed the checker.
    pub fn certify(&self, outcome: &Outcome) -> Result<OwnedCertificate, Uncertified> {
        let (cost, invariant) = match outcome {
            Ok(_) if self.graph.maze.ends.choice().is_some() => {
                return Err(Uncertified::Preference);
            }
            Ok(path) => (Some(path.cost), None),
            Err(Unsolved::Impossible(proof)) => (None, proof.invariant.as_deref()),
            Err(Unsolved::Unknown(unknown)) => return Err(Uncertified::Unknown(unknown.clone())),
        };
        let mut meter = self.meter();
        match make(&self.graph, Thesis { maze: self.graph.maze, cost }, invariant, &meter) {
            Break(result) => result.map_err(Uncertified::Rejected),
            Continue(()) => Err(match meter.turn(0) {
                Err(limit) => Uncertified::Unknown(meter.unknown(limit, 0)),
                Ok(_) => Uncertified::TooLarge,
            }),
        }
    }
}

/// One method's attempt. It breaks with a certificate that has passed, or with the checker's reason
/// to doubt the verdict, and otherwise the next method is tried.
type MethodResult = ControlFlow<Result<OwnedCertificate, VerifyError>>;

/// What a certificate is to prove.
#[derive(Clone, Copy)]
struct Thesis<'a> {
    maze: &'a MazeRef<'a>,
    /// The least cost of a solution, or `None` if there is no solution.
    cost: Option<u64>,
}

impl Thesis<'_> {
    /// Checks a certificate that must prove the verdict if the verdict is right, unless it is too
    /// large to check.
    fn require(self, builder: CertificateBuilder) -> MethodResult {
        let Some(made) = builder.finish() else { return Continue(()) };
        match made.raw().check(self.maze) {
            Ok(checked) if checked.bound == self.cost => Break(Ok(made)),
            Ok(_) => Break(Err(VerifyError::whole("the certificate proves another bound"))),
            Err(error) if error.is_too_costly() => Continue(()),
            Err(error) => Break(Err(error)),
        }
    }

    /// Checks a certificate that is only a guess, so that a failure says nothing about the verdict.
    fn try_guess(self, builder: CertificateBuilder) -> MethodResult {
        match self.require(builder) {
            Break(Err(_)) => Continue(()),
            attempt => attempt,
        }
    }
}

/// The extra bits of precision that the fronts get in each attempt, until they do not overlap.
const HEADROOMS: [u32; 6] = [3, 5, 7, 10, 14, 20];
/// With no more states than this, a certificate from the states is smaller than one from fronts.
const FEW_STATES: u64 = 64;

/// Tries each method in turn. Each attempt has a budget of its own.
fn make(
    graph: &Graph<'_>,
    verdict: Thesis<'_>,
    invariant: Option<&Invariant>,
    meter: &Meter<'_>,
) -> MethodResult {
    let Thesis { maze, cost } = verdict;
    let by_states = |steps| {
        states::attempt(graph, verdict, true, steps, meter)?;
        states::attempt(graph, verdict, false, steps, meter)
    };
    verdict.try_guess(CertificateBuilder::new(1))?;
    if let Some(invariant) = invariant {
        verdict.require(outside(invariant))?;
    }
    if let Some(builder) = by_rooms(graph, cost) {
        verdict.try_guess(builder)?;
    }
    // Fronts store a set for each position at each depth, so a search of the states is worth trying
    // first for that many steps.
    let length = cost
        .zip(maze.board.uniform_cost)
        .and_then(|(cost, uniform_cost)| cost.checked_div(uniform_cost));
    let layers = length.unwrap_or(0) * maze.table.position_count() as u64;
    by_states(layers.max(FEW_STATES * 16).min(meter.budget))?;
    by_fronts(graph, verdict, meter)?;
    by_states(meter.budget)
}

/// Tries the fronts of interval search, more sharply each time.
fn by_fronts(graph: &Graph<'_>, verdict: Thesis<'_>, meter: &Meter<'_>) -> MethodResult {
    let lifted = Lifted::by_sums(graph.maze, meter);
    let table = lifted.as_ref().map(|lifted| lifted.maze(graph.maze));
    let graph =
        lifted.as_ref().zip(table.as_ref()).map_or(*graph, |(lifted, table)| lifted.graph(table));
    for &headroom in &HEADROOMS {
        match fronts::separate(&graph, verdict.cost, headroom, &mut meter.fresh()) {
            Ok(Some(builder)) => verdict.try_guess(builder)?,
            Ok(None) => {}
            Err(fronts::NeverSeparated) => break,
        }
    }
    Continue(())
}

/// The distance from a position to an exit is a lower bound, whatever the value. That is enough if
/// it equals the cost of the solution.
fn by_rooms(graph: &Graph<'_>, cost: Option<u64>) -> Option<CertificateBuilder> {
    let left = by_positions(graph.maze);
    let mut builder = CertificateBuilder::new(1);
    let bound = |position| left.get(position).map(|key| key.cost);
    if bound(0) != cost {
        return None;
    }
    for position in 0..graph.maze.table.position_count() {
        builder.raise(class(graph, position), &[intervals::ALL], bound(position).unwrap_or(NEVER));
    }
    Some(builder)
}

/// The goal cannot be reached from a state inside a forward invariant, nor from one outside a
/// backward invariant.
fn outside(invariant: &Invariant) -> CertificateBuilder {
    let mut builder = CertificateBuilder::new(invariant.modulus);
    for (class, list) in &invariant.rows {
        let lost = if invariant.direction == Direction::Forward {
            list.clone()
        } else {
            intervals::minus(&[intervals::ALL], list)
        };
        builder.raise(*class, &lost, NEVER);
    }
    builder
}
