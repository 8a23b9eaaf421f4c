//! What playing needs.

use std::cmp::Ordering;

use arithmaze_solver::{Cell, Corridor, Maze, Move, Room, Source, Walk};
use arithmaze_workshop::{Class, Picture, prose};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::score::{self, Best};
use crate::{Answer, search, stored};

pub fn playlists() -> Answer {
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

pub fn describe(maze: &Maze) -> Answer {
    maze.refuse_if_wide("a game")?;
    let picture = |upright| Picture::new(maze).upright(upright).board_svg().ok();
    let most_doors = maze.rooms().map(|room| room.corridors().count()).max();
    Ok(json!({
        "title": maze.title(),
        "task": prose::task(maze),
        "rules": prose::pupils_rules(maze),
        "numberNames": maze.number_names().collect::<Value>(),
        "hasCosts": maze.has_costs(),
        "isTiled": maze.grid().is_some(),
        "picture": picture(false),
        "upright": maze.grid().is_none().then(|| picture(true)),
        "mostDoors": most_doors,
    }))
}

/// The legal part of a path.
struct Followed<'a> {
    moves: Vec<Move<'a>>,
    walk: Walk<'a>,
    /// Why the next move is not legal.
    refusal: Option<String>,
}

fn follow<'a>(maze: &'a Maze, path: &[usize]) -> Followed<'a> {
    let mut moves = Vec::new();
    let mut walk = maze.walk();
    for &index in path {
        let Some(next) = walk.moves().find(|next| next.corridor().index() == index) else {
            let refusal = maze.corridor(index).and_then(|corridor| prose::refusal(walk, corridor));
            return Followed { moves, walk, refusal };
        };
        walk = next.after();
        moves.push(next);
    }
    Followed { moves, walk, refusal: None }
}

/// `in room B`, `on b2`, or nothing on a keypad.
fn place(maze: &Maze, room: Room<'_>) -> Option<String> {
    match maze.grid() {
        Some(_) => room.cell().map(|cell| format!("on {cell}")),
        None => (maze.rooms().len() > 1).then(|| format!("in room {room}")),
    }
}

/// The way from a tile to its neighbour, such as `down` or `up-left`.
fn heading(from: Cell, to: Cell) -> String {
    let word = |order, less, more| match order {
        Ordering::Less => Some(less),
        Ordering::Equal => None,
        Ordering::Greater => Some(more),
    };
    let words = [
        word(to.row.cmp(&from.row), "up", "down"),
        word(to.column.cmp(&from.column), "left", "right"),
    ];
    words.into_iter().flatten().collect::<Vec<_>>().join("-")
}

fn door(walk: Walk<'_>, corridor: Corridor<'_>) -> Value {
    let maze = walk.maze();
    let from = walk.room();
    let to = if corridor.from() == from { corridor.to() } else { corridor.from() };
    let heading = from.cell().zip(to.cell()).map(|(from, to)| heading(from, to));
    let mut notes = prose::notes(maze, corridor.operation());
    notes.extend(walk.uses_left(corridor).map(|left| format!("{left} to go")));
    json!({
        "corridor": corridor.index(),
        "operation": prose::operation(corridor.operation()),
        "notes": notes,
        "to": to.index(),
        "way": heading.or((maze.rooms().len() > 1).then(|| format!("to {to}"))),
        "legal": walk.take(corridor).is_ok(),
    })
}

/// A player's work on one maze.
#[derive(Deserialize)]
pub struct Attempt {
    maze: String,
    path: Vec<usize>,
    /// The best walk that the player has won with before, if there is one.
    won: Option<Vec<usize>>,
    /// How many moves of `path` were hinted.
    #[serde(default)]
    hints: usize,
    best: Option<Best>,
}

impl Attempt {
    /// The walk that the player has won with before, unless the current walk is better.
    fn better_win<'a>(&self, maze: &'a Maze) -> Option<Followed<'a>> {
        let earlier = follow(maze, self.won.as_ref()?);
        let current = follow(maze, &self.path).walk;
        (earlier.walk.has_won() && !score::beats(current, earlier.walk)).then_some(earlier)
    }
}

pub fn walk(attempt: &Attempt) -> Answer {
    let maze = &stored::maze(&attempt.maze)?;
    maze.refuse_if_wide("a game")?;
    let Followed { moves, walk, refusal } = follow(maze, &attempt.path);
    let step = |step: &Move<'_>| json!({"operation": prose::operation(step.operation()), "value": prose::value(maze, step.after().value())});
    let used_up = maze.corridors().filter(|&corridor| walk.uses_left(corridor) == Some(0));
    let left_behind =
        moves.iter().map(|step| step.before().room().index()).filter(|_| !maze.allows_revisits());
    Ok(json!({
        "start": prose::value(maze, maze.start()),
        "trail": moves.iter().map(step).collect::<Value>(),
        "value": prose::value(maze, walk.value()),
        "cost": walk.cost().to_string(),
        "room": walk.room().index(),
        "place": place(maze, walk.room()),
        "isOutside": maze.grid().is_some() && walk.room().cell().is_none(),
        "doors": walk.room().corridors().map(|corridor| door(walk, corridor)).collect::<Value>(),
        "spentCorridors": used_up.map(Corridor::index).collect::<Value>(),
        "spentRooms": left_behind.collect::<Value>(),
        "win": score::of(walk, attempt.best.as_ref(), attempt.hints),
        "isBestWin": walk.has_won() && attempt.better_win(maze).is_none(),
        "missing": prose::missing(walk),
        "refusal": refusal,
    }))
}

/// The rest of the best way, or null if there is none.
pub fn hint(maze: &Maze, path: &[usize]) -> Answer {
    let rest = search(maze)
        .hint(follow(maze, path).walk)
        .map_err(|_| "this maze is too hard to work out here")?;
    Ok(json!(rest.map(|rest| rest.iter().map(|step| step.corridor().index()).collect::<Value>())))
}

/// A pupil's best walks, as a sheet that the marker reads.
pub fn hand_in(name: &str, attempts: &[Attempt]) -> Answer {
    let (mut set, mut answers) = (Vec::new(), Vec::new());
    for attempt in attempts {
        let maze = stored::maze(&attempt.maze)?;
        let Followed { moves, walk, .. } =
            attempt.better_win(&maze).unwrap_or_else(|| follow(&maze, &attempt.path));
        let shown = |value| prose::value(&maze, value).replace('−', "-");
        let steps = moves.iter().map(|step| {
            let (before, after) = (step.before(), step.after());
            // The marker must know which tile a walk came in by.
            let entry = after.room().cell().filter(|_| before.room().cell().is_none());
            let entry = entry.map_or(String::new(), |cell| format!(" {cell}"));
            format!(
                "{} {} = {}{entry}",
                shown(before.value()),
                step.operation(),
                shown(after.value())
            )
        });
        let is_won_at_once = moves.is_empty() && walk.has_won();
        answers.push(if is_won_at_once {
            shown(maze.start())
        } else {
            steps.collect::<Vec<_>>().join("; ")
        });
        set.push(maze);
    }
    Ok(Class::hand_in_for(&set, name, &answers).into())
}
