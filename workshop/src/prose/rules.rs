//! A maze's rules, a sentence or two each.

use arithmaze_solver::{Division, Grid, Maze, MoveLimit, Operation, Operator, Term, TileDirection};

use super::{
    conditions, either, goal, has_ranged_goal, moves, named, number, preference, printable, terms,
};

/// The rules that bear on a maze, each in a sentence or two.
pub fn rules(maze: &Maze) -> Vec<String> {
    // The rule about the exit names a label of the picture, and these rules may stand without one.
    let rules = rules_by_topic(maze, false).into_iter().filter(|rule| rule.topic != Topic::Exit);
    rules.map(|rule| rule.text).collect()
}

/// The rules as a pupil reads them. If the values stay from 0 to 100, the sentences are short
/// enough for the youngest.
pub fn pupils_rules(maze: &Maze) -> Vec<String> {
    rules_by_topic(maze, is_for_the_young(maze)).into_iter().map(|rule| rule.text).collect()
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
    Tiles,
    Entry,
    Steps,
    Exit,
    Terms,
    /// The kind of term that has this explanation.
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
    /// Whether a rule on this topic would mislead the reader of a maze that has no such rule.
    pub fn binds_every_maze(self) -> bool {
        self >= Self::Wrapping || matches!(self, Self::Entry | Self::Exit | Self::Costs)
    }
}

/// Whether the maze's values are those that the youngest pupils work with.
pub(crate) fn is_for_the_young(maze: &Maze) -> bool {
    *maze.values().start() >= 0 && *maze.values().end() <= 100 && !named::has_numbers(maze)
}

/// The rules on how to move about the board.
fn of_board(maze: &Maze, is_short: bool) -> Vec<Rule> {
    let rule = |topic, text: &str| Rule { topic, text: text.into() };
    let limited = maze.corridors().any(|corridor| corridor.operation().uses().is_some());
    let is_short = is_short && !limited;
    let carried = if named::has_numbers(maze) { "your numbers" } else { "your number" };
    if let Some(grid) = maze.grid() {
        let mut rules = vec![rule(Topic::Tiles, "Each tile you step on changes your number.")];
        if !maze.entry_tiles().is_empty() {
            rules.push(rule(Topic::Entry, "Start on any tile marked IN. That tile counts too."));
        }
        rules.push(rule(Topic::Steps, &steps(maze, grid)));
        return rules;
    } else if maze.rooms().len() == 1 {
        let how = match (maze.allows_u_turns(), limited) {
            (true, false) if is_short => {
                return vec![rule(
                    Topic::Buttons,
                    "Each button changes your number. You may press it again.",
                )];
            }
            (true, false) => "as often as you like",
            (true, true) => "but no more often than it says",
            (false, false) => "but never the same one twice in a row",
            (false, true) => "but never the same one twice in a row, nor more often than it says",
        };
        return vec![rule(
            Topic::Buttons,
            &format!("Each button changes {carried}. Press any button, {how}."),
        )];
    }
    let (path, each) = if is_short {
        ("path", "Each path changes your number.".into())
    } else {
        ("corridor", format!("Each corridor changes {carried}, whichever way you walk it."))
    };
    let again = match (maze.allows_revisits(), limited) {
        (true, false) if is_short => "You may go both ways.",
        (true, false) => "You may revisit rooms and corridors.",
        (true, true) => "You may revisit rooms, but take no corridor more often than it says.",
        (false, _) => "Never enter a room twice, not even the first.",
    };
    let mut rules = vec![rule(Topic::Corridors, &format!("{each} {again}"))];
    let u_turns = match (maze.allows_u_turns(), is_short) {
        (true, _) => &format!("You may go straight back along a {path}."),
        (false, true) => "Do not use one path twice in a row.",
        (false, false) => "No U-turns: never take the same corridor twice in a row.",
    };
    rules.extend(maze.allows_revisits().then(|| rule(Topic::UTurns, u_turns)));
    if maze.corridors().any(|corridor| !corridor.is_two_way() && corridor.from() != corridor.to()) {
        rules.push(rule(Topic::OneWay, &format!("A {path} with an arrow is one-way.")));
    }
    rules
}

