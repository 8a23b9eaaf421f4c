//! The part of the scanner that reads rooms, tiles and directions.

use arithmaze_core::Cell;

use super::scanner::Scanner;
use crate::answer::claim::Heading;
use crate::answer::item::ItemKind;
use crate::answer::notation::Corners;
use crate::answer::vocabulary::{arrow, begins_with, directions};
use crate::grid::OUTSIDE;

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
        for heading in headings {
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
        let word = self.text[start..].split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
        let letter = |c: char| {
            let is_it = |&room: &u16| self.maze.board.name(room).chars().eq([c]);
            (0..self.maze.board.room_count() as u16).find(is_it).map(|room| (room, c.len_utf8()))
        };
        if word.is_empty() || self.maze.board.is_tiled() || self.tries > MOST_TRIES {
            return false;
        }
        let rooms: Option<Vec<_>> = word.chars().map(letter).collect();
        for &(room, length) in rooms.iter().flatten() {
            self.at += length;
            self.push(ItemKind::Room(room), false, self.at - length);
        }
        rooms.is_some()
    }

    /// The room whose name begins at a byte offset, and the length of that name. The longest name
    /// wins, and then a name whose case matches exactly.
    pub(super) fn room_at(&mut self, start: usize) -> Option<(u16, usize)> {
        let maze = self.maze;
        let rest = &self.text[start..];
        if maze.board.is_tiled() {
            if maze.board.starts_outside() && begins_with(rest, OUTSIDE) {
                return Some((maze.board.entrance, OUTSIDE.len()));
            }
            let digits = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic());
            let length = rest.len() - digits.trim_start_matches(|c: char| c.is_ascii_digit()).len();
            return Some((
                maze.board.tile(Cell::named(&rest[..length].to_ascii_lowercase())?)?,
                length,
            ));
        }
        self.tries = self.tries.saturating_add(maze.board.room_count());
        let rooms = if maze.board.room_count() > 1 && self.tries <= MOST_TRIES {
            maze.board.room_count()
        } else {
            0
        };
        let rank =
            |&room: &u16| (maze.board.name(room).len(), rest.starts_with(maze.board.name(room)));
        let matching = (0..rooms as u16).filter(|&room| begins_with(rest, maze.board.name(room)));
        matching.max_by_key(rank).map(|room| (room, maze.board.name(room).len()))
    }
}
