//! A compile error, and where it points.

use proc_macro::{Delimiter, Group, Ident, Literal, Punct, Spacing, Span, TokenStream, TokenTree};

pub type Result<T> = std::result::Result<T, Error>;

pub struct Error {
    first: Span,
    last: Span,
    pub message: String,
}

impl Error {
    pub fn new(span: Span, message: &str) -> Self {
        Self::over([span; 2], message)
    }

    /// From one token to another.
    pub fn over([first, last]: [Span; 2], message: &str) -> Self {
        Self { first, last, message: message.into() }
    }

    /// A call of `compile_error!`. Spans cannot be joined on stable Rust, but a macro call runs
    /// from its first token to its last. The bare name works in every edition, even with no
    /// prelude, and unlike a path from `$crate` it can have the user's own span.
    pub fn into_call(self) -> TokenStream {
        let mut message =
            Group::new(Delimiter::Brace, TokenTree::from(Literal::string(&self.message)).into());
        message.set_span(self.last);
        let mut bang = Punct::new('!', Spacing::Alone);
        bang.set_span(self.first);
        TokenStream::from_iter([
            TokenTree::from(Ident::new("compile_error", self.first)),
            bang.into(),
            message.into(),
        ])
    }
}
