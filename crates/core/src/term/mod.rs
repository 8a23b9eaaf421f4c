//! What each term means. The matches that give a term a meaning are exhaustive, so the compiler
//! lists what a new term needs. Only the search by low bits, in `arithmaze-search`, has arithmetic
//! of its own, for the few terms that it takes.
//!
//! | file | says |
//! |---|---|
//! | `value`, `digits`, `wrapping`, `named` | what it does to one value: the definition |
//! | `shape` | what a search may assume about it |
//! | `span` | what the certificate checker may assume, worked out separately |
//! | `words` | how it is written and explained |

/// A pattern for the terms that rearrange decimal digits. With it a match stays exhaustive, and
/// need not list them. `Backspace` is not among them, because it is also a division.
macro_rules! digit_terms {
    () => {
        Term::Append(_)
            | Term::Replace(..)
            | Term::Remove(_)
            | Term::Reverse
            | Term::Mirror
            | Term::DigitSum
            | Term::Invert
            | Term::RotateLeft
            | Term::RotateRight
            | Term::SortUp
            | Term::SortDown
            | Term::Portal(..)
    };
}

/// The same for the terms on named numbers.
macro_rules! named_terms {
    () => {
        Term::Assign(..)
            | Term::Calculate { .. }
            | Term::Swap(..)
            | Term::Pour(..)
            | Term::When { .. }
    };
}

mod digits;
mod named;
mod shape;
mod span;
mod value;
mod words;
mod wrapping;

use crate::Comparison;
pub use digits::Digits;
pub use named::{Argument, Named, Operator};
pub use shape::{LowBits, TermShape, odd_inverse};
pub(crate) use span::{Image, StridedRange};
pub use words::{Numeral, Operand, OperandRange, WORDS};
pub use wrapping::Wrapping;

/// One arithmetic step of an [`Operation`](crate::Operation).
///
/// It prints as it is written: `+7`, `*3` or `append 5`, and with `{:#}` as `×3` or `÷2`.
///
/// The digit terms, from [`Append`](Self::Append) to [`Portal`](Self::Portal), act on the decimal digits of the value's
/// size, keep its sign, and drop leading zeros afterwards.
///
/// The terms from [`Assign`](Self::Assign) on are for a maze with `numbers`, which has no others.
/// They refer to a number by its place in that statement, counted from 0. An operation prints the
/// number's name, and a term by itself prints its place, as in `#0 += #1`.
///
/// ```
/// use arithmaze::{Term, solve_maze};
///
/// let steps = solve_maze!(9 => 10).steps();
/// let terms: Vec<Term> = steps.map(|step| step.operation().terms()[0]).collect();
/// assert_eq!(terms, [Term::Add(7), Term::Div(2), Term::Add(7), Term::Add(-5)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Term {
    /// Add a number. `-5` is `Add(-5)`.
    Add(i64),
    /// Multiply by a number.
    Mul(i64),
    /// Divide by a number, as the maze's [`Division`](crate::Division) says.
    Div(i64),
    /// `%10`: the remainder, which is never negative. The modulus is positive.
    Rem(i64),
    /// `pow 2`.
    Pow(u32),
    /// `xor 5`, on two's complement.
    Xor(i64),
    /// `and 255`.
    And(i64),
    /// `or 1`.
    Or(i64),
    /// `not`: flip every bit.
    Not,
    /// `shl 3`: times 8. The shift is at most 63.
    Shl(u32),
    /// `shr 3`: divided by 8, rounding down. The shift is at most 63.
    Shr(u32),
    /// `rol 3`: the bits of the [word](Wrapping) rotated to the left, by less than its width.
    Rol(u32),
    /// `ror 3`: the same to the right.
    Ror(u32),
    /// `append 5`: 17 becomes 175.
    Append(Digits),
    /// `backspace`: 46 becomes 4.
    Backspace,
    /// `replace 33 with 12`: every match, from the left, without overlap.
    Replace(Digits, Digits),
    /// `remove 1`: 1213 becomes 23.
    Remove(Digits),
    /// `reverse`: 120 becomes 21.
    Reverse,
    /// `mirror`: 12 becomes 1221.
    Mirror,
    /// `digit_sum`: 359 becomes 17.
    DigitSum,
    /// `invert`: each digit d becomes (10 - d) mod 10.
    Invert,
    /// `rotate_left`: the first digit goes last.
    RotateLeft,
    /// `rotate_right`: the last digit goes first.
    RotateRight,
    /// `sort_up`: 2031 becomes 123.
    SortUp,
    /// `sort_down`: 2031 becomes 3210.
    SortDown,
    /// `portal 2 to 0`: while a digit stands at one place, take it out and add it at a lower
    /// one. The units are place 0, and the highest place is 18.
    Portal(u32, u32),
    /// `lshr 3`: the bits of the [word](Wrapping) shifted to the right, with zeros coming in.
    Lshr(u32),
    /// `set 5`: the value is replaced.
    Set(i64),
    /// `a = 3` or `a = b`.
    Assign(u8, Argument),
    /// `a = 9 - b`, or `a += b`, which is short for `a = a + b`.
    Calculate {
        /// The number that gets the result.
        number: u8,
        /// What stands before the sign.
        left: Argument,
        /// The sign.
        operator: Operator,
        /// What stands after the sign.
        right: Argument,
    },
    /// `swap a with b`.
    Swap(u8, u8),
    /// `pour a into b`: until the first is at its lowest, or the second at its highest.
    Pour(u8, u8),
    /// `when a > b` or `when a % 2 == 0`: the move exists only if this holds. Such terms change
    /// nothing, and come before an operation's others.
    When {
        /// The number that is compared.
        number: u8,
        /// If there is a modulus, it is the number's remainder that is compared.
        modulus: Option<Argument>,
        /// How it must compare.
        comparison: Comparison,
        /// What it is compared with.
        right: Argument,
    },
}
