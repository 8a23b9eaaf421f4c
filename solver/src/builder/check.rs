//! Holds what a program has given to the limits that the parser holds a text to.

use arithmaze_core::raw::OperandRange;
use arithmaze_core::{Comparison, Guard, MoveLimit, Term};
use arithmaze_language::syntax::check_name;
use arithmaze_language::syntax::draft::BoardStatements;
use arithmaze_language::{Problem, Span, limits};

use super::Builder;

impl Builder {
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
        let check_guards = |guards: &[Guard]| {
            require(
                guards.len() <= limits::GUARDS && guards.iter().all(is_valid),
                "a guard has too many conditions, or one with a wrong modulus or remainder",
            )
        };
        check_guards(&draft.goal.guards)?;
        require(self.mistake.is_none(), self.mistake.unwrap_or_default())?;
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
        if let Some(BoardStatements::Corridors(links)) = &draft.layout {
            names.extend(links.iter().flat_map(|link| [&link.from.value, &link.to.value]));
        }
        for operation in draft.operations() {
            require(!operation.terms.is_empty(), "an operation has no terms")?;
            check_terms(&operation.terms)?;
            require(
                operation.cost <= Some(limits::COST)
                    || operation.ranged.as_ref().is_some_and(|ranged| ranged.is_cost),
                "a cost is too large, or is the operand of an operation that has no range",
            )?;
            if let Some(OperandRange { term, first, last, .. }) =
                operation.ranged.as_ref().map(|ranged| ranged.range)
            {
                require(
                    first <= last && first.abs_diff(last) < limits::OPERANDS,
                    "a range of operands is empty, or too long",
                )?;
                let takes = |operand| operation.with_operand(operand).is_some();
                let has_one_operand = |term: &Term| matches!(term.operands(), [Some(_), None]);
                require(
                    operation.terms.get(term).is_some_and(has_one_operand)
                        && [first, 0.clamp(first, last), last].into_iter().all(takes),
                    "a range has an operand that its term cannot take",
                )?;
            }
            check_guards(&operation.guards)?;
            names.extend(&operation.label);
        }
        names.into_iter().try_for_each(|name| check_name(name, Span::NOWHERE))
    }
}

fn is_valid(guard: &Guard) -> bool {
    match *guard {
        Guard::Remainder { modulus, remainder } => (0..modulus).contains(&remainder),
        Guard::Modulo { modulus, comparison, .. } => modulus > 0 && comparison != Comparison::Equal,
        _ => true,
    }
}
