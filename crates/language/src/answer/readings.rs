//! Lists the things that a whole answer could mean.

use arithmaze_core::raw::MazeRef;

use super::claim::{Claim, Reading, Statement, Trust};
use super::item::{Item, ItemKind};
use super::scan;
use super::vocabulary::Lead;
use super::{arithmetic, guesses, notation, route};
use crate::error::Problem;

const ONE_MOVE_OR_TWO: &str = "some words here could describe one move or two";
const TILE_OR_STEPS: &str = "a letter and a number here could be a tile or a number of steps";
const VALUE_OR_MOVE: &str = "a negative number here could be a value or a subtraction";
const ROOM_OR_DIRECTION: &str = "`left` and `right` here could be rooms or directions";

/// The readings of an answer, the likeliest first.
pub(super) struct Readings {
    pub all: Vec<(Reading, Trust)>,
    /// The reason why the text cannot be read, if it has no plain reading.
    pub problem: Option<Problem>,
}

pub(super) fn of(maze: &MazeRef<'_>, text: &str) -> Readings {
    let readings = of_text(maze, text);
    match (&readings.problem, without_remark(maze, text)) {
        (Some(problem), Some(rest)) if problem.span.start > rest.len() => {
            Some(of_text(maze, rest)).filter(|others| others.problem.is_none()).unwrap_or(readings)
        }
        _ => readings,
    }
}

/// The text without a final remark such as `(I think)`, provided that no word of the remark could
/// be a claim.
fn without_remark<'a>(maze: &MazeRef<'_>, text: &'a str) -> Option<&'a str> {
    let (rest, remark) =
        text.trim_end().trim_end_matches('.').strip_suffix(')')?.rsplit_once('(')?;
    let is_wording = |c: char| c.is_alphabetic() || " ,.!?'’".contains(c);
    let notation = notation::of(maze, remark)[0];
    let is_claim = |word| scan::items(maze, word, notation).is_ok();
    (remark.chars().all(is_wording) && !remark.split(|c: char| !c.is_alphabetic()).any(is_claim))
        .then_some(rest)
}

fn of_text(maze: &MazeRef<'_>, text: &str) -> Readings {
    let mut readings = Readings { all: Vec::new(), problem: None };
    let mut scans: Vec<Vec<Item>> = Vec::new();
    let is_leftward = text.contains('←') || text.contains("<-");
    for notation in notation::of(maze, text) {
        match scan::items(maze, text, notation) {
            Ok(items) if scans.contains(&items) => {}
            Ok(items) => {
                // A writer who names one tile probably means every such name as a tile.
                let names_a_tile = maze.board.is_tiled()
                    && items.iter().any(|item| matches!(item.kind, ItemKind::Room(_)));
                let is_doubted = names_a_tile && !notation.names_first && !scans.is_empty();
                let trust = if is_doubted { Trust::Doubt(TILE_OR_STEPS) } else { notation.trust };
                readings.add_items(maze, &items, trust, is_leftward);
                for (other, own) in guesses::rewritten(maze, &items) {
                    readings.add_items(maze, &other, trust.max(own), is_leftward);
                }
                scans.push(items);
            }
            // The scan that got furthest is the likeliest to have found the real fault.
            Err(problem) => {
                let earlier =
                    readings.problem.take().filter(|own| own.span.start > problem.span.start);
                readings.problem = earlier.or(Some(problem));
            }
        }
    }
    if readings.all.iter().any(|(_, trust)| *trust == Trust::Plain) {
        readings.problem = None;
    }
    readings
}

impl Readings {
    fn add_items(&mut self, maze: &MazeRef<'_>, items: &[Item], trust: Trust, is_leftward: bool) {
        let numbers = only_arithmetic(items);
        let has_places = items.iter().any(Item::is_place);
        let mut add = |reading: Option<Reading>, own: Trust| {
            if let Some(reading) = reading {
                self.add(maze, reading, items, trust.max(own));
            }
        };
        let alone = |statements| Some(Reading { statements, route: Vec::new() });
        let is_side = |item: &Item| matches!(item.kind, ItemKind::Room(room) if matches!(maze.board.name(room), "left" | "right"));
        for statements in arithmetic::statements(&numbers, maze.ends.start, has_places) {
            if !has_places {
                add(alone(statements), Trust::Plain);
                continue;
            }
            add(Some(route::in_order(maze, items, &statements, true)), Trust::Plain);
            add(route::as_lists(maze, items, &statements), Trust::Plain);
            add(
                Some(route::in_order(maze, items, &statements, false)),
                Trust::Doubt(ONE_MOVE_OR_TWO),
            );
            if !numbers.is_empty() && items.iter().filter(|item| item.is_place()).all(is_side) {
                add(alone(statements), Trust::Doubt(ROOM_OR_DIRECTION));
            }
        }
        add(
            arithmetic::in_any_style(&numbers).filter(|_| !has_places).and_then(alone),
            Trust::Doubt(VALUE_OR_MOVE),
        );
        for order in guesses::orders(&numbers, is_leftward) {
            for statements in arithmetic::statements(&order, maze.ends.start, false) {
                let reading = if has_places {
                    route::as_lists(maze, items, &statements)
                } else {
                    alone(statements)
                };
                add(reading, Trust::Guess);
            }
        }
        add(guesses::buttons(maze, &numbers).and_then(alone), Trust::Guess);
    }

    /// Adds a reading, with any length that the items state.
    fn add(&mut self, maze: &MazeRef<'_>, mut reading: Reading, items: &[Item], mut trust: Trust) {
        for item in items {
            if let ItemKind::Length(moves) = item.kind {
                reading.statements.push(Statement::new(Claim::Length(moves), item.span));
            }
        }
        // On a board that is entered from outside, the first direction may lead on from the first
        // tile, or it may be the step onto that tile.
        if maze.board.starts_outside()
            && let Some(index) = reading.statements.iter().position(Statement::makes_a_move)
            && let Statement { claim, aim, span } = reading.statements[index]
            && aim.heading.is_some()
        {
            let mut longer = reading.clone();
            longer.statements.insert(index, Statement::new(Claim::Move, span));
            self.keep(longer, trust);
            trust = if claim == Claim::Move && aim.room.is_none() {
                trust.max(Trust::Guess)
            } else {
                trust
            };
        }
        self.keep(reading, trust);
    }

    fn keep(&mut self, reading: Reading, trust: Trust) {
        if !self.all.iter().any(|(known, own)| *own <= trust && *known == reading) {
            self.all.push((reading, trust));
        }
    }
}

/// The arithmetic items alone. Each inherits the separators of the other items that came before it.
fn only_arithmetic(items: &[Item]) -> Vec<Item> {
    let mut numbers = Vec::with_capacity(items.len());
    let mut skipped = Lead::Nothing;
    for item in items {
        if item.is_arithmetic() {
            numbers.push(Item { lead: item.lead.max(skipped), ..*item });
            skipped = Lead::Nothing;
        } else {
            let least =
                if matches!(item.kind, ItemKind::Room(_)) { Lead::Comma } else { Lead::Space };
            skipped = skipped.max(item.lead.clamp(least, Lead::Arrow));
        }
    }
    numbers
}
