//! Holds a reading to the rules, following every corridor that its words could mean.

use std::collections::BTreeMap;

use arithmaze_core::raw::{Maze, Place};

use super::Illegal;
use super::fault::{Cause, Fault};
use super::readings::{Claim, Reading, Readings};
use crate::error::{Problem, Span};

/// The most corridors that may be tried for one reading.
const MOST_TRIES: usize = 8_000_000;

/// A legal reading. The lesser of two is the better solution.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Walk {
    cost: u64,
    moves: usize,
    path: Vec<u16>,
}

/// The path of the best legal reading or, if none is legal, the fault in the one that got furthest.
pub(super) fn best(
    maze: &Maze<'_>,
    readings: &Readings,
) -> Result<Result<Vec<u16>, Illegal>, Problem> {
    let (mut best, mut furthest) = (None::<Walk>, None::<(usize, Fault, &Reading)>);
    for reading in &readings.plain {
        match replay(maze, reading)? {
            Ok(walk)
                if best
                    .as_ref()
                    .is_none_or(|best| (walk.cost, walk.moves) < (best.cost, best.moves)) =>
            {
                best = Some(walk);
            }
            Ok(_) => {}
            Err(fault) => {
                let reach = reading.get(fault.claim).map_or(usize::MAX, |(_, span)| span.start);
                if furthest.is_none_or(|(most, ..)| reach > most) {
                    furthest = Some((reach, fault, reading));
                }
            }
        }
    }
    let guessed =
        || readings.guesses.iter().filter_map(|reading| replay(maze, reading).ok()?.ok()).min();
    Ok(best.or_else(guessed).map(|walk| walk.path).ok_or_else(|| {
        let (_, fault, reading) = furthest.expect("an answer has a reading");
        fault.explain(maze, reading)
    }))
}

/// One way to have read the answer so far.
struct Node {
    place: Place,
    parent: usize,
    corridor: u16,
}

fn replay(maze: &Maze<'_>, reading: &Reading) -> Result<Result<Walk, Fault>, Problem> {
    let mut nodes = vec![Node { place: maze.origin(), parent: 0, corridor: 0 }];
    // Of the ways that have used as many claims and are in the same state, the best is kept.
    // The claims come first in a key, so that they are met in order.
    let key = |claim: usize, at: Place| {
        let moves = if maze.is_timed() { at.moves } else { 0 };
        let (room, came_by) = (u128::from(at.room), at.came_by.map_or(0, |by| u128::from(by) + 1));
        [
            ((claim as u128) << 32 | moves as u128) << 32 | room << 16 | came_by,
            u128::from(at.value as u64),
            at.marks,
        ]
    };
    let rank = |node: &Node| (node.place.cost, node.place.moves);
    let mut pending = BTreeMap::new();
    pending.insert(key(0, maze.origin()), 0);
    let mut worst = Fault { claim: 0, at: maze.origin(), cause: Cause::NoCorridor };
    let (mut solved, mut tries) = (None::<usize>, 0);
    while let Some(([first, ..], node)) = pending.pop_first() {
        let (claim, at) = ((first >> 64) as usize, nodes[node].place);
        let mut fail = |cause| {
            if claim > worst.claim
                || (claim == worst.claim && matches!(worst.cause, Cause::NoCorridor))
            {
                worst = Fault { claim, at, cause };
            }
        };
        let mut reach = |claim, node: usize, nodes: &[Node]| {
            let known = pending.entry(key(claim, nodes[node].place)).or_insert(node);
            if rank(&nodes[node]) < rank(&nodes[*known]) {
                *known = node;
            }
        };
        match reading.get(claim) {
            None => match maze.finish(at) {
                Ok(()) if solved.is_some_and(|best| rank(&nodes[best]) <= rank(&nodes[node])) => {}
                Ok(()) => solved = Some(node),
                Err(violation) => fail(Cause::End(violation)),
            },
            Some(&(Claim::Holds(value), _)) if value == at.value => reach(claim + 1, node, &nodes),
            Some(&(Claim::Holds(value), _)) => fail(Cause::Misstated(value)),
            Some(&(_, span)) => {
                fail(Cause::NoCorridor);
                let doors = maze.doors_of(at.room);
                tries += doors.len();
                if tries > MOST_TRIES {
                    let message =
                        "this answer is too long for the number of corridors that it could mean";
                    return Err(Problem::new(
                        span,
                        message,
                        "name each move by an operation or a label of its own",
                    ));
                }
                for &corridor in doors {
                    for used in fits(maze, corridor, at, &reading[claim..]).into_iter().flatten() {
                        match maze.cross(at, corridor) {
                            Ok(place) => {
                                nodes.push(Node { place, parent: node, corridor });
                                reach(claim + used, nodes.len() - 1, &nodes);
                            }
                            Err(violation) => fail(Cause::Move(corridor, violation)),
                        }
                    }
                }
            }
        }
    }
    Ok(solved.ok_or(worst).map(|last| {
        let Place { cost, moves, .. } = nodes[last].place;
        let trail = std::iter::successors(Some(&nodes[last]), |node| Some(&nodes[node.parent]));
        let mut path: Vec<u16> = trail.take(moves).map(|node| node.corridor).collect();
        path.reverse();
        Walk { cost, moves, path }
    }))
}

/// How many of the claims describe a move through this corridor, if they do. There can be two
/// answers, since the terms of `after` may be written or left out.
fn fits(maze: &Maze<'_>, corridor: u16, at: Place, claims: &[(Claim, Span)]) -> [Option<usize>; 2] {
    let label = |corridor| maze.operation(corridor).label().map(str::to_lowercase);
    let one = match claims[0].0 {
        Claim::Reaches(value) => {
            Maze { lowest: i64::MIN, highest: i64::MAX, avoided: &[], ..*maze }
                .apply(corridor, at.value)
                == Ok(value)
        }
        Claim::Label(other) => label(other) == label(corridor),
        Claim::Corridor(other) => other == corridor,
        Claim::Enters(room) => maze.other_end(corridor, at.room) == Some(room),
        Claim::Holds(_) => false,
        Claim::Term(_) => {
            let (all, after) = (maze.terms_of(corridor), usize::from(maze.after));
            let written = |count: usize| {
                let claims = claims.get(..count)?.iter().map(|&(claim, _)| claim);
                claims.eq(all[..count].iter().copied().map(Claim::Term)).then_some(count)
            };
            return [written(all.len() - after), if after > 0 { written(all.len()) } else { None }];
        }
    };
    [one.then_some(1), None]
}
