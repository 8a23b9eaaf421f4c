//! Tries a range of starts on one board.

use std::{ops::RangeInclusive, str::FromStr};

use arithmaze_core::MoveLimit;
use arithmaze_solver::{Maze, Source, Verdict};

use super::{Candidates, Trial};
use crate::cli::Generate;
use crate::status::Failure;

/// A range of starts that is not empty.
#[derive(Clone)]
pub struct Starts(pub RangeInclusive<i64>);

impl Starts {
    /// The part that a board allows.
    pub fn on(&self, board: &Maze) -> Result<RangeInclusive<i64>, Failure> {
        let board = board.raw();
        let starts = board.lowest.max(*self.0.start())..=board.highest.min(*self.0.end());
        if starts.is_empty() {
            return Err(Failure::bad_input(
                "every start is outside the maze's `values`",
                "change --starts, or widen `values`",
            ));
        }
        Ok(starts)
    }
}

impl FromStr for Starts {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = match text.split_once("..") {
            None => (number(text), number(text)),
            Some((first, last)) => match last.strip_prefix('=') {
                Some(last) => (number(first), number(last)),
                None => (number(first), number(last).and_then(|end| end.checked_sub(1))),
            },
        };
        match first.zip(last) {
            Some((first, last)) if first <= last => Ok(Self(first..=last)),
            Some(_) => Err("this range is empty"),
            None => Err("write a range with both ends, such as 1..=50"),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Target {
    Fixed(i64),
    Plus(i64),
    Times(i64),
    Any,
}

impl FromStr for Target {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let target = match text.split_at_checked(1) {
            _ if text.eq_ignore_ascii_case("any") => Some(Self::Any),
            Some(("+" | "-", _)) => number(text).map(Self::Plus),
            Some(("*" | "x", factor)) => number(factor).map(Self::Times),
            Some(("=", value)) => number(value).map(Self::Fixed),
            _ => number(text).map(Self::Fixed),
        };
        target.ok_or(
            "write +1, -1 or '*2' for a relative target, 100 or =-100 for a fixed one, or any",
        )
    }
}

fn number(text: &str) -> Option<i64> {
    text.trim().replace('_', "").parse().ok()
}

pub struct Scan {
    board: Maze,
    /// The board with a move limit at the length asked for, past which no search need go.
    limited: Maze,
    starts: RangeInclusive<i64>,
    target: Target,
    length: Option<usize>,
    unique: bool,
}

impl Scan {
    pub fn new(args: &Generate) -> Result<Self, Failure> {
        let (Some(starts), Some(target)) = (&args.starts, args.target) else {
            unreachable!("clap requires both without --board");
        };
        let mut sources = args.maze.sources()?;
        let board = Maze::board_from_sources(&sources)?;
        if let Target::Fixed(target) = target {
            board.with_ends(board.start(), Some(target))?;
        }
        if let (Some(length), MoveLimit::Unlimited) = (args.length, board.raw().moves) {
            sources.push(Source::new("--length", &format!("moves ..={length}")));
        }
        let (limited, starts) = (Maze::board_from_sources(&sources)?, starts.on(&board)?);
        Ok(Self {
            board,
            limited,
            starts,
            target,
            length: args.length.map(|length| length as usize),
            unique: args.unique,
        })
    }

    fn candidate(&self, number: u64) -> Option<Maze> {
        let start = self.starts.start().checked_add_unsigned(number)?;
        let target = match self.target {
            Target::Fixed(target) => Some(target),
            Target::Plus(more) => Some(start.checked_add(more)?),
            Target::Times(factor) => Some(start.checked_mul(factor)?),
            Target::Any => None,
        };
        self.limited.with_ends(start, target).ok()
    }
}

impl Candidates for Scan {
    fn count(&self) -> u64 {
        self.starts.end().abs_diff(*self.starts.start()).saturating_add(1)
    }

    fn try_one(&self, number: u64) -> Trial {
        let Some(candidate) = self.candidate(number) else { return Trial::Rejected };
        let Ok(maze) = self.board.with_ends(candidate.start(), candidate.target()) else {
            return Trial::Rejected;
        };
        match candidate.solve() {
            Verdict::Solved(solution)
                if self.length.is_none_or(|length| length == solution.len())
                    && (!self.unique || solution.is_unique()) =>
            {
                Trial::Puzzle(maze, solution)
            }
            Verdict::Unknown(unknown)
                if self.length.is_none() || unknown.settled_within() < self.length =>
            {
                Trial::Unsettled(maze, unknown)
            }
            _ => Trial::Rejected,
        }
    }

    fn file_stem(&self, maze: &Maze, _: u64) -> String {
        let name = |value: i64| value.to_string().replace('-', "minus");
        format!("{}-to-{}", name(maze.start()), maze.target().map_or("any".into(), name))
    }
}
