//! What each macro makes of its maze.

use arithmaze_solver::__private::emit::{self, Constants};
use arithmaze_solver::__private::{End, Problem};
use arithmaze_solver::{Marking, Maze, Search, Source, Verdict};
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
    let private = joined([tokens.next().into_iter().collect(), rust("::__private")]);
    let contents = contents(which, &private, tokens.collect()).unwrap_or_else(Error::into_call);
    if which == Macro::AssertImpossible {
        joined([rust("const _: () ="), block(contents), rust(";")])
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
            joined([
                rust(&format!("const {name}:")),
                private.clone(),
                rust("::I64 ="),
                value,
                rust(";"),
            ])
        }));
    }
    if !body.is_empty() {
        contents.extend([block(joined([
            rust("use"),
            private.clone(),
            rust("as raw;"),
            rust(&body),
        ]))]);
    }
    Ok(contents)
}

fn rust(code: &str) -> TokenStream {
    code.parse().expect("generated code is made of whole tokens")
}

fn joined<const N: usize>(parts: [TokenStream; N]) -> TokenStream {
    parts.into_iter().collect()
}

fn block(contents: TokenStream) -> TokenStream {
    TokenTree::from(Group::new(Delimiter::Brace, contents)).into()
}

fn body(which: Macro, input: &Input) -> Result<String> {
    check_statements(which, input).map_err(|problem| input.problem(problem))?;
    let maze = input.maze()?;
    let constants = Constants {
        start: input.lexed.start.as_ref().map(|_| START),
        target: input.lexed.target.as_ref().map(|_| TARGET),
    };
    let emitted = match which {
        Macro::Maze => Ok(emit::maze(&maze, constants)),
        Macro::SolveMaze if constants.start.or(constants.target).is_some() => {
            Ok(emit::search(&maze, constants))
        }
        Macro::SolveMaze => {
            maze.solve().into_solution().and_then(|solution| emit::solution(&solution))
        }
        Macro::HintTable => emit::hint_table(&maze),
        Macro::Certificate => {
            let proof =
                Search::new(&maze).certify().map_err(|why| input.refusal(&why.to_string()))?;
            emit::certificate(&maze, &proof)
        }
        Macro::VerifyPath => return verify_path(input, &maze),
        Macro::AssertImpossible => match maze.solve() {
            verdict @ Verdict::Impossible(_) => Ok(proof_of_impossible(&maze, &verdict)),
            Verdict::Solved(solution) => {
                return Err(input.refusal(&format!(
                    "this maze is not impossible: {}",
                    shortened(&solution.to_string())
                )));
            }
            Verdict::Unknown(unknown) => {
                return Err(
                    input.refusal(&format!("this maze is not proven impossible: {unknown}"))
                );
            }
        },
    };
    emitted.map_err(|error| input.refusal(&error.to_string()))
}

/// Making a certificate checks it natively, so only one that const evaluation can check as well
/// is written out. Where none fits the size limit, the claim rests on the search.
fn proof_of_impossible(maze: &Maze, verdict: &Verdict) -> String {
    let small =
        Search::new(maze).certify_verdict(verdict).ok().filter(|made| emit::is_small(maze, made));
    let proof = small.and_then(|made| emit::certificate(maze, &made).ok());
    proof.map_or(String::new(), |proof| {
        format!("const _: raw::VerifiedCertificate = {{ {proof} }};")
    })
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

fn verify_path(input: &Input, maze: &Maze) -> Result<String> {
    let Some(answer) = &input.draft.answer else {
        return Err(input.refusal(
            "there is no answer to verify\nhelp: add one, as in `; answer \"+7 /2 +7 -5\"`",
        ));
    };
    let at_answer = |message: String| input.lexed.error(answer.span, &message);
    match Search::new(maze).check(&Source::new("answer", &answer.value)) {
        Ok(Marking::Legal(legal)) => emit::solution(legal.solution()),
        Ok(Marking::Illegal(illegal)) => {
            return Err(at_answer(format!("this answer is illegal: {illegal}")));
        }
        Err(error) => Err(error),
    }
    .map_err(|error| at_answer(error.to_string()))
}

fn shortened(line: &str) -> String {
    match (line.get(..160), line.rsplit_once(' ')) {
        (Some(first), Some((_, end))) if line.len() > 200 => format!("{first} … = {end}"),
        _ => line.into(),
    }
}
