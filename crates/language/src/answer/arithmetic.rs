//! Turns the numbers and operations of an answer into claims about the walk.
//!
//! `-5` is a subtraction in `9 -5 = 4` and a value in `9, 2, -5`. A writer keeps to one style, so
//! each style that fits gives one list of statements for the whole answer.

use arithmaze_core::Term;
use arithmaze_core::raw::MazeRef;

use super::claim::{Claim, Statement};
use super::item::{Item, ItemKind};
use super::vocabulary::Lead;

/// The lists of statements that some [arithmetic](Item::is_arithmetic) items could mean, the
/// likeliest first. Each list has one statement for every item. `has_places` says that the answer
/// also names rooms or directions, which may then account for moves.
pub(super) fn statements(
    items: &[Item],
    maze: &MazeRef<'_>,
    has_places: bool,
) -> Vec<Vec<Statement>> {
    let start = maze.ends.start;
    let mut lists = Vec::new();
    let mut add = |list| {
        if !lists.contains(&list) {
            lists.push(list);
        }
    };
    let mut keep = |list: Vec<Statement>| {
        let straight = straightened(&list, items, start);
        if let Some(entered) = from_first_tile(maze, &list) {
            add(entered);
        }
        add(list);
        add(straight);
    };
    let is_value = |item: &Item| matches!(item.kind, ItemKind::Value(_));
    let attached = |item: &Item| item.lead <= Lead::Space && !is_value(item);
    if !items.iter().all(is_value) {
        let shows_values =
            items[1..].iter().any(|item| is_value(item) && item.lead != Lead::Equals)
                || items[..items.len() - 1].iter().any(|item| item.lead == Lead::Equals);
        let chain = if shows_values {
            Some(Lead::Comma)
        } else {
            items.iter().any(attached).then_some(Lead::Line)
        };
        let has_arrows = items.iter().any(|item| item.lead == Lead::Arrow);
        // A negative number that has an operation joined to it may be a wrong start, and not a
        // subtraction.
        let opens = items[0].kind == ItemKind::Negative(start);
        let may_open = opens || items.get(1).is_some_and(|second| second.lead == Lead::Nothing);
        let chains = if has_arrows { [chain, None] } else { [None, chain] };
        for &opens in &[opens, may_open && !opens] {
            for &chain in &chains {
                keep(operations(items, opens, chain));
            }
        }
    }
    let is_equation = !has_places
        && items.iter().any(attached)
        && items.iter().any(|item| item.lead == Lead::Equals);
    if !is_equation
        && !items.iter().any(|item| matches!(item.kind, ItemKind::Term(_) | ItemKind::Label(_)))
    {
        keep(values(items, start, false));
        // Beside rooms or directions, the last value, or every value, may only state a result and
        // not make a move.
        let firsts_reported: &[usize] =
            if has_places { &[items.len().saturating_sub(1), 0] } else { &[] };
        for &reported in firsts_reported {
            let mut list = values(items, start, false);
            for statement in &mut list[reported..] {
                if let Claim::Reaches(value) = statement.claim {
                    statement.claim = Claim::Holds(value);
                }
            }
            keep(list);
        }
        // `9-16-8` and `9 - 16 - 8`
        let dashed = |item: &Item| attached(item) && item.loose == (item.lead == Lead::Space);
        if items.len() > 2 && items[1..].iter().all(dashed) {
            keep(values(items, start, true));
        }
    }
    lists
}

