//! What each macro makes of its maze.

use arithmaze_solver::__private::emit::{self, Constants};
use arithmaze_solver::__private::{End, Problem};
use arithmaze_solver::{Marking, Maze, Search, Source, Verdict};
use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use syn::{Error, Result};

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
}

/// The first token is `$crate`, which holds good whatever the user calls `arithmaze`.
pub fn expand(which: Macro, tokens: TokenStream) -> TokenStream {
    let mut tokens = tokens.into_iter();
    let root = tokens.next();
    let block = Input::new(tokens.collect()).and_then(|input| {
        let body: TokenStream = body(which, &input)?.parse()?;
        // The user's expressions stand outside the inner block, so that its names hide none of theirs.
        let constants =
            [(START, &input.lexed.start), (TARGET, &input.lexed.target)].map(|(name, value)| {
                let name = Ident::new(name, Span::call_site());
                value.as_ref().map(|value| quote!(const #name: ::core::primitive::i64 = #value;))
            });
        // The compiler watches a file that is included, and so an edit rebuilds.
        let watch = input.file.as_ref().map(|file| file.path.to_string_lossy());
        let watch = watch.map(|path| {
            quote!(
                const _: &[u8] = ::core::include_bytes!(#path);
            )
        });
        Ok(if which == Macro::AssertImpossible {
            quote!(const _: () = { #watch };)
        } else {
            quote!({ #(#constants)* #watch { use #root::__private as raw; #body } })
        })
    });
    block.unwrap_or_else(Error::into_compile_error)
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
        Macro::VerifyPath => return verify_path(input, &maze),
        Macro::AssertImpossible => match maze.solve() {
            Verdict::Impossible(_) => Ok(String::new()),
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
