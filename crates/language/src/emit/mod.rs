//! Writes Rust, for macros and build scripts alike.
//!
//! Each public function returns items and a final expression, for a block in which `raw`
//! names `arithmaze::__private`. Nothing else is named, so the code does not depend on what
//! is in scope. Every value is verified in a named `const`, because a failing inline
//! `const { }` in a function would pass `cargo check`. The output has no `#[allow]`, which
//! would clash with a user's `forbid`, and holds a user's text only in escaped string literals.

mod literals;
mod tables;

use arithmaze_core::Count;
use arithmaze_core::raw::{Certificate, Checked, Grouped, Maze, Solution};
use arithmaze_core::search::Graph;

use crate::words::grouped;
use crate::{Error, limits};
pub use literals::{byte_string, string};
use literals::{lines, option, run, slice, transition};

/// The most [`Maze::hint_work`] that const evaluation is asked to repeat: about a second's worth.
const CONST_HINT_WORK: u128 = 12_000;
/// The same for a certificate, in the checker's own units. It is also well short of the
/// compiler's limit on one constant.
const CONST_CERTIFICATE_WORK: u64 = 7_000;

/// Expressions to write in place of a maze's start and target.
#[derive(Clone, Copy, Debug, Default)]
pub struct Constants<'a> {
    /// The start.
    pub start: Option<&'a str>,
    /// The target.
    pub target: Option<&'a str>,
}

/// Where the bulky parts of the output go. A macro writes them in place.
pub trait Store {
    /// An expression for a slice of `raw::{element}`.
    fn table(&mut self, _element: &str, rows: String) -> String {
        rows
    }

    /// An expression for some bytes. `key` tells them from all others, so that a store which
    /// has them already need not call `make`.
    fn bytes(
        &mut self,
        _key: &[u8],
        make: &dyn Fn() -> Result<Vec<u8>, Error>,
    ) -> Result<String, Error> {
        Ok(byte_string(&make()?))
    }

    /// Whether const evaluation should do a check that takes so many thousandths of its limit.
    fn can_afford(&mut self, share: u128) -> bool {
        share <= 1_000
    }
}

struct InPlace;

impl Store for InPlace {}

/// A `Maze`.
pub fn maze(maze: &Maze<'_>, constants: Constants<'_>) -> String {
    tables::item(maze, constants, &mut InPlace) + "__MAZE"
}

/// A `Solution`.
/// It fails if the path is too long for const evaluation to replay.
pub fn solution(solution: &Solution<'_>) -> Result<String, Error> {
    solution_in(solution, &mut InPlace)
}

pub fn solution_in(solution: &Solution<'_>, store: &mut dyn Store) -> Result<String, Error> {
    /// The moves on one line.
    const LINE: usize = 32;
    let maze = solution.maze;
    let terms = replay_work(solution);
    if terms > limits::BAKED_TERMS {
        let (moves, limit) = (solution.path.len(), limits::BAKED_TERMS);
        return Err(Error::new(format!(
            "this solution is too long to bake in: its {moves} moves count as {terms} terms, and the limit is {limit}"
        ))
        .with_help("solve it at run time with `arithmaze-solver`"));
    }
    let path = lines(solution.path.len().div_ceil(LINE), &|line| {
        let rest = &solution.path[line * LINE..];
        format!("{:?}", &rest[..rest.len().min(LINE)]).trim_matches(['[', ']']).into()
    });
    let shortest = option(solution.shortest.map(|count| match count.exact() {
        Some(count) => format!("raw::Count::new({})", Grouped(count)),
        None if count == Count::OVERFLOW => "raw::Count::OVERFLOW".into(),
        None => format!("raw::Count::new({}).or_more()", Grouped(count.at_least())),
    }));
    Ok(format!(
        "{}const __SOLUTION: raw::VerifiedSolution = raw::solution(__MAZE, {path}, {}, {}, {shortest});\n__SOLUTION",
        tables::item(maze, Constants::default(), store),
        grouped(solution.end),
        grouped(solution.cost),
    ))
}

