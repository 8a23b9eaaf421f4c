//! Numbers the rooms of a board, and lists its corridors, whichever way it was written.

use std::collections::BTreeMap;

use arithmaze_core::raw::Run;

use super::check;
use super::draft::{BoardStatements, CorridorStatement, Draft, Spanned, WrittenOperation};
use crate::error::Problem;
use crate::grid::Grid;
use crate::words::{closest, one_of, quoted};

/// The name of the one room of a maze of buttons.
pub const KEYPAD: &str = "keypad";

/// Which rooms a board has, and how they are joined. Rooms are numbered as the corridors name them.
#[derive(Default)]
pub(super) struct RoomLayout<'a> {
    /// The names of the rooms end to end, and the part that each room has.
    pub names: String,
    pub rooms: Vec<Run>,
    pub links: Vec<Link<'a>>,
    pub entrance: u16,
    pub exits: Vec<u16>,
    pub visit: Vec<u16>,
    /// For a tile maze, its rows, and for each cell its room or `WALL`.
    pub grid: Option<Grid>,
    pub cells: Vec<u16>,
}

impl RoomLayout<'_> {
    /// Adds a room whose name is in some pieces, and returns its number.
    pub fn add_room(&mut self, name: &[&str]) -> u16 {
        let start = self.names.len() as u32;
        for piece in name {
            self.names.push_str(piece);
        }
        self.rooms.push(Run { start, end: self.names.len() as u32 });
        self.rooms.len() as u16 - 1
    }
}

/// One corridor.
#[derive(Clone, Copy)]
pub(super) struct Link<'a> {
    pub from: u16,
    pub to: u16,
    pub two_way: bool,
    pub operation: &'a WrittenOperation,
}

impl Draft {
    /// The operation of each corridor, in order. A tile's operation appears once for each corridor
    /// onto it.
    pub fn corridor_operations(&self) -> Vec<&WrittenOperation> {
        let mut operations = Vec::new();
        if let Some(board) = &self.board
            && let Ok(layout) = self.layout(board)
        {
            for link in &layout.links {
                operations.push(link.operation);
            }
        }
        operations
    }

    pub(super) fn layout<'a>(&self, board: &'a BoardStatements) -> Result<RoomLayout<'a>, Problem> {
        match (board, self.entries.as_deref(), &self.directions) {
            (BoardStatements::Tiles(rows), ..) => self.layout_of_tiles(rows),
            (_, Some([first, ..]), _) => Err(Problem::new(
                first.span,
                "`enter from` is for tiles, and this maze has no rows",
                "name one room, as in `enter hall`",
            )),
            (_, _, Some(directions)) => Err(Problem::new(
                directions.span,
                "`directions` is for tiles, and this maze has no rows",
                "add rows, as in `row +3, *2, 7`, or remove it",
            )),
            (BoardStatements::Corridors(statements), ..) => self.layout_of_rooms(statements),
            (BoardStatements::Buttons(operations), ..) => self.layout_of_buttons(operations),
        }
    }

    fn layout_of_buttons<'a>(
        &self,
        buttons: &'a [WrittenOperation],
    ) -> Result<RoomLayout<'a>, Problem> {
        let exit = self.exits.as_deref().unwrap_or_default().first();
        let visited = self.visit.as_deref().unwrap_or_default().first();
        if let Some(room) = self.entrance.as_ref().or(exit).or(visited) {
            let help = "buttons are pressed in one room, so remove `enter`, `exit` and `visit`";
            return Err(Problem::new(room.span, "a maze of buttons has no rooms to name", help));
        } else if let Some(revisits) = &self.revisits {
            let help =
                "buttons are pressed in one room; to press each at most once, write `uses 1`";
            return Err(Problem::new(
                revisits.span,
                "a maze of buttons has no rooms to revisit",
                help,
            ));
        }
        let mut layout = RoomLayout { exits: vec![0], ..RoomLayout::default() };
        layout.add_room(&[KEYPAD]);
        for operation in buttons {
            layout.links.push(Link { from: 0, to: 0, two_way: false, operation });
        }
        Ok(layout)
    }

    fn layout_of_rooms<'a>(
        &self,
        statements: &'a [CorridorStatement],
    ) -> Result<RoomLayout<'a>, Problem> {
        let mut rooms = RoomNumbers::default();
        let mut links = Vec::new();
        for CorridorStatement { from, to, two_way, operations } in statements {
            let (from, to) = (rooms.add(from)?, rooms.add(to)?);
            for operation in operations {
                links.push(Link { from, to, two_way: *two_way, operation });
            }
        }
        let missing = |what, keyword, room: &Spanned<String>| {
            let example = quoted(&format!("{keyword} {}", room.value));
            let help = format!("add a statement such as {example}");
            Problem::new(room.span, format!("the maze has corridors but no {what}"), help)
        };
        let (first, last) = (&statements[0].from, &statements[statements.len() - 1].to);
        let entrance = self.entrance.as_ref().ok_or_else(|| missing("entrance", "enter", first))?;
        let entrance = rooms.find(entrance)?;
        let exits =
            rooms.find_all(self.exits.as_ref().ok_or_else(|| missing("exit", "exit", last))?)?;
        let visit = rooms.find_all(self.visit.as_deref().unwrap_or_default())?;
        let mut layout = RoomLayout { links, entrance, exits, visit, ..RoomLayout::default() };
        for name in &rooms.names {
            layout.add_room(&[name]);
        }
        Ok(layout)
    }
}

#[derive(Default)]
pub(super) struct RoomNumbers<'a> {
    names: Vec<&'a str>,
    numbers: BTreeMap<&'a str, usize>,
}

impl<'a> RoomNumbers<'a> {
    /// The number of a room. A new room gets the next number.
    pub fn number(&mut self, name: &'a str) -> usize {
        let number = *self.numbers.entry(name).or_insert(self.names.len());
        if number == self.names.len() {
            self.names.push(name);
        }
        number
    }

    /// As [`number`](Self::number), but it refuses a room that is past the limit.
    fn add(&mut self, room: &'a Spanned<String>) -> Result<u16, Problem> {
        let number = self.number(&room.value);
        check::rooms(self.names.len(), room.span)?;
        Ok(number as u16)
    }

    fn find_all(&self, rooms: &[Spanned<String>]) -> Result<Vec<u16>, Problem> {
        let mut numbers = Vec::new();
        for room in rooms {
            numbers.push(self.find(room)?);
        }
        Ok(numbers)
    }

    fn find(&self, room: &Spanned<String>) -> Result<u16, Problem> {
        self.numbers.get(&*room.value).map(|&number| number as u16).ok_or_else(|| {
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
