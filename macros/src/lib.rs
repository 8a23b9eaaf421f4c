//! The procedural half of the `arithmaze` macros. Use them through that crate, which
//! documents them and hands their input on.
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

use proc_macro::TokenStream;

use expand::expand;
use which::Macro;

macro_rules! entry_points {
    ($($name:ident: $which:ident),* $(,)?) => {$(
        #[doc(hidden)]
        #[proc_macro]
        pub fn $name(input: TokenStream) -> TokenStream {
            expand(Macro::$which, input.into()).into()
        }
    )*};
}

entry_points! {
    solve_maze: SolveMaze,
    solve_table: SolveTable,
    unroll_maze: UnrollMaze,
    unroll_text: UnrollText,
    maze: Maze,
    assert_impossible: AssertImpossible,
    verify_path: VerifyPath,
    hint_table: HintTable,
    certificate: Certificate,
}
