//! Reads numbers, and the arithmetic in them: sums in brackets, and algebra such as `(3n+1)/2`.

use arithmaze_core::Term;

use super::cursor::Cursor;
use super::draft::Spanned;
use super::{Kind, check};
use crate::error::{Problem, Span};
use crate::words::{prefix, quoted, value_of_digits};

const HELP: &str = "algebra has its letter once, as in `3n+1` or `(n+1)/2`";

/// The value of an expression.
pub(super) enum Evaluated {
    Number(i64),
    /// The expression holds the algebra's letter, and applies these terms to it.
    Terms(Vec<Term>),
}

/// Whether a word is a letter that algebra could use.
pub(super) fn is_letter(word: &str) -> bool {
    matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic())
}

/// Parses products that are joined by `+` or `-`. `depth` counts the brackets around them.
pub(super) fn sum(cursor: &mut Cursor<'_>, depth: usize) -> Result<Evaluated, Problem> {
    let start = cursor.here();
    let mut total = product(cursor, depth)?;
    while let Some(&Kind::Sign(sign @ ('+' | '-'))) = cursor.peek() {
        cursor.skip();
        let next = product(cursor, depth)?;
        total = combine(total, sign, next, cursor.since(start))?;
    }
    Ok(total)
}

fn product(cursor: &mut Cursor<'_>, depth: usize) -> Result<Evaluated, Problem> {
    let start = cursor.here();
    let mut total = factor(cursor, depth)?;
    loop {
        let sign = match (cursor.peek(), &total) {
            (Some(&Kind::Sign(sign @ ('*' | '/' | '%'))), _) => {
                cursor.skip();
                sign
            }
            (Some(Kind::Sign('(')), Evaluated::Number(_)) => '*',
            (Some(Kind::Word(word)), Evaluated::Number(_)) if is_letter(word) => '*',
            _ => return Ok(total),
        };
        let next = factor(cursor, depth)?;
        total = combine(total, sign, next, cursor.since(start))?;
    }
}

fn factor(cursor: &mut Cursor<'_>, depth: usize) -> Result<Evaluated, Problem> {
    let start = cursor.here();
    let mut ahead = *cursor;
    let negative = !ahead.eat("+") && ahead.eat("-");
    let mut value = match ahead.peek() {
        Some(Kind::Sign('(')) => {
            let depth = ahead.open(depth)?;
            let value = sum(&mut ahead, depth)?;
            ahead.close("brackets may hold a number, as in `*(-1)`, or a sum of numbers")?;
            value
        }
        Some(Kind::Word(word)) if is_letter(word) => {
            ahead.refuse_constant()?;
            ahead.skip();
            Evaluated::Terms(Vec::new())
        }
        _ => return Ok(Evaluated::Number(cursor.number("a number", HELP)?.value)),
    };
    *cursor = ahead;
    if let Evaluated::Terms(terms) = &mut value {
        terms.extend_from_slice(cursor.power()?.as_slice());
        check::terms(terms.len(), cursor.since(start))?;
    }
    if negative {
        combine(Evaluated::Number(-1), '*', value, cursor.since(start))
    } else {
        Ok(value)
    }
}

fn combine(
    left: Evaluated,
    sign: char,
    right: Evaluated,
    span: Span,
) -> Result<Evaluated, Problem> {
    let (mut terms, sign, number) = match (left, sign, right) {
        (Evaluated::Number(a), _, Evaluated::Number(b)) => {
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
            return Ok(Evaluated::Number(narrow(result, span)?));
        }
        (Evaluated::Terms(terms), _, Evaluated::Number(number))
        | (Evaluated::Number(number), '+' | '*', Evaluated::Terms(terms)) => (terms, sign, number),
        (Evaluated::Number(number), '-', Evaluated::Terms(mut terms)) => {
            terms.push(Term::Mul(-1));
            (terms, '+', number)
        }
        _ => return Err(Problem::new(span, "this algebra is not a chain of terms", HELP)),
    };
    terms.push(signed(sign, number.into(), span, span)?);
    check::terms(terms.len(), span)?;
    Ok(Evaluated::Terms(terms))
}

/// The term that a sign and a number make. `operand` and `whole` are spans for errors.
pub(super) fn signed(
    sign: char,
    number: i128,
    operand: Span,
    whole: Span,
) -> Result<Term, Problem> {
    let number = narrow(if sign == '-' { -number } else { number }, operand)?;
    let term = match sign {
        '*' => Term::Mul(number),
        '/' => Term::Div(number),
        '%' => Term::Rem(number),
        _ => Term::Add(number),
    };
    check::term(term, whole).map(|()| term)
}

