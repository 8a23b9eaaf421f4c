//! The builder's methods, one for each statement of the language.

use std::{ops::RangeInclusive, str::FromStr};

use arithmaze_core::{BorrowedOperation, Division, Guard, MoveLimit, Term, Wrapping, raw};

use super::Builder;
use crate::{Error, Maze, Source};
use arithmaze_language::board::Style;
use arithmaze_language::limits;
use arithmaze_language::syntax::check_name;
use arithmaze_language::syntax::distinct;
use arithmaze_language::syntax::draft::{End, Layout, Link, Operation, Spanned, Spelling};
use arithmaze_language::{Problem, Span};

/// An operation for a [`Builder`], with what may follow its terms. It parses from the maze
/// language, and one [`Term`] converts into it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Action(Operation);

impl Action {
    /// These terms, left to right.
    pub fn new(terms: &[Term]) -> Self {
        Self(Operation::new(terms.into(), Spelling::Plain, Span::NOWHERE))
    }

    /// Adds a condition on the value before the move.
    pub fn when(mut self, guard: Guard) -> Self {
        self.0.guards.push(guard);
        self
    }

    /// What the move costs.
    pub fn cost(self, cost: u64) -> Self {
        Self(Operation { cost: Some(cost), ..self.0 })
    }

    /// How often a walk may make it.
    pub fn uses(self, uses: u32) -> Self {
        Self(Operation { uses: Some(uses), ..self.0 })
    }

    /// Its name.
    pub fn label(self, label: &str) -> Self {
        Self(Operation { label: Some(label.into()), ..self.0 })
    }

    /// Its terms.
    pub fn terms(&self) -> &[Term] {
        &self.0.terms
    }
}

impl From<Term> for Action {
    fn from(term: Term) -> Self {
        Self::new(&[term])
    }
}

impl From<BorrowedOperation<'_>> for Action {
    fn from(operation: BorrowedOperation<'_>) -> Self {
        let (guards, label) = (operation.guards().into(), operation.label().map(String::from));
        Self(Operation {
            guards,
            cost: Some(operation.cost()),
            uses: operation.uses(),
            label,
            ..Self::new(operation.terms()).0
        })
    }
}

impl FromStr for Action {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let operation = arithmaze_language::syntax::operation(&Source::new("operation", text))?;
        Ok(Self(Operation { span: Span::NOWHERE, spelling: Spelling::Plain, ..operation }))
    }
}

impl Builder {
    /// Whether it has been given buttons or corridors.
    pub fn has_board(&self) -> bool {
        self.draft.layout.is_some()
    }

    /// The range that it has been given for the values, if any.
    pub fn given_values(&self) -> Option<RangeInclusive<i64>> {
        Some(self.draft.values.as_ref()?.value.clone())
    }

    /// The start and the target that it has been given, if any.
    pub fn given_ends(&self) -> Option<Ends> {
        let value = |end: &Option<Spanned<End>>| match end.as_ref()?.value {
            End::Value(value) => Some(value),
            End::Any | End::Constant | End::Each(..) => None,
        };
        Some(Ends { start: value(&self.draft.start)?, target: value(&self.draft.target) })
    }

    /// `start => target`. `None` is `any`.
    pub fn ends(mut self, start: i64, target: Option<i64>) -> Self {
        self.draft.start = Some(Spanned::nowhere(End::Value(start)));
        self.draft.target = Some(Spanned::nowhere(target.map_or(End::Any, End::Value)));
        self
    }

    /// `each starts => target`, for [`build_table`](Self::build_table). `None` is `any`.
    pub fn each_start(self, starts: RangeInclusive<i64>, target: Option<i64>) -> Self {
        let mut builder = self.ends(0, target);
        builder.draft.start = Some(Spanned::nowhere(End::Each(*starts.start(), *starts.end())));
        builder
    }

    /// `start => each targets`, likewise.
    pub fn each_target(self, start: i64, targets: RangeInclusive<i64>) -> Self {
        let mut builder = self.ends(start, None);
        builder.draft.target = Some(Spanned::nowhere(End::Each(*targets.start(), *targets.end())));
        builder
    }

