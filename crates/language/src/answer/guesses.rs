//! Readings that change an answer's order or kind. They count only if no plainer one is legal.

use arithmaze_core::raw::MazeRef;

use super::claim::{Claim, Reading};
use super::scan::{Item, Thing};
use super::vocabulary::Lead;
use super::words::{begins_with, leads};
use crate::error::Span;
use crate::syntax::characters::plain;
use arithmaze_core::raw::Offset;

/// The items in the other orders that they could have been written in.
pub(super) fn orders(items: &[Item], leftward: bool) -> Vec<Vec<Item>> {
    let mut orders = Vec::new();
    // `13 = (3 + 8 - 5) * 3 - 5`
    if let [target, first, rest @ ..] = items
        && first.lead == Lead::Equals
    {
        let mut order = vec![Item { lead: Lead::Line, ..*first }];
        order.extend_from_slice(rest);
        order.push(Item { lead: Lead::Equals, ..*target });
        orders.push(order);
    }
    // `13 <- 18 <- 6`
    if leftward {
        let mut order = items.to_vec();
        order.reverse();
        for item in &mut order {
            item.lead = Lead::Arrow;
        }
        orders.push(order);
    }
    // The last move first. Each must state its values, or any jumble of operations would pass.
    for lead in [Lead::Line, Lead::Comma] {
        let parts: Vec<&[Item]> =
            items.chunk_by(|_, next| next.lead != lead && next.lead != Lead::Line).collect();
        if parts.len() > 1
            && parts.iter().all(|part| part.len() > 2 && part[part.len() - 1].lead >= Lead::Arrow)
        {
            let mut order = Vec::new();
            for part in parts.iter().rev() {
                order.extend_from_slice(part);
            }
            orders.push(order);
        }
    }
    orders
}

/// `1211` or `1, 2, 1, 1`: buttons by their numbers.
pub(super) fn buttons(maze: &MazeRef<'_>, items: &[Item]) -> Option<Reading> {
    let mut reading = Reading::new();
    for item in items {
        let Thing::Value(value) = item.thing else { return None };
        let mut press = |number: i64| {
            let corridor = u16::try_from(number - 1).ok()?;
            reading.push((Claim::Corridor(corridor), item.span));
            (usize::from(corridor) < maze.corridors.len()).then_some(())
        };
        if maze.corridors.len() >= 10 {
            press(value.max(0))?;
            continue;
        }
        for &digit in value.to_string().as_bytes() {
            press(i64::from(digit) - i64::from(b'0'))?;
        }
    }
    // One number that is the target is a claim to have got there, and no way of doing so.
    let is_target = matches!(items, [only] if maze.target.map(Thing::Value) == Some(only.thing));
    Some(reading).filter(|_| maze.rooms.len() == 1 && !is_target)
}

/// `left middle right`, `A-B-C` or `ABC`: the rooms in order, if the text is nothing else.
pub(super) fn rooms(maze: &MazeRef<'_>, text: &str) -> Option<Reading> {
    /// Matching takes time for each room at each word.
    const MOST_TRIES: usize = 20_000_000;
    if maze.rooms.len() == 1 {
        return None;
    }
    let (mut reading, mut rest) = (Reading::new(), text);
    let names = || (0..maze.rooms.len() as u16).map(|room| (room, maze.name(room)));
    let are_letters = names().all(|(_, name)| name.chars().count() == 1);
    while let Some(first) = rest.chars().next() {
        let start = text.len() - rest.len();
        let word = ["then", "to", "and"].iter().find(|word| begins_with(rest, word));
        let matching = names().filter(|(_, name)| {
            begins_with(rest, name) || (are_letters && word.is_none() && rest.starts_with(name))
        });
        let length = if let Some((room, name)) =
            matching.max_by_key(|(_, name)| (name.len(), rest.starts_with(name)))
        {
            let claim = if reading.is_empty() && room == maze.entrance {
                Claim::Holds(maze.start)
            } else {
                Claim::Enters(room)
            };
            reading.push((claim, Span { source: 0, start, end: start + name.len() }));
            name.len()
        } else if plain(first).is_none_or(|c| " \t\n,;.-=>→⇒\"'()[]".contains(c)) {
            first.len_utf8()
        } else {
            word?.len()
        };
        rest =
            rest.get(length..).filter(|_| start.saturating_mul(maze.rooms.len()) <= MOST_TRIES)?;
    }
    Some(reading).filter(|reading| !reading.is_empty())
}

/// A walk over tiles, by their names or by directions, and perhaps `=` and its total.
pub(super) fn tiles(maze: &MazeRef<'_>, text: &str) -> Option<Reading> {
    if !maze.is_tiled() {
        return None;
    }
    let stated = text.rsplit_once('=').and_then(|(walk, total)| {
        let number: String = total.chars().filter_map(plain).collect();
        Some((walk, number.trim().trim_end_matches('.').parse().ok()?))
    });
    let walk = stated.map_or(text, |(walk, _)| walk);
    let mut reading = directions(walk).or_else(|| rooms(maze, walk))?;
    let span = Span { source: 0, start: walk.len(), end: text.len() };
    reading.extend(stated.map(|(_, total)| (Claim::Holds(total), span)));
    Some(reading)
}

/// `right, down-left`, `RRD` or `→ ↓`, if the text is nothing else.
fn directions(text: &str) -> Option<Reading> {
    const WORDS: [[&str; 3]; 3] =
        [["up-left", "up", "up-right"], ["left", "", "right"], ["down-left", "down", "down-right"]];
    const ARROWS: [[&str; 3]; 3] = [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]];
    const LETTERS: [[&str; 3]; 3] = [["", "u", ""], ["l", "", "r"], ["", "d", ""]];
    let (mut reading, mut rest) = (Reading::new(), text);
    while let Some(first) = rest.chars().next() {
        let (start, mut longest) = (text.len() - rest.len(), None::<(usize, Offset)>);
        for (down, right) in (0..9).map(|index| (index / 3, index % 3)) {
            for name in [WORDS, ARROWS, LETTERS].map(|names| names[down][right]) {
                if leads(rest, name) && name.len() > longest.map_or(0, |(length, _)| length) {
                    longest =
                        Some((name.len(), Offset { down: down as i8 - 1, right: right as i8 - 1 }));
                }
            }
        }
        let length = if let Some(word) =
            ["then", "and", "go"].iter().find(|word| begins_with(rest, word))
        {
            word.len()
        } else if let Some((length, offset)) = longest {
            reading.push((Claim::Heads(offset), Span { source: 0, start, end: start + length }));
            length
        } else {
            plain(first)
                .is_none_or(|c| " \t\n,;.->\"'\u{fe0f}".contains(c))
                .then_some(first.len_utf8())?
        };
        rest = &rest[length..];
    }
    Some(reading).filter(|reading| !reading.is_empty())
}
