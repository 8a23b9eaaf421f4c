use std::fmt;

/// Why something cannot be made or read.
///
/// `Debug` prints what `Display` does, so a build script can return it from `main`.
#[derive(Clone)]
pub struct Error(Cause);

#[derive(Clone)]
enum Cause {
    Maze(arithmaze_solver::Error),
    Other { message: String, help: String },
}

impl Error {
    pub(crate) fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self(Cause::Other { message: message.into(), help: help.into() })
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        match &self.0 {
            Cause::Maze(error) => error.message(),
            Cause::Other { message, .. } => message,
        }
    }

    /// How to mend it.
    pub fn help(&self) -> Option<&str> {
        match &self.0 {
            Cause::Maze(error) => error.help(),
            Cause::Other { help, .. } => Some(help),
        }
    }

    /// The text at fault, if the fault is in a maze's text.
    pub fn location(&self) -> Option<&arithmaze_solver::Location> {
        match &self.0 {
            Cause::Maze(error) => error.location(),
            Cause::Other { .. } => None,
        }
    }
}

impl From<arithmaze_solver::Error> for Error {
    fn from(error: arithmaze_solver::Error) -> Self {
        Self(Cause::Maze(error))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Cause::Maze(error) => error.fmt(f),
            Cause::Other { message, help } => write!(f, "{message}\nhelp: {help}"),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match &self.0 {
            Cause::Maze(error) => error.source(),
            Cause::Other { .. } => None,
        }
    }
}
