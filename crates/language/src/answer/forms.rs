//! Puts an answer's items in the order of the walk, where their form alone shows that they are not.

use arithmaze_core::raw::MazeRef;

use super::item::{Item, ItemKind};
use super::vocabulary::Lead;

pub(super) fn in_walking_order(maze: &MazeRef<'_>, items: &[Item]) -> Vec<Item> {
    let items = without_task(maze, items);
    let mut ordered = Vec::with_capacity(items.len());
    for equation in items.chunk_by(|_, next| !matches!(next.lead, Lead::Comma | Lead::Line)) {
        // `16 = 9 + 7`
        let [result, first, terms @ ..] = equation else { return items.into() };
        let is_move = |item: &Item| {
            item.lead <= Lead::Space
                && matches!(item.kind, ItemKind::Term(_) | ItemKind::Negative(_))
        };
        if number(result).is_none()
            || number(first).is_none()
            || first.lead != Lead::Equals
            || terms.is_empty()
            || !terms.iter().all(is_move)
        {
            return items.into();
        }
        ordered.push(Item {
            lead: Lead::Line,
            kind: number(first).map_or(first.kind, ItemKind::Value),
            ..*first
        });
        ordered.extend_from_slice(terms);
        ordered.push(Item { lead: Lead::Equals, opens_phrase: false, ..*result });
    }
    ordered
}

/// The items after any that only restate the task, as in `9 => 10: +7 /2`.
fn without_task<'a>(maze: &MazeRef<'_>, items: &'a [Item]) -> &'a [Item] {
    let [start, target, next, ..] = items else { return items };
    let starts_again = number(next) == Some(maze.ends.start);
    let is_task = number(start) == Some(maze.ends.start)
        && number(target)
            .is_some_and(|target| Some(target) == maze.ends.target && target != maze.ends.start)
        && target.lead == Lead::Arrow
        && matches!(next.lead, Lead::Comma | Lead::Line)
        && (starts_again || !matches!(next.kind, ItemKind::Value(_)));
    if is_task { &items[2..] } else { items }
}

fn number(item: &Item) -> Option<i64> {
    if let ItemKind::Value(number) | ItemKind::Negative(number) = item.kind {
        Some(number)
    } else {
        None
    }
}
