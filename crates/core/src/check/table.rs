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
        tri!(self.verify_numbers());
        let doors = tri!(self.verify_corridors());
        tri!(self.verify_rooms(doors));
        tri!(self.verify_costs());
        tri!(self.verify_corridor_rules());
        tri!(self.verify_cells());
        self.verify_table()
    }

    pub(crate) const fn verify_ends(&self) -> Result<(), VerifyError> {
        if self.ends.start < self.rules.lowest || self.ends.start > self.rules.highest {
            return Err(VerifyError::whole("the start is outside the allowed values"));
        }
        if matches!(self.ends.target, Some(target) if target < self.rules.lowest || target > self.rules.highest)
        {
            return Err(VerifyError::whole("the target is outside the allowed values"));
        }
        Ok(())
    }

    const fn verify_rules(&self) -> Result<(), VerifyError> {
        if matches!(self.rules.wrapping, Some(word) if self.rules.lowest < word.lowest() || self.rules.highest > word.highest())
        {
            return Err(VerifyError::whole("the allowed values are outside the word"));
        }
        let mut rest = self.rules.avoided;
        while let [first, later @ ..] = rest {
            if matches!(later, [second, ..] if *second <= *first) {
                return Err(VerifyError::whole("the avoided values are not in rising order"));
            }
            rest = later;
        }
        let mut rest = self.ends.goal_ranges;
        while let [[first, last], later @ ..] = rest {
            if *first > *last || matches!(later, [[next, _], ..] if *next <= *last) {
                return Err(VerifyError::whole("the ranges of the goal are not in rising order"));
            }
            rest = later;
        }
        let mut rest = self.board.terms;
        while let [term, later @ ..] = rest {
            if !term.is_valid()
                || !term.suits(self.rules.wrapping)
                || !term.suits_numbers(self.board.numbers.len())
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
        let count = self.board.corridor_count();
        let rooms = self.board.room_count();
        let terms = self.board.terms.len();
        let mut index = 0;
        let mut doors = 0;
        while index < count {
            let corridor = self.board.corridor(index as u16);
            if corridor.from as usize >= rooms || corridor.to as usize >= rooms {
                return Err(VerifyError::row(
                    "corridor",
                    index,
                    "joins a room that does not exist",
                ));
            }
            if !fits(corridor.terms, terms)
                || corridor.terms.end - corridor.terms.start <= self.board.after as u32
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
        let count = self.board.room_count();
        let corridors = self.board.corridor_count();
        let doors = self.board.door_rows.len();
        let mut index = 0;
        let mut listed = 0;
        while index < count {
            let room = self.board.room(index as u16);
            if !self.is_text(room.name) {
                return Err(VerifyError::row("room", index, "has no name"));
            }
            if !fits(room.doors, doors) {
                return Err(VerifyError::row("room", index, "lists doors that do not exist"));
            }
            let mut door = room.doors.start;
            let mut lowest = 0;
            while door < room.doors.end {
                let corridor = self.board.door(door);
                if (corridor as usize) < lowest
                    || corridor as usize >= corridors
                    || self.board.other_end(corridor, index as u16).is_none()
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
        let columns = self.board.columns as usize;
        let mut index = 0;
        while index < self.board.cell_rows.len() {
            let room = u16::from_le_bytes(self.board.cell_rows[index]);
            let is_right = room == WALL
                || (room as usize) < self.board.room_count()
                    && matches!(self.board.cell(room), Some(cell) if cell.row == index / columns && cell.column == index % columns);
            if !is_right {
                return Err(VerifyError::row("cell", index, "holds the wrong room"));
            }
            index += 1;
        }
        Ok(())
    }

    const fn is_text(&self, run: Run) -> bool {
        fits(run, self.board.names.len())
            && self.board.names.is_char_boundary(run.start as usize)
            && self.board.names.is_char_boundary(run.end as usize)
    }

    const fn verify_costs(&self) -> Result<(), VerifyError> {
        let board = &self.board;
        if !board.cost_rows.is_empty() && board.cost_rows.len() != board.corridor_count() {
            return Err(VerifyError::whole("the corridors do not have one cost each"));
        }
        let mut index = 0;
        while let Some(cost) = board.uniform_cost
            && index < board.corridor_count()
        {
            if board.cost(index as u16) != cost {
                return Err(VerifyError::row("corridor", index, "does not cost what the rest do"));
            }
            index += 1;
        }
        Ok(())
    }

    /// Checks guards and labels, and that no two rules share a mark.
    const fn verify_corridor_rules(&self) -> Result<(), VerifyError> {
        let count = self.board.rule_rows.len();
        if count != self.board.corridor_count() && (count > 0 || !self.board.guards.is_empty()) {
            return Err(VerifyError::whole("the corridors do not have one row of rules each"));
        }
        let mut marks = self.rules.through.len() + self.board.visit.len();
        marks += if self.rules.revisits { 0 } else { self.board.room_count() };
        let mut index = 0;
        while index < count {
            let rules = self.board.rules_of(index as u16);
            if !fits(rules.guards, self.board.guards.len()) || !self.is_text(rules.label) {
                return Err(VerifyError::row("corridor", index, "has a wrong guard or label"));
            }
            if let Some(uses) = rules.uses {
                if rules.mark as usize != marks {
                    return Err(VerifyError::row("corridor", index, "has another rule's marks"));
                }
                marks += (uses | 1).ilog2() as usize + 1;
            }
            index += 1;
        }
        if marks != self.rules.marks as usize || marks > Marks::BITS as usize {
            return Err(VerifyError::whole("the marks are not those that the rules need"));
        }
        Ok(())
    }

    const fn verify_table(&self) -> Result<(), VerifyError> {
        if self.table.position_count() == 0
            || self.table.room(0) != self.board.entrance
            || self.table.position(0).came_by.is_some()
        {
            return Err(VerifyError::row("position", 0, "is not the entrance"));
        }
        let count = self.table.position_count();
        let mut index = 0;
        let mut listed = 0;
        while index < count {
            listed = match self.verify_position(index, listed) {
                Ok(listed) => listed,
                Err(problem) => return Err(VerifyError::row("position", index, problem)),
            };
            index += 1;
        }
        if listed != self.table.transition_count() {
            return Err(VerifyError::whole("a transition belongs to no position"));
        }
        Ok(())
    }

    /// Checks that a position's transitions begin at `first` and are its room's doors, except for a
    /// U-turn. Returns the index at which they end.
    const fn verify_position(&self, index: usize, first: usize) -> Result<usize, &'static str> {
        let position = self.table.position(index as u16);
        let positions = self.table.position_count();
        if position.room as usize >= self.board.room_count() {
            return Err("is in a room that does not exist");
        }
        if matches!(position.came_by, Some(by) if self.rules.u_turns || by as usize >= self.board.corridor_count())
        {
            return Err("names a wrong corridor as its way in");
        }
        if position.transitions.start as usize != first
            || !fits(position.transitions, self.table.transition_count())
        {
            return Err("lists transitions that are not its own");
        }
        let doors = self.board.room(position.room).doors;
        let end = position.transitions.end as usize;
        let mut door = doors.start;
        let mut next = first;
        while door < doors.end {
            let corridor = self.board.door(door);
            door += 1;
            if matches!(position.came_by, Some(by) if by == corridor) {
                continue;
            }
            if next == end || self.table.transition(next as u32).corridor != corridor {
                return Err("does not list the moves that its room allows");
            }
            let to = self.table.transition(next as u32).to;
            if to as usize >= positions {
                return Err("has a move to a position that does not exist");
            }
            let to = self.table.position(to);
            if !matches!(self.board.other_end(corridor, position.room), Some(room) if room == to.room)
            {
                return Err("has a move that leads to the wrong room");
            }
            if !self.rules.u_turns && !matches!(to.came_by, Some(by) if by == corridor) {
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
