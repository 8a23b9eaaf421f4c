//! Small helpers for messages.

use arithmaze_core::Escaped;

/// `1_000_000`, as Rust and the maze language both write it. Short numbers stay whole.
pub(crate) fn grouped(number: impl Into<i128>) -> String {
    let number = number.into();
    let digits = group(number.unsigned_abs());
    if number < 0 { format!("-{digits}") } else { digits }
}

pub(crate) fn group(number: u128) -> String {
    let mut digits = number.to_string();
    let mut at = if digits.len() > 4 { digits.len() } else { 0 };
    while at > 3 {
        at -= 3;
        digits.insert(at, '_');
    }
    digits
}

/// A user's text in backticks, on one line, and cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(48) {
        Some((cut, _)) => format!("`{}…`", Escaped::line(&text[..cut])),
        None => format!("`{}`", Escaped::line(text)),
    }
}

/// `a`, `a or b`, `a, b or c`. A long list is cut short.
pub(crate) fn one_of(items: impl IntoIterator<Item = String>) -> String {
    either(items.into_iter().collect())
}

fn either(mut items: Vec<String>) -> String {
    const SHOWN: usize = 12;
    if items.len() > SHOWN {
        items.truncate(SHOWN + 1);
        items[SHOWN] = "another".into();
    }
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, rest)) => format!("{} or {last}", rest.join(", ")),
        None => "nothing".into(),
    }
}

/// The candidate that `word` is most likely a slip for.
pub(crate) fn closest<'a>(word: &str, candidates: &[&'a str]) -> Option<&'a str> {
    let letters = |text: &str| text.to_lowercase().chars().collect::<Vec<_>>();
    let word = letters(word);
    let (mut best, mut too_far) =
        (None, word.len().div_ceil(3).min(3).min(word.len().saturating_sub(1)) + 1);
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
    let mut row: Vec<usize> = (0..=b.len()).collect();
    for (i, x) in a.iter().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], i + 1);
        for (j, y) in b.iter().enumerate() {
            let best = (diagonal + usize::from(x != y)).min(row[j] + 1).min(row[j + 1] + 1);
            diagonal = std::mem::replace(&mut row[j + 1], best);
        }
    }
    row[b.len()]
}
