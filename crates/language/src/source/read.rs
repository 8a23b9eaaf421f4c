//! Reads text from files.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use arithmaze_core::Escaped;

use super::{Source, folder};
use crate::{Error, limits};

impl Source {
    /// The size of the largest file that can be read.
    pub const MOST_BYTES: usize = limits::FILE_BYTES;

    /// Reads a file in UTF-8, with or without a byte-order mark.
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
        Self::from_reader(&name, File::open(path).map_err(|cause| Error::unreadable(&name, cause))?)
    }

    /// Reads a stream as [`from_file`](Self::from_file) reads a file.
    ///
    /// # Errors
    ///
    /// If the stream cannot be read, is too long, or is not text.
    pub fn from_reader(name: &str, reader: impl Read) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        let mut reader = reader.take(limits::FILE_BYTES as u64 + 1);
        reader.read_to_end(&mut bytes).map_err(|cause| Error::unreadable(name, cause))?;
        if bytes.len() > limits::FILE_BYTES {
            return Err(too_large(name));
        }
        let text = str::from_utf8(&bytes).map_err(|error| {
            Self::not_text(name, &String::from_utf8_lossy(&bytes[..error.valid_up_to()]), "UTF-8")
        })?;
        let source = Self::new(name, text);
        let mut rest = source.text.as_bytes();
        while let [b'\t' | b'\n' | b' '..=b'~' | 0x80..=0xff, later @ ..] = rest {
            rest = later;
        }
        match rest.len() {
            0 => Ok(source),
            left => Err(Self::not_text(name, &source.text[..source.text.len() - left], "plain")),
        }
    }

    /// The error for a file that stops being text in an encoding. `before` is its text up to there.
    pub fn not_text(name: &str, before: &str, encoding: &str) -> Error {
        let line = Self::new(name, before).text.matches('\n').count() + 1;
        Error::new(format!("line {line} of `{}` is not {encoding} text", Escaped::line(name))).with_help(
        "save it as UTF-8, or a sheet as \"CSV UTF-8\"; `arithmaze-lab` also takes `--encoding`, \
         as in `--encoding windows-1252`",
    )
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
    ///
    /// # Errors
    ///
    /// If the folder cannot be read, or has no such file.
    #[inline]
    pub fn paths_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
        folder::maze_files(folder)
    }

    pub(crate) fn check_size(&self) -> Result<(), Error> {
        if self.text.len() > limits::FILE_BYTES { Err(too_large(&self.name)) } else { Ok(()) }
    }
}

fn too_large(name: &str) -> Error {
    let limit = limits::FILE_BYTES >> 20;
    Error::new(format!("`{}` is larger than the limit of {limit} MiB", Escaped::line(name)))
        .with_help("check that this is the right file")
}
