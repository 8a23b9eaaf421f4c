//! Turns a maze with several numbers into an ordinary one, whose value is the code of those numbers.

use arithmaze_core::Term;
use arithmaze_core::raw::NamedNumber;

use super::characters::{is_word, plain};
use super::codes::names_of;
use super::draft::{BoardStatements, DeclaredNumber, Draft, Spanned, WrittenOperation};
use super::named::{CHANGES_HELP, NUMBERS_HELP};
use super::tuples::TUPLES_HELP;
use crate::error::{Problem, Span};
use crate::limits;
use crate::words::{closest, one_of, prefix, quoted, starts_with_digit};

impl Draft {
    /// The same maze with codes for its ends and its `values`, and with the numbers' places in its terms.
    pub(super) fn encoded(&self, declared: Span) -> Result<Self, Problem> {
        let numbers = self.named_numbers()?;
        self.refuse_rules_on_one_number()?;
        let mut encoded = self.clone();
        let encode_all = |operations: &mut [WrittenOperation]| {
            operations.iter_mut().try_for_each(|operation| encode_operation(operation, &numbers))
        };
        match &mut encoded.board {
            Some(BoardStatements::Buttons(all)) => encode_all(all)?,
            Some(BoardStatements::Corridors(all)) => {
                for corridors in all {
                    encode_all(&mut corridors.operations)?;
                }
            }
            Some(BoardStatements::Tiles(rows)) => {
                return Err(refusal(rows[0].span, "tiles", "write buttons or corridors"));
            }
            None => {
                let help = "add some, as in `buttons a = 3, pour a into b`";
                return Err(Problem::new(declared, "`numbers` needs buttons or corridors", help));
            }
        }
        let Some(ends) = &self.tuples else {
            let span = self.start.as_ref().map_or(declared, |start| start.span);
            return Err(Problem::new(
                span,
                "with `numbers`, the start must be a tuple",
                TUPLES_HELP,
            ));
        };
        encoded.encode_ends(ends, &numbers)?;
        let highest = numbers[0].size * numbers[0].stride - 1;
        encoded.values = Some(Spanned { value: 0..=highest as i64, span: declared });
        Ok(encoded)
    }

    /// Refuses the tuples and terms that need a `numbers` statement.
    pub(super) fn refuse_several_numbers(&self) -> Result<(), Problem> {
        let is_named = |terms: &[Term]| terms.iter().any(Term::is_on_named_numbers);
        let operations = self.operations();
        let operation = operations.iter().find(|operation| is_named(&operation.terms));
        let after = self.after.as_ref().filter(|after| is_named(&after.value));
        let (span, what) = match (&self.tuples, operation, after) {
            (Some(ends), ..) => (ends.start.span, "a tuple"),
            (_, Some(WrittenOperation { span, .. }), _) | (.., Some(Spanned { span, .. })) => {
                (*span, "this operation")
            }
            (None, None, None) => return Ok(()),
        };
        Err(Problem::new(span, format!("{what} needs a `numbers` statement"), NUMBERS_HELP))
    }

    /// The digits of the code. There are none without a `numbers` statement.
    pub(super) fn named_numbers(&self) -> Result<Vec<NamedNumber>, Problem> {
        let Some(Spanned { value: all, span }) = &self.numbers else { return Ok(Vec::new()) };
        if !limits::NUMBERS.contains(&all.len()) {
            let (fewest, most) = limits::NUMBERS.into_inner();
            let message =
                format!("`numbers` takes {fewest} to {most} numbers, and here has {}", all.len());
            let help = if all.len() < fewest {
                "for one number, write `values` and its range"
            } else {
                "drop some"
            };
            return Err(Problem::new(*span, message, help));
        }
        let size = |number: &DeclaredNumber| {
            u128::from(number.range.start().abs_diff(*number.range.end())) + 1
        };
        let mut codes = 1;
        for (index, number) in all.iter().enumerate() {
            check_name(&number.name, &all[..index])?;
            super::check::not_empty(&number.range, number.span)?;
            codes *= size(number);
            if codes > limits::CODES {
                let message = "with this range, the sizes of the ranges multiply to more than 2^63";
                return Err(Problem::new(number.span, message, "narrow it, or one of the others"));
            }
        }
        let mut numbers = Vec::new();
        for number in all {
            codes /= size(number);
            let (name, lowest) = (&number.name.value, *number.range.start());
            numbers.push(NamedNumber::new(name, lowest, size(number) as u64, codes as u64));
        }
        Ok(numbers)
    }

