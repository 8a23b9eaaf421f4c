//! Packs the rows of a large board into bytes, and unpacks them during const evaluation.
//!
//! The compiler takes several times as long over a struct literal as const evaluation takes to
//! unpack it from a byte string. Each row is one little-endian integer, and its fields are unpacked
//! in the loop itself, because every call costs const evaluation as much as several fields do.

use crate::Term;
use crate::model::{CorridorRow, CorridorRules, PositionRow, RoomRow, Run, TransitionRow};

/// A row that can be packed. The function in this module with its table's name unpacks it.
pub trait Packed {
    /// How many of the low bytes of [`pack`](Self::pack) are used.
    const BYTES: usize;

    /// Returns `None` for a row of a rare kind. Its table is then written as literals.
    fn pack(&self) -> Option<u128>;
}

/// Puts some numbers side by side, the first in the lowest bits. Each comes with its width in bits,
/// and the result is `None` if one does not fit.
fn join(mut fields: &[(u64, u32)]) -> Option<u128> {
    let mut word = 0;
    while let &[ref lower @ .., (field, bits)] = fields {
        if field as u128 >> bits != 0 {
            return None;
        }
        word = word << bits | field as u128;
        fields = lower;
    }
    Some(word)
}

/// Defines how a type is packed, and the function that unpacks a table of it. A row is unpacked from
/// a `u128`, or from its bytes if their number is given.
macro_rules! packed {
    ($table:ident: $row:ty, |$this:ident| $fields:expr, |$word:ident| $unpacked:expr) => {
        packed!($table: $row, 16, |$this| $fields, |bytes| {
            let $word = u128::from_le_bytes(bytes);
            $unpacked
        });
    };
    ($table:ident: $row:ty, $size:literal, |$this:ident| $fields:expr, |$bytes:pat_param| $unpacked:expr) => {
        impl Packed for $row {
            const BYTES: usize = $size;

            fn pack(&self) -> Option<u128> {
                let $this = *self;
                join(&$fields)
            }
        }

        pub const fn $table<const N: usize>(bytes: &[u8]) -> [$row; N] {
            let chunks = bytes.as_chunks::<$size>().0;
            let $bytes = [0_u8; $size];
            let mut rows = [$unpacked; N];
            let mut index = 0;
            while index < N {
                let $bytes = chunks[index];
                rows[index] = $unpacked;
                index += 1;
            }
            rows
        }
    };
}

packed!(doors: u16, 2, |door| [(door.into(), 16)], |[low, high]| low as u16 | (high as u16) << 8);

pub use doors as cells;

packed!(transitions: TransitionRow, 4,
    |by| [(by.corridor.into(), 16), (by.to.into(), 16)],
    |[a, b, c, d]| TransitionRow { corridor: a as u16 | (b as u16) << 8, to: c as u16 | (d as u16) << 8 }
);

packed!(corridors: CorridorRow,
    |row| [
        (row.from.into(), 16),
        (row.to.into(), 16),
        (row.terms.start.into(), 32),
        (row.terms.end.into(), 32),
        (row.two_way.into(), 1),
    ],
    |word| CorridorRow {
        from: word as u16,
        to: (word >> 16) as u16,
        terms: Run { start: (word >> 32) as u32, end: (word >> 64) as u32 },
        two_way: word >= 1 << 96,
    }
);

packed!(rooms: RoomRow,
    |row| [
        (row.name.start.into(), 32),
        (row.name.end.into(), 32),
        (row.doors.start.into(), 16),
        (row.doors.end.into(), 16),
        (row.exit.into(), 1),
    ],
    |word| RoomRow {
        name: Run { start: word as u32, end: (word >> 32) as u32 },
        doors: Run { start: (word >> 64) as u16 as u32, end: (word >> 80) as u16 as u32 },
        exit: word >= 1 << 96,
    }
);

packed!(positions: PositionRow,
    |row| [
        (row.room.into(), 16),
        (row.came_by.unwrap_or(0).into(), 16),
        (row.transitions.start.into(), 32),
        (row.transitions.end.into(), 32),
        (row.came_by.is_some().into(), 1),
    ],
    |word| PositionRow {
        room: word as u16,
        came_by: if word >= 1 << 96 { Some((word >> 16) as u16) } else { None },
        transitions: Run { start: (word >> 32) as u32, end: (word >> 64) as u32 },
    }
);

packed!(extras: CorridorRules,
    |row| [
        (row.cost, 40),
        (row.guards.start.into(), 20),
        (row.guards.end.into(), 20),
        (row.label.start.into(), 24),
        (row.label.end.into(), 24),
        (row.uses.is_some().into(), 0),
    ],
    |word| CorridorRules {
        cost: word as u64 & 0xFF_FFFF_FFFF,
        guards: Run { start: (word >> 40) as u32 & 0xF_FFFF, end: (word >> 60) as u32 & 0xF_FFFF },
        label: Run { start: (word >> 80) as u32 & 0xFF_FFFF, end: (word >> 104) as u32 },
        uses: None,
        mark: 0,
    }
);

packed!(terms: Term,
    |term| match term {
        Term::Add(n) => [(n as u64, 64), (0, 2)],
        Term::Mul(n) => [(n as u64, 64), (1, 2)],
        Term::Div(n) => [(n as u64, 64), (2, 2)],
        _ => return None,
    },
    |word| match word >> 64 {
        0 => Term::Add(word as i64),
        1 => Term::Mul(word as i64),
        _ => Term::Div(word as i64),
    }
);
