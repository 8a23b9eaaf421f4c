//! Checks a draft's statements against each other, and builds the maze.

use std::collections::BTreeMap;

use arithmaze_core::Cell;
use arithmaze_core::raw::{CorridorRow, CorridorRules, Each, RoomRow, Run, WALL};

use super::draft::{BoardStatements, CorridorStatement, Draft, End, Spanned, WrittenOperation};
use super::labels::LabelChecker;
use super::tiles::Tiling;
use crate::board::{Entries, OwnedBoard, OwnedMaze, Style};
use crate::error::{Problem, Span};
use crate::words::{closest, one_of, quoted};
use crate::{Error, Source, limits};

impl Draft {
    /// Builds the maze. It fails if a statement is missing or contradicts another, or if the maze
    /// is past a limit.
    ///
    /// A start or target that only the compiler can evaluate gets a placeholder: the allowed value
    /// nearest to 0 for a start, and `any` for a target.
    pub fn resolve(&self) -> Result<OwnedMaze, Problem> {
        let Some(table) = self.table() else { return self.resolve_table() };
        let help = "give one number; `solve_table!`, `unroll_maze!`, `Bake` and `arithmaze-lab solve` take `each`";
        Err(Problem::new(
            table.span,
            "`each` makes a table of mazes, and here there must be one",
            help,
        ))
    }

    /// The range after `each`, and which end it is at, if the maze has one.
    pub fn table(&self) -> Option<Spanned<Entries>> {
        [(Each::Start, &self.start), (Each::Target, &self.target)].into_iter().find_map(
            |(each, end)| match *end {
                Some(Spanned { value: End::Each(first, last), span }) => {
                    Some(Spanned { value: Entries { each, values: first..=last }, span })
                }
                _ => None,
            },
        )
    }

    /// As [`resolve`](Self::resolve), but an end may have `each`. That end gets the range's first
    /// value.
    pub fn resolve_table(&self) -> Result<OwnedMaze, Problem> {
        let first = self.first.unwrap_or(Span::NOWHERE);
        if self.start.is_none() {
            let help = "add a statement such as `2011 => 2012`";
            return Err(Problem::new(first, "the maze has no start and no target", help));
        }
        let has_ranges = self.operations().iter().any(|operation| operation.ranged.is_some());
        let expanded = if has_ranges { &self.expanded()? } else { self };
        expanded.check_terms_in_word()?;
        let mut board = expanded.layout()?;
        (board.lowest, board.highest) = self.values_in_word()?.into_inner();
        self.copy_rules(&mut board);
        board.finish();
        let at =
            |span, error: &Error| Problem::new(span, error.message(), error.help().unwrap_or(""));
        let value = |end: &Option<Spanned<End>>, what| {
            let Some(Spanned { value, span }) = *end else { return Ok(None) };
            let (End::Value(first @ last) | End::Each(first, last)) = value else {
                return Ok(None);
            };
            let checked = board.check(what, first).and_then(|()| board.check(what, last));
            checked.map(|()| Some(first)).map_err(|error| at(span, &error))
        };
        let start = value(&self.start, "start")?.unwrap_or(0.clamp(board.lowest, board.highest));
        let target = value(&self.target, "target")?;
        if let Some(Spanned { span, .. }) = self.target {
            board.check_goal(&self.goal).map_err(|error| at(span, &error))?;
        }
        if board.transitions() > limits::TRANSITIONS {
            return Err(too_many(first, limits::TRANSITIONS, "transitions"));
        }
        let entries = self.table().map(|table| table.value);
        Ok(OwnedMaze { board, start, target, goal: self.goal.clone(), entries })
    }

    /// Sets each rule that needs no checking, or its default.
    fn copy_rules(&self, board: &mut OwnedBoard) {
        board.wrapping = self.word();
        board.hints_reachable = self.hints_reachable.unwrap_or(false);
        board.avoided = self.avoided.clone().unwrap_or_default();
        board.division = self.division.unwrap_or_default();
        board.u_turns =
            self.u_turns.as_ref().map_or(board.style.allows_u_turns(), |allowed| allowed.value);
        board.preference = self.preference.as_ref().map(|preference| preference.value);
        board.moves = self.moves.unwrap_or_default();
        board.budget = self.budget;
        board.through = self.through.as_ref().map_or(Vec::new(), |values| values.value.clone());
        board.revisits = self.revisits.as_ref().is_none_or(|allowed| allowed.value);
        board.title.clone_from(&self.title);
    }

