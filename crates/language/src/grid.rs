//! The rows of a tile maze, and the names of its edges.

use std::fmt;
use std::hash::{Hash, Hasher};

use arithmaze_core::{BorrowedOperation, Cell, TileDirection};

use crate::syntax::draft::{Extras, RowStatement, Tiles};

/// The room where a walk starts under `enter from`.
pub const OUTSIDE: &str = "outside";
/// The words that name several tiles: all of them, or those of one edge.
const EDGES: [&str; 5] = ["any", "left", "right", "top", "bottom"];

/// The rows of a tile maze, as they were written.
#[derive(Clone)]
pub struct Grid {
    /// These are shared with the statements that they were read from.
    rows: Vec<Tiles>,
    directions: Vec<TileDirection>,
}

impl Grid {
    /// The rows must all be as long.
    pub(crate) fn new(rows: &[RowStatement], directions: &[TileDirection]) -> Self {
        let mut grid = Self { rows: Vec::new(), directions: Vec::new() };
        for row in rows {
            grid.rows.push(row.tiles.clone());
        }
        for &(_, direction) in &TileDirection::WORDS {
            if directions.contains(&direction) {
                grid.directions.push(direction);
            }
        }
        grid
    }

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
        let tile = self.rows.get(cell.row)?.get(cell.column)?.as_ref()?;
        let Extras { guards, label, .. } = tile.extras();
        let label = label.as_deref().unwrap_or_default();
        Some(BorrowedOperation::new(&tile.terms, guards, tile.cost(), label))
    }

    /// The ways to step, in the order of their type.
    pub fn directions(&self) -> &[TileDirection] {
        &self.directions
    }

    /// Every cell that is not a wall, in reading order.
    #[inline]
    pub fn cells(&self) -> Vec<Cell> {
        self.cells_where(&|_| true)
    }

    /// The cells that are not walls and that pass a test, in reading order.
    pub(crate) fn cells_where(&self, is_wanted: &dyn Fn(Cell) -> bool) -> Vec<Cell> {
        let mut cells = Vec::new();
        for row in 0..self.rows() {
            for column in 0..self.columns() {
                if is_wanted(Cell { row, column }) && self.rows[row][column].is_some() {
                    cells.push(Cell { row, column });
                }
            }
        }
        cells
    }

    /// The tiles that a word such as `left` or `any` names, in reading order, if it is such a word.
    pub(crate) fn edge(&self, word: &str) -> Option<Vec<Cell>> {
        let word = *EDGES.iter().find(|edge| edge.eq_ignore_ascii_case(word))?;
        Some(self.cells_where(&|cell| match word {
            "left" => cell.column == 0,
            "right" => cell.column + 1 == self.columns(),
            "top" => cell.row == 0,
            "bottom" => cell.row + 1 == self.rows(),
            _ => true,
        }))
    }

    /// Names some tiles briefly. Returns the edges that they fill, and then the other tiles.
    #[doc(hidden)]
    #[inline]
    pub fn by_edges(&self, tiles: &[Cell]) -> (Vec<&'static str>, Vec<Cell>) {
        let all = std::collections::BTreeSet::from_iter(tiles);
        let mut unnamed = all.clone();
        let mut edges = Vec::new();
        for word in EDGES {
            let edge = self.edge(word).unwrap_or_default();
            if edge.len() > 1
                && edge.iter().all(|cell| all.contains(cell))
                && edge.iter().any(|cell| unnamed.contains(cell))
            {
                unnamed.retain(|cell| edge.binary_search(cell).is_err());
                edges.push(word);
            }
        }
        (edges, unnamed.into_iter().copied().collect())
    }

    /// The tiles of each row, without where or how they were written.
    #[inline]
    fn contents(&self) -> Vec<Vec<Option<BorrowedOperation<'_>>>> {
        let row = |row| (0..self.columns()).map(|column| self.tile(Cell { row, column })).collect();
        (0..self.rows()).map(row).collect()
    }
}

impl PartialEq for Grid {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.directions == other.directions && self.contents() == other.contents()
    }
}

impl Eq for Grid {}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.contents(), &self.directions).hash(hasher);
    }
}

impl fmt::Debug for Grid {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = f.debug_struct("Grid");
        out.field("rows", &self.contents()).field("directions", &self.directions).finish()
    }
}
