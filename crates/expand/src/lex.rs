//! Turns Rust's tokens into the maze language's.

use std::fmt::Display;

use arithmaze_language::syntax::{Gap, Kind, Origin, Token};
use proc_macro2::{Delimiter, Group, Literal, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::{Error, Lit, Result};

use crate::end::{self, EndSyntax, Part};
use crate::expression::begins;
use crate::fold::Folded;
use crate::spacing::SourceLines;

/// The [source](arithmaze_language::Span::source) of a macro's own tokens. The text of a `file` is
/// source 0.
pub const SOURCE: usize = 1;
/// How deep brackets and forwarded fragments may nest.
const NESTING: usize = 128;

/// One of the user's token trees, which the `macro_rules!` wrapper has put in brackets.
///
/// When a user's own `macro_rules!` forwards an expression, it arrives in invisible delimiters. The
/// compiler ignores those once a procedural macro has taken their stream apart, so with `$k` =
/// `2 + 1`, `N % $k` would become `N % 2 + 1`. Streams that are only concatenated keep their
/// delimiters, and so each tree is kept in a stream of its own.
pub struct Fragment {
    stream: TokenStream,
    /// The contents of `stream`. An operator such as `=>` has a token for each of its characters.
    trees: Vec<TokenTree>,
}

impl Fragment {
    pub fn new(stream: TokenStream) -> Self {
        Self { trees: Vec::from_iter(stream.clone()), stream }
    }
}

#[derive(Default)]
pub struct Lexed {
    pub tokens: Vec<Token>,
    /// For each token, the spans that it begins and ends with.
    spans: Vec<[Span; 2]>,
    /// For each token that is a name or a block, the user's original token tree.
    originals: Vec<Option<TokenTree>>,
    /// The start and the target, if they are expressions that only the compiler can evaluate.
    pub start: Option<TokenStream>,
    pub target: Option<TokenStream>,
    /// The expression after `select`.
    pub select: Option<TokenStream>,
    /// A literal in the start or the target that fits an `i64` only as a bit pattern.
    pub full_pattern: Option<Span>,
    source: SourceLines,
}

impl Origin for Lexed {
    fn gap(
        &self,
        earlier: arithmaze_language::Span,
        later: Option<arithmaze_language::Span>,
    ) -> Gap {
        let later = later.map(|later| self.spans[later.start][0]);
        self.source.gap(self.spans[earlier.end - 1][1], later)
    }

    fn is_rust(&self) -> bool {
        true
    }
}

impl Lexed {
    pub fn new(fragments: Vec<Fragment>) -> Result<Self> {
        let fragments = without_docs(fragments, |fragment| &fragment.trees[0]);
        let is_arrow = |fragment: &Fragment| begins(&fragment.trees, "=>");
        // With two arrows the maze is wrong. An arrow in a board was probably meant to lead to a
        // block, which the parser can explain.
        let has_stray_arrow =
            fragments.iter().position(is_arrow) != fragments.iter().rposition(is_arrow);
        let mut lexed = Self::default();
        for statement in fragments.split(|fragment| begins(&fragment.trees, ";")) {
            match statement.iter().position(is_arrow) {
                Some(arrow) if end::is_tuple(joined(&statement[..arrow])) => {
                    lexed.parts(end::tuples(joined(&statement[..arrow]))?)?;
                    lexed.fragments(&statement[arrow..=arrow])?;
                    lexed.parts(end::tuples(joined(&statement[arrow + 1..]))?)?;
                }
                Some(arrow) if !(has_stray_arrow && is_board(statement)) => {
                    lexed.start = lexed.end(&statement[..arrow])?;
                    lexed.fragments(&statement[arrow..=arrow])?;
                    lexed.target = lexed.end(&statement[arrow + 1..])?;
                }
                _ if is_select(statement) => {
                    lexed.fragments(&statement[..1])?;
                    lexed.push(Kind::Constant, outer_spans(&statement[1..]));
                    lexed.select = Some(joined(&statement[1..]));
                }
                _ => lexed.fragments(statement)?,
            }
            lexed.push(Kind::Sign(';'), [Span::call_site(); 2]);
        }
        Ok(lexed)
    }

    /// A compile error that underlines the tokens of a span.
    pub fn error(&self, span: arithmaze_language::Span, message: &dyn Display) -> Error {
        match (self.spans.get(span.start), self.spans.get(span.end.wrapping_sub(1))) {
            (Some(&[first, _]), Some(&[_, last])) => {
                let (first, last) = (quote_spanned!(first=> _), quote_spanned!(last=> _));
                Error::new_spanned(quote!(#first #last), message)
            }
            _ => Error::new(Span::call_site(), message),
        }
    }

    /// The user's name or block at a span.
    pub fn original(&self, span: arithmaze_language::Span) -> Option<&TokenTree> {
        self.originals.get(span.start).filter(|_| span.source == SOURCE)?.as_ref()
    }

    /// Adds one side of `=>`. Returns it if it is an expression for the compiler to evaluate.
    fn end(&mut self, fragments: &[Fragment]) -> Result<Option<TokenStream>> {
        if fragments.is_empty() {
            return Ok(None);
        }
        let spans = outer_spans(fragments);
        match EndSyntax::read(joined(fragments))? {
            EndSyntax::Words => self.fragments(fragments)?,
            EndSyntax::Parts(parts) => self.parts(parts)?,
            EndSyntax::Number(number) => self.folded(&number, spans),
            EndSyntax::Constant(expression) => {
                self.push(Kind::Constant, spans);
                return Ok(Some(expression));
            }
        }
        Ok(None)
    }

    fn parts(&mut self, parts: Vec<Part>) -> Result<()> {
        for part in parts {
            match part {
                Part::Tree(tree) => self.trees(&[tree], 0)?,
                Part::Number(number, span) => self.folded(&number, [span; 2]),
                Part::Sign(sign, span) => self.push(Kind::Sign(sign), [span; 2]),
            }
        }
        Ok(())
    }

    fn fragments(&mut self, fragments: &[Fragment]) -> Result<()> {
        fragments.iter().try_for_each(|fragment| self.trees(&fragment.trees, 0))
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

    /// Adds a group and its contents.
    ///
    /// An expression that a `macro_rules!` forwards arrives in invisible delimiters, or from
    /// rust-analyzer in parentheses. Both are read as parentheses, which are dropped if they hold
    /// just one number or name.
    fn group(&mut self, group: &Group, depth: usize) -> Result<()> {
        let [open, close] = match group.delimiter() {
            Delimiter::Bracket => ['[', ']'],
            _ => ['(', ')'],
        };
        let mark = self.tokens.len();
        self.push(Kind::Sign(open), [group.span_open(); 2]);
        self.trees(&without_docs(Vec::from_iter(group.stream()), |tree| tree), depth)?;
        // In `x(-1)` the parentheses are kept, because they tell a product from algebra.
        let is_product = group.delimiter() == Delimiter::Parenthesis
            && matches!(self.tokens[..mark].last(), Some(Token { kind: Kind::Word(word), .. }) if word == "x");
        let is_one = match &self.tokens[mark + 1..] {
            [only] => matches!(only.kind, Kind::Word(_) | Kind::Quoted(_) | Kind::Block),
            [sign, word] => matches!((&sign.kind, &word.kind), (Kind::Sign('-'), Kind::Word(_))),
            _ => false,
        };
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

    fn folded(&mut self, number: &Folded, spans: [Span; 2]) {
        self.full_pattern = self.full_pattern.or(number.full_pattern);
        self.number(&number.to_string(), spans);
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
        let span = arithmaze_language::Span { source: SOURCE, start, end: start + 1 };
        self.tokens.push(Token { kind, span });
        self.spans.push(spans);
        self.originals.push(None);
    }

    /// Records the user's tree for the token that has just been added.
    fn keep(&mut self, tree: &TokenTree) {
        self.originals.pop();
        self.originals.push(Some(tree.clone()));
    }
}

/// Whether a statement is a board's: buttons, a row or corridors.
fn is_board(statement: &[Fragment]) -> bool {
    let is_colon = |fragment: &Fragment| fragment.trees.len() == 1 && begins(&fragment.trees, ":");
    starts_with(statement, "buttons")
        || starts_with(statement, "row")
        || statement.iter().any(is_colon)
}

fn starts_with(statement: &[Fragment], keyword: &str) -> bool {
    matches!(statement.first().map(|first| &first.trees[0]),
        Some(TokenTree::Ident(word)) if word.to_string().eq_ignore_ascii_case(keyword))
}

/// Whether a statement is `select` and an expression, and not a corridor from a room of that name.
fn is_select(statement: &[Fragment]) -> bool {
    let mut signs = String::new();
    for fragment in statement.get(1..statement.len().min(4)).unwrap_or_default() {
        signs += &fragment.stream.to_string();
    }
    let is_corridor = signs.starts_with("->") || signs.starts_with("<->");
    starts_with(statement, "select") && !signs.is_empty() && !is_corridor
}

fn joined(fragments: &[Fragment]) -> TokenStream {
    let mut joined = TokenStream::new();
    for fragment in fragments {
        fragment.stream.to_tokens(&mut joined);
    }
    joined
}

/// The first span and the last of some fragments, of which there is at least one.
fn outer_spans(fragments: &[Fragment]) -> [Span; 2] {
    let last = &fragments[fragments.len() - 1].trees;
    [fragments[0].trees[0].span(), last[last.len() - 1].span()]
}

/// Removes `///` and `//!` comments, which reach a macro as `#[doc = "…"]`.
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
