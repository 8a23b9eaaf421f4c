//! A text, and the name that errors call it by.

mod folder;
mod read;

use std::sync::Arc;

/// The text of a maze or an answer, and the name that errors call it by.
///
/// ```
/// use arithmaze_solver::Source;
///
/// let saved = b"\xEF\xBB\xBF9 => 10\r\n";
/// assert_eq!(Source::from_reader("nine.maze", &saved[..])?.text(), "9 => 10\n");
/// # Ok::<(), arithmaze_solver::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: Arc<str>,
    text: Arc<str>,
    /// The lines of the file that come before the text.
    skipped: usize,
}

impl Source {
    /// Text that is already in memory.
    pub fn new(name: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
        if text.is_ascii()
            && !text.contains('\r')
            && !text.contains('\u{b}')
            && !text.contains('\u{c}')
        {
            // These searches are quick even unoptimised, which the loop below is not.
            return Self { name: name.into(), text: text.into(), skipped: 0 };
        }
        let mut plain = String::with_capacity(text.len());
        let mut returns = 0;
        for c in text.chars() {
            // Each time that a file is converted carelessly, a `\r` more stands before each `\n`.
            if c == '\n' && returns > 0 {
                plain.truncate(plain.len() - returns.min(3));
            }
            returns = if c == '\r' { returns + 1 } else { 0 };
            let ends_line =
                matches!(c, '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}');
            plain.push(if ends_line { '\n' } else { c });
        }
        Self { name: name.into(), text: plain.as_str().into(), skipped: 0 }
    }

    /// A source for each of its lines.
    #[inline]
    pub(crate) fn every_line(&self) -> impl Iterator<Item = Self> {
        let line =
            |(text, skipped): (&str, usize)| Self { text: text.into(), skipped, ..self.clone() };
        self.text.lines().zip(self.skipped..).map(line)
    }

    /// The line of its file that the text begins on, counted from 1.
    pub fn first_line(&self) -> usize {
        self.skipped + 1
    }

    /// The name, which for a file is its path.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text, with no byte-order mark and with `\n` at the end of each line.
    pub fn text(&self) -> &str {
        &self.text
    }
}