    /// Adds a button.
    pub fn button(mut self, action: impl Into<Action>) -> Self {
        match self.draft.layout.get_or_insert(Layout::Buttons(Vec::new())) {
            Layout::Buttons(buttons) => buttons.push(action.into().0),
            Layout::Corridors(_) => self.mixed = true,
        }
        self
    }

    /// Adds `a <-> b: action`.
    pub fn two_way(self, a: &str, b: &str, action: impl Into<Action>) -> Self {
        self.link(a, b, true, action.into())
    }

    /// Adds `from -> to: action`.
    pub fn one_way(self, from: &str, to: &str, action: impl Into<Action>) -> Self {
        self.link(from, to, false, action.into())
    }

    fn link(mut self, from: &str, to: &str, two_way: bool, action: Action) -> Self {
        let link = Link { from: name(from), to: name(to), two_way, operations: vec![action.0] };
        match self.draft.layout.get_or_insert(Layout::Corridors(Vec::new())) {
            Layout::Corridors(links) => links.push(link),
            Layout::Buttons(_) => self.mixed = true,
        }
        self
    }

    /// `enter room`.
    pub fn entrance(mut self, room: &str) -> Self {
        self.draft.entrance = Some(name(room));
        self
    }

    /// Adds an exit.
    pub fn exit(mut self, room: &str) -> Self {
        self.draft.exits.get_or_insert_default().push(name(room));
        self
    }

    /// Adds a room that a solution must be in.
    pub fn visit(mut self, room: &str) -> Self {
        self.draft.visit.get_or_insert_default().push(name(room));
        self
    }

    /// The range that the value must stay in.
    pub fn values(mut self, values: RangeInclusive<i64>) -> Self {
        self.draft.values = Some(Spanned::nowhere(values));
        self
    }

    /// The values that no move may end on.
    pub fn avoid(mut self, values: &[i64]) -> Self {
        self.draft.avoided = Some(distinct(values.into()));
        self
    }

    /// The values that a solution must hold.
    pub fn through(mut self, values: &[i64]) -> Self {
        self.draft.through = Some(Spanned::nowhere(distinct(values.into())));
        self
    }

    /// The terms that follow every operation.
    pub fn after(mut self, terms: &[Term]) -> Self {
        self.draft.after = Some(Spanned::nowhere(terms.into()));
        self
    }

    /// What `/` does with a remainder.
    pub fn division(mut self, division: Division) -> Self {
        self.draft.division = Some(division);
        self
    }

    /// The machine word that each term wraps to.
    pub fn wrapping(mut self, word: Wrapping) -> Self {
        self.draft.wrapping = Some(Spanned::nowhere(word));
        self
    }

    /// Whether a hint table holds only the states that a walk from the start can reach.
    pub fn hints_reachable(mut self, reachable: bool) -> Self {
        self.draft.hints_reachable = Some(reachable);
        self
    }

    /// Whether a corridor may be taken twice running.
    pub fn u_turns(mut self, allowed: bool) -> Self {
        self.draft.u_turns = Some(allowed);
        self
    }

    /// Whether a walk may be in a room twice.
    pub fn revisits(mut self, allowed: bool) -> Self {
        self.draft.revisits = (!allowed).then_some(Spanned::nowhere(false));
        self
    }

    /// How many moves a solution may have.
    pub fn moves(mut self, limit: MoveLimit) -> Self {
        self.draft.moves = Some(limit);
        self
    }

    /// A heading for pictures and worksheets.
    pub fn title(mut self, title: &str) -> Self {
        self.draft.title = Some(title.into());
        self
    }

