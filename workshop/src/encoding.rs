//! Turns the bytes of a file into text.

use std::str::FromStr;

use arithmaze_solver::{Escaped, Source};

use crate::Error;

/// The encoding of files that have no byte-order mark. The default is UTF-8.
///
/// An encoding parses from a label of the WHATWG Encoding Standard, such as `shift_jis`.
///
/// ```
/// use arithmaze_workshop::Encoding;
///
/// let saved = b"ZO\xCB\x92s";
/// assert_eq!("windows-1252".parse::<Encoding>()?.decode("class.csv", saved)?, "ZOË’s");
/// assert!(Encoding::default().decode("class.csv", b"Zo\xEB").is_err());
/// # Ok::<(), arithmaze_workshop::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self, Error> {
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self).ok_or_else(|| {
            Error::new(
                format!("`{}` is not the label of an encoding", Escaped::line(label)),
                "use one of the WHATWG Encoding Standard, such as `windows-1252` or `shift_jis`",
            )
        })
    }
}

impl Encoding {
    /// Decodes the bytes of a file. Errors call the file `name`. A byte-order mark overrides this
    /// encoding.
    ///
    /// # Errors
    ///
    /// Names the first line that is not text in this encoding.
    pub fn decode(self, name: &str, bytes: &[u8]) -> Result<String, Error> {
        let (text, encoding, is_malformed) = self.0.decode(bytes);
        let replaced = text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed);
        match replaced {
            Some(at) => Err(Source::not_text(name, &text[..at], encoding.name()).into()),
            None => Ok(text.into_owned()),
        }
    }

    /// Reads a maze, an answer or a sheet, as [`Source::from_reader`] reads one in UTF-8.
    ///
    /// # Errors
    ///
    /// As [`decode`](Self::decode), and if there are more than [`Source::MOST_BYTES`] bytes.
    pub fn source(self, name: &str, bytes: &[u8]) -> Result<Source, Error> {
        // A file that was cut off at the limit may end within a character, so its size is reported
        // first.
        if bytes.len() > Source::MOST_BYTES {
            return Ok(Source::from_reader(name, bytes)?);
        }
        Ok(Source::from_reader(name, self.decode(name, bytes)?.as_bytes())?)
    }
}
