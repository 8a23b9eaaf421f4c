//! Reads algebra in one letter, such as `(3n+1)/2`, and sums of plain numbers in brackets.

use arithmaze_core::Term;

use super::Kind;
use super::cursor::{Cursor, narrow};
use crate::error::{Problem, Span};
use crate::limits;

const HELP: &str = "algebra has its letter once, as in `3n+1` or `(n+1)/2`";

/// What an expression comes to.
pub(super) enum Value {
    Number(i64),
    /// What is done to the letter.
    Terms(Vec<Term>),
}

/// Whether a word is a letter that algebra could use.
pub(super) fn is_letter(word: &str) -> bool {
    matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic())
}

/// Products with `+` or `-` between them. `depth` counts the brackets around it.
pub(super) fn sum(cursor: &mut Cursor<'_>, depth: usize) -> Result<Value, Problem> {
    let start = cursor.here();
    let mut total = product(cursor, depth)?;
    while let Some(&Kind::Sign(sign @ ('+' | '-'))) = cursor.peek() {
        cursor.skip();
        let next = product(cursor, depth)?;
        total = combine(total, sign, next, cursor.since(start))?;
    }
    Ok(total)
}

fn product(cursor: &mut Cursor<'_>, depth: usize) -> Result<Value, Problem> {
    let start = cursor.here();
    let mut total = factor(cursor, depth)?;
    loop {
        let sign = match (cursor.peek(), &total) {
            (Some(&Kind::Sign(sign @ ('*' | '/' | '%'))), _) => {
                cursor.skip();
                sign
            }
            (Some(Kind::Sign('(')), Value::Number(_)) => '*',
            (Some(Kind::Word(word)), Value::Number(_)) if is_letter(word) => '*',
            _ => return Ok(total),
        };
        let next = factor(cursor, depth)?;
        total = combine(total, sign, next, cursor.since(start))?;
    }
}

fn factor(cursor: &mut Cursor<'_>, depth: usize) -> Result<Value, Problem> {
    let (start, mut ahead) = (cursor.here(), *cursor);
    let negative = !ahead.eat("+") && ahead.eat("-");
    let mut value = match ahead.peek() {
        Some(Kind::Sign('(')) => {
            let depth = ahead.open(depth)?;
            let value = sum(&mut ahead, depth)?;
            ahead.close("brackets may hold a number, as in `*(-1)`, or a sum of numbers")?;
            value
        }
        Some(Kind::Word(word)) if is_letter(word) => {
            ahead.skip();
            Value::Terms(Vec::new())
        }
        _ => return Ok(Value::Number(cursor.number("a number", HELP)?.value)),
    };
    *cursor = ahead;
    if let Value::Terms(terms) = &mut value {
        terms.extend(cursor.power()?);
    }
    if negative { combine(Value::Number(-1), '*', value, cursor.since(start)) } else { Ok(value) }
}

fn combine(left: Value, sign: char, right: Value, span: Span) -> Result<Value, Problem> {
    let (mut terms, sign, number) = match (left, sign, right) {
        (Value::Number(a), _, Value::Number(b)) => {
            let (a, b) = (i128::from(a), i128::from(b));
            let result = match sign {
                '+' => a + b,
                '-' => a - b,
                '*' => a * b,
                '/' if b != 0 && a % b == 0 => a / b,
                _ => {
                    return Err(Problem::new(
                        span,
                        "this has no exact value",
                        "write the number itself",
                    ));
                }
            };
            return Ok(Value::Number(narrow(result, span)?));
        }
        (Value::Terms(terms), _, Value::Number(number))
        | (Value::Number(number), '+' | '*', Value::Terms(terms)) => (terms, sign, number),
        (Value::Number(number), '-', Value::Terms(mut terms)) => {
            terms.push(Term::Mul(-1));
            (terms, '+', number)
        }
        _ => return Err(Problem::new(span, "this algebra is not a chain of terms", HELP)),
    };
    if terms.len() > limits::TERMS {
        return Err(too_many_terms(span));
    }
    terms.push(signed(sign, number.into(), span, span)?);
    Ok(Value::Terms(terms))
}

pub(super) fn too_many_terms(span: Span) -> Problem {
    let message = format!("an operation may have at most {} terms", limits::TERMS);
    Problem::new(span, message, "put `,` between operations")
}

/// The term of a sign and a number.
pub(super) fn signed(
    sign: char,
    number: i128,
    operand: Span,
    whole: Span,
) -> Result<Term, Problem> {
    let number = narrow(if sign == '-' { -number } else { number }, operand)?;
    match sign {
        '*' => Ok(Term::Mul(number)),
        '/' if number == 0 => {
            Err(Problem::new(whole, "cannot divide by zero", "divide by any other number"))
        }
        '/' => Ok(Term::Div(number)),
        '%' if number < 1 => {
            Err(Problem::new(whole, "the modulus must be positive", "write it as in `%10`"))
        }
        '%' => Ok(Term::Rem(number)),
        _ => Ok(Term::Add(number)),
    }
}
