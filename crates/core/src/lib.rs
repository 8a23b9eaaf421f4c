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

// The public types are documented. What these modules export besides is hidden, in `raw`.
#[expect(missing_docs, clippy::missing_errors_doc, reason = "see above")]
mod check;
#[expect(clippy::missing_errors_doc, reason = "see above")]
mod format;
#[expect(missing_docs, clippy::missing_panics_doc, reason = "see above")]
mod handles;
#[expect(missing_docs, clippy::missing_errors_doc, reason = "see above")]
mod model;
#[expect(missing_docs, reason = "see above")]
mod term;

#[doc(hidden)]
#[expect(missing_debug_implementations, reason = "every user of a macro would compile them")]
pub mod search;

pub use check::{VerifyError, Violation};
pub use format::{Escaped, Format, ParseWordError};
pub use handles::{
    Certificate, Corridor, Hint, HintTable, Level, Maze, Move, Position, Room, Solution,
    Transition, Walk,
};
pub use model::{
    BorrowedOperation, Comparison, Count, Division, Guard, MoveLimit, Operation, RestoreError, Save,
};
pub use term::{Digits, Term};

/// The plain data behind the handles, for generated code and the solver. It is not public API.
///
/// Generated code names nothing but what is here, so it does not depend on what is in scope.
#[doc(hidden)]
pub mod raw {
    pub use core::include_bytes;
    // Under their own names, a path to these would trip `unused_qualifications`.
    pub use core::option::Option::{None as Absent, Some as Present};
    pub use core::primitive::{i64 as I64, u8 as U8, u16 as U16};

    pub use crate::check::{Advice, Certificate, Checked, Class, Hints, NEVER};
    pub use crate::format::{Grouped, Moves, OneOf, Printed, Summary, Terms, find_word};
    pub use crate::handles::seal::*;
    pub use crate::model::{
        BAKED_TERMS, Corridor, Extra, Marks, Maze, Place, Position, Room, Run, Solution, State,
        Transition,
    };
    pub use crate::search::{Found, Round, by_cost, by_length};
    pub use crate::term::{Numeral, Operand, Shape, WORDS};
    pub use crate::{
        Certificate as VerifiedCertificate, Comparison, Count, Digits, Division, Guard, HintTable,
        Maze as VerifiedMaze, MoveLimit, Solution as VerifiedSolution, Term,
    };
}
