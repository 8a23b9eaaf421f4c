//! Joins the user's strings into one literal, with a line for each move of an answer.

use std::fmt::Write;

use arithmaze_core::raw::SolutionRef;
use proc_macro2::{Ident, Literal, TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::{LitStr, Result, Token};

use crate::input::Input;
use crate::unroll::Blocks;

const HELP: &str =
    r#"a block here is a list of strings and the operand's name, as in `{ "addi {r}, {r}, ", n }`"#;

/// The literal for a solution. Every block is read, even if the solution does not use it.
pub fn literal(
    input: &Input,
    blocks: &Blocks<'_>,
    solution: &SolutionRef<'_>,
) -> Result<TokenStream> {
    // A string literal cannot hold a const check, so the verifier runs here.
    let verified = solution.maze.verify().and_then(|()| solution.verify_path());
    verified.map_err(|error| input.refusal(&format_args!("a bug in arithmaze: {error}")))?;
    let mut lines = Vec::new();
    for block in blocks.all() {
        let TokenTree::Group(group) = block.code else { unreachable!("a block is a group") };
        lines.push((|parts: ParseStream<'_>| line(parts, block.operand)).parse2(group.stream())?);
    }
    let mut text = String::new();
    for corridor in solution.path.corridors() {
        _ = writeln!(text, "{}", lines[usize::from(corridor)]);
    }
    Ok(Literal::string(&text).into_token_stream())
}

/// Joins the parts of one block. `operand` is the operand's name and its value, if it has a name.
fn line(parts: ParseStream<'_>, operand: Option<(&TokenTree, i64)>) -> Result<String> {
    let mut line = String::new();
    while !parts.is_empty() {
        let wrong = parts.error(format!("expected a string, or the operand's name\nhelp: {HELP}"));
        if parts.peek(LitStr) {
            line += &parts.parse::<LitStr>()?.value();
        } else {
            match (parts.parse::<Ident>(), operand) {
                (Ok(word), Some((name, value))) if word == name.to_string() => {
                    _ = write!(line, "{value}");
                }
                _ => return Err(wrong),
            }
        }
        if !parts.is_empty() {
            parts.parse::<Token![,]>()?;
        }
    }
    Ok(line)
}
