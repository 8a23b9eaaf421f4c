//! Errors in the input, and where they are.

use std::{fmt, io, ops::Range, panic::AssertUnwindSafe, sync::Arc};

use arithmaze_core::Escaped;

use crate::Source;

/// A stretch of one source: bytes of a text, or tokens of a macro's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The index of its source, among the sources that are read together.
    pub source: usize,
    /// Its first byte or token.
    pub start: usize,
    /// One past its last.
    pub end: usize,
}

impl Span {
    /// The span of something that a program built, which has no source.
    pub const NOWHERE: Self = Self { source: usize::MAX, start: 0, end: 0 };

    pub(crate) fn to(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }
}

/// An error whose span has not yet been looked up in its source.
#[derive(Clone, Debug)]
pub struct Problem {
    /// What is wrong.
    pub message: String,
    /// How to mend it.
    pub help: String,
    /// Where it is.
    pub span: Span,
}

impl Problem {
    /// A problem at a span.
    pub fn new(span: Span, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { message: message.into(), help: help.into(), span }
    }

    /// Turns the problem into an error, located in whichever of `sources` its span is in.
    pub fn among(self, sources: &[Source]) -> Error {
        match sources.get(self.span.source) {
            Some(source) => self.within(source),
            None => Error::new(self.message).with_help(self.help),
        }
    }

    /// Turns the problem into an error, located in the text that it came from.
    pub fn within(self, source: &Source) -> Error {
        Error::new(self.message).with_help(self.help).at(source, self.span.start..self.span.end)
    }
}

/// Why a maze or an answer cannot be read, or a maze cannot be baked.
///
/// `Debug` prints what `Display` does, so a build script can return it from `main`.
///
/// ```
/// let error = "1 => 2\ndivison floor".parse::<arithmaze_solver::Maze>().unwrap_err();
/// assert_eq!(error.message(), "unknown statement `divison`");
/// assert_eq!(error.help(), Some("did you mean `division`?"));
/// assert_eq!(error.location().map(|at| (at.line(), at.column())), Some((2, 1)));
/// ```
#[derive(Clone)]
pub struct Error(Box<Details>);

#[derive(Clone)]
struct Details {
    message: String,
    help: Option<String>,
    location: Option<Location>,
    /// The cause is only ever read, so a panic cannot leave it half changed.
    cause: Option<Arc<AssertUnwindSafe<io::Error>>>,
    /// Other errors that were met in the same work. They are printed after it.
    others: Vec<Error>,
}

impl Error {
    /// An error with no location, for a tool that reports its own faults as this crate does.
    pub fn new(message: impl Into<String>) -> Self {
        let message = message.into();
        let others = Vec::new();
        Self(Box::new(Details { message, help: None, location: None, cause: None, others }))
    }

    /// Fails if there are any errors. The result is the first, which prints the others after
    /// itself.
    #[doc(hidden)]
    pub fn all(mut errors: Vec<Self>) -> Result<(), Self> {
        if errors.is_empty() {
            return Ok(());
        }
        let mut first = errors.remove(0);
        first.0.others.append(&mut errors);
        Err(first)
    }

    /// An error in reading or writing a file. `doing` is a verb, such as `read`.
    #[doc(hidden)]
    pub fn io(doing: &str, name: &str, cause: io::Error) -> Self {
        let mut error = Self::new(format!("cannot {doing} `{}`: {cause}", Escaped::line(name)));
        error.0.cause = Some(Arc::new(AssertUnwindSafe(cause)));
        error
    }

    pub(crate) fn unreadable(name: &str, cause: io::Error) -> Self {
        Self::io("read", name, cause).with_help("check the path, and that it may be read")
    }

    /// Adds the [help](Self::help).
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    #[doc(hidden)]
    #[must_use]
    pub fn at(mut self, source: &Source, range: Range<usize>) -> Self {
        self.0.location = Some(Location { source: source.clone(), range });
        self
    }

    #[doc(hidden)]
    #[must_use]
    pub fn about(mut self, subject: &str) -> Self {
        self.0.message = format!("{subject}: {}", self.0.message);
        self
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// How to mend it.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The text at fault, if the fault is in a text.
    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(at) = self.location() {
            write!(f, "{}:{}:{}: ", Escaped::line(at.source.name()), at.line(), at.column())?;
        }
        f.write_str(self.message())?;
        self.help().map_or(Ok(()), |help| write!(f, "\nhelp: {help}"))?;
        self.0.others.iter().try_for_each(|other| write!(f, "\n\n{other}"))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {
    /// The [`io::Error`], if a file could not be read or written.
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(&self.0.cause.as_ref()?.0)
    }
}

/// The part of a [`Source`] that an [`Error`] is about.
#[derive(Clone, Debug)]
pub struct Location {
    source: Source,
    range: Range<usize>,
}

impl Location {
    /// The source.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// The bytes at fault, in [`Source::text`].
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    fn before(&self) -> &str {
        &self.source.text()[..self.range.start]
    }

    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.before().matches('\n').count() + self.source.first_line()
    }

    /// The column, counted in characters from 1.
    pub fn column(&self) -> usize {
        let before = self.before();
        before.rsplit_once('\n').map_or(before, |(_, line)| line).chars().count() + 1
    }
}
