//! The grid of a baked tile maze.

use crate::raw::Offset;
use crate::{Cell, Corridor, Maze, Room, TileDirection, Violation, Walk};

impl Maze {
    /// The number of rows and the number of columns, or `None` if the maze is not made of tiles.
    ///
    /// ```
    /// use arithmaze::{Cell, Maze, TileDirection, maze};
    ///
    /// const TILES: Maze = maze!(1 => any; row +0, *2, wall; row +5, *3, +1);
    /// assert_eq!(TILES.grid_size(), Some((2, 3)));
    /// assert_eq!(TILES.tile(Cell { row: 0, column: 2 }), None);
    ///
    /// let walk = TILES.walk().go(TileDirection::Down)?;
    /// assert_eq!((walk.value(), walk.room().cell()), (6, Some(Cell { row: 1, column: 0 })));
    /// # Ok::<(), arithmaze::Violation>(())
    /// ```
    pub const fn grid_size(self) -> Option<(usize, usize)> {
        self.shared.raw.board.grid_size()
    }

    /// The room at a cell. It is `None` for a wall, for a cell outside the grid, and if the maze is
    /// not made of tiles.
    pub const fn tile(self, cell: Cell) -> Option<Room> {
        match self.shared.raw.board.tile(cell) {
            Some(index) => Some(Room { index, maze: self }),
            None => None,
        }
    }
}

impl Room {
    /// The cell of this room, or `None` if the room is not a tile. The room `outside` is not a
    /// tile.
    pub const fn cell(self) -> Option<Cell> {
        self.maze.shared.raw.board.cell(self.index)
    }
}

impl Walk {
    /// Steps onto the next tile in a direction.
    ///
    /// # Errors
    ///
    /// As [`take`](Self::take), and [`Violation::WrongRoom`] unless exactly one step leads that way.
    /// Several may lead diagonally, or in from outside; choose among those with `take`.
    pub const fn go(self, direction: TileDirection) -> Result<Self, Violation> {
        let maze = self.maze();
        let mut found = None;
        let mut doors = maze.shared.raw.board.room(self.place.room).doors;
        while doors.start < doors.end {
            let index = maze.shared.raw.board.door(doors.start);
            let mut ways: &[Offset] = &Offset::ALL;
            while let &[way, ref others @ ..] = ways {
                if way.direction() as u8 == direction as u8
                    && maze.shared.raw.board.leads(index, way)
                    && found.replace(index).is_some()
                {
                    return Err(Violation::WrongRoom);
                }
                ways = others;
            }
            doors.start += 1;
        }
        match found {
            Some(index) => self.take(Corridor { index, maze }),
            None => Err(Violation::WrongRoom),
        }
    }
}
