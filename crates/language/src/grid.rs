//! Tiles: where each is, what it is called, and the steps between them.

use std::fmt;

use arithmaze_core::{BorrowedOperation, Guard, Term};

/// A place in a grid of tiles, counted from 0 at the top left. It prints as its name: `b1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// How far down it is.
    pub row: usize,
    /// How far to the right.
    pub column: usize,
}

impl Cell {
    /// The cell that has a name.
    #[doc(hidden)]
    pub fn named(name: &str) -> Option<Self> {
        let digits = name.trim_start_matches(|c: char| c.is_ascii_lowercase());
        let mut column = 0_usize;
        for letter in name[..name.len() - digits.len()].bytes() {
            column = column.checked_mul(26)?.checked_add(usize::from(letter - b'a') + 1)?;
        }
        let row = digits.parse::<usize>().ok()?.checked_sub(1)?;
        Some(Self { row, column: column.checked_sub(1)? })
    }

    /// The way from here to a neighbour.
    #[doc(hidden)]
    pub fn toward(self, other: Self) -> Offset {
        Offset { down: other.row.cmp(&self.row) as i8, right: other.column.cmp(&self.column) as i8 }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut name, mut column) = ((self.row + 1).to_string(), self.column + 1);
        while column > 0 {
            name.insert(0, char::from(b'a' + ((column - 1) % 26) as u8));
            column = (column - 1) / 26;
        }
        f.pad(&name)
    }
}

/// A step to a neighbour. Each part is -1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset {
    pub down: i8,
    pub right: i8,
}

impl Offset {
    pub fn direction(self) -> TileDirection {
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
    /// `diagonal`, which is all four.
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

/// The rows of a tile maze, as they were written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(crate) rows: Vec<Vec<Option<Tile>>>,
    pub(crate) directions: Vec<TileDirection>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tile {
    pub terms: Vec<Term>,
    pub guards: Vec<Guard>,
    pub cost: u64,
    pub label: String,
}

impl Grid {
    /// How many rows it has.
    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    /// How long each is.
    pub fn columns(&self) -> usize {
        self.rows[0].len()
    }

    /// What stepping onto a tile does, or `None` for a wall or a cell outside the grid.
    pub fn tile(&self, cell: Cell) -> Option<BorrowedOperation<'_>> {
        let Tile { terms, guards, cost, label } =
            self.rows.get(cell.row)?.get(cell.column)?.as_ref()?;
        Some(BorrowedOperation::new(terms, guards, *cost, label))
    }

    /// The ways to step, in the order of their type.
    pub fn directions(&self) -> &[TileDirection] {
        &self.directions
    }
}
