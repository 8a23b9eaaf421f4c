//! Parses lists of operations, and what follows their terms: `when odd cost 3 uses 1 as "a"`.

use arithmaze_core::{Comparison, Guard};

use super::cursor::Cursor;
use super::draft::{Ranged, WrittenOperation};
use super::numbers::is_letter;
use super::terms::{EXAMPLES, split_words, suggestion, terms};
use super::{Kind, check, named};
use crate::error::{Problem, Span};
use crate::limits;

/// Parses the rest of a statement as a list of operations.
pub(super) fn operations(cursor: &mut Cursor<'_>) -> Result<Vec<WrittenOperation>, Problem> {
    if cursor.is_done() {
        return Err(cursor.expected("an operation", EXAMPLES));
    }
    // A name such as `x1` must stay whole.
    let tokens = if named::is_next(cursor.inside('[', ']')) {
        let tokens = cursor.rest().to_vec();
        cursor.skip_rest();
        tokens
    } else {
        split_words(cursor)
    };
    let mut cursor = cursor.over(&tokens).inside('[', ']');
    let mut operations = vec![operation(&mut cursor)?];
    while cursor.eat_any(&[",", "|"]) && !cursor.is_done() {
        operations.push(operation(&mut cursor)?);
        check::board_size(operations.len(), 0, cursor.here())?;
    }
    if cursor.is_done() {
        return Ok(operations);
    }
    let help = suggestion(&cursor)
        .unwrap_or("put `,` between operations, and `;` before the next statement".into());
    Err(cursor.expected("`,` or the end of the statement", help))
}

/// Parses one operation: its terms, and then its guards, cost, uses, label and block.
pub(super) fn operation(cursor: &mut Cursor<'_>) -> Result<WrittenOperation, Problem> {
    let mut operation =
        if named::is_next(*cursor) { named::operation(cursor) } else { terms(cursor) }?;
    let start = operation.span;
    let guards = guards(cursor, start)?;
    if !guards.is_empty() {
        operation.extras_mut().guards = guards;
    }
    loop {
        let keyword = cursor.here();
        let (word, twice) = if cursor.eat_word("cost") {
            let extras = operation.extras_mut();
            let cost = cost(cursor, extras.ranged.as_mut())?;
            ("cost", extras.cost.replace(cost).is_some())
        } else if cursor.eat_word("uses") {
            ("uses", operation.extras_mut().uses.replace(uses(cursor)?).is_some())
        } else if cursor.eat_word("as") {
            ("as", operation.extras_mut().label.replace(cursor.name("a label")?.value).is_some())
        } else if cursor.eat_word("when") {
            let help =
                "write one guard, straight after the terms, with `and` between its conditions";
            return Err(Problem::new(keyword, "`when` is out of place here", help));
        } else {
            operation.span = cursor.since(start);
            if cursor.peek() == Some(&Kind::Block) {
                operation.extras_mut().block = Some(keyword);
                cursor.skip();
                refuse_rule_after_block(cursor)?;
            }
            return Ok(operation);
        };
        if twice {
            return Err(Problem::new(
                cursor.since(keyword),
                format!("`{word}` is given twice"),
                "remove one of them",
            ));
        }
    }
}

fn refuse_rule_after_block(cursor: &Cursor<'_>) -> Result<(), Problem> {
    for word in &["when", "cost", "uses", "as"] {
        if { *cursor }.eat_word(word) {
            let message = format!("`{word}` must come before the block");
            return Err(Problem::new(cursor.here(), message, "write it as in `*2 cost 2 { … }`"));
        }
    }
    Ok(())
}

/// Takes `when` and its conditions, if they come next. `start` is the beginning of what they guard,
/// for errors.
pub(super) fn guards(cursor: &mut Cursor<'_>, start: Span) -> Result<Vec<Guard>, Problem> {
    let mut guards = Vec::new();
    while cursor.eat_word(if guards.is_empty() { "when" } else { "and" }) {
        guards.push(guard(cursor)?);
        check::guards(guards.len(), cursor.since(start))?;
    }
    Ok(guards)
}

/// Takes a number, or the name of the operand. For the name, it returns the first operand's cost.
fn cost(cursor: &mut Cursor<'_>, ranged: Option<&mut Ranged>) -> Result<u64, Problem> {
    if let Some(Kind::Word(word)) = cursor.peek().filter(|_| !cursor.at_number()) {
        let is_named =
            |ranged: &&mut Ranged| ranged.name.as_ref().is_some_and(|name| name.value == *word);
        let Some(ranged) = ranged.filter(is_named) else {
            cursor.refuse_constant()?;
            let help = "write a number, or name a range of operands, as in `shl n @ 1..=5 cost n`";
            return Err(cursor.expected("a cost", help));
        };
        cursor.skip();
        ranged.is_cost = true;
        return Ok(ranged.range.first as u64);
    }
    cursor.amount("a cost", limits::COST, check::COST_HELP)
}

pub(super) fn uses(cursor: &mut Cursor<'_>) -> Result<u32, Problem> {
    Ok(cursor.amount("a limit on uses", u32::MAX.into(), "write it as in `uses 2`")? as u32)
}

pub(super) fn comparison(cursor: &mut Cursor<'_>) -> Option<Comparison> {
    const COMPARISONS: [(&[&str], Comparison); 6] = [
        (&["==", "="], Comparison::Equal),
        (&["!=", "≠"], Comparison::NotEqual),
        (&["<=", "≤"], Comparison::AtMost),
        (&[">=", "≥"], Comparison::AtLeast),
        (&["<"], Comparison::Less),
        (&[">"], Comparison::Greater),
    ];
    COMPARISONS.iter().find(|(signs, _)| cursor.eat_any(signs)).map(|&(_, comparison)| comparison)
}

fn guard(cursor: &mut Cursor<'_>) -> Result<Guard, Problem> {
    const HELP: &str = check::GUARD_HELP;
    if matches!(cursor.peek(), Some(Kind::Word(word)) if is_letter(word)) {
        cursor.refuse_constant()?;
        cursor.skip();
    }
    for &(word, remainder) in &[("even", 0), ("odd", 1)] {
        if cursor.eat_word(word) {
            return Ok(Guard::Remainder { modulus: 2, remainder });
        }
    }
    let modulus = if cursor.eat("%") { Some(cursor.number("a modulus", HELP)?) } else { None };
    if let Some(modulus) = &modulus {
        check::modulus(modulus.value, modulus.span, HELP)?;
    }
    let Some(comparison) = comparison(cursor) else {
        return Err(
            cursor.expected(if modulus.is_some() { "a comparison" } else { "a guard" }, HELP)
        );
    };
    let right = cursor.number("a number", HELP)?;
    let Some(modulus) = modulus.map(|modulus| modulus.value) else {
        return Ok(Guard::Value { comparison, value: right.value });
    };
    let remainder = right.value;
    if comparison != Comparison::Equal {
        return Ok(Guard::Modulo { modulus, comparison, remainder });
    }
    check::remainder(modulus, remainder, right.span)?;
    Ok(Guard::Remainder { modulus, remainder })
}
