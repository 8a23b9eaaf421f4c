//! How terms are written and explained.

use core::fmt;

use super::{Digits, Named, Term};

const ZERO: Digits = Digits { value: 0, count: 1 };

/// Each term that is written as a word, with an example of its operands. The readers of mazes
/// and of answers both go by this list.
pub const WORDS: [Term; 24] = [
    Term::Pow(2),
    Term::Xor(5),
    Term::And(255),
    Term::Or(1),
    Term::Not,
    Term::Shl(3),
    Term::Shr(3),
    Term::Lshr(3),
    Term::Set(5),
    Term::Rol(3),
    Term::Ror(3),
    Term::Append(Digits { value: 5, count: 1 }),
    Term::Backspace,
    Term::Replace(Digits { value: 33, count: 2 }, Digits { value: 12, count: 2 }),
    Term::Remove(ZERO),
    Term::Reverse,
    Term::Mirror,
    Term::DigitSum,
    Term::Invert,
    Term::RotateLeft,
    Term::RotateRight,
    Term::SortUp,
    Term::SortDown,
    Term::Portal(2, 0),
];

/// What is written after a term's word, read as a number and as a string of digits.
#[derive(Clone, Copy, Debug)]
pub struct Numeral {
    pub number: Option<i64>,
    pub digits: Option<Digits>,
}

/// A range of operands for one term of an operation, such as the `1..=9` of `-1..=9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OperandRange {
    /// The index of the term among the operation's terms.
    pub term: usize,
    /// The first and the last operand, as they are written.
    pub first: i64,
    pub last: i64,
    /// Whether the range follows a `-`, so that the term adds the negative of each operand.
    pub is_subtracted: bool,
}

impl OperandRange {
    /// The term like `example` that has one of these operands, if there can be such a term.
    /// `digits` is that operand's digits, for a term that takes those.
    pub fn term(&self, example: Term, operand: i64, digits: Option<Digits>) -> Option<Term> {
        let number = if self.is_subtracted { operand.checked_neg() } else { Some(operand) };
        example.with_operands(&mut |_| Some(Numeral { number, digits }))
    }

    /// The term like `example` with this range for its operand, as it is written in a maze.
    pub fn written(self, example: Term) -> impl fmt::Display {
        WrittenRange { range: self, example }
    }
}

struct WrittenRange {
    range: OperandRange,
    example: Term,
}

impl fmt::Display for WrittenRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let OperandRange { first, last, is_subtracted, .. } = self.range;
        let word = if is_subtracted { "-" } else { self.example.word() };
        let space = if self.example.is_signed() { "" } else { " " };
        write!(f, "{word}{space}({first}..={last})")
    }
}

/// One of a term's [operands](Term::operands). It prints as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    /// A number, such as the 7 of `+7`.
    Number(i64),
    /// A string of digits, such as the 05 of `append 05`.
    Digits(Digits),
}

