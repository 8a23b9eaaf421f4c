//! Parses the terms of an operation: `*3 +1`, `append 5`, `3n+1`.

use arithmaze_core::raw::{Numeral, OperandRange, WORDS};
use arithmaze_core::{Digits, Term};

use super::ambiguity::{minus_before_range, signed_range_help, spelling_of_join};
use super::check::{self, cannot_take, operand_help};
use super::cursor::Cursor;
use super::draft::{Ranged, Spanned, Spelling, WrittenOperation};
use super::numbers::{self, Evaluated, is_letter, signed};
use super::{Kind, Token};
use crate::error::{Problem, Span};
use crate::limits;
use crate::words::{closest, prefix, quoted};

pub(super) const EXAMPLES: &str = "an operation looks like `+7`, `/2` or `*3+1 when odd`";

/// Takes the rest of a statement, and splits words such as `x3`, `7x3`, `3n` and `n²` into numbers,
/// letters and signs. Both lexers see each of those as one word.
pub(super) fn split_words(cursor: &mut Cursor<'_>) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(cursor.rest().len());
    for token in cursor.rest() {
        cursor.skip();
        let Kind::Word(word) = &token.kind else {
            tokens.push(token.clone());
            continue;
        };
        let is_digit = |c: char| c.is_ascii_digit() || c == '_';
        let is_piece = |c| matches!(c, '0'..='9' | '_' | 'x' | 'X' | '²' | '³' | '±');
        let stem = word[prefix(word, is_digit).len()..].trim_end_matches(['²', '³']);
        if word.starts_with("0x") || !(prefix(word, is_piece) == word || is_letter(stem)) {
            tokens.push(token.clone());
            continue;
        }
        let mut rest = word.as_str();
        // A word with more pieces than this has too many terms, and will be refused.
        let most = tokens.len() + 4 * limits::TERMS;
        while let Some(first) = rest.chars().next().filter(|_| tokens.len() < most) {
            let length = prefix(rest, is_digit).len().max(first.len_utf8());
            let kind = if first.is_ascii() {
                Kind::Word(rest[..length].into())
            } else {
                Kind::Sign(first)
            };
            tokens.push(Token { kind, span: token.span });
            rest = &rest[length..];
        }
    }
    tokens
}

/// Parses one or more terms, of which one may have a range of operands.
pub(super) fn terms(cursor: &mut Cursor<'_>) -> Result<WrittenOperation, Problem> {
    let start = cursor.here();
    let as_algebra = *cursor;
    let mut chain = Chain::default();
    let read = chain.read(cursor, 0);
    let Some(ranged) = chain.range.take() else {
        let (terms, spelling) = or_algebra(cursor, as_algebra, chain, read)?;
        return Ok(WrittenOperation::new(terms, spelling, start));
    };
    read?;
    let mut operation = WrittenOperation::new(chain.terms, chain.spelling, start);
    operation.extras_mut().ranged = Some(ranged);
    Ok(operation)
}

/// Whether the terms that some tokens begin with have the letter that stands for the value.
fn has_letter(tokens: &[Token]) -> bool {
    for Token { kind, .. } in tokens {
        match kind {
            Kind::Sign(',' | '|') => break,
            _ if kind.is_word("when") => break,
            Kind::Word(word) if is_letter(word) => return true,
            _ => {}
        }
    }
    false
}

/// Returns the terms that a chain has read, unless the same tokens are better read as algebra.
///
/// `x` is both a sign for times and a letter. Nobody writes `x+1` for "times one", so that is
/// algebra. `x-1` could be either, and only the rest of the maze can tell.
fn or_algebra<'a>(
    cursor: &mut Cursor<'a>,
    mut as_algebra: Cursor<'a>,
    chain: Chain,
    read: Result<(), Problem>,
) -> Result<(Vec<Term>, Spelling), Problem> {
    let start = as_algebra.here();
    let read =
        read.and_then(|()| if chain.terms.is_empty() { Err(no_term(cursor)) } else { Ok(()) });
    let stops_at_letter = matches!(cursor.peek(), Some(Kind::Word(word)) if is_letter(word));
    let read = read.and_then(|()| if stops_at_letter { Err(no_term(cursor)) } else { Ok(()) });
    let spelling = chain.spelling;
    if !has_letter(as_algebra.rest()) {
        return read.map(|()| (chain.terms, spelling));
    }
    let has_sign = { as_algebra }.eat("+");
    let algebra = numbers::sum(&mut as_algebra, 0).and_then(|value| match value {
        Evaluated::Terms(terms) if !terms.is_empty() => {
            let mut more = Chain { terms, ..Chain::default() };
            more.read(&mut as_algebra, 0)?;
            more.range.map_or(Ok(more.terms), |_| Err(one_range(as_algebra.since(start))))
        }
        Evaluated::Terms(_) if has_sign => Err(as_algebra.last_taken().not_a_literal()),
        _ => Err(no_term(&as_algebra.last_taken())),
    });
    match (read, algebra) {
        (Ok(()), Ok(terms)) if !chain.after_x.contains(&'+') && terms != chain.terms => {
            let is_doubtful =
                chain.after_x.contains(&'-') && as_algebra.rest().len() == cursor.rest().len();
            if is_doubtful {
                Ok((terms, Spelling::TimesOrAlgebra(chain.terms)))
            } else {
                Ok((chain.terms, spelling))
            }
        }
        (_, Ok(terms)) => {
            *cursor = as_algebra;
            Ok((terms, Spelling::Algebra))
        }
        (Ok(()), Err(_)) => Ok((chain.terms, spelling)),
        (Err(ours), Err(theirs)) => {
            Err(if as_algebra.rest().len() < cursor.rest().len() { theirs } else { ours })
        }
    }
}