    /// A board with its rooms and corridors, and as yet no rules.
    fn layout(&self) -> Result<OwnedBoard, Problem> {
        if let Some([first, ..]) = self.entries.as_deref()
            && !matches!(self.layout, Some(BoardStatements::Tiles(_)))
        {
            let message = "`enter from` is for tiles, and this maze has no rows";
            return Err(Problem::new(first.span, message, "name one room, as in `enter hall`"));
        }
        match (&self.layout, &self.directions) {
            (Some(BoardStatements::Tiles(rows)), _) => {
                let Tiling { links, rooms, entrance, exits, grid } = self.tiling(rows)?;
                let tiled = Self { entrance: Some(entrance), exits: Some(exits), ..self.clone() };
                let mut board = tiled.rooms(&links, &rooms, Style::Tiles)?;
                board.cells = vec![WALL; grid.rows() * grid.columns()];
                for (index, room) in board.rooms.iter().enumerate() {
                    if let Some(cell) = Cell::named(room.name.of_text(&board.names)) {
                        board.cells[cell.row * grid.columns() + cell.column] = index as u16;
                    }
                }
                Ok(OwnedBoard { grid: Some(grid), ..board })
            }
            (_, Some(directions)) => Err(Problem::new(
                directions.span,
                "`directions` is for tiles, and this maze has no rows",
                "add rows, as in `row +3, *2, 7`, or remove it",
            )),
            (Some(BoardStatements::Corridors(links)), _) => self.rooms(links, &[], Style::Rooms),
            (Some(BoardStatements::Buttons(operations)), _) => {
                let named = self.exits.iter().chain(&self.visit).flatten();
                if let Some(room) = self.entrance.iter().chain(named).next() {
                    let help =
                        "buttons are pressed in one room, so remove `enter`, `exit` and `visit`";
                    return Err(Problem::new(
                        room.span,
                        "a maze of buttons has no rooms to name",
                        help,
                    ));
                } else if let Some(revisits) = &self.revisits {
                    let help = "buttons are pressed in one room; to press each at most once, write `uses 1`";
                    return Err(Problem::new(
                        revisits.span,
                        "a maze of buttons has no rooms to revisit",
                        help,
                    ));
                }
                let room = Spanned::nowhere(String::from("keypad"));
                let from = room.clone();
                let to = room.clone();
                let operations = operations.clone();
                let keypad =
                    Self { entrance: Some(room.clone()), exits: Some(vec![room]), ..self.clone() };
                keypad.rooms(
                    &[CorridorStatement { from, to, two_way: false, operations }],
                    &[],
                    Style::Buttons,
                )
            }
            (None, _) => {
                let classic = Source::new("classic", include_str!("classic.maze"));
                let classic = Self::from_source(&classic, Span::NOWHERE.source, None)
                    .expect("the classic board reads");
                let renamed = self.entrance.is_some() || self.exits.is_some();
                let board = classic.overridden_by(self.clone()).layout()?;
                Ok(OwnedBoard {
                    style: if renamed { Style::Rooms } else { Style::Classic },
                    ..board
                })
            }
        }
    }

