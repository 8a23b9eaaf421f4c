//! Writes a maze back in the language.

use std::fmt::{self, Display, Formatter};

use arithmaze_core::{Division, MoveLimit, Term, raw};

use crate::{Cell, Grid, Maze, Operation, Room, TileDirection};
use arithmaze_language::board::{OwnedBoard, Style};

impl Display for Maze {
    /// Writes text that reads back as this maze: on one line, or with `{:#}` a statement a line.
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut statements = vec![format!("{} => {}", self.start, self.goal())];
        statements.extend(self.goal().preference().map(|best| format!("prefer {best}")));
        statements.extend(self.title().map(|title| format!("title {title:?}")));
        if let Some(grid) = self.grid() {
            tiles(self, grid, &mut statements);
        }
        board(&self.raw(), &self.board, &mut statements);
        rules(&self.board, &mut statements);
        f.write_str(&statements.join(if f.alternate() { "\n" } else { "; " }))
    }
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

fn board(maze: &raw::MazeRef<'_>, board: &OwnedBoard, statements: &mut Vec<String>) {
    let style = board.style;
    let is_alone = style == Style::Buttons && maze.corridors.len() == 1;
    let operations = |corridors: &[u16]| {
        joined(corridors.iter().map(|&corridor| match board.ranges.get(usize::from(corridor)) {
            Some(Some(range)) => with_range(maze.operation(corridor), range, is_alone),
            _ => operation(maze.operation(corridor), is_alone),
        }))
    };
    let all: Vec<u16> = (0..maze.corridors.len() as u16).collect();
    let name = |room| {
        let name = maze.name(room);
        let is_plain = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if is_plain { name.into() } else { format!("{name:?}") }
    };
    match style {
        Style::Classic => statements.extend(maze.extra(0).uses.map(|uses| format!("uses {uses}"))),
        Style::Buttons => statements.push(format!("buttons {}", operations(&all))),
        Style::Tiles => {}
        Style::Rooms => {
            let ends = |&index: &u16| {
                let corridor = maze.corridors[usize::from(index)];
                (corridor.from, corridor.to, corridor.two_way)
            };
            for group in all.chunk_by(|a, b| ends(a) == ends(b)) {
                let (from, to, two_way) = ends(&group[0]);
                let arrow = if two_way { "<->" } else { "->" };
                statements.push(format!(
                    "{} {arrow} {}: {}",
                    name(from),
                    name(to),
                    operations(group)
                ));
            }
            statements.push(format!("enter {}", name(maze.entrance)));
            let exits = (0..).zip(maze.rooms).filter(|(_, room)| room.exit);
            statements.push(format!("exit {}", joined(exits.map(|(index, _)| name(index)))));
        }
    }
    if !maze.visit.is_empty() {
        statements.push(format!("visit {}", joined(maze.visit.iter().copied().map(name))));
    }
    if maze.after > 0 {
        statements.push(format!("after {}", raw::Terms(maze.after_terms())));
    }
}

/// An operation. If it is the only one of its list and has a space between two terms, brackets
/// show that no comma is missing.
fn operation(operation: Operation<'_>, is_alone: bool) -> String {
    let terms = raw::Terms(operation.terms()).to_string();
    let in_full = operation.in_full().to_string();
    let is_spaced = operation.terms().len() > 1 && terms.contains(' ');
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

fn rules(rules: &OwnedBoard, statements: &mut Vec<String>) {
    statements.extend(rules.wrapping.map(|word| format!("wrapping {word}")));
    if rules.values() != OwnedBoard::all_values(rules.wrapping) {
        statements.push(format!("values {}", rules.range()));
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
    if rules.u_turns != rules.style.allows_u_turns() {
        statements.push(format!("u_turns {}", if rules.u_turns { "allowed" } else { "forbidden" }));
    }
    match rules.moves {
        MoveLimit::AtMost(moves) => statements.push(format!("moves ..={moves}")),
        MoveLimit::Exactly(moves) => statements.push(format!("moves {moves}")),
        _ => {}
    }
    statements.extend(rules.hints_reachable.then(|| "hints reachable".into()));
    statements.extend(rules.budget.map(|budget| format!("budget {budget}")));
}

fn joined(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}
