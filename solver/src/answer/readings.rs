//! The things that an answer could mean.
//!
//! `-5` is a subtraction in `9 -5 = 4` and a value in `9, 2, -5`. A writer keeps to one
//! notation, so each notation that fits gives one reading of the whole answer.

use arithmaze_core::Term;

use super::scan::{self, Item, Lead, Thing};
use crate::error::{Problem, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    /// This term is applied next.
    Term(Term),
    /// The value is now this.
    Holds(i64),
    /// Some move makes the value this.
    Reaches(i64),
}

/// Claims in order, each with where it is written. There is at least one.
pub(super) type Reading = Vec<(Claim, Span)>;

/// The readings of an answer, the likeliest first. There is at least one.
pub(super) fn of(text: &str, start: i64) -> Result<Vec<Reading>, Problem> {
    let mut readings = Vec::new();
    let plain = scan::items(text, false)?;
    add(&plain, start, &mut readings);
    if let Some(grouped) = text.contains(',').then(|| scan::items(text, true).ok()).flatten()
        && grouped.len() < plain.len()
    {
        add(&grouped, start, &mut readings);
    }
    Ok(readings)
}

fn add(items: &[Item], start: i64, readings: &mut Vec<Reading>) {
    let mut keep = |reading: Reading| {
        if !readings.contains(&reading) {
            readings.push(reading);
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
    if !is_equation && !items.iter().any(|item| matches!(item.thing, Thing::Term(_))) {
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
        let ends_move = matches!(reading.last(), Some((Claim::Term(_), _)));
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
            Thing::Negative(number) if !is_value => Claim::Term(Term::Add(number)),
            Thing::Value(value) | Thing::Negative(value) => Claim::Holds(value),
        };
        reading.push((claim, item.span));
    }
    reading
}

/// Values alone, with or without the start. With `dashes`, a minus sign only separates.
fn values(items: &[Item], start: i64, dashes: bool) -> Reading {
    let mut last = start;
    let claims = items.iter().enumerate().filter_map(|(index, item)| {
        let (Thing::Value(value) | Thing::Negative(value)) = item.thing else { return None };
        let value = if dashes && index > 0 { value.saturating_neg() } else { value };
        let restated = value == std::mem::replace(&mut last, value)
            && (index == 0 || item.lead == Lead::Equals);
        Some((if restated { Claim::Holds(value) } else { Claim::Reaches(value) }, item.span))
    });
    claims.collect()
}
