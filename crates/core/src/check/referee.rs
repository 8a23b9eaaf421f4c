//! Checks a walk against the rules. It reads the rooms and corridors, and never the transition
//! table.

use super::VerifyFault;
use crate::model::features::ALL;
use crate::model::{EndsRef, MazeRef, PathRef, Place, SolutionRef};
use crate::{MoveLimit, VerifyError, Violation};

impl MazeRef<'_> {
    /// Where every walk begins.
    pub const fn origin(&self) -> Place {
        self.origin_with(self.ends.start)
    }

    /// Where a walk begins if it starts with this value.
    #[inline]
    pub const fn origin_with(&self, value: i64) -> Place {
        let room = self.board.entrance;
        Place::first(room, value, self.arrive(room, value, 0))
    }

    /// Makes one move.
    #[inline]
    pub const fn cross(&self, at: Place, corridor: u16) -> Result<Place, Violation> {
        if corridor as usize >= self.board.corridor_count() {
            return Err(Violation::NoSuchCorridor);
        }
        let Some(room) = self.board.other_end(corridor, at.room) else {
            return Err(Violation::WrongRoom);
        };
        if matches!(at.came_by, Some(last) if last == corridor) {
            return Err(Violation::UTurn);
        }
        if at.moves >= self.rules.moves.most() {
            return Err(Violation::TooManyMoves);
        }
        let marks =
            if self.rules.marks == 0 { 0 } else { tri!(self.spend(corridor, room, at.marks)) };
        let value = tri!(self.apply_with::<ALL>(corridor, at.value));
        let marks = if self.rules.marks == 0 { 0 } else { self.arrive(room, value, marks) };
        Ok(Place { value, marks, room, ..self.counted(at, corridor) })
    }

    /// Adds a move by a corridor to a place's moves and cost, and forbids the U-turn.
    #[inline]
    pub(crate) const fn counted(&self, at: Place, corridor: u16) -> Place {
        Place {
            came_by: if self.rules.u_turns { None } else { Some(corridor) },
            moves: at.moves + 1,
            cost: at.cost.saturating_add(self.board.cost(corridor)),
            ..at
        }
    }

    /// Checks that a walk which stops here is a solution.
    pub const fn finish(&self, at: Place) -> Result<(), Violation> {
        self.finish_at(&self.ends, at)
    }

    /// Does what [`Self::finish`] does, for other ends, so that a caller need not copy the maze.
    #[inline]
    pub(crate) const fn finish_at(&self, ends: &EndsRef<'_>, at: Place) -> Result<(), Violation> {
        if !self.board.is_exit(at.room) {
            Err(Violation::NotAnExit)
        } else if !ends.admit(at.value, self.board.numbers) {
            Err(Violation::WrongEnd)
        } else if matches!(self.rules.moves, MoveLimit::Exactly(moves) if at.moves != moves) {
            Err(Violation::TooFewMoves)
        } else if let Some(mark) = self.missing(at.marks) {
            Err(if mark < self.rules.through.len() {
                Violation::MissedValue
            } else {
                Violation::MissedRoom
            })
        } else {
            Ok(())
        }
    }

    /// Replays a path from a place at which no move has been made, and returns where it ends if it is
    /// a solution. The maze must have been verified.
    pub const fn replay(&self, mut at: Place, path: PathRef<'_>) -> Result<Place, VerifyError> {
        let len = path.len();
        while at.moves < len {
            at = match self.cross(at, path.at(at.moves)) {
                Ok(next) => next,
                Err(violation) => {
                    return Err(VerifyError(VerifyFault::Move(at.moves + 1, violation)));
                }
            };
        }
        match self.finish(at) {
            Ok(()) => Ok(at),
            Err(violation) => Err(VerifyError(VerifyFault::End(violation))),
        }
    }
}

impl SolutionRef<'_> {
    /// Replays the path, and checks the end, cost and count that are stated with it. The maze must
    /// have been verified.
    pub const fn verify_path(&self) -> Result<(), VerifyError> {
        let end = tri!(self.maze.replay(self.maze.origin(), self.path));
        if end.value != self.end {
            return Err(VerifyError(VerifyFault::End(Violation::WrongEnd)));
        }
        if end.cost != self.cost {
            return Err(VerifyError::whole("the cost is not that of the moves"));
        }
        if matches!(self.shortest, Some(count) if count.at_least() == 0) {
            return Err(VerifyError::whole("the count of shortest solutions leaves this one out"));
        }
        Ok(())
    }
}
