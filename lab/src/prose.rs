//! A maze in the words and signs that a pupil reads.

use arithmaze_core::raw::{self, Moves, Name};
use arithmaze_core::{Division, Guard, MoveLimit};
use arithmaze_solver::Solution;

/// A user's text with nothing in it that XML forbids.
pub fn printable(text: &str) -> String {
    Name(text).to_string().replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// A number with a true minus sign.
pub fn number(value: i64) -> String {
    value.to_string().replace('-', "−")
}

/// `×3+1`, `−5`, `×(−1)`.
pub fn operation(maze: &raw::Maze<'_>, corridor: u16) -> String {
    let terms = maze.terms_of(corridor).0.iter().map(|term| {
        let term = format!("{term:#}").replace('-', "−");
        match term.split_once('−') {
            Some((sign, size)) if !sign.is_empty() => format!("{sign}(−{size})"),
            _ => term,
        }
    });
    terms.collect::<Vec<_>>().join(" ")
}

pub fn guard(maze: &raw::Maze<'_>, corridor: u16) -> Option<String> {
    Some(match maze.corridors[usize::from(corridor)].guard? {
        Guard::Remainder { modulus: 2, remainder: 0 } => "if even".into(),
        Guard::Remainder { modulus: 2, .. } => "if odd".into(),
        Guard::Remainder { modulus, remainder: 0 } => format!("if a multiple of {modulus}"),
        Guard::Remainder { modulus, remainder } => format!("if ÷{modulus} leaves {remainder}"),
        other => other.to_string(),
    })
}

/// Each move of a solution with its result: `+7 = 16`.
pub fn steps(solution: &Solution) -> Vec<String> {
    solution.with_raw(|raw| {
        let moves = raw.path.iter().zip(raw.places().skip(1));
        moves
            .map(|(&corridor, to)| {
                format!("{} → {}", operation(raw.maze, corridor), number(to.value))
            })
            .collect()
    })
}

/// What to do, in one sentence.
pub fn task(maze: &raw::Maze<'_>) -> String {
    let start = number(maze.start);
    match (maze.target.map(number), maze.rooms.len()) {
        (Some(target), 1) => format!("Turn {start} into {target}."),
        (None, 1) => format!("Start with {start}, and end with any number."),
        (Some(target), _) => format!("Go in with {start} and come out with {target}."),
        (None, _) => format!("Go in with {start} and come out with any number."),
    }
}

/// The rules that bear on this maze, a sentence or two each.
pub fn rules(maze: &raw::Maze<'_>) -> Vec<String> {
    let keypad = maze.rooms.len() == 1;
    let any = |test: fn(&raw::Corridor) -> bool| maze.corridors.iter().any(test);
    let divides = maze.terms.iter().any(|term| matches!(term, raw::Term::Div(_)));
    let rules = [
        Some(match keypad {
            true => "Each button changes your number. Use a button as often as you like.",
            false => {
                "Each corridor changes your number, whichever way you walk it. You may revisit rooms and corridors."
            }
        }),
        match (keypad, maze.u_turns) {
            (true, true) => None,
            (true, false) => Some("Never press the same button twice in a row."),
            (false, true) => Some("You may turn round and go straight back along a corridor."),
            (false, false) => Some("No U-turns: never take the same corridor twice in a row."),
        },
        (!keypad && any(|corridor| !corridor.two_way && corridor.from != corridor.to))
            .then_some("A corridor with an arrow is one-way."),
        any(|corridor| corridor.terms.end - corridor.terms.start > 1)
            .then_some("Where a move has several steps, do them from left to right."),
        any(|corridor| corridor.guard.is_some()).then_some(
            "A move marked “if” is allowed only if your number fits before you make it.",
        ),
        divides.then_some(match maze.division {
            Division::Truncating => "When you divide, drop any remainder.",
            Division::Floor => "When you divide, round down.",
            Division::Ceiling => "When you divide, round up.",
            _ => "You may divide only when there is no remainder.",
        }),
    ];
    rules
        .into_iter()
        .flatten()
        .map(String::from)
        .chain(limits(maze).into_iter().flatten())
        .collect()
}

fn limits(maze: &raw::Maze<'_>) -> [Option<String>; 3] {
    let range = match (maze.lowest, maze.highest) {
        (i64::MIN, i64::MAX) => "Your number may go below zero.".into(),
        (lowest, i64::MAX) => format!("Your number must never go below {}.", number(lowest)),
        (i64::MIN, highest) => format!("Your number must never go above {}.", number(highest)),
        (lowest, highest) => {
            format!("Your number must stay from {} to {}.", number(lowest), number(highest))
        }
    };
    let avoided: Vec<String> = maze.avoided.iter().copied().map(number).collect();
    let moves = match maze.moves {
        MoveLimit::AtMost(moves) => Some(format!("Use at most {}.", Moves(moves))),
        MoveLimit::Exactly(moves) => Some(format!("Use exactly {}.", Moves(moves))),
        _ => None,
    };
    [
        Some(range),
        (!avoided.is_empty()).then(|| format!("Never land on {}.", avoided.join(", "))),
        moves,
    ]
}
