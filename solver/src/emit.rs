//! Writes Rust, for macros and build scripts alike.
//!
//! Each public function returns items and a final expression, for a block in which `raw`
//! names `arithmaze::__private`. Every value is verified in a named `const`, because a
//! failing inline `const { }` in a function would pass `cargo check`. The output has no
//! `#[allow]`, which would clash with a user's `forbid`, and holds a user's text only in
//! escaped string literals.

use std::fmt::Write;

use arithmaze_core::raw::{self, Run, Transition};
use arithmaze_core::{Guard, MoveLimit, Term};

use crate::hints::{self, Hints};
use crate::words::{group, grouped};
use crate::{Error, Maze, Solution, limits};

/// The most [`hints::work`] that const evaluation is asked to repeat: about a second's worth.
const CONST_HINT_WORK: u128 = 12_000;

/// Expressions to write in place of a maze's start and target.
#[derive(Clone, Copy, Debug, Default)]
pub struct Constants<'a> {
    /// The start.
    pub start: Option<&'a str>,
    /// The target.
    pub target: Option<&'a str>,
}

/// A `Maze`.
pub fn maze(maze: &Maze, constants: Constants<'_>) -> String {
    maze_item(&maze.raw(), constants) + "__MAZE"
}

/// A `Solution`.
///
/// # Errors
///
/// If the path is too long for const evaluation to replay.
pub fn solution(solution: &Solution) -> Result<String, Error> {
    let maze = solution.maze().raw();
    let terms: usize = solution.path.iter().map(|&corridor| maze.terms_of(corridor).0.len()).sum();
    if terms > limits::BAKED_TERMS {
        let (moves, limit) = (solution.len(), limits::BAKED_TERMS);
        return Err(Error::new(format!(
            "this solution is too long to bake in: its {moves} moves have {terms} terms, and the limit is {limit}"
        ))
        .with_help("solve it at run time with `arithmaze-solver`"));
    }
    let path = solution
        .path
        .chunks(32)
        .map(|line| line.iter().map(u16::to_string).collect::<Vec<_>>().join(", "));
    let shortest = option(solution.shortest.map(|count| match count.exact() {
        Some(count) => format!("raw::Count::new({})", group(count)),
        None => "raw::Count::OVERFLOW".into(),
    }));
    Ok(format!(
        "{}const __SOLUTION: raw::VerifiedSolution = raw::solution(__MAZE, {}, {}, {shortest});\n__SOLUTION",
        maze_item(&maze, Constants::default()),
        slice(path),
        grouped(solution.end()),
    ))
}

/// A `Solution` that const evaluation has yet to find.
pub fn search(maze: &Maze, constants: Constants<'_>) -> String {
    format!(
        "{}const __FOUND: raw::Found = raw::search(__MAZE, {}, {});\n\
         const __PATH: [u16; __FOUND.len] = __FOUND.path();\n\
         const __SOLUTION: raw::VerifiedSolution = raw::solution(__MAZE, &__PATH, __FOUND.end, __FOUND.shortest);\n\
         __SOLUTION",
        maze_item(&maze.raw(), constants),
        slice(maze.board.inbound.iter().copied().map(run)),
        transitions(&maze.board.arrivals),
    )
}

/// A `HintTable`.
///
/// # Errors
///
/// If the maze has too many states.
pub fn hint_table(maze: &Maze) -> Result<String, Error> {
    let table = hints_for(maze, "__MAZE")?;
    Ok(maze_item(&maze.raw(), Constants::default()) + &table)
}

/// A `HintTable` for a maze that the expression `emitted` already holds.
pub(crate) fn hints_for(maze: &Maze, emitted: &str) -> Result<String, Error> {
    let Hints { width, choices, bytes } = Hints::new(maze)?;
    let mut table = format!("raw::hints({emitted}, {width}, {choices}, {})", byte_string(&bytes));
    if hints::work(&maze.raw()) <= CONST_HINT_WORK {
        table = format!("raw::verified_hints({table})");
    }
    Ok(format!("const __HINTS: raw::HintTable = {table};\n__HINTS"))
}

