//! The terms on named numbers: what they do, and how they are written.

use core::fmt::{self, Display, Formatter};

use super::Term;
use super::value::divide;
use crate::model::NamedNumber;
use crate::{Division, Violation};

/// What a term on named numbers reads: one of those numbers, or an integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    /// The number that was declared at this place, counted from 0.
    Number(u8),
    /// An integer.
    Integer(i64),
}

/// The arithmetic of a [`Term::Calculate`]. It prints as its sign, and with `{:#}` as `×` or `÷`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    /// `+`
    Add,
    /// `-`
    Sub,
    /// `*`
    Mul,
    /// `/`, as the maze's [`Division`] says. Dividing by 0 is no move.
    Div,
    /// `%`, whose result is never negative. It is no move unless the right side is positive.
    Rem,
}

impl Display for Operator {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let signs =
            if f.alternate() { ["+", "-", "×", "÷", "%"] } else { ["+", "-", "*", "/", "%"] };
        f.pad(signs[*self as usize])
    }
}

impl Argument {
    #[inline]
    const fn of(&self, code: i64, numbers: &[NamedNumber]) -> i64 {
        match *self {
            Self::Number(index) => numbers[index as usize].of(code),
            Self::Integer(integer) => integer,
        }
    }
}

impl Operator {
    #[inline]
    const fn apply(self, left: i64, right: i64, division: Division) -> Result<i128, Violation> {
        Ok(match (self, right) {
            (Self::Add, _) => left as i128 + right as i128,
            (Self::Sub, _) => left as i128 - right as i128,
            (Self::Mul, _) | (Self::Div, -1) => left as i128 * right as i128,
            (Self::Div, 0) | (Self::Rem, ..=0) => return Err(Violation::Divisor),
            (Self::Div, _) => tri!(divide(left, right, division)) as i128,
            (Self::Rem, _) => left.rem_euclid(right) as i128,
        })
    }
}

impl Term {
    /// Applies a term on named numbers to their code. This is not inlined, because every sum would
    /// then pay for its set-up.
    #[doc(hidden)]
    #[inline(never)]
    pub const fn on_numbers(
        &self,
        code: i64,
        division: Division,
        numbers: &[NamedNumber],
    ) -> Result<i64, Violation> {
        match *self {
            Self::Assign(number, ref source) => {
                assign(&numbers[number as usize], code, source.of(code, numbers) as i128)
            }
            Self::Calculate { number, ref left, operator, ref right } => {
                let result =
                    operator.apply(left.of(code, numbers), right.of(code, numbers), division);
                assign(&numbers[number as usize], code, tri!(result))
            }
            Self::Swap(a, b) => {
                let (a, b) = (&numbers[a as usize], &numbers[b as usize]);
                assign(b, tri!(assign(a, code, b.of(code) as i128)), a.of(code) as i128)
            }
            Self::Pour(from, into) => {
                let (from, into) = (&numbers[from as usize], &numbers[into as usize]);
                let (spare, room) = (from.of(code) - from.lowest, into.highest() - into.of(code));
                let poured = if spare < room { spare } else { room };
                Ok(into.changed(from.changed(code, poured, 0), 0, poured))
            }
            Self::When { number, modulus, comparison, ref right } => {
                let mut left = numbers[number as usize].of(code);
                if let Some(modulus) = modulus {
                    left =
                        tri!(Operator::Rem.apply(left, modulus.of(code, numbers), division)) as i64;
                }
                let is_met = comparison.holds(left, right.of(code, numbers));
                if is_met { Ok(code) } else { Err(Violation::Guard) }
            }
            _ => unreachable!(),
        }
    }