    /// Holds what a program has given to the limits that the parser holds a text to.
    pub(super) fn check(&self) -> Result<(), Problem> {
        let draft = &self.draft;
        let require = |holds: bool, message: &str| {
            if holds {
                Ok(())
            } else {
                Err(Problem::new(
                    Span::NOWHERE,
                    message,
                    "the manual's language page has the limits",
                ))
            }
        };
        let check_terms = |terms: &[Term]| {
            require(
                terms.len() <= limits::TERMS && terms.iter().all(|term| term.is_valid()),
                "there are too many terms, or one has an operand that it cannot have",
            )
        };
        require(!self.mixed, "a maze has buttons or corridors, not both")?;
        require(
            draft.values.as_ref().is_none_or(|values| !values.value.is_empty()),
            "the range of values is empty",
        )?;
        require(
            draft.avoided.as_ref().is_none_or(|values| values.len() <= limits::AVOIDED),
            "too many values are avoided",
        )?;
        require(
            draft.moves.is_none_or(|limit| {
                limit == MoveLimit::Unlimited || u32::try_from(limit.most()).is_ok()
            }),
            "the move limit is too large",
        )?;
        require(
            draft.table().map(|table| table.value.values).is_none_or(|values| {
                !values.is_empty() && values.start().abs_diff(*values.end()) < limits::ENTRIES
            }),
            "the range of a table is empty, or too long",
        )?;
        check_terms(draft.after.as_ref().map_or(&[], |after| &after.value))?;
        let mut names: Vec<&String> = draft.title.iter().collect();
        if let Some(Layout::Corridors(links)) = &draft.layout {
            names.extend(links.iter().flat_map(|link| [&link.from.value, &link.to.value]));
        }
        for operation in draft.operations() {
            require(!operation.terms.is_empty(), "an operation has no terms")?;
            check_terms(&operation.terms)?;
            require(operation.cost <= Some(limits::COST), "a cost is too large")?;
            let is_valid = |guard: &Guard| match *guard {
                Guard::Remainder { modulus, remainder } => (0..modulus).contains(&remainder),
                Guard::Modulo { modulus, comparison, .. } => {
                    modulus > 0 && comparison != arithmaze_core::Comparison::Equal
                }
                _ => true,
            };
            require(
                operation.guards.len() <= limits::GUARDS && operation.guards.iter().all(is_valid),
                "a guard has too many conditions, or one with a wrong modulus or remainder",
            )?;
            names.extend(&operation.label);
        }
        names.into_iter().try_for_each(|name| check_name(name, Span::NOWHERE))
    }

    fn of(maze: &raw::MazeRef<'_>, style: Style) -> Self {
        let mut builder = Self::new()
            .ends(maze.start, maze.target)
            .values(maze.lowest..=maze.highest)
            .avoid(maze.avoided);
        builder = builder
            .division(maze.division)
            .u_turns(maze.u_turns)
            .moves(maze.moves)
            .through(maze.through);
        builder = builder.after(maze.after_terms()).revisits(maze.revisits);
        builder.draft.wrapping = maze.wrapping.map(Spanned::nowhere);
        builder.draft.title = maze.title.map(String::from);
        for (index, corridor) in maze.corridors.iter().enumerate() {
            let action = maze.operation(index as u16).into();
            builder = if style == Style::Buttons {
                builder.button(action)
            } else {
                builder.link(
                    maze.name(corridor.from),
                    maze.name(corridor.to),
                    corridor.two_way,
                    action,
                )
            };
        }
        if style != Style::Buttons {
            let exits =
                (0..maze.rooms.len() as u16).filter(|&room| maze.rooms[usize::from(room)].exit);
            builder = exits.fold(builder.entrance(maze.name(maze.entrance)), |builder, room| {
                builder.exit(maze.name(room))
            });
            builder =
                maze.visit.iter().fold(builder, |builder, &room| builder.visit(maze.name(room)));
        }
        builder
    }
}

/// A start and a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ends {
    /// The value at the entrance.
    pub start: i64,
    /// The value to leave with, or `None` for `any`.
    pub target: Option<i64>,
}

impl From<&Maze> for Builder {
    /// All its statements, to be changed or added to.
    fn from(maze: &Maze) -> Self {
        let mut builder = Self::of(&maze.raw(), maze.board.plan.style);
        builder.draft.budget = maze.board.rules.budget;
        builder.hints_reachable(maze.board.rules.hints_reachable)
    }
}

impl From<arithmaze_core::Maze> for Maze {
    /// A baked maze, to search at run time. Saved walks open on either.
    fn from(baked: arithmaze_core::Maze) -> Self {
        let maze = &baked.raw();
        let is_keypad = maze.rooms.len() == 1
            && maze.name(0) == "keypad"
            && maze.revisits
            && maze.visit.is_empty();
        let style = if is_keypad && maze.corridors.iter().all(|corridor| !corridor.two_way) {
            Style::Buttons
        } else {
            Style::Rooms
        };
        Builder::of(maze, style).build().expect("a baked maze was once read within the same limits")
    }
}

fn name(room: &str) -> Spanned<String> {
    Spanned::nowhere(room.into())
}
