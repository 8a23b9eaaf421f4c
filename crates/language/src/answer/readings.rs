//! The things that an answer could mean.
//!
//! `-5` is a subtraction in `9 -5 = 4` and a value in `9, 2, -5`. A writer keeps to one
//! notation, so each notation that fits gives one reading of the whole answer.

use arithmaze_core::Term;
use arithmaze_core::raw::MazeRef;

use super::claim::{Claim, Reading};
use super::guesses;
use super::scan::{self, Item, Labels, Thing};
use super::vocabulary::Lead;
use crate::error::Problem;

/// The readings of an answer, the likeliest first.
#[derive(Default)]
pub(super) struct Readings {
    /// There is at least one.
    pub plain: Vec<Reading>,
    /// These count only if none of the others is legal, and never take the blame.
    pub guesses: Vec<Reading>,
}

pub(super) fn of(maze: &MazeRef<'_>, text: &str) -> Result<Readings, Problem> {
    let (mut readings, rooms) = (Readings::default(), guesses::rooms(maze, text));
    if let Some(reading) = guesses::tiles(maze, text) {
        readings.plain.push(reading);
    }
    let scans = match scans(maze, text) {
        Ok(scans) => scans,
        Err(_) if !readings.plain.is_empty() => return Ok(readings),
        Err(_) if rooms.is_some() => {
            return Ok(Readings { plain: rooms.as_slice().to_vec(), ..readings });
        }
        // `(I think)` at the end says nothing of the way.
        Err(problem) => match text
            .trim_end()
            .trim_end_matches('.')
            .strip_suffix(')')
            .and_then(|text| text.rsplit_once('('))
        {
            Some((before, _)) if problem.span.start > before.len() => {
                scans(maze, before).map_err(|_| problem)?
            }
            _ => return Err(problem),
        },
    };
    for items in &scans {
        add(items, maze.start, &mut readings.plain);
        for order in guesses::orders(items, text.contains('←') || text.contains("<-")) {
            add(&order, maze.start, &mut readings.guesses);
        }
        readings.guesses.extend_from_slice(guesses::buttons(maze, items).as_slice());
    }
    readings.guesses.extend_from_slice(rooms.as_slice());
    Ok(readings)
}

/// The items of a text, in each way that its commas and the maze's labels allow.
fn scans(maze: &MazeRef<'_>, text: &str) -> Result<Vec<Vec<Item>>, Problem> {
    let labelled = maze.extras.iter().any(|extra| extra.label.start < extra.label.end);
    let mode = if labelled { Labels::Apart } else { Labels::Ignored };
    let mut scans = match scan::items(maze, text, false, mode) {
        Err(_) if labelled => return Ok(vec![scan::items(maze, text, false, Labels::Joined)?]),
        first => vec![first?],
    };
    if text.contains(',')
        && let Ok(grouped) = scan::items(maze, text, true, mode)
        && grouped.len() < scans[0].len()
    {
        scans.push(grouped);
    }
    for mode in if labelled { &[Labels::Ignored, Labels::Joined][..] } else { &[] } {
        scans.extend(scan::items(maze, text, false, *mode).ok());
    }
    Ok(scans)
}

fn add(items: &[Item], start: i64, readings: &mut Vec<Reading>) {
    let mut keep = |reading: Reading| {
        let straight = (reading.len() == items.len()).then(|| straightened(&reading, items, start));
        let mut keep = |reading| {
            if !readings.contains(&reading) {
                readings.push(reading);
            }
        };
        keep(reading);
        if let Some(straight) = straight {
            keep(straight);
        }
    };
    let is_value = |item: &Item| matches!(item.thing, Thing::Value(_));
    let attached = |item: &Item| item.lead <= Lead::Space && !is_value(item);
    if !items.iter().all(is_value) {
        let shows_values =
            items.iter().skip(1).any(|item| is_value(item) && item.lead != Lead::Equals)
                || items.iter().rev().skip(1).any(|item| item.lead == Lead::Equals);
        let chain = if shows_values {
            Some(Lead::Comma)
        } else {
            items.iter().any(attached).then_some(Lead::Line)
        };
        let has_arrows = items.iter().any(|item| item.lead == Lead::Arrow);
        // A wrong start is told from a subtraction by the operation that is joined to it.
        let opens = items[0].thing == Thing::Negative(start);
        let may_open = opens || items.get(1).is_some_and(|second| second.lead == Lead::Nothing);
        for opens in [opens, may_open && !opens] {
            for chain in if has_arrows { [chain, None] } else { [None, chain] } {
                keep(operations(items, opens, chain));
            }
        }
    }
    let is_equation =
        items.iter().any(attached) && items.iter().any(|item| item.lead == Lead::Equals);
    if !is_equation
        && !items.iter().any(|item| matches!(item.thing, Thing::Term(_) | Thing::Label(_)))
    {
        keep(values(items, start, false));
        // `9-16-8` and `9 - 16 - 8`
        let dashed = |item: &Item| attached(item) && item.loose == (item.lead == Lead::Space);
        if items.len() > 2 && items[1..].iter().all(dashed) {
            keep(values(items, start, true));
        }
    }
}