    /// The places of the named numbers that the term reads or changes. Any other term has none.
    #[doc(hidden)]
    pub const fn numbers_mut(&mut self) -> [Option<&mut u8>; 3] {
        const fn place(argument: &mut Argument) -> Option<&mut u8> {
            if let Argument::Number(place) = argument { Some(place) } else { None }
        }
        match self {
            Self::Assign(number, right) | Self::When { number, modulus: None, right, .. } => {
                [Some(number), place(right), None]
            }
            Self::Calculate { number, left, right, .. }
            | Self::When { number, modulus: Some(left), right, .. } => {
                [Some(number), place(left), place(right)]
            }
            Self::Swap(a, b) | Self::Pour(a, b) => [Some(a), Some(b), None],
            _ => [None, None, None],
        }
    }

    /// Whether a maze with this many named numbers, or with none, may have the term.
    #[doc(hidden)]
    pub const fn suits_numbers(mut self, count: usize) -> bool {
        if !self.is_on_named_numbers() {
            return count == 0;
        }
        match self.numbers_mut() {
            [None, ..] => false,
            [Some(a), b, c] => {
                (*a as usize) < count
                    && !matches!(b, Some(b) if *b as usize >= count)
                    && !matches!(c, Some(c) if *c as usize >= count)
            }
        }
    }
}

/// The code in which one number has a new value, if that is within its range.
#[inline]
const fn assign(number: &NamedNumber, code: i64, value: i128) -> Result<i64, Violation> {
    if value < number.lowest as i128 || value > number.highest() as i128 {
        return Err(Violation::OutOfRange);
    }
    Ok(number.changed(code, number.of(code), value as i64))
}

/// An item with the names of a maze's numbers. A number that has no name prints as its place: `#0`.
#[derive(Clone, Copy, Debug)]
pub struct Named<'a, T>(pub T, pub &'a [NamedNumber]);

impl Display for Named<'_, Argument> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0 {
            Argument::Number(place) => match self.1.get(usize::from(place)) {
                Some(number) => f.write_str(number.name()),
                None => write!(f, "#{place}"),
            },
            Argument::Integer(integer) => write!(f, "{integer}"),
        }
    }
}

/// It prints nothing for a term that is not on named numbers, and a condition without its `when`.
impl Display for Named<'_, Term> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let shown = |argument| Named(argument, self.1);
        let name = |place| shown(Argument::Number(place));
        match self.0 {
            Term::Assign(number, source) => write!(f, "{} = {}", name(number), shown(source)),
            Term::Calculate { number, left, operator, right } => {
                let is_short = left == Argument::Number(number);
                write!(f, "{} ", name(number))?;
                if !is_short {
                    write!(f, "= {} ", shown(left))?;
                }
                operator.fmt(f)?;
                write!(f, "{} {}", if is_short { "=" } else { "" }, shown(right))
            }
            Term::Swap(a, b) => write!(f, "swap {} with {}", name(a), name(b)),
            Term::Pour(from, into) => write!(f, "pour {} into {}", name(from), name(into)),
            Term::When { number, modulus, comparison, right } => {
                write!(f, "{}", name(number))?;
                modulus.map_or(Ok(()), |modulus| write!(f, " % {}", shown(modulus)))?;
                write!(f, " {comparison} {}", shown(right))
            }
            _ => Ok(()),
        }
    }
}

/// It prints an operation's changes, with `then` between them, and leaves out its conditions.
impl Display for Named<'_, &[Term]> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, &term) in self.0.iter().filter(|term| !term.is_condition()).enumerate() {
            f.write_str(if index == 0 { "" } else { " then " })?;
            Named(term, self.1).fmt(f)?;
        }
        Ok(())
    }
}

#[doc(hidden)]
impl Term {
    pub const fn is_on_named_numbers(&self) -> bool {
        matches!(self, named_terms!())
    }

    pub const fn is_condition(&self) -> bool {
        matches!(self, Self::When { .. })
    }

    /// Whether the term is no condition, or one that the numbers in a code meet.
    pub const fn allows(&self, code: i64, numbers: &[NamedNumber]) -> bool {
        !self.is_condition() || self.on_numbers(code, Division::Exact, numbers).is_ok()
    }
}
