//! Checks statements against each other, and makes a maze of them.

use std::collections::BTreeMap;

use arithmaze_core::raw::{Corridor, Run};

use super::draft::{Draft, End, Layout, Link, Spanned};
use crate::board::{Board, Plan, Rules, Style};
use crate::error::{Problem, Span};
use crate::words::{closest, one_of, quoted};
use crate::{Maze, Source, limits};

/// Marks a span that is in no source.
const NOWHERE: Span = Span { source: usize::MAX, start: 0, end: 0 };

impl Draft {
    /// Makes the maze. A start that is a constant, or is missing without `need_ends`,
    /// becomes the allowed value nearest to 0, and such a target becomes `any`.
    ///
    /// # Errors
    ///
    /// If a statement is missing or contradicts another, or the maze is past a limit.
    pub fn resolve(&self, need_ends: bool) -> Result<Maze, Problem> {
        let first = self.first.unwrap_or(NOWHERE);
        if need_ends && self.start.is_none() {
            let help = "add a statement such as `2011 => 2012`";
            return Err(Problem::new(first, "the maze has no start and no target", help));
        }
        let plan = self.plan()?;
        let rules = Rules {
            values: self.values.clone().unwrap_or(i64::MIN..=i64::MAX),
            avoided: self.avoided.clone().unwrap_or_default(),
            division: self.division.unwrap_or_default(),
            u_turns: self.u_turns.unwrap_or(plan.style == Style::Buttons),
            moves: self.moves.unwrap_or_default(),
            budget: self.budget,
        };
        let value = |end: &Option<Spanned<End>>, what| match *end {
            Some(Spanned { value: End::Value(value), span }) => match rules.check(what, value) {
                Ok(()) => Ok(Some(value)),
                Err(error) => Err(Problem::new(span, error.message(), error.help().unwrap_or(""))),
            },
            _ => Ok(None),
        };
        let start = value(&self.start, "start")?
            .unwrap_or(0.clamp(*rules.values.start(), *rules.values.end()));
        let target = value(&self.target, "target")?;
        let board = Board::new(plan, rules)
            .map_err(|message| Problem::new(first, message, "use a smaller board"))?;
        Ok(Maze { board: board.into(), start, target })
    }

    fn plan(&self) -> Result<Plan, Problem> {
        match &self.layout {
            Some(Layout::Corridors(links)) => self.rooms(links, Style::Rooms),
            Some(Layout::Buttons(operations)) => {
                if let Some(room) = self.entrance.iter().chain(self.exits.iter().flatten()).next() {
                    let help = "buttons are pressed in one room, so remove `enter` and `exit`";
                    return Err(Problem::new(
                        room.span,
                        "a maze of buttons has no rooms to name",
                        help,
                    ));
                }
                let room = Spanned { value: String::from("keypad"), span: NOWHERE };
                let (from, to, operations) = (room.clone(), room.clone(), operations.clone());
                let keypad = Self {
                    entrance: Some(room.clone()),
                    exits: Some(vec![room]),
                    ..Self::default()
                };
                keypad.rooms(&[Link { from, to, two_way: false, operations }], Style::Buttons)
            }
            None => {
                let classic = Source::new("classic", include_str!("classic.maze"));
                let classic =
                    Self::from_source(&classic, NOWHERE.source).expect("the classic board reads");
                let renamed = self.entrance.is_some() || self.exits.is_some();
                let plan = classic.overridden_by(self.clone()).plan()?;
                Ok(Plan { style: if renamed { Style::Rooms } else { Style::Classic }, ..plan })
            }
        }
    }

    fn rooms(&self, links: &[Link], style: Style) -> Result<Plan, Problem> {
        let mut rooms = Rooms::default();
        let (mut corridors, mut terms) = (Vec::new(), Vec::new());
        for link in links {
            let (from, to) = (rooms.add(&link.from)?, rooms.add(&link.to)?);
            for operation in &link.operations {
                let start = terms.len() as u32;
                terms.extend_from_slice(&operation.terms);
                let (terms, guard) = (Run { start, end: terms.len() as u32 }, operation.guard);
                corridors.push(Corridor { from, to, two_way: link.two_way, terms, guard });
                rooms.add_door(from, operation.span)?;
                if link.two_way && from != to {
                    rooms.add_door(to, operation.span)?;
                }
            }
        }
        let missing = |what, keyword, room: &Spanned<String>| {
            let help =
                format!("add a statement such as {}", quoted(&format!("{keyword} {}", room.value)));
            Problem::new(room.span, format!("the maze has corridors but no {what}"), help)
        };
        let (first, last) = (&links[0].from, &links[links.len() - 1].to);
        let entrance = self.entrance.as_ref().ok_or_else(|| missing("entrance", "enter", first))?;
        let entrance = rooms.find(entrance)?;
        let mut exits = vec![false; rooms.names.len()];
        for exit in self.exits.as_ref().ok_or_else(|| missing("exit", "exit", last))? {
            exits[usize::from(rooms.find(exit)?)] = true;
        }
        let names = rooms.names.into_iter().map(String::from).collect();
        Ok(Plan { style, names, exits, entrance, corridors, terms })
    }
}

#[derive(Default)]
struct Rooms<'a> {
    names: Vec<&'a str>,
    doors: Vec<usize>,
    indices: BTreeMap<&'a str, u16>,
}

impl<'a> Rooms<'a> {
    fn add(&mut self, room: &'a Spanned<String>) -> Result<u16, Problem> {
        let index = *self.indices.entry(&room.value).or_insert(self.names.len() as u16);
        if usize::from(index) == limits::ROOMS {
            let message = format!("a maze may have at most {} rooms", limits::ROOMS);
            return Err(Problem::new(room.span, message, "use a smaller board"));
        }
        if usize::from(index) == self.names.len() {
            self.names.push(&room.value);
            self.doors.push(0);
        }
        Ok(index)
    }

    fn add_door(&mut self, room: u16, span: Span) -> Result<(), Problem> {
        self.doors[usize::from(room)] += 1;
        if self.doors[usize::from(room)] > limits::DOORS {
            let message = format!("a room may have at most {} corridors or buttons", limits::DOORS);
            return Err(Problem::new(span, message, "use a smaller board"));
        }
        Ok(())
    }

    fn find(&self, room: &Spanned<String>) -> Result<u16, Problem> {
        self.indices.get(room.value.as_str()).copied().ok_or_else(|| {
            let names = self.names.iter().copied();
            let help = match closest(&room.value, names.clone()) {
                Some(name) => format!("did you mean {}?", quoted(name)),
                None => format!("name a room that a corridor joins: {}", one_of(names.map(quoted))),
            };
            Problem::new(room.span, format!("unknown room {}", quoted(&room.value)), help)
        })
    }
}
