//! Packs a layout into the rows of a board.

use arithmaze_core::raw::{CorridorRow, CorridorRules, RoomRow, Run};

use super::check;
use super::draft::{Draft, Spanned};
use super::labels::LabelChecker;
use super::layout::{Link, RoomLayout};
use crate::board::OwnedBoard;
use crate::error::{Problem, Span};

impl Draft {
    /// Builds the board, and returns it with the number of marks that a walk on it needs.
    pub(super) fn assemble(&self, layout: &RoomLayout<'_>) -> Result<(OwnedBoard, u8), Problem> {
        let mut board = OwnedBoard {
            title: self.title.clone(),
            entrance: layout.entrance,
            columns: layout.grid.as_ref().map_or(0, |grid| grid.columns() as u16),
            cell_rows: layout.cells.iter().map(|room| room.to_le_bytes()).collect(),
            ..OwnedBoard::default()
        };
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
        let mut terms_onto = vec![None; layout.names.len()];
        for &Link { from, to, two_way, operation } in &layout.links {
            let terms = match terms_onto[usize::from(to)] {
                Some(terms) if layout.grid.is_some() => terms,
                _ => {
                    let start = append(&mut board.terms, &operation.terms).start;
                    Run { start, ..append(&mut board.terms, after) }
                }
            };
            terms_onto[usize::from(to)] = Some(terms);
            board.corridor_rows.push(CorridorRow { from, to, two_way, terms }.pack());
            check::board_size(board.corridor_rows.len(), board.terms.len(), operation.span)?;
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
        if self.uses.is_none() && !links.iter().any(|link| link.operation.has_rules()) {
            return Ok(marks.taken as u8);
        }
        for &Link { operation, .. } in links {
            let mut rules = CorridorRules::NONE;
            let own = operation.uses.map(|value| Spanned { value, span: operation.span });
            if let Some(uses) = own.as_ref().or(self.uses.as_ref()) {
                rules.uses = Some(uses.value);
                rules.mark = marks.take(uses.value.max(1).ilog2() as usize + 1, uses.span)?;
            }
            if !operation.guards.is_empty() {
                rules.guards = append(&mut board.guards, &operation.guards);
                let further_guards = board.guards.len().saturating_sub(links.len());
                check::board_size(0, board.terms.len() + further_guards, operation.span)?;
            }
            if let Some(label) = &operation.label {
                rules.label = add_text(&mut board.names, label);
            }
            board.rule_rows.push(rules.pack());
        }
        Ok(marks.taken as u8)
    }
}

/// Adds each room, with its name and the corridors that lead out of it.
fn add_rooms(layout: &RoomLayout<'_>, board: &mut OwnedBoard) -> Result<(), Problem> {
    let mut doors: Vec<Vec<u16>> = vec![Vec::new(); layout.names.len()];
    let mut labels = LabelChecker::default();
    for (corridor, &Link { from, to, two_way, operation }) in layout.links.iter().enumerate() {
        for &room in &[from, to][..if two_way && from != to { 2 } else { 1 }] {
            let doors = &mut doors[usize::from(room)];
            check::doors(doors.len() + 1, operation.span)?;
            if operation.label.is_some() {
                for &door in doors.iter() {
                    labels.check(layout.links[usize::from(door)].operation, operation)?;
                }
            }
            doors.push(corridor as u16);
        }
    }
    let is_exit = membership(&layout.exits, layout.names.len());
    let is_visited = membership(&layout.visit, layout.names.len());
    for (room, name) in layout.names.iter().enumerate() {
        let start = board.door_rows.len() as u32;
        for door in &doors[room] {
            board.door_rows.push(door.to_le_bytes());
        }
        let doors = Run { start, end: board.door_rows.len() as u32 };
        let name = add_text(&mut board.names, name);
        board.room_rows.push(RoomRow { exit: is_exit[room], name, doors }.pack());
        if is_visited[room] {
            board.visit.push(room as u16);
        }
    }
    Ok(())
}

fn add_costs(links: &[Link<'_>], board: &mut OwnedBoard) {
    let cost = |link: &Link<'_>| link.operation.cost.unwrap_or(1);
    let first = links.first().map_or(1, cost);
    board.uniform_cost = links.iter().all(|link| cost(link) == first).then_some(first);
    if board.uniform_cost != Some(1) {
        board.cost_rows = links.iter().map(|link| cost(link).to_le_bytes()).collect();
    }
}

/// For each of `count` rooms, whether a list has it.
fn membership(list: &[u16], count: usize) -> Vec<bool> {
    let mut is_listed = vec![false; count];
    for &room in list {
        is_listed[usize::from(room)] = true;
    }
    is_listed
}

fn append<T: Copy>(table: &mut Vec<T>, more: &[T]) -> Run {
    table.extend_from_slice(more);
    Run { start: (table.len() - more.len()) as u32, end: table.len() as u32 }
}

fn add_text(text: &mut String, more: &str) -> Run {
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
