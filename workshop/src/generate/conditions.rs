//! What makes a candidate a puzzle.

use std::collections::BTreeSet;
use std::{fmt, ops::RangeInclusive};

use arithmaze_solver::{Builder, Maze, MoveLimit, Solution, Unknown, Verdict};

use super::choices::{defeats_greed, has_routes, is_own_bound};
use crate::{difficulty, prose};

/// A reason to reject a candidate. It prints as a description of what was wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Condition {
    /// The candidate has no solution, or none of a length that was asked for.
    Length,
    /// The candidate has several shortest solutions.
    Unique,
    /// The solution stays in a corner of the board, or relies on one operation.
    Lively,
    /// A move of the solution undoes the move before it.
    NoCancelling,
    /// The solution leaves a corridor unused.
    EveryOperation,
    /// The candidate is too easy or too hard.
    Difficulty,
    /// The candidate, or one very like it, has been found before.
    New,
    /// Too few walks reach an exit. Under `prefer`, one is always too few.
    Routes,
    /// The best total is a bound that is printed in the rules.
    Bound,
    /// A player wins by always taking the best next value.
    NoGreedy,
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Length => "had no shortest solution of the length asked for (--length)",
            Self::Unique => "had no target with just one shortest solution (unique)",
            Self::Lively => "kept to a corner of the board or leaned on one operation (lively)",
            Self::NoCancelling => "had a move that undoes the one before (--no-cancelling)",
            Self::EveryOperation => "left an operation unused (--every-operation)",
            Self::Difficulty => "were outside the range of difficulty (--difficulty)",
            Self::New => "repeated an earlier puzzle",
            Self::Routes => "had too few routes to an exit to choose from (--routes)",
            Self::Bound => "had their own bound on values as the best total, which gives it away",
            Self::NoGreedy => "were won by always taking the best next value (--no-greedy)",
        })
    }
}

#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent choices")]
pub(super) struct Conditions {
    pub lengths: Option<RangeInclusive<usize>>,
    pub difficulty: Option<RangeInclusive<f64>>,
    pub unique: bool,
    pub no_cancelling: bool,
    pub every_operation: bool,
    pub routes: u64,
    pub no_greedy: bool,
}

pub(super) enum Trial {
    Puzzle(Solution),
    Rejected(Condition),
    Unsettled(Maze, Unknown),
}

impl Conditions {
    /// The board with a move limit at the longest length that was asked for, so that no search goes
    /// further. With costs or `prefer` it returns `None`, because a limit could hide the best
    /// solution.
    pub fn limited(&self, board: &Maze) -> Option<Maze> {
        let longest = *self
            .lengths
            .as_ref()
            .filter(|_| {
                board.move_limit() == MoveLimit::Unlimited
                    && !board.has_costs()
                    && board.goal().preference().is_none()
            })?
            .end();
        Builder::from(board).moves(MoveLimit::AtMost(longest)).build().ok()
    }

    /// Why a puzzle leaves too little to decide, if it does.
    pub fn lack_of_choice(&self, solution: &Solution) -> Option<Condition> {
        let preference = prose::preference(solution.maze());
        let routes = self.routes.max(if preference.is_some() { 2 } else { 1 });
        if !has_routes(solution, routes) {
            Some(Condition::Routes)
        } else if is_own_bound(solution, preference?) {
            Some(Condition::Bound)
        } else if self.no_greedy && !defeats_greed(solution, preference?) {
            Some(Condition::NoGreedy)
        } else {
            None
        }
    }

    /// Tests a candidate against the conditions. `limited` is the same maze with a move limit, if
    /// it can have one.
    pub fn judge(
        &self,
        maze: &Maze,
        limited: Option<&Maze>,
        is_lively: &dyn Fn(&Solution) -> bool,
    ) -> Trial {
        let fits = |length| self.lengths.as_ref().is_none_or(|lengths| lengths.contains(&length));
        let solution = match limited.unwrap_or(maze).solve() {
            Verdict::Solved(solution) if fits(solution.len()) => solution,
            Verdict::Unknown(unknown)
                if self
                    .lengths
                    .as_ref()
                    .is_none_or(|lengths| unknown.settled_within() < Some(*lengths.end())) =>
            {
                return Trial::Unsettled(maze.clone(), unknown);
            }
            _ => return Trial::Rejected(Condition::Length),
        };
        let cancels = || solution.values().windows(3).any(|values| values[0] == values[2]);
        let used = || BTreeSet::from_iter(solution.corridors()).len();
        Trial::Rejected(if self.unique && !solution.is_unique() {
            Condition::Unique
        } else if !is_lively(&solution) {
            Condition::Lively
        } else if self.no_cancelling && cancels() {
            Condition::NoCancelling
        } else if self.every_operation && used() < maze.corridors().len() {
            Condition::EveryOperation
        } else if self
            .difficulty
            .as_ref()
            .is_some_and(|range| !difficulty(&solution).is_some_and(|bits| range.contains(&bits)))
        {
            Condition::Difficulty
        } else {
            // The maze has the same solution without the limit, and the puzzle must not keep the
            // limit.
            return match limited.map(|_| maze.solve()) {
                Some(Verdict::Solved(unlimited)) => Trial::Puzzle(unlimited),
                Some(Verdict::Unknown(unknown)) => Trial::Unsettled(maze.clone(), unknown),
                _ => Trial::Puzzle(solution),
            };
        })
    }
}
