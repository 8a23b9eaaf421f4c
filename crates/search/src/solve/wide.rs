//! Solves a wide board, which has one corridor for each range of operands.

use arithmaze_core::Count;
use arithmaze_core::raw::{MazeRef, OperandMove, WideRef};

use super::{Path, Unsolved};
use crate::budget::{Limit, Meter, Unknown, Watch};
use crate::engines::low_bits::LowBitsSearch;
use crate::engines::{Engine, Halt};
use crate::problem::TransitionTable;

/// The first best solution of a wide board. The verifier has not replayed it yet.
pub struct WideAnswer {
    pub moves: Vec<OperandMove>,
    pub cost: u64,
    pub count: Count,
}

impl WideAnswer {
    /// The count of best solutions, if a path on a narrowed board is one of them.
    pub fn count_for(&self, path: &Path) -> Option<Count> {
        ((path.cost, path.corridors.len()) == (self.cost, self.moves.len())).then_some(self.count)
    }
}

/// Solves a wide board by the search by low bits, which takes every such board.
pub fn solve_wide(
    wide: &WideRef<'_>,
    budget: u64,
    watch: &Watch<'_>,
) -> Result<WideAnswer, Unsolved> {
    // The search reads each corridor together with its range. This outline, which has only the first
    // operands, must go nowhere else.
    let table = TransitionTable::new(&wide.board, wide.rules.u_turns, None);
    let outline =
        MazeRef { rules: wide.rules, board: wide.board, ends: wide.ends, table: table.raw() };
    let mut search = LowBitsSearch::with_ranges(&outline, wide.word, wide.ranges, true);
    let mut meter = Meter::new(budget, watch);
    let limit = match search.finish(&mut meter) {
        Ok(found) => {
            drop(meter);
            watch.charge_for_answer();
            let cost = search.answer.iter().map(|made| wide.board.cost(made.corridor)).sum();
            return Ok(WideAnswer { moves: search.answer, cost, count: found.count });
        }
        Err(Halt::NoMore(proof)) => return Err(Unsolved::Impossible(proof)),
        Err(Halt::GaveUp(limit)) => limit,
        Err(Halt::Paused | Halt::Withdrew) => Limit::Budget,
    };
    let unknown = meter.unknown(limit, search.next_length());
    Err(Unsolved::Unknown(Unknown { least_cost: search.least_cost(), ..unknown }))
}
