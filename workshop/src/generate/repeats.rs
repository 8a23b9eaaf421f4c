//! Keeps a set from holding one puzzle twice, or nearly.

use std::collections::HashSet;

use arithmaze_solver::Solution;

/// Of the first eight puzzles for an age, this many may share their start and target with an
/// earlier one. After the eighth, every second puzzle may.
const SHARED_ENDS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PuzzleEnds {
    start: i64,
    end: i64,
}

/// The puzzles of a set so far.
#[derive(Default)]
pub(super) struct Repeats {
    /// Whether most puzzles must differ in their ends.
    needs_new_ends: bool,
    count: usize,
    ends: HashSet<PuzzleEnds>,
    /// The ends and the operations of each puzzle, with the operations in no particular order.
    boards: HashSet<(PuzzleEnds, Vec<String>)>,
    walks: HashSet<Vec<i64>>,
}

impl Repeats {
    pub fn new(needs_new_ends: bool) -> Self {
        Self { needs_new_ends, ..Self::default() }
    }

    /// Adds a puzzle, unless it is too like the others.
    pub fn admit(&mut self, solution: &Solution) -> bool {
        let ends = PuzzleEnds { start: solution.maze().start(), end: solution.end() };
        let mut operations: Vec<String> = solution
            .maze()
            .corridors()
            .map(|corridor| corridor.operation().in_full().to_string())
            .collect();
        operations.sort_unstable();
        let (board, walk) = ((ends, operations), solution.values());
        let is_worn = self.count - self.ends.len()
            >= SHARED_ENDS + self.count.saturating_sub(6) / 2
            && self.ends.contains(&ends);
        if self.boards.contains(&board)
            || self.walks.contains(&walk)
            || (self.needs_new_ends && is_worn)
        {
            return false;
        }
        self.count += 1;
        self.ends.insert(ends);
        self.boards.insert(board);
        self.walks.insert(walk)
    }
}
