//! Turns Rust's tokens into the maze language's.

use arithmaze_language::syntax::{Kind, Token, escape};
use proc_macro::{Delimiter, Group, Literal, Span, TokenStream, TokenTree};

use crate::error::{Error, Result};
use crate::expression::restored;

/// Tells a macro's tokens from the text of a `file`, which is source 0.
pub const SOURCE: usize = 1;
/// How deep brackets and forwarded fragments may nest.
const NESTING: usize = 128;
/// The tokens whose spacing is looked at. It only ever adds a note to an error, and the compiler
/// finds a column by reading its whole line, which on a long one would take quadratic time.
const SPACED_TOKENS: usize = 500;

#[derive(Default)]
pub struct Lexed {
    pub tokens: Vec<Token>,
    /// For each token, the spans that it begins and ends with.
    spans: Vec<[Span; 2]>,
    /// The start and the target, where they are expressions.
    pub start: Option<TokenStream>,
    pub target: Option<TokenStream>,
    /// Whether one of those is being read.
    is_in_end: bool,
}

impl Lexed {
    pub fn new(input: TokenStream) -> Result<Self> {
        let mut lexed = Self::default();
        for statement in without_docs(input).split_inclusive(|tree| is(tree, ';')) {
            let arrow =
                statement.windows(2).position(|pair| is(&pair[0], '=') && is(&pair[1], '>'));
            let Some(arrow) = arrow else {
                lexed.extend(statement, 0)?;
                continue;
            };
            let end =
                statement.len() - usize::from(statement.last().is_some_and(|tree| is(tree, ';')));
            lexed.start = lexed.end(&statement[..arrow])?;
            lexed.extend(&statement[arrow..arrow + 2], 0)?;
            lexed.target = lexed.end(&statement[arrow + 2..end])?;
            lexed.extend(&statement[end..], 0)?;
        }
        Ok(lexed)
    }

    /// An error that covers some of the tokens.
    pub fn error(&self, span: arithmaze_language::Span, message: &str) -> Error {
        match (self.spans.get(span.start), self.spans.get(span.end.wrapping_sub(1))) {
            (Some([first, _]), Some([_, last])) => Error::over([*first, *last], message),
            _ => Error::new(Span::call_site(), message),
        }
    }

    /// Adds one side of `=>`. Returns it if it is an expression for the compiler to evaluate.
    fn end(&mut self, trees: &[TokenTree]) -> Result<Option<TokenStream>> {
        let (Some(first), Some(last)) = (trees.first(), trees.last()) else { return Ok(None) };
        check_nesting(trees, 0)?;
        let mark = self.tokens.len();
        self.is_in_end = true;
        let read = self.extend(trees, 0);
        self.is_in_end = false;
        let is_lone_literal = matches!(trees, [TokenTree::Literal(_)]);
        if is_lone_literal || (read.is_ok() && !is_expression(&self.tokens[mark..])) {
            return read.map(|()| None);
        }
        self.tokens.truncate(mark);
        self.spans.truncate(mark);
        self.push(Kind::Constant, [first.span(), last.span()]);
        Ok(Some(restored(trees)))
    }

    fn extend(&mut self, trees: &[TokenTree], depth: usize) -> Result<()> {
        for tree in trees {
            let span = tree.span();
            match tree {
                TokenTree::Ident(ident) => {
                    let word = ident.to_string();
                    self.push(
                        Kind::Word(word.strip_prefix("r#").unwrap_or(&word).into()),
                        [span; 2],
                    );
                }
                TokenTree::Punct(punct) => self.push(Kind::Sign(punct.as_char()), [span; 2]),
                TokenTree::Literal(literal) => self.literal(literal)?,
                TokenTree::Group(_) if depth == NESTING => return Err(too_deep(span)),
                TokenTree::Group(group) => self.group(group, depth + 1)?,
            }
        }
        Ok(())
    }

    /// A fragment that a `macro_rules!` forwards comes in invisible brackets, or from
    /// rust-analyzer in round ones. Both count as round, and round one number or name, as none.
    fn group(&mut self, group: &Group, depth: usize) -> Result<()> {
        let [open, close] = match group.delimiter() {
            Delimiter::Parenthesis | Delimiter::None => ['(', ')'],
            Delimiter::Bracket => ['[', ']'],
            Delimiter::Brace => ['{', '}'],
        };
        let mark = self.tokens.len();
        self.push(Kind::Sign(open), [group.span_open(); 2]);
        self.extend(&without_docs(group.stream()), depth)?;
        let inner: Vec<&Kind> =
            self.tokens[mark + 1..].iter().take(3).map(|token| &token.kind).collect();
        // They do mean something in `f(1)`, and in `x(-1)`.
        let is_call = group.delimiter() == Delimiter::Parenthesis
            && matches!(self.tokens[..mark].last(), Some(Token { kind: Kind::Word(word), .. }) if self.is_in_end || word == "x");
        let is_one = matches!(
            inner[..],
            [Kind::Word(_) | Kind::Quoted(_)] | [Kind::Sign('-'), Kind::Word(_)]
        );
        if open == '(' && is_one && !is_call {
            self.tokens.remove(mark);
            self.spans.remove(mark);
            for token in &mut self.tokens[mark..] {
                (token.span.start, token.span.end) = (token.span.start - 1, token.span.end - 1);
            }
        } else {
            self.push(Kind::Sign(close), [group.span_close(); 2]);
        }
        Ok(())
    }

