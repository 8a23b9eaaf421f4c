//! Holds input to its [limits].
//!
//! The parser makes each check where it reads that part of a maze, so that the error points there.
//! [`Draft::check_limits`] makes the same checks on statements that a program has supplied.

use std::ops::RangeInclusive;

use arithmaze_core::raw::{OperandRange, WORDS};
use arithmaze_core::{Argument, Comparison, Guard, MoveLimit, Term};

use super::draft::{BoardStatements, Draft, Extras, WrittenOperation};
use crate::error::{Problem, Span};
use crate::limits;
use crate::words::grouped;

pub(super) const GUARD_HELP: &str = "a guard is like `when odd`, `when > 10` or `when % 3 == 1`";
pub(super) const COST_HELP: &str = "write it as in `cost 3`, or `cost 0` for a free move";
pub(super) const MOVES_HELP: &str =
    "write `moves 5` for exactly five, or `moves ..=5` for at most five";
pub(super) const EMPTY_RANGE_HELP: &str =
    "put the smaller number first, and use `..=` to include the last";
const SMALLER: &str = "use a smaller board";

type CheckResult = Result<(), Problem>;

/// A limit on how many of something there may be.
struct Most(usize);

impl Most {
    /// The error reads "`subject` at most N `things`".
    fn check(
        self,
        count: usize,
        span: Span,
        subject: &str,
        things: &str,
        help: &str,
    ) -> CheckResult {
        if count <= self.0 {
            return Ok(());
        }
        Err(Problem::new(span, format!("{subject} at most {} {things}", self.0), help))
    }
}

pub(super) fn rooms(count: usize, span: Span) -> CheckResult {
    Most(limits::ROOMS).check(count, span, "a maze may have", "rooms", SMALLER)
}

pub(super) fn cells(count: usize, span: Span) -> CheckResult {
    Most(limits::ROOMS).check(count, span, "a maze may have", "tiles, walls included", SMALLER)
}

pub(super) fn doors(count: usize, span: Span) -> CheckResult {
    Most(limits::DOORS).check(count, span, "a room may have", "corridors or buttons", SMALLER)
}

pub(super) fn board_size(corridors: usize, terms: usize, span: Span) -> CheckResult {
    Most(limits::CORRIDORS).check(corridors, span, "a maze may have", "corridors", SMALLER)?;
    Most(limits::BOARD_TERMS).check(terms, span, "a maze may have", "terms in all", SMALLER)
}

pub(super) fn transitions(count: usize, span: Span) -> CheckResult {
    Most(limits::TRANSITIONS).check(count, span, "a maze may have", "transitions", SMALLER)
}

pub(super) fn marks(count: usize, span: Span) -> CheckResult {
    let help = "each value of `through` and room of `visit` takes one, `revisits forbidden` one a room, \
                and `uses` one a corridor for each binary digit of its limit; drop some of them";
    Most(limits::MARKS).check(
        count,
        span,
        "a walk can keep",
        "marks, and this rule needs more",
        help,
    )
}

pub(super) fn terms(count: usize, span: Span) -> CheckResult {
    Most(limits::TERMS).check(
        count,
        span,
        "an operation may have",
        "terms",
        "put `,` between operations",
    )
}

pub(super) fn guards(count: usize, span: Span) -> CheckResult {
    let help = "list single values in `avoid`";
    Most(limits::GUARDS).check(count, span, "a guard may have", "conditions", help)
}

pub fn goal_items(count: usize, span: Span) -> CheckResult {
    Most(limits::GOAL_ITEMS).check(
        count,
        span,
        "a goal may list",
        "items",
        "use a range, or a guard",
    )
}

/// Checks the length of the list after `avoid` or `through`.
pub(super) fn listed_values(keyword: &str, count: usize, span: Span) -> CheckResult {
    let help = "narrow `values` instead, or use a guard";
    Most(limits::AVOIDED).check(count, span, &format!("`{keyword}` may list"), "values", help)
}

pub(super) fn name(name: &str, span: Span) -> CheckResult {
    if name.is_empty() || name.chars().count() > limits::NAME_CHARS {
        let help = format!("a name, label or title has 1 to {} characters", limits::NAME_CHARS);
        return Err(Problem::new(span, "this name is empty or too long", help));
    }
    Ok(())
}

/// Checks that a number, which `what` names, is from 0 to `most`.
pub(super) fn amount(
    what: &str,
    value: i128,
    most: u64,
    span: Span,
    help: &str,
) -> Result<u64, Problem> {
    let amount = u64::try_from(value).ok().filter(|&amount| amount <= most);
    amount.ok_or_else(|| Problem::new(span, format!("{what} is from 0 to {}", grouped(most)), help))
}

/// A move limit must fit a `u32`, so that it is the same `usize` on every common target.
pub(super) fn move_limit(moves: i128, span: Span) -> Result<usize, Problem> {
    Ok(amount("a move limit", moves, u32::MAX.into(), span, MOVES_HELP)? as usize)
}

pub fn not_empty(range: &RangeInclusive<i64>, span: Span) -> CheckResult {
    if range.is_empty() { Err(empty_range(span, EMPTY_RANGE_HELP)) } else { Ok(()) }
}

pub(super) fn empty_range(span: Span, help: &str) -> Problem {
    Problem::new(span, "this range is empty", help)
}

/// Checks that a range has from 1 to `most` values, which stand for `things`.
pub(super) fn range_length(
    range: &RangeInclusive<i64>,
    most: u64,
    things: &str,
    span: Span,
) -> CheckResult {
    not_empty(range, span)?;
    if range.start().abs_diff(*range.end()) < most {
        return Ok(());
    }
    Err(Problem::new(
        span,
        format!("a range may stand for at most {most} {things}"),
        "use a shorter one",
    ))
}

