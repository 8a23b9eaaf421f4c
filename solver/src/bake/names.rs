//! Turns users' names into Rust's.

use std::collections::BTreeMap;

use crate::Error;
use crate::words::quoted;

/// The constants in one output file, each with the maze that it is for.
#[derive(Default)]
pub(super) struct Identifiers(BTreeMap<String, String>);

impl Identifiers {
    pub fn claim(&mut self, name: &str, suffix: &str) -> Result<String, Error> {
        let identifier = identifier(name)? + suffix;
        match self.0.insert(identifier.clone(), name.into()) {
            None => Ok(identifier),
            Some(other) => Err(Error::new(format!(
                "the mazes {} and {} would both give the constant `{identifier}`",
                quoted(&other),
                quoted(name)
            ))
            .with_help("rename one of them")),
        }
    }
}

/// `2-hard` becomes `MAZE_2_HARD`. No keyword is all capitals, so `type` is safe as `TYPE`.
fn identifier(name: &str) -> Result<String, Error> {
    let name_in_capitals = name.to_uppercase();
    let words: Vec<&str> = name_in_capitals
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let identifier = words.join("_");
    if identifier.is_empty() || !words.iter().flat_map(|word| word.chars()).all(is_safe) {
        return Err(Error::new(format!(
            "cannot make the name of a constant from {}",
            quoted(name)
        ))
        .with_help("rename the file, or give it a name with `Bake::maze`"));
    }
    let needs_prefix = identifier.starts_with(|c: char| c.is_ascii_digit()) || identifier == "ALL";
    Ok(if needs_prefix { format!("MAZE_{identifier}") } else { identifier })
}

/// Letters and digits that Rust takes in an identifier without a warning: those of common
/// Latin, Greek, Cyrillic, kana, Han and Hangul text.
fn is_safe(c: char) -> bool {
    c.is_ascii()
        || matches!(c, 'À'..='ı' | 'Ĵ'..='ľ' | 'Ł'..='ň' | 'Ŋ'..='ž' | 'Ά'..='Ω' | 'Ѐ'..='Я')
        || matches!(c, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ー' | '\u{4e00}'..='\u{9fa5}' | '가'..='힣')
}

/// The path to a dependency or a re-export, from its name in `Cargo.toml` or in Rust.
pub(super) fn crate_path(name: &str) -> Result<String, Error> {
    let path = name.trim_start_matches("::").replace('-', "_");
    let is_identifier = |segment: &str| {
        segment.starts_with(|c: char| c.is_alphabetic() || c == '_')
            && segment.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    if !path.split("::").all(is_identifier) {
        return Err(Error::new(format!("{} is not the name of a crate", quoted(name)))
            .with_help("give the key that `Cargo.toml` has for the `arithmaze` dependency"));
    }
    Ok(if path.split("::").next() == Some("crate") { path } else { format!("::{path}") })
}

/// A key that sorts `level2` before `level10`.
pub(super) fn natural_order(name: &str) -> Vec<u8> {
    let name = name.to_lowercase();
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.flat_map(|run| {
        let padding = if run[0].is_ascii_digit() { 24_usize.saturating_sub(run.len()) } else { 0 };
        std::iter::repeat_n(b'0', padding).chain(run.iter().copied())
    })
    .collect()
}
