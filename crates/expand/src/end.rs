//! Reads one side of `=>`, which may be written in the maze language or as a Rust expression.

use arithmaze_language::syntax::is_keyword;
use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Error, Result};

use crate::expression::begins;
use crate::fold::{Folded, fold};

pub enum EndSyntax {
    /// Tokens for the maze's parser: a literal, `any`, or a mistake that the parser explains better
    /// than rustc would.
    Words,
    /// The value of arithmetic on literals.
    Number(Folded),
    /// A range or a list, in which any arithmetic on literals has been replaced by its value.
    Parts(Vec<Part>),
    /// An expression that only the compiler can evaluate.
    Constant(TokenStream),
}

/// A part of a range or a list.
pub enum Part {
    Tree(TokenTree),
    Number(Folded, Span),
    /// A bracket of a tuple.
    Sign(char, Span),
}

impl EndSyntax {
    pub fn read(tokens: TokenStream) -> Result<Self> {
        if let Some(parts) = with_ranges(tokens.clone())? {
            return Ok(Self::Parts(parts));
        } else if is_words(tokens.clone()) {
            return Ok(Self::Words);
        }
        match fold(tokens.clone()) {
            Some(number) => number.map(Self::Number),
            None => Ok(Self::Constant(without_warning(tokens))),
        }
    }
}

/// Whether an end is in brackets that have a comma directly inside them, and no generic arguments.
pub fn is_tuple(tokens: TokenStream) -> bool {
    let is_bracketed = matches!(&Vec::from_iter(tokens.clone())[..], [TokenTree::Group(_)]);
    let trees = unwrapped(tokens);
    let Some(comma) = trees.iter().position(is_comma).filter(|_| is_bracketed) else {
        return false;
    };
    !has_angle(&trees[..comma]) || fold(stream(&trees[..comma])).is_some()
}

fn has_angle(trees: &[TokenTree]) -> bool {
    (0..trees.len()).any(|at| begins(&trees[at..], "<"))
}

fn is_comma(tree: &TokenTree) -> bool {
    matches!(tree, TokenTree::Punct(sign) if sign.as_char() == ',')
}

/// Reads an end of a maze whose start is a tuple. Each item of a tuple is read as an end by itself is.
pub fn tuples(tokens: TokenStream) -> Result<Vec<Part>> {
    let mut parts = Vec::new();
    for tree in tokens {
        let span = tree.span();
        if !is_tuple(tree.to_token_stream()) {
            parts.push(Part::Tree(tree));
            continue;
        }
        parts.push(Part::Sign('(', span));
        for item in unwrapped(tree.into()).split_inclusive(is_comma) {
            let (item, comma) =
                item.split_at(item.len() - usize::from(item.last().is_some_and(is_comma)));
            let tokens = stream(item);
            match EndSyntax::read(tokens.clone())? {
                EndSyntax::Words => push_trees(&mut parts, item),
                EndSyntax::Parts(mut more) => parts.append(&mut more),
                EndSyntax::Number(number) => parts.push(Part::Number(number, item[0].span())),
                EndSyntax::Constant(_) => {
                    let message = "a tuple cannot hold a named constant\nhelp: write the number, or arithmetic on literals";
                    return Err(Error::new_spanned(tokens, message));
                }
            }
            push_trees(&mut parts, comma);
        }
        parts.push(Part::Sign(')', span));
    }
    Ok(parts)
}

