//! The part of the scanner that reads rooms, tiles and directions.

use arithmaze_core::Cell;

use super::scanner::Scanner;
use crate::answer::claim::Heading;
use crate::answer::item::ItemKind;
use crate::answer::notation::Corners;
use crate::answer::vocabulary::{arrow, begins_with, directions, room_at};
use crate::grid::OUTSIDE;
use crate::words::prefix;

/// Matching names takes time for each room at each word. After this many tries, names are no
/// longer looked for, and the next one is reported as unknown.
const MOST_TRIES: usize = 20_000_000;

impl Scanner<'_> {
    /// Takes an arrow, if one is next and it is a direction.
    pub(super) fn arrow(&mut self) -> bool {
        let start = self.at;
        let next = self.text[start..].chars().next().filter(|_| self.notation.arrows_point);
        let Some(heading) = next.and_then(arrow) else { return false };
        self.eat(|_| true);
        self.push(ItemKind::Heading(heading), false, start);
        true
    }

    /// Adds the directions of a word that has just been taken. Returns whether it has any.
    pub(super) fn directions(&mut self, word: &str, start: usize) -> bool {
        let Some(headings) = directions(word).filter(|_| self.maze.board.is_tiled()) else {
            return false;
        };
        for &heading in &headings {
            if !self.turn_diagonal(heading, start) {
                self.push(ItemKind::Heading(heading), false, start);
            }
        }
        true
    }

    /// Joins a direction to the last one, as in `down-left` or `diagonally down left`. Returns
    /// whether it could.
    fn turn_diagonal(&mut self, heading: Heading, start: usize) -> bool {
        let Some(&last) = self.items.last() else { return false };
        let ItemKind::Heading(first) = last.kind else { return false };
        let between = self.text.get(last.span.end..start).unwrap_or("");
        let is_announced = matches!(self.items[..], [.., before, _]
            if before.kind == ItemKind::Heading(Heading::DIAGONAL) && !last.opens_phrase);
        let joins = match self.notation.corners {
            Corners::Never => false,
            _ if is_announced => matches!(between, "-" | " " | " and "),
            Corners::Hyphenated => between == "-",
            Corners::Always => matches!(between, "-" | " " | ""),
        };
        let Some(diagonal) = first.with(heading).filter(|_| joins) else { return false };
        self.items.truncate(self.items.len() - 1 - usize::from(is_announced));
        self.lead = last.lead;
        self.opens_phrase = last.opens_phrase || is_announced;
        self.push(ItemKind::Heading(diagonal), false, last.span.start);
        true
    }

    /// Takes a room's name, if one is next. Names of one letter may run together, as in `ABC`.
    pub(super) fn room(&mut self) -> bool {
        let start = self.at;
        if let Some((room, length)) = self.room_at(start) {
            self.at += length;
            self.push(ItemKind::Room(room), false, start);
            return true;
        }
        let (board, word) = (&self.maze.board, prefix(&self.text[start..], char::is_alphabetic));
        if word.is_empty() || board.is_tiled() || self.tries > MOST_TRIES {
            return false;
        }
        let mut rooms = Vec::new();
        for letter in word.chars() {
            let name = letter.to_string();
            match (0..board.room_count() as u16).find(|&room| board.name(room) == name) {
                Some(room) => rooms.push(room),
                None => return false,
            }
        }
        for &room in &rooms {
            let start = self.at;
            self.at += board.name(room).len();
            self.push(ItemKind::Room(room), false, start);
        }
        true
    }

    /// The room whose name begins at a byte offset, and the length of that name.
    pub(super) fn room_at(&mut self, start: usize) -> Option<(u16, usize)> {
        let maze = self.maze;
        let rest = &self.text[start..];
        if maze.board.is_tiled() {
            if maze.board.starts_outside() && begins_with(rest, OUTSIDE) {
                return Some((maze.board.entrance, OUTSIDE.len()));
            }
            let letters = prefix(rest, |c| c.is_ascii_alphabetic()).len();
            let length = letters + prefix(&rest[letters..], |c| c.is_ascii_digit()).len();
            return Some((
                maze.board.tile(Cell::named(&rest[..length].to_ascii_lowercase())?)?,
                length,
            ));
        }
        self.tries = self.tries.saturating_add(maze.board.room_count());
        if maze.board.room_count() == 1 || self.tries > MOST_TRIES {
            return None;
        }
        let room = room_at(&maze.board, rest)?;
        Some((room, maze.board.name(room).len()))
    }
}
