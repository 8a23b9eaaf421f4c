//! The words that answers are written in.

use arithmaze_core::Term;
use arithmaze_core::raw::Board;

use super::claim::Heading;

/// The separator between an item and the one before it. If there are several, the strongest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Lead {
    Nothing,
    Space,
    Comma,
    Line,
    Arrow,
    Equals,
}

/// What a word does.
#[derive(Clone, Copy)]
pub(super) enum Word {
    /// The word stands for a sign, and a number follows.
    Operator(char),
    Term(Term),
    Separator(Lead),
    /// `to` or `from`: the value after it may be the one that the last term was applied to.
    Preposition(Lead),
    /// `step` or `move`, perhaps with its number.
    Step,
    /// `total`: a number after it is a result.
    Total,
    /// The last term again, with the number of further times that it is used.
    Again(usize),
    Filler,
}

pub(super) fn word(word: &str) -> Option<Word> {
    Some(match word {
        "plus" | "add" | "added" | "adding" | "increase" => Word::Operator('+'),
        "minus" | "subtract" | "subtracted" | "subtracting" | "sub" | "take" | "takeaway"
        | "less" | "decrease" => Word::Operator('-'),
        "x" | "х" | "times" | "multiply" | "multiplied" | "multiplying" | "mul" | "cdot"
        | "ast" => Word::Operator('*'),
        "divide" | "divided" | "dividing" | "div" | "over" | "share" | "shared" => {
            Word::Operator('/')
        }
        "mod" | "modulo" | "bmod" => Word::Operator('%'),
        "increment" | "inc" => Word::Term(Term::Add(1)),
        "decrement" | "dec" => Word::Term(Term::Add(-1)),
        "double" | "doubled" => Word::Term(Term::Mul(2)),
        "triple" | "tripled" | "treble" => Word::Term(Term::Mul(3)),
        "quadruple" => Word::Term(Term::Mul(4)),
        "halve" | "halved" | "half" => Word::Term(Term::Div(2)),
        "negate" | "pm" => Word::Term(Term::Mul(-1)),
        "square" | "squared" => Word::Term(Term::Pow(2)),
        "cube" | "cubed" => Word::Term(Term::Pow(3)),
        "equals" | "equal" | "is" | "gives" | "giving" | "makes" | "make" | "leaves" | "get"
        | "gets" | "got" => Word::Separator(Lead::Equals),
        "then" | "rightarrow" | "longrightarrow" | "xrightarrow" | "mapsto" | "implies" => {
            Word::Separator(Lead::Arrow)
        }
        "and" | "answer" | "solution" | "start" | "end" | "when" | "odd" | "even" | "first"
        | "next" | "finally" | "last" | "so" | "now" | "begin" => Word::Separator(Lead::Comma),
        "to" => Word::Preposition(Lead::Arrow),
        "from" => Word::Preposition(Lead::Comma),
        "step" | "move" => Word::Step,
        "total" | "score" | "sum" => Word::Total,
        "again" | "twice" => Word::Again(1),
        "thrice" => Word::Again(2),
        _ if is_object(word) || is_filler(word) => Word::Filler,
        _ => return None,
    })
}

/// Whether a word may stand between a verb and its number, as in `divide the number by 2` and `take
/// away 5`.
pub(super) fn is_object(word: &str) -> bool {
    matches!(
        word,
        "n" | "it"
            | "that"
            | "this"
            | "the"
            | "number"
            | "result"
            | "by"
            | "with"
            | "away"
            | "off"
            | "on"
            | "between"
    )
}

fn is_filler(word: &str) -> bool {
    matches!(word, "i" | "we" | "you" | "my" | "at" | "in" | "of" | "which" | "did" | "do" | "press" | "use" | "go" | "went" | "room" | "tile" | "done")
        // TeX
        || matches!(word, "quad" | "qquad" | "text" | "mathrm" | "boxed")
}

/// Whether a word makes the number before it the length of the walk, as in `4 moves` and `1 move`.
pub(super) fn is_unit(word: &str, number: i64) -> bool {
    matches!(word, "moves" | "steps" | "presses" | "operations" | "turns")
        || (number == 1 && matches!(word, "move" | "step" | "operation" | "turn"))
}

/// Whether a word is a unit for steps over tiles, as in `2 squares right`.
pub(super) fn is_distance(word: &str) -> bool {
    matches!(word, "squares" | "tiles" | "spaces" | "space" | "cells" | "cell" | "places" | "place")
}

