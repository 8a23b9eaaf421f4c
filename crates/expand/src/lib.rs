//! Expands the `arithmaze` macros: Rust's tokens in, and constants or a spanned error out.
//!
//! This crate is not public API: depend on `arithmaze`.
//!
//! | stage | does |
//! |---|---|
//! | `lex`, `spacing` | turn Rust's tokens into the maze language's |
//! | `end`, `expression`, `fold` | tell a start or target from an expression, and work out plain arithmetic |
//! | `input` | parses the maze, with its file, and places errors |
//! | `valid` | refuses statements that the macro does not take |
//! | `search`, `expand` | solve it, and write the constants |
//! | `verify` | checks a written answer |
//! | `text` | joins the user's strings in the order of an answer |
//! | `unroll` | writes the user's own blocks in the order of an answer |

#![expect(missing_docs, clippy::missing_errors_doc, reason = "this crate is not public API")]

extern crate proc_macro;

mod end;
mod expand;
mod expression;
mod fold;
mod input;
mod lex;
mod search;
mod spacing;
mod text;
mod unroll;
mod valid;
mod verify;
mod which;

pub use expand::expand;
pub use which::Macro;
