//! Tries a range of starts on one board.

use std::ops::RangeInclusive;

use arithmaze_solver::{Builder, Maze};

use super::conditions::{Condition, Conditions, Trial};
use super::settings::{Generator, Target, starts_on, without_ends};
use super::sift::Candidates;
use crate::Error;

pub(super) struct Scan<'a> {
    board: Maze,
    limited: Option<Maze>,
    starts: RangeInclusive<i64>,
    target: Target,
    conditions: &'a Conditions,
}

impl<'a> Scan<'a> {
    pub fn new(settings: &'a Generator, rules: &Builder, target: Target) -> Result<Self, Error> {
        let Generator { board, size, operations, age, starts, conditions, .. } = settings;
        if board.is_some() || size.is_some() || operations.is_some() || age.is_some() {
            let help = "to invent a board for given ends, write them as the maze: '2026 => 2027'";
            return Err(Error::new(
                "a target scans one board, so it conflicts with a shape, a size, operations or an age",
                help,
            ));
        }
        let starts = starts.as_ref().ok_or_else(|| {
            Error::new("a scan for a target has no starts", "give a range of them")
        })?;
        // A wide board builds only with a target.
        if let Ok(board) = rules.clone().ends(0, Some(0)).build() {
            board.refuse_if_wide("the generator")?;
        }
        let board = without_ends(rules.clone())?;
        if let Target::Fixed(target) = target {
            board.with_ends(board.start(), Some(target))?;
        }
        Ok(Self {
            limited: conditions.limited(&board),
            starts: starts_on(starts, &board)?,
            board,
            target,
            conditions,
        })
    }

    fn candidate(&self, board: &Maze, number: u64) -> Option<Maze> {
        let start = self.starts.start().checked_add_unsigned(number)?;
        let target = match self.target {
            Target::Fixed(target) => Some(target),
            Target::Plus(more) => Some(start.checked_add(more)?),
            Target::Times(factor) => Some(start.checked_mul(factor)?),
            Target::Any => None,
        };
        board.with_ends(start, target).ok()
    }
}

impl Candidates for Scan<'_> {
    fn count(&self) -> u64 {
        self.starts.end().abs_diff(*self.starts.start()).saturating_add(1)
    }

    fn try_one(&self, number: u64) -> Trial {
        let Some(maze) = self.candidate(&self.board, number) else {
            return Trial::Rejected(Condition::Length);
        };
        let limited = self.limited.as_ref().and_then(|board| self.candidate(board, number));
        self.conditions.judge(&maze, limited.as_ref(), &|_| true)
    }

    fn conditions(&self) -> &Conditions {
        self.conditions
    }

    fn name(&self, maze: &Maze, _: u64) -> String {
        let name = |value: i64| value.to_string().replace('-', "minus");
        format!("{}-to-{}", name(maze.start()), maze.target().map_or("any".into(), name))
    }
}
