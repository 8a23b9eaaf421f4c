//! Turns rows of tiles into the corridors that they stand for.

use super::draft::{Draft, Layout, Link, Operation, Row, Spanned};
use crate::error::{Problem, Span};
use crate::grid::{Cell, Grid, Offset, Tile, TileDirection};
use crate::limits;
use crate::words::quoted;

/// A tile maze, described by rooms and corridors as any other maze is.
pub(super) struct Tiling {
    pub links: Vec<Link>,
    /// Every tile's name, since some may have no corridor.
    pub rooms: Vec<Spanned<String>>,
    pub entrance: Spanned<String>,
    pub exits: Vec<Spanned<String>>,
    pub grid: Grid,
}

impl Draft {
    /// The operation of each corridor, in order. A tile's operation appears once for each corridor
    /// onto it.
    pub fn corridor_operations(&self) -> Vec<Operation> {
        match &self.layout {
            Some(Layout::Tiles(rows)) => {
                let links = self.tiling(rows).map_or(Vec::new(), |tiling| tiling.links);
                links.into_iter().flat_map(|link| link.operations).collect()
            }
            _ => self.operations().into_iter().cloned().collect(),
        }
    }

    pub(super) fn tiling(&self, rows: &[Row]) -> Result<Tiling, Problem> {
        self.check_tiles(rows)?;
        let columns = rows[0].tiles.len();
        let mut links = Vec::new();
        let mut rooms = Vec::new();
        let name = |cell: Cell, span| Spanned { value: cell.to_string(), span };
        let mut directions =
            self.directions.as_ref().map_or(TileDirection::DEFAULT.into(), |all| all.value.clone());
        directions = TileDirection::WORDS
            .map(|(_, all)| all)
            .into_iter()
            .filter(|one| directions.contains(one))
            .collect();
        let mut kept = vec![Vec::new(); rows.len()];
        let is_algebra = self.is_algebra();
        for (row, statement) in rows.iter().enumerate() {
            for (column, tile) in statement.tiles.iter().enumerate() {
                kept[row].push(tile.as_ref().map(|tile| Tile {
                    terms: tile.terms_as(is_algebra).into(),
                    guards: tile.guards.clone(),
                    cost: tile.cost.unwrap_or(1),
                    label: tile.label.clone().unwrap_or_default(),
                }));
                let Some(tile) = tile else { continue };
                let from = name(Cell { row, column }, tile.span);
                for (cell, operation) in neighbours(rows, Cell { row, column }, &directions) {
                    let to = name(cell, operation.span);
                    let operations = vec![operation.clone()];
                    links.push(Link { from: from.clone(), to, two_way: false, operations });
                }
                rooms.push(from);
            }
        }
        let last = Cell { row: rows.len() - 1, column: columns - 1 };
        let entrance =
            self.entrance.clone().unwrap_or_else(|| name(Cell { row: 0, column: 0 }, rows[0].span));
        let exits = self.exits.clone().unwrap_or_else(|| vec![name(last, rows[last.row].span)]);
        check_is_tile(rows, &entrance, "the entrance", "enter")?;
        for exit in &exits {
            check_is_tile(rows, exit, "an exit", "exit")?;
        }
        for stop in self.visit.iter().flatten() {
            check_is_tile(rows, stop, "visited", "visit")?;
        }
        Ok(Tiling { links, rooms, entrance, exits, grid: Grid { rows: kept, directions } })
    }

    fn check_tiles(&self, rows: &[Row]) -> Result<(), Problem> {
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
        match self.revisits {
            Some(Spanned { value: false, span }) if tiles > limits::MARKS => Err(Problem::new(
                span,
                format!(
                    "`revisits forbidden` takes at most {} tiles, and this maze has {tiles}",
                    limits::MARKS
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

/// The tiles that are one move from a cell, in reading order.
fn neighbours<'a>(
    rows: &'a [Row],
    from: Cell,
    directions: &[TileDirection],
) -> Vec<(Cell, &'a Operation)> {
    let mut found = Vec::new();
    for index in [0, 1, 2, 3, 5, 6, 7, 8] {
        let offset = Offset { down: index / 3 - 1, right: index % 3 - 1 };
        let row = from.row.wrapping_add_signed(offset.down.into());
        let cell = Cell { row, column: from.column.wrapping_add_signed(offset.right.into()) };
        if directions.contains(&offset.direction())
            && let Some(Some(operation)) = at(rows, cell)
        {
            found.push((cell, operation));
        }
    }
    found
}

fn at(rows: &[Row], cell: Cell) -> Option<&Option<Operation>> {
    rows.get(cell.row)?.tiles.get(cell.column)
}

fn check_is_tile(
    rows: &[Row],
    room: &Spanned<String>,
    what: &str,
    keyword: &str,
) -> Result<(), Problem> {
    let name = quoted(&room.value);
    let last = Cell { row: rows.len() - 1, column: rows[0].tiles.len() - 1 };
    let (message, help) = match Cell::named(&room.value).and_then(|cell| at(rows, cell)) {
        Some(Some(_)) => return Ok(()),
        Some(None) => (
            format!("{name} is a wall, so it cannot be {what}"),
            format!("put a tile there, or name another with `{keyword}`"),
        ),
        None => (
            format!("there is no tile {name}"),
            format!("tiles are named from `a1`, at the top left, to `{last}`"),
        ),
    };
    Err(Problem::new(room.span, message, help))
}