/// Reads an end that is a range or a list, and returns `None` for any other.
///
/// Such an end has `..` or `,` outside brackets. An `i64` expression has those only between generic
/// arguments. `each` is a keyword only before a range.
fn with_ranges(tokens: TokenStream) -> Result<Option<Vec<Part>>> {
    let mut trees = unwrapped(tokens.clone());
    let mut folded = Vec::new();
    if matches!(&trees[..], [TokenTree::Ident(word), _, ..] if word == "each") {
        push_trees(&mut folded, &trees[..1]);
        trees = unwrapped(stream(&trees[1..]));
    }
    if next_joint(&trees).is_none() {
        return Ok(None);
    }
    let mut rest = &trees[..];
    while !rest.is_empty() {
        let (at, length) = next_joint(rest).unwrap_or((rest.len(), 0));
        let part = stream(&rest[..at]);
        match EndSyntax::read(part.clone())? {
            EndSyntax::Words => push_trees(&mut folded, &rest[..at]),
            EndSyntax::Parts(mut parts) => folded.append(&mut parts),
            EndSyntax::Number(number) => folded.push(Part::Number(number, rest[0].span())),
            EndSyntax::Constant(_) if has_angle(&rest[..at]) && length == 1 => {
                return Ok(None);
            }
            // A comma has been written for a semicolon, which the parser explains.
            EndSyntax::Constant(_) if begins_a_statement(rest) => {
                folded.clear();
                push_trees(&mut folded, &unwrapped(tokens));
                return Ok(Some(folded));
            }
            EndSyntax::Constant(_) => {
                let message = "a range or a list cannot hold a named constant\nhelp: write the number, or arithmetic on literals";
                return Err(Error::new_spanned(part, message));
            }
        }
        push_trees(&mut folded, &rest[at..at + length]);
        rest = &rest[at + length..];
    }
    Ok(Some(folded))
}

/// The index of the first `..=`, `..` or `,`, and how many tokens it has.
fn next_joint(trees: &[TokenTree]) -> Option<(usize, usize)> {
    for at in 0..trees.len() {
        for sign in &["..=", "..", ","] {
            if begins(&trees[at..], sign) {
                return Some((at, sign.len()));
            }
        }
    }
    None
}

fn push_trees(parts: &mut Vec<Part>, trees: &[TokenTree]) {
    for tree in trees {
        parts.push(Part::Tree(tree.clone()));
    }
}

fn stream(trees: &[TokenTree]) -> TokenStream {
    let mut stream = TokenStream::new();
    for tree in trees {
        tree.to_tokens(&mut stream);
    }
    stream
}

/// Whether some tokens begin with a keyword, or with a room and the arrow of a corridor.
fn begins_a_statement(trees: &[TokenTree]) -> bool {
    let [TokenTree::Ident(word), rest @ ..] = trees else { return false };
    is_keyword(&word.to_string()) || begins(rest, "->") || begins(rest, "<-")
}

fn is_words(tokens: TokenStream) -> bool {
    let mut trees = unwrapped(tokens);
    if begins(&trees, "-") || begins(&trees, "+") {
        trees = unwrapped(stream(&trees[1..]));
    }
    match &trees[..] {
        [] | [TokenTree::Literal(_)] => true,
        // Only lower-case `any` is the keyword, since `ANY` could be a constant.
        [TokenTree::Ident(word)] => word == "any" || word == "r#any",
        [TokenTree::Ident(word), ..] if word == "if" || word == "match" => false,
        // A name or a literal followed by another, as in `2012 division floor`, is no Rust
        // expression.
        [TokenTree::Ident(_) | TokenTree::Literal(_), rest @ ..] => match &rest[0] {
            TokenTree::Ident(word) => word != "as",
            other => matches!(other, TokenTree::Literal(_)),
        },
        _ => false,
    }
}

/// Removes any parentheses or invisible delimiters that enclose all of the tokens.
fn unwrapped(mut tokens: TokenStream) -> Vec<TokenTree> {
    loop {
        let trees = Vec::from_iter(tokens);
        match &trees[..] {
            [TokenTree::Group(group)]
                if matches!(group.delimiter(), Delimiter::Parenthesis | Delimiter::None) =>
            {
                tokens = group.stream();
            }
            _ => return trees,
        }
    }
}

/// Gives any brackets that enclose the whole expression the macro's span, so that they do not trip
/// `unused_parens`.
fn without_warning(tokens: TokenStream) -> TokenStream {
    match &Vec::from_iter(tokens.clone())[..] {
        [TokenTree::Group(group)] if group.delimiter() != Delimiter::None => {
            Group::new(group.delimiter(), group.stream()).into_token_stream()
        }
        _ => tokens,
    }
}
