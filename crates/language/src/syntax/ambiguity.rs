//! Refuses the spellings that have two likely meanings. Each error gives a way to write both.

use arithmaze_core::Term;
use arithmaze_core::raw::Terms;

use super::cursor::Cursor;
use super::draft::{Draft, Spelling, WrittenOperation};
use super::{Gap, Kind};
use crate::error::{Problem, Span};
use crate::words::quoted;

/// Refuses an operation like `+2 +3`, which may be two operations with their comma missing.
///
/// `what` is the word for one item of the list, such as "button". An operation like `*3 +1` is in
/// doubt only if it is the whole list.
pub(super) fn refuse_missing_comma(
    operation: &WrittenOperation,
    what: &str,
    is_whole_list: bool,
) -> Result<(), Problem> {
    match operation.extras().spelling {
        Spelling::SpacedSums => {}
        Spelling::Spaced if is_whole_list => {}
        _ => return Ok(()),
    }
    let mut terms = Vec::new();
    for (index, term) in operation.terms.iter().enumerate() {
        terms.push(match &operation.extras().ranged {
            Some(ranged) if ranged.range.term == index => ranged.range.written(*term).to_string(),
            _ => term.to_string(),
        });
    }
    let spaced = terms.join(" ");
    Err(Problem::new(
        operation.span,
        format!("`{spaced}` could be one {what}, or several"),
        format!(
            "for separate {what}s, write `{}`; for one whose terms apply in turn, write `({spaced})`",
            terms.join(", ")
        ),
    ))
}

/// Refuses an operation like `x-1`, in which `x` may be a sign for times or a letter of algebra.
pub(super) fn refuse_times_or_algebra(operation: &WrittenOperation) -> Result<(), Problem> {
    let Spelling::TimesOrAlgebra(product) = &operation.extras().spelling else { return Ok(()) };
    Err(Problem::new(
        operation.span,
        "this `x` could mean times, or be a letter of algebra",
        format!(
            "to multiply, write `{}`; for algebra, write `{}`",
            Terms(product),
            Terms(&operation.terms)
        ),
    ))
}

impl Draft {
    /// An operation like `x-1` is algebra if another operation can only be algebra, as `x+1` can.
    /// Otherwise it is refused.
    pub(super) fn check_algebra(&self) -> Result<(), Problem> {
        let operations = self.operations();
        if operations.iter().any(|operation| operation.extras().spelling == Spelling::Algebra) {
            return Ok(());
        }
        for operation in &operations {
            refuse_times_or_algebra(operation)?;
        }
        Ok(())
    }
}

/// The error for `-8..=8`, which subtracts one number but looks like a range of either sign.
pub(super) fn minus_before_range(number: i64, span: Span) -> Problem {
    let message = format!("this could be a range from -{number} to {number}, or subtract {number}");
    let help = format!("{}; to subtract, write `-{number}`", signed_range_help(-number, number));
    Problem::new(span, message, help)
}

pub(super) fn signed_range_help(first: i64, last: i64) -> String {
    format!("to add any number from {first} to {last}, write `+({first}..={last})`")
}

/// Refuses the first comma in the rest of a statement that may be a thousands separator, as in
/// `1,500`. `what` is the word for one item of the list.
pub(super) fn refuse_thousands_separator(cursor: Cursor<'_>, what: &str) -> Result<(), Problem> {
    for window in cursor.rest().windows(3) {
        if let [first, comma, last] = window
            && let (Kind::Word(high), Kind::Sign(','), Some(low)) =
                (&first.kind, &comma.kind, last.digit_group())
            && high.trim_start_matches(['x', 'X']).parse::<u16>().is_ok_and(|high| high < 1_000)
            && cursor.gap(comma, last) == Gap::None
            && cursor.gap(first, comma) == Gap::None
        {
            return Err(Problem::new(
                first.span.to(last.span),
                format!("{} could be one {what}, or two", quoted(&format!("{high},{low}"))),
                format!("for one, write `{high}_{low}`; for two, write `{high}, {low}`"),
            ));
        }
    }
    Ok(())
}

/// The spelling of two neighbouring terms that have this gap between them.
pub(super) fn spelling_of_join(earlier: Term, later: Term, gap: Gap) -> Spelling {
    match (earlier, later) {
        _ if !gap.has_space() => Spelling::Plain,
        (Term::Add(_), Term::Add(_)) => Spelling::SpacedSums,
        _ => Spelling::Spaced,
    }
}
