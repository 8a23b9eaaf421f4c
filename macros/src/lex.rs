//! Turns Rust's tokens into the maze language's.

use std::fmt::Display;

use arithmaze_language::syntax::{Kind, Token};
use proc_macro2::{Delimiter, Group, Literal, Span, TokenStream, TokenTree};
use quote::{quote, quote_spanned};
use syn::ext::IdentExt;
use syn::{Error, Lit, Result};

use crate::end::End;
use crate::fold::begins;

/// Tells a macro's tokens from the text of a `file`, which is source 0.
pub const SOURCE: usize = 1;
/// How deep brackets and forwarded fragments may nest.
const NESTING: usize = 128;
/// The tokens whose spacing is looked at. It only ever adds a note to an error, and the compiler
/// finds a column by reading its whole line, which on a long one would take quadratic time.
const SPACED_TOKENS: usize = 500;

/// One token tree of the user's, which a macro's front has put in brackets of its own.
///
/// A fragment that a `macro_rules!` forwards comes in invisible brackets. The compiler ignores
/// those once a procedural macro has taken their stream apart, and `$k` = `2 + 1` would turn
/// `N % $k` into `N % 2 + 1`. Streams that are only joined keep them, so each tree has its own.
pub struct Piece {
    stream: TokenStream,
    /// Here an operator such as `=>` is a token for each sign.
    trees: Vec<TokenTree>,
}

impl Piece {
    pub fn new(stream: TokenStream) -> Self {
        Self { trees: Vec::from_iter(stream.clone()), stream }
    }
}

#[derive(Default)]
pub struct Lexed {
    pub tokens: Vec<Token>,
    /// For each token, the spans that it begins and ends with.
    spans: Vec<[Span; 2]>,
    /// For each that is a name or a block, the user's own token.
    originals: Vec<Option<TokenTree>>,
    /// The start and the target, where only the compiler can evaluate them.
    pub start: Option<TokenStream>,
    pub target: Option<TokenStream>,
}

impl Lexed {
    pub fn new(pieces: Vec<Piece>) -> Result<Self> {
        let (mut lexed, pieces) = (Self::default(), without_docs(pieces, |piece| &piece.trees[0]));
        for statement in pieces.split(|piece| begins(&piece.trees, ";")) {
            match statement.iter().position(|piece| begins(&piece.trees, "=>")) {
                Some(arrow) => {
                    lexed.start = lexed.end(&statement[..arrow])?;
                    lexed.pieces(&statement[arrow..=arrow])?;
                    lexed.target = lexed.end(&statement[arrow + 1..])?;
                }
                None => lexed.pieces(statement)?,
            }
            lexed.push(Kind::Sign(';'), [Span::call_site(); 2]);
        }
        Ok(lexed)
    }

