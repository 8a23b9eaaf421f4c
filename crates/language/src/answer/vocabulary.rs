//! The words that answers are written in.

use arithmaze_core::Term;

/// What stands between an item and the one before it. The strongest counts.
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
    /// It stands for a sign, and a number follows.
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

/// What may stand between a verb and its number: `divide the number by 2`, `take away 5`.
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

/// What makes the number before it the length of the walk: `4 moves`, or `1 move`.
pub(super) fn is_unit(word: &str, number: i64) -> bool {
    matches!(word, "moves" | "steps" | "presses" | "operations" | "turns")
        || (number == 1 && matches!(word, "move" | "step" | "operation" | "turn"))
}

/// What a number of steps over tiles may be counted in: `2 squares right`.
pub(super) fn is_distance(word: &str) -> bool {
    matches!(word, "squares" | "tiles" | "spaces" | "space" | "cells" | "cell" | "places" | "place")
}

/// A number as far as it has been spelled, with one more word.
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
