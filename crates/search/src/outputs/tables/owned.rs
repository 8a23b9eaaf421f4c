//! Lays a table's answers out as the bytes that are baked.

use std::fmt;
use std::ops::{ControlFlow, RangeInclusive};

use arithmaze_core::raw::{Each, Grouped, MazeRef, TableRef};

use crate::budget::{Unknown, limits};
use crate::outputs::hints::put;
use crate::solve::{Job, Unsolved};
use crate::store::Entry;

/// The bytes that are reserved for each entry's path. That is enough for most tables, whose paths
/// are then never copied.
const PATH_BYTES: usize = 32;

impl Job<'_> {
    /// The answers of [`solve_each`](Self::solve_each), in the layout of a [`TableRef`]. The verifier has not checked them yet.
    pub fn solution_table(
        &self,
        each: Each,
        values: RangeInclusive<i64>,
    ) -> Result<OwnedTable, TableError> {
        let maze = self.graph.maze;
        let (first, last) = (*values.start(), *values.end());
        let has_ends = maze.entry(each, first).ends.target.is_none();
        let mut rows = Rows { widths: [1, 0, 0, 0], largest: [0xff, 0, 0, 0], bytes: Vec::new() };
        let mut paths = Vec::with_capacity(PATH_BYTES * (last.abs_diff(first) as usize + 1));
        let mut moves_so_far = 0;
        let mut failure = None;
        self.solve_each(each, values, &mut |value, outcome| {
            let mut row = [2 * moves_so_far as u128, 0, 0, 0];
            match outcome {
                Ok(entry) if moves_so_far + entry.moves <= limits::TABLE_MOVES => {
                    moves_so_far += entry.moves;
                    paths.extend_from_slice(entry.bytes());
                    row[0] = 2 * moves_so_far as u128 + u128::from(entry.count.exact().is_none());
                    row[1] = entry.count.at_least();
                    if maze.board.uniform_cost.is_none() {
                        row[2] = entry.cost.into();
                    }
                    if has_ends {
                        row[3] = (end_of(entry, &maze.entry(each, value)) as u64).into();
                    }
                }
                Ok(_) => failure = Some(TableError::TooLarge),
                Err(Unsolved::Impossible(_)) => {}
                Err(Unsolved::Unknown(unknown)) => {
                    failure = Some(TableError::Unknown(value, unknown));
                }
            }
            rows.push(&row);
            if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if let Some(failure) = failure {
            return Err(failure);
        }
        Ok(OwnedTable { each, first, last, widths: rows.widths, entries: rows.bytes, paths })
    }
}

/// The value that an entry's path ends on. If the path is illegal, the verifier will refuse it.
fn end_of(entry: &Entry, maze: &MazeRef<'_>) -> i64 {
    let mut value = maze.ends.start;
    for corridor in maze.board.path(entry.bytes()).corridors() {
        value = maze.apply(corridor, value).unwrap_or(value);
    }
    value
}

/// Rows of four numbers, in which each column is as wide as its largest number needs.
struct Rows {
    widths: [u8; 4],
    /// The largest number that each column can hold.
    largest: [u128; 4],
    bytes: Vec<u8>,
}

impl Rows {
    #[inline]
    fn push(&mut self, row: &[u128; 4]) {
        let mut column = 0;
        while column < 4 {
            while row[column] > self.largest[column] {
                self.widen(column);
            }
            column += 1;
        }
        put(&mut self.bytes, row[0], self.widths[0]);
        put(&mut self.bytes, row[1], self.widths[1]);
        put(&mut self.bytes, row[2], self.widths[2]);
        put(&mut self.bytes, row[3], self.widths[3]);
    }

    /// Adds a byte to a column of every row so far.
    fn widen(&mut self, column: usize) {
        let (mut length, mut end) = (0, 0);
        for other in 0..4 {
            length += usize::from(self.widths[other]);
            end = if other == column { length } else { end };
        }
        let narrow = std::mem::take(&mut self.bytes);
        let mut rest = &narrow[..];
        while let Some((row, later)) = rest.split_at_checked(length) {
            self.bytes.extend_from_slice(row);
            self.bytes.insert(self.bytes.len() - (length - end), 0);
            rest = later;
        }
        self.widths[column] += 1;
        self.largest[column] = self.largest[column] << 8 | 0xff;
    }
}

/// The data of a [`TableRef`], owned.
pub struct OwnedTable {
    each: Each,
    first: i64,
    last: i64,
    widths: [u8; 4],
    entries: Vec<u8>,
    paths: Vec<u8>,
}

impl OwnedTable {
    pub fn raw(&self) -> TableRef<'_> {
        let Self { each, first, last, widths, ref entries, ref paths } = *self;
        TableRef { each, first, last, widths, entries, paths }
    }
}

/// Why a solution table cannot be made.
pub enum TableError {
    /// The entry for a value is not settled.
    Unknown(i64, Unknown),
    TooLarge,
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown(value, unknown) => {
                write!(f, "the verdict for {value} is unknown: {unknown}")
            }
            Self::TooLarge => write!(
                f,
                "the solutions of a table may have at most {} moves in all",
                Grouped(limits::TABLE_MOVES as u128)
            ),
        }
    }
}
