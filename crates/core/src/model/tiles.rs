//! Tiles: where each is, what it is called, and the steps between them.

use core::fmt::{self, Write};

use super::Board;
use crate::format::pad;

/// The entry of [`Board::cell_rows`] for a wall.
pub const WALL: u16 = u16::MAX;

/// A place in a grid of tiles, counted from 0 at the top left. It prints as its name: `b1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The index of the row, from the top.
    pub row: usize,
    /// The index of the column, from the left.
    pub column: usize,
}

impl Cell {
    /// Parses the name of a cell, such as `b1`.
    #[doc(hidden)]
    pub const fn named(name: &str) -> Option<Self> {
        // No grid has a name this long, and a shorter one cannot overflow.
        const LONGEST: usize = 12;
        let mut rest = name.as_bytes();
        let mut column = 0_u64;
        let mut row = 0_u64;
        if rest.len() > LONGEST {
            return None;
        }
        while let [letter @ b'a'..=b'z', later @ ..] = rest {
            column = 26 * column + (*letter - b'a') as u64 + 1;
            rest = later;
        }
        while let [digit @ b'0'..=b'9', later @ ..] = rest {
            row = 10 * row + (*digit - b'0') as u64;
            rest = later;
        }
        match (rest, row, column) {
            ([], 1..=0xFFFF, 1..=0xFFFF) => {
                Some(Self { row: row as usize - 1, column: column as usize - 1 })
            }
            _ => None,
        }
    }

    /// The way from here to a neighbour.
    #[doc(hidden)]
    pub const fn toward(self, other: Self) -> Offset {
        Offset {
            down: (other.row > self.row) as i8 - (other.row < self.row) as i8,
            right: (other.column > self.column) as i8 - (other.column < self.column) as i8,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{}{}", Letters(self.column), self.row as u128 + 1))
    }
}

/// Prints a column's index as `a` to `z`, and then `aa` and so on.
struct Letters(usize);

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 >= 26 {
            Self(self.0 / 26 - 1).fmt(f)?;
        }
        f.write_char(char::from(b'a' + (self.0 % 26) as u8))
    }
}

/// A step to a neighbour. Each part is -1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset {
    pub down: i8,
    pub right: i8,
}

impl Offset {
    /// The eight steps, in the reading order of the tiles that they lead to.
    pub const ALL: [Self; 8] = [
        Self { down: -1, right: -1 },
        Self { down: -1, right: 0 },
        Self { down: -1, right: 1 },
        Self { down: 0, right: -1 },
        Self { down: 0, right: 1 },
        Self { down: 1, right: -1 },
        Self { down: 1, right: 0 },
        Self { down: 1, right: 1 },
    ];

    pub const fn direction(self) -> TileDirection {
        match (self.down, self.right) {
            (-1, 0) => TileDirection::Up,
            (1, 0) => TileDirection::Down,
            (0, -1) => TileDirection::Left,
            (0, 1) => TileDirection::Right,
            _ => TileDirection::Diagonal,
        }
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let down = ["up", "", "down"][(self.down + 1) as usize];
        let right = ["left", "", "right"][(self.right + 1) as usize];
        write!(f, "{down}{}{right}", if self.down != 0 && self.right != 0 { "-" } else { "" })
    }
}

/// A way to step from a tile. It prints as its word after `directions`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TileDirection {
    /// `up`
    Up,
    /// `down`
    Down,
    /// `left`
    Left,
    /// `right`
    Right,
    /// `diagonal`, which means the four diagonal steps.
    Diagonal,
}

impl TileDirection {
    #[doc(hidden)]
    pub const WORDS: [(&str, Self); 5] = [
        ("up", Self::Up),
        ("down", Self::Down),
        ("left", Self::Left),
        ("right", Self::Right),
        ("diagonal", Self::Diagonal),
    ];
    #[doc(hidden)]
    pub const DEFAULT: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}

impl fmt::Display for TileDirection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::WORDS[*self as usize].0)
    }
}

impl Board<'_> {
    pub const fn is_tiled(&self) -> bool {
        self.columns > 0
    }

    /// The rows and the columns of a tile maze.
    pub const fn grid_size(&self) -> Option<(usize, usize)> {
        let columns = self.columns as usize;
        if self.is_tiled() { Some((self.cell_rows.len() / columns, columns)) } else { None }
    }

    /// The room that is at a cell.
    pub const fn tile(&self, cell: Cell) -> Option<u16> {
        match self.grid_size() {
            Some((rows, columns)) if cell.row < rows && cell.column < columns => {
                let room = u16::from_le_bytes(self.cell_rows[cell.row * columns + cell.column]);
                if room == WALL { None } else { Some(room) }
            }
            _ => None,
        }
    }

    /// The cell that a room is at, if it is a tile.
    pub const fn cell(&self, room: u16) -> Option<Cell> {
        if self.is_tiled() { Cell::named(self.name(room)) } else { None }
    }

    /// Whether a walk starts in the room `outside`, as under `enter from`.
    pub const fn starts_outside(&self) -> bool {
        self.is_tiled() && self.cell(self.entrance).is_none()
    }

    /// Whether a corridor is a step of a tile maze in some direction. A step from outside goes
    /// straight in across any edge that its tile is on.
    pub const fn leads(&self, corridor: u16, way: Offset) -> bool {
        let ends = self.corridor(corridor);
        let (Some(to), Some((rows, columns))) = (self.cell(ends.to), self.grid_size()) else {
            return false;
        };
        match (self.cell(ends.from), way.down, way.right) {
            (Some(from), ..) => {
                from.toward(to).down == way.down && from.toward(to).right == way.right
            }
            (None, 1, 0) => to.row == 0,
            (None, -1, 0) => to.row + 1 == rows,
            (None, 0, 1) => to.column == 0,
            (None, 0, -1) => to.column + 1 == columns,
            (None, ..) => false,
        }
    }
}
