//! Packs a layout into the rows of a board.

use arithmaze_core::raw::{Board, CorridorRow, CorridorRules, RoomRow, Run};

use super::check;
use super::draft::{Draft, Spanned};
use super::labels::LabelChecker;
use super::layout::{Link, RoomLayout};
use crate::board::OwnedBoard;
use crate::error::{Problem, Span};
use crate::limits;

impl Draft {
    /// Builds the board, and returns it with the number of marks that a walk on it needs.
    pub(super) fn assemble(&self, layout: &RoomLayout<'_>) -> Result<(OwnedBoard, u8), Problem> {
        let mut board = OwnedBoard {
            title: self.title.clone(),
            numbers: self.named_numbers()?,
            names: layout.names.clone(),
            entrance: layout.entrance,
            columns: layout.grid.as_ref().map_or(0, |grid| grid.columns() as u16),
            ..OwnedBoard::default()
        };
        for room in &layout.cells {
            board.cell_rows.push(room.to_le_bytes());
        }
        self.add_corridors(layout, &mut board)?;
        add_rooms(layout, &mut board)?;
        add_costs(&layout.links, &mut board);
        let marks = self.add_corridor_rules(&layout.links, &mut board)?;
        Ok((board, marks))
    }

    fn add_corridors(
        &self,
        layout: &RoomLayout<'_>,
        board: &mut OwnedBoard,
    ) -> Result<(), Problem> {
        let after = self.after.as_ref().map_or(&[][..], |after| &after.value);
        // Every corridor onto a tile has that tile's terms, so they are stored once.
        let mut terms_onto: Box<[Run]> = vec![Run::EMPTY; layout.rooms.len()].into();
        let is_tiled = layout.grid.is_some();
        board.corridor_rows.reserve(layout.links.len());
        board.terms.reserve(layout.rooms.len());
        for &Link { from, to, two_way, operation } in &layout.links {
            let terms = &mut terms_onto[to as usize];
            if !is_tiled || terms.end == 0 {
                terms.start = append(&mut board.terms, &operation.terms).start;
                terms.end = append(&mut board.terms, after).end;
                check::board_size(0, terms.end as usize, operation.span)?;
            }
            board.corridor_rows.push(CorridorRow { from, to, two_way, terms: *terms }.pack());
        }
        if let Some(link) = layout.links.get(limits::CORRIDORS) {
            check::board_size(layout.links.len(), 0, link.operation.span)?;
        }
        if layout.links.is_empty() {
            board.terms = after.into();
        }
        board.after = after.len() as u8;
        Ok(())
    }

