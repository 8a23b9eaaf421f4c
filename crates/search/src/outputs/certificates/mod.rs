//! Makes certificates. Nothing here is trusted: the checker in `arithmaze-core` has the last word.
//!
//! Each maker turns what one search or proof knows into bounds. They are tried in the order of
//! their usual size, until one gives a certificate that proves the verdict.

mod builder;
mod fronts;
mod intervals;
mod owned;
mod states;

use std::fmt;

use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{Grouped, NEVER};

use crate::budget::Meter;
use crate::proofs::{Invariant, Lifted, class};
use crate::store::by_positions;
use crate::{Job, Outcome, Unknown, Unsolved, limits};
use builder::CertificateBuilder;
pub use owned::{OwnedCertificate, Piece};

/// Why a maze has no certificate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Uncertified {
    /// It is not settled.
    Unknown(Unknown),
    /// It is settled, but every certificate that was tried would pass a limit.
    TooLarge,
    /// It is solved under `prefer`, and no certificate says that a value is the best.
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
    /// Makes a certificate that proves an outcome. It has passed the checker.
    pub fn certify(&self, outcome: &Outcome) -> Result<OwnedCertificate, Uncertified> {
        let (cost, invariant) = match outcome {
            Ok(_) if self.graph.maze.choice().is_some() => return Err(Uncertified::Preference),
            Ok(path) => (Some(path.cost), None),
            Err(Unsolved::Impossible(proof)) => (None, proof.invariant.as_deref()),
            Err(Unsolved::Unknown(unknown)) => return Err(Uncertified::Unknown(unknown.clone())),
        };
        let proves = |made: &OwnedCertificate| matches!(made.raw().check(self.graph.maze), Ok(checked) if checked.bound == cost);
        let (accept, mut meter) =
            (|builder: CertificateBuilder| builder.finish().filter(proves), self.meter());
        make(&self.graph, cost, invariant, &mut meter, &accept).ok_or_else(|| match meter.turn(0) {
            Err(limit) => Uncertified::Unknown(meter.unknown(limit, 0)),
            Ok(_) => Uncertified::TooLarge,
        })
    }
}

/// Gives the certificate of a sketch, if it proves the verdict.
type Accept<'a> = dyn Fn(CertificateBuilder) -> Option<OwnedCertificate> + 'a;

/// How sharp the fronts are at first, and then each time that they overlap.
const HEADROOMS: [u32; 6] = [3, 5, 7, 10, 14, 20];
/// A maze with no more states than this gets a smaller certificate from them than from fronts.
const FEW_STATES: u64 = 64;

/// Each attempt has a budget of its own.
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
    // Fronts keep a set for each position at each depth, so states are worth as many steps.
    let length = cost.zip(maze.price).and_then(|(cost, price)| cost.checked_div(price));
    let layers = length.unwrap_or(0) * maze.positions.len() as u64;
    (accept(CertificateBuilder::new(1)))
        .or_else(|| accept(outside(invariant?)))
        .or_else(|| accept(by_rooms(graph, cost)?))
        .or_else(|| by_states(Some(layers.max(FEW_STATES * 16).min(meter.budget))))
        .or_else(by_fronts)
        .or_else(|| by_states(None))
}

/// The way to an exit is a bound whatever the value. It serves if it is the whole cost.
fn by_rooms(graph: &Graph<'_>, cost: Option<u64>) -> Option<CertificateBuilder> {
    let (left, mut builder) = (by_positions(graph.maze), CertificateBuilder::new(1));
    let bound = |position| left.get(position).map(|key| key.cost);
    if bound(0) != cost {
        return None;
    }
    for position in 0..graph.maze.positions.len() {
        builder.raise(class(graph, position), &[intervals::ALL], bound(position).unwrap_or(NEVER));
    }
    Some(builder)
}

/// No state in a forward invariant can reach the goal, and none outside a backward one.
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
