//! The shapes of invented boards.

use std::{fmt, str::FromStr};

use crate::Error;

const MOST_ROOMS: usize = 26;

/// The shape of an invented board. It prints and parses as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// Rooms in a line, with two corridors between neighbours, as on the classic board.
    Row,
    /// Rooms in a circle, with two corridors between neighbours.
    Ring,
    /// Rooms on a square grid.
    Grid,
    /// A calculator's keys.
    Buttons,
    /// A grid of tiles, crossed from the top left to the bottom right.
    Tiles,
}

const SHAPES: [(&str, Shape); 5] = [
    ("row", Shape::Row),
    ("ring", Shape::Ring),
    ("grid", Shape::Grid),
    ("buttons", Shape::Buttons),
    ("tiles", Shape::Tiles),
];

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(SHAPES[*self as usize].0)
    }
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found = SHAPES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        found.map(|&(_, shape)| shape).ok_or_else(|| {
            Error::new("this is no shape of board", "write row, ring, grid, buttons or tiles")
        })
    }
}

/// The size of an invented board. It parses from `4` or `3x4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    /// A number of rooms or buttons, or the side of a square grid.
    Count(usize),
    /// A grid's rows and columns.
    Grid(usize, usize),
}

impl Size {
    /// The squarest grid whose far corner is `steps` moves away.
    pub(super) fn across(steps: usize) -> Self {
        Self::Grid((steps / 2 + 1).clamp(2, 8), (steps.div_ceil(2) + 1).clamp(2, 8))
    }

    /// How many steps away a grid's far corner is.
    pub(super) fn steps(self) -> usize {
        let (Self::Count(rows @ columns) | Self::Grid(rows, columns)) = self;
        (rows + columns).saturating_sub(2)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let number = |text: &str| {
            text.parse::<u8>().map(usize::from).map_err(|_| {
                Error::new("this is no size", "write a small number, such as 4 or 3x4")
            })
        };
        match text.split_once(['x', 'X', '×']) {
            Some((rows, columns)) => Ok(Self::Grid(number(rows)?, number(columns)?)),
            None => Ok(Self::Count(number(text)?)),
        }
    }
}

/// Two rooms, and how many corridors join them.
pub(super) struct InventedLink {
    pub from: usize,
    pub to: usize,
    pub corridors: usize,
}

/// A board without its operations. Room 0 is the entrance.
pub(super) enum Skeleton {
    Buttons(usize),
    Rooms { links: Vec<InventedLink>, exit: usize },
    Tiles { rows: usize, columns: usize },
}

impl Skeleton {
    /// The most operations that must differ from each other.
    pub fn most_together(&self) -> usize {
        match self {
            Self::Buttons(buttons) => *buttons,
            Self::Tiles { .. } => 2,
            Self::Rooms { links, .. } => links.iter().map(|link| link.corridors).max().unwrap_or(0),
        }
    }

    /// A board on which a walk of `length` moves can end at the exit.
    pub fn new(shape: Shape, size: Option<Size>, length: usize) -> Result<Self, Error> {
        let link = |from, to, corridors| InventedLink { from, to, corridors };
        // With no U-turns, a room with two corridors offers no choice. So rows and rings
        // have two between each pair of rooms. Exits are listed best first, with their distance.
        let (links, exits): (Vec<InventedLink>, Vec<(usize, usize)>) = match (shape, size) {
            (Shape::Buttons, Some(Size::Count(buttons @ 2..=12))) => {
                return Ok(Self::Buttons(buttons));
            }
            (Shape::Tiles, Some(Size::Grid(rows @ 2..=8, columns @ 2..=8))) => {
                return Ok(Self::Tiles { rows, columns });
            }
            (Shape::Tiles, None) => {
                return Self::new(shape, Some(Size::across(length.min(6 + length % 2))), length);
            }
            (Shape::Row, None) => {
                return Self::new(shape, Some(Size::Count(3 + length % 2)), length);
            }
            (Shape::Ring, None) => return Self::new(shape, Some(Size::Count(5)), length),
            (Shape::Grid, None) => return Self::new(shape, Some(Size::Count(3)), length),
            (Shape::Grid | Shape::Tiles, Some(Size::Count(across))) => {
                return Self::new(shape, Some(Size::Grid(across, across)), length);
            }
            (Shape::Row, Some(Size::Count(rooms @ 2..=MOST_ROOMS))) => (
                (1..rooms).map(|room| link(room - 1, room, 2)).collect(),
                (0..rooms).rev().map(|room| (room, room)).collect(),
            ),
            (Shape::Ring, Some(Size::Count(rooms @ 3..=MOST_ROOMS))) => {
                let links = (0..rooms).map(|room| link(room, (room + 1) % rooms, 2)).collect();
                (links, (0..=rooms / 2).rev().map(|room| (room, room)).collect())
            }
            (Shape::Grid, Some(Size::Grid(rows @ 2..=8, columns @ 2..=8))) => {
                let (rooms, corridors) = (rows * columns, if rows * columns == 4 { 2 } else { 1 });
                let across = (0..rooms)
                    .filter(|room| (room + 1) % columns != 0)
                    .map(|room| link(room, room + 1, corridors));
                let down = (0..rooms - columns).map(|room| link(room, room + columns, corridors));
                let edge =
                    (0..rooms).rev().filter(|&room| room < columns || (room + 1) % columns == 0);
                (
                    across.chain(down).collect(),
                    edge.map(|room| (room, room / columns + room % columns)).collect(),
                )
            }
            _ => {
                let help = format!(
                    "a row has 2 to {MOST_ROOMS} rooms, a ring 3 to {MOST_ROOMS}, a grid or tiles 2x2 to 8x8, and a keypad 2 to 12 buttons"
                );
                return Err(Error::new("--size does not suit this board", help));
            }
        };
        let reachable = exits
            .into_iter()
            .find(|&(_, distance)| distance <= length && (length - distance).is_multiple_of(2));
        Ok(Self::Rooms { links, exit: reachable.map_or(0, |(room, _)| room) })
    }
}

/// `A` to `Z`, then `AA`.
pub(super) fn room_name(room: usize) -> String {
    let letter = |index: usize| char::from(b'A' + index as u8);
    (room / 26).checked_sub(1).map(letter).into_iter().chain([letter(room % 26)]).collect()
}
