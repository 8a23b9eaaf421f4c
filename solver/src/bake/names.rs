//! Turns users' names into Rust's.

use std::collections::BTreeMap;

use proc_macro2::Ident;
use quote::format_ident;

use crate::Error;
use arithmaze_language::words::quoted;

/// The constants in one output file, each with the maze that it is for.
#[derive(Default)]
pub(super) struct Identifiers(BTreeMap<String, String>);

impl Identifiers {
    pub fn claim(&mut self, name: &str, suffix: &str) -> Result<Ident, Error> {
        let identifier = identifier(name)? + suffix;
        match self.0.insert(identifier.clone(), name.into()) {
            None => Ok(format_ident!("{identifier}")),
            Some(other) => Err(Error::new(format!(
                "the mazes {} and {} would both give the constant `{identifier}`",
                quoted(&other),
                quoted(name)
            ))
            .with_help("rename one of them")),
        }
    }

    /// Items that keep `mixed_script_confusables` quiet. It objects to a script of which a crate
    /// uses only letters that look like another's, such as `СОН`, and it cannot be allowed here.
    pub fn script_witnesses(&self) -> String {
        let mut items = String::new();
        for (letters, witness) in [
            ('Ά'..='ω', 'Ψ'),
            ('Ѐ'..='ӿ', 'Я'),
            ('ぁ'..='ゖ', 'ぬ'),
            ('ァ'..='ー', 'ネ'),
            ('\u{4e00}'..='\u{9fa5}', '迷'),
            ('가'..='힣', '길'),
        ] {
            if self.0.keys().any(|name| name.contains(|c| letters.contains(&c))) {
                items += "const _";
                items.push(witness);
                items += ": () = ();\n";
            }
        }
        items
    }
}

/// `2-hard` becomes `MAZE_2_HARD`. No keyword is all capitals, so `type` is safe as `TYPE`.
/// A letter that Rust might refuse or warn about is spelled as its code, as in `U05D0`.
fn identifier(name: &str) -> Result<String, Error> {
    let name_in_capitals = name.to_uppercase();
    let spell = |c| if is_safe(c) { String::from(c) } else { format!("U{:04X}", u32::from(c)) };
    let words =
        name_in_capitals.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let identifier =
        words.map(|word| word.chars().map(spell).collect()).collect::<Vec<String>>().join("_");
    if identifier.is_empty() {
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
        || matches!(c, 'À'..='ı' | 'Ĵ'..='ľ' | 'Ł'..='ň' | 'Ŋ'..='ž' | 'Ά'..='Ω' | 'Ѐ'..='Я' | 'Ạ'..='ỹ')
        || matches!(c, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ー' | '\u{4e00}'..='\u{9fa5}' | '가'..='힣')
        || "ȘȚƠƯƏΪΫҐҒҖҚҢҮҰҲҺӘӨ".contains(c)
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
