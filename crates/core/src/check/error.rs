//! What the verifier says when it refuses something.

use core::{error::Error, fmt};

use crate::format::Message;

/// The rule that a move or a walk breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Violation {
    /// The maze has no corridor with that index.
    NoSuchCorridor,
    /// The corridor does not lead out of the current room.
    WrongRoom,
    /// The corridor is the one just taken.
    UTurn,
    /// The value does not meet the corridor's guard.
    Guard,
    /// Division is exact, and this one would leave a remainder.
    Remainder,
    /// A term's result does not fit in an `i64`.
    Overflow,
    /// The result is outside the maze's `values`, or outside the range of a named number.
    OutOfRange,
    /// The result is one that the maze avoids.
    Avoided,
    /// The move limit is used up.
    TooManyMoves,
    /// The walk ends before the exact number of moves that the maze asks for.
    TooFewMoves,
    /// The walk ends in a room that is not an exit.
    NotAnExit,
    /// The walk ends with the wrong value.
    WrongEnd,
    /// The corridor has been taken as often as `uses` allows.
    UsedUp,
    /// The walk has been in that room, and revisits are forbidden.
    Revisit,
    /// The walk ends without having held a value of `through`.
    MissedValue,
    /// The walk ends without having been in a room of `visit`.
    MissedRoom,
    /// The board is wide, so its moves cannot be listed. Only a run-time maze can be wide.
    WideBoard,
    /// A term on named numbers divides by 0, or takes a remainder by a number that is not positive.
    Divisor,
}

impl Violation {
    const fn describe(self) -> &'static str {
        match self {
            Self::NoSuchCorridor => "the maze has no such corridor",
            Self::WrongRoom => "the corridor does not lead out of this room",
            Self::UTurn => "taking the same corridor twice running is a U-turn",
            Self::Guard => "the value does not meet the corridor's guard",
            Self::Remainder => "the division leaves a remainder",
            Self::Overflow => "the result overflows 64 bits",
            Self::OutOfRange => "the result is outside the allowed values",
            Self::Avoided => "the result is an avoided value",
            Self::TooManyMoves => "the move limit is used up",
            Self::TooFewMoves => "the walk has fewer moves than the maze asks for",
            Self::NotAnExit => "the walk ends in a room that is not an exit",
            Self::WrongEnd => "the walk ends with the wrong value",
            Self::UsedUp => "the corridor has been used as often as it may be",
            Self::Revisit => "the walk has already been in that room",
            Self::MissedValue => "the walk never holds a value that it must go through",
            Self::MissedRoom => "the walk never enters a room that it must visit",
            Self::Divisor => "that divisor is not allowed",
            Self::WideBoard => "a wide board cannot be walked",
        }
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.describe())
    }
}

impl Error for Violation {}

/// Why a maze, a solution, a hint table or a certificate does not verify.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VerifyError(pub(crate) VerifyFault);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum VerifyFault {
    /// A move, counted from 1, is illegal.
    Move(usize, Violation),
    /// Every move is legal, but the walk is no solution.
    End(Violation),
    /// One row of a table is wrong.
    Row { table: &'static str, index: usize, problem: &'static str },
    /// A row of a certificate fails at a value, perhaps by a move through a corridor.
    Claim { row: usize, value: i64, corridor: Option<u16>, problem: &'static str },
    /// Checking a row of a certificate would pass the checker's limit on work.
    TooCostly { row: usize },
    /// The data is wrong as a whole.
    Whole(&'static str),
}

impl VerifyError {
    pub(crate) const fn row(table: &'static str, index: usize, problem: &'static str) -> Self {
        Self(VerifyFault::Row { table, index, problem })
    }

    #[doc(hidden)]
    pub const fn whole(problem: &'static str) -> Self {
        Self(VerifyFault::Whole(problem))
    }

    /// Whether the checker gave up on a certificate, and so has not shown it to be wrong.
    #[doc(hidden)]
    pub const fn is_too_costly(&self) -> bool {
        matches!(self.0, VerifyFault::TooCostly { .. })
    }

    /// The move at fault, counted from 1, if one is.
    pub const fn failed_move(&self) -> Option<usize> {
        match self.0 {
            VerifyFault::Move(number, _) => Some(number),
            _ => None,
        }
    }

    /// The rule that the path breaks, or `None` if the fault is in a table.
    pub const fn violation(&self) -> Option<Violation> {
        match self.0 {
            VerifyFault::Move(_, violation) | VerifyFault::End(violation) => Some(violation),
            _ => None,
        }
    }

    pub(crate) const fn message(&self) -> Message {
        let message = Message::new();
        match self.0 {
            VerifyFault::Move(number, violation) => message
                .text("move ")
                .number(number as i128)
                .text(" is illegal: ")
                .text(violation.describe()),
            VerifyFault::End(violation) => message.text(violation.describe()),
            VerifyFault::Row { table, index, problem } => {
                message.text(table).text(" ").number(index as i128).text(" ").text(problem)
            }
            VerifyFault::Claim { row, value, corridor, problem } => {
                let mut message = message.text("row ").number(row as i128);
                message = message.text(", value ").number(value as i128);
                if let Some(corridor) = corridor {
                    message = message.text(", corridor ").number(corridor as i128);
                }
                message.text(": ").text(problem)
            }
            VerifyFault::TooCostly { row } => message
                .text("row ")
                .number(row as i128)
                .text(": checking this would take too long for a certificate of this size"),
            VerifyFault::Whole(problem) => message.text(problem),
        }
    }
}

impl fmt::Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().as_str())
    }
}

impl Error for VerifyError {}