impl Cursor<'_> {
    /// Refuses the next token if it is a word of a macro that begins with a capital letter. The macro
    /// cannot tell whether such a word names a constant, and could not read its value if it did.
    pub fn refuse_constant(&self) -> Result<(), Problem> {
        match self.peek() {
            Some(Kind::Word(word))
                if self.origin.is_rust() && word.starts_with(char::is_uppercase) =>
            {
                Err(self.not_a_literal())
            }
            _ => Ok(()),
        }
    }

    /// The error for a name, which is the next token, in the place of a number.
    pub fn not_a_literal(&self) -> Problem {
        let name = self.peek().map(Kind::describe).unwrap_or_default();
        Problem::new(
            self.here(),
            format!("{name} looks like a constant, and an operand must be a literal"),
            "write the number itself; for algebra, use a small letter, as in `3n+1`",
        )
    }

    pub fn at_number(&self) -> bool {
        match self.peek() {
            Some(Kind::Sign(sign)) => matches!(sign, '-' | '+' | '('),
            other => other.is_some_and(Kind::is_number),
        }
    }

    /// Takes a number that may not fit in 64 bits. One that is far too large is clamped.
    pub fn wide_number(&mut self, what: &str, help: &str) -> Result<Spanned<i128>, Problem> {
        let start = self.here();
        let negative = !self.eat("+") && self.eat("-");
        let size = match self.peek() {
            Some(Kind::Word(word)) if self.at_number() => magnitude(word, self.here())?,
            Some(Kind::Sign('(')) => {
                self.skip();
                match (sum(self, 1)?, self.peek()) {
                    (Evaluated::Number(number), Some(Kind::Sign(')'))) => number.into(),
                    _ => {
                        return Err(self.expected(
                            "`)`",
                            "brackets may hold a number, as in `*(-1)`, or a sum of numbers",
                        ));
                    }
                }
            }
            _ => {
                self.refuse_constant()?;
                return Err(self.expected(what, help));
            }
        };
        self.skip();
        Ok(Spanned { value: if negative { -size } else { size }, span: self.since(start) })
    }

    /// Takes a value or an operand. In a signed machine word, a hex or binary literal gives the bit
    /// pattern.
    pub fn wide_value(&mut self, what: &str, help: &str) -> Result<Spanned<i128>, Problem> {
        let is_bits = matches!(self.peek(), Some(Kind::Word(word)) if word.starts_with("0x") || word.starts_with("0b"));
        let mut number = self.wide_number(what, help)?;
        if let Some(word) = self.wrapping.filter(|word| is_bits && number.value >> word.bits() == 0)
        {
            number.value = word.wrap(number.value as i64).into();
        }
        Ok(number)
    }

    pub fn number(&mut self, what: &str, help: &str) -> Result<Spanned<i64>, Problem> {
        let Spanned { value, span } = self.wide_value(what, help)?;
        self.refuse_digit_groups(span)?;
        Ok(Spanned { value: narrow(value, span)?, span })
    }

    /// Takes a number from 0 to `most`.
    pub fn amount(&mut self, what: &str, most: u64, help: &str) -> Result<u64, Problem> {
        let Spanned { value, span } = self.wide_number("a number", help)?;
        check::amount(what, value, most, span, help)
    }

    /// Refuses `1 000` and `1,000` where a number has just been read. The second could be a list,
    /// but nobody writes 0 as `000`.
    pub fn refuse_digit_groups(&self, number: Span) -> Result<(), Problem> {
        let mut ahead = *self;
        let comma = ahead.eat(",");
        match ahead.peek() {
            Some(Kind::Word(digits))
                if digits.len() == 3
                    && digits.bytes().all(|byte| byte.is_ascii_digit())
                    && (!comma || digits.starts_with('0')) =>
            {
                Err(Problem::new(
                    number.to(ahead.here()),
                    "this number has a break in it",
                    DIGIT_GROUPS,
                ))
            }
            _ => Ok(()),
        }
    }
}

pub(super) const DIGIT_GROUPS: &str = "group a number's digits with `_`, as in `1_000_000`";

pub(crate) fn narrow(value: i128, span: Span) -> Result<i64, Problem> {
    i64::try_from(value).map_err(|_| {
        let mut help = format!("use a value from {} to {}", i64::MIN, i64::MAX);
        if u64::try_from(value).is_ok() {
            help += "; with `wrapping i64`, hex may give all 64 bits";
        }
        Problem::new(span, "this number does not fit in an `i64`", help)
    })
}

/// Reads a Rust integer literal.
fn magnitude(word: &str, span: Span) -> Result<i128, Problem> {
    let (radix, body) = match word.split_at_checked(2) {
        Some(("0x", body)) => (16, body),
        Some(("0o", body)) => (8, body),
        Some(("0b", body)) => (2, body),
        _ => (10, word),
    };
    let end = body.find(|c: char| c != '_' && !c.is_digit(radix)).unwrap_or(body.len());
    let (digits, suffix) = body.split_at(end);
    let has_digits = prefix(digits, |c| c == '_') != digits;
    if has_digits && matches!(suffix, "" | "i64") {
        return Ok(value_of_digits(digits, radix));
    }
    let is_type = suffix.starts_with(['i', 'u'])
        && matches!(&suffix[1..], "8" | "16" | "32" | "64" | "128" | "size");
    Err(if is_type && has_digits {
        let help =
            format!("remove the suffix: write {}", quoted(&word[..word.len() - suffix.len()]));
        Problem::new(span, format!("values are `i64`, not `{suffix}`"), help)
    } else {
        let help = "values are integers written out in digits, such as `15`, `-3` or `1_000`";
        Problem::new(span, format!("{} is not a whole number", quoted(word)), help)
    })
}