    /// An error that covers some of the tokens.
    pub fn error(&self, span: arithmaze_language::Span, message: &dyn Display) -> Error {
        match (self.spans.get(span.start), self.spans.get(span.end.wrapping_sub(1))) {
            (Some(&[first, _]), Some(&[_, last])) => {
                let (first, last) = (quote_spanned!(first=> _), quote_spanned!(last=> _));
                Error::new_spanned(quote!(#first #last), message)
            }
            _ => Error::new(Span::call_site(), message),
        }
    }

    /// The name or the block at a span.
    pub fn original(&self, span: arithmaze_language::Span) -> Option<&TokenTree> {
        self.originals.get(span.start).filter(|_| span.source == SOURCE)?.as_ref()
    }

    /// Adds one side of `=>`. Returns it if it is an expression for the compiler to evaluate.
    fn end(&mut self, pieces: &[Piece]) -> Result<Option<TokenStream>> {
        let (Some(first), Some(last)) = (pieces.first(), pieces.last()) else { return Ok(None) };
        let spans = [first.trees[0].span(), last.trees[last.trees.len() - 1].span()];
        match End::read(pieces.iter().map(|piece| piece.stream.clone()).collect())? {
            End::Words => self.pieces(pieces)?,
            End::Folded(trees) => {
                let first = self.tokens.len();
                self.trees(&trees, 0)?;
                // `1,500` is refused, so here the spacing must be known, and doubt counts as a space.
                for index in first + 1..self.tokens.len() {
                    let [comma, _] = self.spans[index - 1];
                    if self.tokens[index - 1].kind == Kind::Sign(',') {
                        self.tokens[index].spaced =
                            !are_apart(comma, comma) || are_apart(comma, self.spans[index][0]);
                    }
                }
            }
            End::Number(number) => self.number(&number.to_string(), spans),
            End::Constant(expression) => {
                self.push(Kind::Constant, spans);
                return Ok(Some(expression));
            }
        }
        Ok(None)
    }

    fn pieces(&mut self, pieces: &[Piece]) -> Result<()> {
        pieces.iter().try_for_each(|piece| self.trees(&piece.trees, 0))
    }

    fn trees(&mut self, trees: &[TokenTree], depth: usize) -> Result<()> {
        for tree in trees {
            let span = tree.span();
            match tree {
                TokenTree::Ident(ident) => {
                    self.push(Kind::Word(ident.unraw().to_string()), [span; 2]);
                    self.keep(tree);
                }
                TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                    self.push(Kind::Block, [span; 2]);
                    self.keep(tree);
                }
                TokenTree::Punct(punct) => self.push(Kind::Sign(punct.as_char()), [span; 2]),
                TokenTree::Literal(literal) => self.literal(literal)?,
                TokenTree::Group(_) if depth == NESTING => {
                    return Err(Error::new(
                        span,
                        format!("brackets may nest at most {NESTING} deep"),
                    ));
                }
                TokenTree::Group(group) => self.group(group, depth + 1)?,
            }
        }
        Ok(())
    }

    /// A fragment that a `macro_rules!` forwards comes in invisible brackets, or from
    /// rust-analyzer in round ones. Both count as round, and round one number or name, as none.
    fn group(&mut self, group: &Group, depth: usize) -> Result<()> {
        let [open, close] = match group.delimiter() {
            Delimiter::Bracket => ['[', ']'],
            _ => ['(', ')'],
        };
        let mark = self.tokens.len();
        self.push(Kind::Sign(open), [group.span_open(); 2]);
        self.trees(&without_docs(Vec::from_iter(group.stream()), |tree| tree), depth)?;
        let inner: Vec<&Kind> =
            self.tokens[mark + 1..].iter().take(3).map(|token| &token.kind).collect();
        // They do mean something in `x(-1)`.
        let is_product = group.delimiter() == Delimiter::Parenthesis
            && matches!(self.tokens[..mark].last(), Some(Token { kind: Kind::Word(word), .. }) if word == "x");
        let is_one = matches!(
            inner[..],
            [Kind::Word(_) | Kind::Quoted(_) | Kind::Block] | [Kind::Sign('-'), Kind::Word(_)]
        );
        if open == '(' && is_one && !is_product {
            self.tokens.remove(mark);
            self.spans.remove(mark);
            self.originals.remove(mark);
            for token in &mut self.tokens[mark..] {
                (token.span.start, token.span.end) = (token.span.start - 1, token.span.end - 1);
            }
        } else {
            self.push(Kind::Sign(close), [group.span_close(); 2]);
        }
        Ok(())
    }

    fn literal(&mut self, literal: &Literal) -> Result<()> {
        let spans = [literal.span(); 2];
        match Lit::new(literal.clone()) {
            Lit::Str(string) => self.push(Kind::Quoted(string.value()), spans),
            // A number stays as it was written, so that one parser reads it here and in files.
            Lit::Int(_) | Lit::Float(_) => self.number(&literal.to_string(), spans),
            other => {
                let message = "a maze has no use for this kind of literal\nhelp: write a whole number, or text in double quotes";
                return Err(Error::new(other.span(), message));
            }
        }
        Ok(())
    }

    fn number(&mut self, text: &str, spans: [Span; 2]) {
        let digits = text.trim_start_matches('-');
        if digits.len() < text.len() {
            self.push(Kind::Sign('-'), spans);
        }
        self.push(Kind::Word(digits.into()), spans);
    }

    fn push(&mut self, kind: Kind, spans: [Span; 2]) {
        let start = self.tokens.len();
        let spaced = start < SPACED_TOKENS
            && self.spans.last().is_some_and(|&[_, last]| are_apart(last, spans[0]));
        let span = arithmaze_language::Span { source: SOURCE, start, end: start + 1 };
        self.tokens.push(Token { kind, spaced, span });
        self.spans.push(spans);
        self.originals.push(None);
    }

    /// Keeps the tree that the last token was made of.
    fn keep(&mut self, tree: &TokenTree) {
        self.originals.pop();
        self.originals.push(Some(tree.clone()));
    }
}

/// It asks the compiler, since `proc-macro2` needs a feature for this that would slow every
/// other macro in a user's build.
fn are_apart(earlier: Span, later: Span) -> bool {
    let place = |span: proc_macro::Span| (span.line(), span.column());
    proc_macro::is_available() && place(earlier.unwrap().end()) != place(later.unwrap().start())
}

/// The tokens less `///` and `//!` comments, which reach a macro as `#[doc = "…"]`.
fn without_docs<T>(all: Vec<T>, tree: fn(&T) -> &TokenTree) -> Vec<T> {
    let is = |token: &T, sign| begins(std::slice::from_ref(tree(token)), sign);
    let mut kept: Vec<T> = Vec::new();
    for token in all {
        let bang = usize::from(kept.last().is_some_and(|last| is(last, "!")));
        let hash = kept.len().saturating_sub(1 + bang);
        let is_doc = kept.get(hash).is_some_and(|token| is(token, "#"))
            && matches!(tree(&token), TokenTree::Group(group) if group.stream().into_iter().next().is_some_and(|first| first.to_string() == "doc"));
        if is_doc { kept.truncate(hash) } else { kept.push(token) }
    }
    kept
}
