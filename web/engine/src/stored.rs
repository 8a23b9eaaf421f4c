//! Reads the mazes of links, sets and pupils' pages, which some release has printed.
//!
//! The stored text never changes, because a player's work is filed under it.

use arithmaze_solver::{Error, Maze};

/// What may follow the terms of a printed operation.
const AFTER_TERMS: [&str; 5] = [",", " when ", " cost ", " uses ", " as "];

/// Reads a stored maze.
///
/// Early releases printed a lone button or tile such as `+4 shr 2` with no brackets, and that is
/// now refused as ambiguous. In printed text it is always one operation.
pub fn maze(printed: &str) -> Result<Maze, Error> {
    printed.parse().or_else(|error| {
        let migrated: Vec<String> = statements(printed).map(with_brackets).collect();
        migrated.join(";").parse().map_err(|_| error)
    })
}

/// Splits printed text at each `;` that is not in quotes.
fn statements(printed: &str) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let mut is_escaped = false;
    printed.split(move |c| {
        is_quoted ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        c == ';' && !is_quoted
    })
}

/// Puts brackets round the terms of a statement's first button or tile, if they have a space.
fn with_brackets(statement: &str) -> String {
    let Some((keyword @ ("buttons" | "row"), list)) = statement.trim_start().split_once(' ') else {
        return statement.into();
    };
    let end = AFTER_TERMS.iter().filter_map(|word| list.find(word)).min().unwrap_or(list.len());
    let (terms, rest) = list.split_at(end);
    if terms.contains(' ') { format!("{keyword} ({terms}){rest}") } else { statement.into() }
}
