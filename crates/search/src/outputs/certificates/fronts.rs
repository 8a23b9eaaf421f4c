//! Builds certificates from the two fronts of interval search.
//!
//! Take the states within `a` moves of the start, and those within `b` moves of the goal. If no
//! solution has `a + b` moves or fewer, fronts that are sharp enough keep the two sets apart. Any
//! sets that separate them prove the same, so each layer is replaced by a simpler one, working
//! outward from where the fronts end.

use arithmaze_core::MoveLimit;
use arithmaze_core::const_search::intervals::{Interval, List, carry, keep_residue};
use arithmaze_core::const_search::{Direction, Graph, Stop};
use arithmaze_core::raw::{NEVER, StateClass};

use super::builder::CertificateBuilder;
use super::intervals::{ALL, fill, minus, union};
use crate::budget::{Meter, TURN};
use crate::engines::intervals::Intervals;
use crate::proofs::class;

/// A set of values for each position.
type ValuesByPosition = Vec<Vec<Interval>>;

/// The fronts cannot be separated, however sharp they are.
pub(super) struct NeverSeparated;

/// Returns `Ok(None)` if the fronts overlap at this sharpness.
pub(super) fn separate(
    graph: &Graph<'_>,
    cost: Option<u64>,
    headroom: u32,
    meter: &mut Meter<'_>,
) -> Result<Option<CertificateBuilder>, NeverSeparated> {
    let maze = graph.maze;
    let uniform_cost =
        maze.board.uniform_cost.filter(|_| maze.suits_intervals()).ok_or(NeverSeparated)?;
    // Fronts that span this many moves and do not meet prove the verdict.
    let span = match cost {
        Some(cost) => cost
            .checked_div(uniform_cost)
            .and_then(|length| (length as usize).checked_sub(1))
            .ok_or(NeverSeparated)?,
        None => maze.rules.moves.most().min(crate::limits::MOVES),
    };
    let mut engine = Intervals::new(graph, span);
    engine.search = engine.search.spanning(span, headroom);
    let halt = loop {
        let pause = meter.turn(TURN).map_err(|_| NeverSeparated)?;
        match engine.advance(meter, pause) {
            Err(Stop::Paused) => {}
            Err(halt @ (Stop::LastLength | Stop::Exhausted(_))) => break halt,
            _ => return Err(NeverSeparated),
        }
    };
    let mut builder = CertificateBuilder::new(graph.modulus as u64);
    let timed = matches!(maze.rules.moves, MoveLimit::Exactly(_)) || uniform_cost == 0;
    let (forward, backward) = (Direction::Forward, Direction::Backward);
    if let Stop::Exhausted(direction) = halt {
        let all =
            within(&mut engine, graph, direction, true, meter)?.pop().ok_or(NeverSeparated)?;
        raise(
            &mut builder,
            graph,
            &if direction == forward { all } else { outside(&all) },
            0,
            NEVER,
        );
        return Ok(Some(builder));
    }
    let cumulative = !matches!(maze.rules.moves, MoveLimit::Exactly(_));
    let ahead = within(&mut engine, graph, forward, cumulative, meter)?;
    let behind = within(&mut engine, graph, backward, cumulative, meter)?;
    drop(engine);
    let waist = ahead.len() - 1;
    let rest = behind.len() - 1;
    if each(&ahead[waist], &behind[rest], minus) != ahead[waist] {
        return Ok(None);
    }
    // `far` holds every state that `moves` moves can reach, and no state from which the remaining
    // moves could reach the goal.
    builder.certificate.by_moves = timed;
    let mut record =
        |far: &ValuesByPosition, moves: usize, farther: Option<&ValuesByPosition>| match farther {
            _ if timed => raise(&mut builder, graph, far, moves as u32, NEVER),
            Some(farther) => raise(
                &mut builder,
                graph,
                &each(far, farther, minus),
                0,
                (span + 1 - moves) as u64 * uniform_cost,
            ),
            None => raise(&mut builder, graph, far, 0, (span + 1 - moves) as u64 * uniform_cost),
        };
    let middle = each(&ahead[waist], &behind[rest], fill);
    let mut far = middle.clone();
    for moves in waist + 1..=span {
        let next = widened(graph, forward, &far, &behind[span - moves], cumulative);
        record(&next, moves, Some(&far));
        far = next;
    }
    far = middle;
    for moves in (0..waist).rev() {
        let next = outside(&widened(graph, backward, &outside(&far), &ahead[moves], cumulative));
        record(&far, moves + 1, Some(&next));
        far = next;
    }
    record(&far, 0, None);
    Ok(Some(builder))
}

/// For each depth, one front's layer there or, if `cumulative`, all its layers up to there.
fn within(
    engine: &mut Intervals<'_>,
    graph: &Graph<'_>,
    direction: Direction,
    cumulative: bool,
    meter: &mut Meter<'_>,
) -> Result<Vec<ValuesByPosition>, NeverSeparated> {
    let mut layers: Vec<ValuesByPosition> = Vec::new();
    for depth in 0..=engine.search.depth(direction) {
        let mut layer = ValuesByPosition::new();
        for position in 0..graph.maze.table.position_count() {
            let before =
                layers.last().filter(|_| cumulative).map_or(&[][..], |last| &last[position]);
            layer.push(union(before, engine.front(direction, depth, position)));
            meter.take(24 + 16 * layer[position].len()).map_err(|_| NeverSeparated)?;
        }
        layers.push(layer);
    }
    Ok(layers)
}

/// A set of few intervals that holds every successor of `set`, and no value of `keep_out`. No real
/// move from `set` leads into `keep_out`.
fn widened(
    graph: &Graph<'_>,
    direction: Direction,
    set: &ValuesByPosition,
    keep_out: &ValuesByPosition,
    cumulative: bool,
) -> ValuesByPosition {
    let mut next = if cumulative { set.clone() } else { vec![Vec::new(); set.len()] };
    for (position, values) in set.iter().enumerate() {
        for by in graph.moves(direction, position) {
            let mut arena = values.clone();
            let to = usize::from(by.to);
            let list =
                keep_residue(graph, position, &mut arena, List { start: 0, end: values.len() });
            let list = carry(graph.maze, by.corridor, direction, &mut arena, list, 0);
            let list = keep_residue(graph, to, &mut arena, list);
            next[to] = union(&next[to], &arena[..list.end]);
        }
    }
    each(&each(&next, keep_out, minus), keep_out, fill)
}

fn each(
    a: &ValuesByPosition,
    b: &ValuesByPosition,
    combine: fn(&[Interval], &[Interval]) -> Vec<Interval>,
) -> ValuesByPosition {
    let mut combined = Vec::new();
    for position in 0..a.len() {
        combined.push(combine(&a[position], &b[position]));
    }
    combined
}

fn outside(layer: &ValuesByPosition) -> ValuesByPosition {
    each(layer, layer, |set, _| minus(&[ALL], set))
}

fn raise(
    builder: &mut CertificateBuilder,
    graph: &Graph<'_>,
    layer: &ValuesByPosition,
    moves: u32,
    bound: u64,
) {
    for (position, values) in layer.iter().enumerate() {
        builder.raise(StateClass { moves, ..class(graph, position) }, values, bound);
    }
}
