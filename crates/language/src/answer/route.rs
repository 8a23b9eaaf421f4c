//! Joins the rooms and directions of an answer to its arithmetic.
//!
//! They may describe each move side by side, as in `down +5, right *3`. Or each kind may list the
//! whole walk, as in `down, right: 1 + 5 = 6, 6 * 3 = 18`. Every function here is given all the
//! items, and a statement for each item that is [arithmetic](Item::is_arithmetic).

use arithmaze_core::raw::MazeRef;

use super::claim::{Aim, Claim, Reading, Statement};
use super::item::{Item, ItemKind};
use super::vocabulary::Lead;

/// Reads the items in order. If `joins` is true, the items of one phrase describe one move, until a
/// kind of item is repeated. Otherwise each item describes a move of its own.
pub(super) fn in_order(
    maze: &MazeRef<'_>,
    items: &[Item],
    arithmetic: &[Statement],
    joins: bool,
) -> Reading {
    let mut all: Vec<Statement> = Vec::with_capacity(items.len());
    let mut arithmetic = arithmetic.iter().copied();
    // The index of the statement that makes the move which is being described.
    let mut open: Option<usize> = None;
    for item in items {
        open = open.filter(|_| joins && !item.opens_phrase);
        let own = open.map(|index| all[index]);
        let mut aim = Aim::default();
        match (item.kind, open.zip(own)) {
            (ItemKind::Length(_), _) => continue,
            // From outside, `a2 right` steps onto a2 and then goes right.
            (ItemKind::Heading(heading), Some((index, own)))
                if own.aim.heading.is_none() && !is_first_tile(maze, &all[..=index]) =>
            {
                all[index].aim.heading = Some(heading);
                all[index].aim.may_leave |= own.claim == Claim::Move;
                continue;
            }
            (ItemKind::Room(room), Some((index, own))) if own.aim.room.is_none() => {
                all[index].aim.room = Some(room);
                continue;
            }
            (ItemKind::Heading(heading), _) => aim.heading = Some(heading),
            (ItemKind::Room(room), _) => aim.room = Some(room),
            (_, described) => {
                let mut next = arithmetic.next().expect("each such item has a statement");
                match (next.claim, described) {
                    (Claim::Reaches(value), None) if item.lead == Lead::Equals => {
                        next.claim = Claim::Holds(value);
                    }
                    (_, Some((index, own))) if next.makes_a_move() && own.claim == Claim::Move => {
                        // The value that a move reaches belongs to the room that it enters.
                        let is_operation = !matches!(next.claim, Claim::Reaches(_));
                        let is_room_first = own.aim.may_leave || own.aim.heading.is_none();
                        next.aim = Aim { may_leave: is_room_first && is_operation, ..own.aim };
                        all.remove(index);
                    }
                    _ => {}
                }
                open = if next.makes_a_move() { Some(all.len()) } else { open };
                all.push(next);
                continue;
            }
        }
        open = Some(all.len());
        all.push(Statement { claim: Claim::Move, aim, span: item.span });
    }
    Reading { statements: all, route: Vec::new() }
}

/// Whether the last of some statements names the tile on which a walk comes in from outside.
fn is_first_tile(maze: &MazeRef<'_>, statements: &[Statement]) -> bool {
    let is_entry =
        |own: &Statement| own.makes_a_move() && own.aim.room != Some(maze.board.entrance);
    maze.board.starts_outside()
        && matches!(statements, [earlier @ .., last]
            if last.aim.room.is_some() && is_entry(last) && !earlier.iter().any(is_entry))
}

/// Reads the directions, the rooms and the arithmetic as separate lists of one walk. Returns `None`
/// if their lengths do not allow that.
pub(super) fn as_lists(
    maze: &MazeRef<'_>,
    items: &[Item],
    arithmetic: &[Statement],
) -> Option<Reading> {
    let mut headings = Vec::new();
    let mut rooms = Vec::new();
    for item in items {
        match item.kind {
            ItemKind::Heading(heading) => headings.push(Some(heading)),
            ItemKind::Room(room) => rooms.push(room),
            _ => {}
        }
    }
    let mut moves = 0;
    for statement in arithmetic {
        moves += usize::from(statement.makes_a_move());
    }
    let rooms = rooms.strip_prefix(&[maze.board.entrance]).unwrap_or(&rooms);
    let may_name_one = maze.board.starts_outside() && !headings.is_empty();
    // The step in from outside need not be given a direction, and the directions that follow the name
    // of the first tile lead on from it.
    let first_place = items.iter().position(Item::is_place)?;
    let lead_on = rooms.len() == 1 && items[first_place].kind == ItemKind::Room(rooms[0]);
    if may_name_one && (lead_on || moves.max(rooms.len()) != headings.len()) {
        headings.insert(0, None);
    }
    let length = headings.len().max(rooms.len());
    let has_long_moves = (0..maze.board.corridor_count() as u16)
        .any(|corridor| maze.board.terms_of(corridor).len() > 1);
    let is_whole = |list: usize| list == 0 || list == length;
    if length == 0
        || !is_whole(headings.len())
        || !(is_whole(rooms.len()) || (may_name_one && rooms.len() == 1))
        || !(is_whole(moves) || (has_long_moves && moves > length))
    {
        return None;
    }
    let mut route = Vec::new();
    for index in 0..length {
        let heading = headings.get(index).copied().flatten();
        route.push(Aim { heading, room: rooms.get(index).copied(), may_leave: false });
    }
    let mut statements = arithmetic.to_vec();
    let span = items.iter().rfind(|item| item.is_place())?.span;
    if moves == 0 {
        let mut first = 0;
        for item in &items[..first_place] {
            first += usize::from(item.is_arithmetic());
        }
        // Only the start can come before the route, and only the total after it.
        if statements.len() > first + 1 {
            return None;
        }
        let total = statements.get(first).copied();
        statements.truncate(first);
        for _ in 0..length {
            statements.push(Statement::new(Claim::Move, span));
        }
        statements.extend_from_slice(total.as_slice());
    }
    statements.push(Statement::new(Claim::Length(length as i64), span));
    Some(Reading { statements, route })
}
