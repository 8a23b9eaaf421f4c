//! A corridor's operation, and how it prints.

use core::fmt::{self, Display, Formatter};
use core::hash::{Hash, Hasher};

use super::features::{self, Features};
use super::{Board, NamedNumber};
use crate::format::{Arithmetic, Terms, pad};
use crate::term::Named;
use crate::{Escaped, Guard, Term};

/// What a corridor of a baked maze does to the value. It prints as its label, or else its terms.
///
/// | method | gives |
/// |---|---|
/// | [`terms`](BorrowedOperation::terms) | its arithmetic, left to right |
/// | [`guards`](BorrowedOperation::guards), [`guard`](BorrowedOperation::guard) | the conditions on the value before the move, and the first of them |
/// | [`cost`](BorrowedOperation::cost), [`uses`](BorrowedOperation::uses), [`label`](BorrowedOperation::label) | what `cost`, `uses` and `as` say |
/// | [`in_full`](BorrowedOperation::in_full) | all of it, as it is written in a maze |
///
/// ```
/// use arithmaze::{Operation, Term, maze};
///
/// const STEP: Operation = maze!(1 => 4; buttons *3+1 when odd cost 2).corridor(0).unwrap().operation();
/// assert_eq!((STEP.terms(), STEP.cost()), (&[Term::Mul(3), Term::Add(1)][..], 2));
/// assert_eq!(STEP.in_full().to_string(), "*3+1 when odd cost 2");
/// ```
pub type Operation = BorrowedOperation<'static>;

/// What a corridor does to the value, and on what conditions.
///
/// It prints as its label if it has one, and otherwise as its terms: `*3+1`, or with `{:#}`
/// `×3+1`. A width pads it.
#[derive(Clone, Copy)]
pub struct BorrowedOperation<'a> {
    parts: OperationParts<'a>,
    /// The code that prints it, unless its maze has only plain arithmetic.
    write: Option<WriteOperation>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct OperationParts<'a> {
    terms: &'a [Term],
    guards: &'a [Guard],
    cost: u64,
    uses: Option<u32>,
    label: &'a str,
    numbers: &'a [NamedNumber],
}

/// An instance of [`write_operation`].
pub(crate) type WriteOperation = fn(&OperationParts<'_>, &mut Formatter<'_>) -> fmt::Result;

impl<'a> Board<'a> {
    pub const fn operation(&self, corridor: u16) -> BorrowedOperation<'a> {
        self.operation_written_by(corridor, Some(write_operation::<{ features::ALL }>))
    }

    #[inline]
    pub(crate) const fn operation_written_by(
        &self,
        corridor: u16,
        write: Option<WriteOperation>,
    ) -> BorrowedOperation<'a> {
        let rules = self.rules_of(corridor);
        let parts = OperationParts {
            terms: self.own_terms(corridor),
            guards: rules.guards.of(self.guards),
            cost: self.cost(corridor),
            uses: rules.uses,
            label: rules.label.of_text(self.names),
            numbers: self.numbers,
        };
        BorrowedOperation { parts, write }
    }
}

impl<'a> BorrowedOperation<'a> {
    #[doc(hidden)]
    pub const fn new(terms: &'a [Term], guards: &'a [Guard], cost: u64, label: &'a str) -> Self {
        let parts = OperationParts { terms, guards, cost, uses: None, label, numbers: &[] };
        Self { parts, write: Some(write_operation::<{ features::ALL }>) }
    }

    /// The terms of the operation, which apply left to right. There is at least one. The terms of
    /// the maze's `after` statement are not among them.
    pub const fn terms(self) -> &'a [Term] {
        self.parts.terms
    }

    /// The first of the operation's [`guards`](Self::guards), if it has any.
    pub const fn guard(self) -> Option<Guard> {
        self.parts.guards.first().copied()
    }

    /// The conditions that the value must meet, all of them, before the move. A condition on named
    /// numbers is not among these, because it is a [term](Term::When).
    pub const fn guards(self) -> &'a [Guard] {
        self.parts.guards
    }

    /// What the move costs: 1, unless the maze says otherwise.
    pub const fn cost(self) -> u64 {
        self.parts.cost
    }

    /// How often a walk may make the move, if there is a limit.
    pub const fn uses(self) -> Option<u32> {
        self.parts.uses
    }

    /// The label that `as` gives the operation.
    pub const fn label(self) -> Option<&'a str> {
        if self.parts.label.is_empty() { None } else { Some(self.parts.label) }
    }

    /// The terms as they are written, whether or not there is a label. With `{:#}` they have `×` and `÷`.
    pub fn unlabelled(self) -> impl Display + use<'a> {
        Self { parts: OperationParts { label: "", ..self.parts }, ..self }
    }

    /// The whole operation, as it is written in a maze: `*2 when < 50 cost 3 uses 1 as "double"`.
    pub fn in_full(self) -> impl Display + use<'a> {
        InFull(self)
    }
}

impl Display for BorrowedOperation<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write.unwrap_or(write_operation::<0>)(&self.parts, f)
    }
}

/// Prints an operation of a maze that has only these features.
pub(crate) fn write_operation<const FEATURES: Features>(
    parts: &OperationParts<'_>,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    if FEATURES & features::LABELS != 0 && !parts.label.is_empty() {
        Escaped::line(parts.label).fmt(f)
    } else if FEATURES & features::NUMBERS != 0 && !parts.numbers.is_empty() {
        pad_in_style(f, &Named(parts.terms, parts.numbers))
    } else if FEATURES & (features::OTHER_TERMS | features::DIGIT_TERMS) == 0 {
        Arithmetic(parts.terms).pad(f)
    } else {
        pad_in_style(f, &Terms(parts.terms))
    }
}

/// Pads a text, and passes on any `#` of the format.
#[inline]
fn pad_in_style(f: &mut Formatter<'_>, text: &impl Display) -> fmt::Result {
    if f.alternate() { pad(f, format_args!("{text:#}")) } else { pad(f, format_args!("{text}")) }
}

impl PartialEq for BorrowedOperation<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.parts == other.parts
    }
}

impl Eq for BorrowedOperation<'_> {}

impl Hash for BorrowedOperation<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.parts.hash(hasher);
    }
}

impl fmt::Debug for BorrowedOperation<'_> {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Operation({})", self.in_full())
    }
}

struct InFull<'a>(BorrowedOperation<'a>);

impl Display for InFull<'_> {
    #[inline]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let operation = self.0.parts;
        write!(f, "{}", self.0.unlabelled())?;
        for (index, &term) in operation.terms.iter().filter(|term| term.is_condition()).enumerate()
        {
            let word = if index == 0 { "when" } else { "and" };
            write!(f, " {word} {}", Named(term, operation.numbers))?;
        }
        Guard::write_all(operation.guards, f)?;
        if operation.cost != 1 {
            write!(f, " cost {}", operation.cost)?;
        }
        if let Some(uses) = operation.uses {
            write!(f, " uses {uses}")?;
        }
        self.0.label().map_or(Ok(()), |label| write!(f, " as {label:?}"))
    }
}
