//! Reads the maze language in three stages: text to tokens, tokens to a [`Draft`] of statements,
//! and the draft to a maze.
//!
//! A macro makes its own tokens, and joins at the second stage.

mod ambiguity;
mod assemble;
pub(crate) mod characters;
pub mod check;
mod codes;
mod cursor;
pub mod draft;
mod encode;
mod ends;
mod keywords;
mod labels;
mod layout;
mod lex;
mod named;
mod numbers;
mod operands;
mod operation;
mod parse;
mod ranges;
mod resolve;
mod row;
mod rules;
mod slips;
mod terms;
mod tiles;
mod token;
mod tuples;
mod wide;
mod word;

pub use draft::{Draft, End, Spanned};
pub use keywords::is_keyword;
pub use layout::KEYPAD;
pub(crate) use numbers::narrow;
pub use resolve::Resolved;
pub use rules::distinct;
pub use token::{Gap, Kind, Origin, Token};
pub use wide::{Narrowed, WideMaze, wide_refusal};

use arithmaze_core::raw::NamedNumber;
use arithmaze_core::{Term, Wrapping};

use crate::goal::first_code;
use crate::{Error, Problem, Source};

impl Draft {
    /// Reads a text. `index` identifies the text in spans. `earlier` is the machine word of any
    /// text that this one overrides.
    ///
    /// # Errors
    ///
    /// If the text is not made of statements.
    pub fn from_source(
        source: &Source,
        index: usize,
        earlier: Option<Wrapping>,
    ) -> Result<Self, Error> {
        source.check_size()?;
        let mut own = None;
        // A hex or binary literal depends on `wrapping`, which may come after it, so a first pass
        // looks for that statement.
        if source.text().contains("0x") || source.text().contains("0b") {
            _ = lex::statements(source.text(), index, &mut |tokens| {
                own = own.or(parse::word_of(tokens, source));
                Ok(())
            });
        }
        let mut parser = parse::Parser::new(own.or(earlier), source);
        lex::statements(source.text(), index, &mut |tokens| parser.statement(tokens))
            .and_then(|()| parser.finish_text())
            .map_err(|problem| problem.within(source))
    }
}

impl Source {
    /// Splits a file of one maze a line into a source for each maze. Errors in them give line
    /// numbers in the whole file.
    #[inline]
    pub fn lines(&self) -> impl Iterator<Item = Self> {
        self.every_line()
            .filter(|line| !Draft::from_source(line, 0, None).is_ok_and(|draft| draft.is_empty()))
    }
}

/// Reads a text that is one operation and nothing else.
#[inline]
pub fn operation(source: &Source) -> Result<draft::WrittenOperation, Error> {
    let mut all = Vec::new();
    let mut read = |tokens: &[Token]| {
        if !tokens.is_empty() {
            all.extend(operation::operations(&mut cursor::Cursor::new(tokens, None, source))?);
        }
        all.iter().try_for_each(ambiguity::refuse_times_or_algebra)
    };
    source.check_size()?;
    lex::statements(source.text(), 0, &mut read).map_err(|problem| problem.within(source))?;
    all.pop().filter(|_| all.is_empty()).ok_or_else(|| {
        Error::new("expected one operation")
            .with_help(terms::EXAMPLES)
            .at(source, 0..source.text().len())
    })
}

/// A part of an answer that is written as it would be in a maze with several numbers.
pub(crate) enum AnswerPart {
    Change(Term),
    /// A tuple, as its code.
    Tuple(i64),
}

/// The change or the tuple that begins at a byte of an answer, if one does, and its length in bytes.
pub(crate) fn answer_part(
    answer: &Source,
    at: usize,
    numbers: &[NamedNumber],
) -> Result<Option<(AnswerPart, usize)>, Problem> {
    let tokens = lex::tokens_at(answer.text(), at);
    let mut cursor = cursor::Cursor::new(&tokens, None, answer);
    let part = if tuples::is_next(cursor) {
        let mut tuple = tuples::tuple(&mut cursor)?;
        // In an answer, `each` is a range like any other, and is refused.
        tuple.value.iter_mut().for_each(|item| item.value.is_each = false);
        AnswerPart::Tuple(first_code(&codes::values(&tuple, "tuple", numbers)?, numbers))
    } else if named::is_next(cursor) {
        let mut reader = named::TermReader::default();
        let mut term = reader.change(&mut cursor)?;
        // A writer may begin a sentence with a capital letter.
        for name in &mut reader.names {
            let mut alike =
                numbers.iter().filter(|number| number.name().eq_ignore_ascii_case(&name.value));
            if let (Some(only), None) = (alike.next(), alike.next()) {
                name.value = only.name().into();
            }
        }
        encode::find_places(&mut term, &reader.names, numbers)?;
        AnswerPart::Change(term)
    } else {
        return Ok(None);
    };
    Ok(Some((part, cursor.since(tokens[0].span).end - at)))
}

/// The error for a source that holds no statement.
pub fn empty(source: &Source) -> Error {
    Error::new("the maze is empty")
        .with_help("give at least a start and a target, as in `2011 => 2012`")
        .at(source, 0..0)
}
