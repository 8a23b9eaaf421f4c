//! Builds certificates from the states that best-first search settles. This method covers every
//! rule.
//!
//! If a state costs `d` to reach, then going on from it costs at least the best cost minus `d`. A
//! state that was settled from the goal costs exactly what that search found, and any other state
//! costs at least as much as the last one settled.

use std::ops::ControlFlow::Continue;

use arithmaze_core::MoveLimit;
use arithmaze_core::const_search::intervals::Interval;
use arithmaze_core::const_search::{Direction, Graph};
use arithmaze_core::raw::{MazeRef, NEVER, State, StateClass};

use super::builder::CertificateBuilder;
use super::intervals::{ALL, minus, union};
use super::{MethodResult, Thesis};
use crate::budget::{Meter, limits};
use crate::engines::best_first::BestFirst;
use crate::engines::{Engine, Halt};
use crate::proofs::{self, Bounds, class};
use crate::store::{Numbering, TimedState};

/// The most classes for which a certificate states the bounds that the range proof gives.
const MOST_CLASSES: usize = 1 << 16;

/// If `narrow` is true, the search keeps to the values that a solution can hold.
pub(super) fn attempt(
    graph: &Graph<'_>,
    verdict: Thesis<'_>,
    narrow: bool,
    steps: u64,
    meter: &Meter<'_>,
) -> MethodResult {
    let mut maze = *graph.maze;
    let mut ranges = None;
    if narrow {
        let find = |direction| proofs::quick_ranges(graph, direction, meter).pop();
        let (Some(ahead), Some(behind)) = (find(Direction::Forward), find(Direction::Backward))
        else {
            return Continue(());
        };
        let both = [ahead, behind];
        let Some(bounds) = Bounds::within(&maze, &both) else { return Continue(()) };
        maze = bounds.narrow(&maze);
        ranges = Some([both[0].lists().to_vec(), both[1].lists().to_vec()]);
    }
    // The checker knows that a bound is past a move limit only from the cost of the moves. If moves
    // are free, states must record the moves made.
    if maze.board.uniform_cost == Some(0) && matches!(maze.rules.moves, MoveLimit::AtMost(_)) {
        maze.board.uniform_cost = None;
    }
    let search = |maze: &MazeRef<'_>, may_undo| {
        let graph = Graph { maze, ..*graph };
        let mut engine = BestFirst::new(&graph, may_undo);
        if may_undo && !engine.search.is_two_way() {
            return None;
        }
        let mut meter = meter.fresh();
        meter.budget = steps;
        match engine.finish(&mut meter) {
            Err(Halt::GaveUp(_)) => None,
            _ => claims(&graph, &mut engine, verdict.cost, ranges.as_ref()),
        }
    };
    // A bound for the maze with no move limit also holds with the limit, and takes fewer states.
    let untimed = maze.with_moves(MoveLimit::Unlimited);
    for &may_undo in &[true, false] {
        if maze.is_timed()
            && let Some(builder) = search(&untimed, may_undo)
        {
            verdict.try_guess(builder)?;
        }
    }
    for &may_undo in &[true, false] {
        if let Some(builder) = search(&maze, may_undo) {
            verdict.require(builder)?;
        }
    }
    Continue(())
}

type RangesFromEachEnd = [Vec<Vec<Interval>>; 2];

