//! Statements that have been read, but not yet checked against each other.

use std::ops::{Deref, DerefMut, RangeInclusive};
use std::slice;
use std::sync::Arc;

use arithmaze_core::raw::OperandRange;
use arithmaze_core::{Division, Guard, MoveLimit, Preference, Term, TileDirection, Wrapping};

use crate::error::{Problem, Span};
use crate::goal::OpenGoal;

/// A value, and where it was written.
#[derive(Clone, Debug)]
pub struct Spanned<T> {
    /// The value.
    pub value: T,
    /// Where it was written.
    pub span: Span,
}

impl<T> Spanned<T> {
    /// A value that a program supplied, and so has no place in any text.
    pub fn nowhere(value: T) -> Self {
        Self { value, span: Span::NOWHERE }
    }
}

/// A start or a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// A number.
    Value(i64),
    /// `any`, or some other [goal](Draft::goal) that is not one value.
    Any,
    /// An expression that only the compiler can evaluate.
    Constant,
    /// `each` and a range, as its first and its last value.
    Each(i64, i64),
    /// One or more [tuples](Draft::tuples), none of which has `each`.
    Tuples,
}

/// One item of a `numbers` statement.
#[derive(Clone, Debug)]
pub struct DeclaredNumber {
    pub name: Spanned<String>,
    pub range: RangeInclusive<i64>,
    pub span: Span,
}

/// The start and the goal of a maze with several numbers. There is at least one goal.
#[derive(Clone, Debug)]
pub struct TupleEnds {
    pub start: Tuple,
    pub goals: Vec<Tuple>,
}

pub type Tuple = Spanned<Vec<Spanned<TupleItem>>>;

/// A number, a range or `any`.
#[derive(Clone, Debug)]
pub struct TupleItem {
    pub range: RangeInclusive<i64>,
    /// Whether the range follows `each`.
    pub is_each: bool,
}

impl TupleItem {
    pub const ANY: Self = Self { range: i64::MIN..=i64::MAX, is_each: false };
}

#[derive(Clone, Debug)]
pub struct WrittenOperation {
    pub terms: TermList,
    pub span: Span,
    /// These are boxed because a large board has thousands of operations, and most have none.
    extras: Option<Box<Extras>>,
}

/// The terms of an operation. A grid has thousands of tiles with one term each, and `One` holds such a
/// term without an allocation.
#[derive(Clone, Debug)]
pub enum TermList {
    One(Term),
    Many(Vec<Term>),
}

impl Deref for TermList {
    type Target = [Term];

    #[inline]
    fn deref(&self) -> &[Term] {
        match self {
            Self::One(term) => slice::from_ref(term),
            Self::Many(terms) => terms,
        }
    }
}

impl DerefMut for TermList {
    fn deref_mut(&mut self) -> &mut [Term] {
        match self {
            Self::One(term) => slice::from_mut(term),
            Self::Many(terms) => terms,
        }
    }
}

/// What an operation may have besides its terms.
#[derive(Clone, Debug, Default)]
pub struct Extras {
    pub spelling: Spelling,
    /// The names that its terms refer to, if they are on named numbers and were read from a text.
    pub names: Vec<Spanned<String>>,
    /// Its range of operands, if it was written with one. Its terms then have the first operand.
    pub ranged: Option<Ranged>,
    pub guards: Vec<Guard>,
    pub cost: Option<u64>,
    pub uses: Option<u32>,
    pub label: Option<String>,
    /// The Rust that `unroll_maze!` is to put in its place.
    pub block: Option<Span>,
}

/// A range of operands, as it was written. Once it is expanded, each operation has a range of one.
#[derive(Clone, Debug)]
pub struct Ranged {
    pub range: OperandRange,
    /// The name before `@`, by which a block or `cost` refers to the operand.
    pub name: Option<Spanned<String>>,
    /// Whether the operand is also the operation's cost.
    pub is_cost: bool,
}

impl WrittenOperation {
    pub fn new(terms: Vec<Term>, spelling: Spelling, span: Span) -> Self {
        let mut operation = Self { terms: TermList::Many(terms), span, extras: None };
        if spelling != Spelling::Plain {
            operation.extras_mut().spelling = spelling;
        }
        operation
    }

