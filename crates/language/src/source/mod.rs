//! Gets text out of a file, however it was saved.

mod decode;
mod folder;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::{io::Read, sync::Arc};

use arithmaze_core::Escaped;

use crate::syntax::Draft;
use crate::{Error, limits};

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
        let (mut plain, mut returns) = (String::with_capacity(text.len()), 0);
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
        Self { name: name.into(), text: plain.into(), skipped: 0 }
    }

    /// Reads a file in UTF-8, UTF-16, UTF-32 or Windows-1252.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, is too large, or is not text.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open(path.as_ref())
    }

    /// It is not generic, so that each caller need not compile it.
    fn open(path: &Path) -> Result<Self, Error> {
        let name = path.to_string_lossy();
        Self::from_reader(&name, File::open(path).map_err(|cause| unreadable(&name, cause))?)
    }

    /// Reads a stream as [`from_file`](Self::from_file) reads a file.
    ///
    /// # Errors
    ///
    /// If the stream cannot be read, is too long, or is not text.
    pub fn from_reader(name: &str, reader: impl Read) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        let mut reader = reader.take(limits::FILE_BYTES as u64 + 1);
        reader.read_to_end(&mut bytes).map_err(|cause| unreadable(name, cause))?;
        if bytes.len() > limits::FILE_BYTES {
            return Err(too_large(name));
        }
        let is_binary = |c: char| c.is_ascii_control() && !matches!(c, '\t' | '\n');
        match decode::decode(&bytes).map(|text| Self::new(name, &text)) {
            Some(source) if !source.text.contains(is_binary) => Ok(source),
            _ => Err(Error::new(format!("`{}` is not a text file", Escaped::line(name)))
                .with_help("save it as plain text, in UTF-8 or UTF-16")),
        }
    }

    /// Reads each `.maze` file that is directly in a folder, in order of name, with `2` before
    /// `10`. Names that start with a dot are left out.
    ///
    /// # Errors
    ///
    /// If the folder or a file cannot be read, or there is no such file.
    pub fn from_folder(path: impl AsRef<Path>) -> Result<Vec<Self>, Error> {
        let mut sources = Vec::new();
        for file in &Self::paths_in(path.as_ref())? {
            sources.push(Self::from_file(file)?);
        }
        Ok(sources)
    }

    /// The files that [`from_folder`](Self::from_folder) reads.
    #[doc(hidden)]
    #[inline]
    pub fn paths_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
        folder::maze_files(folder)
    }

    /// A source for each line that holds a statement, for a file of one maze a line. Errors
    /// in them give the line of the whole text.
    #[inline]
    pub fn lines(&self) -> impl Iterator<Item = Self> {
        let lines = self.text.lines().enumerate();
        let lines = lines.map(|(skipped, line)| Self {
            name: Arc::clone(&self.name),
            text: line.into(),
            skipped: self.skipped + skipped,
        });
        lines.filter(|line| !Draft::from_source(line, 0).is_ok_and(|draft| draft.is_empty()))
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

    pub(crate) fn check_size(&self) -> Result<(), Error> {
        if self.text.len() > limits::FILE_BYTES { Err(too_large(&self.name)) } else { Ok(()) }
    }
}

fn unreadable(name: &str, cause: std::io::Error) -> Error {
    Error::io("read", name, cause).with_help("check the path, and that it may be read")
}

fn too_large(name: &str) -> Error {
    let limit = limits::FILE_BYTES >> 20;
    Error::new(format!("`{}` is larger than the limit of {limit} MiB", Escaped::line(name)))
        .with_help("check that this is the right file")
}