fn claims(
    graph: &Graph<'_>,
    engine: &mut BestFirst<'_>,
    cost: Option<u64>,
    ranges: Option<&RangesFromEachEnd>,
) -> Option<CertificateBuilder> {
    let maze = graph.maze;
    let search = engine.search;
    let memory = engine.buffers.lend();
    let timed = maze.is_timed();
    let two_way = search.is_two_way();
    let radius = |direction| search.radius(&memory, direction).cost;
    // A maze that is impossible within a move limit costs more than that many moves can.
    let best = match (cost, maze.rules.moves, maze.board.uniform_cost) {
        (Some(cost), ..) => cost,
        (None, MoveLimit::AtMost(moves), Some(uniform_cost)) => {
            (moves as u64 + 1).checked_mul(uniform_cost)?
        }
        (None, ..) => NEVER,
    };
    if search.stored(Direction::Forward) + search.stored(Direction::Backward)
        > limits::CERTIFICATE_PIECES
    {
        return None;
    }
    let mut builder = CertificateBuilder::new(1);
    (builder.certificate.by_marks, builder.certificate.by_moves) = (maze.rules.marks > 0, timed);
    let point = |value| Interval { lo: value, hi: value };
    let backward_is_exhausted = two_way && radius(Direction::Backward) == NEVER && best == NEVER;
    let [forward, backward] = &memory.halves;
    if !backward_is_exhausted {
        for node in 0..search.stored(Direction::Forward) {
            let state = forward.state(node);
            let spent = forward.nodes[node].key().cost;
            let moves = if timed { forward.times[node] } else { 0 };
            if spent < radius(Direction::Forward) {
                let class =
                    StateClass { moves, marks: state.marks, ..class(graph, state.position.into()) };
                builder.raise(
                    class,
                    &[point(state.value)],
                    if best == NEVER { NEVER } else { best.saturating_sub(spent) },
                );
            }
        }
    }
    let reachable =
        |position: usize| ranges.map_or(vec![ALL], |[ahead, _]| ahead[position].clone());
    let beyond = if backward_is_exhausted {
        NEVER
    } else {
        best.saturating_sub(radius(Direction::Forward)).min(radius(Direction::Backward))
    };
    if two_way && beyond > 0 {
        let mut near = vec![Vec::new(); maze.table.position_count()];
        for node in 0..search.stored(Direction::Backward) {
            let state = backward.state(node);
            let left = backward.nodes[node].key().cost;
            let position = usize::from(state.position);
            if left < beyond && minus(&[point(state.value)], &reachable(position)).is_empty() {
                near[position].push(i128::from(state.value));
                // If every other state is out of reach, these states need no bound.
                builder.raise(
                    class(graph, position),
                    &[point(state.value)],
                    if beyond == NEVER { 0 } else { left },
                );
            }
        }
        for (position, near) in near.iter_mut().enumerate() {
            near.sort_unstable();
            let mut points = Vec::new();
            for &value in &*near {
                points.push(point(value as i64));
            }
            builder.raise(
                class(graph, position),
                &minus(&reachable(position), &union(&points, &[])),
                beyond,
            );
        }
    }
    if let Some([_, behind]) = ranges {
        for visit in classes(graph)?.keys() {
            let State { position, marks, .. } = visit.state();
            let moves = visit.depth;
            let position = usize::from(position);
            let class = StateClass { moves, marks, ..class(graph, position) };
            builder.raise(class, &minus(&reachable(position), &behind[position]), NEVER);
        }
    }
    Some(builder)
}

/// Every combination of a position, a number of moves and marks that a walk could have, whatever
/// its values.
fn classes(graph: &Graph<'_>) -> Option<Numbering<TimedState>> {
    let maze = graph.maze;
    let mut classes = Numbering::default();
    let mut done = 0;
    classes.number(&TimedState::new(&State { value: 0, ..graph.first_state() }, 0));
    let mut values = maze.rules.through.to_vec();
    values.push((0..i64::MAX).find(|value| !maze.rules.through.contains(value))?);
    while let Some(visit) = classes.keys().get(done) {
        let from = visit.state();
        let moves = visit.depth + u32::from(maze.is_timed());
        done += 1;
        for by in maze.table.transitions_from(from.position) {
            let room = maze.table.room(by.to);
            if let Ok(marks) = maze.spend(by.corridor, room, from.marks)
                && moves as usize <= maze.rules.moves.most()
            {
                for &value in &values {
                    let marks = maze.arrive(room, value, marks);
                    classes.number(&TimedState::new(
                        &State { position: by.to, value: 0, marks },
                        moves,
                    ));
                }
            }
        }
        if classes.len > MOST_CLASSES {
            return None;
        }
    }
    Some(classes)
}
