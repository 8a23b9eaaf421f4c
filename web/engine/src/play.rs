//! What playing needs.

use arithmaze_solver::{Corridor, Maze, Move, Source, Walk};
use arithmaze_workshop::{Picture, prose};
use serde_json::{Value, json};

use crate::{Answer, search};

pub fn packs() -> Answer {
    let first_steps = Source::new("first steps", include_str!("first-steps.txt"));
    let first_steps: Vec<Maze> =
        first_steps.lines().map(|line| Maze::from_sources(&[line])).collect::<Result<_, _>>()?;
    let mut levels = Vec::from_iter(arithmaze::catalogue::ALL);
    levels.sort_by_key(|level| level.solution() != arithmaze::catalogue::CLASSIC);
    let mut catalogue = Vec::new();
    for level in levels {
        let mut title = level.title().replace('-', " ");
        title[..1].make_ascii_uppercase();
        catalogue.push(
            arithmaze_solver::Builder::from(&level.maze().into())
                .title(&title)
                .build()?
                .to_string(),
        );
    }
    Ok(json!([
        {"title": "First steps", "mazes": first_steps.iter().map(Maze::to_string).collect::<Value>()},
        {"title": "The classic", "mazes": catalogue[..1]},
        {"title": "The catalogue", "mazes": catalogue},
    ]))
}

pub fn describe(maze: &Maze, upright: bool) -> Value {
    json!({
        "title": maze.title(),
        "task": prose::task(maze),
        "rules": prose::rules(maze),
        "hasCosts": maze.has_costs(),
        "picture": Picture::new(maze).upright(upright).board_svg().ok(),
    })
}

/// The moves of a path up to its first that is illegal, and why that is.
fn follow<'a>(maze: &'a Maze, path: &[usize]) -> (Vec<Move<'a>>, Walk<'a>, Option<String>) {
    let (mut moves, mut walk) = (Vec::new(), maze.walk());
    for &index in path {
        let Some(next) = walk.moves().find(|next| next.corridor().index() == index) else {
            return (
                moves,
                walk,
                maze.corridor(index).and_then(|corridor| prose::refusal(walk, corridor)),
            );
        };
        walk = next.after();
        moves.push(next);
    }
    (moves, walk, None)
}

pub fn walk(maze: &Maze, path: &[usize]) -> Value {
    let (moves, walk, refusal) = follow(maze, path);
    let room =
        |room: arithmaze_solver::Room<'_>| (maze.rooms().len() > 1).then(|| room.name().to_owned());
    let door = |corridor: Corridor<'_>| {
        let to = if corridor.from() == walk.room() { corridor.to() } else { corridor.from() };
        let mut notes = prose::notes(maze, corridor.operation());
        notes.extend(walk.uses_left(corridor).map(|left| format!("{left} left")));
        json!({
            "corridor": corridor.index(),
            "operation": prose::operation(corridor.operation()),
            "notes": notes,
            "to": to.index(),
            "toName": room(to),
            "legal": walk.take(corridor).is_ok(),
        })
    };
    let step = |step: &Move<'_>| json!({"corridor": step.corridor().index(), "operation": prose::operation(step.operation()), "value": prose::number(step.after().value())});
    json!({
        "start": prose::number(maze.start()),
        "trail": moves.iter().map(step).collect::<Value>(),
        "value": prose::number(walk.value()),
        "cost": walk.cost().to_string(),
        "room": walk.room().index(),
        "roomName": room(walk.room()),
        "doors": walk.room().corridors().map(door).collect::<Value>(),
        "won": walk.has_won(),
        "refusal": refusal,
    })
}

/// The rest of the best way, or null if there is none.
pub fn hint(maze: &Maze, path: &[usize]) -> Answer {
    let rest = search(maze).hint(follow(maze, path).1)?;
    Ok(json!(rest.map(|rest| rest.iter().map(|step| step.corridor().index()).collect::<Value>())))
}
