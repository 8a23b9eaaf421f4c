//! Writes a maze back in the language.

use std::fmt::{self, Display, Formatter};

use arithmaze_core::{Division, MoveLimit, raw};

use crate::Maze;
use crate::board::{Rules, Style, operation};

impl Display for Maze {
    /// Writes text that reads back as this maze: on one line, or with `{:#}` a statement a line.
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let target = self.target.map_or("any".into(), |target| target.to_string());
        let mut statements = vec![format!("{} => {target}", self.start)];
        board(&self.raw(), self.board.style, &mut statements);
        rules(&self.board.rules, self.board.style, &mut statements);
        f.write_str(&statements.join(if f.alternate() { "\n" } else { "; " }))
    }
}

fn board(maze: &raw::Maze<'_>, style: Style, statements: &mut Vec<String>) {
    let operations = |corridors: &[raw::Corridor]| {
        joined(corridors.iter().map(|corridor| operation(maze, corridor)))
    };
    let name = |room| {
        let name = maze.name(room);
        let is_plain = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if is_plain { name.into() } else { format!("{name:?}") }
    };
    match style {
        Style::Classic => {}
        Style::Buttons => statements.push(format!("buttons {}", operations(maze.corridors))),
        Style::Rooms => {
            let ends = |c: &raw::Corridor| (c.from, c.to, c.two_way);
            for group in maze.corridors.chunk_by(|a, b| ends(a) == ends(b)) {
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
}

fn rules(rules: &Rules, style: Style, statements: &mut Vec<String>) {
    if rules.values != (i64::MIN..=i64::MAX) {
        statements.push(format!("values {}", rules.range()));
    }
    if !rules.avoided.is_empty() {
        statements.push(format!("avoid {}", joined(rules.avoided.iter().map(i64::to_string))));
    }
    if rules.division != Division::Exact {
        statements.push(format!("division {}", rules.division));
    }
    if rules.u_turns != (style == Style::Buttons) {
        statements.push(format!("u_turns {}", if rules.u_turns { "allowed" } else { "forbidden" }));
    }
    match rules.moves {
        MoveLimit::AtMost(moves) => statements.push(format!("moves ..={moves}")),
        MoveLimit::Exactly(moves) => statements.push(format!("moves {moves}")),
        _ => {}
    }
    statements.extend(rules.budget.map(|budget| format!("budget {budget}")));
}

fn joined(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}
