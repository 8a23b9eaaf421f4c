//! Places rooms on a square grid, so that every corridor joins two neighbouring squares.
//!
//! Layered and force-directed layouts bend a grid out of shape. This finds the shape that
//! the setter had in mind, by backtracking, for any row, grid or part of a grid.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

pub type Square = [i32; 2];

const MOST_TRIES: usize = 300_000;

/// A square for each room, given each room's neighbours.
pub fn embed(neighbours: &[Vec<usize>]) -> Option<Vec<Square>> {
    if neighbours.iter().any(|others| others.len() > 4) {
        return None;
    }
    let order = order(neighbours);
    let mut squares: Vec<Option<Square>> = vec![None; neighbours.len()];
    let mut taken = HashSet::new();
    // For each room in order, the squares still to try, with the best last.
    let mut choices = vec![options(order[0], neighbours, &squares)];
    for _ in 0..MOST_TRIES {
        let room = order[choices.len().checked_sub(1)?];
        if let Some(square) = squares[room].take() {
            taken.remove(&square);
        }
        match choices.last_mut()?.pop() {
            None => _ = choices.pop(),
            Some(square) if taken.insert(square) => {
                squares[room] = Some(square);
                let Some(&next) = order.get(choices.len()) else {
                    return squares.into_iter().collect();
                };
                choices.push(options(next, neighbours, &squares));
            }
            Some(_) => {}
        }
    }
    None
}

/// The order in which to place the rooms. It starts at a corner or an end, and then always takes
/// the room that has the most neighbours placed.
fn order(neighbours: &[Vec<usize>]) -> Vec<usize> {
    let mut keys: Vec<_> = (0..neighbours.len())
        .map(|room| (Reverse(0), usize::MAX, neighbours[room].len(), room))
        .collect();
    let mut waiting = BTreeSet::from_iter(keys.clone());
    let mut order = Vec::new();
    while let Some((.., room)) = waiting.pop_first() {
        for &other in &neighbours[room] {
            if waiting.remove(&keys[other]) {
                let (Reverse(placed), since, ..) = keys[other];
                keys[other] = (Reverse(placed + 1), since.min(order.len()), 0, other);
                waiting.insert(keys[other]);
            }
        }
        order.push(room);
    }
    order
}

/// The free squares that touch all of a room's placed neighbours. A square that continues a
/// straight line is preferred.
fn options(room: usize, neighbours: &[Vec<usize>], squares: &[Option<Square>]) -> Vec<Square> {
    let placed =
        |room: usize| neighbours[room].iter().filter_map(|&other| Some((other, squares[other]?)));
    let Some((anchor, [x, y])) = placed(room).next() else {
        let below = squares.iter().flatten().map(|square| square[1] + 1).max();
        return vec![[0, below.unwrap_or(0)]];
    };
    let mut options = vec![[x, y - 1], [x - 1, y], [x, y + 1], [x + 1, y]];
    options.retain(|option| {
        placed(room).all(|(_, at)| at[0].abs_diff(option[0]) + at[1].abs_diff(option[1]) == 1)
    });
    options.sort_by_key(|option| {
        placed(anchor).any(|(_, at)| at == [2 * x - option[0], 2 * y - option[1]])
    });
    options
}