fn steps(maze: &Maze, grid: &Grid) -> String {
    let has = |direction| grid.directions().contains(&direction);
    let can_return = has(TileDirection::Diagonal)
        || (has(TileDirection::Up) && has(TileDirection::Down))
        || (has(TileDirection::Left) && has(TileDirection::Right));
    let again = match (can_return, maze.allows_revisits()) {
        (false, _) => "",
        (true, true) => " You may step on a tile again.",
        (true, false) => " Never step on a tile twice.",
    };
    directions(grid) + again
}

fn directions(grid: &Grid) -> String {
    let word = |direction: &TileDirection| match direction {
        TileDirection::Diagonal => "diagonally".into(),
        _ => direction.to_string(),
    };
    format!("Step {}.", either(&grid.directions().iter().map(word).collect::<Vec<_>>()))
}

/// The rules that explain an answer and that the drawing of a board does not show.
pub(crate) fn legend(maze: &Maze) -> Vec<String> {
    let mut legend = Vec::from_iter(maze.grid().map(directions));
    legend.extend(has_ranged_goal(maze).then(|| format!("End with {}.", goal(maze))));
    legend.extend(maze.wrapping().map(|word| {
        format!("Numbers wrap from {} to {}.", number(word.highest()), number(word.lowest()))
    }));
    legend
}

pub(crate) fn rules_by_topic(maze: &Maze, is_short: bool) -> Vec<Rule> {
    let mut rules = of_board(maze, is_short);
    let mut add = |topic, text: &str| {
        if rules.iter().all(|rule| rule.topic != topic) {
            rules.push(Rule { topic, text: text.into() });
        }
    };
    // Any other task says "come out with".
    if preference(maze).is_some() && maze.rooms().len() > 1 {
        add(Topic::Exit, "Your route must end at OUT.");
    }
    let any = |test: fn(Operation<'_>) -> bool| {
        maze.corridors().any(|corridor| test(corridor.operation()))
    };
    if any(|operation| {
        operation.terms().iter().filter(|term| !matches!(term, Term::When { .. })).count() > 1
    }) {
        add(Topic::Terms, "Where a move has several steps, do them from left to right.");
    }
    let all_terms =
        || maze.corridors().flat_map(|corridor| corridor.operation().terms()).chain(maze.after());
    for term in all_terms() {
        if let Some(explanation) = term.explanation() {
            add(Topic::Term(explanation), explanation);
        }
    }
    if maze.corridors().any(|corridor| !conditions(maze, corridor.operation()).is_empty()) {
        let fits = if named::has_numbers(maze) { "numbers fit" } else { "number fits" };
        add(
            Topic::Guards,
            &format!("A move marked “if” is allowed only if your {fits} before you make it."),
        );
    }
    if maze.has_costs() {
        add(
            Topic::Costs,
            "Each move has a cost. The best way costs least in all, and then has the fewest moves.",
        );
    }
    if all_terms()
        .any(|term| matches!(term, Term::Div(_) | Term::Calculate { operator: Operator::Div, .. }))
    {
        let is_short = is_short && maze.division() == Division::Exact;
        add(
            Topic::Division,
            if is_short {
                "Only divide if nothing is left over."
            } else {
                division(maze.division())
            },
        );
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
        add(Topic::Values, &range(maze, is_short));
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

pub(super) fn range(maze: &Maze, is_short: bool) -> String {
    match maze.values().into_inner() {
        _ if named::has_numbers(maze) => named::ranges(maze),
        (i64::MIN, i64::MAX) => "Your number may go below zero.".into(),
        (lowest, i64::MAX) => format!("Your number must never go below {}.", number(lowest)),
        (i64::MIN, highest) => format!("Your number must never go above {}.", number(highest)),
        (lowest, highest) if is_short => {
            format!("Stay from {} to {}.", number(lowest), number(highest))
        }
        (lowest, highest) => {
            format!("Your number must stay from {} to {}.", number(lowest), number(highest))
        }
    }
}