/// Operations, with any values between them. A negative number is a value after `=`,
/// first of all if the answer `opens` with its start, and in a chain after a separator as
/// strong as `chain`, where it ends a move or begins an equation.
fn operations(items: &[Item], opens: bool, chain: Option<Lead>) -> Reading {
    let mut reading = Reading::with_capacity(items.len());
    for (index, item) in items.iter().enumerate() {
        let ends_move = matches!(reading.last(), Some((Claim::Term(_) | Claim::Label(_), _)));
        let begins_equation = items
            .get(index + 1)
            .is_some_and(|next| next.lead <= Lead::Space && !matches!(next.thing, Thing::Value(_)));
        let is_value = match index {
            0 => opens,
            _ => {
                item.lead == Lead::Equals
                    || (chain.is_some_and(|lead| item.lead >= lead)
                        && (ends_move || begins_equation))
            }
        };
        let claim = match item.thing {
            Thing::Term(term) => Claim::Term(term),
            Thing::Label(label) => Claim::Label(label),
            Thing::Negative(number) if !is_value => Claim::Term(Term::Add(number)),
            Thing::Value(value) | Thing::Negative(value) => Claim::Holds(value),
        };
        reading.push((claim, item.span));
    }
    reading
}

/// Puts the value before its term, where it was written after: `8+3=11` for `3+8=11`, and
/// `take 1 from 9`, or `take 1 (9 → 8)`. There is a claim for each item.
fn straightened(reading: &Reading, items: &[Item], start: i64) -> Reading {
    let (mut reading, mut known) = (reading.clone(), Some(start));
    for index in 0..reading.len() {
        let next = reading.get(index + 1).map(|&(claim, _)| claim);
        let leads_on = items.get(index + 2).is_some_and(|item| item.lead >= Lead::Arrow);
        let (ours, theirs) = match (reading[index].0, next, known) {
            (Claim::Holds(number), Some(Claim::Term(term)), Some(value))
                if number != value && items[index].lead < Lead::Equals =>
            {
                match term {
                    Term::Add(operand) if operand == value => (value, Term::Add(number)),
                    Term::Mul(operand) if operand == value => (value, Term::Mul(number)),
                    _ => (number, term),
                }
            }
            (Claim::Term(term), Some(Claim::Holds(stated)), Some(value))
                if stated == value
                    && (items[index + 1].object
                        || (leads_on && items[index + 1].lead < Lead::Arrow)) =>
            {
                (value, term)
            }
            (claim, ..) => {
                known = if let Claim::Holds(value) = claim { Some(value) } else { None };
                continue;
            }
        };
        (reading[index].0, reading[index + 1].0, known) =
            (Claim::Holds(ours), Claim::Term(theirs), None);
    }
    reading
}

/// Values alone, with or without the start. With `dashes`, a minus sign only separates.
fn values(items: &[Item], start: i64, dashes: bool) -> Reading {
    let (mut reading, mut last) = (Reading::new(), start);
    for (index, item) in items.iter().enumerate() {
        let (Thing::Value(value) | Thing::Negative(value)) = item.thing else { continue };
        let value = if dashes && index > 0 { value.saturating_neg() } else { value };
        let restated = value == last && (index == 0 || item.lead == Lead::Equals);
        reading
            .push((if restated { Claim::Holds(value) } else { Claim::Reaches(value) }, item.span));
        last = value;
    }
    reading
}
