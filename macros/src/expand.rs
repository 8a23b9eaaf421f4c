//! Expands each macro: solves its maze, and writes the result.

use std::fmt::Display;

use arithmaze_core::Format;
use arithmaze_core::raw::{Hints, Printed};
use arithmaze_language::board::Entries;
use arithmaze_language::emit::{self, Constants, InPlace, Subject};
use arithmaze_language::syntax::End;
use arithmaze_language::{Problem, Source, answer};
use arithmaze_search::{Job, Outcome, OwnedTable, Path, TransitionTable, Unsolved, Watch, hints};
use proc_macro2::{Group, TokenStream, TokenTree};
use quote::quote;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Result, token};

use crate::input::Input;
use crate::lex::Fragment;
use crate::unroll::Blocks;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Macro {
    SolveMaze,
    SolveTable,
    UnrollMaze,
    Maze,
    AssertImpossible,
    VerifyPath,
    HintTable,
    Certificate,
}

/// Expands one call. `tokens` come from the `macro_rules!` wrapper in `arithmaze`: first the path
/// of that crate, and then each of the user's token trees in [brackets](Fragment).
pub fn expand(which: Macro, tokens: TokenStream) -> TokenStream {
    let contents = (|tokens: ParseStream<'_>| contents(which, tokens)).parse2(tokens);
    let contents = contents.unwrap_or_else(compile_error);
    if which == Macro::AssertImpossible {
        quote!(const _: () = { #contents };)
    } else {
        quote!({ #contents })
    }
}

fn contents(which: Macro, tokens: ParseStream<'_>) -> Result<TokenStream> {
    let mut root = TokenStream::new();
    while !tokens.peek(token::Bracket) && !tokens.is_empty() {
        root.extend([tokens.parse::<TokenTree>()?]);
    }
    let mut fragments = Vec::new();
    while !tokens.is_empty() {
        fragments.push(Fragment::new(tokens.parse::<Group>()?.stream()));
    }
    let input = Input::new(root, fragments)?;
    let root = &input.root;
    let Expansion { body, blocks } =
        expansion(which, &input).map_err(|error| input.with_doubts(&error))?;
    // The compiler tracks a file that is included, so editing the maze's file causes a rebuild.
    let file = input.file.iter().map(|file| file.path.to_string_lossy().into_owned());
    let warnings = input.warnings();
    let body = quote!(#(const _: &[baked::U8] = baked::include_bytes!(#file);)* #body);
    if body.is_empty() {
        return Ok(warnings);
    } else if let Some(blocks) = blocks {
        return Ok(
            quote!(#warnings const _: () = { use #root::__private as baked; _ = { #body }; }; #blocks),
        );
    }
    // The user's expressions stay outside the inner block, so that its names cannot shadow theirs.
    let (start, target) = (input.lexed.start.iter(), input.lexed.target.iter());
    Ok(quote! {
        #warnings
        #(const __ARITHMAZE_START: #root::__private::I64 = #start;)*
        #(const __ARITHMAZE_TARGET: #root::__private::I64 = #target;)*
        {
            use #root::__private as baked;
            #body
        }
    })
}

/// syn calls `::core::compile_error!`, which a crate of the 2015 edition cannot find. The bare
/// name works in every edition, even with no prelude.
fn compile_error(error: Error) -> TokenStream {
    let is_name =
        |tree: &TokenTree| matches!(tree, TokenTree::Ident(name) if name == "compile_error");
    error.into_compile_error().into_iter().skip_while(|tree| !is_name(tree)).collect()
}

struct Expansion {
    /// Items and a final expression, which refer to `arithmaze::__private` as `baked`.
    body: TokenStream,
    /// The user's own code. If there is any, it is the macro's value, and `body` is only verified.
    blocks: Option<TokenStream>,
}

fn expansion(which: Macro, input: &Input) -> Result<Expansion> {
    check_statements(which, input).map_err(|problem| input.problem(problem))?;
    let owned = input.maze(matches!(which, Macro::SolveTable | Macro::UnrollMaze))?;
    let transitions = TransitionTable::new(&owned.raw(), None);
    let maze = &transitions.maze(&owned.raw());
    let watch = Watch::default();
    let job = &Job::new(transitions.graph(maze), owned.board.budget, &watch);
    let constants = Constants {
        start: input.lexed.start.as_ref().map(|_| quote!(__ARITHMAZE_START)),
        target: input.lexed.target.as_ref().map(|_| quote!(__ARITHMAZE_TARGET)),
    };
    let entries = owned.entries.clone();
    let body = match which {
        Macro::UnrollMaze => return unrolled(input, job, entries),
        Macro::Maze => emit::maze(maze, &constants),
        Macro::SolveMaze if constants.start.is_some() || constants.target.is_some() => {
            emit::search(&job.graph, &constants)
        }
        Macro::SolveMaze => solution(input, job)?.1,
        Macro::SolveTable => {
            let missing = "a table needs `each` at one end\nhelp: write it as in `0 => each 0..=255`, or use `solve_maze!`";
            solution_table(input, job, entries.ok_or_else(|| input.refusal(&missing))?)?.1
        }
        Macro::HintTable => hint_table(input, job, owned.board.hints_reachable)?,
        Macro::Certificate => certificate(input, job)?,
        Macro::VerifyPath => verify_path(input, job)?,
        Macro::AssertImpossible => assert_impossible(input, job)?,
    };
    Ok(Expansion { body, blocks: None })
}

/// The first best solution, and its constants.
fn solution(input: &Input, job: &Job<'_>) -> Result<(Path, TokenStream)> {
    let path = job.solve().map_err(|why| input.refusal(&why))?;
    let constants = emit::solution(&path.on(job.graph.maze), &mut InPlace);
    Ok((path, constants.map_err(|why| input.refusal(&why))?))
}

/// A solution for each entry, and their constants.
fn solution_table(
    input: &Input,
    job: &Job<'_>,
    Entries { each, values }: Entries,
) -> Result<(OwnedTable, TokenStream)> {
    let table = job.solution_table(each, values).map_err(|why| input.refusal(&why))?;
    let constants = emit::table(&table.on(job.graph.maze), &mut InPlace);
    Ok((table, constants.map_err(|why| input.refusal(&why))?))
}

fn unrolled(input: &Input, job: &Job<'_>, entries: Option<Entries>) -> Result<Expansion> {
    let blocks = Blocks::new(input)?;
    if let Some(entries) = entries {
        let (table, body) = solution_table(input, job, entries)?;
        Ok(Expansion { body, blocks: Some(blocks.of_table(&table.on(job.graph.maze))?) })
    } else {
        let (path, body) = solution(input, job)?;
        Ok(Expansion { body, blocks: Some(blocks.of_path(path.on(job.graph.maze).path)) })
    }
}

fn hint_table(input: &Input, job: &Job<'_>, only_reachable: bool) -> Result<TokenStream> {
    let maze = job.graph.maze;
    let bytes = hints::bytes(job, only_reachable)
        .map_err(|why| input.refusal(&format_args!("{}\nhelp: {}", why.message, why.help)))?;
    let cost = verification_cost(&Hints::new(maze, &bytes));
    let subject = Subject { maze, solution: None };
    Ok(emit::hint_table(subject, cost, &emit::byte_string(&bytes), &mut InPlace))
}

/// What verifying a hint table costs, counted in states. In a table of reachable states each
/// look-up is a binary search, so each state counts many times.
fn verification_cost(hints: &Hints<'_>) -> u128 {
    let states = hints.state_count() as u128;
    if hints.is_sparse { 2 * states * u128::from(states.ilog2() + 1) } else { states }
}

fn certificate(input: &Input, job: &Job<'_>) -> Result<TokenStream> {
    let made = job.certify(&job.solve()).map_err(|why| input.refusal(&why))?;
    let subject = Subject { maze: job.graph.maze, solution: None };
    emit::certificate(subject, &made.raw(), &mut InPlace).map_err(|why| input.refusal(&why))
}

fn assert_impossible(input: &Input, job: &Job<'_>) -> Result<TokenStream> {
    let maze = job.graph.maze;
    let outcome = job.solve();
    let objection = match &outcome {
        Err(Unsolved::Impossible(_)) => return Ok(proof_of_impossible(job, &outcome)),
        Err(Unsolved::Unknown(unknown)) => format!("is not proven impossible: {unknown}"),
        Ok(path) => {
            let line = Printed(path.on(maze), Format::Line).to_string();
            format!("is not impossible: {}", shortened(&line))
        }
    };
    Err(input.refusal(&format_args!("this maze {objection}")))
}

/// Making a certificate also checks it, so one is written out only if const evaluation can check
/// it again. If no certificate fits the size limit, the claim rests on the search.
fn proof_of_impossible(job: &Job<'_>, outcome: &Outcome) -> TokenStream {
    let subject = Subject { maze: job.graph.maze, solution: None };
    if let Ok(made) = job.certify(outcome)
        && emit::is_small(subject.maze, &made.raw())
        && let Ok(proof) = emit::certificate(subject, &made.raw(), &mut InPlace)
    {
        return quote!(const _: baked::Certificate = { #proof };);
    }
    TokenStream::new()
}

/// Refuses statements that this macro does not take.
fn check_statements(which: Macro, input: &Input) -> std::result::Result<(), Problem> {
    let draft = &input.draft;
    if let Some(answer) = draft.answer.as_ref().filter(|_| which != Macro::VerifyPath) {
        return Err(Problem::new(
            answer.span,
            "`answer` works only in `verify_path!`",
            "remove it, or use that macro",
        ));
    }
    let block = draft
        .operations()
        .iter()
        .find_map(|operation| operation.block.or_else(|| operation.ranged?.name));
    if let Some(span) = block.filter(|_| which != Macro::UnrollMaze) {
        return Err(Problem::new(
            span,
            "blocks, and names for their operands, work only in `unroll_maze!`",
            "remove it, or use that macro",
        ));
    }
    if let Some(span) = draft.select {
        if which != Macro::UnrollMaze {
            let help = "remove it; to look an entry up in a table, use `get`";
            return Err(Problem::new(span, "`select` works only in `unroll_maze!`", help));
        } else if draft.table().is_none() {
            let help = "give one end a range, as in `1 => each 2..=255`, or remove it";
            return Err(Problem::new(span, "`select` needs `each`", help));
        }
    }
    let is_open = draft.target.as_ref().is_some_and(|target| target.value == End::Any);
    match draft.start.iter().chain(&draft.target).find(|end| end.value == End::Constant) {
        Some(end) if !matches!(which, Macro::SolveMaze | Macro::Maze) => Err(Problem::new(
            end.span,
            "this macro cannot read a named constant",
            "write the number, or arithmetic on literals; only `solve_maze!` and `maze!` take constants",
        )),
        Some(end) if which == Macro::SolveMaze && is_open && draft.preference.is_some() => {
            Err(Problem::new(
                end.span,
                "under `prefer`, the start cannot be a named constant",
                "const evaluation does not search for a best value; write the number, or use a build script",
            ))
        }
        _ => Ok(()),
    }
}

fn verify_path(input: &Input, job: &Job<'_>) -> Result<TokenStream> {
    let Some(answer) = &input.draft.answer else {
        return Err(input.refusal(
            &"there is no answer to verify\nhelp: add one, as in `; answer \"+7 /2 +7 -5\"`",
        ));
    };
    let at_answer = |why: &dyn Display| input.lexed.error(answer.span, why);
    let maze = job.graph.maze;
    let route = answer::read(maze, &Source::new("answer", &answer.value))
        .map_err(|why| at_answer(&why))?
        .map_err(|why| at_answer(&format_args!("this answer is illegal: {why}")))?;
    let mut path = Path::new(maze, route.corridors, None);
    if let Ok(best) = job.solve() {
        path.compare_with(maze, &best);
    }
    emit::solution(&path.on(maze), &mut InPlace).map_err(|why| at_answer(&why))
}

fn shortened(line: &str) -> String {
    match (line.get(..160), line.rsplit_once(' ')) {
        (Some(first), Some((_, end))) if line.len() > 200 => format!("{first} … = {end}"),
        _ => line.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What a macro expands to, with no spaces. Its input is handed on as the front does.
    fn expanded(which: Macro, maze: &str) -> String {
        let mut tokens = quote!(mazes);
        let mut fragment = TokenStream::new();
        for tree in maze.parse::<TokenStream>().unwrap() {
            let is_joined = matches!(&tree, TokenTree::Punct(sign) if sign.spacing() == proc_macro2::Spacing::Joint);
            fragment.extend([tree]);
            if !is_joined {
                let fragment = std::mem::take(&mut fragment);
                tokens.extend(quote!([#fragment]));
            }
        }
        expand(which, tokens).to_string().replace(' ', "")
    }

    #[test]
    fn a_solution_is_verified_in_a_named_constant() {
        let rust = expanded(Macro::SolveMaze, "9 => 10");
        assert!(rust.starts_with("{{usemazes::__privateasbaked;const__MAZE:"), "{rust}");
        let solution = "const__SOLUTION:baked::Solution=baked::solution(__MAZE,&[0,1,0,3],10,4,baked::Present(baked::Count::new(1)));";
        assert!(rust.contains(solution) && !rust.contains('#'), "{rust}");
    }

    #[test]
    fn arithmetic_on_literals_expands_as_its_value_does() {
        for which in [Macro::SolveMaze, Macro::Maze, Macro::HintTable, Macro::Certificate] {
            let literal = expanded(which, "9 => 10; values 1..99");
            assert_eq!(expanded(which, "3 * (1 + 2) => 0x8 | 2; values 1..99"), literal);
        }
    }

    #[test]
    fn a_named_constant_is_left_to_const_evaluation() {
        let rust = expanded(Macro::SolveMaze, r#""abc".len() as i64 => 10"#);
        assert!(rust.contains(r#"START:mazes::__private::I64="abc".len()asi64;"#), "{rust}");
        assert!(rust.contains("baked::by_length(") && !rust.contains("TARGET"), "{rust}");
    }

    #[test]
    fn text_is_unescaped_and_stays_text() {
        let rust = expanded(Macro::Maze, r##"1 => 2; title "\x41\u{22}"; buttons +1 as r#"\"#"##);
        assert!(
            rust.contains(r#"title:baked::Present("A\"")"#) && rust.contains(r#""keypad\\""#),
            "{rust}"
        );
    }

    #[test]
    fn a_mistake_is_one_error_in_the_place_of_the_value() {
        let rust = expanded(Macro::SolveMaze, "1 => 2; divison floor");
        assert!(rust.starts_with("{compile_error!{\"unknownstatement`divison`"), "{rust}");
        let rust = expanded(Macro::AssertImpossible, "9 => 10");
        assert!(rust.starts_with("const_:()={compile_error!{\"thismazeisnotimpossible"), "{rust}");
    }
}
