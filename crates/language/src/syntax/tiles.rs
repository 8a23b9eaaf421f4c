//! Turns rows of tiles into the corridors that they stand for.

use arithmaze_core::raw::{Offset, WALL};
use arithmaze_core::{Cell, TileDirection};

use super::check;
use super::draft::{Draft, RowStatement, Spanned};
use super::layout::{Link, RoomLayout};
use crate::error::Problem;
use crate::grid::{Grid, OUTSIDE};
use crate::limits;
use crate::words::quoted;

/// A layout that is being built from some rows.
struct Tiling<'a> {
    rows: &'a [RowStatement],
    /// The two parts of a cell's name: the letters of each column, and the number of each row.
    letters: Vec<String>,
    numbers: Vec<String>,
    columns: usize,
    /// The room of each cell in reading order, or `WALL` if it has none yet.
    rooms: Box<[u16]>,
    layout: RoomLayout<'a>,
}

impl<'a> Tiling<'a> {
    fn new(rows: &'a [RowStatement]) -> Self {
        let columns = rows[0].tiles.len();
        let (mut letters, mut numbers) = (Vec::new(), Vec::new());
        for column in 0..columns {
            let mut name = Cell { row: 0, column }.to_string();
            name.pop();
            letters.push(name);
        }
        for row in 0..rows.len() {
            numbers.push((row + 1).to_string());
        }
        let rooms = vec![WALL; rows.len() * columns].into();
        Self { rows, letters, numbers, columns, rooms, layout: RoomLayout::default() }
    }

    /// The number of a tile's room. Rooms are numbered when they are first asked for.
    #[inline]
    fn room(&mut self, cell: Cell) -> u16 {
        match self.rooms[cell.row * self.columns + cell.column] {
            WALL => self.add_room(cell),
            room => room,
        }
    }

    fn add_room(&mut self, Cell { row, column }: Cell) -> u16 {
        let room = self.layout.add_room(&[&self.letters[column], &self.numbers[row]]);
        self.rooms[row * self.columns + column] = room;
        room
    }

    /// Adds the corridors from each tile in turn, and then a room for each tile that has no
    /// corridor.
    fn link_neighbours(&mut self, ways: &[Offset]) {
        self.layout.links.reserve(self.rooms.len() * ways.len());
        self.for_each_tile(&|tiling, from| {
            for &Offset { down, right } in ways {
                // A step off the top or the left gives a cell that is far off the other side.
                let row = (from.row as isize + down as isize) as usize;
                let column = (from.column as isize + right as isize) as usize;
                tiling.link(Some(from), Cell { row, column });
            }
        });
        self.for_each_tile(&|tiling, tile| _ = tiling.room(tile));
    }

    fn for_each_tile(&mut self, visit: &dyn Fn(&mut Self, Cell)) {
        for row in 0..self.rows.len() {
            let (tiles, mut column) = (&self.rows[row].tiles[..], 0);
            while column < tiles.len() {
                if tiles[column].is_some() {
                    visit(self, Cell { row, column });
                }
                column += 1;
            }
        }
    }

    /// Adds a corridor onto a cell, from another cell or from outside, unless the cell has no tile.
    #[inline]
    fn link(&mut self, from: Option<Cell>, to: Cell) {
        if to.row < self.rows.len()
            && to.column < self.columns
            && let Some(operation) = &self.rows[to.row].tiles[to.column]
        {
            let from = if let Some(from) = from { self.room(from) } else { 0 };
            let to = self.room(to);
            self.layout.links.push(Link { from, to, two_way: false, operation });
        }
    }
}

