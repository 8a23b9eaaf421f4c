//! Other ways to read an answer's items: in another order, as numbers of buttons, or as numbers of
//! steps.

use arithmaze_core::Term;
use arithmaze_core::raw::MazeRef;

use super::claim::{Claim, Statement, Trust};
use super::item::{Item, ItemKind};
use super::vocabulary::Lead;
use crate::limits;

const STRAY_NUMBER: &str = "a number at one end of this answer may not be one of its values";
const PRODUCT_OR_STEPS: &str = "a product after a direction could also be a number of steps";

/// The items in the other orders that they could have been written in.
pub(super) fn orders(items: &[Item], leftward: bool) -> Vec<Vec<Item>> {
    let mut orders = Vec::new();
    // `13 <- 18 <- 6`
    if leftward {
        let mut order = items.to_vec();
        order.reverse();
        for item in &mut order {
            item.lead = Lead::Arrow;
        }
        orders.push(order);
    }
    // The moves are listed from last to first. Each must state its values, or any jumble of
    // operations would pass.
    for &lead in &[Lead::Line, Lead::Comma] {
        let mut parts = Vec::new();
        for part in items.chunk_by(|_, next| next.lead != lead && next.lead != Lead::Line) {
            parts.push(part);
        }
        if parts.len() > 1
            && parts.iter().all(|part| part.len() > 2 && part[part.len() - 1].lead >= Lead::Arrow)
        {
            let mut order = Vec::new();
            while let Some(part) = parts.pop() {
                order.extend_from_slice(part);
            }
            orders.push(order);
        }
    }
    orders
}

/// `1211` or `1, 2, 1, 1`: buttons by their numbers.
pub(super) fn buttons(maze: &MazeRef<'_>, items: &[Item]) -> Option<Vec<Statement>> {
    let mut reading = Vec::new();
    for item in items {
        let ItemKind::Value(value) = item.kind else { return None };
        let mut press = |number: i64| {
            let corridor = u16::try_from(number - 1).ok()?;
            reading.push(Statement::new(Claim::Corridor(corridor), item.span));
            (usize::from(corridor) < maze.board.corridor_count()).then_some(())
        };
        if maze.board.corridor_count() >= 10 {
            press(value.max(0))?;
            continue;
        }
        for &digit in value.to_string().as_bytes() {
            press(i64::from(digit) - i64::from(b'0'))?;
        }
    }
    // A lone number that equals the target only claims to have reached it, and does not name
    // buttons.
    let is_target =
        matches!(items, [only] if maze.ends.target.map(ItemKind::Value) == Some(only.kind));
    Some(reading).filter(|_| maze.board.room_count() == 1 && !is_target && !items.is_empty())
}

/// Other lists of items that an answer could stand for.
pub(super) fn rewritten(maze: &MazeRef<'_>, items: &[Item]) -> Vec<(Vec<Item>, Trust)> {
    let mut others = Vec::new();
    let mut add = |other: Vec<Item>, trust| {
        if other != items {
            others.push((other, trust));
        }
    };
    // `+7 /2 (2)`
    if let [.., _, last @ Item { kind: ItemKind::Value(moves), .. }] = items
        && last.lead < Lead::Arrow
    {
        let mut other = items.to_vec();
        other[items.len() - 1].kind = ItemKind::Length(*moves);
        add(other, Trust::Doubt(STRAY_NUMBER));
    }
    // `4: +7 /2`
    if let [
        Item { kind: ItemKind::Value(_), .. },
        Item { lead: Lead::Comma | Lead::Line, kind, .. },
        ..,
    ] = items
        && !matches!(kind, ItemKind::Value(_))
    {
        add(items[1..].into(), Trust::Doubt(STRAY_NUMBER));
    }
    if !items.iter().any(Item::is_place) {
        return others;
    }
    // A last number may be the total, even where the others count steps.
    for &end in &[items.len(), items.len() - 1] {
        for &is_before in &[false, true] {
            if let Some((other, trust)) = counted(maze, items, end, is_before) {
                add(other, trust);
            }
        }
    }
    // `18: down, right`
    if let [total @ Item { kind: ItemKind::Value(_), .. }, rest @ ..] = items {
        let mut other = rest.to_vec();
        other.push(Item { lead: Lead::Equals, opens_phrase: true, ..*total });
        add(other, Trust::Guess);
    }
    // `a2 - 6, b2 - 18`
    let mut dashed = items.to_vec();
    for index in 1..items.len() {
        if let Item { kind: ItemKind::Negative(number), loose: true, .. } = items[index]
            && items[index - 1].is_place()
        {
            dashed[index].kind = ItemKind::Value(number.saturating_neg());
        }
    }
    add(dashed, Trust::Guess);
    others
}

/// Repeats each direction that has a number of steps beside it, as in `right 2` or, if the number
/// `is_before`, `2 right`. Only the items before `end` are taken for such numbers.
fn counted(
    maze: &MazeRef<'_>,
    items: &[Item],
    end: usize,
    is_before: bool,
) -> Option<(Vec<Item>, Trust)> {
    let (rows, columns) = maze.board.grid_size()?;
    let is_heading = |item: &Item| matches!(item.kind, ItemKind::Heading(_));
    let mut trust = Trust::Plain;
    let mut repeated = Vec::new();
    let mut index = 0;
    while index < items.len() {
        let first = items[index];
        let second =
            items.get(index + 1).filter(|next| next.lead <= Lead::Space && !next.opens_phrase);
        let (heading, count) = match second {
            Some(&next) if is_before && index < end && first.lead != Lead::Equals => {
                (next, Some(first))
            }
            Some(&next) if !is_before && index + 1 < end => (first, Some(next)),
            _ => (first, None),
        };
        let steps = match count.filter(|_| is_heading(&heading)).map(|count| count.kind) {
            Some(ItemKind::Value(steps) | ItemKind::Length(steps)) => steps,
            Some(ItemKind::Term(Term::Mul(steps))) => {
                trust = Trust::Doubt(PRODUCT_OR_STEPS);
                steps
            }
            _ => {
                repeated.push(first);
                index += 1;
                continue;
            }
        };
        if !(1..=rows.max(columns) as i64).contains(&steps)
            || repeated.len() > limits::ANSWER_NUMBERS
        {
            return None;
        }
        let step = Item { kind: heading.kind, span: items[index + 1].span, ..first };
        repeated.push(step);
        repeated.resize(repeated.len() + steps as usize - 1, Item { opens_phrase: true, ..step });
        index += 2;
    }
    Some((repeated, trust))
}
