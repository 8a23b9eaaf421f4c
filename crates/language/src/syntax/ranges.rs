//! Reads ranges, as Rust writes them.

use super::cursor::Cursor;
use super::{Kind, check};
use crate::error::{Problem, Span};

const DOTS: [&str; 3] = ["..", "…", "‥"];

/// A range that is not empty, with inclusive ends. `None` is an open end.
pub(super) struct Range {
    pub first: Option<i64>,
    pub last: Option<i64>,
    pub span: Span,
}

impl Cursor<'_> {
    pub fn at_dots(mut self) -> bool {
        self.eat_any(&DOTS)
    }

    /// Takes a `(` if a range follows it. A `macro_rules!` forwards a range in brackets.
    pub fn eat_bracket_of_range(&mut self) -> bool {
        let mut inner = *self;
        inner.eat("(") && inner.range("").is_ok() && self.eat("(")
    }

    /// Takes `..`, `..b` or `..=b`, and returns the last value in the range, if it has an end.
    pub fn upper_bound(&mut self, help: &str) -> Result<Option<i128>, Problem> {
        if !self.eat_any(&DOTS) {
            self.refuse_constant()?;
            return Err(self.expected("`..` or `..=`", help));
        }
        let is_arrow = { *self }.eat("=>");
        let inclusive = !is_arrow && self.eat("=");
        if is_arrow
            || !inclusive && self.peek().is_some_and(|next| next.is_word("when"))
            || !inclusive && matches!(self.peek(), None | Some(Kind::Sign(',' | ')' | '⇒' | '→')))
        {
            return Ok(None);
        }
        let end = self.number("the end of the range", help)?.value;
        Ok(Some(i128::from(end) - i128::from(!inclusive)))
    }

    pub fn range(&mut self, help: &str) -> Result<Range, Problem> {
        let start = self.here();
        let first =
            if self.at_number() { Some(self.number("a number", help)?.value) } else { None };
        let last = self.upper_bound(help)?;
        let span = self.since(start);
        if last.is_some_and(|last| last < first.unwrap_or(i64::MIN).into()) {
            let help = self.wrapped_end_help(last);
            return Err(check::empty_range(
                span,
                help.as_deref().unwrap_or(check::EMPTY_RANGE_HELP),
            ));
        }
        Ok(Range { first, last: last.map(|last| last as i64), span })
    }

    /// Explains a range that has just been read and is empty because its end, such as `0xFF`, is a
    /// negative number's bit pattern.
    fn wrapped_end_help(&self, last: Option<i128>) -> Option<String> {
        let word = self.wrapping.filter(|_| last.is_some_and(|last| last < 0))?;
        let mut end = self.last_taken();
        let Some(Kind::Word(written)) = end.peek() else { return None };
        let value = end.number("", "").ok().filter(|number| number.value < 0)?.value;
        Some(format!(
            "under `wrapping {word}`, `{written}` is {value}; for every value of the type, write `{}..={}`",
            word.lowest(),
            word.highest()
        ))
    }

    /// Takes a range that has both ends and at most `most` values. `what` names the things that the
    /// values stand for, for the error.
    pub fn bounded_range(
        &mut self,
        what: &str,
        most: u64,
        help: &str,
    ) -> Result<[i64; 2], Problem> {
        match self.range(help)? {
            Range { first: Some(first), last: Some(last), span } => {
                check::range_length(&(first..=last), most, what, span).map(|()| [first, last])
            }
            Range { span, .. } => Err(Problem::new(span, "this range needs both its ends", help)),
        }
    }
}