/// Extends a number that is being spelled out by one more word, if that word can continue it.
pub(super) fn number(so_far: Option<i128>, word: &str) -> Option<i128> {
    const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
    let place =
        |list: &str| list.split(' ').position(|known| known == word).map(|place| place as i128);
    match (so_far, word) {
        (Some(number), "hundred") if (1..10).contains(&(number % 1000)) => {
            Some(number + number % 1000 * 99)
        }
        (Some(number @ 1..1000), "thousand") => Some(number * 1000),
        _ => {
            let part = place(SMALL).or(place(TENS).map(|tens| 20 + 10 * tens))?;
            let fits = |number: i128| {
                number >= 20
                    && part > 0
                    && (number % 100 == 0 || (number % 10 == 0 && number % 100 > 10 && part < 10))
            };
            so_far.map_or(Some(part), |number| fits(number).then_some(number + part))
        }
    }
}

/// The direction that an arrow or a pointing hand shows.
pub(super) fn arrow(c: char) -> Option<Heading> {
    Some(match c {
        '↑' | '⬆' | '⇧' | '⇑' | '▲' | '👆' | '☝' => Heading::of(-1, 0),
        '↓' | '⬇' | '⇩' | '⇓' | '▼' | '👇' => Heading::of(1, 0),
        '←' | '⬅' | '⇦' | '◀' | '👈' => Heading::of(0, -1),
        '→' | '➡' | '⮕' | '⇨' | '▶' | '👉' => Heading::of(0, 1),
        '↖' => Heading::of(-1, -1),
        '↗' => Heading::of(-1, 1),
        '↙' => Heading::of(1, -1),
        '↘' => Heading::of(1, 1),
        _ => return None,
    })
}

fn direction(word: &str) -> Option<Heading> {
    Some(match word.trim_end_matches("wards").trim_end_matches("ward") {
        "up" | "u" | "north" => Heading::of(-1, 0),
        "down" | "d" | "south" => Heading::of(1, 0),
        "left" | "l" | "west" => Heading::of(0, -1),
        "right" | "r" | "east" => Heading::of(0, 1),
        "across" | "sideways" => Heading::ACROSS,
        "diagonal" | "diagonally" => Heading::DIAGONAL,
        "northwest" => Heading::of(-1, -1),
        "northeast" => Heading::of(-1, 1),
        "southwest" => Heading::of(1, -1),
        "southeast" => Heading::of(1, 1),
        _ => return None,
    })
}

/// The directions in a word that has nothing else: one, or several run together as in `RRD`.
pub(super) fn directions(mut word: &str) -> Option<Vec<Heading>> {
    /// No direction has a longer name.
    const LONGEST: usize = 10;
    let mut all = Vec::new();
    while !word.is_empty() {
        let mut end = LONGEST;
        let heading = loop {
            match word.get(..end).and_then(direction) {
                Some(heading) => break heading,
                None if end == 1 => return None,
                None => end -= 1,
            }
        };
        all.push(heading);
        word = &word[end..];
    }
    Some(all)
}

/// How well a name fits the start of a text, if it [does](begins_with). The longest name fits best,
/// and then one whose case matches exactly.
fn fit(text: &str, name: &str) -> Option<usize> {
    if !begins_with(text, name) {
        return None;
    }
    Some(2 * name.len() + usize::from(text.starts_with(name)))
}

/// The room whose name best fits the start of a text.
pub(super) fn room_at(board: &Board<'_>, text: &str) -> Option<u16> {
    let (mut best, mut best_fit) = (None, 0);
    for room in 0..board.room_count() as u16 {
        if let Some(fit) = fit(text, board.name(room))
            && fit >= best_fit
        {
            (best, best_fit) = (Some(room), fit);
        }
    }
    best
}

/// The label that best fits the start of a text, and a corridor that has it.
pub(super) fn label_at<'a>(labels: &[(&'a str, u16)], text: &str) -> Option<(&'a str, u16)> {
    let (mut best, mut best_fit) = (None, 0);
    for &(label, corridor) in labels {
        if let Some(fit) = fit(text, label)
            && fit > best_fit
        {
            (best, best_fit) = (Some((label, corridor)), fit);
        }
    }
    best
}

/// Whether a text begins with a name, in any case, and the name is not just the beginning of a
/// longer word.
pub(super) fn begins_with(text: &str, name: &str) -> bool {
    leads(text, name)
        && !(name.ends_with(char::is_alphanumeric)
            && text[name.len()..].starts_with(|c: char| c.is_alphanumeric() || c == '_'))
}

/// Whether a text begins with a name, in any case, whatever follows the name.
pub(super) fn leads(text: &str, name: &str) -> bool {
    text.get(..name.len()).is_some_and(|first| {
        first == name
            || first
                .chars()
                .flat_map(char::to_lowercase)
                .eq(name.chars().flat_map(char::to_lowercase))
    })
}
