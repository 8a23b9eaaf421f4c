//! Checks the answer of `verify_path!`, and writes it as constants.

use std::fmt::Display;

use arithmaze_language::answer::{self, Illegal};
use arithmaze_language::emit::{self, InPlace};
use arithmaze_language::syntax::WideMaze;
use arithmaze_language::syntax::draft::{AnswerStatement, Spanned};
use arithmaze_language::{Source, Span};
use arithmaze_search::{Job, Path};
use proc_macro2::TokenStream;
use syn::{Error, Result};

use crate::input::Input;
use crate::search::{solve_wide, with_job};

pub fn on_board(input: &Input, job: &Job<'_>) -> Result<TokenStream> {
    let written = WrittenAnswer::of(input)?;
    let route = written.legal(answer::read(job.graph.maze, &written.source))?;
    let mut path = Path::new(&job.graph, route.corridors, None);
    if let Ok(best) = job.solve() {
        path.compare_with(job.graph.maze, &best);
    }
    written.constants(job, &path)
}

pub fn on_wide_board(input: &Input, wide: &WideMaze) -> Result<TokenStream> {
    let written = WrittenAnswer::of(input)?;
    let read = answer::read_wide(wide, &written.source, &|maze, read| {
        with_job(maze, &mut |job| read(job.graph.maze));
    });
    let narrowed = written.legal(read)?;
    with_job(&narrowed.maze, &mut |job| {
        let path = Path::new(&job.graph, narrowed.path.clone(), None);
        let shortest = solve_wide(wide).ok().and_then(|best| best.count_for(&path));
        written.constants(job, &Path { shortest, ..path })
    })
}

struct WrittenAnswer<'a> {
    input: &'a Input,
    source: Source,
    /// The span of the string after `answer`.
    span: Span,
}

impl<'a> WrittenAnswer<'a> {
    fn of(input: &'a Input) -> Result<Self> {
        let (source, span) = match (&input.draft.answer, &input.answer_file) {
            (Some(answer), Some(file)) => (file.source.clone(), answer.span),
            (Some(Spanned { value: AnswerStatement::Text(text), span }), _) => {
                (Source::new("answer", text), *span)
            }
            _ => {
                let message =
                    "there is no answer to verify\nhelp: add one, as in `; answer \"+7 /2 +7 -5\"`";
                return Err(input.refusal(&message));
            }
        };
        Ok(Self { input, source, span })
    }

    fn error(&self, message: &dyn Display) -> Error {
        self.input.lexed.error(self.span, message)
    }

    /// What was read, if it is a solution. A fault in a file is shown with its line and column.
    fn legal<T>(
        &self,
        read: std::result::Result<std::result::Result<T, Illegal>, arithmaze_language::Error>,
    ) -> Result<T> {
        read.map_err(|why| self.error(&why))?.map_err(|why| match self.input.answer_file {
            Some(_) => self.error(&why.within(&self.source)),
            None => self.error(&why.within(&self.source).message()),
        })
    }

    fn constants(&self, job: &Job<'_>, path: &Path) -> Result<TokenStream> {
        emit::solution(&path.on(job.graph.maze), &mut InPlace).map_err(|why| self.error(&why))
    }
}
