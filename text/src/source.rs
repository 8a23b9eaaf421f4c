//! Gets text out of a file, however it was saved.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{io::Read, sync::Arc};

use arithmaze_core::Escaped;

use crate::language::Draft;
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
        let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
        let text = text.replace(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
        Self { name: name.into(), text: text.into(), skipped: 0 }
    }

    /// Reads a file in UTF-8, UTF-16, UTF-32 or Windows-1252.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, is too large, or is not text.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, Error> {
        let name = path.as_ref().to_string_lossy();
        let file = File::open(&path).map_err(|cause| unreadable(&name, cause))?;
        Self::from_reader(&name, file)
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
        match decode(&bytes).map(|text| Self::new(name, &text)) {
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
    #[inline]
    pub fn from_folder(path: impl AsRef<Path>) -> Result<Vec<Self>, Error> {
        maze_files(path.as_ref())?.iter().map(Self::from_file).collect()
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

#[inline]
fn maze_files(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let name = folder.to_string_lossy();
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(|cause| unreadable(&name, cause))?;
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("maze"))
            && !stem(path).starts_with('.')
            && !path.is_dir()
    });
    let keys: Vec<Vec<u8>> = paths.iter().map(|path| natural_order(&stem(path))).collect();
    let mut order: Vec<_> = keys.iter().zip(&paths).collect();
    order.sort();
    if paths.is_empty() {
        return Err(Error::new(format!("there is no `.maze` file in `{}`", Escaped::line(&name)))
            .with_help("check the path; folders inside it are not searched"));
    }
    Ok(order.into_iter().map(|(_, path)| path.clone()).collect())
}

/// A key that sorts `level2` before `level10`.
#[inline]
fn natural_order(name: &str) -> Vec<u8> {
    let name = name.to_lowercase();
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.flat_map(|run| {
        let padding = if run[0].is_ascii_digit() { 24_usize.saturating_sub(run.len()) } else { 0 };
        std::iter::repeat_n(b'0', padding).chain(run.iter().copied())
    })
    .collect()
}

fn unreadable(name: &str, cause: std::io::Error) -> Error {
    Error::io("read", name, cause).with_help("check the path, and that it may be read")
}

fn too_large(name: &str) -> Error {
    let limit = limits::FILE_BYTES >> 20;
    Error::new(format!("`{}` is larger than the limit of {limit} MiB", Escaped::line(name)))
        .with_help("check that this is the right file")
}

fn decode(bytes: &[u8]) -> Option<String> {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] => utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] => utf32(bytes, u32::from_be_bytes),
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ => {
            // With no mark, UTF-16 shows by the zero half of each digit and sign.
            let body = &bytes[..bytes.iter().rposition(|&byte| byte != 0).unwrap_or(0)];
            let zeros = |skip| body.iter().skip(skip).step_by(2).filter(|&&byte| byte == 0).count();
            match (zeros(0), zeros(1)) {
                (0, 0) => Some(str::from_utf8(bytes).map_or_else(|_| mixed(bytes), str::to_owned)),
                (even, odd) if odd > even => utf16(bytes, u16::from_le_bytes),
                _ => utf16(bytes, u16::from_be_bytes),
            }
        }
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (units, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(units.iter().copied().map(unit)).map(Result::ok).collect()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Option<String> {
    let (units, []) = bytes.as_chunks() else { return None };
    units.iter().map(|&bytes| char::from_u32(unit(bytes))).collect()
}

/// UTF-8 where it is valid, and Windows-1252 elsewhere, which reads a file in either or both.
fn mixed(mut bytes: &[u8]) -> String {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let mut text = String::new();
    while let [byte, rest @ ..] = bytes {
        // `×` before a dash or a hard space is also a Hebrew letter, but those come in words.
        let is_times = *byte == 0xd7
            && rest.get(1) != Some(&0xd7)
            && !text.ends_with(|c| ('א'..='ת').contains(&c));
        let valid = bytes[..bytes.len().min(4)]
            .utf8_chunks()
            .next()
            .and_then(|chunk| chunk.valid().chars().next());
        if let Some(c) = valid.filter(|_| !is_times) {
            text.push(c);
            bytes = &bytes[c.len_utf8()..];
        } else {
            let special =
                byte.checked_sub(0x80).and_then(|index| FROM_0X80.chars().nth(index.into()));
            text.push(special.unwrap_or((*byte).into()));
            bytes = rest;
        }
    }
    text
}