pub(super) fn modulus(modulus: i64, span: Span, help: &str) -> CheckResult {
    if modulus > 0 { Ok(()) } else { Err(Problem::new(span, "the modulus must be positive", help)) }
}

pub(super) fn remainder(modulus: i64, remainder: i64, span: Span) -> CheckResult {
    if (0..modulus).contains(&remainder) {
        return Ok(());
    }
    let help = format!("the remainder is always from 0 to {}", grouped(modulus - 1));
    Err(Problem::new(span, "this guard can never hold", help))
}

/// Checks a term's operands.
pub(super) fn term(term: Term, span: Span) -> CheckResult {
    match term {
        Term::Div(0) => {
            Err(Problem::new(span, "cannot divide by zero", "divide by any other number"))
        }
        Term::Rem(n) | Term::When { modulus: Some(Argument::Integer(n)), .. } => {
            modulus(n, span, "write it as in `%10`")
        }
        _ if term.is_valid() => Ok(()),
        _ => Err(cannot_take(term, span)),
    }
}

/// The error for an operand that a term like this one cannot have.
pub(super) fn cannot_take(term: Term, span: Span) -> Problem {
    Problem::new(span, format!("`{}` cannot take this", term.word()), operand_help(term))
}

pub(super) fn operand_help(term: Term) -> String {
    let example = WORDS.iter().find(|example| example.word() == term.word());
    match example {
        Some(example) => format!("{}, as in `{example}`", term.operand_rule()),
        None => term.operand_rule().into(),
    }
}

/// The operands of a range that decide whether a term can take them all. Those that a term cannot
/// take are 0, or else lie beyond some bound.
pub(super) fn critical_operands(first: i64, last: i64) -> [i64; 3] {
    [first, 0.clamp(first, last), last]
}

impl Draft {
    /// Makes the checks that the parser would have made on these statements.
    #[inline]
    pub fn check_limits(&self) -> CheckResult {
        let span = Span::NOWHERE;
        supplied_guards(&self.goal.guards)?;
        self.values.as_ref().map_or(Ok(()), |values| not_empty(&values.value, span))?;
        listed_values(
            "avoid",
            self.avoided.as_ref().map_or(0, |avoided| avoided.value.len()),
            span,
        )?;
        if let Some(MoveLimit::AtMost(moves) | MoveLimit::Exactly(moves)) = self.moves {
            move_limit(moves as i128, span)?;
        }
        if let Some(table) = self.table() {
            range_length(&table.value.values, limits::ENTRIES, "entries", span)?;
        }
        supplied_terms(self.after.as_ref().map_or(&[], |after| &after.value))?;
        self.title.as_ref().map_or(Ok(()), |title| name(title, span))?;
        if let Some(BoardStatements::Corridors(statements)) = &self.board {
            for statement in statements {
                name(&statement.from.value, span)?;
                name(&statement.to.value, span)?;
            }
        }
        self.operations().into_iter().try_for_each(supplied_operation)
    }
}

#[inline]
fn supplied_operation(operation: &WrittenOperation) -> CheckResult {
    let span = operation.span;
    if operation.terms.is_empty() {
        return Err(Problem::new(span, "an operation has no terms", "give it at least one"));
    }
    supplied_terms(&operation.terms)?;
    let mut changes = operation.terms.iter().skip_while(|term| term.is_condition()).peekable();
    if changes.peek().is_none() || changes.any(Term::is_condition) {
        let help = "put each `Term::When` first, and at least one other term after them";
        return Err(Problem::new(span, "a condition is out of place", help));
    }
    let Extras { guards, label, ranged, .. } = operation.extras();
    supplied_guards(guards)?;
    label.as_ref().map_or(Ok(()), |label| name(label, span))?;
    if !ranged.as_ref().is_some_and(|ranged| ranged.is_cost) {
        amount("a cost", operation.cost().into(), limits::COST, span, COST_HELP)?;
    }
    let Some(OperandRange { term, first, last, .. }) = ranged.as_ref().map(|ranged| ranged.range)
    else {
        return Ok(());
    };
    range_length(&(first..=last), limits::OPERANDS, "operations", span)?;
    let Some(&term) =
        operation.terms.get(term).filter(|term| matches!(term.operands(), [Some(_), None]))
    else {
        let message = "a range of operands needs a term that has one operand";
        return Err(Problem::new(span, message, "give the index of such a term"));
    };
    let takes = |operand| operation.with_operand(operand).is_some();
    if critical_operands(first, last).into_iter().all(takes) {
        Ok(())
    } else {
        Err(cannot_take(term, span))
    }
}

#[inline]
fn supplied_terms(all: &[Term]) -> CheckResult {
    terms(all.len(), Span::NOWHERE)?;
    all.iter().try_for_each(|&one| term(one, Span::NOWHERE))
}

#[inline]
fn supplied_guards(all: &[Guard]) -> CheckResult {
    let span = Span::NOWHERE;
    guards(all.len(), span)?;
    all.iter().try_for_each(|&guard| match guard {
        Guard::Modulo { comparison: Comparison::Equal, .. } => {
            Err(Problem::new(span, "`Guard::Modulo` does not take `==`", "use `Guard::Remainder`"))
        }
        Guard::Modulo { modulus: by, .. } => modulus(by, span, GUARD_HELP),
        Guard::Remainder { modulus: by, remainder: left } => {
            modulus(by, span, GUARD_HELP).and_then(|()| remainder(by, left, span))
        }
        _ => Ok(()),
    })
}
