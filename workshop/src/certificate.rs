//! Certificates as JSON. The manual's page on certificates defines the format.
//!
//! ```
//! use arithmaze_solver::{Maze, Search};
//! use arithmaze_workshop::{Numbers, certificate};
//!
//! let maze: Maze = "9 => 10".parse()?;
//! let json = certificate::to_json(&Search::new(&maze).certify()?, Numbers::Plain);
//! assert_eq!(certificate::from_json(json.as_bytes())?.verify(&maze), Ok(Some(4)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::marker::PhantomData;
use std::{fmt, io};

use arithmaze_solver::{Certificate, Piece, Row};
use serde::de::{self, Deserializer, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::ser::Formatter;

use crate::json::{LazyArray, Whole};
use crate::{Error, Numbers};

/// The longest text that [`from_json`] reads.
pub const MOST_BYTES: usize = 128 << 20;
/// The most arrays that a certificate within the limit on pieces can have. They are counted before
/// parsing, to bound the memory.
const MOST_ARRAYS: usize = 8_000_001;
const FORMAT: &str = "arithmaze-certificate";
const VERSION: u32 = 1;

/// One object, with a row on each line. Keys that have their default are left out.
pub fn to_json(certificate: &Certificate, numbers: Numbers) -> String {
    let row = |Row { room, came_by, moves, residue, marks, pieces }| {
        let piece = |Piece { from, bound }| {
            (Whole(from, numbers), bound.map(|bound| Whole(bound, numbers)))
        };
        RowToWrite {
            room,
            came_by,
            moves: (moves > 0).then_some(moves),
            residue: (residue > 0).then_some(Whole(residue, numbers)),
            marks: (marks > 0).then_some(Whole(marks, Numbers::Quoted)),
            pieces: pieces.into_iter().map(piece).collect(),
        }
    };
    let whole = CertificateToWrite {
        format: FORMAT,
        version: VERSION,
        modulus: Whole(certificate.modulus(), numbers),
        by_marks: certificate.goes_by_marks(),
        by_moves: certificate.goes_by_moves(),
        rows: LazyArray(|| certificate.rows().map(row)),
    };
    let mut json = Vec::new();
    let written = whole
        .serialize(&mut serde_json::Serializer::with_formatter(&mut json, RowPerLine::default()));
    debug_assert!(written.is_ok(), "writing to memory cannot fail");
    String::from_utf8_lossy(&json).into_owned() + "\n"
}

#[derive(Serialize)]
struct CertificateToWrite<Rows> {
    format: &'static str,
    version: u32,
    modulus: Whole<u64>,
    by_marks: bool,
    by_moves: bool,
    rows: Rows,
}

#[derive(Serialize)]
struct RowToWrite {
    room: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    came_by: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    residue: Option<Whole<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Whole<u128>>,
    pieces: Vec<(Whole<i64>, Option<Whole<u64>>)>,
}

/// Compact JSON, with a line break before each row and after the last.
#[derive(Default)]
struct RowPerLine {
    open_arrays: usize,
}

impl Formatter for RowPerLine {
    fn begin_array<W: ?Sized + io::Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.open_arrays += 1;
        writer.write_all(b"[")
    }

    fn end_array<W: ?Sized + io::Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.open_arrays -= 1;
        writer.write_all(if self.open_arrays == 0 { b"\n]" } else { b"]" })
    }

    fn begin_object<W: ?Sized + io::Write>(&mut self, writer: &mut W) -> io::Result<()> {
        writer.write_all(if self.open_arrays > 0 { b"\n{" } else { b"{" })
    }
}

/// Reads a certificate, which says nothing about any maze until it is verified.
///
/// # Errors
///
/// If the text is too long, is not a certificate, or is one of a later version.
pub fn from_json(bytes: &[u8]) -> Result<Certificate, Error> {
    let refusal = |message: String| Error::new(message, "make one with `arithmaze-lab certify`");
    if bytes.len() > MOST_BYTES || bytes.split(|&byte| byte == b'[').nth(MOST_ARRAYS + 1).is_some()
    {
        return Err(refusal(format!(
            "the certificate is past the limit of {} MiB, or has too many pieces",
            MOST_BYTES >> 20
        )));
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);

    let unreadable = |error: serde_json::Error| {
        // The error may quote a string of any length.
        let cause: String = error.to_string().chars().take(160).collect();
        let place = if cause.contains(" at line ") {
            String::new()
        } else {
            format!("… at line {}", error.line())
        };
        refusal(format!("this is not a certificate: {cause}{place}"))
    };
    let Header { format, version } = serde_json::from_slice(bytes).map_err(unreadable)?;
    if format != FORMAT {
        return Err(refusal(format!("this is not a certificate: its `format` is not `{FORMAT}`")));
    } else if version != VERSION {
        return Err(refusal(format!(
            "the certificate has version {version}, and this release reads version {VERSION}"
        )));
    }
    let body: Body = serde_json::from_slice(bytes).map_err(unreadable)?;
    let mut certificate = Certificate::new(body.modulus.0, body.by_marks, body.by_moves);
    for (index, row) in body.rows.into_iter().enumerate() {
        let pieces = row.pieces.iter().map(|(from, bound)| Piece {
            from: from.0,
            bound: bound.as_ref().map(|bound| bound.0),
        });
        let row = Row {
            room: row.room,
            came_by: row.came_by,
            moves: row.moves,
            residue: row.residue.0,
            marks: row.marks.0,
            pieces: pieces.collect(),
        };
        certificate.push(&row).map_err(|error| refusal(format!("row {index}: {error}")))?;
    }
    Ok(certificate)
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Deserialize)]
struct Body {
    modulus: Integer<u64>,
    by_marks: bool,
    by_moves: bool,
    rows: Vec<WrittenRow>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenRow {
    room: u16,
    came_by: Option<u16>,
    #[serde(default)]
    moves: u32,
    #[serde(default)]
    residue: Integer<u64>,
    #[serde(default)]
    marks: Integer<u128>,
    pieces: Vec<(Integer<i64>, Option<Integer<u64>>)>,
}

/// A JSON integer, or a string that holds one.
#[derive(Default)]
struct Integer<T>(T);

impl<'de, T: TryFrom<i128> + std::str::FromStr> Deserialize<'de> for Integer<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Integer(PhantomData)).map(Self)
    }
}

impl<T: TryFrom<i128> + std::str::FromStr> Visitor<'_> for Integer<PhantomData<T>> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a whole number that fits in `{}`", std::any::type_name::<T>())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
        i128::from(number)
            .try_into()
            .map_err(|_| E::invalid_value(de::Unexpected::Signed(number), &self))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        i128::from(number)
            .try_into()
            .map_err(|_| E::invalid_value(de::Unexpected::Unsigned(number), &self))
    }

    fn visit_str<E: de::Error>(self, digits: &str) -> Result<T, E> {
        digits.parse().map_err(|_| E::invalid_value(de::Unexpected::Str(digits), &self))
    }
}
