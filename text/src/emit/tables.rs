//! Writes a maze and its transition table.

use std::fmt::Write;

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
    let mut table = |name, element, rows: Vec<String>| {
        if !rows.is_empty() {
            field(name, &store.table(element, slice(rows)));
        }
    };
    table("avoided", "I64", maze.avoided.iter().copied().map(grouped).collect());
    table("through", "I64", maze.through.iter().copied().map(grouped).collect());
    table("visit", "U16", maze.visit.iter().map(u16::to_string).collect());
    table("rooms", "Room", maze.rooms.iter().map(room).collect());
    table("corridors", "Corridor", maze.corridors.iter().map(corridor).collect());
    table("terms", "Term", maze.terms.iter().copied().map(term).collect());
    table("extras", "Extra", maze.extras.iter().map(extra).collect());
    let guard =
        |guard| debugged("Guard", guard).replace("comparison: ", "comparison: raw::Comparison::");
    table(
        "guards",
        "Guard",
        maze.guards.iter().map(|each| guard(each as &dyn std::fmt::Debug)).collect(),
    );
    table("doors", "U16", maze.doors.iter().map(u16::to_string).collect());
    table("positions", "Position", maze.positions.iter().map(position).collect());
    table("transitions", "Transition", maze.transitions.iter().copied().map(transition).collect());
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

fn room(&Room { name, doors, exit }: &Room) -> String {
    format!("raw::Room {{ name: {}, doors: {}, exit: {exit} }}", run(name), run(doors))
}

fn corridor(&Corridor { from, to, two_way, terms }: &Corridor) -> String {
    format!("raw::Corridor {{ from: {from}, to: {to}, two_way: {two_way}, terms: {} }}", run(terms))
}

fn extra(extra: &Extra) -> String {
    if *extra == Extra::PLAIN {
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

fn position(&Position { room, came_by, transitions }: &Position) -> String {
    let (came_by, transitions) = (option(came_by.map(|by| by.to_string())), run(transitions));
    format!("raw::Position {{ room: {room}, came_by: {came_by}, transitions: {transitions} }}")
}
