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

use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{Grouped, NEVER};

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
}

impl fmt::Display for Uncertified {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(unknown) => write!(f, "the verdict is unknown: {unknown}"),
            Self::Preference => f.write_str(
                "a certificate bounds a cost, and cannot prove that a value is the best; \
                 without `prefer`, certify that no better value can be reached, as in `1 => 101..`",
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
            Ok(_) if self.graph.maze.choice().is_some() => return Err(Uncertified::Preference),
            Ok(path) => (Some(path.cost), None),
            Err(Unsolved::Impossible(proof)) => (None, proof.invariant.as_deref()),
            Err(Unsolved::Unknown(unknown)) => return Err(Uncertified::Unknown(unknown.clone())),
        };
        let proves = |made: &OwnedCertificate| matches!(made.raw().check(self.graph.maze), Ok(checked) if checked.bound == cost);
        let accept = |builder: CertificateBuilder| builder.finish().filter(proves);
        let mut meter = self.meter();
        make(&self.graph, cost, invariant, &mut meter, &accept).ok_or_else(|| match meter.turn(0) {
            Err(limit) => Uncertified::Unknown(meter.unknown(limit, 0)),
            Ok(_) => Uncertified::TooLarge,
        })
    }
}

/// Finishes a certificate, and returns it if it proves the verdict.
type Accept<'a> = dyn Fn(CertificateBuilder) -> Option<OwnedCertificate> + 'a;

/// The extra bits of precision that the fronts get in each attempt, until they do not overlap.
const HEADROOMS: [u32; 6] = [3, 5, 7, 10, 14, 20];
/// With no more states than this, a certificate from the states is smaller than one from fronts.
const FEW_STATES: u64 = 64;

/// Tries each method in turn. Each attempt has a budget of its own.
fn make(
    graph: &Graph<'_>,
    cost: Option<u64>,
    invariant: Option<&Invariant>,
    meter: &mut Meter<'_>,
    accept: &Accept<'_>,
) -> Option<OwnedCertificate> {
    let maze = graph.maze;
    let by_states = |steps| {
        let attempt = |narrow| states::certificate(graph, cost, narrow, steps, meter, accept);
        attempt(true).or_else(|| attempt(false))
    };
    let by_fronts = || {
        let lifted = Lifted::by_sums(maze, meter);
        let table = lifted.as_ref().map(|lifted| lifted.maze(maze));
        let graph = lifted
            .as_ref()
            .zip(table.as_ref())
            .map_or(*graph, |(lifted, table)| lifted.graph(table));
        for &headroom in &HEADROOMS {
            if let Some(made) =
                fronts::separate(&graph, cost, headroom, &mut meter.fresh()).ok()?.and_then(accept)
            {
                return Some(made);
            }
        }
        None
    };
    // Fronts store a set for each position at each depth, so a search of the states is worth trying
    // first for that many steps.
    let length = cost.zip(maze.price).and_then(|(cost, price)| cost.checked_div(price));
    let layers = length.unwrap_or(0) * maze.positions.len() as u64;
    (accept(CertificateBuilder::new(1)))
        .or_else(|| accept(outside(invariant?)))
        .or_else(|| accept(by_rooms(graph, cost)?))
        .or_else(|| by_states(Some(layers.max(FEW_STATES * 16).min(meter.budget))))
        .or_else(by_fronts)
        .or_else(|| by_states(None))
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
    for position in 0..graph.maze.positions.len() {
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
