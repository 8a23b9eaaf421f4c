//! Defines a state, a move and the goal. Every walk and every search follows these rules.

use super::features::{ALL, AVOIDED, Features, GUARDS, WRAPPING};
use super::{Marks, MazeRef, TransitionRow, run_in};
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

impl Place {
    /// The place of a walk that has made no move.
    #[inline]
    pub(crate) const fn first(room: u16, value: i64, marks: Marks) -> Self {
        Self { room, came_by: None, value, moves: 0, cost: 0, marks }
    }
}

impl MazeRef<'_> {
    /// Where every walk begins.
    pub(crate) const fn first_state(&self) -> State {
        let marks = self.arrive(self.board.entrance, self.ends.start, 0);
        State { position: 0, value: self.ends.start, marks }
    }

    /// The state that a move leads to, if the move is legal.
    #[inline]
    pub const fn step(&self, from: &State, by: TransitionRow) -> Option<State> {
        let Ok(value) = self.apply_with::<ALL>(by.corridor, from.value) else { return None };
        if self.rules.marks == 0 {
            return Some(State { position: by.to, value, marks: 0 });
        }
        let room = self.table.room(by.to);
        match self.spend(by.corridor, room, from.marks) {
            Ok(marks) => {
                Some(State { position: by.to, value, marks: self.arrive(room, value, marks) })
            }
            Err(_) => None,
        }
    }

    /// Whether a walk in this state is a solution, provided that it has as many moves as the maze
    /// asks for.
    #[inline]
    pub const fn is_goal(&self, state: &State) -> bool {
        !matches!(self.ends.target, Some(target) if target != state.value)
            && self.is_exit(state.position)
            && self.missing(state.marks).is_none()
            && self.may_end_on(state.value)
    }

    /// Applies a corridor's guards and terms to a value, and checks the result against `values` and
    /// `avoid`.
    #[inline]
    pub const fn apply(&self, corridor: u16, value: i64) -> Result<i64, Violation> {
        self.apply_with::<ALL>(corridor, value)
    }

    /// [`apply`](Self::apply), for a maze that has only these features.
    #[inline]
    pub(crate) const fn apply_with<const FEATURES: Features>(
        &self,
        corridor: u16,
        mut value: i64,
    ) -> Result<i64, Violation> {
        if FEATURES & GUARDS != 0 && !matches!(self.board.guards, []) {
            let mut guards = run_in!(self.board.rule_rows[corridor as usize]);
            while guards.start < guards.end {
                if !self.board.guards[guards.start as usize].admits(value) {
                    return Err(Violation::Guard);
                }
                guards.start += 1;
            }
        }
        let mut terms = run_in!(self.board.corridor_rows[corridor as usize]);
        while terms.start < terms.end {
            let term = &self.board.terms[terms.start as usize];
            value = tri!(match self.rules.wrapping {
                Some(word) if FEATURES & WRAPPING != 0 =>
                    term.apply_wrapping(value, self.rules.division, word),
                _ => term.apply::<FEATURES>(value, self.rules.division, self.board.numbers),
            });
            terms.start += 1;
        }
        if value < self.rules.lowest || value > self.rules.highest {
            return Err(Violation::OutOfRange);
        }
        if FEATURES & AVOIDED != 0 && !matches!(self.rules.avoided, []) && self.avoids(value) {
            return Err(Violation::Avoided);
        }
        Ok(value)
    }

    pub const fn avoids(&self, value: i64) -> bool {
        let (mut low, mut high) = (0, self.rules.avoided.len());
        while low < high {
            let middle = low + (high - low) / 2;
            if self.rules.avoided[middle] == value {
                return true;
            } else if self.rules.avoided[middle] < value {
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
        } else if !self.rules.revisits && marks >> (self.required() + room as usize) & 1 == 1 {
            Err(Violation::Revisit)
        } else if left.is_some() {
            Ok(marks + (1 << self.board.rules_of(corridor).mark))
        } else {
            Ok(marks)
        }
    }

    /// Sets the marks that a walk earns by being in a room with a value.
    #[inline]
    pub const fn arrive(&self, room: u16, value: i64, mut marks: Marks) -> Marks {
        let values = self.rules.through.len();
        let required = self.required();
        let mut mark = 0;
        while mark < required {
            let met = if mark < values {
                self.rules.through[mark] == value
            } else {
                self.board.visit[mark - values] == room
            };
            marks |= (met as Marks) << mark;
            mark += 1;
        }
        if self.rules.revisits { marks } else { marks | 1 << (required + room as usize) }
    }

    pub const fn uses_left(&self, corridor: usize, marks: Marks) -> Option<u32> {
        if corridor >= self.board.rule_rows.len() {
            return None;
        }
        let rules = self.board.rules_of(corridor as u16);
        match rules.uses {
            Some(uses @ 1..) => {
                let spent = (marks >> rules.mark) as u32 & u32::MAX >> uses.leading_zeros();
                Some(uses.saturating_sub(spent))
            }
            none => none,
        }
    }

    /// How many marks a solution must have set. They are the lowest bits.
    pub const fn required(&self) -> usize {
        self.rules.through.len() + self.board.visit.len()
    }

    /// The index of the first required mark that is not set.
    pub const fn missing(&self, marks: Marks) -> Option<usize> {
        let first = marks.trailing_ones() as usize;
        if first < self.required() { Some(first) } else { None }
    }
}