/// Reads the items as operations, with any values between them. A negative number is a value in
/// three cases: after `=`; as the first item, if `opens` is true; and after a separator at least as
/// strong as `chain`, where it ends a move or begins an equation.
fn operations(items: &[Item], opens: bool, chain: Option<Lead>) -> Vec<Statement> {
    let mut reading: Vec<Statement> = Vec::with_capacity(items.len());
    for (index, item) in items.iter().enumerate() {
        let ends_move = reading.last().is_some_and(Statement::makes_a_move);
        let begins_equation = items.get(index + 1).is_some_and(|next| {
            next.lead <= Lead::Space && !matches!(next.kind, ItemKind::Value(_))
        });
        let is_value = match index {
            0 => opens || item.lead == Lead::Equals,
            _ => {
                item.lead == Lead::Equals
                    || (chain.is_some_and(|lead| item.lead >= lead)
                        && (ends_move || begins_equation))
            }
        };
        let claim = match item.kind {
            ItemKind::Term(term) => Claim::Term(term),
            ItemKind::Label(label) => Claim::Label(label),
            ItemKind::Negative(number) if !is_value => Claim::Term(Term::Add(number)),
            ItemKind::Value(value) | ItemKind::Negative(value) => Claim::Holds(value),
            ItemKind::Heading(_) | ItemKind::Room(_) | ItemKind::Length(_) => {
                unreachable!("it is not arithmetic")
            }
        };
        reading.push(Statement::new(claim, item.span));
    }
    reading
}

/// Where a walk comes in from outside with 0, a sum such as `1 + 5` begins with its first tile.
fn from_first_tile(maze: &MazeRef<'_>, list: &[Statement]) -> Option<Vec<Statement>> {
    let [Statement { claim: Claim::Holds(value), .. }, rest @ ..] = list else {
        return None;
    };
    let is_sum = matches!(rest, [Statement { claim: Claim::Term(_), .. }, ..]);
    if !is_sum || maze.ends.start != 0 || !maze.board.starts_outside() {
        return None;
    }
    let mut entered = list.to_vec();
    entered[0].claim = Claim::Reaches(*value);
    Some(entered)
}

/// Swaps a value and a term that were written the other way round: `8+3=11` for `3+8=11`, `take 1
/// from 9`, or `take 1 (9 → 8)`.
fn straightened(reading: &[Statement], items: &[Item], start: i64) -> Vec<Statement> {
    let mut reading = reading.to_vec();
    let mut known = Some(start);
    for index in 0..reading.len() {
        let next = reading.get(index + 1).map(|next| next.claim);
        let leads_on = items.get(index + 2).is_some_and(|item| item.lead >= Lead::Arrow);
        let (ours, theirs) = match (reading[index].claim, next, known) {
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
        reading[index].claim = Claim::Holds(ours);
        reading[index + 1].claim = Claim::Term(theirs);
        known = None;
    }
    reading
}

/// Reads the items as a list of values, with or without the start. If `dashes` is true, a minus
/// sign is only a separator.
fn values(items: &[Item], start: i64, dashes: bool) -> Vec<Statement> {
    let mut reading = Vec::new();
    let mut last = start;
    for (index, item) in items.iter().enumerate() {
        let (ItemKind::Value(value) | ItemKind::Negative(value)) = item.kind else { continue };
        let value = if dashes && index > 0 { value.saturating_neg() } else { value };
        let restated = value == last && (index == 0 || item.lead == Lead::Equals);
        let claim = if restated { Claim::Holds(value) } else { Claim::Reaches(value) };
        reading.push(Statement::new(claim, item.span));
        last = value;
    }
    reading
}

/// A reading in which each negative number that follows a separator may be either a value or a
/// subtraction. It is for answers such as `-5 -> -8, -1 -> -9`, which keep to no single style.
pub(super) fn in_any_style(items: &[Item]) -> Option<Vec<Statement>> {
    let mut list = operations(items, false, None);
    let mut is_open = false;
    for (statement, item) in list.iter_mut().zip(items) {
        if let (
            ItemKind::Negative(number),
            Claim::Term(_),
            Lead::Comma | Lead::Line | Lead::Arrow,
        ) = (item.kind, statement.claim, item.lead)
        {
            statement.claim = Claim::Signed(number);
            is_open = true;
        }
    }
    is_open.then_some(list)
}
