//! What a player or a pupil is told about a walk.

use arithmaze_solver::{Corridor, Division, Illegal, Maze, Violation, Walk};

use super::rules::range;
use super::{condition, conditions, moves, number, operation, printable, value};

/// A message from the solver, with quotation marks in place of its backticks.
pub fn plain(message: &str) -> String {
    let parts = message.split('`').enumerate();
    parts
        .map(|(index, part)| if index % 2 == 1 { format!("“{part}”") } else { part.into() })
        .collect()
}

/// The beginning of a text, in quotes.
pub(crate) fn excerpt(text: &str) -> String {
    let short: String = text.chars().take(40).collect();
    format!("“{}{}”", printable(&short), if short.len() < text.len() { "…" } else { "" })
}

/// What is wrong with an answer, in the signs and words of a worksheet. `right_under` is another kind of
/// division under which it would earn the point.
pub(crate) fn mistake(maze: &Maze, illegal: &Illegal, right_under: Option<Division>) -> String {
    let mut reason = illegal
        .reason()
        .replace("breaks a guard: it is", "is")
        .replace("overflows 64 bits", "is too large");
    for &guard in maze.corridors().flat_map(|corridor| corridor.operation().guards()) {
        if let Some(before) = reason.strip_suffix(&guard.to_string()) {
            reason = format!("{before}if {}", condition(guard));
        }
    }
    if let Some(before) = reason.strip_suffix(&format!("the goal is {}", maze.goal())) {
        reason = format!("{before}the goal is {}", super::goal(maze));
    }
    let signs = |part: &str| part.replace('*', "×").replace('/', "÷");
    let parts = reason
        .split('`')
        .enumerate()
        .map(|(index, part)| if index % 2 == 1 { part.into() } else { signs(part) });
    let reason = plain(&parts.collect::<Vec<String>>().join("`"));
    let place = illegal.failed_move().map(|number| format!("move {number}: ")).unwrap_or_default();
    let otherwise = match right_under {
        None => "",
        Some(Division::Ceiling) => "; it would be right if dividing rounded up",
        Some(Division::Floor) => "; it would be right if dividing rounded down",
        Some(_) => "; it would be right if remainders were dropped",
    };
    format!("{place}{reason}{otherwise}")
}

/// What a walk that has the target, or is at an exit, still needs in order to win.
pub fn missing(walk: Walk<'_>) -> Option<String> {
    let (maze, value) = (walk.maze(), value(walk.maze(), walk.value()));
    let is_asked = maze.target().is_some() || super::has_ranged_goal(maze);
    let (has_goal, is_out) = (maze.goal().admits(walk.value()), walk.room().is_exit());
    if walk.has_won() || !has_goal || !(is_out || (is_asked && walk.moves_made() > 0)) {
        return None;
    } else if !is_out {
        return Some(format!("You have {value}, but you must have it at the way out."));
    }
    // The lowest marks are those of the values, and then of the rooms.
    let values =
        maze.required_values().iter().map(|&value| format!("have {} on the way", number(value)));
    let stops =
        values.chain(maze.required_rooms().map(|room| format!("visit {}", printable(room.name()))));
    let mut needs: Vec<String> = stops
        .enumerate()
        .filter(|(mark, _)| walk.marks() >> mark & 1 == 0)
        .map(|(_, need)| need)
        .collect();
    let fewest = maze.move_limit().fewest();
    needs.extend((walk.moves_made() < fewest).then(|| format!("use exactly {}", moves(fewest))));
    Some(format!("You have {value}, but you must also {}.", needs.join(" and ")))
}

/// Why a corridor cannot be taken now, or `None` if it can.
pub fn refusal(walk: Walk<'_>, corridor: Corridor<'_>) -> Option<String> {
    let (maze, value) = (walk.maze(), value(walk.maze(), walk.value()));
    let name = operation(corridor.operation());
    Some(match walk.take(corridor).err()? {
        Violation::WrongRoom if corridor.to() == walk.room() => {
            format!("{name} is one-way, and leads into your room.")
        }
        Violation::WrongRoom => format!("{name} does not start in your room."),
        Violation::UTurn => format!("No U-turns: you have just used {name}."),
        Violation::Guard => format!(
            "{name} is allowed only if {}, and you have {value}.",
            conditions(maze, corridor.operation()).join(" and ")
        ),
        Violation::Remainder => format!("{value} {name} would leave a remainder."),
        Violation::OutOfRange => format!("{value} {name} goes too far. {}", range(maze, false)),
        Violation::Avoided => format!("{value} {name} lands on a number that you must avoid."),
        Violation::TooManyMoves => format!("You have used all {}.", moves(walk.moves_made())),
        Violation::UsedUp => format!("{name} is used up."),
        Violation::Revisit if maze.grid().is_some() => "You have already been on that tile.".into(),
        Violation::Overflow => format!("{value} {name} is too large."),
        Violation::Revisit => "You have already been in that room.".into(),
        other => format!("{value} {name} is not allowed: {other}."),
    })
}
