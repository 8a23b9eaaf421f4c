//! The procedural half of the `arithmaze` macros. Use them through that crate, which
//! documents them and hands their input on.
//!
//! This crate only unwraps a call and wraps its result, and `arithmaze-expand` does the rest. Cargo
//! cannot begin a procedural macro until its dependencies are wholly compiled, but it can begin a
//! library sooner, so this split shortens a user's first build.

mod call;

use proc_macro::TokenStream;

use arithmaze_expand::Macro;
use call::expand;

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