fn maze_item(maze: &raw::Maze<'_>, constants: Constants<'_>) -> String {
    let rooms = maze.rooms.iter().map(|room| {
        format!(
            "raw::Room {{ name: {}, doors: {}, exit: {} }}",
            run(room.name),
            run(room.doors),
            room.exit
        )
    });
    let corridors = maze.corridors.iter().map(|&raw::Corridor { from, to, two_way, terms, guard }| {
        let (terms, guard) = (run(terms), option(guard.map(self::guard)));
        format!("raw::Corridor {{ from: {from}, to: {to}, two_way: {two_way}, terms: {terms}, guard: {guard} }}")
    });
    let positions = maze.positions.iter().map(|&raw::Position { room, came_by, transitions }| {
        let (came_by, transitions) = (option(came_by.map(|by| by.to_string())), run(transitions));
        format!("raw::Position {{ room: {room}, came_by: {came_by}, transitions: {transitions} }}")
    });
    let moves = match maze.moves {
        MoveLimit::AtMost(moves) => format!("AtMost({})", grouped(moves as u64)),
        MoveLimit::Exactly(moves) => format!("Exactly({})", grouped(moves as u64)),
        unlimited => format!("{unlimited:?}"),
    };
    let fields = [
        ("start", constants.start.map_or_else(|| grouped(maze.start), String::from)),
        ("target", option(constants.target.map(String::from).or(maze.target.map(grouped)))),
        ("lowest", grouped(maze.lowest)),
        ("highest", grouped(maze.highest)),
        ("avoided", slice(maze.avoided.iter().copied().map(grouped))),
        ("division", format!("raw::Division::{:?}", maze.division)),
        ("u_turns", maze.u_turns.to_string()),
        ("moves", format!("raw::MoveLimit::{moves}")),
        ("entrance", maze.entrance.to_string()),
        ("names", string(maze.names)),
        ("rooms", slice(rooms)),
        ("corridors", slice(corridors)),
        ("terms", slice(maze.terms.iter().copied().map(term))),
        ("doors", slice(maze.doors.iter().map(u16::to_string))),
        ("positions", slice(positions)),
        ("transitions", transitions(maze.transitions)),
        ("fingerprint", grouped(maze.fingerprint)),
    ];
    let mut item = String::from("const __MAZE: raw::VerifiedMaze = raw::maze(&raw::Maze {\n");
    for (name, value) in fields {
        let _ = writeln!(item, "    {name}: {value},");
    }
    item + "});\n"
}

fn slice(rows: impl Iterator<Item = String>) -> String {
    let mut slice = String::from("&[");
    for row in rows {
        slice.push_str("\n        ");
        slice.push_str(&row);
        slice.push(',');
    }
    slice + "]"
}

fn option(value: Option<String>) -> String {
    value.map_or("None".into(), |value| format!("Some({value})"))
}

fn run(run: Run) -> String {
    format!("raw::Run {{ start: {}, end: {} }}", grouped(run.start), grouped(run.end))
}

fn transitions(transitions: &[Transition]) -> String {
    slice(transitions.iter().map(|Transition { corridor, to }| {
        format!("raw::Transition {{ corridor: {corridor}, to: {to} }}")
    }))
}

fn term(term: Term) -> String {
    match term {
        Term::Add(n) => format!("raw::Term::Add({})", grouped(n)),
        Term::Mul(n) => format!("raw::Term::Mul({})", grouped(n)),
        Term::Div(n) => format!("raw::Term::Div({})", grouped(n)),
        other => format!("raw::Term::{other:?}"),
    }
}

fn guard(guard: Guard) -> String {
    match guard {
        Guard::Remainder { modulus, remainder } => {
            format!(
                "raw::Guard::Remainder {{ modulus: {}, remainder: {} }}",
                grouped(modulus),
                grouped(remainder)
            )
        }
        other => format!("raw::Guard::{other:?}"),
    }
}

/// A string literal in plain ASCII, so that no lint about Unicode can object to it.
pub(crate) fn string(text: &str) -> String {
    format!("\"{}\"", text.escape_default())
}

/// One byte string compiles some twenty times as fast as an array of numbers.
fn byte_string(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"0123456789abcdef";
    let mut text = br"\x00".repeat(bytes.len());
    let (out, mut index) = (&mut text[..], 0);
    while index < bytes.len() {
        out[4 * index + 2] = DIGITS[bytes[index] as usize / 16];
        out[4 * index + 3] = DIGITS[bytes[index] as usize % 16];
        index += 1;
    }
    format!("b\"{}\"", String::from_utf8_lossy(&text))
}
