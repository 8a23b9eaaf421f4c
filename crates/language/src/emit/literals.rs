//! Writes small values as Rust.

use std::fmt::Debug;

use arithmaze_core::Term;
use arithmaze_core::raw::{Run, Transition};

use crate::words::grouped;

/// A slice with a line for each of some rows.
pub(super) fn slice<T: Copy>(rows: &[T], row: &dyn Fn(T) -> String) -> String {
    lines(rows.len(), &|index| row(rows[index]))
}

pub(super) fn lines(count: usize, line: &dyn Fn(usize) -> String) -> String {
    let mut slice = String::from("&[");
    for index in 0..count {
        slice.push_str("\n        ");
        slice.push_str(&line(index));
        slice.push(',');
    }
    slice + "]"
}

pub(crate) fn option(value: Option<String>) -> String {
    value.map_or("raw::Absent".into(), |value| format!("raw::Present({value})"))
}

pub(super) fn run(run: Run) -> String {
    format!("raw::Run {{ start: {}, end: {} }}", grouped(run.start), grouped(run.end))
}

pub(super) fn transition(Transition { corridor, to }: Transition) -> String {
    format!("raw::Transition {{ corridor: {corridor}, to: {to} }}")
}

/// A variant of an enum, from its derived `Debug`, with long numbers grouped for Clippy.
pub(super) fn debugged(owner: &str, variant: &dyn Debug) -> String {
    let (mut rust, debugged) = (format!("raw::{owner}::"), format!("{variant:?}"));
    for part in debugged.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let part = String::from_utf8_lossy(part);
        rust += &part.parse().map_or_else(|_| part.to_string(), |number: i128| grouped(number));
    }
    rust
}

pub(super) fn term(term: Term) -> String {
    // The fields of `Digits` are private. Any other operand is a number, which `Debug` writes.
    match term {
        Term::Append(more) => format!("raw::Term::Append(raw::digits(\"{more}\"))"),
        Term::Remove(old) => format!("raw::Term::Remove(raw::digits(\"{old}\"))"),
        Term::Replace(old, new) => {
            format!("raw::Term::Replace(raw::digits(\"{old}\"), raw::digits(\"{new}\"))")
        }
        _ => debugged("Term", &term),
    }
}

/// A string literal in plain ASCII, so that no lint about Unicode can object to it.
pub fn string(text: &str) -> String {
    format!("\"{}\"", text.escape_default())
}

/// One byte string compiles some twenty times as fast as an array of numbers.
pub fn byte_string(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"0123456789abcdef";
    let mut text = br"\x00".repeat(bytes.len());
    let (out, mut index) = (&mut text[..], 0);
    while index < bytes.len() {
        out[4 * index + 2] = DIGITS[bytes[index] as usize / 16];
        out[4 * index + 3] = DIGITS[bytes[index] as usize % 16];
        index += 1;
    }
    format!("b\"{}\"", String::from_utf8_lossy(&text))
}
