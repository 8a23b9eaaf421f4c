//! Goes over a solution's moves, with as little code as will do.

use core::iter::FusedIterator;

use crate::raw::PathRef;
use crate::{Corridor, Move, Walk};

/// The moves of a [`Solution`](crate::Solution), in order.
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is used"]
pub struct Steps {
    pub(crate) walk: Walk,
    pub(crate) path: PathRef<'static>,
}

impl Iterator for Steps {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let made = self.walk.moves_made();
        let index = (made < self.path.len()).then(|| self.path.at(made))?;
        let step = self.walk.make(Corridor { index, maze: self.walk.maze() }).ok()?;
        self.walk = step.after;
        Some(step)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.path.len() - self.walk.moves_made();
        (left, Some(left))
    }
}

impl ExactSizeIterator for Steps {}

impl FusedIterator for Steps {}
