//! Tells a block that does something from a block that gives a value.
//!
//! A macro sees no types, so this goes by syntax. It errs toward "a value", because a wrong warning
//! would break a program that denies warnings.

use proc_macro2::{Delimiter, TokenTree};

use crate::fold::begins;

const ASSIGNMENTS: [&str; 11] = ["=", "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=", "<<=", ">>="];
/// A statement that begins with one of these never finishes, so its block may have any type.
const DIVERGING: [&str; 7] =
    ["break", "continue", "panic", "return", "todo", "unimplemented", "unreachable"];

/// Whether a block ends in a semicolon or an assignment.
pub fn is_statement(block: &TokenTree) -> bool {
    let TokenTree::Group(block) = block else { return false };
    let trees = Vec::from_iter(block.stream());
    let is_semicolon = |tree: &TokenTree| begins(std::slice::from_ref(tree), ";");
    let last = trees.rsplit(is_semicolon).find(|part| !part.is_empty()).unwrap_or_default();
    if trees.last().is_some_and(is_semicolon) {
        return !last.iter().any(|tree| DIVERGING.iter().any(|word| is_word(tree, word)));
    }
    match last {
        [inner @ TokenTree::Group(group)] => {
            group.delimiter() != Delimiter::Bracket && is_statement(inner)
        }
        [keyword, inner] if is_word(keyword, "unsafe") => is_statement(inner),
        _ => is_assignment(last),
    }
}

/// Whether an expression is a place, such as `*total` or `self.cells[0]`, and then an assignment.
fn is_assignment(expression: &[TokenTree]) -> bool {
    let is_in_place = |tree: &&TokenTree| match tree {
        TokenTree::Punct(sign) => sign.as_char() == '.',
        _ => !is_word(tree, "let"),
    };
    let rest = &expression[usize::from(begins(expression, "*"))..];
    let (place, rest) = rest.split_at(rest.iter().take_while(is_in_place).count());
    let is_range = matches!(place.last(), Some(TokenTree::Punct(_)));
    !is_range && !begins(rest, "==") && ASSIGNMENTS.iter().any(|operator| begins(rest, operator))
}

fn is_word(tree: &TokenTree, word: &str) -> bool {
    matches!(tree, TokenTree::Ident(ident) if ident == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reads_as_statement(body: &str) -> bool {
        let block: proc_macro2::TokenStream = format!("{{ {body} }}").parse().unwrap();
        is_statement(&block.into_iter().next().unwrap())
    }

    #[test]
    fn assignments_and_semicolons_are_statements() {
        for body in [
            "y += y",
            "y <<= n",
            "*y = y.wrapping_add(x)",
            "self.cells[0].1 -= 1",
            "let z = y; y = z + z",
            "log.push(1);",
            "unsafe { emit(); }",
        ] {
            assert!(reads_as_statement(body), "{body}");
        }
    }

    #[test]
    fn values_are_not() {
        for body in [
            "",
            "Op::Shl(n)",
            "Op { by: 1 }",
            "y == 1",
            "y <= 1",
            "0..=n",
            "[0; 4]",
            "let z = 1; Op::Add(z)",
            "if let Some(z) = y { z } else { 0 }",
            "|y: &mut u8| *y += 1",
            "std::unreachable!();",
        ] {
            assert!(!reads_as_statement(body), "{body}");
        }
    }
}
