//! Checks that a maze is well formed and that its transition table is its board's.

use super::{Maze, Run};
use crate::{Guard, Term, VerifyError};

impl Maze<'_> {
    /// After this succeeds, no index in the maze is out of bounds.
    pub const fn verify(&self) -> Result<(), VerifyError> {
        tri!(self.verify_rules());
        let doors = tri!(self.verify_corridors());
        tri!(self.verify_rooms(doors));
        self.verify_table()
    }

    const fn verify_rules(&self) -> Result<(), VerifyError> {
        if self.start < self.lowest || self.start > self.highest {
            return Err(VerifyError::whole("the start is outside the allowed values"));
        }
        if matches!(self.target, Some(target) if target < self.lowest || target > self.highest) {
            return Err(VerifyError::whole("the target is outside the allowed values"));
        }
        let mut rest = self.avoided;
        while let [first, later @ ..] = rest {
            if matches!(later, [second, ..] if *second <= *first) {
                return Err(VerifyError::whole("the avoided values are not in rising order"));
            }
            rest = later;
        }
        let mut rest = self.terms;
        while let [term, later @ ..] = rest {
            if matches!(term, Term::Div(0)) {
                return Err(VerifyError::whole("an operation divides by zero"));
            }
            rest = later;
        }
        Ok(())
    }

    /// Returns the number of ways to enter a corridor from a room.
    const fn verify_corridors(&self) -> Result<usize, VerifyError> {
        let (count, rooms, terms) = (self.corridors.len(), self.rooms.len(), self.terms.len());
        let (mut index, mut doors) = (0, 0);
        while index < count {
            let corridor = &self.corridors[index];
            if corridor.from as usize >= rooms || corridor.to as usize >= rooms {
                return Err(VerifyError::row(
                    "corridor",
                    index,
                    "joins a room that does not exist",
                ));
            }
            if !fits(corridor.terms, terms) || corridor.terms.start == corridor.terms.end {
                return Err(VerifyError::row("corridor", index, "has no operation"));
            }
            if let Some(Guard::Remainder { modulus, remainder }) = corridor.guard
                && (remainder < 0 || remainder >= modulus)
            {
                return Err(VerifyError::row("corridor", index, "has a guard that cannot hold"));
            }
            doors += if corridor.two_way && corridor.from != corridor.to { 2 } else { 1 };
            index += 1;
        }
        Ok(doors)
    }

    /// Each listed door is real and listed once, so if the total is right none is missing.
    const fn verify_rooms(&self, expected_doors: usize) -> Result<(), VerifyError> {
        let (count, corridors, doors) = (self.rooms.len(), self.corridors.len(), self.doors.len());
        let (mut index, mut listed) = (0, 0);
        while index < count {
            let room = &self.rooms[index];
            if !fits(room.name, self.names.len())
                || !self.names.is_char_boundary(room.name.start as usize)
                || !self.names.is_char_boundary(room.name.end as usize)
            {
                return Err(VerifyError::row("room", index, "has no name"));
            }
            if !fits(room.doors, doors) {
                return Err(VerifyError::row("room", index, "lists doors that do not exist"));
            }
            let (mut door, mut lowest) = (room.doors.start as usize, 0);
            while door < room.doors.end as usize {
                let corridor = self.doors[door];
                if (corridor as usize) < lowest
                    || corridor as usize >= corridors
                    || self.other_end(corridor, index as u16).is_none()
                {
                    return Err(VerifyError::row("room", index, "lists a wrong corridor"));
                }
                lowest = corridor as usize + 1;
                listed += 1;
                door += 1;
            }
            index += 1;
        }
        if listed != expected_doors {
            return Err(VerifyError::whole("a room leaves out one of its corridors"));
        }
        Ok(())
    }

    const fn verify_table(&self) -> Result<(), VerifyError> {
        if !matches!(self.positions, [first, ..] if first.room == self.entrance && first.came_by.is_none())
        {
            return Err(VerifyError::row("position", 0, "is not the entrance"));
        }
        let count = self.positions.len();
        let (mut index, mut listed) = (0, 0);
        while index < count {
            listed = match self.verify_position(index, listed) {
                Ok(listed) => listed,
                Err(problem) => return Err(VerifyError::row("position", index, problem)),
            };
            index += 1;
        }
        if listed != self.transitions.len() {
            return Err(VerifyError::whole("a transition belongs to no position"));
        }
        Ok(())
    }

    /// A position's transitions begin at `first` and are its room's doors, less a U-turn.
    /// Returns where they end.
    const fn verify_position(&self, index: usize, first: usize) -> Result<usize, &'static str> {
        let (position, positions) = (&self.positions[index], self.positions.len());
        if position.room as usize >= self.rooms.len() {
            return Err("is in a room that does not exist");
        }
        if matches!(position.came_by, Some(by) if self.u_turns || by as usize >= self.corridors.len())
        {
            return Err("names a wrong corridor as its way in");
        }
        if position.transitions.start as usize != first
            || !fits(position.transitions, self.transitions.len())
        {
            return Err("lists transitions that are not its own");
        }
        let doors = self.rooms[position.room as usize].doors;
        let end = position.transitions.end as usize;
        let (mut door, mut next) = (doors.start as usize, first);
        while door < doors.end as usize {
            let corridor = self.doors[door];
            door += 1;
            if matches!(position.came_by, Some(by) if by == corridor) {
                continue;
            }
            if next == end || self.transitions[next].corridor != corridor {
                return Err("does not list the moves that its room allows");
            }
            let to = self.transitions[next].to as usize;
            if to >= positions {
                return Err("has a move to a position that does not exist");
            }
            let to = &self.positions[to];
            if !matches!(self.other_end(corridor, position.room), Some(room) if room == to.room) {
                return Err("has a move that leads to the wrong room");
            }
            if !self.u_turns && !matches!(to.came_by, Some(by) if by == corridor) {
                return Err("has a move that forgets which corridor it took");
            }
            next += 1;
        }
        if next == end { Ok(end) } else { Err("lists a move that its room does not allow") }
    }
}

const fn fits(run: Run, len: usize) -> bool {
    run.start <= run.end && run.end as usize <= len
}