    /// A number stays as it was written, so that one parser reads it here and in files.
    fn literal(&mut self, literal: &Literal) -> Result<()> {
        let (text, span) = (literal.to_string(), [literal.span(); 2]);
        let digits = text.trim_start_matches('-');
        if digits.starts_with(|c: char| c.is_ascii_digit()) {
            if digits.len() < text.len() {
                self.push(Kind::Sign('-'), span);
            }
            self.push(Kind::Word(digits.into()), span);
        } else if let Some(string) = string(&text) {
            self.push(Kind::Quoted(string), span);
        } else {
            let message = "a maze has no use for this kind of literal\nhelp: write a whole number, or text in double quotes";
            return Err(Error::new(literal.span(), message));
        }
        Ok(())
    }

    fn push(&mut self, kind: Kind, spans: [Span; 2]) {
        let place = |span: Span| (span.line(), span.column());
        let spaced = self.tokens.len() < SPACED_TOKENS
            && self
                .spans
                .last()
                .is_some_and(|[_, last]| place(last.end()) != place(spans[0].start()));
        let start = self.tokens.len();
        self.tokens.push(Token {
            kind,
            spaced,
            span: arithmaze_language::Span { source: SOURCE, start, end: start + 1 },
        });
        self.spans.push(spans);
    }
}

pub fn is(tree: &TokenTree, sign: char) -> bool {
    matches!(tree, TokenTree::Punct(punct) if punct.as_char() == sign)
}

fn too_deep(span: Span) -> Error {
    Error::new(span, &format!("brackets may nest at most {NESTING} deep"))
}

/// An expression is walked by recursion too, so it has a limit, though a far higher one.
fn check_nesting(trees: &[TokenTree], depth: usize) -> Result<()> {
    for tree in trees {
        match tree {
            TokenTree::Group(group) if depth == 8 * NESTING => return Err(too_deep(group.span())),
            TokenTree::Group(group) => check_nesting(&Vec::from_iter(group.stream()), depth + 1)?,
            _ => {}
        }
    }
    Ok(())
}

/// The tokens less `///` and `//!` comments, which reach a macro as `#[doc = "…"]`.
fn without_docs(stream: TokenStream) -> Vec<TokenTree> {
    let mut trees: Vec<TokenTree> = Vec::new();
    for tree in stream {
        let hash = trees
            .len()
            .saturating_sub(1 + usize::from(trees.last().is_some_and(|last| is(last, '!'))));
        let is_doc = trees.get(hash).is_some_and(|tree| is(tree, '#'))
            && matches!(&tree, TokenTree::Group(group) if group.stream().into_iter().next().is_some_and(|first| first.to_string() == "doc"));
        if is_doc { trees.truncate(hash) } else { trees.push(tree) }
    }
    trees
}

/// The value of a string literal, raw or not.
fn string(literal: &str) -> Option<String> {
    let (prefix, rest) = literal.split_once('"')?;
    let mut rest = rest.rsplit_once('"')?.0;
    if !prefix.is_empty() {
        return prefix.starts_with('r').then(|| rest.into());
    }
    let mut text = String::new();
    while let Some((plain, escaped)) = rest.split_once('\\') {
        text += plain;
        rest = escape(escaped, &mut text)?;
    }
    Some(text + rest)
}

/// Whether one side of `=>` is more than a literal or `any`. What is neither, such as
/// `2012 division floor`, is left to the maze's parser, whose error says more than rustc's.
fn is_expression(tokens: &[Token]) -> bool {
    let kinds: Vec<&Kind> = tokens.iter().take(3).map(|token| &token.kind).collect();
    // Unlike in a file, `ANY` could be a constant.
    let is_literal = |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) || word == "any";
    let unsigned = if let [Kind::Sign('-' | '+'), rest @ ..] = &kinds[..] { rest } else { &kinds };
    match unsigned {
        [] | [Kind::Quoted(_), ..] | [Kind::Word(_), Kind::Sign(','), ..] => false,
        [Kind::Word(word)] => !is_literal(word),
        [Kind::Word(word), Kind::Word(next), ..] => {
            next == "as" || matches!(word.as_str(), "if" | "match")
        }
        _ => true,
    }
}
