//! Finds the white space between a macro's tokens, which the tokens themselves do not hold.
//!
//! It asks the compiler directly, since `proc-macro2` needs a feature for this that would slow every
//! other macro in a user's build. The compiler finds a column by reading its whole line, so asking
//! about every token of a long line would take quadratic time.

use std::cell::RefCell;
use std::fs;
use std::path::PathBuf;

use arithmaze_language::syntax::Gap;
use proc_macro2::Span;

/// The lines of the source file that was last read. Only the text tells a tab from a space.
#[derive(Default)]
pub struct SourceLines(RefCell<Option<SourceFile>>);

struct SourceFile {
    path: PathBuf,
    lines: Vec<String>,
}

impl SourceLines {
    /// The white space between two tokens or, with no later token, after the earlier one.
    pub fn gap(&self, earlier: Span, later: Option<Span>) -> Gap {
        if !proc_macro::is_available() {
            return Gap::Unknown;
        }
        let place = |span: proc_macro::Span| (span.line(), span.column());
        let earlier = earlier.unwrap();
        if let Some(later) = later.map(Span::unwrap) {
            // An editor, or another procedural macro, may give every token the same place.
            if place(later) == place(earlier) {
                return Gap::Unknown;
            }
            // In a `macro_rules!`, the `+` of `$a+1` touches a name that stands for the earlier token.
            let touching = |before: &str, _: &str| {
                if before.ends_with(char::is_alphanumeric) { Gap::None } else { Gap::Space }
            };
            if place(later) == place(earlier.end())
                || self.around(later, touching) == Some(Gap::None)
            {
                return Gap::None;
            }
        }
        let blanks = self.around(earlier.end(), |_, after| {
            let rest = after.trim_start_matches([' ', '\t']);
            // Tabs before a comment only line it up.
            if rest.starts_with("//") {
                Gap::Space
            } else {
                Gap::of(&after[..after.len() - rest.len()])
            }
        });
        blanks.filter(|&gap| gap != Gap::None).unwrap_or(Gap::Space)
    }

    /// Calls `read` with the parts of a line that come before a place and after it, if the place is
    /// in a file that can be read.
    fn around(&self, place: proc_macro::Span, read: fn(&str, &str) -> Gap) -> Option<Gap> {
        let path = place.local_file()?;
        let mut file = self.0.borrow_mut();
        if file.as_ref().is_none_or(|file| file.path.as_os_str() != path.as_os_str()) {
            let text = fs::read_to_string(&path).ok()?;
            let mut lines = Vec::new();
            for line in text.trim_start_matches('\u{feff}').lines() {
                lines.push(line.into());
            }
            *file = Some(SourceFile { path, lines });
        }
        let line = file.as_ref()?.lines.get(place.line().checked_sub(1)?)?;
        let column = place.column().checked_sub(1)?;
        // A long line is nearly always ASCII, and counting its characters unoptimised is slow.
        let index = if line.is_ascii() { column } else { line.char_indices().nth(column)?.0 };
        line.split_at_checked(index).map(|(before, after)| read(before, after))
    }
}
