//! Parses the `numbers` statement, and operations on those numbers: `a += b then b -= 1 when a > b`.
//!
//! Statements come in any order, so a term here refers to a name by its place among the names that its
//! own operation has. `encode` replaces that with the number's place in the `numbers` statement.

use arithmaze_core::{Argument, Operator, Term};

use super::cursor::Cursor;
use super::draft::{DeclaredNumber, Spanned, Spelling, WrittenOperation};
use super::operation::comparison;
use super::{Kind, Token, check};
use crate::error::Problem;

pub(super) const NUMBERS_HELP: &str = "write it as in `numbers a in 0..=3, b in 0..=5`";
pub(super) const CHANGES_HELP: &str =
    "an operation on named numbers is like `a = 3`, `a += b`, `swap a with b` or `pour a into b`";
const CONDITION_HELP: &str = "a guard on named numbers is like `when a > b` or `when a % 2 == 0`";

/// Parses what follows `numbers`.
pub(super) fn declarations(cursor: &mut Cursor<'_>) -> Result<Vec<DeclaredNumber>, Problem> {
    cursor.list(&|cursor| {
        let name = name(cursor, NUMBERS_HELP)?;
        if !cursor.eat_word("in") {
            return Err(cursor.expected("`in` and a range", NUMBERS_HELP));
        }
        let bracketed = cursor.eat_bracket_of_range();
        let [first, last] = cursor.bounded_range("values", u64::MAX, NUMBERS_HELP)?;
        if bracketed {
            cursor.close(NUMBERS_HELP)?;
        }
        let span = cursor.since(name.span);
        Ok(DeclaredNumber { name, range: first..=last, span })
    })
}

fn name(cursor: &mut Cursor<'_>, help: &str) -> Result<Spanned<String>, Problem> {
    match cursor.peek() {
        Some(Kind::Word(_)) if !cursor.at_number() => cursor.name(""),
        _ => Err(cursor.expected("the name of a number", help)),
    }
}

/// Whether an operation on named numbers comes next. No operation on one number begins as these do.
pub(crate) fn is_next(mut cursor: Cursor<'_>) -> bool {
    while cursor.eat("(") {}
    let [first @ Token { kind: Kind::Word(_), .. }, second, ..] = cursor.rest() else {
        return false;
    };
    let is_verb = first.kind.is_word("swap") || first.kind.is_word("pour");
    cursor.skip();
    operator(&mut cursor);
    let assigns = cursor.eat("=") && !cursor.eat_any(&["=", ">"]);
    !first.kind.is_number() && (assigns || is_verb && matches!(second.kind, Kind::Word(_)))
}

/// Takes a sign of arithmetic. The `-` of an arrow is not one.
fn operator(cursor: &mut Cursor<'_>) -> Option<Operator> {
    let operator = match cursor.peek()? {
        Kind::Sign('+') => Operator::Add,
        Kind::Sign('-') if !{ *cursor }.eat("->") => Operator::Sub,
        Kind::Sign('*') => Operator::Mul,
        Kind::Sign('/') => Operator::Div,
        Kind::Sign('%') => Operator::Rem,
        _ => return None,
    };
    cursor.skip();
    Some(operator)
}

/// Parses an operation's changes, and then its conditions.
pub(super) fn operation(cursor: &mut Cursor<'_>) -> Result<WrittenOperation, Problem> {
    let start = cursor.here();
    let mut reader = TermReader::default();
    let mut changes = Vec::new();
    // A `macro_rules!` forwards an operation in brackets.
    let mut depth = 0;
    while changes.is_empty() || cursor.eat_word("then") {
        while cursor.peek() == Some(&Kind::Sign('(')) {
            depth = cursor.open(depth)?;
        }
        changes.push(reader.change(cursor)?);
        check::terms(changes.len(), cursor.since(start))?;
        while depth > 0 && cursor.eat(")") {
            depth -= 1;
        }
    }
    let mut terms = Vec::new();
    while cursor.eat_word(if terms.is_empty() { "when" } else { "and" }) {
        terms.push(reader.condition(cursor)?);
        check::terms(terms.len() + changes.len(), cursor.since(start))?;
    }
    for _ in 0..depth {
        cursor.close(CHANGES_HELP)?;
    }
    terms.extend_from_slice(&changes);
    let mut operation = WrittenOperation::new(terms, Spelling::Plain, start);
    operation.extras_mut().names = reader.names;
    Ok(operation)
}

