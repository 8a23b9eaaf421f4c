//! The rows of a maze's tables, and the bytes that each is stored as.
//!
//! A table is an array of little-endian rows, and a row is decoded only when it is read. The
//! compiler takes a byte string far faster than an array of structs, and const evaluation then
//! touches only the rows on a path. The limits on a maze keep each field within its bits.

/// The indices `start..end` of an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    pub start: u32,
    pub end: u32,
}

impl Run {
    pub const EMPTY: Self = Self { start: 0, end: 0 };

    /// The run's part of an array. The verifier refuses a run that is outside its array, so this gives
    /// nothing for one, in less code than a panic would add to a user's program.
    #[inline]
    pub const fn of<T>(self, table: &[T]) -> &[T] {
        let Some((to_end, _)) = table.split_at_checked(self.end as usize) else { return &[] };
        let Some((_, part)) = to_end.split_at_checked(self.start as usize) else { return &[] };
        part
    }

    /// The same for a text.
    pub const fn of_text(self, text: &str) -> &str {
        let Some((to_end, _)) = text.split_at_checked(self.end as usize) else { return "" };
        let Some((_, part)) = to_end.split_at_checked(self.start as usize) else { return "" };
        part
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomRow {
    pub exit: bool,
    /// Bytes of the board's `names`.
    pub name: Run,
    /// The corridors that lead out of this room, among the board's doors.
    pub doors: Run,
}

impl RoomRow {
    /// The first byte says whether the room is an exit.
    pub const fn pack(self) -> [u8; 16] {
        let name = (self.name.start as u128) << 32 | (self.name.end as u128) << 64;
        let doors = (self.doors.start as u128) << 96 | (self.doors.end as u128) << 112;
        (self.exit as u128 | name | doors).to_le_bytes()
    }

    #[inline]
    pub const fn unpack(row: [u8; 16]) -> Self {
        let word = u128::from_le_bytes(row);
        Self {
            exit: row[0] != 0,
            name: Run { start: (word >> 32) as u32, end: (word >> 64) as u32 },
            doors: Run { start: (word >> 96) as u16 as u32, end: (word >> 112) as u32 },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CorridorRow {
    pub from: u16,
    pub to: u16,
    pub two_way: bool,
    /// The corridor's own terms, followed by those of `after`.
    pub terms: Run,
}

/// The run in the last four bytes of a row: a corridor's terms, or its guards. This is a macro
/// because every move reads those, and const evaluation has a limit on calls.
macro_rules! run_in {
    ($row:expr) => {{
        let [.., low, middle, high, count] = $row;
        let start = low as u32 | (middle as u32) << 8 | (high as u32) << 16;
        $crate::model::Run { start, end: start + count as u32 }
    }};
}
pub(crate) use run_in;

impl CorridorRow {
    pub const fn pack(self) -> [u8; 8] {
        let rooms = self.from as u64 | (self.to as u64) << 16 | (self.two_way as u64) << 31;
        let count = (self.terms.end - self.terms.start) as u64;
        (rooms | (self.terms.start as u64) << 32 | count << 56).to_le_bytes()
    }

    #[inline]
    pub const fn unpack(row: [u8; 8]) -> Self {
        Self {
            from: row[0] as u16 | (row[1] as u16) << 8,
            to: row[2] as u16 | (row[3] as u16 & 0x7f) << 8,
            two_way: row[3] > 0x7f,
            terms: run_in!(row),
        }
    }
}

/// A corridor's guards, limit on uses and label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CorridorRules {
    pub guards: Run,
    pub uses: Option<u32>,
    /// The index of the first of the marks that count its uses.
    pub mark: u8,
    /// Bytes of the board's `names`. The run is empty if there is no label.
    pub label: Run,
}

impl CorridorRules {
    pub const NONE: Self = Self { guards: Run::EMPTY, uses: None, mark: 0, label: Run::EMPTY };

    pub const fn pack(self) -> [u8; 16] {
        let uses = if let Some(uses) = self.uses { uses as u128 | 1 << 32 } else { 0 };
        let label = (self.label.end - self.label.start) as u128 | (self.label.start as u128) << 16;
        let guards =
            self.guards.start as u128 | ((self.guards.end - self.guards.start) as u128) << 24;
        (uses | (self.mark as u128) << 40 | label << 48 | guards << 96).to_le_bytes()
    }

    #[inline]
    pub const fn unpack(row: [u8; 16]) -> Self {
        let word = u128::from_le_bytes(row);
        let start = (word >> 64) as u32;
        Self {
            guards: run_in!(row),
            uses: if row[4] == 0 { None } else { Some(word as u32) },
            mark: row[5],
            label: Run { start, end: start.wrapping_add((word >> 48) as u16 as u32) },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PositionRow {
    pub room: u16,
    /// `None` at the entrance, and everywhere if U-turns are allowed.
    pub came_by: Option<u16>,
    pub transitions: Run,
}

impl PositionRow {
    /// The first two bytes are the room.
    pub const fn pack(self) -> [u8; 16] {
        let came_by =
            if let Some(corridor) = self.came_by { corridor as u128 | 1 << 16 } else { 0 };
        let transitions = self.transitions.start as u128 | (self.transitions.end as u128) << 32;
        (self.room as u128 | came_by << 16 | transitions << 64).to_le_bytes()
    }

    #[inline]
    pub const fn unpack(row: [u8; 16]) -> Self {
        let word = u128::from_le_bytes(row);
        Self {
            room: word as u16,
            came_by: if row[4] == 0 { None } else { Some((word >> 16) as u16) },
            transitions: Run { start: (word >> 64) as u32, end: (word >> 96) as u32 },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TransitionRow {
    pub corridor: u16,
    /// The position that the move leads to.
    pub to: u16,
}

impl TransitionRow {
    #[inline]
    pub const fn pack(self) -> [u8; 4] {
        [self.corridor as u8, (self.corridor >> 8) as u8, self.to as u8, (self.to >> 8) as u8]
    }

    #[inline]
    pub const fn unpack([a, b, c, d]: [u8; 4]) -> Self {
        Self { corridor: a as u16 | (b as u16) << 8, to: c as u16 | (d as u16) << 8 }
    }
}
