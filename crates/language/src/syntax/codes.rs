//! Holds tuples to the ranges of the numbers, and turns them into codes.

use arithmaze_core::raw::NamedNumber;

use super::draft::{Draft, End, Spanned, Tuple, TupleEnds};
use crate::error::Problem;
use crate::goal::{OpenGoal, first_code};

impl Draft {
    /// Replaces the start and the goal with those that some tuples give.
    pub(super) fn encode_ends(
        &mut self,
        ends: &TupleEnds,
        numbers: &[NamedNumber],
    ) -> Result<(), Problem> {
        let start = values(&ends.start, "start", numbers)?;
        let mut items = Vec::new();
        for goal in &ends.goals {
            items.append(&mut bounds(goal, "goal", numbers)?);
        }
        self.goal = OpenGoal::of_tuples(items, numbers);
        self.goal.each = ends.place_of_each()?;
        // An end that has `each` stands for its first entry.
        let mut first = self.goal.tuples.clone();
        let entry = ends.goals[0].value.iter().position(|item| item.value.is_each).map(|place| {
            first[place][1] = first[place][0];
            first[place][0]
        });
        let is_one_code = ends.goals.len() == 1 && first.iter().all(|[first, last]| first == last);
        self.goal.entry = entry.filter(|_| !is_one_code);
        let target = if is_one_code { End::Value(first_code(&first, numbers)) } else { End::Any };
        self.start =
            Some(Spanned { value: End::Value(first_code(&start, numbers)), span: ends.start.span });
        self.target = Some(Spanned { value: target, span: ends.goals[0].span });
        Ok(())
    }
}

impl TupleEnds {
    /// The place of the number that has `each`, if one has.
    fn place_of_each(&self) -> Result<Option<u8>, Problem> {
        let mut found = None;
        for index in 0..=self.goals.len() {
            let tuple = if index == 0 { &self.start } else { &self.goals[index - 1] };
            for (place, item) in tuple.value.iter().enumerate() {
                let is_listed = index > 0 && self.goals.len() > 1;
                if item.value.is_each && (found.replace(place as u8).is_some() || is_listed) {
                    let message =
                        "`each` may stand in one item only, of the start or of a single goal";
                    return Err(Problem::new(
                        item.span,
                        message,
                        "write a table for each of the others",
                    ));
                }
            }
        }
        Ok(found)
    }
}

/// The same as [`bounds`], for a tuple whose items must be single values, unless they have `each`.
pub(super) fn values(
    tuple: &Tuple,
    what: &str,
    numbers: &[NamedNumber],
) -> Result<Vec<[i64; 2]>, Problem> {
    for Spanned { value: item, span } in &tuple.value {
        if !item.is_each && item.range.start() != item.range.end() {
            return Err(Problem::new(
                *span,
                "only a goal may have a range or `any`",
                "write one number",
            ));
        }
    }
    bounds(tuple, what, numbers)
}

/// The first and the last value that each item of a tuple allows. `what` names the tuple in errors.
fn bounds(tuple: &Tuple, what: &str, numbers: &[NamedNumber]) -> Result<Vec<[i64; 2]>, Problem> {
    if tuple.value.len() != numbers.len() {
        let names = names_of(numbers);
        let message = format!(
            "this {what} has {} items, and there are {} numbers",
            tuple.value.len(),
            names.len()
        );
        return Err(Problem::new(
            tuple.span,
            message,
            format!("write one for each of ({})", names.join(", ")),
        ));
    }
    let mut all = Vec::new();
    for (Spanned { value: item, span }, number) in tuple.value.iter().zip(numbers) {
        let (written, range) = (item.range.clone().into_inner(), number.lowest..=number.highest());
        let within = (written.0.max(number.lowest), written.1.min(number.highest()));
        if within.0 > within.1 || (item.is_each && within != written) {
            let message =
                format!("this item of the {what} is outside `{} in {range:?}`", number.name());
            return Err(Problem::new(
                *span,
                message,
                format!("widen that range, or choose another {what}"),
            ));
        }
        all.push(within.into());
    }
    Ok(all)
}

pub(super) fn names_of(numbers: &[NamedNumber]) -> Vec<&str> {
    let mut names = Vec::new();
    for number in numbers {
        names.push(number.name());
    }
    names
}
