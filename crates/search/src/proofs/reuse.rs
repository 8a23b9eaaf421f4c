//! Applies a proof to a maze that differs only in its start, or only in its target.

use arithmaze_core::const_search::Direction;
use arithmaze_core::const_search::intervals::Interval;
use arithmaze_core::raw::{Each, MazeRef, StateClass};

use super::{Proof, ProofKind};

const EVERY_VALUE: Interval = Interval { lo: i64::MIN, hi: i64::MAX };

impl Proof {
    /// A proof for `maze`, whose end `changed` is all that differs from this proof's maze. No move
    /// leads out of an invariant whatever the ends are, so only the new end has to be checked.
    pub(crate) fn reused(&self, maze: &MazeRef<'_>, changed: Each) -> Option<Self> {
        let invariant = self.invariant.as_ref()?;
        let modulus = i64::try_from(invariant.modulus).ok()?;
        let is_at = |end: Each, class: &StateClass| match end {
            Each::Start => {
                class.room == maze.board.entrance && class.came_by == maze.table.position(0).came_by
            }
            Each::Target => maze.board.is_exit(class.room),
        };
        let value_at =
            |end| if end == Each::Start { Some(maze.ends.start) } else { maze.ends.target };
        // The invariant's values at an end, for each row that has the remainder of that end's value.
        let lists_at = |end: Each| {
            let mut lists = Vec::new();
            for (class, list) in &invariant.rows {
                let is_like = |value: i64| value.rem_euclid(modulus) as u64 == class.residue;
                if is_at(end, class) && value_at(end).is_none_or(is_like) {
                    lists.push(&list[..]);
                }
            }
            lists
        };
        let value = value_at(changed)?;
        let holds = |list: &&[Interval]| list.iter().any(|own| own.lo <= value && value <= own.hi);
        let lists = lists_at(changed);
        let missed =
            if invariant.direction == Direction::Forward { Each::Target } else { Each::Start };
        let is_as_before =
            if changed == missed { !lists.iter().any(holds) } else { lists.iter().all(holds) };
        // The rows cover only the remainders that the first proof's start can reach.
        if !is_as_before || (changed == Each::Start && lists.is_empty()) {
            return None;
        }
        let has_ranges = invariant.rows.iter().any(|(_, list)| list[..] != [EVERY_VALUE]);
        if has_ranges || self.kind() == ProofKind::Range || missed == Each::Start {
            let mut values = Vec::new();
            for list in &lists_at(missed) {
                values.extend_from_slice(list);
            }
            return Some(Self::range(maze, invariant.clone(), &values));
        }
        let mut remainders = Vec::new();
        for (class, _) in &invariant.rows {
            if is_at(Each::Target, class) {
                remainders.push(class.residue.into());
            }
        }
        Some(Self::residue(maze, invariant.clone(), &super::residue::distinct(remainders)))
    }
}
