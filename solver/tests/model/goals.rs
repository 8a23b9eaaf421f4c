//! Gives a random maze an open goal, a preference, or tiles for its board.

use std::collections::HashSet;

use super::{Corridor, Dice, Kind, Model};

/// The rows of a tile maze, from which its corridors have been made.
#[derive(Clone, Debug)]
pub struct Tiles {
    pub columns: usize,
    pub all: Vec<Option<Corridor>>,
    pub directions: &'static str,
}

impl Model {
    pub fn with_goal(bytes: &[u8]) -> Self {
        let (mut model, dice) =
            (Self::from_bytes(bytes), &mut Dice(bytes[bytes.len() / 2..].iter()));
        if model.word.is_none() && dice.one_in(2) {
            model.tile(dice);
        }
        let near = model.target.take().unwrap_or(model.start);
        for _ in 0..dice.below(3) {
            let first = near.saturating_add(dice.small()).clamp(model.lowest, model.highest);
            let last = first.saturating_add(dice.pick(&[0, 0, 3, 20])).min(model.highest);
            model.ranges.push(dice.pick(&[
                (first, last),
                (first, last),
                (first, i64::MAX),
                (i64::MIN, last),
            ]));
        }
        model.end_guards = (0..dice.pick(&[0, 0, 1, 2])).map(|_| dice.guard()).collect();
        let wants_largest = dice.one_in(2);
        if !dice.one_in(3) && model.reaches_fewer_than(1_400) {
            let ends = model.ends().into_iter();
            model.best = if wants_largest { ends.max() } else { ends.min() };
            model.prefer = Some(if wants_largest { "largest" } else { "smallest" });
        }
        model
    }

    /// The values on which a solution ends.
    fn ends(&self) -> Vec<i64> {
        let (mut seen, mut pending, mut ends) =
            (HashSet::new(), vec![(self.first(), 0)], Vec::new());
        while let Some((state, moves)) = pending.pop() {
            if seen.insert((state.clone(), self.moves.map(|_| moves))) {
                ends.extend(self.wins(&state, moves).then_some(state.value));
                if self.moves.is_none_or(|(limit, _)| moves < limit) {
                    pending
                        .extend(self.successors(&state).into_iter().map(|(_, to)| (to, moves + 1)));
                }
            }
        }
        ends
    }

    fn tile(&mut self, dice: &mut Dice<'_>) {
        let (rows, columns) = (1 + dice.below(3), 1 + dice.below(4));
        let directions = dice.pick(&[
            "up, down, left, right",
            "right, down",
            "right, down, diagonal",
            "down, left, right",
        ]);
        let palette: &[&str] = dice.pick(&[
            &["+1", "+2", "+5"][..],
            &["+0", "+1", "+-3", "*2"],
            &["+3", "+-2", "*3", "/2"],
            &[],
        ]);
        let exit = dice.below(rows * columns);
        let mut all = Vec::new();
        for index in 0..rows * columns {
            let mut tile = dice.corridor(index, index, Kind::Plain, 1);
            if !palette.is_empty() {
                (tile.terms, tile.guards) = (vec![dice.pick(palette).into()], Vec::new());
            }
            tile.cost = dice.pick(&[1, 1, 1, 1, 0, 2]);
            all.push((index == 0 || index == exit || !dice.one_in(7)).then_some(tile));
        }
        self.corridors.clear();
        for (from, to) in (0..all.len()).flat_map(|from| (0..all.len()).map(move |to| (from, to))) {
            let way = match [to / columns + 1, to % columns + 1] {
                [row, column] if row == from / columns && column == from % columns + 1 => "up",
                [row, column] if row == from / columns + 2 && column == from % columns + 1 => {
                    "down"
                }
                [row, column] if row == from / columns + 1 && column == from % columns => "left",
                [row, column] if row == from / columns + 1 && column == from % columns + 2 => {
                    "right"
                }
                _ if (to / columns).abs_diff(from / columns) == 1
                    && (to % columns).abs_diff(from % columns) == 1 =>
                {
                    "diagonal"
                }
                _ => continue,
            };
            if let (Some(_), Some(tile), true) = (&all[from], &all[to], directions.contains(way)) {
                self.corridors.push(Corridor { from, to, two_way: false, ..tile.clone() });
            }
        }
        (self.buttons, self.u_turns, self.visit, self.exits) = (false, true, None, vec![exit]);
        (self.revisits, self.tiles) = (dice.one_in(2), Some(Tiles { columns, all, directions }));
    }
}
