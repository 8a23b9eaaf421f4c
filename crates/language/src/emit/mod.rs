//! Writes Rust, for both macros and build scripts.
//!
//! Each public function returns items and a final expression. They belong in a block where `baked`
//! is an alias of `arithmaze::__private`, and they name nothing else, so they do not depend on what
//! is in scope. Every value is verified in a named `const`, because a failing inline `const { }` in
//! a function would pass `cargo check`. The output has no `#[allow]`, which would clash with a
//! user's `forbid`. It holds a user's text only in escaped string literals.

mod store;
mod tables;
mod values;

use arithmaze_core::const_search::{Graph, rounds};
use arithmaze_core::raw::{
    BAKED_TERMS, CertificateRef, Checked, Each, HintsRef, MazeRef, PathRef, SolutionRef, TableRef,
};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use crate::Error;
pub use store::{InPlace, Store};
pub use tables::Constants;
pub use values::byte_string;
use values::{Emit, slice};

/// The most [`MazeRef::hint_work`] that const evaluation is asked to do. It takes about a second.
const CONST_HINT_WORK: u128 = 12_000;
/// The most [`MazeRef::replay_work`] that it is asked to do for a solution table.
const CONST_TABLE_WORK: usize = 8_000;
/// The work of looking up one entry of a solution table, besides replaying its path.
const ENTRY_WORK: usize = 4;
/// The most work that it is asked to do for a certificate, in the checker's units. This is also
/// well below the compiler's limit for one constant.
const CONST_CERTIFICATE_WORK: u64 = 7_000;