/// What replaying a path takes of const evaluation's limit, where a plain term is 1.
fn replay_work(solution: &Solution<'_>) -> usize {
    // A term that loops over digits takes up to this many times as long for each step more.
    const LOOPING: usize = 4;
    let (maze, mut work) = (solution.maze, 0);
    let marks = if maze.marks == 0 { 0 } else { 1 + maze.required() / 16 };
    for &corridor in solution.path {
        for term in maze.terms_of(corridor) {
            work += 1 + LOOPING * (term.steps() as usize - 1);
        }
        work += maze.guards_of(corridor).len() / 2 + marks;
    }
    work
}

/// A `Solution` that const evaluation has yet to find.
pub fn search(graph: &Graph<'_>, constants: Constants<'_>) -> String {
    let maze = graph.maze;
    format!(
        "{}const __FOUND: raw::Found = raw::{}(__MAZE, {}, {});\n\
         const __PATH: [raw::U16; __FOUND.len] = __FOUND.path();\n\
         const __SOLUTION: raw::VerifiedSolution = raw::solution(__MAZE, &__PATH, __FOUND.end, __FOUND.cost, __FOUND.shortest);\n\
         __SOLUTION",
        tables::item(maze, constants, &mut InPlace),
        if maze.price.is_some() && maze.suits_intervals() { "by_length" } else { "by_cost" },
        slice(graph.inbound, &run),
        slice(graph.arrivals, &transition),
    )
}

/// A `HintTable`, from its bytes.
pub fn hint_table(maze: &Maze<'_>, bytes: &[u8]) -> String {
    tables::item(maze, Constants::default(), &mut InPlace)
        + &hints_for(maze, "__MAZE", &byte_string(bytes), &mut InPlace)
}

/// A `HintTable` whose maze and bytes are the expressions `emitted` and `bytes`.
pub fn hints_for(maze: &Maze<'_>, emitted: &str, bytes: &str, store: &mut dyn Store) -> String {
    let mut table = format!("raw::hints({emitted}, {bytes})");
    if store.can_afford((1_000 * maze.hint_work()).div_ceil(CONST_HINT_WORK)) {
        table = format!("raw::verified_hints({table})");
    }
    format!("const __HINTS: raw::HintTable = {table};\n__HINTS")
}

/// A `Certificate`. Making it has run the checker natively.
/// It fails if it is too large to bake in.
pub fn certificate(maze: &Maze<'_>, certificate: &Certificate<'_>) -> Result<String, Error> {
    let rest = certificate_for(maze, certificate, "__MAZE", &mut InPlace)?;
    Ok(tables::item(maze, Constants::default(), &mut InPlace) + &rest)
}

/// Whether const evaluation would check a certificate.
pub fn is_small(maze: &Maze<'_>, certificate: &Certificate<'_>) -> bool {
    certificate
        .check(maze)
        .is_ok_and(|checked| InPlace.can_afford(share(maze, certificate, checked)))
}

fn share(maze: &Maze<'_>, certificate: &Certificate<'_>, checked: Checked) -> u128 {
    // `verify` goes over the transition table again.
    let table = (maze.transitions.len() + maze.terms.len()) as u64 / 4;
    let weight = maze.weight()
        + maze.required() as u64 / 8
        + certificate.words().count().checked_ilog2().map_or(0, u64::from) / 4;
    u128::from(
        ((checked.work + certificate.piece_count() as u64) * weight + table) * 1_000
            / CONST_CERTIFICATE_WORK,
    )
}

pub fn certificate_for(
    maze: &Maze<'_>,
    certificate: &Certificate<'_>,
    emitted: &str,
    store: &mut dyn Store,
) -> Result<String, Error> {
    let checked = certificate
        .check(maze)
        .map_err(|error| Error::new(format!("the certificate fails: {error}")))?;
    let Certificate { modulus, by_marks, by_moves, rows, pieces } = *certificate;
    let mut bytes = |bytes: &[u8]| store.bytes(bytes, &|| Ok(bytes.into()));
    let data = format!(
        "raw::Certificate {{ modulus: {}, by_marks: {by_marks}, by_moves: {by_moves}, rows: {}, pieces: {} }}",
        grouped(modulus),
        bytes(rows)?,
        bytes(pieces)?,
    );
    let mut value =
        format!("raw::certificate({emitted}, {data}, {})", option(checked.bound.map(grouped)));
    if store.can_afford(share(maze, certificate, checked)) {
        value = format!("raw::verified_certificate({value})");
    }
    Ok(format!("const __CERTIFICATE: raw::VerifiedCertificate = {value};\n__CERTIFICATE"))
}
