//! How a command ends, and how a failure is shown.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use arithmaze_core::raw::Name;
use arithmaze_solver::{Error, Location, Solution, Verdict};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// Solved, or legal.
    Success = 0,
    /// Impossible, or illegal.
    Refuted = 1,
    BadInput = 2,
    Unknown = 3,
}

pub type Outcome = Result<Status, Failure>;

/// Why a command stopped without its result.
pub enum Failure {
    Input(Error),
    Other {
        status: Status,
        message: String,
        help: Option<String>,
    },
    /// Standard output cannot be written.
    Output(io::Error),
}

impl Failure {
    pub fn bad_input(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Other { status: Status::BadInput, message: message.into(), help: Some(help.into()) }
    }

    pub fn unknown(message: impl Into<String>) -> Self {
        Self::Other { status: Status::Unknown, message: message.into(), help: None }
    }

    pub fn report(self) -> Status {
        match self {
            Self::Input(error) => show(error.message(), error.help(), error.location()),
            Self::Other { status, message, help } => {
                show(&message, help.as_deref(), None);
                return status;
            }
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return Status::Success;
            }
            Self::Output(error) => show(&format!("cannot write the output: {error}"), None, None),
        }
        Status::BadInput
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// The solution of a maze that a command cannot do without.
pub fn require_solved(verdict: Verdict, subject: &str) -> Result<Solution, Failure> {
    match verdict {
        Verdict::Solved(solution) => Ok(solution),
        Verdict::Impossible(proof) => Err(Failure::Other {
            status: Status::Refuted,
            message: format!("{subject} is impossible: {proof}"),
            help: None,
        }),
        Verdict::Unknown(unknown) => {
            Err(Failure::unknown(format!("the verdict on {subject} is unknown: {unknown}")))
        }
    }
}

/// Writes a line to standard error, which may be closed.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

fn show(message: &str, help: Option<&str>, location: Option<&Location>) {
    // Only so much of a long line is handed over, because the renderer lays out all of it.
    const CONTEXT: usize = 2_000;
    let mut group = annotate_snippets::Group::with_title(Level::ERROR.primary_title(message));
    if let Some(at) = location {
        let (text, range) = (at.source().text(), at.range());
        let name = Name(at.source().name()).to_string();
        let start = text[..range.start].rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[start..].lines().next().unwrap_or("");
        let end = line.char_indices().nth(at.column() + CONTEXT).map_or(line.len(), |(end, _)| end);
        group = if at.column() <= CONTEXT && !line.is_empty() {
            let excerpt = Snippet::source(&line[..end]).line_start(at.line()).path(name);
            group.element(excerpt.annotation(
                AnnotationKind::Primary.span(range.start - start..(range.end - start).min(end)),
            ))
        } else {
            group.element(
                annotate_snippets::Origin::path(name).line(at.line()).char_column(at.column()),
            )
        };
    }
    if let Some(help) = help {
        group = group.element(Level::HELP.message(help));
    }
    let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[group]));
}
