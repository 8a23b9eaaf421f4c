//! Suggests a rule change that would make a maze solvable, where a short search can find one.

use arithmaze_core::const_search::Graph;
use arithmaze_core::raw::{MazeRef, Rules};
use arithmaze_core::{MoveLimit, Violation};

use super::Job;
use crate::budget::{Limit, Meter, Unknown, Watch};
use crate::engines::Engine;
use crate::engines::bidirectional::Bidirectional;
use crate::problem::TransitionTable;
use crate::proofs::{Proof, ProofKind};
use crate::store::{Arcs, Space};

/// The steps for trying a maze with U-turns allowed. They are few, because a generator meets
/// thousands of impossible mazes.
const STEPS: u64 = 4_000;
/// The steps for finding a move that overflows. Only a maze whose `after` takes a remainder spends
/// them.
const OVERFLOW_STEPS: u64 = 800_000;

/// The steps for trying a maze with no `wrapping`.
const UNWRAPPED_STEPS: u64 = 1_500_000;

impl Unknown {
    /// Adds whether the maze is soon solved with no `wrapping`, which keeps interval search from it.
    pub(crate) fn with_advice(self, job: &Job<'_>) -> Self {
        let maze = job.graph.maze;
        let Some(word) = maze.rules.wrapping else { return self };
        let lowest = if maze.rules.lowest == word.lowest() { i64::MIN } else { maze.rules.lowest };
        let highest =
            if maze.rules.highest == word.highest() { i64::MAX } else { maze.rules.highest };
        let unwrapped =
            MazeRef { rules: Rules { wrapping: None, lowest, highest, ..maze.rules }, ..*maze };
        if self.limit == Limit::Cancelled || !maze.board.terms.iter().all(|term| term.suits(None)) {
            return self;
        }
        let graph = Graph { maze: &unwrapped, ..job.graph };
        let outcome = Job::new(graph, Some(job.budget.min(UNWRAPPED_STEPS)), &Watch::default())
            .solve_for_any();
        Self { length_without_wrapping: outcome.ok().map(|path| path.corridors.len()), ..self }
    }
}

impl Proof {
    /// Adds to the proof's reason any one rule that stands in the way of a solution.
    pub(crate) fn with_advice(self, graph: &Graph<'_>) -> Self {
        let maze = graph.maze;
        let ran_dry =
            self.kind() == ProofKind::Exhaustion && maze.rules.moves == MoveLimit::Unlimited;
        if ran_dry && !maze.rules.u_turns && is_soon_solved_with_u_turns(graph) {
            return self.adding(
                "no corridor may be taken twice running, and with `u_turns allowed` there is a solution",
            );
        }
        let remainder = maze.board.after_terms().iter().find(|term| term.modulus().is_some());
        match remainder.filter(|_| maze.rules.wrapping.is_none()).and_then(|term| Some((term, soon_overflows(graph)?))) {
            Some((term, (value, corridor))) => self.adding(&format!(
                "{value} {} overflows an `i64` before `after {term}` applies, and so is no move; for machine arithmetic, write `wrapping` and a type",
                maze.board.operation(corridor)
            )),
            None => self,
        }
    }
}

/// A value near the start, and a corridor that would make it overflow.
fn soon_overflows(graph: &Graph<'_>) -> Option<(i64, u16)> {
    let maze = graph.maze;
    let watch = Watch::default();
    let mut space = Space::sparse(maze, false);
    // Only the states that the search meets are needed, so it does not matter if it runs out of
    // steps.
    _ = Arcs::explore(
        graph,
        &mut space,
        &[graph.first_state()],
        &mut Meter::new(OVERFLOW_STEPS, &watch),
    );
    for number in 0..space.len {
        let from = space.state(number);
        for by in maze.table.transitions_from(from.position) {
            if maze.apply(by.corridor, from.value) == Err(Violation::Overflow) {
                return Some((from.value, by.corridor));
            }
        }
    }
    None
}

fn is_soon_solved_with_u_turns(graph: &Graph<'_>) -> bool {
    let table = TransitionTable::new(&graph.maze.board, true, None);
    let rules = Rules { u_turns: true, ..graph.maze.rules };
    let maze = MazeRef { rules, table: table.raw(), ..*graph.maze };
    let graph = Graph { held: graph.held, ..table.graph(&maze) };
    Bidirectional::new(&graph, None).finish(&mut Meter::new(STEPS, &Watch::default())).is_ok()
}
