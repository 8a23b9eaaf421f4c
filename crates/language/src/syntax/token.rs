//! The tokens that the text lexer and the macros both produce.

use crate::error::Span;
use crate::words::{quoted, starts_with_digit};

/// A token from either lexer.
#[derive(Clone, Debug)]
pub struct Token {
    /// What it is.
    pub kind: Kind,
    /// Where it is.
    pub span: Span,
}

/// What the tokens of a maze were made from: a text, or a macro's input.
pub trait Origin {
    /// The white space between two tokens or, with no later token, at the end of a statement.
    ///
    /// The parser asks only where the answer matters, because the compiler is slow to give it.
    fn gap(&self, earlier: Span, later: Option<Span>) -> Gap;

    /// Whether the tokens are Rust's, among which a capital letter is likely to be a constant.
    fn is_rust(&self) -> bool;
}

/// The white space between two tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// The tokens touch.
    None,
    /// The tokens have no places of their own, as when another procedural macro has made them.
    Unknown,
    Space,
    /// One tab, which may separate two tiles.
    Tab,
    /// A space and then one tab, as when a row whose first cell is empty is pasted after `row `.
    SpaceAndTab,
    /// Several tabs, as a spreadsheet leaves around an empty cell.
    Tabs,
}

impl Gap {
    /// The kind of gap that the text between two tokens makes.
    pub fn of(between: &str) -> Self {
        match between.matches('\t').count() {
            _ if between.is_empty() => Self::None,
            0 => Self::Space,
            1 if between.starts_with('\t') => Self::Tab,
            1 => Self::SpaceAndTab,
            _ => Self::Tabs,
        }
    }

    pub(super) fn has_space(self) -> bool {
        self == Self::Space || self.has_tab()
    }

    pub(super) fn has_tab(self) -> bool {
        matches!(self, Self::Tab | Self::SpaceAndTab | Self::Tabs)
    }
}

impl Token {
    /// The token's digits, if it is just three digits, as the end of `1,500` is.
    pub(super) fn digit_group(&self) -> Option<&str> {
        let Kind::Word(word) = &self.kind else { return None };
        let is_group = word.len() == 3 && word.bytes().all(|byte| byte.is_ascii_digit());
        is_group.then_some(word)
    }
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
    /// Whether it is this keyword, in any case.
    pub fn is_word(&self, keyword: &str) -> bool {
        matches!(self, Self::Word(word) if word.eq_ignore_ascii_case(keyword))
    }

    /// Whether it is a word that begins with a digit.
    pub(crate) fn is_number(&self) -> bool {
        matches!(self, Self::Word(word) if starts_with_digit(word))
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
