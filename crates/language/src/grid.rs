//! The rows of a tile maze, and the names of its edges.

use arithmaze_core::raw::Run;
use arithmaze_core::{BorrowedOperation, Cell, Guard, Term, TileDirection};

use crate::board::{append, append_text};
use crate::syntax::draft::{RowStatement, WrittenOperation};

/// The room where a walk starts under `enter from`.
pub const OUTSIDE: &str = "outside";
/// The words that name several tiles: all of them, or those of one edge.
const EDGES: [&str; 5] = ["any", "left", "right", "top", "bottom"];

/// The rows of a tile maze, as they were written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    columns: usize,
    /// Each cell in reading order, with `None` for a wall.
    tiles: Vec<Option<Tile>>,
    terms: Vec<Term>,
    guards: Vec<Guard>,
    labels: String,
    directions: Vec<TileDirection>,
}

/// A tile's cost, and its parts of the grid's terms, guards and labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Tile {
    terms: Run,
    guards: Run,
    label: Run,
    cost: u64,
}

impl Grid {
    /// The rows must all be as long.
    pub(crate) fn new(rows: &[RowStatement], directions: &[TileDirection]) -> Self {
        let columns = rows[0].tiles.len();
        let mut grid = Self {
            columns,
            tiles: Vec::with_capacity(rows.len() * columns),
            terms: Vec::with_capacity(rows.len() * columns),
            guards: Vec::new(),
            labels: String::new(),
            directions: Vec::new(),
        };
        for row in rows {
            for tile in &row.tiles {
                let tile = tile.as_ref().map(|operation| grid.store(operation));
                grid.tiles.push(tile);
            }
        }
        for &(_, direction) in &TileDirection::WORDS {
            if directions.contains(&direction) {
                grid.directions.push(direction);
            }
        }
        grid
    }

    fn store(&mut self, operation: &WrittenOperation) -> Tile {
        Tile {
            terms: append(&mut self.terms, &operation.terms),
            guards: append(&mut self.guards, &operation.extras().guards),
            label: match &operation.extras().label {
                Some(label) => append_text(&mut self.labels, label),
                None => Run::EMPTY,
            },
            cost: operation.extras().cost.unwrap_or(1),
        }
    }

    /// How many rows it has.
    pub fn rows(&self) -> usize {
        self.tiles.len() / self.columns
    }

    /// How long each is.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// What stepping onto a tile does, or `None` for a wall or a cell outside the grid.
    pub fn tile(&self, cell: Cell) -> Option<BorrowedOperation<'_>> {
        if cell.row >= self.rows() || cell.column >= self.columns {
            return None;
        }
        let Tile { terms, guards, label, cost } =
            self.tiles[cell.row * self.columns + cell.column]?;
        let (terms, guards) = (terms.of(&self.terms), guards.of(&self.guards));
        Some(BorrowedOperation::new(terms, guards, cost, label.of_text(&self.labels)))
    }

    /// The ways to step, in the order of their type.
    pub fn directions(&self) -> &[TileDirection] {
        &self.directions
    }

    /// Every cell that is not a wall, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.tiles.len());
        for index in 0..self.tiles.len() {
            if self.tiles[index].is_some() {
                cells.push(Cell { row: index / self.columns, column: index % self.columns });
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