    /// Adds each corridor's guards, uses and label. Returns the number of marks.
    fn add_corridor_rules(
        &self,
        links: &[Link<'_>],
        board: &mut OwnedBoard,
    ) -> Result<u8, Problem> {
        let has_rules = self.operations().iter().any(|operation| operation.has_rules());
        if has_rules {
            check_labels(links, &board.raw())?;
        }
        let mut marks = MarkAllocator::default();
        if let Some(through) = &self.through {
            marks.take(through.value.len(), through.span)?;
        }
        if let Some([.., last]) = self.visit.as_deref() {
            marks.take(board.visit.len(), last.span)?;
        }
        if let Some(Spanned { value: false, span }) = self.revisits {
            marks.take(board.room_rows.len(), span)?;
        }
        if self.uses.is_none() && !has_rules {
            return Ok(marks.taken as u8);
        }
        for &Link { operation, .. } in links {
            let mut rules = CorridorRules::NONE;
            let own = operation.extras().uses.map(|value| Spanned { value, span: operation.span });
            if let Some(uses) = own.as_ref().or(self.uses.as_ref()) {
                rules.uses = Some(uses.value);
                rules.mark = marks.take(uses.value.max(1).ilog2() as usize + 1, uses.span)?;
            }
            if !operation.extras().guards.is_empty() {
                rules.guards = append(&mut board.guards, &operation.extras().guards);
                let further_guards = board.guards.len().saturating_sub(links.len());
                check::board_size(0, board.terms.len() + further_guards, operation.span)?;
            }
            if let Some(label) = &operation.extras().label {
                rules.label = append_text(&mut board.names, label);
            }
            board.rule_rows.push(rules.pack());
        }
        Ok(marks.taken as u8)
    }
}

/// Adds each room, with its name and the corridors that lead out of it.
fn add_rooms(layout: &RoomLayout<'_>, board: &mut OwnedBoard) -> Result<(), Problem> {
    // A first pass counts each room's doors, so that a second can put them in place.
    let mut runs: Box<[Run]> = vec![Run::EMPTY; layout.rooms.len()].into();
    let mut links = &layout.links[..];
    while let [link, later @ ..] = links {
        links = later;
        count_door(&mut runs[link.from as usize], link)?;
        if link.two_way && link.from != link.to {
            count_door(&mut runs[link.to as usize], link)?;
        }
    }
    let mut start = 0;
    for run in &mut runs {
        (*run, start) = (Run { start, end: start }, start + run.end);
    }
    let mut doors: Box<[[u8; 2]]> = vec![[0; 2]; start as usize].into();
    let mut corridor = 0;
    while corridor < layout.links.len() {
        let Link { from, to, two_way, .. } = layout.links[corridor];
        let door = [corridor as u8, (corridor >> 8) as u8];
        doors[runs[from as usize].end as usize] = door;
        runs[from as usize].end += 1;
        if two_way && from != to {
            doors[runs[to as usize].end as usize] = door;
            runs[to as usize].end += 1;
        }
        corridor += 1;
    }
    board.door_rows = doors.into();
    let is_exit = membership(&layout.exits, runs.len());
    let is_visited = membership(&layout.visit, runs.len());
    board.room_rows.reserve(runs.len());
    for (room, &name) in layout.rooms.iter().enumerate() {
        board.room_rows.push(RoomRow { exit: is_exit[room], name, doors: runs[room] }.pack());
        if is_visited[room] {
            board.visit.push(room as u16);
        }
    }
    Ok(())
}

#[inline]
fn count_door(doors: &mut Run, link: &Link<'_>) -> Result<(), Problem> {
    doors.end += 1;
    if doors.end as usize <= limits::DOORS {
        return Ok(());
    }
    check::doors(doors.end as usize, link.operation.span)
}

/// Checks each corridor's label against those of the earlier corridors out of the same room.
fn check_labels(links: &[Link<'_>], board: &Board<'_>) -> Result<(), Problem> {
    let mut labels = LabelChecker::new(board.numbers);
    for (corridor, link) in links.iter().enumerate() {
        let rooms = if link.two_way && link.from != link.to { 2 } else { 1 };
        if link.operation.extras().label.is_none() {
            continue;
        }
        for &room in &[link.from, link.to][..rooms] {
            for door in board.doors_of(room) {
                if usize::from(door) < corridor {
                    labels.check(links[usize::from(door)].operation, link.operation)?;
                }
            }
        }
    }
    Ok(())
}

fn add_costs(links: &[Link<'_>], board: &mut OwnedBoard) {
    let cost = |link: &Link<'_>| link.operation.cost();
    let first = links.first().map_or(1, cost);
    board.uniform_cost = links.iter().all(|link| cost(link) == first).then_some(first);
    if board.uniform_cost != Some(1) {
        for link in links {
            board.cost_rows.push(cost(link).to_le_bytes());
        }
    }
}

/// For each of `count` rooms, whether a list has it.
fn membership(list: &[u16], count: usize) -> Box<[bool]> {
    let mut is_listed: Box<[bool]> = vec![false; count].into();
    for &room in list {
        is_listed[usize::from(room)] = true;
    }
    is_listed
}

/// Appends to a table, and returns where the new items are.
fn append<T: Copy>(table: &mut Vec<T>, mut more: &[T]) -> Run {
    let start = table.len() as u32;
    // There is seldom more than one item, and a call to copy memory would cost more than this.
    while let [item, later @ ..] = more {
        table.push(*item);
        more = later;
    }
    Run { start, end: table.len() as u32 }
}

fn append_text(text: &mut String, more: &str) -> Run {
    text.push_str(more);
    Run { start: (text.len() - more.len()) as u32, end: text.len() as u32 }
}

#[derive(Default)]
struct MarkAllocator {
    taken: usize,
}

impl MarkAllocator {
    /// Allocates `marks` more marks, and returns the index of the first.
    fn take(&mut self, marks: usize, span: Span) -> Result<u8, Problem> {
        self.taken += marks;
        check::marks(self.taken, span)?;
        Ok((self.taken - marks) as u8)
    }
}
