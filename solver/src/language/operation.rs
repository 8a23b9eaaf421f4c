//! Parses operations: `*3 +1 when odd`.

use arithmaze_core::{Guard, Term};

use super::cursor::{Cursor, narrow};
use super::draft::Operation;
use super::{Kind, Token};
use crate::error::Problem;
use crate::limits;

const EXAMPLES: &str = "an operation looks like `+7`, `/2` or `*3 +1 when odd`";

/// Parses the rest of a statement as a list of operations.
pub(super) fn operations(cursor: &mut Cursor<'_>) -> Result<Vec<Operation>, Problem> {
    if cursor.is_done() {
        return Err(cursor.expected("an operation", EXAMPLES));
    }
    let mut tokens = Vec::with_capacity(cursor.rest().len());
    for token in cursor.rest() {
        split_at_x(token, &mut tokens);
        cursor.skip();
    }
    let mut cursor = Cursor::new(&tokens);
    let operations = cursor.list(operation)?;
    if cursor.is_done() {
        Ok(operations)
    } else {
        let help = "put `,` between operations, and `;` before the next statement";
        Err(cursor.expected("`,` or the end of the statement", help))
    }
}

/// Both lexers see `x3` and `7x3` as words. In an operation the `x` is a `*`.
fn split_at_x(token: &Token, tokens: &mut Vec<Token>) {
    match &token.kind {
        Kind::Word(word)
            if !word.starts_with("0x")
                && word.chars().all(|c| matches!(c, '0'..='9' | '_' | 'x' | 'X')) =>
        {
            for (index, digits) in word.split(['x', 'X']).take(limits::TERMS + 2).enumerate() {
                let sign = (index > 0).then_some(Kind::Sign('*'));
                let number = (!digits.is_empty()).then(|| Kind::Word(digits.into()));
                tokens.extend(
                    sign.into_iter().chain(number).map(|kind| Token { kind, span: token.span }),
                );
            }
        }
        _ => tokens.push(token.clone()),
    }
}

fn operation(cursor: &mut Cursor<'_>) -> Result<Operation, Problem> {
    let start = cursor.here();
    let mut terms = Vec::new();
    while let Some(&Kind::Sign(sign @ ('+' | '-' | '*' | '/'))) = cursor.peek() {
        terms.push(term(cursor, sign)?);
        if terms.len() > limits::TERMS {
            let message = format!("an operation may have at most {} terms", limits::TERMS);
            return Err(Problem::new(cursor.since(start), message, "put `,` between operations"));
        }
    }
    if terms.is_empty() {
        return Err(cursor.expected("an operation", EXAMPLES));
    }
    let guard = if cursor.eat_word("when") { Some(guard(cursor)?) } else { None };
    Ok(Operation { terms, guard, span: cursor.since(start) })
}

fn term(cursor: &mut Cursor<'_>, sign: char) -> Result<Term, Problem> {
    let start = cursor.here();
    cursor.skip();
    let bracketed = cursor.eat("(");
    let operand = cursor.wide_number("a number", EXAMPLES)?;
    cursor.refuse_digit_groups(operand.span)?;
    if bracketed && !cursor.eat(")") {
        return Err(cursor.expected("`)`", "brackets may hold one number, as in `*(-1)`"));
    }
    let value = narrow(if sign == '-' { -operand.value } else { operand.value }, operand.span)?;
    match sign {
        '*' => Ok(Term::Mul(value)),
        '/' if value == 0 => Err(Problem::new(
            cursor.since(start),
            "cannot divide by zero",
            "divide by any other number",
        )),
        '/' => Ok(Term::Div(value)),
        _ => Ok(Term::Add(value)),
    }
}

fn guard(cursor: &mut Cursor<'_>) -> Result<Guard, Problem> {
    const HELP: &str = "a guard is `when odd`, `when even`, or like `when % 3 == 1`";
    for (word, remainder) in [("even", 0), ("odd", 1)] {
        if cursor.eat_word(word) {
            return Ok(Guard::Remainder { modulus: 2, remainder });
        }
    }
    if !cursor.eat("%") {
        return Err(cursor.expected("a guard", HELP));
    }
    let modulus = cursor.number("a modulus", HELP)?;
    if modulus.value < 1 {
        return Err(Problem::new(modulus.span, "the modulus must be positive", HELP));
    }
    if !cursor.eat_any(&["==", "="]) {
        return Err(cursor.expected("`==`", HELP));
    }
    let remainder = cursor.number("a remainder", HELP)?;
    if !(0..modulus.value).contains(&remainder.value) {
        let help = format!("the remainder is always from 0 to {}", modulus.value - 1);
        return Err(Problem::new(remainder.span, "this guard can never hold", help));
    }
    Ok(Guard::Remainder { modulus: modulus.value, remainder: remainder.value })
}
