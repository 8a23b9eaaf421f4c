//! Writes the user's own blocks in the order of an answer.

use std::ops::RangeInclusive;

use arithmaze_core::raw::{Board, PathRef, TableRef};
use arithmaze_language::syntax::draft::{Draft, Ranged, WrittenOperation};
use arithmaze_language::{Problem, Span};
use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::{Lifetime, Result};

use crate::input::Input;

/// The most moves that one call unrolls. The compiler takes about a second for each 10,000.
const MOST_BLOCKS: usize = 200_000;
/// The operands that fit in every integer type.
const ALWAYS_FITS: RangeInclusive<i64> = 0..=127;
const HELP: &str = "put braces after each operation, as in `buttons +1 { Op::Inc }, shl n @ 1..=7 \
                    { Op::Shl(n) }`; for `unroll_text!` they hold strings";

/// The block of each corridor.
pub struct Blocks<'a> {
    input: &'a Input,
    all: Vec<CorridorBlock<'a>>,
}

pub struct CorridorBlock<'a> {
    pub code: &'a TokenTree,
    /// Where the code is. The corridors of a range, or onto a tile, share one block.
    span: Span,
    /// The name that the code has for the corridor's operand, and that operand.
    pub operand: Option<(&'a TokenTree, i64)>,
    /// Whether `cost` uses that name, so that the code need not.
    is_cost: bool,
}

impl<'a> Blocks<'a> {
    /// `draft` has a corridor for each operand: its ranges have been expanded, or narrowed.
    pub fn new(input: &'a Input, draft: &Draft) -> Result<Self> {
        if draft.board.is_none() {
            let message = format!("the classic board has no blocks to unroll\nhelp: {HELP}");
            return Err(input.refusal(&message));
        }
        let mut all = Vec::new();
        for operation in draft.corridor_operations() {
            let missing = || Problem::new(operation.span, "this operation has no block", HELP);
            all.push(CorridorBlock::new(input, operation).ok_or_else(|| input.problem(missing()))?);
        }
        Ok(Self { input, all })
    }

    pub fn all(&self) -> &[CorridorBlock<'a>] {
        &self.all
    }

    /// The array of one answer's blocks.
    pub fn of_path(&self, path: PathRef<'_>) -> TokenStream {
        self.array(path, self.unused(&[path]))
    }

