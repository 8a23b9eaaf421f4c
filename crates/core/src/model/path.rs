//! A path through a maze, and what is claimed of it.

use super::{Board, Count, MazeRef};

/// The most [`MazeRef::replay_work`] of a path that is baked in.
pub const BAKED_TERMS: usize = 50_000;

/// The corridor indices of a path. A baked path has them as bytes, which compile far faster than
/// numbers do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PathRef<'a> {
    Indices(&'a [u16]),
    Bytes(&'a [u8]),
    /// Two bytes for each corridor, the low one first.
    Pairs(&'a [u8]),
}

impl<'a> PathRef<'a> {
    #[inline]
    pub const fn len(&self) -> usize {
        match self {
            Self::Indices(all) => all.len(),
            Self::Bytes(all) => all.len(),
            Self::Pairs(all) => all.len() / 2,
        }
    }

    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[inline]
    pub const fn at(&self, index: usize) -> u16 {
        match *self {
            Self::Indices(all) => all[index],
            Self::Bytes(all) => all[index] as u16,
            Self::Pairs(all) => all[2 * index] as u16 | (all[2 * index + 1] as u16) << 8,
        }
    }

    pub fn corridors(self) -> Corridors<'a> {
        Corridors(self)
    }
}

/// The corridors that are left of a path.
#[derive(Clone, Debug)]
pub struct Corridors<'a>(PathRef<'a>);

impl Iterator for Corridors<'_> {
    type Item = u16;

    #[inline]
    fn next(&mut self) -> Option<u16> {
        let corridor;
        (corridor, self.0) = match self.0 {
            PathRef::Indices(&[first, ref rest @ ..]) => (first, PathRef::Indices(rest)),
            PathRef::Bytes(&[first, ref rest @ ..]) => (first.into(), PathRef::Bytes(rest)),
            PathRef::Pairs(&[low, high, ref rest @ ..]) => {
                (u16::from_le_bytes([low, high]), PathRef::Pairs(rest))
            }
            _ => return None,
        };
        Some(corridor)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Corridors<'_> {}

/// A move on a wide board, where one corridor stands for a whole range of operands.
#[derive(Clone, Copy, Debug)]
pub struct OperandMove {
    pub corridor: u16,
    /// The operand, as it is written, if the corridor has a range.
    pub operand: Option<i64>,
}

/// A solution without its maze.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    pub path: PathRef<'a>,
    pub end: i64,
    pub cost: u64,
    pub shortest: Option<Count>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolutionRef<'a> {
    pub maze: MazeRef<'a>,
    pub path: PathRef<'a>,
    pub end: i64,
    pub cost: u64,
    /// How many shortest solutions there are, if this is proven to be one of them.
    pub shortest: Option<Count>,
}

impl Board<'_> {
    /// How many bytes each move of a baked path takes.
    pub const fn move_bytes(&self) -> usize {
        if self.corridor_count() > 256 { 2 } else { 1 }
    }

    /// The path that some baked bytes hold.
    pub const fn path<'a>(&self, bytes: &'a [u8]) -> PathRef<'a> {
        if self.move_bytes() == 1 { PathRef::Bytes(bytes) } else { PathRef::Pairs(bytes) }
    }
}

impl MazeRef<'_> {
    /// The work that const evaluation does in replaying a path, where one plain term counts as 1.
    pub const fn replay_work(&self, path: PathRef<'_>) -> usize {
        // A term that loops over digits counts this much more for each of its steps after the
        // first.
        const LOOPING: usize = 4;
        let marks = if self.rules.marks == 0 { 0 } else { 1 + self.required() / 16 };
        let mut work = 0;
        let mut left = path.len();
        while left > 0 {
            left -= 1;
            let mut terms = self.board.terms_of(path.at(left));
            while let [term, later @ ..] = terms {
                (work, terms) = (work + 1 + LOOPING * (term.steps() as usize - 1), later);
            }
            work += self.board.guards_of(path.at(left)).len() / 2 + marks;
        }
        work
    }
}
