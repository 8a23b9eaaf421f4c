//! The types and the `const` verifier behind the `arithmaze` crate.
//!
//! Depend on `arithmaze`, which re-exports everything here beside the macros that
//! make these values. This crate needs neither `std` nor an allocator.

#![no_std]

/// `?` for `const fn`.
macro_rules! tri {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

// The public types in these modules are documented. Their other exports are hidden, in `raw`.
#[expect(missing_docs, clippy::missing_errors_doc, reason = "see above")]
mod check;
#[expect(clippy::missing_errors_doc, reason = "see above")]
mod format;
#[expect(
    clippy::implied_bounds_in_impls,
    reason = "rustdoc drops the `Item` of an `impl ExactSizeIterator` that another crate re-exports"
)]
mod handles;
#[expect(missing_docs, clippy::missing_errors_doc, reason = "see above")]
mod model;
mod operand;
#[expect(missing_docs, reason = "see above")]
#[expect(
    clippy::unnested_or_patterns,
    reason = "`digit_terms!` and `named_terms!` are or-patterns"
)]
mod term;

#[doc(hidden)]
#[expect(missing_debug_implementations, reason = "every user of a macro would compile them")]
pub mod const_search;

pub use check::{VerifyError, Violation};
pub use format::{Escaped, Format, ParseWordError};
pub use handles::{
    Certificate, Corridor, Hint, HintTable, Level, Maze, Move, Position, Room, Solution,
    SolutionTable, Steps, Transition, Walk,
};
pub use model::{
    BorrowedOperation, Cell, Comparison, Count, Division, Goal, Guard, MoveLimit, Operation,
    Preference, RestoreError, Save, TileDirection,
};
pub use term::{Argument, Digits, Operand, Operator, Term, Wrapping};

#[doc(hidden)]
pub mod baked;

/// The plain data behind the handles, for the other crates of this workspace. It is not public API.
#[doc(hidden)]
pub mod raw {
    pub use crate::check::{
        Advice, CertificateRef, Checked, HintsRef, NEVER, StateClass, TableRef,
    };
    pub use crate::format::{Grouped, Moves, OneOf, Printed, Summary, Terms, find_word};
    pub use crate::model::{
        Answer, BAKED_TERMS, Board, CorridorRow, CorridorRules, Each, EndsRef, Marks, MazeRef,
        NamedNumber, Offset, OperandMove, PathRef, Place, PositionRow, PositionTable, RoomRow,
        Rules, Run, ShownNumbers, SolutionRef, State, TransitionRow, Tuples, WALL, WideRef,
    };
    pub use crate::term::{LowBits, Named, Numeral, OperandRange, TermShape, WORDS, odd_inverse};
}
