//! Writes a maze back in the language.

use std::fmt::{self, Display, Formatter};

use arithmaze_core::{Division, MoveLimit, Term, raw};

use crate::{Cell, Corridor, Grid, Maze, Operation, Room, TileDirection};
use arithmaze_language::maze::Style;
use arithmaze_language::values;

impl Display for Maze {
    /// Writes text that reads back as this maze: on one line, or with `{:#}` a statement a line.
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        statements(self, &self.board().shown(self.start), &self.goal(), f)
    }
}

/// Writes a maze's statements, with these texts for its ends.
pub(crate) fn statements(
    maze: &Maze,
    start: &dyn Display,
    goal: &dyn Display,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let mut statements = Vec::new();
    let numbers = maze.number_names().zip(maze.number_ranges());
    if numbers.len() > 0 {
        let declared = numbers.map(|(name, range)| format!("{name} in {range:?}"));
        statements.push(format!("numbers {}", joined(declared)));
    }
    statements.push(format!("{start} => {goal}"));
    statements.extend(maze.goal().preference().map(|best| format!("prefer {best}")));
    statements.extend(maze.title().map(|title| format!("title {title:?}")));
    if let Some(grid) = maze.grid() {
        tiles(maze, grid, &mut statements);
    }
    board(maze, &mut statements);
    rules(maze, &mut statements);
    f.write_str(&statements.join(if f.alternate() { "\n" } else { "; " }))
}

fn tiles(maze: &Maze, grid: &Grid, statements: &mut Vec<String>) {
    for row in 0..grid.rows() {
        let tile = |column| match grid.tile(Cell { row, column }) {
            Some(tile) => operation(tile, grid.columns() == 1),
            None => "wall".into(),
        };
        statements.push(format!("row {}", joined((0..grid.columns()).map(tile))));
    }
    if grid.directions() != TileDirection::DEFAULT {
        statements.push(format!(
            "directions {}",
            joined(grid.directions().iter().map(ToString::to_string))
        ));
    }
    let exits = maze.rooms().filter(|room| room.is_exit());
    if maze.entrance().cell().is_none() {
        let places = |tiles: &[Cell]| {
            let (edges, others) = grid.by_edges(tiles);
            joined(edges.into_iter().map(String::from).chain(others.iter().map(Cell::to_string)))
        };
        statements.push(format!("enter from {}", places(&maze.entry_tiles())));
        statements
            .push(format!("exit {}", places(&exits.filter_map(Room::cell).collect::<Vec<_>>())));
        return;
    } else if maze.entrance().cell() != Some(Cell { row: 0, column: 0 }) {
        statements.push(format!("enter {}", maze.entrance()));
    }
    let exits = joined(exits.map(|room| room.to_string()));
    if Cell::named(&exits) != Some(Cell { row: grid.rows() - 1, column: grid.columns() - 1 }) {
        statements.push(format!("exit {exits}"));
    }
}

fn board(maze: &Maze, statements: &mut Vec<String>) {
    let style = maze.settings().style;
    let all: Vec<Corridor<'_>> = maze.corridors().collect();
    let is_alone = style == Style::Buttons && all.len() == 1;
    let operations = |corridors: &[Corridor<'_>]| {
        joined(corridors.iter().map(|corridor| match maze.ranges().get(corridor.index()) {
            Some(Some(range)) => with_range(corridor.operation(), range, is_alone),
            _ => operation(corridor.operation(), is_alone),
        }))
    };
    match style {
        Style::Classic => {
            statements.extend(all[0].operation().uses().map(|uses| format!("uses {uses}")));
        }
        Style::Buttons => statements.push(format!("buttons {}", operations(&all))),
        Style::Tiles => {}
        Style::Rooms => {
            let ends =
                |way: &Corridor<'_>| (way.from().index(), way.to().index(), way.is_two_way());
            for group in all.chunk_by(|a, b| ends(a) == ends(b)) {
                let arrow = if group[0].is_two_way() { "<->" } else { "->" };
                let (from, to) = (name(group[0].from()), name(group[0].to()));
                statements.push(format!("{from} {arrow} {to}: {}", operations(group)));
            }
            statements.push(format!("enter {}", name(maze.entrance())));
            let exits = maze.rooms().filter(|room| room.is_exit());
            statements.push(format!("exit {}", joined(exits.map(name))));
        }
    }
    if maze.required_rooms().len() > 0 {
        statements.push(format!("visit {}", joined(maze.required_rooms().map(name))));
    }
    if !maze.after().is_empty() {
        statements.push(format!("after {}", raw::Terms(maze.after())));
    }
}

/// A room's name, in quotes unless it is one plain word.
fn name(room: Room<'_>) -> String {
    let name = room.name();
    let is_plain = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if is_plain { name.into() } else { format!("{name:?}") }
}

/// An operation. If it is the only one of its list and has a space between two terms, brackets
/// show that no comma is missing.
fn operation(operation: Operation<'_>, is_alone: bool) -> String {
    let terms = operation.unlabelled().to_string();
    let in_full = operation.in_full().to_string();
    let is_spaced = matches!(operation.terms(), [first, _, ..] if !first.is_on_named_numbers())
        && terms.contains(' ');
    if is_spaced && is_alone { format!("({terms}){}", &in_full[terms.len()..]) } else { in_full }
}

/// An operation of a wide board, with its range of operands.
fn with_range(operation: Operation<'_>, range: &raw::OperandRange, is_alone: bool) -> String {
    let mut terms: Vec<String> = operation.terms().iter().map(ToString::to_string).collect();
    terms[range.term] = range.written(operation.terms()[range.term]).to_string();
    let rest = &operation.in_full().to_string()[raw::Terms(operation.terms()).to_string().len()..];
    let has_two_sums =
        operation.terms().windows(2).any(|pair| matches!(pair, [Term::Add(_), Term::Add(_)]));
    if has_two_sums || (is_alone && terms.len() > 1) {
        format!("({}){rest}", terms.join(" "))
    } else {
        terms.join(" ") + rest
    }
}

fn rules(maze: &Maze, statements: &mut Vec<String>) {
    let (rules, settings) = (maze.rules(), maze.settings());
    statements.extend(rules.wrapping.map(|word| format!("wrapping {word}")));
    if rules.values() != values::all_values(rules.wrapping) && maze.board().numbers.is_empty() {
        statements.push(values::statement(rules));
    }
    if !rules.avoided.is_empty() {
        statements.push(format!("avoid {}", joined(rules.avoided.iter().map(i64::to_string))));
    }
    if !rules.through.is_empty() {
        statements.push(format!("through {}", joined(rules.through.iter().map(i64::to_string))));
    }
    if !rules.revisits {
        statements.push("revisits forbidden".into());
    }
    if rules.division != Division::Exact {
        statements.push(format!("division {}", rules.division));
    }
    if rules.u_turns != settings.style.allows_u_turns() {
        statements.push(format!("u_turns {}", if rules.u_turns { "allowed" } else { "forbidden" }));
    }
    match rules.moves {
        MoveLimit::AtMost(moves) => statements.push(format!("moves ..={moves}")),
        MoveLimit::Exactly(moves) => statements.push(format!("moves {moves}")),
        _ => {}
    }
    statements.extend(settings.hints_reachable.then(|| "hints reachable".into()));
    statements.extend(settings.budget.map(|budget| format!("budget {budget}")));
}

fn joined(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}
