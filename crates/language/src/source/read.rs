//! Gets text out of a file, however it was saved.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use arithmaze_core::Escaped;

use super::{Source, decode, folder};
use crate::{Error, limits};

impl Source {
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
        let is_binary = |c: char| c.is_ascii_control() && !matches!(c, '\t' | '\n');
        match decode::decode(&bytes).map(|text| Self::new(name, &text)) {
            Some(source) if !source.text.contains(is_binary) => {
                Ok(Self { is_windows_1252: !bytes.contains(&0) && str::from_utf8(&bytes).is_err(), ..source })
            }
            _ => Err(Error::new(format!("`{}` is not a text file", Escaped::line(name)))
                .with_help("save it as plain text, in UTF-8 or UTF-16; save a spreadsheet, such as an .xlsx file, as CSV")),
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

    pub(crate) fn check_size(&self) -> Result<(), Error> {
        if self.text.len() > limits::FILE_BYTES { Err(too_large(&self.name)) } else { Ok(()) }
    }
}

fn too_large(name: &str) -> Error {
    let limit = limits::FILE_BYTES >> 20;
    Error::new(format!("`{}` is larger than the limit of {limit} MiB", Escaped::line(name)))
        .with_help("check that this is the right file")
}
