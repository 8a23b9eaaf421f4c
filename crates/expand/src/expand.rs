//! Expands each macro: solves its maze, and writes the result.

use arithmaze_core::Format;
use arithmaze_core::raw::{HintsRef, Printed};
use arithmaze_language::emit::{self, Constants, InPlace, Subject};
use arithmaze_language::maze::Entries;
use arithmaze_language::syntax::{Draft, Narrowed, Resolved, wide_refusal};
use arithmaze_search::{Job, Outcome, OwnedTable, Path, Uncertified, Unsolved, hints};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::Result;

use crate::input::Input;
use crate::lex::Fragment;
use crate::search::{solve_wide, with_job};
use crate::unroll::Blocks;
use crate::valid::check_statements;
use crate::which::Macro;
use crate::{text, verify};

/// Expands one call to items and a final expression. `root` is the path of the `arithmaze` crate,
/// and `trees` has each of the user's token trees in a stream of its own.
pub fn expand(which: Macro, root: TokenStream, trees: &[TokenStream]) -> Result<TokenStream> {
    let mut fragments = Vec::new();
    for tree in trees {
        fragments.push(Fragment::new(tree.clone()));
    }
    let input = Input::new(root, fragments)?;
    let root = &input.root;
    let Expansion { body, blocks } = expansion(which, &input)?;
    if which == Macro::UnrollText {
        return Ok(body);
    }
    // The compiler tracks a file that is included, so editing the file causes a rebuild.
    let mut tracked = TokenStream::new();
    for file in &[&input.file, &input.answer_file] {
        let Some(file) = file else { continue };
        let path = &*file.path.to_string_lossy();
        quote!(
            const _: &[baked::U8] = baked::include_bytes!(#path);
        )
        .to_tokens(&mut tracked);
    }
    let body = quote!(#tracked #body);
    if body.is_empty() {
        return Ok(body);
    } else if let Some(blocks) = blocks {
        return Ok(
            quote!(const _: () = { use #root::__private as baked; _ = { #body }; }; #blocks),
        );
    }
    // The user's expressions stay outside the inner block, so that its names cannot shadow theirs.
    let (start, target) = (input.lexed.start.iter(), input.lexed.target.iter());
    Ok(quote! {
        #(const __ARITHMAZE_START: #root::__private::I64 = #start;)*
        #(const __ARITHMAZE_TARGET: #root::__private::I64 = #target;)*
        {
            use #root::__private as baked;
            #body
        }
    })
}

struct Expansion {
    /// Items and a final expression, which refer to `arithmaze::__private` as `baked`.
    body: TokenStream,
    /// The user's own code. If there is any, it is the macro's value, and `body` is only verified.
    blocks: Option<TokenStream>,
}

fn expansion(which: Macro, input: &Input) -> Result<Expansion> {
    check_statements(which, input).map_err(|problem| input.problem(problem))?;
    let takes_each = matches!(which, Macro::SolveTable | Macro::UnrollMaze);
    let at_fault = |problem| input.problem(problem);
    let resolved = if takes_each { input.draft.resolve_table() } else { input.draft.resolve() };
    let wide = match resolved.map_err(at_fault)? {
        Resolved::Ordinary(owned) => {
            let draft = &input.draft.expanded().map_err(at_fault)?;
            return with_job(&owned, &mut |job| {
                expand_maze(which, &Call { input, draft, job, answer: None })
            });
        }
        Resolved::Wide(wide) => wide,
    };
    if which == Macro::VerifyPath {
        return Ok(Expansion { body: verify::on_wide_board(input, &wide)?, blocks: None });
    } else if !matches!(which, Macro::SolveMaze | Macro::UnrollMaze | Macro::UnrollText) {
        return Err(input.refusal(&wide_refusal("this macro")));
    }
    // A wide board is solved first. The rest of the work is done on an ordinary board that has only
    // the operands of the answer.
    let found = solve_wide(&wide).map_err(|why| input.refusal(&why))?;
    let Narrowed { draft, maze, path, .. } = wide.narrowed_to(&found.moves).map_err(at_fault)?;
    with_job(&maze, &mut |job| {
        let answer = Path::new(&job.graph, path.clone(), Some(found.count));
        expand_maze(which, &Call { input, draft: &draft, job, answer: Some(&answer) })
    })
}

/// One call of a macro, on a board that is not wide.
struct Call<'a> {
    input: &'a Input,
    /// The statements, with an operation for each corridor.
    draft: &'a Draft,
    job: &'a Job<'a>,
    /// The first best solution, if that is known already.
    answer: Option<&'a Path>,
}

impl Call<'_> {
    fn solve(&self) -> Result<Path> {
        let known = self.answer.cloned();
        known.map_or_else(|| self.job.solve().map_err(|why| self.input.refusal(&why)), Ok)
    }

    fn constants_of(&self, path: &Path) -> Result<TokenStream> {
        let constants = emit::solution(&path.on(self.job.graph.maze), &mut InPlace);
        constants.map_err(|why| self.input.refusal(&why))
    }
}

fn expand_maze(which: Macro, call: &Call<'_>) -> Result<Expansion> {
    let Call { input, job, draft, .. } = *call;
    let maze = job.graph.maze;
    let constants = Constants {
        start: input.lexed.start.as_ref().map(|_| quote!(__ARITHMAZE_START)),
        target: input.lexed.target.as_ref().map(|_| quote!(__ARITHMAZE_TARGET)),
    };
    let body = match which {
        Macro::UnrollMaze => return unrolled(call),
        Macro::UnrollText => {
            let blocks = Blocks::new(input, call.draft)?;
            text::literal(input, &blocks, &call.solve()?.on(maze))?
        }
        Macro::Maze => emit::maze(maze, &constants),
        Macro::SolveMaze if constants.start.is_some() || constants.target.is_some() => {
            emit::search(&job.graph, &constants)
        }
        Macro::SolveMaze => call.constants_of(&call.solve()?)?,
        Macro::SolveTable => {
            let missing = "a table needs `each` at one end\nhelp: write it as in `0 => each 0..=255`, or use `solve_maze!`";
            let entries = draft.table().ok_or_else(|| input.refusal(&missing))?.value;
            solution_table(input, job, entries)?.1
        }
        Macro::HintTable => hint_table(input, job, draft.hints_reachable == Some(true))?,
        Macro::Certificate => certificate(input, job)?,
        Macro::VerifyPath => verify::on_board(input, job)?,
        Macro::AssertImpossible => assert_impossible(input, job)?,
    };
    Ok(Expansion { body, blocks: None })
}

/// A solution for each entry, and their constants.
fn solution_table(
    input: &Input,
    job: &Job<'_>,
    Entries { each, values }: Entries,
) -> Result<(OwnedTable, TokenStream)> {
    let table = job.solution_table(each, values).map_err(|why| input.refusal(&why))?;
    let constants = emit::table(job.graph.maze, &table.raw(), &mut InPlace);
    Ok((table, constants.map_err(|why| input.refusal(&why))?))
}

fn unrolled(call: &Call<'_>) -> Result<Expansion> {
    let maze = call.job.graph.maze;
    let blocks = Blocks::new(call.input, call.draft)?;
    if let Some(entries) = call.draft.table() {
        let (table, body) = solution_table(call.input, call.job, entries.value)?;
        Ok(Expansion { body, blocks: Some(blocks.of_table(&maze.board, &table.raw())?) })
    } else {
        let path = call.solve()?;
        Ok(Expansion {
            body: call.constants_of(&path)?,
            blocks: Some(blocks.of_path(path.on(maze).path)),
        })
    }
}

fn hint_table(input: &Input, job: &Job<'_>, only_reachable: bool) -> Result<TokenStream> {
    let maze = job.graph.maze;
    let bytes = hints::bytes(job, only_reachable)
        .map_err(|why| input.refusal(&format_args!("{}\nhelp: {}", why.message, why.help)))?;
    let subject = Subject { maze, solution: None };
    Ok(emit::hint_table(
        subject,
        &HintsRef::new(maze, &bytes),
        &emit::byte_string(&bytes),
        &mut InPlace,
    ))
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
        Err(Unsolved::Impossible(_)) => {
            return proof_of_impossible(job, &outcome).map_err(|why| input.refusal(&why));
        }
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
fn proof_of_impossible(
    job: &Job<'_>,
    outcome: &Outcome,
) -> std::result::Result<TokenStream, Uncertified> {
    let subject = Subject { maze: job.graph.maze, solution: None };
    match job.certify(outcome) {
        Ok(made) if emit::is_small(subject.maze, &made.raw()) => {
            let proof = emit::certificate(subject, &made.raw(), &mut InPlace)
                .expect("it has passed the checker");
            Ok(quote!(const _: baked::Certificate = { #proof };))
        }
        Err(rejected @ Uncertified::Rejected(_)) => Err(rejected),
        _ => Ok(TokenStream::new()),
    }
}

fn shortened(line: &str) -> String {
    match (line.get(..160), line.rfind(" -> ").max(line.rfind(" = "))) {
        (Some(first), Some(end)) if line.len() > 200 => format!("{first} …{}", &line[end..]),
        _ => line.into(),
    }
}

#[cfg(test)]
mod tests {
    use arithmaze_language::Source;

    use super::*;

    #[test]
    fn a_wrong_verdict_of_impossible_is_an_error() {
        let read =
            |text| match Draft::from_source(&Source::new("maze", text), 0, None).unwrap().resolve()
            {
                Ok(Resolved::Ordinary(maze)) => maze,
                _ => panic!("`{text}` is not an ordinary maze"),
            };
        // The first verdict has an invariant, and the second comes from an exhaustive search.
        for impossible in ["0 => 1000001; buttons +2, -2", "0 => 7; buttons +5, +3; moves ..=2"] {
            let wrong = with_job(&read(impossible), &mut |job| job.solve());
            let prove = |text| with_job(&read(text), &mut |job| proof_of_impossible(job, &wrong));
            assert!(!prove(impossible).unwrap().is_empty());
            let refusal = prove("0 => 7; buttons +2, +3").unwrap_err();
            assert!(matches!(refusal, Uncertified::Rejected(_)), "{refusal}");
        }
    }
}
