//! The rules of a move, read from the rooms and corridors alone.
//!
//! This is the definition that every search is held to. It never looks at the
//! transition table. It widens to `i128` because const evaluation runs that four times
//! as fast as `checked_add` and its kin.

use super::{Maze, Solution};
use crate::error::Fault;
use crate::{Division, Guard, MoveLimit, Term, VerifyError, Violation};

/// Where a walk has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub room: u16,
    pub came_by: Option<u16>,
    pub value: i64,
    pub moves: usize,
}

impl Maze<'_> {
    pub const fn origin(&self) -> Place {
        Place { room: self.entrance, came_by: None, value: self.start, moves: 0 }
    }

    /// Makes one move.
    pub const fn cross(&self, at: Place, corridor: u16) -> Result<Place, Violation> {
        if corridor as usize >= self.corridors.len() {
            return Err(Violation::NoSuchCorridor);
        }
        let Some(room) = self.other_end(corridor, at.room) else {
            return Err(Violation::WrongRoom);
        };
        if !self.u_turns && matches!(at.came_by, Some(last) if last == corridor) {
            return Err(Violation::UTurn);
        }
        if at.moves >= self.moves.most() {
            return Err(Violation::TooManyMoves);
        }
        let value = tri!(self.apply(corridor, at.value));
        Ok(Place { room, came_by: Some(corridor), value, moves: at.moves + 1 })
    }

    /// The room that a corridor leads to from `room`, if it can be entered there.
    pub const fn other_end(&self, corridor: u16, room: u16) -> Option<u16> {
        let corridor = &self.corridors[corridor as usize];
        if corridor.from == room {
            Some(corridor.to)
        } else if corridor.two_way && corridor.to == room {
            Some(corridor.from)
        } else {
            None
        }
    }

    /// What a corridor makes of a value.
    #[inline]
    pub const fn apply(&self, corridor: u16, value: i64) -> Result<i64, Violation> {
        let corridor = &self.corridors[corridor as usize];
        if let Some(Guard::Remainder { modulus, remainder }) = corridor.guard
            && (value as i128 - remainder as i128) % modulus as i128 != 0
        {
            return Err(Violation::Guard);
        }
        let mut value = value;
        let mut term = corridor.terms.start as usize;
        while term < corridor.terms.end as usize {
            let wide = match self.terms[term] {
                Term::Add(n) => value as i128 + n as i128,
                Term::Mul(n) => value as i128 * n as i128,
                Term::Div(-1) => -(value as i128),
                Term::Div(n) => tri!(divide(value, n, self.division)) as i128,
            };
            value = wide as i64;
            if value as i128 != wide {
                return Err(Violation::Overflow);
            }
            term += 1;
        }
        if value < self.lowest || value > self.highest {
            return Err(Violation::OutOfRange);
        }
        if !matches!(self.avoided, []) && self.avoids(value) {
            return Err(Violation::Avoided);
        }
        Ok(value)
    }

    pub const fn avoids(&self, value: i64) -> bool {
        let (mut low, mut high) = (0, self.avoided.len());
        while low < high {
            let middle = low + (high - low) / 2;
            if self.avoided[middle] == value {
                return true;
            } else if self.avoided[middle] < value {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        false
    }

    /// Whether a walk that stops here is a solution.
    pub const fn finish(&self, at: Place) -> Result<(), Violation> {
        if !self.rooms[at.room as usize].exit {
            Err(Violation::NotAnExit)
        } else if matches!(self.target, Some(target) if target != at.value) {
            Err(Violation::WrongEnd)
        } else if matches!(self.moves, MoveLimit::Exactly(moves) if at.moves != moves) {
            Err(Violation::TooFewMoves)
        } else {
            Ok(())
        }
    }
}

/// `divisor` is neither 0 nor -1, so nothing here overflows.
#[inline]
const fn divide(value: i64, divisor: i64, division: Division) -> Result<i64, Violation> {
    let truncated = value / divisor;
    if truncated * divisor == value {
        return Ok(truncated);
    }
    let negative = (value ^ divisor) < 0;
    match division {
        Division::Exact => Err(Violation::Remainder),
        Division::Floor if negative => Ok(truncated - 1),
        Division::Ceiling if !negative => Ok(truncated + 1),
        Division::Truncating | Division::Floor | Division::Ceiling => Ok(truncated),
    }
}

impl Solution<'_> {
    /// Replays the path. The maze must have verified.
    pub const fn verify_path(&self) -> Result<(), VerifyError> {
        let mut at = self.maze.origin();
        let len = self.path.len();
        while at.moves < len {
            at = match self.maze.cross(at, self.path[at.moves]) {
                Ok(next) => next,
                Err(violation) => return Err(VerifyError(Fault::Move(at.moves + 1, violation))),
            };
        }
        if let Err(violation) = self.maze.finish(at) {
            return Err(VerifyError(Fault::End(violation)));
        }
        if at.value != self.end {
            return Err(VerifyError(Fault::End(Violation::WrongEnd)));
        }
        if matches!(self.shortest, Some(count) if count.at_least() == 0) {
            return Err(VerifyError::whole("the count of shortest solutions leaves this one out"));
        }
        Ok(())
    }
}
