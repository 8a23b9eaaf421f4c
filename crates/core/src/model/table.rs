//! A maze's transition table.

use super::{PositionRow, TransitionRow};

/// For each position, its moves and where they lead. The first position is the entrance.
///
/// The rows are packed into bytes, so read them through the methods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PositionTable<'a> {
    pub position_rows: &'a [[u8; 16]],
    pub transition_rows: &'a [[u8; 4]],
}

impl<'a> PositionTable<'a> {
    #[inline]
    pub const fn position_count(&self) -> usize {
        self.position_rows.len()
    }

    #[inline]
    pub const fn position(&self, position: u16) -> PositionRow {
        PositionRow::unpack(self.position_rows[position as usize])
    }

    /// The same with no panic, whose message would add to a user's program.
    #[inline]
    pub(crate) fn get(&self, position: u16) -> Option<PositionRow> {
        self.position_rows.get(usize::from(position)).copied().map(PositionRow::unpack)
    }

    /// The room that a position is in.
    #[inline]
    pub const fn room(&self, position: u16) -> u16 {
        let [low, high, ..] = self.position_rows[position as usize];
        low as u16 | (high as u16) << 8
    }

    #[inline]
    pub const fn transition_count(&self) -> usize {
        self.transition_rows.len()
    }

    /// The transition at an index of some position's [`transitions`](PositionRow::transitions).
    #[inline]
    pub const fn transition(&self, index: u32) -> TransitionRow {
        TransitionRow::unpack(self.transition_rows[index as usize])
    }

    /// The moves from a position, in the order in which their corridors were declared.
    #[inline]
    pub fn transitions_from(
        &self,
        position: u16,
    ) -> impl ExactSizeIterator<Item = TransitionRow> + Clone + use<'a> {
        let rows = self.position(position).transitions.of(self.transition_rows);
        rows.iter().map(|&row| TransitionRow::unpack(row))
    }

    /// The position that a corridor leads to. The corridor must be one of this position's moves.
    pub const fn position_after(&self, position: u16, corridor: u16) -> u16 {
        let mut index = self.position(position).transitions.start;
        while self.transition(index).corridor != corridor {
            index += 1;
        }
        self.transition(index).to
    }
}
