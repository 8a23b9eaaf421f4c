//! Writes the user's own blocks in the order of an answer.

use arithmaze_core::raw::{PathRef, TableRef};
use arithmaze_language::syntax::draft::Ranged;
use arithmaze_language::{Problem, Span};
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};
use syn::Result;

use crate::input::Input;

/// Moves in all. The compiler takes about a second for each 10,000.
const MOST_BLOCKS: usize = 200_000;

pub struct Blocks {
    /// For each corridor, its block, and the index of the first corridor that shares its block.
    all: Vec<(TokenStream, usize)>,
}

impl Blocks {
    pub fn new(input: &Input) -> Result<Self> {
        const HELP: &str = "put Rust in braces after each operation, as in `buttons +1 { Op::Inc }, shl n @ 1..=7 { Op::Shl(n) }`";
        let operations = input.draft.corridor_operations();
        if input.draft.layout.is_none() {
            return Err(input.refusal(&format_args!(
                "the classic board has no blocks to unroll\nhelp: {HELP}"
            )));
        }
        let (mut all, mut last) = (Vec::new(), (Span::NOWHERE, 0));
        for (index, operation) in operations.into_iter().enumerate() {
            let missing =
                || input.problem(Problem::new(operation.span, "this operation has no block", HELP));
            let span = operation.block.ok_or_else(missing)?;
            let block = input.lexed.original(span).ok_or_else(missing)?;
            // With no suffix, the number takes whichever type the block needs.
            let expression = match operation.ranged {
                Some(Ranged { number, name: Some(name) }) => {
                    let (name, number) =
                        (input.lexed.original(name), Literal::i64_unsuffixed(number));
                    quote!({ match #number { #name => #block } })
                }
                _ => block.to_token_stream(),
            };
            last = if last.0 == span { last } else { (span, index) };
            all.push((expression, last.1));
        }
        Ok(Self { all })
    }

    /// The array of one answer's blocks.
    pub fn of_path(&self, path: PathRef<'_>) -> TokenStream {
        self.array(path, self.unused(&[path]))
    }

    /// The array of a slice for each entry.
    pub fn of_table(&self, table: &TableRef<'_>, input: &Input) -> Result<TokenStream> {
        let mut paths = Vec::new();
        for value in table.first..=table.last {
            let impossible = format!(
                "the entry for {value} is impossible, so it has no blocks\nhelp: narrow the range, or use `solve_table!`, which gives `None` for it"
            );
            paths.push(table.get(value).ok_or_else(|| input.refusal(&impossible))?.path);
        }
        if paths.iter().map(PathRef::len).sum::<usize>() > MOST_BLOCKS {
            return Err(input.refusal(&format_args!("these answers have over {MOST_BLOCKS} moves in all\nhelp: narrow the range, or use `solve_table!`")));
        }
        let (mut unused, host) =
            (self.unused(&paths), paths.iter().position(|path| !path.is_empty()).unwrap_or(0));
        let mut arrays = paths.iter().enumerate().map(|(index, &path)| {
            self.array(path, if index == host { std::mem::take(&mut unused) } else { Vec::new() })
        });
        // The first is made a slice, and the rest follow. A cast would keep the blocks' type from being inferred.
        let first = arrays.next();
        Ok(quote!([if false { let none: &[_] = &[]; none } else { &#first } #(, &#arrays)*]))
    }

    /// An expression for each block that no path has.
    fn unused(&self, paths: &[PathRef<'_>]) -> Vec<&TokenStream> {
        let mut is_used = vec![false; self.all.len()];
        for corridor in paths.iter().flat_map(|path| path.corridors()) {
            is_used[self.all[usize::from(corridor)].1] = true;
        }
        let firsts = self
            .all
            .iter()
            .enumerate()
            .filter(|&(index, (_, first))| index == *first && !is_used[index]);
        firsts.map(|(_, (expression, _))| expression).collect()
    }

    /// The unused blocks go in branches that are never taken. There they are held to the type of
    /// the rest, and what they name is not dead code.
    fn array(&self, path: PathRef<'_>, mut unused: Vec<&TokenStream>) -> TokenStream {
        let mut elements = path.corridors().map(|corridor| &self.all[usize::from(corridor)].0);
        match (elements.next(), unused.pop()) {
            (first, None) => quote!([#first #(, #elements)*]),
            (Some(first), Some(last)) => {
                quote!([if true #first #(else if false #unused)* else #last #(, #elements)*])
            }
            (None, Some(last)) => {
                quote!((if false { [#(if false #unused else)* #last; 0] } else { [] }))
            }
        }
    }
}
