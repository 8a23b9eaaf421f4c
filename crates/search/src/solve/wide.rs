//! Solves a wide board, which has one corridor for each range of operands.

use arithmaze_core::Count;
use arithmaze_core::raw::{OperandMove, OperandRange};

use super::{Job, Unsolved};
use crate::budget::{Limit, Unknown};
use crate::engines::low_bits::LowBitsSearch;
use crate::engines::{Engine, Halt};

/// The first best solution of a wide board. The verifier has not replayed it yet.
pub struct WideAnswer {
    pub moves: Vec<OperandMove>,
    pub count: Count,
}

impl Job<'_> {
    /// Solves a maze whose corridors have these ranges. The language lets a wide board have only
    /// what the search by low bits takes.
    pub fn solve_wide(&self, ranges: &[Option<OperandRange>]) -> Result<WideAnswer, Unsolved> {
        let mut search = LowBitsSearch::with_ranges(self.graph.maze, ranges)
            .expect("a wide board suits the search by low bits");
        let mut meter = self.meter();
        let limit = match search.finish(&mut meter) {
            Ok(found) => {
                drop(meter);
                self.watch.charge_for_answer();
                return Ok(WideAnswer { moves: search.answer, count: found.count });
            }
            Err(Halt::NoMore(proof)) => return Err(Unsolved::Impossible(proof)),
            Err(Halt::GaveUp(limit)) => limit,
            Err(Halt::Paused | Halt::Withdrew) => Limit::Budget,
        };
        let unknown = meter.unknown(limit, search.next_length());
        Err(Unsolved::Unknown(Unknown { least_cost: search.least_cost(), ..unknown }))
    }
}
