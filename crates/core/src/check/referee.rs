//! Checks a walk against the rules. It reads the rooms and corridors, and never the transition
//! table.

use super::VerifyFault;
use crate::model::{MazeRef, PathRef, Place, SolutionRef};
use crate::{MoveLimit, VerifyError, Violation};

impl MazeRef<'_> {
    pub const fn origin(&self) -> Place {
        self.origin_with(self.start)
    }

    /// Where a walk begins if it starts with this value.
    #[inline]
    pub const fn origin_with(&self, value: i64) -> Place {
        let room = self.entrance;
        let marks = self.arrive(room, value, self.held);
        Place { room, came_by: self.positions[0].came_by, value, moves: 0, cost: 0, marks }
    }

    /// Makes one move.
    #[inline]
    pub const fn cross(&self, at: Place, corridor: u16) -> Result<Place, Violation> {
        if corridor as usize >= self.corridors.len() {
            return Err(Violation::NoSuchCorridor);
        }
        let Some(room) = self.other_end(corridor, at.room) else {
            return Err(Violation::WrongRoom);
        };
        if matches!(at.came_by, Some(last) if last == corridor) {
            return Err(Violation::UTurn);
        }
        if at.moves >= self.moves.most() {
            return Err(Violation::TooManyMoves);
        }
        let marks = if self.marks == 0 { 0 } else { tri!(self.spend(corridor, room, at.marks)) };
        let value = tri!(self.apply(corridor, at.value));
        Ok(Place {
            room,
            came_by: if self.u_turns { None } else { Some(corridor) },
            value,
            moves: at.moves + 1,
            cost: at.cost.saturating_add(self.extra(corridor).cost),
            marks: if self.marks == 0 { 0 } else { self.arrive(room, value, marks) },
        })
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

    /// Checks that a walk which stops here is a solution.
    pub const fn finish(&self, at: Place) -> Result<(), Violation> {
        if !self.rooms[at.room as usize].exit {
            Err(Violation::NotAnExit)
        } else if !self.may_end_on(at.value) {
            Err(Violation::WrongEnd)
        } else if matches!(self.moves, MoveLimit::Exactly(moves) if at.moves != moves) {
            Err(Violation::TooFewMoves)
        } else if let Some(mark) = self.missing(at.marks) {
            Err(if mark < self.through.len() {
                Violation::MissedValue
            } else {
                Violation::MissedRoom
            })
        } else {
            Ok(())
        }
    }

    /// Replays a path, and returns where it ends if it is a solution. The maze must have been
    /// verified.
    pub const fn replay(&self, path: PathRef<'_>) -> Result<Place, VerifyError> {
        let mut at = self.origin();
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
        let end = tri!(self.maze.replay(self.path));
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