/// Terms that apply left to right.
#[derive(Default)]
struct Chain {
    terms: Vec<Term>,
    /// Whether there are spaces between the terms, outside brackets.
    spelling: Spelling,
    /// The signs that come straight after an `x`.
    after_x: Vec<char>,
    range: Option<Ranged>,
}

impl Chain {
    /// Takes as many terms as follow. Brackets may enclose any run of them, since a `macro_rules!`
    /// forwards an operation in brackets.
    fn read(&mut self, cursor: &mut Cursor<'_>, depth: usize) -> Result<(), Problem> {
        let start = cursor.here();
        while let Some(token) = cursor.rest().first() {
            let before_term = *cursor;
            let term = if token.kind == Kind::Sign('(') {
                let depth = cursor.open(depth)?;
                let spelling = self.spelling.clone();
                self.read(cursor, depth)?;
                self.spelling = spelling;
                cursor.close(EXAMPLES)?;
                continue;
            } else if cursor.eat_any(&["+/-", "±"]) {
                Term::Mul(-1)
            } else if let Some(power) = cursor.power()? {
                power
            } else if let Kind::Sign(sign @ ('+' | '-' | '*' | '/' | '%')) = token.kind {
                self.with_sign(cursor, sign)?
            } else if token.kind.is_word("x") {
                if let Some(Token { kind: Kind::Sign(sign), .. }) = cursor.rest().get(1) {
                    if *sign != '(' {
                        cursor.refuse_constant()?;
                    }
                    self.after_x.push(*sign);
                }
                self.with_sign(cursor, '*')?
            } else if let Some(&example) =
                WORDS.iter().find(|example| token.kind.is_word(example.word()))
            {
                let make = |number: i64, span| {
                    let digits = Digits::new(&number.to_string());
                    let number = Some(number);
                    example
                        .with_operands(&mut |_| Some(Numeral { number, digits }))
                        .ok_or_else(|| cannot_take(example, span))
                };
                let is_unary = matches!(example.operands(), [Some(_), None]);
                match if is_unary { self.ranged(cursor, &make)? } else { None } {
                    Some(term) => term,
                    None => with_word(cursor, example)?,
                }
            } else {
                break;
            };
            if let Some(&earlier) = self.terms.last() {
                let join = spelling_of_join(earlier, term, before_term.gap_before_next());
                if self.spelling == Spelling::Plain || join == Spelling::SpacedSums {
                    self.spelling = join;
                }
            }
            self.terms.push(term);
            check::terms(self.terms.len(), cursor.since(start))?;
        }
        Ok(())
    }

    fn with_sign(&mut self, cursor: &mut Cursor<'_>, sign: char) -> Result<Term, Problem> {
        if let Some(term) =
            self.ranged(cursor, &|number, span| signed(sign, number.into(), span, span))?
        {
            return Ok(term);
        }
        let start = cursor.here();
        cursor.skip();
        let operand = cursor.wide_value("a number", EXAMPLES)?;
        cursor.refuse_digit_groups(operand.span)?;
        // In a machine word, subtracting `i64::MIN` is the same as adding it.
        let wraps = cursor.wrapping.is_some() && sign == '-' && operand.value == i64::MIN.into();
        signed(if wraps { '+' } else { sign }, operand.value, operand.span, cursor.since(start))
    }