    pub(super) fn of_term(term: Term, span: Span) -> Self {
        Self { terms: TermList::One(term), span, extras: None }
    }

    #[inline]
    pub fn extras(&self) -> &Extras {
        static NONE: Extras = Extras {
            spelling: Spelling::Plain,
            names: Vec::new(),
            ranged: None,
            guards: Vec::new(),
            cost: None,
            uses: None,
            label: None,
            block: None,
        };
        match &self.extras {
            Some(extras) => extras,
            None => &NONE,
        }
    }

    pub fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    /// What the move costs: 1, unless a cost was written.
    pub(crate) fn cost(&self) -> u64 {
        self.extras().cost.unwrap_or(1)
    }

    /// Whether it has a guard, a limit on uses or a label.
    pub(super) fn has_rules(&self) -> bool {
        let Extras { guards, uses, label, .. } = self.extras();
        !guards.is_empty() || uses.is_some() || label.is_some()
    }
}

/// How an operation's terms were written, where that leaves a doubt about what was meant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Spelling {
    #[default]
    Plain,
    /// With a space between two of its terms, as in `*3 +1`.
    Spaced,
    /// With a space between two sums, as in `+2 +3`.
    SpacedSums,
    Algebra,
    /// Like `x-1`, which has been read as algebra. With `x` for times, it would be these terms.
    TimesOrAlgebra(Vec<Term>),
}

/// One statement's corridors.
#[derive(Clone, Debug)]
pub struct CorridorStatement {
    pub from: Spanned<String>,
    pub to: Spanned<String>,
    pub two_way: bool,
    pub operations: Vec<WrittenOperation>,
}

#[derive(Clone, Debug)]
pub enum BoardStatements {
    Buttons(Vec<WrittenOperation>),
    Corridors(Vec<CorridorStatement>),
    Tiles(Vec<RowStatement>),
}

/// One `row` statement.
#[derive(Clone, Debug)]
pub struct RowStatement {
    pub tiles: Tiles,
    pub span: Span,
}

/// At least one tile, with `None` for a wall.
pub type Tiles = Arc<[Option<WrittenOperation>]>;

/// What follows `answer`.
#[derive(Clone, Debug)]
pub enum AnswerStatement {
    Text(String),
    /// The path of a file that holds the text.
    File(String),
}

/// The statements of one or more sources.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// The start.
    pub start: Option<Spanned<End>>,
    /// The target.
    pub target: Option<Spanned<End>>,
    /// The ranges and guards of the goal, if the target is [`End::Any`].
    pub goal: OpenGoal,
    /// The start and the goal, if they are tuples.
    pub tuples: Option<TupleEnds>,
    pub numbers: Option<Spanned<Vec<DeclaredNumber>>>,
    pub preference: Option<Spanned<Preference>>,
    /// The path of a `file` statement.
    pub file: Option<Spanned<String>>,
    pub answer: Option<Spanned<AnswerStatement>>,
    /// Where the `select` statement is. The macro keeps its expression.
    pub select: Option<Span>,
    /// Where the first statement begins.
    pub first: Option<Span>,
    pub board: Option<BoardStatements>,
    pub entrance: Option<Spanned<String>>,
    /// The edges and tiles after `enter from`. A draft has these or an entrance, and not both.
    pub entries: Option<Vec<Spanned<String>>>,
    pub exits: Option<Vec<Spanned<String>>>,
    pub values: Option<Spanned<RangeInclusive<i64>>>,
    pub avoided: Option<Spanned<Vec<i64>>>,
    pub division: Option<Division>,
    pub wrapping: Option<Spanned<Wrapping>>,
    pub hints_reachable: Option<bool>,
    pub u_turns: Option<Spanned<bool>>,
    pub directions: Option<Spanned<Vec<TileDirection>>>,
    pub moves: Option<MoveLimit>,
    pub budget: Option<u64>,
    pub after: Option<Spanned<Vec<Term>>>,
    pub uses: Option<Spanned<u32>>,
    pub revisits: Option<Spanned<bool>>,
    pub through: Option<Spanned<Vec<i64>>>,
    pub visit: Option<Vec<Spanned<String>>>,
    pub title: Option<String>,
}

