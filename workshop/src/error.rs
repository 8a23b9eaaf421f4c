use std::fmt;

/// Why something cannot be made or read.
///
/// `Debug` prints what `Display` does, so a build script can return it from `main`.
#[derive(Clone)]
pub struct Error(arithmaze_solver::Error);

impl Error {
    pub(crate) fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self(arithmaze_solver::Error::new(message).with_help(help))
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
        Self(error)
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
