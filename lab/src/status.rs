//! How a command ends, and how a failure is shown.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use arithmaze_solver::{Escaped, Location, Solution, Verdict};
use arithmaze_workshop::Error;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Solved, or legal.
    Success = 0,
    /// Impossible, or illegal.
    Refuted = 1,
    BadInput = 2,
    Unknown = 3,
}

pub type CommandResult = Result<Status, Failure>;

/// Why a command stopped without its result.
pub enum Failure {
    Input(Error),
    Other { status: Status, message: String, help: Option<String> },
    Usage(clap::Error),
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
            Self::Input(error) => {
                show(error.message(), error.help(), error.location());
            }
            Self::Other { status, message, help } => {
                show(&message, help.as_deref(), None);
                return status;
            }
            // It quotes the arguments as they are.
            Self::Usage(error)
                if std::env::args_os()
                    .any(|argument| argument.to_string_lossy().contains(char::is_control)) =>
            {
                error.render().to_string().lines().for_each(note);
            }
            Self::Usage(error) => _ = error.print(),
        }
        Status::BadInput
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(error)
    }
}

impl From<arithmaze_solver::Error> for Failure {
    fn from(error: arithmaze_solver::Error) -> Self {
        Self::Input(error.into())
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
    let _ = writeln!(io::stderr(), "{}", Escaped::line(text));
}

/// No control character of a user's gets through to the terminal.
fn show(message: &str, help: Option<&str>, location: Option<&Location>) {
    // Only so much of a long line is handed over, because the renderer lays out all of it.
    const CONTEXT: usize = 2_000;
    let mut group = annotate_snippets::Group::with_title(
        Level::ERROR.primary_title(Escaped::line(message).to_string()),
    );
    if let Some(at) = location {
        let (text, range) = (at.source().text(), at.range());
        let name = Escaped::line(at.source().name()).to_string();
        let start = text[..range.start].rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[start..].lines().next().unwrap_or("");
        let end = line.char_indices().nth(at.column() + CONTEXT).map_or(line.len(), |(end, _)| end);
        group = if at.column() <= CONTEXT && !line.is_empty() {
            // The renderer shows ASCII's controls as pictures. The others take two bytes, as `¤` does.
            let shown = line[..end].replace(|c: char| c.is_control() && !c.is_ascii(), "¤");
            let excerpt = Snippet::source(shown).line_start(at.line()).path(name);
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
        group = group.element(Level::HELP.message(Escaped::line(help).to_string()));
    }
    let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[group]));
}
