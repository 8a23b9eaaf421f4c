//! Drops the values from a maze whose solutions do not depend on them.
//!
//! If the goal is any value and no rule reads one, a move can fail only by leaving `values` or
//! overflowing. While no walk does that, the maze has the same solutions as one in which the value
//! never changes, and which has only as many states as positions.

use arithmaze_core::const_search::Direction;
use arithmaze_core::raw::{Board, EndsRef, MazeRef, TermShape};
use arithmaze_core::{Division, Term};

use super::Job;

impl Job<'_> {
    /// Runs `work` on the maze without its values, if no rule reads them. `work` is also given a test of
    /// whether the two mazes have the same walks, up to a number of moves.
    pub fn without_values<T>(
        &self,
        work: impl FnOnce(&Job<'_>, &dyn Fn(usize) -> bool) -> Option<T>,
    ) -> Option<T> {
        let maze = self.graph.maze;
        if !reads_no_value(maze) {
            return None;
        }
        let terms = vec![Term::Add(0); maze.board.terms.len()];
        let valueless = MazeRef {
            board: Board { terms: &terms, ..maze.board },
            ends: EndsRef { target: Some(0), ..EndsRef::ANY },
            ..maze.with_values(0, 0)
        };
        work(&self.on(&valueless, self.budget), &|moves| {
            sums_stay_in_range(maze, moves) || self.stays_in_range(moves)
        })
    }

    /// Whether every walk of up to so many moves is sure to keep within `values`. It widens a range at
    /// each position until the moves are used up or nothing changes.
    fn stays_in_range(&self, moves: usize) -> bool {
        let maze = self.graph.maze;
        let mut meter = self.meter();
        let mut ranges = vec![None; maze.table.position_count()];
        ranges[0] = Some([maze.ends.start; 2]);
        for _ in 0..moves {
            let mut has_changed = false;
            for position in 0..ranges.len() {
                let Some([lowest, highest]) = ranges[position] else { continue };
                for by in self.graph.moves(Direction::Forward, position) {
                    // Each term is monotonic, so the ends of a range decide all of it.
                    let ends = (maze.apply(by.corridor, lowest), maze.apply(by.corridor, highest));
                    let ((Ok(a), Ok(b)), Ok(())) =
                        (ends, meter.spend(2 * maze.passes(by.corridor)))
                    else {
                        return false;
                    };
                    let known = &mut ranges[usize::from(by.to)];
                    let [low, high] = known.unwrap_or([a, a]);
                    let wider = Some([low.min(a).min(b), high.max(a).max(b)]);
                    has_changed |= std::mem::replace(known, wider) != wider;
                }
            }
            if !has_changed {
                break;
            }
        }
        true
    }
}

fn reads_no_value(maze: &MazeRef<'_>) -> bool {
    let is_total =
        |term| !matches!(maze.shape(term), TermShape::Scatter | TermShape::Div(_, Division::Exact));
    maze.ends == EndsRef { start: maze.ends.start, ..EndsRef::ANY }
        && maze.board.guards.is_empty()
        && maze.rules.avoided.is_empty()
        && maze.rules.through.is_empty()
        && maze.board.terms.iter().all(is_total)
}

/// Whether every term is a sum, and even the largest ones cannot leave `values` in so many moves.
fn sums_stay_in_range(maze: &MazeRef<'_>, moves: usize) -> bool {
    let (mut fall, mut rise) = (0, 0);
    for corridor in 0..maze.board.corridor_count() as u16 {
        let mut sum = 0_i128;
        for term in maze.board.terms_of(corridor) {
            let Term::Add(n) = *term else { return false };
            sum += i128::from(n);
            (fall, rise) = (sum.min(fall), sum.max(rise));
        }
    }
    let after =
        |each: i128| each.saturating_mul(moves as i128).saturating_add(maze.ends.start.into());
    after(fall) >= maze.rules.lowest.into() && after(rise) <= maze.rules.highest.into()
}
