//! Turns Rust's tokens into the maze language's.

use arithmaze_solver::__private::{self as solver, Kind, Token};
use proc_macro2::{Delimiter, Literal, Span, TokenStream, TokenTree};
use syn::{Error, Lit, Result};

/// Tells a macro's tokens from the text of a `file`, which is source 0.
pub const SOURCE: usize = 1;
/// How deep brackets and forwarded fragments may nest.
const NESTING: usize = 128;

#[derive(Default)]
pub struct Lexed {
    pub tokens: Vec<Token>,
    /// For each token, the spans that it begins and ends with.
    spans: Vec<[Span; 2]>,
    /// The start and the target, where they are expressions.
    pub start: Option<TokenStream>,
    pub target: Option<TokenStream>,
}

impl Lexed {
    pub fn new(input: TokenStream) -> Result<Self> {
        let mut lexed = Self::default();
        let trees: Vec<TokenTree> = input.into_iter().collect();
        for statement in trees.split_inclusive(|tree| is(tree, ';')) {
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
    pub fn error(&self, span: solver::Span, message: &str) -> Error {
        let (Some([first, _]), Some([_, last])) =
            (self.spans.get(span.start), self.spans.get(span.end.wrapping_sub(1)))
        else {
            return Error::new(Span::call_site(), message);
        };
        // Spans cannot be joined on stable Rust, but an error can run from one to another.
        let ends = [*first, *last].map(|span| TokenTree::from(proc_macro2::Ident::new("_", span)));
        Error::new_spanned(TokenStream::from_iter(ends), message)
    }

    /// Adds one side of `=>`. Returns it if it is an expression for the compiler to evaluate.
    fn end(&mut self, trees: &[TokenTree]) -> Result<Option<TokenStream>> {
        let (Some(first), Some(last)) = (trees.first(), trees.last()) else { return Ok(None) };
        let mark = self.tokens.len();
        let read = self.extend(trees, 0);
        let is_lone_literal = matches!(trees, [TokenTree::Literal(_)]);
        if is_lone_literal || (read.is_ok() && !is_expression(&self.tokens[mark..])) {
            return read.map(|()| None);
        }
        self.tokens.truncate(mark);
        self.spans.truncate(mark);
        self.push(Kind::Constant, [first.span(), last.span()]);
        Ok(Some(trees.iter().cloned().collect()))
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
                TokenTree::Group(_) if depth == NESTING => {
                    return Err(Error::new(
                        span,
                        format!("brackets may nest at most {NESTING} deep"),
                    ));
                }
                TokenTree::Group(group) => {
                    // A fragment that a `macro_rules!` forwards comes in invisible brackets.
                    let brackets = match group.delimiter() {
                        Delimiter::Parenthesis => Some(['(', ')']),
                        Delimiter::Bracket => Some(['[', ']']),
                        Delimiter::Brace => Some(['{', '}']),
                        Delimiter::None => None,
                    };
                    if let Some([open, _]) = brackets {
                        self.push(Kind::Sign(open), [group.span_open(); 2]);
                    }
                    self.extend(&group.stream().into_iter().collect::<Vec<_>>(), depth + 1)?;
                    if let Some([_, close]) = brackets {
                        self.push(Kind::Sign(close), [group.span_close(); 2]);
                    }
                }
            }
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
        } else if let Lit::Str(string) = Lit::new(literal.clone()) {
            self.push(Kind::Quoted(string.value()), span);
        } else {
            let message = "a maze has no use for this kind of literal\nhelp: write a whole number, or text in double quotes";
            return Err(Error::new(literal.span(), message));
        }
        Ok(())
    }

    fn push(&mut self, kind: Kind, spans: [Span; 2]) {
        let start = self.tokens.len();
        self.tokens
            .push(Token { kind, span: solver::Span { source: SOURCE, start, end: start + 1 } });
        self.spans.push(spans);
    }
}

fn is(tree: &TokenTree, sign: char) -> bool {
    matches!(tree, TokenTree::Punct(punct) if punct.as_char() == sign)
}

/// Whether one side of `=>` is more than a literal or `any`. What is neither, such as
/// `2012 division floor`, is left to the maze's parser, whose error says more than rustc's.
fn is_expression(tokens: &[Token]) -> bool {
    let kinds: Vec<&Kind> = tokens.iter().take(3).map(|token| &token.kind).collect();
    let is_literal = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit()) || word.eq_ignore_ascii_case("any")
    };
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
