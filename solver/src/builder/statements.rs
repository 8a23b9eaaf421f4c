//! The builder's methods, one for each statement of the language.

use std::ops::RangeInclusive;

use arithmaze_core::{Division, Guard, MoveLimit, Preference, Term, Wrapping};
use arithmaze_language::goal::OpenGoal;
use arithmaze_language::syntax::draft::{
    BoardStatements, CorridorStatement, End, RowStatement, Spanned,
};
use arithmaze_language::syntax::{check, distinct};
use arithmaze_language::{Problem, Span};

use super::{Action, Builder};
use crate::TileDirection;

impl Builder {
    /// Whether it has been given buttons, corridors or rows.
    pub fn has_board(&self) -> bool {
        self.draft.board.is_some()
    }

    /// The range that it has been given for the values, if any.
    pub fn given_values(&self) -> Option<RangeInclusive<i64>> {
        Some(self.draft.values.as_ref()?.value.clone())
    }

    /// What it has been told to prefer, if anything.
    pub fn given_preference(&self) -> Option<Preference> {
        Some(self.draft.preference.as_ref()?.value)
    }

    /// The start and the target that it has been given, if any.
    pub fn given_ends(&self) -> Option<Ends> {
        let value = |end: &Option<Spanned<End>>| match end.as_ref()?.value {
            End::Value(value) => Some(value),
            End::Any | End::Constant | End::Each(..) | End::Tuples => None,
        };
        Some(Ends { start: value(&self.draft.start)?, target: value(&self.draft.target) })
    }

    /// `start => target`. `None` is `any`.
    pub fn ends(mut self, start: i64, target: Option<i64>) -> Self {
        self.draft.start = Some(Spanned::nowhere(End::Value(start)));
        self.draft.target = Some(Spanned::nowhere(target.map_or(End::Any, End::Value)));
        (self.draft.goal, self.draft.tuples) = (OpenGoal::default(), None);
        self
    }

    /// `start => ranges when guards`. With no ranges, it is `any`.
    pub fn goal(mut self, start: i64, ranges: &[RangeInclusive<i64>], guards: &[Guard]) -> Self {
        let checked = check::goal_items(ranges.len(), Span::NOWHERE).and_then(|()| {
            ranges.iter().try_for_each(|range| check::not_empty(range, Span::NOWHERE))
        });
        if checked.is_err() {
            return self.noting(checked);
        }
        let goal = OpenGoal::new(ranges, guards);
        self = self.ends(start, goal.target());
        if goal.target().is_none() {
            self.draft.goal = goal;
        }
        self
    }

    /// Of the values that solutions end on, only the best.
    pub fn prefer(mut self, preference: Preference) -> Self {
        self.draft.preference = Some(Spanned::nowhere(preference));
        self
    }

    /// Adds a row of tiles below the last. `None` is a wall.
    pub fn row(mut self, tiles: impl IntoIterator<Item = Option<Action>>) -> Self {
        let tiles: Vec<_> = tiles.into_iter().map(|tile| Some(tile?.0)).collect();
        if tiles.is_empty() {
            return self.noting(Err(Problem::new(
                Span::NOWHERE,
                "a row has no tiles",
                "give it at least one",
            )));
        }
        let added = self.draft.add(
            BoardStatements::Tiles(vec![RowStatement { tiles: tiles.into(), span: Span::NOWHERE }]),
            Span::NOWHERE,
        );
        self.noting(added)
    }

    /// The ways to step from a tile.
    pub fn directions(mut self, directions: &[TileDirection]) -> Self {
        if directions.is_empty() {
            let message = "there must be at least one direction";
            return self.noting(Err(Problem::new(Span::NOWHERE, message, "give one or more")));
        }
        self.draft.directions = Some(Spanned::nowhere(directions.into()));
        self
    }

    /// `each starts => target`, for [`build_table`](Self::build_table). `None` is `any`.
    pub fn each_start(self, starts: RangeInclusive<i64>, target: Option<i64>) -> Self {
        let mut builder = self.ends(0, target);
        builder.draft.start = Some(Spanned::nowhere(End::Each(*starts.start(), *starts.end())));
        builder
    }

    /// `start => each targets`, for [`build_table`](Self::build_table).
    pub fn each_target(self, start: i64, targets: RangeInclusive<i64>) -> Self {
        let mut builder = self.ends(start, None);
        builder.draft.target = Some(Spanned::nowhere(End::Each(*targets.start(), *targets.end())));
        builder
    }

    /// Adds a button.
    pub fn button(mut self, action: impl Into<Action>) -> Self {
        let added = self.draft.add(BoardStatements::Buttons(vec![action.into().0]), Span::NOWHERE);
        self.noting(added)
    }

    /// Adds `a <-> b: action`.
    pub fn two_way(self, a: &str, b: &str, action: impl Into<Action>) -> Self {
        self.link(a, b, true, action.into())
    }

    /// Adds `from -> to: action`.
    pub fn one_way(self, from: &str, to: &str, action: impl Into<Action>) -> Self {
        self.link(from, to, false, action.into())
    }

    pub(super) fn link(mut self, from: &str, to: &str, two_way: bool, action: Action) -> Self {
        let link = CorridorStatement {
            from: name(from),
            to: name(to),
            two_way,
            operations: vec![action.0],
        };
        let added = self.draft.add(BoardStatements::Corridors(vec![link]), Span::NOWHERE);
        self.noting(added)
    }

    /// Keeps the first mistake, for [`build`](Self::build) to report.
    pub(super) fn noting(self, result: Result<(), Problem>) -> Self {
        Self { mistake: self.mistake.or(result.err()), ..self }
    }

    /// `enter room`.
    pub fn entrance(mut self, room: &str) -> Self {
        self.draft.entrance = Some(name(room));
        self.draft.entries = None;
        self
    }

    /// `enter from place`: the walk starts outside the tiles, and may step in at this place. It is
    /// `left`, `right`, `top`, `bottom`, `any` or a tile's name. Each call adds one.
    pub fn enter_from(mut self, place: &str) -> Self {
        self.draft.entrance = None;
        self.draft.entries.get_or_insert_default().push(name(place));
        self
    }

    /// Adds an exit: a room, or on tiles any place that [`enter_from`](Self::enter_from) takes.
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
        self.draft.avoided = Some(Spanned::nowhere(distinct(values.into())));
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
        self.draft.u_turns = Some(Spanned::nowhere(allowed));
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
}

/// A start and a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ends {
    /// The value at the entrance.
    pub start: i64,
    /// The value to leave with, or `None` for `any`.
    pub target: Option<i64>,
}

fn name(room: &str) -> Spanned<String> {
    Spanned::nowhere(room.into())
}
