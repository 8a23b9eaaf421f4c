use std::fmt;

/// Why something cannot be made or read.
///
/// `Debug` prints what `Display` does, so a build script can return it from `main`.
#[derive(Clone)]
pub struct Error(arithmaze_solver::Error, Option<Question>);

/// Something about a [`Class`](crate::Class) that only the teacher can settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// Which columns hold the names and the answers.
    Columns,
    /// Which [line](crate::Class::heading_line) has the headings.
    Headings,
    /// What the [lines with no name](crate::Class::unnamed_lines) are.
    UnnamedLines,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        arithmaze_solver::Error::new(message).with_help(help).into()
    }

    pub(crate) fn asking(question: Question, message: impl Into<String>, help: &str) -> Self {
        Self(Self::new(message, help).0, Some(question))
    }

    /// What the error asks, if it is a question about a class's answers.
    pub fn question(&self) -> Option<Question> {
        self.1
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        self.0.message()
    }

    /// How to mend it.
    pub fn help(&self) -> Option<&str> {
        self.0.help()
    }

    /// The text at fault, if the fault is in a maze's text.
    pub fn location(&self) -> Option<&arithmaze_solver::Location> {
        self.0.location()
    }
}

impl From<arithmaze_solver::Error> for Error {
    fn from(error: arithmaze_solver::Error) -> Self {
        Self(error, None)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.source()
    }
}
