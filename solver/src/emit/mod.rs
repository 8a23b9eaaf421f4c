//! Writes Rust, for macros and build scripts alike.
//!
//! Each public function returns items and a final expression, for a block in which `raw`
//! names `arithmaze::__private`. Nothing else is named, so the code does not depend on what
//! is in scope. Every value is verified in a named `const`, because a failing inline
//! `const { }` in a function would pass `cargo check`. The output has no `#[allow]`, which
//! would clash with a user's `forbid`, and holds a user's text only in escaped string literals.

mod literals;
mod tables;

use arithmaze_core::{Count, raw};

use crate::engines::intervals::Intervals;
use crate::words::{group, grouped};
use crate::{Certificate, Error, Maze, Solution, hints, limits};
pub(crate) use literals::{byte_string, string};
use literals::{option, run, slice, transition};

/// The most [`hints::work`] that const evaluation is asked to repeat: about a second's worth.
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
pub(crate) trait Store {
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
pub fn maze(maze: &Maze, constants: Constants<'_>) -> String {
    tables::item(&maze.raw(), constants, &mut InPlace) + "__MAZE"
}

/// A `Solution`.
///
/// # Errors
///
/// If the path is too long for const evaluation to replay.
pub fn solution(solution: &Solution) -> Result<String, Error> {
    solution_in(solution, &mut InPlace)
}

pub(crate) fn solution_in(solution: &Solution, store: &mut dyn Store) -> Result<String, Error> {
    let maze = solution.maze().raw();
    let terms: usize = solution.path.iter().map(|&corridor| replay_work(&maze, corridor)).sum();
    if terms > limits::BAKED_TERMS {
        let (moves, limit) = (solution.len(), limits::BAKED_TERMS);
        return Err(Error::new(format!(
            "this solution is too long to bake in: its {moves} moves count as {terms} terms, and the limit is {limit}"
        ))
        .with_help("solve it at run time with `arithmaze-solver`"));
    }
    let path = solution
        .path
        .chunks(32)
        .map(|line| line.iter().map(u16::to_string).collect::<Vec<_>>().join(", "));
    let shortest = option(solution.shortest.map(|count| match count.exact() {
        Some(count) => format!("raw::Count::new({})", group(count)),
        None if count == Count::OVERFLOW => "raw::Count::OVERFLOW".into(),
        None => format!("raw::Count::new({}).or_more()", group(count.at_least())),
    }));
    Ok(format!(
        "{}const __SOLUTION: raw::VerifiedSolution = raw::solution(__MAZE, {}, {}, {}, {shortest});\n__SOLUTION",
        tables::item(&maze, Constants::default(), store),
        slice(path.collect()),
        grouped(solution.end()),
        grouped(solution.cost()),
    ))
}

/// What replaying a move takes of const evaluation's limit, where a plain term is 1.
fn replay_work(maze: &raw::Maze<'_>, corridor: u16) -> usize {
    // A term that loops over digits takes up to this many times as long for each step more.
    const LOOPING: usize = 4;
    let terms =
        maze.terms_of(corridor).iter().map(|term| 1 + LOOPING * (term.steps() as usize - 1));
    let marks = if maze.marks == 0 { 0 } else { 1 + maze.required() / 16 };
    terms.sum::<usize>() + maze.guards_of(corridor).len() / 2 + marks
}

/// A `Solution` that const evaluation has yet to find.
pub fn search(maze: &Maze, constants: Constants<'_>) -> String {
    let (raw, table) = (maze.raw(), &maze.board.table);
    format!(
        "{}const __FOUND: raw::Found = raw::{}(__MAZE, {}, {});\n\
         const __PATH: [raw::U16; __FOUND.len] = __FOUND.path();\n\
         const __SOLUTION: raw::VerifiedSolution = raw::solution(__MAZE, &__PATH, __FOUND.end, __FOUND.cost, __FOUND.shortest);\n\
         __SOLUTION",
        tables::item(&raw, constants, &mut InPlace),
        if raw.price.is_some() && Intervals::supports(&raw) { "by_length" } else { "by_cost" },
        slice(table.inbound.iter().copied().map(run).collect()),
        slice(table.arrivals.iter().copied().map(transition).collect()),
    )
}

/// A `HintTable`.
///
/// # Errors
///
/// If the maze has too many states.
pub fn hint_table(maze: &Maze) -> Result<String, Error> {
    let table = hints_for(maze, "__MAZE", &mut InPlace)?;
    Ok(tables::item(&maze.raw(), Constants::default(), &mut InPlace) + &table)
}

/// A `HintTable` for a maze that the expression `emitted` already holds.
pub(crate) fn hints_for(
    maze: &Maze,
    emitted: &str,
    store: &mut dyn Store,
) -> Result<String, Error> {
    let bytes = store.bytes(maze.to_string().as_bytes(), &|| hints::bytes(maze))?;
    let mut table = format!("raw::hints({emitted}, {bytes})");
    if store.can_afford((1_000 * hints::work(&maze.raw())).div_ceil(CONST_HINT_WORK)) {
        table = format!("raw::verified_hints({table})");
    }
    Ok(format!("const __HINTS: raw::HintTable = {table};\n__HINTS"))
}

/// A `Certificate`. Making it has run the checker natively.
///
/// # Errors
///
/// If it is too large to bake in.
pub fn certificate(maze: &Maze, certificate: &Certificate) -> Result<String, Error> {
    let rest = certificate_for(maze, certificate, "__MAZE", &mut InPlace)?;
    Ok(tables::item(&maze.raw(), Constants::default(), &mut InPlace) + &rest)
}

/// Whether const evaluation would check a certificate.
pub fn is_small(maze: &Maze, certificate: &Certificate) -> bool {
    certificate
        .check(maze)
        .is_ok_and(|checked| InPlace.can_afford(share(maze, certificate, checked)))
}

fn share(maze: &Maze, certificate: &Certificate, checked: raw::Checked) -> u128 {
    let raw = maze.raw();
    // `verify` goes over the transition table again.
    let table = (raw.transitions.len() + raw.terms.len()) as u64 / 4;
    let weight = raw.weight()
        + raw.required() as u64 / 8
        + certificate.raw().words().count().checked_ilog2().map_or(0, u64::from) / 4;
    u128::from(
        ((checked.work + certificate.piece_count() as u64) * weight + table) * 1_000
            / CONST_CERTIFICATE_WORK,
    )
}

pub(crate) fn certificate_for(
    maze: &Maze,
    certificate: &Certificate,
    emitted: &str,
    store: &mut dyn Store,
) -> Result<String, Error> {
    let checked = certificate
        .check(maze)
        .map_err(|error| Error::new(format!("the certificate fails: {error}")))?;
    let raw::Certificate { modulus, by_marks, by_moves, rows, pieces } = certificate.raw();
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
