//! The procedural half of the `arithmaze` macros. Use them through that crate, which
//! documents them and passes its own path as their first token.
//!
//! They use `proc_macro` directly: `syn` and `quote` would take half of a user's clean build.

mod error;
mod expand;
mod expression;
mod input;
mod lex;

use proc_macro::TokenStream;

use expand::{Macro, expand};

#[doc(hidden)]
#[proc_macro]
pub fn solve_maze(input: TokenStream) -> TokenStream {
    expand(Macro::SolveMaze, input)
}

#[doc(hidden)]
#[proc_macro]
pub fn maze(input: TokenStream) -> TokenStream {
    expand(Macro::Maze, input)
}

#[doc(hidden)]
#[proc_macro]
pub fn assert_impossible(input: TokenStream) -> TokenStream {
    expand(Macro::AssertImpossible, input)
}

#[doc(hidden)]
#[proc_macro]
pub fn verify_path(input: TokenStream) -> TokenStream {
    expand(Macro::VerifyPath, input)
}

#[doc(hidden)]
#[proc_macro]
pub fn hint_table(input: TokenStream) -> TokenStream {
    expand(Macro::HintTable, input)
}

#[doc(hidden)]
#[proc_macro]
pub fn certificate(input: TokenStream) -> TokenStream {
    expand(Macro::Certificate, input)
}