impl Draft {
    pub(super) fn layout_of_tiles<'a>(
        &self,
        rows: &'a [RowStatement],
    ) -> Result<RoomLayout<'a>, Problem> {
        self.check_tiles(rows)?;
        let directions = self.directions.as_ref().map(|directions| &directions.value[..]);
        let grid = Grid::new(rows, directions.unwrap_or(&TileDirection::DEFAULT));
        let mut tiling = Tiling::new(rows);
        if let Some(entries) = &self.entries {
            tiling.layout.add_room(&[OUTSIDE]);
            for &tile in &entry_tiles(&grid, entries)? {
                tiling.link(None, tile);
            }
        }
        let mut ways = Vec::new();
        for way in &Offset::ALL {
            if grid.directions().contains(&way.direction()) {
                ways.push(*way);
            }
        }
        tiling.link_neighbours(&ways);
        let corner = |row: usize, column| Spanned {
            value: Cell { row, column }.to_string(),
            span: rows[row].span,
        };
        if self.entries.is_none() {
            let entrance = self.entrance.clone().unwrap_or_else(|| corner(0, 0));
            tiling.layout.entrance =
                tiling.room(tile_named(&grid, &entrance, "the entrance", "enter")?);
        }
        let last = [corner(grid.rows() - 1, grid.columns() - 1)];
        for &exit in &tiles_named(&grid, self.exits.as_deref().unwrap_or(&last), "an exit", "exit")?
        {
            let room = tiling.room(exit);
            tiling.layout.exits.push(room);
        }
        for name in self.visit.as_deref().unwrap_or_default() {
            let room = tiling.room(tile_named(&grid, name, "visited", "visit")?);
            tiling.layout.visit.push(room);
        }
        Ok(RoomLayout { grid: Some(grid), cells: tiling.rooms.into(), ..tiling.layout })
    }

    fn check_tiles(&self, rows: &[RowStatement]) -> Result<(), Problem> {
        const ONCE: &str = "to step on each tile at most once, write `revisits forbidden`";
        let columns = rows[0].tiles.len();
        for (index, row) in rows.iter().enumerate() {
            let length = row.tiles.len();
            if length != columns {
                let message =
                    format!("row {} is {length} long, and the first is {columns}", index + 1);
                return Err(Problem::new(
                    row.span,
                    message,
                    "make all rows as long, with `wall` for a gap",
                ));
            }
            check::cells((index + 1) * columns, row.span)?;
        }
        let operations = self.operations();
        let tiles = operations.len();
        if let Some(tile) = operations.iter().find(|tile| tile.extras().ranged.is_some()) {
            let message = "a tile is one operation, not a range of them";
            return Err(Problem::new(tile.span, message, "give the tile one operand"));
        }
        let own_uses = operations.iter().find(|tile| tile.extras().uses.is_some());
        if let Some(span) =
            self.uses.as_ref().map(|uses| uses.span).or(own_uses.map(|tile| tile.span))
        {
            return Err(Problem::new(
                span,
                "`uses` counts corridors, so it cannot be used with tiles",
                ONCE,
            ));
        }
        if let Some(Spanned { value: false, span }) = self.u_turns {
            return Err(Problem::new(
                span,
                "on tiles a step back is no U-turn, so this would forbid nothing",
                ONCE,
            ));
        }
        // The room `outside` takes a mark too.
        let most = limits::MARKS - usize::from(self.entries.is_some());
        match self.revisits {
            Some(Spanned { value: false, span }) if tiles > most => Err(Problem::new(
                span,
                format!(
                    "`revisits forbidden` takes at most {most} tiles, and this maze has {tiles}"
                ),
                "use fewer tiles, or limit the steps, as in `directions right, down`",
            )),
            _ => Ok(()),
        }
    }
}

/// The tiles that `enter from` names.
fn entry_tiles(grid: &Grid, entries: &[Spanned<String>]) -> Result<Vec<Cell>, Problem> {
    let tiles = tiles_named(grid, entries, "entered", "enter from")?;
    if tiles.len() > limits::DOORS {
        let message = format!("a maze may be entered at no more than {} tiles", limits::DOORS);
        return Err(Problem::new(
            entries[0].span,
            message,
            "name an edge, as in `enter from left`",
        ));
    }
    Ok(tiles)
}

/// The tiles that some names and edges stand for, in reading order. `what` and `keyword` say, for an
/// error, what the tiles are for and which statement named them.
fn tiles_named(
    grid: &Grid,
    names: &[Spanned<String>],
    what: &str,
    keyword: &str,
) -> Result<Vec<Cell>, Problem> {
    let mut is_named = vec![false; grid.rows() * grid.columns()];
    let mut edges: Vec<String> = Vec::new();
    for name in names {
        let word = name.value.to_ascii_lowercase();
        if edges.contains(&word) {
            continue;
        }
        let tiles = match grid.edge(&word) {
            Some(edge) => {
                edges.push(word);
                edge
            }
            None => vec![tile_named(grid, name, what, keyword)?],
        };
        for tile in &tiles {
            is_named[tile.row * grid.columns() + tile.column] = true;
        }
    }
    let tiles = grid.cells_where(&|cell| is_named[cell.row * grid.columns() + cell.column]);
    if tiles.is_empty() {
        let message = format!("{} has only walls, so it cannot be {what}", quoted(&names[0].value));
        return Err(Problem::new(names[0].span, message, "put a tile there, or name another edge"));
    }
    Ok(tiles)
}

fn tile_named(
    grid: &Grid,
    room: &Spanned<String>,
    what: &str,
    keyword: &str,
) -> Result<Cell, Problem> {
    let name = quoted(&room.value);
    let last = Cell { row: grid.rows() - 1, column: grid.columns() - 1 };
    let cell = Cell::named(&room.value).filter(|cell| cell.to_string() == room.value);
    let (message, help) =
        match cell.filter(|cell| cell.row <= last.row && cell.column <= last.column) {
            Some(cell) if grid.tile(cell).is_some() => return Ok(cell),
            Some(_) => (
                format!("{name} is a wall, so it cannot be {what}"),
                format!("put a tile there, or name another with `{keyword}`"),
            ),
            None if keyword == "enter" && grid.edge(&room.value).is_some() => (
                format!("there is no tile {name}"),
                format!("to start outside and step in, write `enter from {}`", room.value),
            ),
            None if matches!(keyword, "enter" | "visit") => (
                format!("there is no tile {name}"),
                format!("tiles are named from `a1`, at the top left, to `{last}`"),
            ),
            None => (
                format!("there is no tile {name}"),
                format!(
                    "tiles are named from `a1`, at the top left, to `{last}`; \
                 or write `left`, `right`, `top`, `bottom` or `any`"
                ),
            ),
        };
    Err(Problem::new(room.span, message, help))
}
