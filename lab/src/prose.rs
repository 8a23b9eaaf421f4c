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

/// One rule, in a sentence or two.
#[derive(Clone, PartialEq, Eq)]
pub struct Rule {
    pub topic: Topic,
    pub text: String,
}

/// What a rule is about. A maze has at most one rule on each.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Corridors,
    UTurns,
    OneWay,
    Buttons,
    Terms,
    Guards,
    Division,
    Values,
    Avoided,
    Moves,
}

impl Topic {
    /// Whether its rule would mislead the reader of a maze that has no rule on it.
    pub fn binds_every_maze(self) -> bool {
        matches!(self, Self::Avoided | Self::Moves)
    }
}

/// The rules that bear on this maze.
pub fn rules(maze: &raw::Maze<'_>) -> Vec<Rule> {
    let mut rules = Vec::new();
    let mut add = |topic, text: &str| rules.push(Rule { topic, text: text.into() });
    let any = |test: fn(&raw::Corridor) -> bool| maze.corridors.iter().any(test);
    if maze.rooms.len() == 1 {
        let how = if maze.u_turns {
            "as often as you like"
        } else {
            "but never the same one twice in a row"
        };
        add(Topic::Buttons, &format!("Each button changes your number. Press any button, {how}."));
    } else {
        add(
            Topic::Corridors,
            "Each corridor changes your number, whichever way you walk it. You may revisit rooms and corridors.",
        );
        let forbidden = "No U-turns: never take the same corridor twice in a row.";
        add(
            Topic::UTurns,
            if maze.u_turns { "You may go straight back along a corridor." } else { forbidden },
        );
        if any(|corridor| !corridor.two_way && corridor.from != corridor.to) {
            add(Topic::OneWay, "A corridor with an arrow is one-way.");
        }
    }
    if any(|corridor| corridor.terms.end - corridor.terms.start > 1) {
        add(Topic::Terms, "Where a move has several steps, do them from left to right.");
    }
    if any(|corridor| corridor.guard.is_some()) {
        add(
            Topic::Guards,
            "A move marked “if” is allowed only if your number fits before you make it.",
        );
    }
    if maze.terms.iter().any(|term| matches!(term, raw::Term::Div(_))) {
        add(Topic::Division, division(maze.division));
    }
    add(Topic::Values, &range(maze));
    if !maze.avoided.is_empty() {
        let avoided: Vec<String> = maze.avoided.iter().copied().map(number).collect();
        add(Topic::Avoided, &format!("Never land on {}.", avoided.join(", ")));
    }
    match maze.moves {
        MoveLimit::AtMost(moves) => add(Topic::Moves, &format!("Use at most {}.", Moves(moves))),
        MoveLimit::Exactly(moves) => add(Topic::Moves, &format!("Use exactly {}.", Moves(moves))),
        _ => {}
    }
    rules
}

fn division(division: Division) -> &'static str {
    match division {
        Division::Truncating => "When you divide, drop any remainder.",
        Division::Floor => "When you divide, round down.",
        Division::Ceiling => "When you divide, round up.",
        _ => "You may divide only when there is no remainder.",
    }
}

fn range(maze: &raw::Maze<'_>) -> String {
    match (maze.lowest, maze.highest) {
        (i64::MIN, i64::MAX) => "Your number may go below zero.".into(),
        (lowest, i64::MAX) => format!("Your number must never go below {}.", number(lowest)),
        (i64::MIN, highest) => format!("Your number must never go above {}.", number(highest)),
        (lowest, highest) => {
            format!("Your number must stay from {} to {}.", number(lowest), number(highest))
        }
    }
}
