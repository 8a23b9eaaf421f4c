//! A maze's rooms, its corridors, and their operations.

use super::{CorridorRow, CorridorRules, Guard, NamedNumber, RoomRow, run_in};
use crate::Term;

/// Rooms, corridors and their operations. The fields whose names end in `rows` are
/// packed into bytes, so read them through the methods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board<'a> {
    pub title: Option<&'a str>,
    /// Every room's name and every label, end to end.
    pub names: &'a str,
    pub room_rows: &'a [[u8; 16]],
    /// The corridors out of each room in turn. With this index, the transition table can be shown
    /// complete in linear time and with no scratch memory.
    pub door_rows: &'a [[u8; 2]],
    pub entrance: u16,
    /// The rooms that a solution must visit.
    pub visit: &'a [u16],

    pub corridor_rows: &'a [[u8; 8]],
    /// One for each corridor, or none if every move costs 1.
    pub cost_rows: &'a [[u8; 8]],
    /// What a move costs, if all moves are known to cost the same. The cheapest solution is then
    /// the shortest.
    pub uniform_cost: Option<u64>,
    /// One for each corridor, or none if all are [`CorridorRules::NONE`].
    pub rule_rows: &'a [[u8; 16]],
    pub terms: &'a [Term],
    /// How many terms follow every operation.
    pub after: u8,
    pub guards: &'a [Guard],
    /// The numbers that the value is a code for, if the maze has several.
    pub numbers: &'a [NamedNumber],

    /// The length of a row of tiles, or 0 if the maze is not made of tiles.
    pub columns: u16,
    /// For each cell of a tile maze in reading order, its room or [`WALL`](super::WALL). Such a
    /// room is named after its cell.
    pub cell_rows: &'a [[u8; 2]],
}

impl<'a> Board<'a> {
    /// The value of each field that generated code leaves out.
    pub const EMPTY: Self = Self {
        title: None,
        names: "",
        room_rows: &[],
        door_rows: &[],
        entrance: 0,
        visit: &[],
        corridor_rows: &[],
        cost_rows: &[],
        uniform_cost: Some(1),
        rule_rows: &[],
        terms: &[],
        after: 0,
        guards: &[],
        numbers: &[],
        columns: 0,
        cell_rows: &[],
    };

    #[inline]
    pub const fn room_count(&self) -> usize {
        self.room_rows.len()
    }

    #[inline]
    pub const fn room(&self, room: u16) -> RoomRow {
        RoomRow::unpack(self.room_rows[room as usize])
    }

    #[inline]
    pub const fn is_exit(&self, room: u16) -> bool {
        self.room_rows[room as usize][0] != 0
    }

    pub const fn name(&self, room: u16) -> &'a str {
        self.room(room).name.of_text(self.names)
    }

    /// The corridor at an index of some room's [`doors`](RoomRow::doors).
    #[inline]
    pub const fn door(&self, index: u32) -> u16 {
        u16::from_le_bytes(self.door_rows[index as usize])
    }

    /// The corridors that lead out of a room, in the order in which they were declared.
    #[inline]
    pub fn doors_of(&self, room: u16) -> impl ExactSizeIterator<Item = u16> + Clone + use<'a> {
        self.room(room).doors.of(self.door_rows).iter().map(|&row| u16::from_le_bytes(row))
    }

    #[inline]
    pub const fn corridor_count(&self) -> usize {
        self.corridor_rows.len()
    }

    #[inline]
    pub const fn corridor(&self, corridor: u16) -> CorridorRow {
        CorridorRow::unpack(self.corridor_rows[corridor as usize])
    }

    /// The room that a corridor leads to from `room`, if it can be entered there.
    #[inline]
    pub const fn other_end(&self, corridor: u16, room: u16) -> Option<u16> {
        match self.corridor(corridor) {
            CorridorRow { from, to, .. } if from == room => Some(to),
            CorridorRow { from, to, two_way: true, .. } if to == room => Some(from),
            _ => None,
        }
    }

    #[inline]
    pub const fn cost(&self, corridor: u16) -> u64 {
        let index = corridor as usize;
        if index < self.cost_rows.len() { u64::from_le_bytes(self.cost_rows[index]) } else { 1 }
    }

    /// The lowest and the highest cost of a move.
    pub const fn cost_range(&self) -> [u64; 2] {
        let (mut least, mut most) = match self.uniform_cost {
            Some(cost) => return [cost; 2],
            None => (u64::MAX, 0),
        };
        let mut corridor = 0;
        while corridor < self.corridor_count() {
            let cost = self.cost(corridor as u16);
            least = if cost < least { cost } else { least };
            most = if cost > most { cost } else { most };
            corridor += 1;
        }
        [least, most]
    }

    #[inline]
    pub const fn rules_of(&self, corridor: u16) -> CorridorRules {
        let index = corridor as usize;
        if index < self.rule_rows.len() {
            CorridorRules::unpack(self.rule_rows[index])
        } else {
            CorridorRules::NONE
        }
    }

    /// All the terms that a corridor applies, including those of `after`.
    #[inline]
    pub const fn terms_of(&self, corridor: u16) -> &'a [Term] {
        run_in!(self.corridor_rows[corridor as usize]).of(self.terms)
    }

    /// The terms of a corridor's operation, without those of `after`.
    #[inline]
    pub(crate) const fn own_terms(&self, corridor: u16) -> &'a [Term] {
        let mut terms = run_in!(self.corridor_rows[corridor as usize]);
        terms.end -= self.after as u32;
        terms.of(self.terms)
    }

    pub const fn guards_of(&self, corridor: u16) -> &'a [Guard] {
        match self.guards {
            [] => &[],
            guards => run_in!(self.rule_rows[corridor as usize]).of(guards),
        }
    }

    /// The terms that follow every operation.
    pub const fn after_terms(&self) -> &'a [Term] {
        self.terms.split_at(self.terms.len() - self.after as usize).1
    }
}