    /// Takes a term's sign or word and `1..=9` or `n @ 1..=9`, if that is what follows it.
    fn ranged(
        &mut self,
        cursor: &mut Cursor<'_>,
        make: &dyn Fn(i64, Span) -> Result<Term, Problem>,
    ) -> Result<Option<Term>, Problem> {
        const HELP: &str = "write a range of operands as in `shl 1..=15` or `-1..=9`";
        let start = cursor.here();
        let mut ahead = *cursor;
        ahead.skip();
        let name = match ahead.rest() {
            [
                Token { kind: Kind::Word(name), span, .. },
                Token { kind: Kind::Sign('@'), .. },
                ..,
            ] => Some(Spanned { value: name.clone(), span: *span }),
            _ => None,
        };
        if name.is_some() {
            ahead.skip();
            ahead.skip();
        }
        // A `macro_rules!` forwards a range in brackets.
        let bracketed = ahead.eat("(");
        let mut past_number = ahead;
        let has_dots = past_number.at_dots()
            || (past_number.at_number()
                && past_number.wide_number("", "").is_ok()
                && past_number.at_dots());
        if name.is_none() && !has_dots {
            return Ok(None);
        }
        let range = ahead.bounded_range("operations", limits::OPERANDS, HELP);
        let is_subtracted = cursor.peek() == Some(&Kind::Sign('-'));
        // The same tokens, read as a range whose first number has the minus sign.
        let as_signed = if is_subtracted && !bracketed {
            { *cursor }.bounded_range("", u64::MAX, "").ok()
        } else {
            None
        };
        let [first, last] = range.map_err(|problem| match as_signed {
            Some([first, last]) if -i128::from(first) > last.into() => Problem::new(
                start.to(problem.span),
                "the `-` here means subtract, so the range after it is empty",
                signed_range_help(first, last),
            ),
            _ => problem,
        })?;
        if as_signed.is_some() && first == last && first > 0 {
            return Err(minus_before_range(first, ahead.since(start)));
        }
        if bracketed {
            ahead.close(HELP)?;
        }
        *cursor = ahead;
        let span = cursor.since(start);
        for operand in check::critical_operands(first, last) {
            make(operand, span)?;
        }
        let term = make(first, span)?;
        let range = OperandRange { term: self.terms.len(), first, last, is_subtracted };
        let earlier = self.range.replace(Ranged { range, name, is_cost: false });
        earlier.map_or(Ok(Some(term)), |_| Err(one_range(cursor.since(start))))
    }
}

fn one_range(span: Span) -> Problem {
    Problem::new(
        span,
        "an operation may have one range of operands, and then no algebra",
        "write out the others",
    )
}

fn with_word(cursor: &mut Cursor<'_>, example: Term) -> Result<Term, Problem> {
    let start = cursor.here();
    let help = operand_help(example);
    cursor.skip();
    let mut problem = None;
    let term = example.with_operands(&mut |before| {
        if !before.is_empty() && !cursor.eat_word(before) {
            problem = Some(cursor.expected(&quoted(before), help.as_str()));
            return None;
        }
        let digits = match cursor.peek() {
            Some(Kind::Word(word)) => Digits::new(&word.replace('_', "")),
            _ => None,
        };
        let number = cursor.wide_value("a number", &help).map_err(|error| problem = Some(error));
        Some(Numeral { number: number.ok()?.value.try_into().ok(), digits })
    });
    term.ok_or_else(|| problem.unwrap_or_else(|| cannot_take(example, cursor.since(start))))
}

fn no_term(cursor: &Cursor<'_>) -> Problem {
    let help = suggestion(cursor).unwrap_or(EXAMPLES.into());
    let is_name = matches!(cursor.peek(), Some(Kind::Word(_))) && !cursor.at_number();
    let remark = if is_name { "functions cannot be operations; " } else { "" };
    cursor.expected("an operation", format!("{remark}{help}"))
}

/// Guesses what an unexpected token in an operation was meant to be.
pub(super) fn suggestion(cursor: &Cursor<'_>) -> Option<String> {
    let meant = match cursor.peek()? {
        Kind::Sign('=') if { *cursor }.eat("=>") => {
            return Some("put Rust in braces, with no `=>`, as in `*2 { y += y }`".into());
        }
        word if word.is_word("if") || word.is_word("where") => {
            return Some("write `when` before a condition, as in `/2 when even`".into());
        }
        Kind::Word(word) => {
            let mut known = Vec::new();
            for example in &WORDS {
                known.push(example.word());
            }
            known.extend_from_slice(&["when", "cost", "uses", "as"]);
            let meant = closest(word, &known)?;
            if meant.eq_ignore_ascii_case(word) {
                return Some("an operation has its terms, then `when`, then `cost`, `uses` and `as`, and last any block".into());
            }
            meant
        }
        Kind::Sign('<') => {
            return Some("write `backspace` to drop a digit, or `shl 1` to shift".into());
        }
        Kind::Sign('>') => "shr",
        Kind::Sign('&') => "and",
        Kind::Sign('!' | '~') => "not",
        _ => return None,
    };
    Some(format!("did you mean `{meant}`?"))
}
