//! Finds the white space between a macro's tokens, which the tokens themselves do not hold.
//!
//! It asks the compiler directly, since `proc-macro2` needs a feature for this that would slow every
//! other macro in a user's build.

use std::fs;
use std::path::PathBuf;

use arithmaze_language::syntax::Gap;
use proc_macro2::Span;

/// Whether two tokens touch. The compiler finds a column by reading its whole line, so asking
/// this of every token on a long line takes quadratic time.
pub fn gap(earlier: Span, later: Span) -> Gap {
    if !proc_macro::is_available() {
        return Gap::Unknown;
    }
    let place = |span: proc_macro::Span| (span.line(), span.column());
    let start = place(earlier.unwrap().start());
    let end = place(earlier.unwrap().end());
    // An editor that expands a macro may give every token the same place.
    if start == end {
        Gap::Unknown
    } else if end == place(later.unwrap().start()) {
        Gap::None
    } else {
        Gap::Space
    }
}

/// The lines of the source file that was last read. Only the text tells a tab from a space.
#[derive(Default)]
pub struct SourceLines {
    path: Option<PathBuf>,
    lines: Vec<String>,
}

impl SourceLines {
    /// The white space between two tokens, if they are on one line of a file that can be read.
    pub fn gap(&mut self, earlier: Span, later: Span) -> Option<Gap> {
        let from = proc_macro::is_available().then(|| earlier.unwrap().end())?;
        let to = later.unwrap().start();
        let path = from.local_file();
        if path != to.local_file() || from.line() != to.line() {
            return None;
        }
        if path != self.path {
            let text = fs::read_to_string(path.as_ref()?).ok()?;
            self.lines = text.trim_start_matches('\u{feff}').lines().map(String::from).collect();
            self.path = path;
        }
        let line = self.lines.get(from.line().checked_sub(1)?)?;
        let between: String = line.chars().take(to.column() - 1).skip(from.column() - 1).collect();
        between.trim().is_empty().then(|| Gap::of(&between))
    }
}
