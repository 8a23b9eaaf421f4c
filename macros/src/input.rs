//! Reads a macro's maze, with its file if it names one, and turns problems into compile errors.

use std::env;
use std::fmt::Display;
use std::path::{self, PathBuf};

use arithmaze_language::board::OwnedMaze;
use arithmaze_language::syntax::{Doubt, Draft, Spanned, empty};
use arithmaze_language::{Problem, Source, Span};
use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::{Error, Result};

use crate::lex::{Fragment, Lexed, SOURCE};

pub struct Input {
    /// The path of `arithmaze`, whatever the user calls it.
    pub root: TokenStream,
    pub lexed: Lexed,
    pub draft: Draft,
    pub file: Option<File>,
}

pub struct File {
    pub path: PathBuf,
    source: Source,
    /// The span of the string after `file`.
    span: Span,
}

impl Input {
    pub fn new(root: TokenStream, fragments: Vec<Fragment>) -> Result<Self> {
        let mut input =
            Self { root, lexed: Lexed::new(fragments)?, draft: Draft::default(), file: None };
        if let Some(name) = &Draft::file_among(&input.lexed.tokens) {
            let at_name = |error: arithmaze_language::Error| input.lexed.error(name.span, &error);
            let file = File::read(name).map_err(at_name)?;
            input.draft = Draft::from_source(&file.source, 0, None).map_err(at_name)?;
            if input.draft.is_empty() {
                return Err(at_name(empty(&file.source)));
            }
            input.file = Some(file);
        }
        let own = Draft::from_tokens(&input.lexed.tokens, input.draft.word());
        let own = own.map_err(|problem| input.problem(problem))?;
        input.draft = input.draft.overridden_by(own);
        Ok(input)
    }

    pub fn maze(&self, draft: &Draft, takes_each: bool) -> Result<OwnedMaze> {
        let maze = if takes_each { draft.resolve_table() } else { draft.resolve() };
        maze.map_err(|problem| self.problem(problem))
    }

    /// Where to show a problem, and its text. A problem in the file is shown at the file's name,
    /// with its line and column.
    fn locate(&self, problem: Problem) -> (Span, String) {
        match &self.file {
            Some(file) if problem.span.source != SOURCE => {
                (file.span, problem.within(&file.source).to_string())
            }
            _ => (problem.span, format!("{}\nhelp: {}", problem.message, problem.help)),
        }
    }

    pub fn problem(&self, problem: Problem) -> Error {
        let (span, text) = self.locate(problem);
        self.lexed.error(span, &text)
    }

    /// An item that makes the compiler warn. On stable Rust, a macro can do that only by using
    /// something deprecated, at the span of the user's token. `name` appears in the warning.
    pub fn warning(&self, name: &str, problem: Problem) -> TokenStream {
        let (span, text) = self.locate(problem);
        let name = Ident::new(name, self.lexed.first_span(span));
        quote! {
            const _: () = {
                #[deprecated(note = #text)]
                const #name: () = ();
                #name
            };
        }
    }

    /// The warnings for those doubtful spellings that a macro warns of.
    pub fn warnings(&self) -> TokenStream {
        let doubts = self.draft.doubts().into_iter().filter(|doubt| doubt.warns_in_macro);
        doubts.map(|doubt| self.warning("MINUS_BEFORE_RANGE", doubt.problem)).collect()
    }

    /// Adds to an error how each doubtful spelling was read, since that may be its cause.
    pub fn with_doubts(&self, error: &Error) -> Error {
        let mut all = error.to_string();
        for Doubt { problem, .. } in self.draft.doubts() {
            all = format!("{all}\nnote: {}; {}", problem.message, problem.help);
        }
        // The tokens of the old error begin and end where it does, so they keep its span.
        Error::new_spanned(error.to_compile_error(), all)
    }

    /// An error about the maze as a whole, shown at its start and target.
    pub fn refusal(&self, message: &dyn Display) -> Error {
        let ends = self.draft.start.as_ref().zip(self.draft.target.as_ref());
        let ends = ends.map(|(start, target)| Span { end: target.span.end, ..start.span });
        match ends.filter(|span| span.source == SOURCE).or(self.file.as_ref().map(|file| file.span))
        {
            Some(span) => self.lexed.error(span, message),
            None => Error::new(proc_macro2::Span::call_site(), message),
        }
    }
}

impl File {
    fn read(name: &Spanned<String>) -> std::result::Result<Self, arithmaze_language::Error> {
        let path =
            PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(&name.value);
        // `include_bytes!` would take a relative path from the source file.
        let path = path::absolute(&path).unwrap_or(path);
        let source = Source::new(&name.value, Source::from_file(&path)?.text());
        Ok(Self { path, source, span: name.span })
    }
}
