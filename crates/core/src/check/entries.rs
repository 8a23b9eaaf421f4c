//! The layout of a table of solutions, and the check of its entries.

use super::hints::little_endian;
use crate::model::{Answer, Board, Each, MazeRef, SolutionRef};
use crate::{Count, VerifyError};

/// One solution, or none, for each of some values. The maze is kept apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableRef<'a> {
    pub each: Each,
    pub first: i64,
    pub last: i64,
    /// The bytes that each number of an entry has, little-endian. In order, they are:
    ///
    /// 1. twice the moves of all paths up to its own, and 1 more if its count is a lower bound;
    /// 2. its count, which is 0 if it is impossible;
    /// 3. its cost, where moves differ in cost;
    /// 4. the value that it ends on, where that is not one target.
    pub widths: [u8; 4],
    pub entries: &'a [u8],
    /// Every path, end to end. A move is one byte, or two if there are over 256 corridors.
    pub paths: &'a [u8],
}

impl<'a> TableRef<'a> {
    const fn entry_bytes(&self) -> usize {
        let [a, b, c, d] = self.widths;
        a as usize + b as usize + c as usize + d as usize
    }

    /// One of the numbers of an entry.
    const fn number(&self, index: usize, field: usize) -> u128 {
        let mut at = index * self.entry_bytes();
        let mut earlier = 0;
        while earlier < field {
            (at, earlier) = (at + self.widths[earlier] as usize, earlier + 1);
        }
        little_endian(self.entries, at, self.widths[field] as usize)
    }

    /// The answer for a value, unless it is impossible or has no entry. `target` is that of the entry's
    /// own maze.
    #[inline]
    pub const fn get(
        &self,
        board: &Board<'_>,
        target: Option<i64>,
        value: i64,
    ) -> Option<Answer<'a>> {
        if value < self.first || value > self.last {
            return None;
        }
        let index = (value - self.first) as usize;
        let (from, to) =
            (if index == 0 { 0 } else { self.number(index - 1, 0) }, self.number(index, 0));
        let count = match Count::new(self.number(index, 1)) {
            Count::ZERO => return None,
            count if to % 2 == 1 => count.or_more(),
            count => count,
        };
        let [from, to] =
            [(from / 2) as usize * board.move_bytes(), (to / 2) as usize * board.move_bytes()];
        let path = board.path(self.paths.split_at(to).0.split_at(from).1);
        let cost = match board.uniform_cost {
            Some(uniform_cost) => uniform_cost * path.len() as u64,
            None => self.number(index, 2) as u64,
        };
        let end = match target {
            Some(target) => target,
            None => self.number(index, 3) as i64,
        };
        Some(Answer { path, end, cost, shortest: Some(count) })
    }

    /// The solution for a value, on the maze of its own entry.
    pub const fn solution(&self, maze: &MazeRef<'a>, value: i64) -> Option<SolutionRef<'a>> {
        if value < self.first || value > self.last {
            return None;
        }
        let maze = maze.entry(self.each, value);
        match self.get(&maze.board, maze.ends.target, value) {
            Some(Answer { path, end, cost, shortest }) => {
                Some(SolutionRef { maze, path, end, cost, shortest })
            }
            None => None,
        }
    }

    /// Replays the path of one entry in every `stride`. The maze must have been verified.
    pub const fn verify_every(&self, maze: &MazeRef<'a>, stride: usize) -> Result<(), VerifyError> {
        let count = self.last as i128 - self.first as i128 + 1;
        let [lowest, highest] = match maze.ends.tuples.each {
            Some(place) => {
                let number = &maze.board.numbers[place as usize];
                [number.lowest, number.highest()]
            }
            None => [maze.rules.lowest, maze.rules.highest],
        };
        if self.first < lowest
            || self.last > highest
            || count * self.entry_bytes() as i128 != self.entries.len() as i128
        {
            return Err(VerifyError::whole("the table does not have one entry for each value"));
        }
        let mut index = 0;
        while index < count as usize {
            let (from, to) = (
                if index == 0 { 0 } else { self.number(index - 1, 0) / 2 },
                self.number(index, 0) / 2,
            );
            if from > to
                || to > (self.paths.len() / maze.board.move_bytes()) as u128
                || matches!(self.solution(maze, self.first + index as i64), Some(solution) if solution.verify_path().is_err())
            {
                return Err(VerifyError::row("entry", index, "is not a solution of its maze"));
            }
            index += stride;
        }
        Ok(())
    }
}
