//! Goes forward from the start through the layers, to find the first solution and count the rest.
//!
//! A move is on a best solution exactly if it leads into the layer that is nearer the goal by the
//! move's own cost. So this search meets no dead ends, and if it stops listing states, those that
//! it has kept still give the first solution and a lower bound on the count.

use arithmaze_core::Count;
use arithmaze_core::const_search::best_first::Distance;
use arithmaze_core::raw::OperandMove;

use super::LowBitsSearch;
use super::classes::{ValueClass, by_width, next_run, normalise};
use super::keys::{LayerKey, Waypoint};
use super::moves::{MoveGroup, apply};
use crate::budget::Meter;
use crate::store::Numbering;

/// The steps that it costs to follow a move, and the bytes that its state may take.
const MOVE_STEPS: u64 = 2;
const STATE_BYTES: usize = 96;

/// The states that some number of moves reach on the best solutions, in the order of their first
/// walks.
#[derive(Default)]
struct WaypointLayer {
    states: Numbering<Waypoint>,
    ways: Vec<Count>,
    /// The move that leads to the first state.
    first_move: Option<OperandMove>,
}

/// The first solution at the best distance, and the number of solutions there. The number is a lower
/// bound if the meter runs out.
pub(super) fn first_and_count(
    search: &LowBitsSearch<'_>,
    best: Distance,
    meter: &mut Meter<'_>,
) -> (Vec<OperandMove>, Count) {
    let mut frontier = WaypointLayer::default();
    frontier.states.number(&Waypoint {
        value: search.maze.ends.start,
        cost_left: best.cost,
        position: 0,
    });
    frontier.ways.push(Count::new(1));
    let mut answer = Vec::new();
    let mut is_exact = true;
    for moves_left in (0..best.moves).rev() {
        let mut advance =
            Advance { search, moves_left, next: WaypointLayer::default(), is_exact, meter };
        for (from, &ways) in frontier.states.keys().iter().zip(&frontier.ways) {
            if advance.leave(from, ways).is_none() {
                break;
            }
        }
        is_exact = advance.is_exact;
        let next = advance.next;
        meter.give_back(frontier.ways.len() * STATE_BYTES);
        frontier = next;
        answer.push(frontier.first_move.expect("every state on a best solution has a best move"));
    }
    let total = frontier.ways.iter().fold(Count::new(0), |total, &ways| total.plus(ways));
    (answer, if is_exact { total } else { total.or_more() })
}

/// The making of one frontier from the last.
struct Advance<'a, 'm> {
    search: &'a LowBitsSearch<'a>,
    /// The moves that remain after this one.
    moves_left: u32,
    next: WaypointLayer,
    /// Whether every best move so far has been followed.
    is_exact: bool,
    meter: &'a mut Meter<'m>,
}

impl Advance<'_, '_> {
    /// Follows every best move from a state. Returns `None` if no more moves are to be followed.
    fn leave(&mut self, from: &Waypoint, ways: Count) -> Option<()> {
        let search = self.search;
        // Neighbouring groups mostly lead into the same layer.
        let mut known_layer = None;
        let mut lists = Vec::new();
        for &group in &search.departures[from.position as usize] {
            let group = &search.groups[group];
            let Some(cost) = from.cost_left.checked_sub(group.cost) else { continue };
            let key = LayerKey::new(group.to, Distance { cost, moves: self.moves_left });
            let Some(layer) = search.numbers.find(&key) else { continue };
            if known_layer.replace(layer) != Some(layer) {
                lists = by_width(&search.layers[layer]);
            }
            self.meter.stats.steps += 1 + lists.len() as u64 / 16;
            let to = Waypoint { position: group.to, value: from.value, cost_left: cost };
            if group.span > 0 {
                self.follow_range(group, &search.layers[layer], to, ways)?;
                continue;
            }
            let value = apply(&group.terms, from.value, search.word);
            if matches!(next_run(&lists, value as u64, false), Some([0, _])) {
                self.follow(group.first, &Waypoint { value, ..to }, ways)?;
            }
        }
        Some(())
    }

    /// Follows each move of a group that leads into a layer. `to` has the value before the move.
    fn follow_range(
        &mut self,
        group: &MoveGroup,
        layer: &[ValueClass],
        to: Waypoint,
        ways: Count,
    ) -> Option<()> {
        let word = self.search.word;
        let (up_to_range, after_range) = group.terms.split_at(group.varying + 1);
        // What the term with the range must give, for the later terms to lead into the layer.
        let mut undone = Vec::new();
        if !after_range.is_empty() {
            undone.extend_from_slice(layer);
            group.undo(up_to_range.len(), word, &mut undone, &mut Vec::new());
            normalise(&mut undone, true);
        }
        let wanted = by_width(if after_range.is_empty() { layer } else { &undone });
        let first = apply(up_to_range, to.value, word);
        let result = |offset: u64| {
            first.wrapping_add(if group.is_falling { -(offset as i64) } else { offset as i64 })
        };
        let mut offset = 0;
        while offset <= group.span
            && let Some([gap, more]) = next_run(&wanted, result(offset) as u64, group.is_falling)
            && gap <= group.span - offset
        {
            offset += gap;
            let last = offset + more.min(group.span - offset);
            while offset <= last {
                let value = apply(after_range, word.wrap(result(offset)), word);
                self.follow(group.member(offset), &Waypoint { value, ..to }, ways)?;
                offset += 1;
            }
        }
        Some(())
    }

    /// Adds a best move's walks to the next frontier. Once the meter has run out, only the first
    /// move is followed, and this returns `None`.
    fn follow(&mut self, made: OperandMove, to: &Waypoint, ways: Count) -> Option<()> {
        let next = &mut self.next;
        let number = next.states.number(to);
        if number == next.ways.len() {
            next.ways.push(Count::new(0));
            self.is_exact &= self.meter.take(STATE_BYTES).is_ok();
        }
        next.ways[number] = next.ways[number].plus(ways);
        next.first_move.get_or_insert(made);
        self.is_exact &= self.meter.spend(MOVE_STEPS).is_ok();
        self.is_exact.then_some(())
    }
}
