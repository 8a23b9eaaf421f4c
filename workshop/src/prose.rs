//! A maze in the words and signs that a pupil reads.

use arithmaze_solver::{
    Comparison, Corridor, Division, Escaped, Guard, Maze, MoveLimit, Operation, Solution, Term,
    Violation, Walk,
};

/// A user's text with nothing in it that XML forbids.
pub(crate) fn printable(text: &str) -> String {
    Escaped::line(text).to_string().replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// A number with a true minus sign.
pub fn number(value: i64) -> String {
    value.to_string().replace('-', "−")
}

/// `1 move`, `28 moves`.
pub fn moves(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

/// What the best solution takes: `28 moves`, or `cost 20 in 5 moves`.
pub fn par(best: &Solution) -> String {
    let length = moves(best.len());
    if best.maze().has_costs() { format!("cost {} in {length}", best.cost()) } else { length }
}

/// `×3 +1`, `−5`, `×(−1)`.
fn terms(terms: &[Term]) -> String {
    let terms = terms.iter().map(|term| {
        let term = format!("{term:#}").replace('-', "−");
        match term.split_once('−') {
            Some((sign, size)) if !sign.is_empty() => format!("{sign}(−{size})"),
            _ => term,
        }
    });
    terms.collect::<Vec<_>>().join(" ")
}

/// An operation's label, or else its terms.
pub fn operation(operation: Operation<'_>) -> String {
    operation.label().map_or_else(|| terms(operation.terms()), printable)
}

/// The small print under an operation: what a label stands for, its guard, cost and uses.
pub fn notes(maze: &Maze, operation: Operation<'_>) -> Vec<String> {
    let mut notes = Vec::from_iter(operation.label().map(|_| terms(operation.terms())));
    for (index, &guard) in operation.guards().iter().enumerate() {
        notes.push(format!("{} {}", if index == 0 { "if" } else { "and" }, condition(guard)));
    }
    notes.extend(maze.has_costs().then(|| format!("costs {}", operation.cost())));
    notes.extend(operation.uses().map(|uses| match uses {
        0 => "never".into(),
        1 => "once only".into(),
        _ => format!("at most {uses} times"),
    }));
    notes
}

fn condition(guard: Guard) -> String {
    let compared = |comparison, value| {
        let words = match comparison {
            Comparison::Equal => "exactly",
            Comparison::NotEqual => "not",
            Comparison::Less => "below",
            Comparison::AtMost => "at most",
            Comparison::Greater => "above",
            Comparison::AtLeast => "at least",
        };
        format!("{words} {}", number(value))
    };
    match guard {
        Guard::Remainder { modulus: 2, remainder: 0 } => "even".into(),
        Guard::Remainder { modulus: 2, .. } => "odd".into(),
        Guard::Remainder { modulus, remainder: 0 } => format!("a multiple of {modulus}"),
        Guard::Remainder { modulus, remainder } => format!("÷{modulus} leaves {remainder}"),
        Guard::Modulo { modulus, comparison: Comparison::NotEqual, remainder: 0 } => {
            format!("no multiple of {modulus}")
        }
        Guard::Modulo { modulus, comparison, remainder } => {
            format!("what ÷{modulus} leaves is {}", compared(comparison, remainder))
        }
        Guard::Value { comparison, value } => compared(comparison, value),
        other => other.to_string(),
    }
}

/// Each move of a solution with its result: `+7 → 16`.
pub(crate) fn steps(solution: &Solution) -> Vec<String> {
    solution
        .steps()
        .map(|step| format!("{} → {}", operation(step.operation()), number(step.after().value())))
        .collect()
}

/// Why a corridor cannot be taken now, or `None` if it can.
pub fn refusal(walk: Walk<'_>, corridor: Corridor<'_>) -> Option<String> {
    let (maze, value) = (walk.maze(), number(walk.value()));
    let (name, guards) = (operation(corridor.operation()), corridor.operation().guards());
    Some(match walk.take(corridor).err()? {
        Violation::WrongRoom if corridor.to() == walk.room() => {
            format!("{name} is one-way, and leads into your room.")
        }
        Violation::WrongRoom => format!("{name} does not start in your room."),
        Violation::UTurn => format!("No U-turns: you have just used {name}."),
        Violation::Guard => format!(
            "{name} is allowed only if {}, and you have {value}.",
            guards.iter().copied().map(condition).collect::<Vec<_>>().join(" and ")
        ),
        Violation::Remainder => format!("{value} {name} would leave a remainder."),
        Violation::OutOfRange => format!("{value} {name} goes too far. {}", range(maze)),
        Violation::Avoided => format!("{value} {name} lands on a number that you must avoid."),
        Violation::TooManyMoves => format!("You have used all {}.", moves(walk.moves_made())),
        Violation::UsedUp => format!("{name} is used up."),
        Violation::Revisit => "You have already been in that room.".into(),
        other => format!("{value} {name} is not allowed: {other}."),
    })
}

/// What to do, in one sentence.
pub fn task(maze: &Maze) -> String {
    let start = number(maze.start());
    match (maze.target().map(number), maze.rooms().len()) {
        (Some(target), 1) => format!("Turn {start} into {target}."),
        (None, 1) => format!("Start with {start}, and end with any number."),
        (Some(target), _) => format!("Go in with {start} and come out with {target}."),
        (None, _) => format!("Go in with {start} and come out with any number."),
    }
}

/// The rules that bear on a maze, each in a sentence or two.
pub fn rules(maze: &Maze) -> Vec<String> {
    rules_by_topic(maze).into_iter().map(|rule| rule.text).collect()
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Rule {
    pub topic: Topic,
    pub text: String,
}

/// What a rule is about. A maze has at most one rule on each.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    Corridors,
    UTurns,
    OneWay,
    Buttons,
    Terms,
    /// The term that is written with this word.
    Term(&'static str),
    Guards,
    Costs,
    Division,
    Values,
    Wrapping,
    After,
    Avoided,
    Through,
    Visit,
    Moves,
}

impl Topic {
    /// Whether its rule would mislead the reader of a maze that has no rule on it.
    pub fn binds_every_maze(self) -> bool {
        self >= Self::Wrapping || self == Self::Costs
    }
}

pub(crate) fn rules_by_topic(maze: &Maze) -> Vec<Rule> {
    let mut rules: Vec<Rule> = Vec::new();
    let mut add = |topic, text: &str| {
        if rules.iter().all(|rule| rule.topic != topic) {
            rules.push(Rule { topic, text: text.into() });
        }
    };
    let any = |test: fn(Operation<'_>) -> bool| {
        maze.corridors().any(|corridor| test(corridor.operation()))
    };
    let limited = any(|operation| operation.uses().is_some());
    if maze.rooms().len() == 1 {
        let how = match (maze.allows_u_turns(), limited) {
            (true, false) => "as often as you like",
            (true, true) => "but no more often than it says",
            (false, false) => "but never the same one twice in a row",
            (false, true) => "but never the same one twice in a row, nor more often than it says",
        };
        add(Topic::Buttons, &format!("Each button changes your number. Press any button, {how}."));
    } else {
        let again = match (maze.allows_revisits(), limited) {
            (true, false) => "You may revisit rooms and corridors.",
            (true, true) => "You may revisit rooms, but take no corridor more often than it says.",
            (false, _) => "Never enter a room twice, not even the first.",
        };
        add(
            Topic::Corridors,
            &format!("Each corridor changes your number, whichever way you walk it. {again}"),
        );
        if maze.allows_revisits() {
            let forbidden = "No U-turns: never take the same corridor twice in a row.";
            add(
                Topic::UTurns,
                if maze.allows_u_turns() {
                    "You may go straight back along a corridor."
                } else {
                    forbidden
                },
            );
        }
        if maze
            .corridors()
            .any(|corridor| !corridor.is_two_way() && corridor.from() != corridor.to())
        {
            add(Topic::OneWay, "A corridor with an arrow is one-way.");
        }
    }
    if any(|operation| operation.terms().len() > 1) {
        add(Topic::Terms, "Where a move has several steps, do them from left to right.");
    }
    let all_terms =
        || maze.corridors().flat_map(|corridor| corridor.operation().terms()).chain(maze.after());
    for term in all_terms() {
        if let Some(explanation) = term.explanation() {
            add(Topic::Term(term.word()), explanation);
        }
    }
    if any(|operation| operation.guard().is_some()) {
        add(
            Topic::Guards,
            "A move marked “if” is allowed only if your number fits before you make it.",
        );
    }
    if maze.has_costs() {
        add(
            Topic::Costs,
            "Each move has a cost. The best way costs least in all, and then has the fewest moves.",
        );
    }
    if all_terms().any(|term| matches!(term, Term::Div(_))) {
        add(Topic::Division, division(maze.division()));
    }
    if let Some(word) = maze.wrapping() {
        let [lowest, highest] = [word.lowest(), word.highest()].map(number);
        add(
            Topic::Wrapping,
            &format!(
                "Numbers wrap round after each step: one more than {highest} is {lowest}, and one less than {lowest} is {highest}."
            ),
        );
    }
    if maze.wrapping().is_none_or(|word| maze.values() != (word.lowest()..=word.highest())) {
        add(Topic::Values, &range(maze));
    }
    if !maze.after().is_empty() {
        add(Topic::After, &format!("After every move, also do {}.", terms(maze.after())));
    }
    let numbers = |values: &[i64]| values.iter().copied().map(number).collect::<Vec<_>>();
    if !maze.avoided().is_empty() {
        add(Topic::Avoided, &format!("Never land on {}.", numbers(maze.avoided()).join(", ")));
    }
    if !maze.required_values().is_empty() {
        add(
            Topic::Through,
            &format!(
                "On the way, your number must be {} at some point.",
                numbers(maze.required_values()).join(" and ")
            ),
        );
    }
    let rooms: Vec<String> = maze.required_rooms().map(|room| printable(room.name())).collect();
    if !rooms.is_empty() {
        add(Topic::Visit, &format!("On the way, you must visit {}.", rooms.join(" and ")));
    }
    match maze.move_limit() {
        MoveLimit::AtMost(most) => add(Topic::Moves, &format!("Use at most {}.", moves(most))),
        MoveLimit::Exactly(all) => add(Topic::Moves, &format!("Use exactly {}.", moves(all))),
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

fn range(maze: &Maze) -> String {
    match maze.values().into_inner() {
        (i64::MIN, i64::MAX) => "Your number may go below zero.".into(),
        (lowest, i64::MAX) => format!("Your number must never go below {}.", number(lowest)),
        (i64::MIN, highest) => format!("Your number must never go above {}.", number(highest)),
        (lowest, highest) => {
            format!("Your number must stay from {} to {}.", number(lowest), number(highest))
        }
    }
}
