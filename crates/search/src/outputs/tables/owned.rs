//! Lays a table's answers out as the bytes that are baked.

use std::fmt;
use std::ops::{ControlFlow, RangeInclusive};

use arithmaze_core::raw::{Each, Grouped, TableRef};

use super::Entry;
use crate::budget::{Unknown, limits};
use crate::outputs::hints::put;
use crate::solve::{Job, Unsolved};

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
        let move_bytes = maze.board.move_bytes();
        let mut rows = Rows { widths: [1, 0, 0, 0], bytes: Vec::new() };
        let mut paths = Vec::new();
        let mut failure = None;
        self.solve_each(each, values, &mut |value, outcome| {
            let mut row = [0; 4];
            match outcome {
                Ok(Entry { corridors, cost, count }) => {
                    write_path(&mut paths, corridors, move_bytes);
                    let apply = |value, &corridor| maze.apply(corridor, value).unwrap_or(value);
                    let start = || maze.entry(each, value).ends.start;
                    let end =
                        if has_ends { corridors.iter().fold(start(), apply) as u64 } else { 0 };
                    let cost = if maze.board.uniform_cost.is_none() { cost } else { 0 };
                    row =
                        [count.exact().is_none().into(), count.at_least(), cost.into(), end.into()];
                }
                Err(Unsolved::Impossible(_)) => {}
                Err(Unsolved::Unknown(unknown)) => {
                    failure = Some(TableError::Unknown(value, unknown));
                }
            }
            let moves_so_far = paths.len() / move_bytes;
            row[0] += 2 * moves_so_far as u128;
            rows.push(&row);
            if moves_so_far > limits::TABLE_MOVES {
                failure = Some(TableError::TooLarge);
            }
            if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if let Some(failure) = failure {
            return Err(failure);
        }
        Ok(OwnedTable { each, first, last, widths: rows.widths, entries: rows.bytes, paths })
    }
}

/// Rows of four numbers, in which each column is as wide as its largest number needs.
struct Rows {
    widths: [u8; 4],
    bytes: Vec<u8>,
}

impl Rows {
    fn push(&mut self, row: &[u128; 4]) {
        let mut column = 0;
        while column < 4 {
            while self.widths[column] < 16 && row[column] >> (8 * self.widths[column]) > 0 {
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
        let sum = |widths: &[u8]| widths.iter().map(|&width| usize::from(width)).sum();
        let (length, end) = (sum(&self.widths), sum(&self.widths[..=column]));
        for row in std::mem::take(&mut self.bytes).chunks(length) {
            self.bytes.extend_from_slice(&row[..end]);
            self.bytes.push(0);
            self.bytes.extend_from_slice(&row[end..]);
        }
        self.widths[column] += 1;
    }
}

/// Appends a path, with `width` bytes for each move. Unoptimised, pushing the bytes one by one
/// would take longer than the search.
fn write_path(paths: &mut Vec<u8>, mut corridors: &[u16], width: usize) {
    let start = paths.len();
    paths.resize(start + width * corridors.len(), 0);
    let out = &mut paths[start..];
    let mut at = 0;
    while let [corridor, rest @ ..] = corridors {
        out[at + width - 1] = (*corridor >> 8) as u8;
        out[at] = *corridor as u8;
        at += width;
        corridors = rest;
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
