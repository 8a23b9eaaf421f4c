//! The kinds of term and of rule that a maze has.
//!
//! The functions that make a move and print an operation take a set of these as a const parameter,
//! and leave out the code for every other feature. A baked maze names the instance that fits it, so a
//! program links only what its mazes need, whatever the optimiser can see.

use super::MazeRef;

/// A set of features, with one bit for each.
pub type Features = u8;

pub const GUARDS: Features = 1;
pub const AVOIDED: Features = 1 << 1;
pub const MARKS: Features = 1 << 2;
pub const WRAPPING: Features = 1 << 3;
pub const LABELS: Features = 1 << 4;
/// The terms on numbers and on bits, other than `+`, `-`, `*` and `/`.
pub const OTHER_TERMS: Features = 1 << 5;
pub const DIGIT_TERMS: Features = 1 << 6;
/// Named numbers, and the terms on them.
pub const NUMBERS: Features = 1 << 7;
/// The features that change how an operation is applied.
pub const APPLIED: Features = !(MARKS | LABELS);
/// The features that change how an operation is printed.
pub const PRINTED: Features = LABELS | OTHER_TERMS | DIGIT_TERMS | NUMBERS;
pub const ALL: Features = Features::MAX;

impl MazeRef<'_> {
    pub const fn features(&self) -> Features {
        const fn bit(is_used: bool, feature: Features) -> Features {
            if is_used { feature } else { 0 }
        }
        let mut features = bit(!self.board.guards.is_empty(), GUARDS)
            | bit(!self.rules.avoided.is_empty(), AVOIDED)
            | bit(self.rules.marks > 0, MARKS)
            | bit(self.rules.wrapping.is_some(), WRAPPING);
        let mut terms = self.board.terms;
        while let [term, later @ ..] = terms {
            features |= term.feature();
            terms = later;
        }
        let mut corridor = 0;
        while corridor < self.board.rule_rows.len() {
            let label = self.board.rules_of(corridor as u16).label;
            features |= bit(label.start < label.end, LABELS);
            corridor += 1;
        }
        features
    }
}