/// Writes a `Maze`.
pub fn maze(maze: &MazeRef<'_>, constants: &Constants) -> TokenStream {
    let maze = tables::item(maze, constants, &mut InPlace);
    quote!(#maze __MAZE)
}

/// Writes a `Solution`. It fails if the path is too long for const evaluation to replay.
pub fn solution(solution: &SolutionRef<'_>, store: &mut dyn Store) -> Result<TokenStream, Error> {
    let maze = &solution.maze;
    let terms = maze.replay_work(solution.path);
    if terms > BAKED_TERMS {
        let moves = solution.path.len();
        let limit = BAKED_TERMS;
        return Err(Error::new(format!(
            "this solution is too long to bake in: its {moves} moves count as {terms} terms, and the limit is {limit}"
        ))
        .with_help("solve it at run time with `arithmaze-solver`"));
    }
    let maze = tables::item(maze, &Constants::default(), store);
    let mut bytes = Vec::new();
    for corridor in solution.path.corridors() {
        bytes.extend_from_slice(&corridor.to_le_bytes()[..solution.maze.board.move_bytes()]);
    }
    let path =
        if bytes.len() <= tables::LITERAL_ROWS { slice(&bytes) } else { byte_string(&bytes) };
    let [end, cost, shortest] =
        [solution.end.emit(), solution.cost.emit(), solution.shortest.emit()];
    Ok(quote! {
        #maze
        const __SOLUTION: baked::Solution = baked::solution(__MAZE, #path, #end, #cost, #shortest);
        __SOLUTION
    })
}

/// Writes a `SolutionTable`. Every entry is replayed here, and const evaluation replays as many
/// again as it can afford.
pub fn table<'a>(
    maze: &MazeRef<'a>,
    table: &TableRef<'a>,
    store: &mut dyn Store,
) -> Result<TokenStream, Error> {
    let TableRef { each, first, last, widths, entries, paths } = *table;
    table
        .verify_every(maze, 1)
        .map_err(|error| Error::new(format!("a bug in arithmaze: {error}")))?;
    let mut costliest = 1;
    for corridor in 0..maze.board.corridor_count() as u16 {
        costliest = costliest.max(maze.replay_work(PathRef::Indices(&[corridor])));
    }
    let count = (last - first) as usize + 1;
    let work_of = |stride: usize| {
        let mut work = 0;
        for checked in 0..count.div_ceil(stride) {
            let entry = table.get(&maze.board, None, first + (checked * stride) as i64);
            work += ENTRY_WORK + costliest * entry.map_or(0, |entry| entry.path.len());
        }
        work
    };
    let mut stride =
        (ENTRY_WORK * count + costliest * paths.len()).div_ceil(CONST_TABLE_WORK).min(count);
    while stride < count && work_of(stride) > 2 * CONST_TABLE_WORK {
        stride *= 2;
    }
    let stride = stride.min(u16::MAX.into());
    let is_afforded = store.can_afford((500 * work_of(stride) / CONST_TABLE_WORK) as u128);
    let stride = is_afforded.then_some(stride as u16).emit();
    let maze = tables::item(maze, &Constants::default(), store);
    let each = if each == Each::Start { quote!(Start) } else { quote!(Target) };
    let [first, last, entries, paths] =
        [first.emit(), last.emit(), store.bytes(entries)?, store.bytes(paths)?];
    Ok(quote! {
        #maze
        const __TABLE: baked::SolutionTable = baked::table(__MAZE, &baked::TableRef {
            each: baked::Each::#each, first: #first, last: #last, widths: [#(#widths),*], entries: #entries, paths: #paths,
        }, #stride);
        __TABLE
    })
}

/// Writes code that finds a `Solution` during const evaluation.
pub fn search(graph: &Graph<'_>, constants: &Constants) -> TokenStream {
    let maze = graph.maze;
    let item = tables::item(maze, constants, &mut InPlace);
    let [forward, backward] = [graph.forward.emit(), graph.backward.emit()];
    let mut found = quote!(
        const __FOUND: baked::ConstSolution = baked::by_length(__MAZE, __FORWARD, __BACKWARD);
    );
    if !maze.is_for_intervals() {
        let mut last = quote!(&baked::Round::First);
        found = TokenStream::new();
        for round in 0..rounds(maze) {
            let name = format_ident!("__ROUND_{round}");
            found.extend(quote!(const #name: &baked::Round = &baked::by_cost(__MAZE, __FORWARD, __BACKWARD, #last);));
            last = quote!(#name);
        }
        found.extend(quote!(const __FOUND: baked::ConstSolution = #last.found(__MAZE);));
    }
    quote! {
        #item
        const __FORWARD: baked::Adjacency<'static> = #forward;
        const __BACKWARD: baked::Adjacency<'static> = #backward;
        #found
        const __PATH: [baked::U8; __FOUND.bytes(__MAZE)] = __FOUND.path();
        const __SOLUTION: baked::Solution =
            baked::solution(__MAZE, &__PATH, __FOUND.end, __FOUND.cost, __FOUND.shortest);
        __SOLUTION
    }
}

/// The maze that a hint table or a certificate is about.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub maze: &'a MazeRef<'a>,
    /// The name of a constant that holds the maze's solution, if there is one. The maze is then
    /// taken from it, and not written again.
    pub solution: Option<&'a Ident>,
}

impl Subject<'_> {
    fn item(self, store: &mut dyn Store) -> TokenStream {
        match self.solution {
            Some(solution) => quote!(const __MAZE: baked::Maze = #solution.maze();),
            None => tables::item(self.maze, &Constants::default(), store),
        }
    }
}

/// Writes a `HintTable`. `bytes` is an expression for its contents.
pub fn hint_table(
    subject: Subject<'_>,
    hints: &HintsRef<'_>,
    bytes: &TokenStream,
    store: &mut dyn Store,
) -> TokenStream {
    let maze = subject.item(store);
    let states = hints.state_count() as u128;
    // In a table of reachable states each look-up is a binary search, which multiplies the work.
    let work_per_state = if hints.is_sparse { 2 * u128::from(states.ilog2() + 1) } else { 1 };
    let work = subject.maze.hint_work(states * work_per_state);
    let mut table = quote!(baked::hints(__MAZE, #bytes));
    if store.can_afford(work.saturating_mul(1_000).div_ceil(CONST_HINT_WORK)) {
        table = quote!(baked::verified_hints(#table));
    }
    quote! {
        #maze
        const __HINTS: baked::HintTable = #table;
        __HINTS
    }
}

/// Writes a `Level`, given the names of its constants.
pub fn level(
    name: &str,
    solution: &Ident,
    hints: Option<&Ident>,
    certificate: Option<&Ident>,
) -> TokenStream {
    let reference = |name: Option<&Ident>| name.map(|name| quote!(&#name)).emit();
    let (hints, certificate) = (reference(hints), reference(certificate));
    quote!(baked::level(#name, #solution, #hints, #certificate))
}

/// Whether a certificate is small enough for const evaluation to check.
pub fn is_small(maze: &MazeRef<'_>, certificate: &CertificateRef<'_>) -> bool {
    certificate
        .check(maze)
        .is_ok_and(|checked| InPlace.can_afford(share(maze, certificate, checked)))
}

fn share(maze: &MazeRef<'_>, certificate: &CertificateRef<'_>, checked: Checked) -> u128 {
    // `verify` also checks the transition table again.
    let table = (maze.table.transition_count() + maze.board.terms.len()) as u64 / 4;
    let weight = maze.weight()
        + maze.required() as u64 / 8
        + certificate.words().count().checked_ilog2().map_or(0, u64::from) / 4;
    u128::from(
        ((checked.work + certificate.piece_count() as u64) * weight + table) * 1_000
            / CONST_CERTIFICATE_WORK,
    )
}

/// Writes a `Certificate`. It fails unless the certificate passes the checker here.
pub fn certificate(
    subject: Subject<'_>,
    certificate: &CertificateRef<'_>,
    store: &mut dyn Store,
) -> Result<TokenStream, Error> {
    let checked = certificate
        .check(subject.maze)
        .map_err(|error| Error::new(format!("the certificate fails: {error}")))?;
    let CertificateRef { modulus, by_marks, by_moves, rows, pieces } = *certificate;
    let [modulus, rows, pieces, bound] =
        [modulus.emit(), store.bytes(rows)?, store.bytes(pieces)?, checked.bound.emit()];
    let data = quote! {
        baked::CertificateRef { modulus: #modulus, by_marks: #by_marks, by_moves: #by_moves, rows: #rows, pieces: #pieces }
    };
    let maze = subject.item(store);
    let mut value = quote!(baked::certificate(__MAZE, #data, #bound));
    if store.can_afford(share(subject.maze, certificate, checked)) {
        value = quote!(baked::verified_certificate(#value));
    }
    Ok(quote! {
        #maze
        const __CERTIFICATE: baked::Certificate = #value;
        __CERTIFICATE
    })
}
