//! Gets text out of a file, however it was saved.

use std::{fs::File, io::Read, path::Path, sync::Arc};

use arithmaze_core::raw::Name;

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
}

impl Source {
    /// Text that is already in memory.
    pub fn new(name: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
        let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
        let text = text.replace(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
        Self { name: name.into(), text: text.into() }
    }

    /// Reads a file in UTF-8, UTF-16, UTF-32 or Windows-1252.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, is too large, or is not text.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, Error> {
        let name = path.as_ref().to_string_lossy();
        let file = File::open(&path).map_err(|cause| unreadable(&name, &cause))?;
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
        reader.read_to_end(&mut bytes).map_err(|cause| unreadable(name, &cause))?;
        if bytes.len() > limits::FILE_BYTES {
            return Err(too_large(name));
        }
        let is_binary = |c: char| c.is_ascii_control() && !matches!(c, '\t' | '\n');
        match decode(&bytes).map(|text| Self::new(name, &text)) {
            Some(source) if !source.text.contains(is_binary) => Ok(source),
            _ => Err(Error::new(format!("`{}` is not a text file", Name(name)))
                .with_help("save it as plain text, in UTF-8 or UTF-16")),
        }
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

pub(crate) fn unreadable(name: &str, cause: &std::io::Error) -> Error {
    Error::new(format!("cannot read `{}`: {cause}", Name(name)))
        .with_help("check the path, and that it may be read")
}

fn too_large(name: &str) -> Error {
    let limit = limits::FILE_BYTES >> 20;
    Error::new(format!("`{}` is larger than the limit of {limit} MiB", Name(name)))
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
                (0, 0) => {
                    Some(str::from_utf8(bytes).map_or_else(|_| windows_1252(bytes), str::to_owned))
                }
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

fn windows_1252(bytes: &[u8]) -> String {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let legacy = |&byte: &u8| {
        let special = byte.checked_sub(0x80).and_then(|index| FROM_0X80.chars().nth(index.into()));
        special.unwrap_or(byte.into())
    };
    bytes.iter().map(legacy).collect()
}