/// Reads terms, and collects the names that they use.
#[derive(Default)]
pub(super) struct TermReader {
    pub names: Vec<Spanned<String>>,
}

impl TermReader {
    fn number(&mut self, cursor: &mut Cursor<'_>, help: &str) -> Result<u8, Problem> {
        self.names.push(name(cursor, help)?);
        // The limit on an operation's terms keeps this within a byte.
        Ok((self.names.len() - 1) as u8)
    }

    fn argument(&mut self, cursor: &mut Cursor<'_>, help: &str) -> Result<Argument, Problem> {
        let negates_a_name = matches!(cursor.rest(), [Token { kind: Kind::Sign('-'), .. }, next, ..]
            if matches!(next.kind, Kind::Word(_)) && !next.kind.is_number());
        if negates_a_name {
            let help = "subtract it from 0, as in `a = 0 - b`";
            return Err(Problem::new(cursor.here(), "a name cannot have a sign before it", help));
        }
        let start = cursor.here();
        let is_range = |cursor: Cursor<'_>| cursor.at_dots() || { cursor }.eat("@");
        let argument = match cursor.peek() {
            _ if { *cursor }.eat_bracket_of_range() || is_range(*cursor) => None,
            Some(Kind::Word(_)) if !cursor.at_number() => {
                Some(Argument::Number(self.number(cursor, help)?))
            }
            _ => Some(Argument::Integer(cursor.number("a name or an integer", help)?.value)),
        };
        argument.filter(|_| !is_range(*cursor)).ok_or_else(|| {
            let message = "a range of operands cannot be used with `numbers`";
            Problem::new(start.to(cursor.here()), message, "write one operation for each operand")
        })
    }

    /// Takes an assignment, a swap or a pour.
    pub fn change(&mut self, cursor: &mut Cursor<'_>) -> Result<Term, Problem> {
        let has_name_second = matches!(cursor.rest(), [_, Token { kind: Kind::Word(_), .. }, ..]);
        if has_name_second && cursor.eat_word("swap") {
            return self.pair(cursor, "with").map(|[a, b]| Term::Swap(a, b));
        } else if has_name_second && cursor.eat_word("pour") {
            return self.pair(cursor, "into").map(|[from, into]| Term::Pour(from, into));
        }
        let number = self.number(cursor, CHANGES_HELP)?;
        let short = operator(cursor);
        if !cursor.eat("=") {
            return Err(cursor.expected("`=`", CHANGES_HELP));
        }
        let first = self.argument(cursor, CHANGES_HELP)?;
        let term = if let Some(operator) = short {
            Term::Calculate { number, left: Argument::Number(number), operator, right: first }
        } else if let Some(operator) = operator(cursor) {
            let right = self.argument(cursor, CHANGES_HELP)?;
            Term::Calculate { number, left: first, operator, right }
        } else {
            Term::Assign(number, first)
        };
        if operator(&mut { *cursor }).is_some() {
            let help = "there is no precedence, so do one step at a time with `then`, as in `b *= 2 then a += b`";
            return Err(Problem::new(cursor.here(), "an assignment may have only one sign", help));
        }
        Ok(term)
    }

    /// Takes two names with a word between them.
    fn pair(&mut self, cursor: &mut Cursor<'_>, word: &str) -> Result<[u8; 2], Problem> {
        let first = self.number(cursor, CHANGES_HELP)?;
        if !cursor.eat_word(word) {
            return Err(cursor.expected(&format!("`{word}`"), CHANGES_HELP));
        }
        Ok([first, self.number(cursor, CHANGES_HELP)?])
    }

    fn condition(&mut self, cursor: &mut Cursor<'_>) -> Result<Term, Problem> {
        let number = self.number(cursor, CONDITION_HELP)?;
        let start = cursor.here();
        let modulus =
            if cursor.eat("%") { Some(self.argument(cursor, CONDITION_HELP)?) } else { None };
        if let Some(Argument::Integer(modulus)) = modulus {
            check::modulus(modulus, cursor.since(start), CONDITION_HELP)?;
        }
        let comparison =
            comparison(cursor).ok_or_else(|| cursor.expected("a comparison", CONDITION_HELP))?;
        Ok(Term::When {
            number,
            modulus,
            comparison,
            right: self.argument(cursor, CONDITION_HELP)?,
        })
    }
}
