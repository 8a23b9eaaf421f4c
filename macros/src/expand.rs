//! What each macro makes of its maze.

use std::fmt::Display;

use arithmaze_core::Format;
use arithmaze_core::raw::Printed;
use arithmaze_language::emit::{self, Constants};
use arithmaze_language::syntax::End;
use arithmaze_language::{Problem, Source, answer};
use arithmaze_search::{Job, Outcome, Path, Unsolved, hints};
use proc_macro::{Delimiter, Group, Literal, TokenStream, TokenTree};

use crate::error::{Error, Result};
use crate::input::Input;

const START: &str = "__ARITHMAZE_START";
const TARGET: &str = "__ARITHMAZE_TARGET";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Macro {
    SolveMaze,
    Maze,
    AssertImpossible,
    VerifyPath,
    HintTable,
    Certificate,
}

/// The first token is `$crate`, which holds good whatever the user calls `arithmaze`.
pub fn expand(which: Macro, tokens: TokenStream) -> TokenStream {
    let mut tokens = tokens.into_iter();
    let private = joined(vec![tokens.next().into_iter().collect(), rust("::__private")]);
    let contents = contents(which, &private, tokens.collect()).unwrap_or_else(Error::into_call);
    if which == Macro::AssertImpossible {
        joined(vec![rust("const _: () ="), block(contents), rust(";")])
    } else {
        block(contents)
    }
}

fn contents(which: Macro, private: &TokenStream, tokens: TokenStream) -> Result<TokenStream> {
    let input = Input::new(tokens)?;
    let mut body = body(which, &input).map_err(|error| input.with_doubts(error))?;
    if let Some(file) = &input.file {
        // The compiler watches a file that is included, and so an edit rebuilds.
        body = format!(
            "const _: &[raw::U8] = raw::include_bytes!({});{body}",
            Literal::string(&file.path.to_string_lossy())
        );
    }
    // The user's expressions stand outside the inner block, so that its names hide none of theirs.
    let mut contents = TokenStream::new();
    for (name, value) in [(START, input.lexed.start), (TARGET, input.lexed.target)] {
        contents.extend(value.map(|value| {
            joined(vec![
                rust(&format!("const {name}:")),
                private.clone(),
                rust("::I64 ="),
                value,
                rust(";"),
            ])
        }));
    }
    if !body.is_empty() {
        contents.extend(Some(block(joined(vec![
            rust("use"),
            private.clone(),
            rust("as raw;"),
            rust(&body),
        ]))));
    }
    Ok(contents)
}

fn rust(code: &str) -> TokenStream {
    code.parse().expect("generated code is made of whole tokens")
}

fn joined(parts: Vec<TokenStream>) -> TokenStream {
    parts.into_iter().collect()
}

fn block(contents: TokenStream) -> TokenStream {
    TokenTree::from(Group::new(Delimiter::Brace, contents)).into()
}

fn body(which: Macro, input: &Input) -> Result<String> {
    check_statements(which, input).map_err(|problem| input.problem(problem))?;
    let puzzle = input.puzzle()?;
    let maze = &puzzle.raw();
    let job = Job::new(puzzle.board.table.graph(maze), puzzle.board.rules.budget);
    let refusal = |why: &dyn Display| input.refusal(&why.to_string());
    let constants = Constants {
        start: input.lexed.start.as_ref().map(|_| START),
        target: input.lexed.target.as_ref().map(|_| TARGET),
    };
    match which {
        Macro::Maze => Ok(emit::maze(maze, constants)),
        Macro::SolveMaze if constants.start.or(constants.target).is_some() => {
            Ok(emit::search(&job.graph, constants))
        }
        Macro::SolveMaze => {
            let path = job.solve().map_err(|why| refusal(&why))?;
            emit::solution(&path.on(maze)).map_err(|why| refusal(&why))
        }
        Macro::HintTable => match hints::bytes(maze) {
            Ok(bytes) => Ok(emit::hint_table(maze, &bytes)),
            Err(why) => Err(refusal(&format_args!("{}\nhelp: {}", why.message, why.help))),
        },
        Macro::Certificate => {
            let proof = job.certify(&job.solve()).map_err(|why| refusal(&why))?;
            emit::certificate(maze, &proof.raw()).map_err(|why| refusal(&why))
        }
        Macro::VerifyPath => verify_path(input, &job),
        Macro::AssertImpossible => match job.solve() {
            outcome @ Err(Unsolved::Impossible(_)) => Ok(proof_of_impossible(&job, &outcome)),
            Ok(path) => {
                let line = shortened(&Printed(path.on(maze), Format::Line).to_string());
                Err(refusal(&format_args!("this maze is not impossible: {line}")))
            }
            Err(Unsolved::Unknown(unknown)) => {
                Err(refusal(&format_args!("this maze is not proven impossible: {unknown}")))
            }
        },
    }
}

/// Making a certificate checks it natively, so only one that const evaluation can check as well
/// is written out. Where none fits the size limit, the claim rests on the search.
fn proof_of_impossible(job: &Job<'_>, outcome: &Outcome) -> String {
    if let Ok(made) = job.certify(outcome)
        && emit::is_small(job.graph.maze, &made.raw())
        && let Ok(proof) = emit::certificate(job.graph.maze, &made.raw())
    {
        return format!("const _: raw::VerifiedCertificate = {{ {proof} }};");
    }
    String::new()
}

/// Refuses what only some of the macros take.
fn check_statements(which: Macro, input: &Input) -> std::result::Result<(), Problem> {
    let draft = &input.draft;
    if let Some(answer) = draft.answer.as_ref().filter(|_| which != Macro::VerifyPath) {
        return Err(Problem::new(
            answer.span,
            "`answer` works only in `verify_path!`",
            "remove it, or use that macro",
        ));
    }
    match draft.start.iter().chain(&draft.target).find(|end| end.value == End::Constant) {
        Some(end) if !matches!(which, Macro::SolveMaze | Macro::Maze) => Err(Problem::new(
            end.span,
            "this macro cannot read a constant or an expression",
            "write the number itself; only `solve_maze!` and `maze!` take constants",
        )),
        _ => Ok(()),
    }
}

fn verify_path(input: &Input, job: &Job<'_>) -> Result<String> {
    let Some(answer) = &input.draft.answer else {
        return Err(input.refusal(
            "there is no answer to verify\nhelp: add one, as in `; answer \"+7 /2 +7 -5\"`",
        ));
    };
    let at_answer = |why: &dyn Display| input.lexed.error(answer.span, &why.to_string());
    let maze = job.graph.maze;
    let corridors = answer::read(maze, &Source::new("answer", &answer.value))
        .map_err(|why| at_answer(&why))?
        .map_err(|why| at_answer(&format_args!("this answer is illegal: {why}")))?;
    let mut path = Path::new(maze, corridors, None);
    if let Ok(best) = job.solve() {
        path.compare_with(&best);
    }
    emit::solution(&path.on(maze)).map_err(|why| at_answer(&why))
}

fn shortened(line: &str) -> String {
    match (line.get(..160), line.rsplit_once(' ')) {
        (Some(first), Some((_, end))) if line.len() > 200 => format!("{first} … = {end}"),
        _ => line.into(),
    }
}
