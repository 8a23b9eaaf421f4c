//! Checks that a maze is well formed and that its transition table is its board's.

use crate::VerifyError;
use crate::model::{Marks, MazeRef, Run, WALL};

impl MazeRef<'_> {
    /// Checks the whole maze. If this succeeds, no index in the maze is out of bounds.
    pub const fn verify(&self) -> Result<(), VerifyError> {
        tri!(self.verify_ends());
        self.verify_board()
    }

    /// Checks all of the maze but its start and its target.
    pub const fn verify_board(&self) -> Result<(), VerifyError> {
        tri!(self.verify_rules());
        let doors = tri!(self.verify_corridors());
        tri!(self.verify_rooms(doors));
        tri!(self.verify_extras());
        tri!(self.verify_cells());
        self.verify_table()
    }

    pub(crate) const fn verify_ends(&self) -> Result<(), VerifyError> {
        if self.start < self.lowest || self.start > self.highest {
            return Err(VerifyError::whole("the start is outside the allowed values"));
        }
        if matches!(self.target, Some(target) if target < self.lowest || target > self.highest) {
            return Err(VerifyError::whole("the target is outside the allowed values"));
        }
        Ok(())
    }

    const fn verify_rules(&self) -> Result<(), VerifyError> {
        if matches!(self.wrapping, Some(word) if self.lowest < word.lowest() || self.highest > word.highest())
        {
            return Err(VerifyError::whole("the allowed values are outside the word"));
        }
        let mut rest = self.avoided;
        while let [first, later @ ..] = rest {
            if matches!(later, [second, ..] if *second <= *first) {
                return Err(VerifyError::whole("the avoided values are not in rising order"));
            }
            rest = later;
        }
        let mut rest = self.goal_ranges;
        while let [[first, last], later @ ..] = rest {
            if *first > *last || matches!(later, [[next, _], ..] if *next <= *last) {
                return Err(VerifyError::whole("the ranges of the goal are not in rising order"));
            }
            rest = later;
        }
        let mut rest = self.terms;
        while let [term, later @ ..] = rest {
            if !term.is_valid()
                || !term.suits(self.wrapping)
                || (!self.has_digit_terms && term.is_on_digits())
            {
                return Err(VerifyError::whole("a term has an operand that it cannot have"));
            }
            rest = later;
        }
        Ok(())
    }

    /// Checks the corridors, and returns the number of doors: the ways to enter a corridor from a
    /// room.
    const fn verify_corridors(&self) -> Result<usize, VerifyError> {
        let count = self.corridors.len();
        let rooms = self.rooms.len();
        let terms = self.terms.len();
        let mut index = 0;
        let mut doors = 0;
        while index < count {
            let corridor = &self.corridors[index];
            if corridor.from as usize >= rooms || corridor.to as usize >= rooms {
                return Err(VerifyError::row(
                    "corridor",
                    index,
                    "joins a room that does not exist",
                ));
            }
            if !fits(corridor.terms, terms)
                || corridor.terms.end - corridor.terms.start <= self.after as u32
            {
                return Err(VerifyError::row("corridor", index, "has no operation"));
            }
            doors += if corridor.two_way && corridor.from != corridor.to { 2 } else { 1 };
            index += 1;
        }
        Ok(doors)
    }

    /// Checks that each listed door is real and is listed once. If their number is also right, none
    /// is missing.
    const fn verify_rooms(&self, expected_doors: usize) -> Result<(), VerifyError> {
        let count = self.rooms.len();
        let corridors = self.corridors.len();
        let doors = self.doors.len();
        let mut index = 0;
        let mut listed = 0;
        while index < count {
            let room = &self.rooms[index];
            if !self.is_text(room.name) {
                return Err(VerifyError::row("room", index, "has no name"));
            }
            if !fits(room.doors, doors) {
                return Err(VerifyError::row("room", index, "lists doors that do not exist"));
            }
            let mut door = room.doors.start as usize;
            let mut lowest = 0;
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

    /// Checks that each cell of a tile maze holds a wall, or the room that is named after it.
    const fn verify_cells(&self) -> Result<(), VerifyError> {
        let columns = self.columns as usize;
        let mut index = 0;
        while index < self.cells.len() {
            let room = self.cells[index];
            let is_right = room == WALL
                || (room as usize) < self.rooms.len()
                    && matches!(self.cell(room), Some(cell) if cell.row == index / columns && cell.column == index % columns);
            if !is_right {
                return Err(VerifyError::row("cell", index, "holds the wrong room"));
            }
            index += 1;
        }
        Ok(())
    }

    const fn is_text(&self, run: Run) -> bool {
        fits(run, self.names.len())
            && self.names.is_char_boundary(run.start as usize)
            && self.names.is_char_boundary(run.end as usize)
    }

    /// Checks guards, labels and costs, and that no two rules share a mark.
    const fn verify_extras(&self) -> Result<(), VerifyError> {
        let count = self.extras.len();
        let priced = count > 0 || matches!(self.uniform_cost, Some(1));
        if (count > 0 && count != self.corridors.len()) || !priced {
            return Err(VerifyError::whole("the corridors do not have one cost each"));
        }
        let mut marks = self.through.len() + self.visit.len();
        marks += if self.revisits { 0 } else { self.rooms.len() };
        let mut index = 0;
        while index < count {
            let extra = &self.extras[index];
            if !fits(extra.guards, self.guards.len()) || !self.is_text(extra.label) {
                return Err(VerifyError::row("corridor", index, "has a wrong guard or label"));
            }
            if matches!(self.uniform_cost, Some(uniform_cost) if uniform_cost != extra.cost) {
                return Err(VerifyError::row("corridor", index, "does not cost what the rest do"));
            }
            if let Some(uses) = extra.uses {
                if extra.mark as usize != marks {
                    return Err(VerifyError::row("corridor", index, "has another rule's marks"));
                }
                marks += (uses | 1).ilog2() as usize + 1;
            }
            index += 1;
        }
        if marks != self.marks as usize || marks > Marks::BITS as usize || self.held != 0 {
            return Err(VerifyError::whole("the marks are not those that the rules need"));
        }
        Ok(())
    }

    const fn verify_table(&self) -> Result<(), VerifyError> {
        if !matches!(self.positions, [first, ..] if first.room == self.entrance && first.came_by.is_none())
        {
            return Err(VerifyError::row("position", 0, "is not the entrance"));
        }
        let count = self.positions.len();
        let mut index = 0;
        let mut listed = 0;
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

    /// Checks that a position's transitions begin at `first` and are its room's doors, except for a
    /// U-turn. Returns the index at which they end.
    const fn verify_position(&self, index: usize, first: usize) -> Result<usize, &'static str> {
        let position = &self.positions[index];
        let positions = self.positions.len();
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
        let mut door = doors.start as usize;
        let mut next = first;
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
