//! One entry of a solution table, in a buffer that can be used again for the next.

use arithmaze_core::Count;
use arithmaze_core::raw::Board;

use super::lengthen_to;

/// The first best solution for one goal. The verifier has not replayed it yet.
pub struct Entry {
    pub moves: usize,
    pub cost: u64,
    pub count: Count,
    /// The bytes that each move takes.
    width: usize,
    /// The path is at the start of this.
    bytes: Box<[u8]>,
}

impl Entry {
    /// An entry with no moves.
    pub(crate) fn new(board: &Board<'_>) -> Self {
        let width = board.move_bytes();
        Self { moves: 0, cost: 0, count: Count::new(0), width, bytes: Box::new([]) }
    }

    /// The path, packed as a baked one is. [`Board::path`] reads it.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.moves * self.width]
    }

    pub fn corridors(&self, board: &Board<'_>) -> Vec<u16> {
        let mut corridors = Vec::with_capacity(self.moves);
        for corridor in board.path(self.bytes()).corridors() {
            corridors.push(corridor);
        }
        corridors
    }

    /// Changes the number of moves, and keeps those that remain.
    #[inline]
    pub(crate) fn resize(&mut self, moves: usize) {
        if moves * self.width > self.bytes.len() {
            lengthen_to(&mut self.bytes, moves * self.width);
        }
        self.moves = moves;
    }

    #[inline]
    pub(crate) fn set_move(&mut self, index: usize, corridor: u16) {
        self.bytes[index * self.width] = corridor as u8;
        if self.width == 2 {
            self.bytes[index * 2 + 1] = (corridor >> 8) as u8;
        }
    }

    pub(crate) fn set(&mut self, corridors: &[u16], cost: u64, count: Count) {
        self.resize(corridors.len());
        let mut index = 0;
        while index < corridors.len() {
            self.set_move(index, corridors[index]);
            index += 1;
        }
        (self.cost, self.count) = (cost, count);
    }
}