    fn refuse_rules_on_one_number(&self) -> Result<(), Problem> {
        fn span<T>(statement: Option<&Spanned<T>>) -> Option<Span> {
            Some(statement?.span)
        }
        let stated = [
            (span(self.values.as_ref()), "`values`", "each number has its range in `numbers`"),
            (span(self.avoided.as_ref()), "`avoid`", "give the moves guards, as in `when a != 3`"),
            (span(self.through.as_ref()), "`through`", "make a maze for each part of the way"),
            (span(self.after.as_ref()), "`after`", "add it to each operation with `then`"),
            (
                span(self.preference.as_ref()),
                "`prefer`",
                "try each value with `each`, as in `(each 1..=9, any)`",
            ),
            (
                span(self.wrapping.as_ref()),
                "`wrapping`",
                "widen the range, and write as in `a += b then a %= 256`",
            ),
        ];
        for &(span, what, help) in &stated {
            if let Some(span) = span {
                return Err(refusal(span, what, help));
            }
        }
        Ok(())
    }
}

fn check_name(name: &Spanned<String>, earlier: &[DeclaredNumber]) -> Result<(), Problem> {
    let Spanned { value: text, span } = name;
    let is_one_word = !text.is_empty()
        && !starts_with_digit(text)
        && prefix(text, |c| plain(c) == Some(c) && is_word(c)) == text;
    if !is_one_word || text.len() > NamedNumber::NAME_BYTES {
        let help = format!(
            "use one word of at most {} bytes, with no digit first",
            NamedNumber::NAME_BYTES
        );
        Err(Problem::new(*span, format!("{} cannot be the name of a number", quoted(text)), help))
    } else if earlier.iter().any(|other| other.name.value == *text) {
        Err(Problem::new(*span, format!("two numbers are named {}", quoted(text)), "rename one"))
    } else {
        Ok(())
    }
}

fn encode_operation(
    operation: &mut WrittenOperation,
    numbers: &[NamedNumber],
) -> Result<(), Problem> {
    let span = operation.span;
    let plain = operation.terms.iter().find(|term| !term.is_on_named_numbers());
    if operation.extras().ranged.is_some() {
        return Err(refusal(span, "a range of operands", CHANGES_HELP));
    } else if let Some(term) = plain {
        return Err(refusal(span, &format!("the plain term `{term}`"), CHANGES_HELP));
    } else if let Some(guard) = operation.extras().guards.first() {
        return Err(refusal(span, &format!("the plain guard `{guard}`"), "use a `Term::When`"));
    }
    let names = std::mem::take(&mut operation.extras_mut().names);
    for term in &mut *operation.terms {
        // A program's own terms have no names, and hold their numbers' places already.
        if !names.is_empty() {
            find_places(term, &names, numbers)?;
        } else if !term.suits_numbers(numbers.len()) {
            let help = format!("their places are from 0 to {}", numbers.len() - 1);
            return Err(Problem::new(
                span,
                format!("`{term}` has a number that is not declared"),
                help,
            ));
        }
    }
    Ok(())
}

/// Replaces each place among `names` that a term has with the place of the number of that name.
pub(super) fn find_places(
    term: &mut Term,
    names: &[Spanned<String>],
    numbers: &[NamedNumber],
) -> Result<(), Problem> {
    for place in &mut term.numbers_mut() {
        let Some(place) = place.as_deref_mut() else { continue };
        let Spanned { value: name, span } = &names[usize::from(*place)];
        let Some(found) = numbers.iter().position(|number| number.name() == name) else {
            let known = names_of(numbers);
            let listed = one_of(known.len(), &|index| quoted(known[index]));
            let help = match closest(name, &known) {
                Some(meant) => format!("did you mean {}?", quoted(meant)),
                None if name.starts_with(char::is_uppercase) => {
                    format!(
                        "a named constant cannot be used with `numbers`, so write its value, or {listed}"
                    )
                }
                None => format!("write {listed}, or declare it in `numbers`"),
            };
            return Err(Problem::new(
                *span,
                format!("there is no number named {}", quoted(name)),
                help,
            ));
        };
        *place = found as u8;
    }
    Ok(())
}

fn refusal(span: Span, what: &str, help: &str) -> Problem {
    Problem::new(span, format!("{what} cannot be used with `numbers`"), help)
}
