//! Unwraps a call as the `macro_rules!` wrapper hands it on, and wraps its result or its error.

use arithmaze_expand::Macro;
use proc_macro2::{Group, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::{ParseStream, Parser};
use syn::{Error, Result, token};

/// Expands one call. `tokens` come from the `macro_rules!` wrapper in `arithmaze`: first the path
/// of that crate, and then each of the user's token trees in brackets.
pub fn expand(which: Macro, tokens: TokenStream) -> TokenStream {
    let contents = (|tokens: ParseStream<'_>| contents(which, tokens)).parse2(tokens);
    let contents = contents.unwrap_or_else(compile_error);
    match which {
        Macro::AssertImpossible => quote!(const _: () = { #contents };),
        // `asm!` and `concat!` need a bare literal.
        Macro::UnrollText => contents,
        _ => quote!({ #contents }),
    }
}

fn contents(which: Macro, tokens: ParseStream<'_>) -> Result<TokenStream> {
    let mut root = TokenStream::new();
    while !tokens.peek(token::Bracket) && !tokens.is_empty() {
        tokens.parse::<TokenTree>()?.to_tokens(&mut root);
    }
    let mut trees = Vec::new();
    while !tokens.is_empty() {
        trees.push(tokens.parse::<Group>()?.stream());
    }
    arithmaze_expand::expand(which, root, &trees)
}

/// syn calls `::core::compile_error!`, which a crate of the 2015 edition cannot find. The bare
/// name works in every edition, even with no prelude.
fn compile_error(error: Error) -> TokenStream {
    let mut call = TokenStream::new();
    for tree in error.into_compile_error() {
        if !call.is_empty() || matches!(&tree, TokenTree::Ident(name) if name == "compile_error") {
            tree.to_tokens(&mut call);
        }
    }
    call
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What a macro expands to, with no spaces. Its input is bracketed as the `macro_rules!` wrapper does.
    fn expanded(which: Macro, maze: &str) -> String {
        let mut tokens = quote!(mazes);
        let mut fragment = TokenStream::new();
        for tree in maze.parse::<TokenStream>().unwrap() {
            let is_joined = matches!(&tree, TokenTree::Punct(sign) if sign.spacing() == proc_macro2::Spacing::Joint);
            fragment.extend([tree]);
            if !is_joined {
                let fragment = std::mem::take(&mut fragment);
                tokens.extend(quote!([#fragment]));
            }
        }
        expand(which, tokens).to_string().replace(' ', "")
    }

    #[test]
    fn a_solution_is_verified_in_a_named_constant() {
        let rust = expanded(Macro::SolveMaze, "9 => 10");
        assert!(rust.starts_with("{{usemazes::__privateasbaked;const__MAZE:"), "{rust}");
        let solution = "const__SOLUTION:baked::Solution=baked::solution(__MAZE,&[0,1,0,3],10,4,baked::Present(baked::Count::new(1)));";
        assert!(rust.contains(solution) && !rust.contains('#'), "{rust}");
    }

    #[test]
    fn arithmetic_on_literals_expands_as_its_value_does() {
        for which in [Macro::SolveMaze, Macro::Maze, Macro::HintTable, Macro::Certificate] {
            let literal = expanded(which, "9 => 10; values 1..99");
            assert_eq!(expanded(which, "3 * (1 + 2) => 0x8 | 2; values 1..99"), literal);
        }
    }

    #[test]
    fn a_named_constant_is_left_to_const_evaluation() {
        let rust = expanded(Macro::SolveMaze, r#""abc".len() as i64 => 10"#);
        assert!(rust.contains(r#"START:mazes::__private::I64="abc".len()asi64;"#), "{rust}");
        assert!(rust.contains("baked::by_length(") && !rust.contains("TARGET"), "{rust}");
    }

    #[test]
    fn text_is_unescaped_and_stays_text() {
        let rust = expanded(Macro::Maze, r##"1 => 2; title "\x41\u{22}"; buttons +1 as r#"\"#"##);
        assert!(
            rust.contains(r#"title:baked::Present("A\"")"#) && rust.contains(r#""keypad\\""#),
            "{rust}"
        );
    }

    #[test]
    fn the_compiler_checks_that_jugs_of_2_and_6_cannot_measure_5() {
        let jugs = "numbers a in 0..=2, b in 0..=6; (0, 0) => (any, 5);
            buttons a = 2, b = 6, a = 0, b = 0, pour a into b, pour b into a";
        assert!(expanded(Macro::AssertImpossible, jugs).contains("baked::verified_certificate("));
    }

    #[test]
    fn a_mistake_is_one_error_in_the_place_of_the_value() {
        let rust = expanded(Macro::SolveMaze, "1 => 2; divison floor");
        assert!(rust.starts_with("{compile_error!{\"unknownstatement`divison`"), "{rust}");
        let rust = expanded(Macro::AssertImpossible, "9 => 10");
        assert!(rust.starts_with("const_:()={compile_error!{\"thismazeisnotimpossible"), "{rust}");
    }
}
