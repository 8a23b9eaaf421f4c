//! Counts solutions where every walk to an exit has the same length, as on tiles that are crossed
//! right and down. Every solution is then a shortest one, so the solver's own count is the total.

use std::collections::VecDeque;

use arithmaze_core::raw::{Board, MazeRef};
use arithmaze_search::Unsolved;

use super::{Counts, Search, Strategy};
use crate::shared::Ordinary;

impl Search<'_> {
    /// The counts within a length, unless solutions may differ in length or the solver cannot count
    /// them exactly.
    pub(super) fn count_one_length(
        &mut self,
        whole: Ordinary<'_>,
        within: usize,
    ) -> Option<Counts> {
        let maze = whole.raw();
        let length = only_length(&maze).filter(|&length| length <= within);
        let length = length.filter(|_| self.strategy == Strategy::Auto)?;
        // A solution counts whatever it costs.
        let board = Board { cost_rows: &[], uniform_cost: Some(1), ..maze.board };
        match self.outcome_of(whole.graph(&MazeRef { board, ..maze })) {
            Ok(path) => {
                let count = path.shortest.filter(|count| count.exact().is_some())?;
                Some(Counts([(length, count)].into()))
            }
            Err(Unsolved::Impossible(_)) => Some(Counts::default()),
            Err(Unsolved::Unknown(_)) => None,
        }
    }
}

/// The length of every walk from the entrance to an exit, if the board allows only one.
pub(super) fn only_length(maze: &MazeRef<'_>) -> Option<usize> {
    let mut depths = vec![None; maze.table.position_count()];
    depths[0] = Some(0);
    let mut queue = VecDeque::from([(0, 0)]);
    let mut length = None;
    while let Some((position, depth)) = queue.pop_front() {
        if maze.is_exit(position) && *length.get_or_insert(depth) != depth {
            return None;
        }
        for by in maze.table.transitions_from(position) {
            match depths[usize::from(by.to)].replace(depth + 1) {
                None => queue.push_back((by.to, depth + 1)),
                Some(known) if known != depth + 1 => return None,
                Some(_) => {}
            }
        }
    }
    length
}
