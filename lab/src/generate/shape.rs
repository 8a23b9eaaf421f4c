//! The shapes of invented boards.

use std::str::FromStr;

use clap::ValueEnum;

use crate::status::Failure;

const MOST_ROOMS: usize = 26;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Shape {
    Row,
    Ring,
    Grid,
    Buttons,
}

/// `4`, or `3x4`.
#[derive(Clone, Copy)]
pub struct Size(usize, Option<usize>);

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| {
            text.parse::<u8>()
                .map(usize::from)
                .map_err(|_| "write a small number, such as 4 or 3x4")
        };
        match text.split_once(['x', 'X', '×']) {
            Some((rows, columns)) => Ok(Self(number(rows)?, Some(number(columns)?))),
            None => Ok(Self(number(text)?, None)),
        }
    }
}

/// Two rooms, and how many corridors join them.
pub struct Link {
    pub from: usize,
    pub to: usize,
    pub corridors: usize,
}

/// A board without its operations. Room 0 is the entrance.
pub enum Frame {
    Buttons(usize),
    Rooms { links: Vec<Link>, exit: usize },
}

impl Frame {
    /// A board on which a walk of `length` moves can end at the exit.
    pub fn new(shape: Shape, size: Option<Size>, length: usize) -> Result<Self, Failure> {
        let link = |from, to, corridors| Link { from, to, corridors };
        // With no U-turns, a room with two corridors offers no choice. So rows and rings
        // have two between each pair of rooms. Exits are listed best first, with their distance.
        let (links, exits): (Vec<Link>, Vec<(usize, usize)>) = match (shape, size) {
            (Shape::Buttons, None) => return Ok(Self::Buttons(4)),
            (Shape::Buttons, Some(Size(buttons @ 2..=12, None))) => {
                return Ok(Self::Buttons(buttons));
            }
            (Shape::Row, None) => {
                return Self::new(shape, Some(Size(3 + length % 2, None)), length);
            }
            (Shape::Ring, None) => return Self::new(shape, Some(Size(5, None)), length),
            (Shape::Grid, None) => return Self::new(shape, Some(Size(3, None)), length),
            (Shape::Grid, Some(Size(across, None))) => {
                return Self::new(shape, Some(Size(across, Some(across))), length);
            }
            (Shape::Row, Some(Size(rooms @ 2..=MOST_ROOMS, None))) => (
                (1..rooms).map(|room| link(room - 1, room, 2)).collect(),
                (0..rooms).rev().map(|room| (room, room)).collect(),
            ),
            (Shape::Ring, Some(Size(rooms @ 3..=MOST_ROOMS, None))) => {
                let links = (0..rooms).map(|room| link(room, (room + 1) % rooms, 2)).collect();
                (links, (0..=rooms / 2).rev().map(|room| (room, room)).collect())
            }
            (Shape::Grid, Some(Size(rows @ 2..=8, Some(columns @ 2..=8)))) => {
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
                    "a row has 2 to {MOST_ROOMS} rooms, a ring 3 to {MOST_ROOMS}, a grid 2x2 to 8x8, and a keypad 2 to 12 buttons"
                );
                return Err(Failure::bad_input("--size does not suit this board", help));
            }
        };
        let reachable = exits
            .into_iter()
            .find(|&(_, distance)| distance <= length && (length - distance).is_multiple_of(2));
        Ok(Self::Rooms { links, exit: reachable.map_or(0, |(room, _)| room) })
    }
}

/// `A` to `Z`, then `AA`.
pub fn room_name(room: usize) -> String {
    let letter = |index: usize| char::from(b'A' + index as u8);
    (room / 26).checked_sub(1).map(letter).into_iter().chain([letter(room % 26)]).collect()
}
