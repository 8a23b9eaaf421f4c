//! The rows of a tile maze, and the names of its edges.

use arithmaze_core::{BorrowedOperation, Cell, Guard, Term, TileDirection};

/// The room where a walk starts under `enter from`.
pub const OUTSIDE: &str = "outside";
/// The words that name several tiles: all of them, or those of one edge.
const EDGES: [&str; 5] = ["any", "left", "right", "top", "bottom"];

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

    /// Every cell that is not a wall, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (row, tiles) in self.rows.iter().enumerate() {
            for (column, tile) in tiles.iter().enumerate() {
                if tile.is_some() {
                    cells.push(Cell { row, column });
                }
            }
        }
        cells
    }

    /// The tiles that a word such as `left` or `any` names, in reading order, if it is such a word.
    pub(crate) fn edge(&self, word: &str) -> Option<Vec<Cell>> {
        let word = *EDGES.iter().find(|edge| edge.eq_ignore_ascii_case(word))?;
        let mut cells = self.cells();
        cells.retain(|cell| match word {
            "left" => cell.column == 0,
            "right" => cell.column + 1 == self.columns(),
            "top" => cell.row == 0,
            "bottom" => cell.row + 1 == self.rows(),
            _ => true,
        });
        Some(cells)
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
}
