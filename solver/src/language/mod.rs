//! The maze language: text to tokens, tokens to statements, statements to a maze.
//!
//! Macros bring their own tokens and join at the second stage.

pub(crate) mod characters;
mod cursor;
mod draft;
mod lex;
mod operation;
mod parse;
mod print;
mod resolve;
mod token;

pub(crate) use cursor::narrow;
pub use draft::{Draft, End, Spanned};
pub use token::{Kind, Token};

use crate::{Error, Maze, Source};

impl Draft {
    /// Reads a text. `index` marks its spans.
    ///
    /// # Errors
    ///
    /// If the text is not made of statements.
    pub fn from_source(source: &Source, index: usize) -> Result<Self, Error> {
        source.check_size()?;
        let mut parser = parse::Parser::default();
        lex::statements(source.text(), index, &mut |tokens| parser.statement(tokens))
            .and_then(|()| parser.finish_text())
            .map_err(|problem| problem.within(source))
    }
}

/// Reads sources of which each overrides those before it. Without `need_ends`, a missing
/// start is the allowed value nearest to 0, and a missing target is `any`.
pub(crate) fn read(sources: &[Source], need_ends: bool) -> Result<Maze, Error> {
    resolve(&draft(sources, need_ends)?, sources, need_ends)
}

/// The first half of [`read`]: the statements of all the sources.
pub(crate) fn draft(sources: &[Source], need_ends: bool) -> Result<Draft, Error> {
    let mut draft = Draft::default();
    for (index, source) in sources.iter().enumerate() {
        let next = Draft::from_source(source, index)?;
        if next.is_empty() && index == 0 && need_ends {
            return Err(empty(source));
        }
        draft = draft.overridden_by(next);
    }
    Ok(draft)
}

/// The second half of [`read`]: the maze, or an error that is placed in its source.
pub(crate) fn resolve(draft: &Draft, sources: &[Source], need_ends: bool) -> Result<Maze, Error> {
    let locate = |problem: crate::error::Problem| match sources.get(problem.span.source) {
        Some(source) => problem.within(source),
        None => Error::new(problem.message).with_help(problem.help),
    };
    draft.resolve(need_ends).map_err(locate)
}

/// The error for a source that holds no statement.
pub fn empty(source: &Source) -> Error {
    Error::new("the maze is empty")
        .with_help("give at least a start and a target, as in `2011 => 2012`")
        .at(source, 0..0)
}