    /// Builds a board from its corridors. For a tile maze, `tiles` names every room, since some may
    /// have no corridor.
    fn rooms(
        &self,
        links: &[CorridorStatement],
        tiles: &[Spanned<String>],
        style: Style,
    ) -> Result<OwnedBoard, Problem> {
        // The limit on tiles leaves out the room `outside`.
        let mut rooms = Rooms { most: limits::ROOMS.max(tiles.len()), ..Rooms::default() };
        let mut board = OwnedBoard { style, ..OwnedBoard::default() };
        let after = self.after.as_ref().map_or(&[][..], |after| &after.value);
        let mut operations = Vec::new();
        let mut onto = vec![None; tiles.len()];
        for link in links {
            let (from, to) = (rooms.add(&link.from)?, rooms.add(&link.to)?);
            for operation in &link.operations {
                // Every corridor onto a tile has that tile's terms, so they are stored once.
                let known = onto.get(usize::from(to)).copied().flatten();
                let terms = known.unwrap_or_else(|| Run {
                    start: append(&mut board.terms, &operation.terms).start,
                    ..append(&mut board.terms, after)
                });
                if let Some(slot) = onto.get_mut(usize::from(to)) {
                    *slot = Some(terms);
                }
                board.corridors.push(CorridorRow { from, to, two_way: link.two_way, terms });
                operations.push(operation);
                check_size(board.corridors.len(), board.terms.len(), operation.span)?;
                rooms.add_door(from, &operations)?;
                if link.two_way && from != to {
                    rooms.add_door(to, &operations)?;
                }
            }
        }
        for room in tiles {
            rooms.add(room)?;
        }
        let missing = |what, keyword, room: &Spanned<String>| {
            let help =
                format!("add a statement such as {}", quoted(&format!("{keyword} {}", room.value)));
            Problem::new(room.span, format!("the maze has corridors but no {what}"), help)
        };
        let entrance = self.entrance.as_ref();
        board.entrance =
            rooms.find(entrance.ok_or_else(|| missing("entrance", "enter", &links[0].from))?)?;
        let exits = self.exits.as_ref();
        let exits = rooms
            .among(exits.ok_or_else(|| missing("exit", "exit", &links[links.len() - 1].to))?)?;
        let visited = rooms.among(self.visit.as_deref().unwrap_or_default())?;
        for room in 0..visited.len() as u16 {
            if visited[usize::from(room)] {
                board.visit.push(room);
            }
        }
        if links.is_empty() {
            board.terms = after.into();
        }
        board.after = after.len() as u8;
        for (room, name) in rooms.names.iter().enumerate() {
            let name = add_text(&mut board.names, name);
            let doors = append(&mut board.doors, &rooms.doors[room]);
            board.rooms.push(RoomRow { name, doors, exit: exits[room] });
        }
        if operations.iter().any(|operation| operation.operand_count() > 1) {
            for operation in &operations {
                board.ranges.push(operation.ranged.as_ref().map(|ranged| ranged.range));
            }
        }
        self.extras(&operations, &mut board)?;
        Ok(board)
    }

    /// Adds each operation's guards, cost, uses and label, and allocates the marks.
    fn extras(
        &self,
        operations: &[&WrittenOperation],
        board: &mut OwnedBoard,
    ) -> Result<(), Problem> {
        let mut marks = MarkAllocator::default();
        if let Some(through) = &self.through {
            marks.take(through.value.len(), through.span)?;
        }
        if let Some([.., last]) = self.visit.as_deref() {
            marks.take(board.visit.len(), last.span)?;
        }
        if let Some(Spanned { value: false, span }) = self.revisits {
            marks.take(board.rooms.len(), span)?;
        }
        for operation in operations {
            let mut extra =
                CorridorRules { cost: operation.cost.unwrap_or(1), ..CorridorRules::PLAIN };
            let own = operation.uses.map(|value| Spanned { value, span: operation.span });
            if let Some(uses) = own.as_ref().or(self.uses.as_ref()) {
                extra.uses = Some(uses.value);
                extra.mark = marks.take(uses.value.max(1).ilog2() as usize + 1, uses.span)?;
            }
            if !operation.guards.is_empty() {
                extra.guards = append(&mut board.guards, &operation.guards);
                check_size(
                    0,
                    board.terms.len() + board.guards.len().saturating_sub(operations.len()),
                    operation.span,
                )?;
            }
            if let Some(label) = &operation.label {
                extra.label = add_text(&mut board.names, label);
            }
            board.extras.push(extra);
        }
        if board.extras.iter().all(|extra| *extra == CorridorRules::PLAIN) {
            board.extras.clear();
        }
        board.marks = marks.0 as u8;
        Ok(())
    }
}

