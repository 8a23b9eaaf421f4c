//! Reads a macro's maze, with its file if it names one, and turns problems into compile errors.

use std::env;
use std::fmt::Display;
use std::path::{self, PathBuf};

use arithmaze_language::syntax::draft::AnswerStatement;
use arithmaze_language::syntax::{Draft, Spanned, empty};
use arithmaze_language::{Problem, Source, Span};
use proc_macro2::TokenStream;
use syn::{Error, Result};

use crate::lex::{Fragment, Lexed, SOURCE};

pub struct Input {
    /// The path of `arithmaze`, whatever the user calls it.
    pub root: TokenStream,
    pub lexed: Lexed,
    pub draft: Draft,
    pub file: Option<File>,
    /// The file of an `answer file` statement.
    pub answer_file: Option<File>,
}

pub struct File {
    pub path: PathBuf,
    pub source: Source,
    /// The span of the string after `file`.
    span: Span,
}

impl Input {
    pub fn new(root: TokenStream, fragments: Vec<Fragment>) -> Result<Self> {
        let mut input = Self {
            root,
            lexed: Lexed::new(fragments)?,
            draft: Draft::default(),
            file: None,
            answer_file: None,
        };
        if let Some(name) = &Draft::file_among(&input.lexed.tokens, &input.lexed) {
            let at_name = |error: arithmaze_language::Error| input.lexed.error(name.span, &error);
            let file = File::read(name).map_err(at_name)?;
            input.draft = Draft::from_source(&file.source, 0, None).map_err(at_name)?;
            if input.draft.is_empty() {
                return Err(at_name(empty(&file.source)));
            }
            input.file = Some(file);
        }
        let own = Draft::from_tokens(&input.lexed.tokens, &input.lexed, input.draft.word());
        let own = own.map_err(|problem| input.problem(problem))?;
        input.draft = input.draft.overridden_by(own);
        if let (Some(literal), None) = (input.lexed.full_pattern, input.draft.word()) {
            let message = "this number does not fit in an `i64`\nhelp: with `wrapping i64`, hex may give all 64 bits";
            return Err(Error::new(literal, message));
        }
        if let Some(Spanned { value: AnswerStatement::File(path), span }) =
            input.draft.answer.clone()
        {
            let file = File::read(&Spanned { value: path, span });
            input.answer_file = Some(file.map_err(|error| input.lexed.error(span, &error))?);
        }
        Ok(input)
    }

    /// The compile error for a problem. One in the file is shown at the file's name, with its line
    /// and column.
    pub fn problem(&self, problem: Problem) -> Error {
        match &self.file {
            Some(file) if problem.span.source != SOURCE => {
                self.lexed.error(file.span, &problem.within(&file.source))
            }
            _ => self
                .lexed
                .error(problem.span, &format_args!("{}\nhelp: {}", problem.message, problem.help)),
        }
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
