use crate::error::Span;
use crate::words::quoted;

/// A token from either lexer.
#[derive(Clone, Debug)]
pub struct Token {
    /// What it is.
    pub kind: Kind,
    /// Whether a space comes before it.
    pub spaced: bool,
    /// Where it is.
    pub span: Span,
}

/// The kinds of token.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A keyword, a name, or an unsigned number as it was written.
    Word(String),
    /// The contents of a string in quotes.
    Quoted(String),
    /// One character of punctuation. `=>` is two tokens.
    Sign(char),
    /// A Rust expression that only the compiler can evaluate.
    Constant,
    /// A block of Rust.
    Block,
}

impl Kind {
    pub(crate) fn is_word(&self, keyword: &str) -> bool {
        matches!(self, Self::Word(word) if word.eq_ignore_ascii_case(keyword))
    }

    pub(crate) fn describe(&self) -> String {
        match self {
            Self::Word(word) => quoted(word),
            Self::Quoted(_) => "text in quotes".into(),
            Self::Sign(sign) => quoted(&sign.to_string()),
            Self::Constant => "an expression".into(),
            Self::Block => "a block".into(),
        }
    }
}