pub(super) fn check_size(corridors: usize, terms: usize, span: Span) -> Result<(), Problem> {
    if corridors > limits::CORRIDORS {
        Err(too_many(span, limits::CORRIDORS, "corridors"))
    } else if terms > limits::BOARD_TERMS {
        Err(too_many(span, limits::BOARD_TERMS, "terms in all"))
    } else {
        Ok(())
    }
}

fn too_many(span: Span, most: usize, what: &str) -> Problem {
    Problem::new(span, format!("a maze may have at most {most} {what}"), "use a smaller board")
}

fn append<T: Copy>(table: &mut Vec<T>, more: &[T]) -> Run {
    table.extend_from_slice(more);
    Run { start: (table.len() - more.len()) as u32, end: table.len() as u32 }
}

fn add_text(text: &mut String, more: &str) -> Run {
    text.push_str(more);
    Run { start: (text.len() - more.len()) as u32, end: text.len() as u32 }
}

/// Counts the marks that have been allocated.
#[derive(Default)]
struct MarkAllocator(usize);

impl MarkAllocator {
    /// Allocates `marks` more marks, and returns the index of the first.
    fn take(&mut self, marks: usize, span: Span) -> Result<u8, Problem> {
        self.0 += marks;
        if self.0 <= limits::MARKS {
            return Ok((self.0 - marks) as u8);
        }
        Err(Problem::new(
            span,
            format!("a walk can keep at most {} marks, and this rule needs more", limits::MARKS),
            "each value of `through` and room of `visit` takes one, `revisits forbidden` one a room, \
             and `uses` one a corridor for each binary digit of its limit; drop some of them",
        ))
    }
}

#[derive(Default)]
struct Rooms<'a> {
    most: usize,
    names: Vec<&'a str>,
    /// For each room, the corridors that lead out of it.
    doors: Vec<Vec<u16>>,
    labels: LabelChecker,
    indices: BTreeMap<&'a str, u16>,
}

impl<'a> Rooms<'a> {
    fn add(&mut self, room: &'a Spanned<String>) -> Result<u16, Problem> {
        let index = *self.indices.entry(&room.value).or_insert(self.names.len() as u16);
        if usize::from(index) == self.most {
            return Err(too_many(room.span, limits::ROOMS, "rooms"));
        } else if usize::from(index) == self.names.len() {
            self.names.push(&room.value);
            self.doors.push(Vec::new());
        }
        Ok(index)
    }

    /// Adds the newest corridor to a room's ways out. `operations` has each corridor's operation.
    fn add_door(&mut self, room: u16, operations: &[&WrittenOperation]) -> Result<(), Problem> {
        let corridor = operations.len() - 1;
        let operation = operations[corridor];
        let doors = &mut self.doors[usize::from(room)];
        if doors.len() == limits::DOORS {
            let message = format!("a room may have at most {} corridors or buttons", limits::DOORS);
            return Err(Problem::new(operation.span, message, "use a smaller board"));
        }
        if operation.label.is_some() {
            for &door in doors.iter() {
                self.labels.check(operations[usize::from(door)], operation)?;
            }
        }
        doors.push(corridor as u16);
        Ok(())
    }

    /// For each room, whether `list` names it.
    fn among(&self, list: &[Spanned<String>]) -> Result<Vec<bool>, Problem> {
        let mut listed = vec![false; self.names.len()];
        for room in list {
            listed[usize::from(self.find(room)?)] = true;
        }
        Ok(listed)
    }

    fn find(&self, room: &Spanned<String>) -> Result<u16, Problem> {
        self.indices.get(&*room.value).copied().ok_or_else(|| {
            let help = match closest(&room.value, &self.names) {
                Some(name) => format!("did you mean {}?", quoted(name)),
                None => format!(
                    "name a room that a corridor joins: {}",
                    one_of(self.names.len(), &|room| quoted(self.names[room]))
                ),
            };
            Problem::new(room.span, format!("unknown room {}", quoted(&room.value)), help)
        })
    }
}
