//! Undoes a move by guessing at its sources, and checking each guess.

use crate::const_search::Direction;
use crate::const_search::intervals::{Interval, List, carry};
use crate::model::{Board, CorridorRow, MazeRef, Rules, Run, State, TransitionRow, run_in};

impl MazeRef<'_> {
    /// How many guesses undoing a corridor takes, or `u64::MAX` if it cannot be undone.
    #[inline]
    pub(super) const fn guesses(&self, corridor: u16) -> u64 {
        let run = run_in!(self.board.corridor_rows[corridor as usize]);
        let mut guesses = 1_u64;
        let mut index = run.start as usize;
        while index < run.end as usize {
            let own = match (self.rules.wrapping, self.board.terms[index].modulus()) {
                (Some(word), _) => {
                    self.board.terms[index].guesses_wrapping(self.rules.division, word)
                }
                (None, Some(modulus)) => self.laps(run.start, index, modulus).count,
                (None, None) => self.board.terms[index].guesses(self.rules.division),
            };
            guesses = guesses.saturating_mul(own);
            index += 1;
        }
        guesses
    }

    /// The state that a move came from, if this guess is right. `by` is the move, reversed.
    #[inline]
    pub(super) const fn undo(
        &self,
        to: &State,
        by: TransitionRow,
        mut guess: u64,
    ) -> Option<State> {
        let run = run_in!(self.board.corridor_rows[by.corridor as usize]);
        let mut value = to.value;
        let mut index = run.end as usize;
        while index > run.start as usize {
            index -= 1;
            let term = &self.board.terms[index];
            let (source, guesses) = if let Some(word) = self.rules.wrapping {
                let guesses = term.guesses_wrapping(self.rules.division, word);
                (term.source_wrapping(value, guess % guesses, word), guesses)
            } else if let Some(modulus) = term.modulus() {
                let Laps { first, count } = self.laps(run.start, index, modulus);
                let wide = (first + (guess % count) as i128) * modulus + value as i128;
                (if wide as i64 as i128 == wide { Some(wide as i64) } else { None }, count)
            } else {
                let guesses = if guess == 0 { 1 } else { term.guesses(self.rules.division) };
                (term.source(value, guess % guesses), guesses)
            };
            let Some(source) = source else { return None };
            (value, guess) = (source, guess / guesses);
        }
        let right = value >= self.rules.lowest
            && value <= self.rules.highest
            && matches!(self.apply(by.corridor, value), Ok(result) if result == to.value);
        if right { Some(State { position: by.to, value, marks: 0 }) } else { None }
    }

    /// The multiples of a modulus that a remainder can have removed, given that the terms
    /// `start..end` were applied to one of the maze's `values`.
    #[inline]
    const fn laps(&self, start: u32, end: usize, modulus: i128) -> Laps {
        let row =
            CorridorRow { from: 0, to: 0, two_way: false, terms: Run { start, end: end as u32 } };
        let bare = MazeRef {
            rules: Rules { division: self.rules.division, ..Rules::DEFAULT },
            board: Board { corridor_rows: &[row.pack()], terms: self.board.terms, ..Board::EMPTY },
            ..*self
        };
        let mut arena = [Interval { lo: self.rules.lowest, hi: self.rules.highest }];
        carry(&bare, 0, Direction::Forward, &mut arena, List { start: 0, end: 1 }, 0);
        let (first, last) =
            ((arena[0].lo as i128).div_euclid(modulus), (arena[0].hi as i128).div_euclid(modulus));
        Laps { first, count: ((last - first) as u64).saturating_add(1) }
    }
}

/// Consecutive multiples of a modulus.
struct Laps {
    first: i128,
    count: u64,
}
