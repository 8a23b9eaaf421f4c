//! Writes a maze and its transition table.

use std::fmt::Write;

use arithmaze_core::Guard;
use arithmaze_core::raw::{Corridor, Extra, Maze, Position, Room};

use super::literals::{debugged, option, run, slice, string, term, transition};
use super::{Constants, Store};
use crate::words::grouped;

/// The item `__MAZE`. Fields that are as in [`Maze::BLANK`] are left out.
pub(super) fn item(maze: &Maze<'_>, constants: Constants<'_>, store: &mut dyn Store) -> String {
    let (ours, blank) = (rules(maze), rules(&Maze::BLANK));
    let mut item = String::from("const __MAZE: raw::VerifiedMaze = raw::maze(&raw::Maze {\n");
    let mut field = |name: &str, value: &str| _ = writeln!(item, "    {name}: {value},");
    field("start", &constants.start.map_or_else(|| grouped(maze.start), String::from));
    field("target", &option(constants.target.map(String::from).or(maze.target.map(grouped))));
    for ((name, value), (_, default)) in ours.iter().zip(&blank) {
        if value != default {
            field(name, value);
        }
    }
    let mut table = |name, element, rows: String| {
        if rows != "&[]" {
            field(name, &store.table(element, rows));
        }
    };
    let index = |index: u16| index.to_string();
    table("avoided", "I64", slice(maze.avoided, &grouped));
    table("through", "I64", slice(maze.through, &grouped));
    table("visit", "U16", slice(maze.visit, &index));
    table("rooms", "Room", slice(maze.rooms, &room));
    table("corridors", "Corridor", slice(maze.corridors, &corridor));
    table("terms", "Term", slice(maze.terms, &term));
    table("extras", "Extra", slice(maze.extras, &extra));
    table("guards", "Guard", slice(maze.guards, &guard));
    table("doors", "U16", slice(maze.doors, &index));
    table("positions", "Position", slice(maze.positions, &position));
    table("transitions", "Transition", slice(maze.transitions, &transition));
    item + "    ..raw::Maze::BLANK\n});\n"
}

fn rules(maze: &Maze<'_>) -> [(&'static str, String); 13] {
    [
        ("fingerprint", grouped(maze.fingerprint)),
        ("lowest", grouped(maze.lowest)),
        ("highest", grouped(maze.highest)),
        ("division", debugged("Division", &maze.division)),
        ("u_turns", maze.u_turns.to_string()),
        ("moves", debugged("MoveLimit", &maze.moves)),
        ("entrance", maze.entrance.to_string()),
        ("names", string(maze.names)),
        ("after", maze.after.to_string()),
        ("price", option(maze.price.map(grouped))),
        ("revisits", maze.revisits.to_string()),
        ("marks", maze.marks.to_string()),
        ("title", option(maze.title.map(string))),
    ]
}

fn guard(guard: Guard) -> String {
    debugged("Guard", &guard).replace("comparison: ", "comparison: raw::Comparison::")
}

fn room(Room { name, doors, exit }: Room) -> String {
    format!("raw::Room {{ name: {}, doors: {}, exit: {exit} }}", run(name), run(doors))
}

fn corridor(Corridor { from, to, two_way, terms }: Corridor) -> String {
    format!("raw::Corridor {{ from: {from}, to: {to}, two_way: {two_way}, terms: {} }}", run(terms))
}

fn extra(extra: Extra) -> String {
    if extra == Extra::PLAIN {
        return "raw::Extra::PLAIN".into();
    }
    let (guards, cost, uses) =
        (run(extra.guards), grouped(extra.cost), option(extra.uses.map(grouped)));
    format!(
        "raw::Extra {{ guards: {guards}, cost: {cost}, uses: {uses}, mark: {}, label: {} }}",
        extra.mark,
        run(extra.label)
    )
}

fn position(Position { room, came_by, transitions }: Position) -> String {
    let (came_by, transitions) = (option(came_by.map(|by| by.to_string())), run(transitions));
    format!("raw::Position {{ room: {room}, came_by: {came_by}, transitions: {transitions} }}")
}
