//! Small helpers for reading words and for writing messages.

use arithmaze_core::Escaped;
use arithmaze_core::raw::{Grouped, OneOf};

/// The longest start of a text whose characters are all wanted. The test is a pointer, so that the
/// search for the first other character is compiled only once.
pub(crate) fn prefix(text: &str, is_wanted: fn(char) -> bool) -> &str {
    for (index, c) in text.char_indices() {
        if !is_wanted(c) {
            return &text[..index];
        }
    }
    text
}

/// The number that some digits spell, leaving out any `_`. It stops growing far beyond 64 bits, so that
/// the caller can refuse it as too large.
pub(crate) fn value_of_digits(digits: &str, radix: u32) -> i128 {
    let mut number = 0;
    for c in digits.chars() {
        if let Some(digit) = c.to_digit(radix) {
            number = (number * i128::from(radix) + i128::from(digit)).min(1 << 70);
        }
    }
    number
}

pub(crate) fn starts_with_digit(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9', ..])
}

/// See [`Grouped`].
pub fn grouped(number: impl Into<i128>) -> String {
    let number = number.into();
    format!("{}{}", if number < 0 { "-" } else { "" }, Grouped(number.unsigned_abs()))
}

/// A user's text in backticks, on one line, and cut short if it is long.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(48) {
        Some((cut, _)) => format!("`{}…`", Escaped::line(&text[..cut])),
        None => format!("`{}`", Escaped::line(text)),
    }
}

/// Lists `count` alternatives, as [`OneOf`] does. `item` gives the text of each.
pub(crate) fn one_of(count: usize, item: &dyn Fn(usize) -> String) -> String {
    let mut items = Vec::new();
    for index in 0..count {
        items.push(item(index));
    }
    OneOf(&items).to_string()
}

/// The candidate that `word` is most likely a misspelling of, if any is close enough.
pub(crate) fn closest<'a>(word: &str, candidates: &[&'a str]) -> Option<&'a str> {
    let letters = |text: &str| {
        let mut letters = Vec::new();
        for letter in text.to_lowercase().chars() {
            letters.push(letter);
        }
        letters
    };
    let word = letters(word);
    let mut best = None;
    let mut too_far = word.len().div_ceil(3).min(3).min(word.len().saturating_sub(1)) + 1;
    for &candidate in candidates {
        let letters = letters(candidate);
        if letters.len().abs_diff(word.len()) < too_far {
            let distance = edit_distance(&word, &letters);
            if distance < too_far {
                (best, too_far) = (Some(candidate), distance);
            }
        }
    }
    best
}

fn edit_distance(a: &[char], b: &[char]) -> usize {
    let mut row = Vec::new();
    while row.len() <= b.len() {
        row.push(row.len());
    }
    for (i, x) in a.iter().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], i + 1);
        for (j, y) in b.iter().enumerate() {
            let best = (diagonal + usize::from(x != y)).min(row[j] + 1).min(row[j + 1] + 1);
            diagonal = std::mem::replace(&mut row[j + 1], best);
        }
    }
    row[b.len()]
}