impl Draft {
    /// Whether there is no statement.
    pub fn is_empty(&self) -> bool {
        self.first.is_none()
    }

    /// Makes some tuples the start and the goal.
    pub fn set_tuples(&mut self, ends: TupleEnds) {
        let end = |tuples: &[Tuple]| {
            let mut value = End::Tuples;
            for tuple in tuples {
                for Spanned { value: item, .. } in &tuple.value {
                    if item.is_each && value == End::Tuples {
                        value = End::Each(*item.range.start(), *item.range.end());
                    }
                }
            }
            Some(Spanned { value, span: tuples[0].span.to(tuples[tuples.len() - 1].span) })
        };
        (self.start, self.target) = (end(slice::from_ref(&ends.start)), end(&ends.goals));
        (self.goal, self.tuples) = (OpenGoal::default(), Some(ends));
    }

    /// Adds to the board, unless it is already of another kind. `span` is where the addition is written.
    pub fn add(&mut self, more: BoardStatements, span: Span) -> Result<(), Problem> {
        use BoardStatements::{Buttons, Corridors, Tiles};
        match (&mut self.board, more) {
            (None, more) => self.board = Some(more),
            (Some(Buttons(all)), Buttons(mut more)) => all.append(&mut more),
            (Some(Corridors(all)), Corridors(mut more)) => all.append(&mut more),
            (Some(Tiles(all)), Tiles(mut more)) => all.append(&mut more),
            (Some(Tiles(_)), _) | (_, Tiles(_)) => {
                let help = "rows make their own corridors, so remove the one or the other";
                return Err(Problem::new(
                    span,
                    "a maze of tiles cannot have buttons or corridors too",
                    help,
                ));
            }
            _ => {
                let help =
                    "for a button in one room of a board, write a corridor to itself: `a -> a: +1`";
                return Err(Problem::new(span, "a maze has buttons or corridors, not both", help));
            }
        }
        Ok(())
    }

    /// Every operation as it was written, so a tile's appears once.
    pub fn operations(&self) -> Vec<&WrittenOperation> {
        let mut all = Vec::new();
        match &self.board {
            None => {}
            Some(BoardStatements::Buttons(operations)) => all.extend(operations),
            Some(BoardStatements::Tiles(rows)) => {
                for row in rows {
                    all.reserve(row.tiles.len());
                    let mut tiles = &row.tiles[..];
                    while let [tile, later @ ..] = tiles {
                        if let Some(operation) = tile {
                            all.push(operation);
                        }
                        tiles = later;
                    }
                }
            }
            Some(BoardStatements::Corridors(links)) => {
                for link in links {
                    all.extend(&link.operations);
                }
            }
        }
        all
    }

    /// The machine word of the `wrapping` statement, if there is one.
    pub fn word(&self) -> Option<Wrapping> {
        self.wrapping.as_ref().map(|word| word.value)
    }

    /// Replaces each statement by the statement of the same kind in `later`, if there is one.
    /// Corridors, buttons or rows replace the whole board.
    #[must_use]
    pub fn overridden_by(mut self, later: Self) -> Self {
        if matches!(later.board, Some(BoardStatements::Buttons(_))) {
            (self.entrance, self.exits, self.visit, self.revisits) = (None, None, None, None);
        }
        if later.entrance.is_some() || later.entries.is_some() {
            self.entrance = None;
            self.entries = None;
        }
        if matches!(later.board, Some(BoardStatements::Buttons(_) | BoardStatements::Corridors(_)))
        {
            self.directions = None;
            self.entries = None;
        } else if later.board.is_some()
            && !matches!(self.board, Some(BoardStatements::Tiles(_)) | None)
        {
            (self.entrance, self.exits, self.visit) = (None, None, None);
        }
        if later.target.is_some() {
            (self.goal, self.tuples) = (later.goal, later.tuples);
        }
        macro_rules! newest {
            ($($field:ident)*) => { $(if later.$field.is_some() { self.$field = later.$field; })* };
        }
        newest!(start target file answer board entrance exits values avoided division u_turns);
        newest!(moves budget after uses revisits through visit title wrapping hints_reachable);
        newest!(preference directions select entries numbers);
        self.first = self.first.or(later.first);
        self
    }
}
