//! The builder's methods for a maze with several numbers.

use std::ops::RangeInclusive;

use arithmaze_language::syntax::check;
use arithmaze_language::syntax::draft::{DeclaredNumber, Spanned, Tuple, TupleEnds, TupleItem};
use arithmaze_language::{Problem, Span};

use super::Builder;

impl Builder {
    /// Adds `name in range` to the `numbers` statement. A [`Term`](crate::Term) refers to a number by
    /// its place there, and an [`Action`](crate::Action) that is parsed refers to it by its name.
    ///
    /// ```
    /// use arithmaze_solver::{Action, Builder, Term};
    ///
    /// let jugs = Builder::new()
    ///     .number("small", 0..=3)
    ///     .number("large", 0..=5)
    ///     .tuples([0, 0], [[0..=3, 2..=2]])
    ///     .button("large = 5".parse::<Action>()?)
    ///     .button(Term::Pour(1, 0));
    /// let solution = jugs.build()?.solve().into_solution()?;
    /// assert_eq!(solution.to_string(), "(0, 0) large = 5, pour large into small -> (3, 2)");
    /// # Ok::<(), arithmaze_solver::Error>(())
    /// ```
    pub fn number(mut self, name: &str, range: RangeInclusive<i64>) -> Self {
        let number =
            DeclaredNumber { name: Spanned::nowhere(name.into()), range, span: Span::NOWHERE };
        self.draft.numbers.get_or_insert(Spanned::nowhere(Vec::new())).value.push(number);
        self
    }

    /// Whether it has been given any named numbers.
    pub fn has_numbers(&self) -> bool {
        self.draft.numbers.is_some()
    }

    /// `start => goals`, where the start has a value for each [number](Self::number), and each goal has a
    /// range for each. A range that holds all of a number's values is `any`.
    pub fn tuples(
        mut self,
        start: impl IntoIterator<Item = i64>,
        goals: impl IntoIterator<Item: IntoIterator<Item = RangeInclusive<i64>>>,
    ) -> Self {
        let goals: Vec<Tuple> = goals.into_iter().map(tuple).collect();
        if goals.is_empty() {
            return self.noting(Err(Problem::new(
                Span::NOWHERE,
                "there is no goal",
                "give at least one",
            )));
        }
        let checked = check::goal_items(goals.len(), Span::NOWHERE);
        self.draft.set_tuples(TupleEnds {
            start: tuple(start.into_iter().map(|value| value..=value)),
            goals,
        });
        self.noting(checked)
    }

    /// Puts `each starts` in the place of one item of the start that [`tuples`](Self::tuples) has given,
    /// for [`build_table`](Self::build_table).
    pub fn each_in_start(self, place: usize, starts: RangeInclusive<i64>) -> Self {
        self.each_in(|ends| &mut ends.start, place, starts)
    }

    /// The same for one item of the goal.
    pub fn each_in_goal(self, place: usize, targets: RangeInclusive<i64>) -> Self {
        self.each_in(|ends| &mut ends.goals[0], place, targets)
    }

    fn each_in(
        mut self,
        end: fn(&mut TupleEnds) -> &mut Tuple,
        place: usize,
        range: RangeInclusive<i64>,
    ) -> Self {
        if let Some(mut ends) = self.draft.tuples.clone()
            && let Some(item) = end(&mut ends).value.get_mut(place)
        {
            item.value = TupleItem { range, is_each: true };
            self.draft.set_tuples(ends);
            return self;
        }
        let message = format!("there is no tuple with an item at place {place} for `each`");
        self.noting(Err(Problem::new(
            Span::NOWHERE,
            message,
            "call `tuples` first, and count from 0",
        )))
    }
}

fn tuple(ranges: impl IntoIterator<Item = RangeInclusive<i64>>) -> Tuple {
    let item = |range| Spanned::nowhere(TupleItem { range, is_each: false });
    Spanned::nowhere(ranges.into_iter().map(item).collect())
}
