//! Turns rows of tiles into the corridors that they stand for.

use arithmaze_core::raw::Offset;
use arithmaze_core::{Cell, TileDirection};

use super::draft::{
    BoardStatements, CorridorStatement, Draft, RowStatement, Spanned, WrittenOperation,
};
use crate::error::{Problem, Span};
use crate::grid::{Grid, OUTSIDE, Tile};
use crate::limits;
use crate::words::quoted;

/// A tile maze, described by rooms and corridors as any other maze is.
pub(super) struct Tiling {
    pub links: Vec<CorridorStatement>,
    /// Every room's name, since some may have no corridor.
    pub rooms: Vec<Spanned<String>>,
    pub entrance: Spanned<String>,
    pub exits: Vec<Spanned<String>>,
    pub grid: Grid,
}

impl Draft {
    /// The operation of each corridor, in order. A tile's operation appears once for each corridor
    /// onto it.
    pub fn corridor_operations(&self) -> Vec<WrittenOperation> {
        match &self.layout {
            Some(BoardStatements::Tiles(rows)) => {
                let links = self.tiling(rows).map_or(Vec::new(), |tiling| tiling.links);
                links.into_iter().flat_map(|link| link.operations).collect()
            }
            _ => self.operations().into_iter().cloned().collect(),
        }
    }

    pub(super) fn tiling(&self, rows: &[RowStatement]) -> Result<Tiling, Problem> {
        self.check_tiles(rows)?;
        let grid = self.grid(rows);
        let operation =
            |cell| at(rows, cell).and_then(Option::as_ref).expect("the cell has a tile");
        let name = |cell: Cell| Spanned { value: cell.to_string(), span: operation(cell).span };
        let link = |from: &Spanned<String>, to: Cell| CorridorStatement {
            from: from.clone(),
            to: name(to),
            two_way: false,
            operations: vec![operation(to).clone()],
        };
        let corner = |row: usize, column| Spanned {
            value: Cell { row, column }.to_string(),
            span: rows[row].span,
        };
        let mut links = Vec::new();
        let mut rooms = Vec::new();
        let entrance = if let Some(entries) = &self.entries {
            let outside = Spanned { value: OUTSIDE.into(), span: entries[0].span };
            let tiles = tiles_named(&grid, entries, "entered", "enter from")?;
            if tiles.len() > limits::DOORS {
                let message =
                    format!("a maze may be entered at no more than {} tiles", limits::DOORS);
                return Err(Problem::new(
                    outside.span,
                    message,
                    "name an edge, as in `enter from left`",
                ));
            }
            for tile in tiles {
                links.push(link(&outside, tile));
            }
            rooms.push(outside.clone());
            outside
        } else {
            let entrance = self.entrance.clone().unwrap_or_else(|| corner(0, 0));
            tile_named(&grid, &entrance, "the entrance", "enter")?;
            entrance
        };
        for cell in grid.cells() {
            let from = name(cell);
            for way in Offset::ALL {
                let row = cell.row.wrapping_add_signed(way.down.into());
                let to = Cell { row, column: cell.column.wrapping_add_signed(way.right.into()) };
                if grid.directions.contains(&way.direction()) && grid.tile(to).is_some() {
                    links.push(link(&from, to));
                }
            }
            rooms.push(from);
        }
        let last = [corner(grid.rows() - 1, grid.columns() - 1)];
        let mut exits = Vec::new();
        for exit in tiles_named(&grid, self.exits.as_deref().unwrap_or(&last), "an exit", "exit")? {
            exits.push(name(exit));
        }
        for stop in self.visit.iter().flatten() {
            tile_named(&grid, stop, "visited", "visit")?;
        }
        Ok(Tiling { links, rooms, entrance, exits, grid })
    }

    fn grid(&self, rows: &[RowStatement]) -> Grid {
        let mut grid = Grid { rows: Vec::new(), directions: Vec::new() };
        for row in rows {
            let mut tiles = Vec::new();
            for tile in &row.tiles {
                tiles.push(tile.as_ref().map(|tile| Tile {
                    terms: tile.terms.clone(),
                    guards: tile.guards.clone(),
                    cost: tile.cost.unwrap_or(1),
                    label: tile.label.clone().unwrap_or_default(),
                }));
            }
            grid.rows.push(tiles);
        }
        let given = self.directions.as_ref().map_or(&TileDirection::DEFAULT[..], |all| &all.value);
        for (_, direction) in TileDirection::WORDS {
            grid.directions.extend(given.contains(&direction).then_some(direction));
        }
        grid
    }

    fn check_tiles(&self, rows: &[RowStatement]) -> Result<(), Problem> {
        const ONCE: &str = "to step on each tile at most once, write `revisits forbidden`";
        let columns = rows[0].tiles.len();
        let mut tiles = 0;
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
            check_cells((index + 1) * columns, row.span)?;
            tiles += row.tiles.iter().flatten().count();
        }
        if let Some(tile) = self.operations().into_iter().find(|tile| tile.ranged.is_some()) {
            let message = "a tile is one operation, not a range of them";
            return Err(Problem::new(tile.span, message, "give the tile one operand"));
        }
        let own_uses = self.operations().into_iter().find(|tile| tile.uses.is_some());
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

pub(super) fn check_cells(cells: usize, span: Span) -> Result<(), Problem> {
    if cells <= limits::ROOMS {
        return Ok(());
    }
    let message = format!("a maze may have at most {} tiles, walls included", limits::ROOMS);
    Err(Problem::new(span, message, "use a smaller board"))
}

fn at(rows: &[RowStatement], cell: Cell) -> Option<&Option<WrittenOperation>> {
    rows.get(cell.row)?.tiles.get(cell.column)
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
    let index = |cell: Cell| cell.row * grid.columns() + cell.column;
    for name in names {
        match grid.edge(&name.value) {
            Some(edge) => edge.into_iter().for_each(|cell| is_named[index(cell)] = true),
            None => is_named[index(tile_named(grid, name, what, keyword)?)] = true,
        }
    }
    let mut tiles = grid.cells();
    tiles.retain(|&cell| is_named[index(cell)]);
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