impl Term {
    /// What the term does, in a sentence for a player, unless it is one of `+`, `-`, `*` and `/`, or a
    /// condition.
    /// The sentence is the same whatever the operands.
    pub const fn explanation(self) -> Option<&'static str> {
        Some(match self {
            Self::Add(_) | Self::Mul(_) | Self::Div(_) | Self::When { .. } => return None,
            Self::Assign(..) => "“=” gives the number before it a new value.",
            Self::Calculate { .. } => {
                "“x = y + 1” makes x one more than y, and “x += 1” adds 1 to x. Other signs work likewise."
            }
            Self::Swap(..) => "“swap” exchanges two numbers.",
            Self::Pour(..) => {
                "“pour” moves as much as it can: until the first number is at its lowest, or the second is at its highest."
            }
            Self::Rem(_) => "“%” keeps only the remainder: 47 %10 gives 7.",
            Self::Pow(_) => "“pow” raises your number to a power: 5 pow 2 gives 25.",
            Self::Xor(_) => "“xor” flips some binary digits: 6 xor 3 gives 5.",
            Self::And(_) => "“and” keeps the binary ones that both numbers have: 6 and 3 gives 2.",
            Self::Or(_) => "“or” keeps the binary ones that either number has: 6 or 3 gives 7.",
            Self::Not => "“not” flips every binary digit: 5 gives −6.",
            Self::Shl(_) => "“shl” doubles so many times: 5 shl 3 gives 40.",
            Self::Shr(_) => "“shr” halves so many times, rounding down: 41 shr 3 gives 5.",
            Self::Lshr(_) => {
                "“lshr” moves each binary digit so many places to the right, and zeros come in on the left."
            }
            Self::Set(_) => "“set” replaces your number: 47 set 5 gives 5.",
            Self::Rol(_) => {
                "“rol” moves each binary digit so many places to the left, and those that fall off come in on the right."
            }
            Self::Ror(_) => {
                "“ror” moves each binary digit so many places to the right, and those that fall off come in on the left."
            }
            Self::Append(_) => "“append” writes digits on the end: 17 append 5 gives 175.",
            Self::Backspace => "“backspace” rubs out the last digit: 46 gives 4.",
            Self::Replace(..) => "“replace” changes every match: 121 replace 1 with 3 gives 323.",
            Self::Remove(_) => "“remove” rubs out every match: 1213 remove 1 gives 23.",
            Self::Reverse => "“reverse” turns the digits round: 120 gives 21.",
            Self::Mirror => "“mirror” writes the digits again, backward: 12 gives 1221.",
            Self::DigitSum => "“digit_sum” adds up the digits: 359 gives 17.",
            Self::Invert => "“invert” takes each digit but 0 from 10: 1085 gives 9025.",
            Self::RotateLeft => "“rotate_left” moves the first digit to the end: 123 gives 231.",
            Self::RotateRight => "“rotate_right” moves the last digit to the front: 123 gives 312.",
            Self::SortUp => "“sort_up” puts the smallest digits first: 231 gives 123.",
            Self::SortDown => "“sort_down” puts the largest digits first: 231 gives 321.",
            Self::Portal(..) => {
                "“portal” takes out any digit at one place and adds it at another, where the \
                 units are place 0: 345 portal 2 to 0 gives 48."
            }
        })
    }

    /// The word or sign that the term is written with. A subtraction has `+`, as any sum does.
    pub const fn word(self) -> &'static str {
        self.names()[0]
    }

    /// The name of the term's variant, for generated code.
    #[doc(hidden)]
    pub const fn variant(self) -> &'static str {
        self.names()[1]
    }

    const fn names(self) -> [&'static str; 2] {
        match self {
            Self::Add(_) => ["+", "Add"],
            Self::Mul(_) => ["*", "Mul"],
            Self::Div(_) => ["/", "Div"],
            Self::Rem(_) => ["%", "Rem"],
            Self::Pow(_) => ["pow", "Pow"],
            Self::Xor(_) => ["xor", "Xor"],
            Self::And(_) => ["and", "And"],
            Self::Or(_) => ["or", "Or"],
            Self::Not => ["not", "Not"],
            Self::Shl(_) => ["shl", "Shl"],
            Self::Shr(_) => ["shr", "Shr"],
            Self::Lshr(_) => ["lshr", "Lshr"],
            Self::Set(_) => ["set", "Set"],
            Self::Rol(_) => ["rol", "Rol"],
            Self::Ror(_) => ["ror", "Ror"],
            Self::Append(_) => ["append", "Append"],
            Self::Backspace => ["backspace", "Backspace"],
            Self::Replace(..) => ["replace", "Replace"],
            Self::Remove(_) => ["remove", "Remove"],
            Self::Reverse => ["reverse", "Reverse"],
            Self::Mirror => ["mirror", "Mirror"],
            Self::DigitSum => ["digit_sum", "DigitSum"],
            Self::Invert => ["invert", "Invert"],
            Self::RotateLeft => ["rotate_left", "RotateLeft"],
            Self::RotateRight => ["rotate_right", "RotateRight"],
            Self::SortUp => ["sort_up", "SortUp"],
            Self::SortDown => ["sort_down", "SortDown"],
            Self::Portal(..) => ["portal", "Portal"],
            Self::Assign(..) => ["=", "Assign"],
            Self::Calculate { .. } => ["=", "Calculate"],
            Self::Swap(..) => ["swap", "Swap"],
            Self::Pour(..) => ["pour", "Pour"],
            Self::When { .. } => ["when", "When"],
        }
    }

    /// The operands of the term, in the order in which they are written. A term on named numbers has
    /// [arguments](crate::Argument) instead.
    pub const fn operands(self) -> [Option<Operand>; 2] {
        use Operand::{Digits, Number};
        match self {
            Self::Add(n)
            | Self::Mul(n)
            | Self::Div(n)
            | Self::Rem(n)
            | Self::Xor(n)
            | Self::And(n)
            | Self::Or(n)
            | Self::Set(n) => [Some(Number(n)), None],
            Self::Pow(n)
            | Self::Shl(n)
            | Self::Shr(n)
            | Self::Lshr(n)
            | Self::Rol(n)
            | Self::Ror(n) => [Some(Number(n as i64)), None],
            Self::Portal(from, to) => [Some(Number(from as i64)), Some(Number(to as i64))],
            Self::Append(digits) | Self::Remove(digits) => [Some(Digits(digits)), None],
            Self::Replace(old, new) => [Some(Digits(old)), Some(Digits(new))],
            Self::Not
            | Self::Backspace
            | Self::Reverse
            | Self::Mirror
            | Self::DigitSum
            | Self::Invert
            | Self::RotateLeft
            | Self::RotateRight
            | Self::SortUp
            | Self::SortDown
            | named_terms!() => [None; 2],
        }
    }

    /// Whether the term is written with a sign, and so needs no space before or after it.
    pub(crate) const fn is_signed(self) -> bool {
        matches!(self, Self::Add(_) | Self::Mul(_) | Self::Div(_) | Self::Rem(_))
    }

    /// Returns the same kind of term with the operands that `read` supplies, or `None` if the term
    /// cannot have them. `read` is given the word that must come before each operand, which may be
    /// empty.
    #[doc(hidden)]
    pub fn with_operands(self, read: &mut dyn FnMut(&str) -> Option<Numeral>) -> Option<Self> {
        let mut small = |before| u32::try_from(read(before)?.number?).ok();
        let term = match self {
            Self::Pow(_) => Self::Pow(small("")?),
            Self::Shl(_) => Self::Shl(small("")?),
            Self::Shr(_) => Self::Shr(small("")?),
            Self::Lshr(_) => Self::Lshr(small("")?),
            Self::Set(_) => Self::Set(read("")?.number?),
            Self::Rol(_) => Self::Rol(small("")?),
            Self::Ror(_) => Self::Ror(small("")?),
            Self::Portal(..) => Self::Portal(small("")?, small("to")?),
            Self::Add(_) => Self::Add(read("")?.number?),
            Self::Mul(_) => Self::Mul(read("")?.number?),
            Self::Div(_) => Self::Div(read("")?.number?),
            Self::Rem(_) => Self::Rem(read("")?.number?),
            Self::Xor(_) => Self::Xor(read("")?.number?),
            Self::And(_) => Self::And(read("")?.number?),
            Self::Or(_) => Self::Or(read("")?.number?),
            Self::Append(_) => Self::Append(read("")?.digits?),
            Self::Remove(_) => Self::Remove(read("")?.digits?),
            Self::Replace(..) => Self::Replace(read("")?.digits?, read("with")?.digits?),
            named_terms!() => return None,
            Self::Not | Self::Backspace | Self::Reverse | Self::Mirror | Self::DigitSum => self,
            Self::Invert | Self::RotateLeft | Self::RotateRight | Self::SortUp | Self::SortDown => {
                self
            }
        };
        term.is_valid().then_some(term)
    }

    /// Describes the operands that the term may have, for an error message.
    #[doc(hidden)]
    pub const fn operand_rule(self) -> &'static str {
        match self {
            Self::Pow(_) => "the power is a whole number from 0 up",
            Self::Shl(_) | Self::Shr(_) | Self::Lshr(_) => "the shift is from 0 to 63",
            Self::Rol(_) | Self::Ror(_) => "the rotation is from 0 to 63",
            Self::Portal(..) => "a portal leads from a place of at most 18 down to a lower one",
            Self::Append(_) | Self::Remove(_) | Self::Replace(..) => {
                "it takes 1 to 19 digits, with no sign"
            }
            _ => "it takes a whole number",
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::When { .. } => write!(f, "when {}", Named(*self, &[])),
            _ if self.is_on_named_numbers() => Named(*self, &[]).fmt(f),
            _ => self.write_on_one_number(f),
        }
    }
}

impl Term {
    /// Writes any term but those on named numbers, and so links none of the code that they need.
    pub(crate) fn write_on_one_number(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = match self {
            Self::Mul(_) if f.alternate() => "×",
            Self::Div(_) if f.alternate() => "÷",
            _ => self.word(),
        };
        match (self, self.operands()) {
            (Self::Add(n), _) => write!(f, "{n:+}"),
            (Self::Replace(old, new), _) => write!(f, "{word} {old} with {new}"),
            (Self::Portal(from, to), _) => write!(f, "{word} {from} to {to}"),
            (_, [Some(operand), _]) if self.is_signed() => write!(f, "{word}{operand}"),
            (_, [Some(operand), _]) => write!(f, "{word} {operand}"),
            (_, [None, _]) => f.write_str(word),
        }
    }
}

impl fmt::Display for Operand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Digits(digits) => digits.fmt(f),
        }
    }
}
