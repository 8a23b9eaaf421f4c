//! Defines a state, a move and the goal. Every walk and every search follows these rules.

use super::{Marks, MazeRef, TransitionRow};
use crate::Violation;

/// Everything that the rest of a walk depends on, except the number of moves made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub position: u16,
    pub value: i64,
    pub marks: Marks,
}

/// Where a walk has got to, described without the transition table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub value: i64,
    pub moves: usize,
    pub cost: u64,
    pub marks: Marks,
    pub room: u16,
    /// The corridor that may not be taken next, if there is one.
    pub came_by: Option<u16>,
}

impl MazeRef<'_> {
    /// Where every walk begins.
    pub const fn first_state(&self) -> State {
        let marks = self.arrive(self.entrance, self.start, self.held);
        State { position: 0, value: self.start, marks }
    }

    /// The state that a move leads to, if the move is legal.
    #[inline]
    pub const fn step(&self, from: &State, by: TransitionRow) -> Option<State> {
        let Ok(value) = self.apply(by.corridor, from.value) else { return None };
        if self.marks == 0 {
            return Some(State { position: by.to, value, marks: 0 });
        }
        match self.spend(by.corridor, self.positions[by.to as usize].room, from.marks) {
            Ok(marks) => {
                let marks = self.arrive(self.positions[by.to as usize].room, value, marks);
                Some(State { position: by.to, value, marks })
            }
            Err(_) => None,
        }
    }

    /// Whether a walk in this state is a solution, provided that it has as many moves as the maze
    /// asks for.
    #[inline]
    pub const fn is_goal(&self, state: &State) -> bool {
        !matches!(self.target, Some(target) if target != state.value)
            && self.is_exit(state.position)
            && self.missing(state.marks).is_none()
            && self.may_end_on(state.value)
    }

    /// Applies a corridor's guards and terms to a value, and checks the result against `values` and
    /// `avoid`.
    #[inline]
    pub const fn apply(&self, corridor: u16, mut value: i64) -> Result<i64, Violation> {
        if !matches!(self.guards, []) {
            let mut guards = self.extras[corridor as usize].guards;
            while guards.start < guards.end {
                if !self.guards[guards.start as usize].admits(value) {
                    return Err(Violation::Guard);
                }
                guards.start += 1;
            }
        }
        let mut terms = self.corridors[corridor as usize].terms;
        while terms.start < terms.end {
            let term = &self.terms[terms.start as usize];
            value = tri!(match self.wrapping {
                None => term.apply(value, self.division),
                Some(word) => term.apply_wrapping(value, self.division, word),
            });
            terms.start += 1;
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

    /// Updates the marks for taking a corridor toward a room. It fails if the corridor is used up,
    /// or the room may not be revisited.
    pub const fn spend(&self, corridor: u16, room: u16, marks: Marks) -> Result<Marks, Violation> {
        let left = self.uses_left(corridor as usize, marks);
        if matches!(left, Some(0)) {
            Err(Violation::UsedUp)
        } else if !self.revisits && marks >> (self.required() + room as usize) & 1 == 1 {
            Err(Violation::Revisit)
        } else if left.is_some() {
            Ok(marks + (1 << self.extras[corridor as usize].mark))
        } else {
            Ok(marks)
        }
    }

    /// Sets the marks that a walk earns by being in a room with a value.
    #[inline]
    pub const fn arrive(&self, room: u16, value: i64, mut marks: Marks) -> Marks {
        let values = self.through.len();
        let required = self.required();
        let mut mark = 0;
        while mark < required {
            let met = if mark < values {
                self.through[mark] == value
            } else {
                self.visit[mark - values] == room
            };
            marks |= (met as Marks) << mark;
            mark += 1;
        }
        if self.revisits { marks } else { marks | 1 << (required + room as usize) }
    }

    pub const fn uses_left(&self, corridor: usize, marks: Marks) -> Option<u32> {
        if corridor >= self.extras.len() {
            return None;
        }
        let extra = &self.extras[corridor];
        match extra.uses {
            Some(uses @ 1..) => {
                let spent = (marks >> extra.mark) as u32 & u32::MAX >> uses.leading_zeros();
                Some(uses.saturating_sub(spent))
            }
            none => none,
        }
    }

    /// How many marks a solution must have set. They are the lowest bits.
    pub const fn required(&self) -> usize {
        self.through.len() + self.visit.len()
    }

    /// The index of the first required mark that is not set.
    pub const fn missing(&self, marks: Marks) -> Option<usize> {
        let first = marks.trailing_ones() as usize;
        if first < self.required() { Some(first) } else { None }
    }

    /// The position that a corridor leads to. The corridor must be one of this position's moves.
    pub const fn position_after(&self, position: u16, corridor: u16) -> u16 {
        let transitions = self.transitions_from(position);
        let mut choice = 0;
        while transitions[choice].corridor != corridor {
            choice += 1;
        }
        transitions[choice].to
    }
}
