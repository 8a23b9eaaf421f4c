//! Reads one side of `=>`, which may be the maze language's or Rust's.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::ToTokens;
use syn::Result;

use crate::fold::{begins, fold};

pub enum End {
    /// A literal, `any`, or a slip that the maze's parser explains better than rustc would.
    Words,
    /// Arithmetic on literals.
    Number(i64),
    /// An expression that only the compiler can evaluate.
    Constant(TokenStream),
}

impl End {
    pub fn read(tokens: TokenStream) -> Result<Self> {
        if is_words(tokens.clone()) {
            return Ok(Self::Words);
        }
        match fold(tokens.clone()) {
            Some(number) => number.map(Self::Number),
            None => Ok(Self::Constant(without_warning(tokens))),
        }
    }
}

fn is_words(tokens: TokenStream) -> bool {
    let mut trees = unwrapped(tokens);
    if begins(&trees, "-") || begins(&trees, "+") {
        trees = unwrapped(trees.drain(1..).collect());
    }
    match &trees[..] {
        [] | [TokenTree::Literal(_)] => true,
        // Unlike in a file, `ANY` could be a constant.
        [TokenTree::Ident(word)] => word == "any" || word == "r#any",
        [TokenTree::Ident(word), ..] if word == "if" || word == "match" => false,
        // No expression goes on like `2012 division floor` or `1,000`.
        [TokenTree::Ident(_) | TokenTree::Literal(_), rest @ ..] => match &rest[0] {
            TokenTree::Ident(word) => word != "as",
            TokenTree::Literal(_) => true,
            _ => begins(rest, ","),
        },
        _ => false,
    }
}

/// The tokens less any round or invisible brackets that go round them all.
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

/// Makes brackets round the whole the macro's own, so that they do not trip `unused_parens`.
fn without_warning(tokens: TokenStream) -> TokenStream {
    match &Vec::from_iter(tokens.clone())[..] {
        [TokenTree::Group(group)] if group.delimiter() != Delimiter::None => {
            Group::new(group.delimiter(), group.stream()).into_token_stream()
        }
        _ => tokens,
    }
}
