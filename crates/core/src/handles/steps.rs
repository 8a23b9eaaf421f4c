//! Goes over a solution's moves.

use core::iter::FusedIterator;

use crate::model::Corridors;
use crate::{Move, Walk};

/// The moves of a [`Solution`](crate::Solution), in order.
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is used"]
pub struct Steps {
    pub(crate) walk: Walk,
    pub(crate) path: Corridors<'static>,
}

impl Iterator for Steps {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let index = self.path.next()?;
        let step = self.walk.follow(self.walk.transitions().find(|by| by.corridor == index)?)?;
        self.walk = step.after;
        Some(step)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.path.size_hint()
    }
}

impl ExactSizeIterator for Steps {}

impl FusedIterator for Steps {}
