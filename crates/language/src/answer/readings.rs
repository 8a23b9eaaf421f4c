//! Lists the things that a whole answer could mean.

use arithmaze_core::raw::MazeRef;

use super::claim::{Claim, Reading, Statement, Trust};
use super::item::{Item, ItemKind};
use super::notation::{self, Names};
use super::vocabulary::{self, Lead};
use super::{arithmetic, forms, guesses, route, scan};
use crate::error::Problem;

const ONE_MOVE_OR_TWO: &str = "some words here could describe one move or two";
const ROOM_OR_WORD: &str = "a word or a number here could also be the name of a room";
const STEP_IN: &str =
    "the first direction could be the step onto the first tile, or the step after it";
const TOTAL_OR_TILE: &str = "the last number here could be the total or the last tile";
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
    for &notation in &notation::of(maze, text) {
        match scan::items(maze, text, notation) {
            Ok(items) if scans.contains(&items) => {}
            Ok(items) => {
                if let Some(problem) = tile_or_steps(text, &items) {
                    return Readings { all: Vec::new(), problem: Some(problem) };
                }
                let is_only_rooms = items.iter().all(|item| matches!(item.kind, ItemKind::Room(_)));
                let trust = match notation.names {
                    Names::Words => notation.trust,
                    Names::All if is_only_rooms => notation.trust,
                    Names::All | Names::None => Trust::Doubt(ROOM_OR_WORD),
                };
                let ordered = forms::in_walking_order(maze, &items);
                readings.add_items(maze, &ordered, trust, is_leftward);
                for (other, own) in &guesses::rewritten(maze, &ordered) {
                    readings.add_items(maze, other, trust.max(*own), is_leftward);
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

/// Refuses an answer such as `R2 D2` on a board that has a tile `d2` and no tile `r2`.
fn tile_or_steps(text: &str, items: &[Item]) -> Option<Problem> {
    let is_steps = |pair: &[Item]| {
        matches!(
            (pair[0].kind, pair[1].kind, pair[1].lead),
            (ItemKind::Heading(_), ItemKind::Value(_), Lead::Nothing)
        )
    };
    let could_be_steps = |item: &&Item| {
        let letters =
            text[item.span.start..item.span.end].trim_end_matches(|c: char| c.is_ascii_digit());
        matches!(item.kind, ItemKind::Room(_))
            && vocabulary::directions(&letters.to_lowercase()).is_some()
    };
    let tile = items.iter().find(could_be_steps).filter(|_| items.windows(2).any(is_steps))?;
    Some(Problem::new(
        tile.span,
        "this could be a tile, or a direction and a number of steps",
        "write the direction in full, as in `down 2`",
    ))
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
        // A lone number after a whole route is its total.
        let ends_a_route = matches!(items, [_, _, .., Item { kind: ItemKind::Negative(_), .. }])
            && numbers.len() == 1;
        for statements in arithmetic::statements(&numbers, maze, has_places) {
            if !has_places {
                add(alone(statements), Trust::Plain);
                continue;
            }
            let is_tile = ends_a_route && matches!(statements[0].claim, Claim::Term(_));
            let own = if is_tile { Trust::Doubt(TOTAL_OR_TILE) } else { Trust::Plain };
            add(Some(route::in_order(maze, items, &statements, true)), own);
            add(route::as_lists(maze, items, &statements), own);
            add(
                Some(route::in_order(maze, items, &statements, false)),
                Trust::Doubt(ONE_MOVE_OR_TWO),
            );
            if !numbers.is_empty() && items.iter().all(|item| !item.is_place() || is_side(item)) {
                add(alone(statements), Trust::Doubt(ROOM_OR_DIRECTION));
            }
        }
        add(
            arithmetic::in_any_style(&numbers).filter(|_| !has_places).and_then(alone),
            Trust::Doubt(VALUE_OR_MOVE),
        );
        for order in &guesses::orders(&numbers, is_leftward) {
            for statements in arithmetic::statements(order, maze, false) {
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
                trust.max(Trust::Doubt(STEP_IN))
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