    /// An array with a slice for each entry or, with `select`, a `match` that runs one entry.
    pub fn of_table(&self, board: &Board<'_>, table: &TableRef<'_>) -> Result<TokenStream> {
        let paths = self.paths(board, table)?;
        let mut unused = self.unused(&paths);
        // The unused blocks go in an entry that has moves, if there is one, to share their type.
        let host = paths.iter().position(|path| !path.is_empty()).unwrap_or(0);
        let mut arrays = Vec::new();
        for &path in &paths {
            let unused =
                if arrays.len() == host { std::mem::take(&mut unused) } else { Vec::new() };
            arrays.push(self.array(path, unused));
        }
        let root = &self.input.root;
        let Some(selected) = &self.input.lexed.select else {
            // The `break` makes the first entry a slice, and the others follow. A cast would keep
            // the blocks' type from being inferred, and an `if` would drop the entry too soon.
            let (first, later) = (&arrays[0], &arrays[1..]);
            let label = Lifetime::new("'first", proc_macro2::Span::mixed_site());
            let empty = quote!(#root::__private::no_blocks(0));
            return Ok(
                quote!([#label: { if false { break #label #empty; } &#first } #(, &#later)*]),
            );
        };
        let mut arms = TokenStream::new();
        for (index, array) in arrays.iter().enumerate() {
            let value = Literal::i128_suffixed(i128::from(table.first) + index as i128);
            let has_code = !paths[index].is_empty() || index == host;
            let code = has_code.then(|| quote!(_ = #array;));
            quote!(#value => { #code }).to_tokens(&mut arms);
        }
        let message = format!(
            "`select` has no entry for this value: the entries are {}..={}",
            table.first, table.last
        );
        Ok(quote! {
            match #root::__private::integer(#selected) as #root::__private::I128 {
                #arms
                _ => #root::__private::no_entry(#message),
            }
        })
    }

    fn paths<'t>(&self, board: &Board<'_>, table: &TableRef<'t>) -> Result<Vec<PathRef<'t>>> {
        let (mut paths, mut moves) = (Vec::new(), 0);
        for value in table.first..=table.last {
            let Some(entry) = table.get(board, None, value) else {
                return Err(self.input.refusal(&format_args!(
                    "the entry for {value} is impossible, so it has no blocks\nhelp: narrow the range, or use `solve_table!`, which gives `None` for it"
                )));
            };
            paths.push(entry.path);
            moves += entry.path.len();
        }
        if moves > MOST_BLOCKS {
            return Err(self.input.refusal(&format_args!("these answers have over {MOST_BLOCKS} moves in all\nhelp: narrow the range, or use `solve_table!`")));
        }
        Ok(paths)
    }

    /// An expression for each written block that no path has.
    fn unused(&self, paths: &[PathRef<'_>]) -> Vec<TokenStream> {
        // Blocks are told apart by the index of their token.
        let mut is_written = vec![false; self.input.lexed.tokens.len()];
        for path in paths {
            for corridor in path.corridors() {
                is_written[self.all[usize::from(corridor)].span.start] = true;
            }
        }
        let mut unused = Vec::new();
        for block in &self.all {
            if !std::mem::replace(&mut is_written[block.span.start], true) {
                unused.push(block.expression(None));
            }
        }
        unused
    }

    /// The unused blocks go in branches that are never taken. There they are held to the type of
    /// the rest, and what they name is not dead code.
    fn array(&self, path: PathRef<'_>, mut unused: Vec<TokenStream>) -> TokenStream {
        let mut elements = Vec::new();
        for corridor in path.corridors() {
            let block = &self.all[usize::from(corridor)];
            elements.push(block.expression(block.fit_check(&self.input.root)));
        }
        match (&elements[..], unused.pop()) {
            (_, None) => quote!([#(#elements),*]),
            ([first, later @ ..], Some(last)) => {
                quote!([if true #first #(else if false #unused)* else #last #(, #later)*])
            }
            ([], Some(last)) => {
                quote!((if false { [#(if false #unused else)* #last; 0] } else { [] }))
            }
        }
    }
}

impl<'a> CorridorBlock<'a> {
    fn new(input: &'a Input, operation: &WrittenOperation) -> Option<Self> {
        let span = operation.extras().block?;
        let operand = match operation.extras().ranged.as_ref() {
            Some(Ranged { range, name: Some(name), .. }) => {
                Some((input.lexed.original(name.span)?, range.first))
            }
            _ => None,
        };
        let is_cost = operation.extras().ranged.as_ref().is_some_and(|ranged| ranged.is_cost);
        Some(Self { code: input.lexed.original(span)?, span, operand, is_cost })
    }

    /// The code, with its operand bound to its name. The number has no suffix, so it takes its type
    /// from the code.
    fn expression(&self, check: Option<TokenStream>) -> TokenStream {
        let code = self.code;
        let operand = self.operand.filter(|_| !self.is_cost || self.names_operand());
        let Some((name, number)) = operand else { return code.to_token_stream() };
        let number = Literal::i64_unsuffixed(number);
        let Some(check) = check else { return quote!({ match #number { #name => #code } }) };
        // As the last expression of a block, the code would trip `unused_braces`.
        quote!({ match #number { #name => match #check { () => #code } } })
    }

    /// Whether the operand's name appears anywhere in the code, which includes format strings.
    fn names_operand(&self) -> bool {
        let Some((name, _)) = self.operand else { return false };
        let name = name.to_string();
        let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
        self.code
            .to_string()
            .split(|c| !is_in_name(c))
            .any(|word| word == name.trim_start_matches("r#"))
    }

    /// A call that fails to compile, at the operand's name, unless the operand fits its type.
    ///
    /// The lint `overflowing_literals` would not do: it is silent in a dependency, and in a macro
    /// that another crate exports.
    fn fit_check(&self, root: &TokenStream) -> Option<TokenStream> {
        let (name, number) = self.operand.filter(|(_, number)| !ALWAYS_FITS.contains(number))?;
        // An operand that the code never names has no type to fit.
        if !self.names_operand() {
            return None;
        }
        // The bits of its magnitude, rounded up to those that some integer type has.
        let needed = 64 - (if number < 0 { !number } else { number }).leading_zeros();
        let bits = *[7, 8, 15, 16, 31, 32].iter().find(|&&bits| bits >= needed).unwrap_or(&63_u32);
        let is_negative = number < 0;
        let number = Literal::i64_unsuffixed(number);
        let its_type = quote_spanned!(name.span()=> _);
        Some(quote!(#root::__private::fits::<#its_type, #bits, #is_negative, { #number }>(#name)))
    }
}
