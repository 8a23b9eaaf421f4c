//! Goes over a solution's moves, with as little code as will do.

use core::iter::FusedIterator;

use crate::raw::{PathRef, Place, Run};
use crate::{Corridor, Move, Walk, Wrapping};

/// The moves of a [`Solution`](crate::Solution), in order.
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is used"]
pub struct Steps {
    pub(crate) walk: Walk,
    pub(crate) path: PathRef<'static>,
}

impl Iterator for Steps {
    type Item = Move;

    /// The path has been verified, so no rule is checked again. Nothing here can panic, and so the
    /// optimiser drops whatever the caller does not read, with the tables that it came from.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "only then is the board a constant; it saves 9 kB")]
    fn next(&mut self) -> Option<Move> {
        let before = self.walk;
        let maze = self.walk.maze();
        let (board, Place { mut value, moves, cost, mut marks, .. }) = (maze.board, before.place);
        let index = (moves < self.path.len()).then(|| self.path.at(moves))?;
        for term in part(board.corridors.get(usize::from(index))?.terms, board.terms) {
            // A program links the digit terms, which are most of the code, only if it has them.
            // Any other legal term is the same in a word of 64 bits.
            value = if board.has_digit_terms && term.is_on_digits() {
                term.apply(value, board.division)
            } else {
                term.apply_wrapping(value, board.division, board.wrapping.unwrap_or(Wrapping::I64))
            }
            .ok()?;
        }
        let row = |position: u16| board.positions.get(usize::from(position));
        let ways = row(before.position.index)
            .map_or(&[][..], |row| part(row.transitions, board.transitions));
        let position = ways.iter().find(|way| way.corridor == index).map_or(0, |way| way.to);
        let (room, came_by) = row(position).map_or((0, None), |row| (row.room, row.came_by));
        if board.marks > 0 {
            marks = board.arrive(room, value, board.spend(index, room, marks).ok()?);
        }
        let cost = cost + board.extras.get(usize::from(index)).map_or(1, |extra| extra.cost);
        self.walk = Walk::new(
            maze,
            position,
            Place { value, moves: moves + 1, cost, marks, room, came_by },
        );
        Some(Move { corridor: Corridor { index, maze }, before, after: self.walk })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.path.len() - self.walk.moves_made();
        (left, Some(left))
    }
}

impl ExactSizeIterator for Steps {}

impl FusedIterator for Steps {}

#[inline]
fn part<T>(run: Run, table: &[T]) -> &[T] {
    table.get(run.start as usize..run.end as usize).unwrap_or_default()
}
