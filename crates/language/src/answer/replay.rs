//! Holds a reading to the rules, following every corridor that its words could mean.

use arithmaze_core::Preference;
use arithmaze_core::raw::{MazeRef, Place};

use super::claim::{Claim, Reading};
use super::fault::{Cause, Fault, Illegal};
use super::readings::Readings;
use crate::error::{Problem, Span};
use arithmaze_core::Cell;

/// The most corridors that may be tried for one reading.
const MOST_TRIES: usize = 8_000_000;

/// A legal reading. The lesser of two is the better solution.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Route {
    merit: Merit,
    pub corridors: Vec<u16>,
    /// Whether at some move it could have meant another corridor, which gives another value.
    pub is_vague: bool,
}

/// How good a solution is. The lesser of two is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// Under `prefer`, where its value stands.
    rank: i64,
    cost: u64,
    moves: usize,
}

impl Merit {
    fn of(maze: &MazeRef<'_>, end: &Place) -> Self {
        let rank = match maze.choice() {
            Some(Preference::Largest) => !end.value,
            Some(Preference::Smallest) => end.value,
            None => 0,
        };
        Self { rank, cost: end.cost, moves: end.moves }
    }
}

/// The best legal reading or, if none is legal, the fault in the one that got furthest.
pub(super) fn best(
    maze: &MazeRef<'_>,
    readings: &Readings,
) -> Result<Result<Route, Illegal>, Problem> {
    let (mut best, mut furthest) = (None::<Route>, None::<(usize, Fault, &Reading)>);
    for reading in &readings.plain {
        match replay(maze, reading)? {
            Ok(walk) if best.as_ref().is_none_or(|best| walk.merit < best.merit) => {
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
    if best.is_none() {
        for reading in &readings.guesses {
            if let Ok(Ok(walk)) = replay(maze, reading)
                && best.as_ref().is_none_or(|best| walk < *best)
            {
                best = Some(walk);
            }
        }
    }
    Ok(best.ok_or_else(|| {
        let (_, fault, reading) = furthest.expect("an answer has a reading");
        fault.explain(maze, reading)
    }))
}

/// One way to have read the answer so far.
struct Node {
    place: Place,
    parent: usize,
    corridor: u16,
    is_vague: bool,
}

/// A node that has met some claims. The lesser of two in one state is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    /// The moves, if they matter, the room, the way in and the value.
    state: u128,
    marks: u128,
    cost: u64,
    moves: usize,
    node: usize,
}

impl Way {
    fn to(maze: &MazeRef<'_>, nodes: &[Node], node: usize) -> Self {
        let Place { value, moves, cost, marks, room, came_by } = nodes[node].place;
        let time = if maze.is_timed() { moves as u128 } else { 0 };
        let position = u128::from(room) << 16 | came_by.map_or(0, |by| u128::from(by) + 1);
        Self {
            state: time << 96 | position << 64 | u128::from(value as u64),
            marks,
            cost,
            moves,
            node,
        }
    }
}

fn replay(maze: &MazeRef<'_>, reading: &Reading) -> Result<Result<Route, Fault>, Problem> {
    let mut nodes = vec![Node { place: maze.origin(), parent: 0, corridor: 0, is_vague: false }];
    // For each number of claims, the ways that have met so many.
    let mut pending = vec![Vec::new(); reading.len() + 1];
    pending[0].push(Way::to(maze, &nodes, 0));
    let mut worst = Fault { claim: 0, at: maze.origin(), cause: Cause::NoCorridor };
    let (mut solved, mut tries) = (None::<(Merit, usize)>, 0);
    for claim in 0..=reading.len() {
        for &way in &distinct(std::mem::take(&mut pending[claim])) {
            let at = nodes[way.node].place;
            let mut fail = |cause| {
                if claim > worst.claim || matches!(worst.cause, Cause::NoCorridor) {
                    worst = Fault { claim, at, cause };
                }
            };
            match reading.get(claim) {
                None => match maze.finish(at) {
                    Ok(()) if solved.is_some_and(|(best, _)| best <= Merit::of(maze, &at)) => {}
                    Ok(()) => solved = Some((Merit::of(maze, &at), way.node)),
                    Err(violation) => fail(Cause::End(violation)),
                },
                Some(&(Claim::Holds(value), _)) if value == at.value => {
                    pending[claim + 1].push(way);
                }
                Some(&(Claim::Holds(value), _)) => fail(Cause::Misstated(value)),
                Some(&(written, span)) => {
                    let first = nodes.len();
                    fail(Cause::NoCorridor);
                    let doors = maze.doors_of(at.room);
                    tries += doors.len();
                    if tries > MOST_TRIES {
                        let message = "this answer is too long for the number of corridors that it could mean";
                        return Err(Problem::new(
                            span,
                            message,
                            "name each move by an operation or a label of its own",
                        ));
                    }
                    for &corridor in doors {
                        for used in &fits(maze, corridor, at, &reading[claim..]) {
                            let Some(used) = used else { continue };
                            match maze.cross(at, corridor) {
                                Ok(place) => {
                                    nodes.push(Node {
                                        place,
                                        parent: way.node,
                                        corridor,
                                        is_vague: false,
                                    });
                                    pending[claim + used].push(Way::to(
                                        maze,
                                        &nodes,
                                        nodes.len() - 1,
                                    ));
                                }
                                Err(violation) => fail(Cause::Move(corridor, violation)),
                            }
                        }
                    }
                    if matches!(written, Claim::Enters(_) | Claim::Label(_)) {
                        mark_vague(&mut nodes[first..]);
                    }
                }
            }
        }
    }
    let Some((merit @ Merit { moves, .. }, mut node)) = solved else { return Ok(Err(worst)) };
    let (mut corridors, mut is_vague) = (vec![0; moves], false);
    for index in (0..moves).rev() {
        is_vague |= nodes[node].is_vague;
        (corridors[index], node) = (nodes[node].corridor, nodes[node].parent);
    }
    Ok(Ok(Route { merit, corridors, is_vague }))
}

/// Marks the moves that one claim could mean, if they differ in their results.
fn mark_vague(moves: &mut [Node]) {
    let is_vague = moves.iter().any(|node| node.place.value != moves[0].place.value);
    for node in moves {
        node.is_vague = is_vague;
    }
}

/// The best of the ways to each state.
fn distinct(mut ways: Vec<Way>) -> Vec<Way> {
    ways.sort_unstable();
    ways.dedup_by(|next, kept| next.state == kept.state && next.marks == kept.marks);
    ways
}

/// How many of the claims describe a move through this corridor, if they do. There can be two
/// answers, since the terms of `after` may be written or left out.
fn fits(
    maze: &MazeRef<'_>,
    corridor: u16,
    at: Place,
    claims: &[(Claim, Span)],
) -> [Option<usize>; 2] {
    let cell = |room| Cell::named(maze.name(room));
    let one = match claims[0].0 {
        Claim::Reaches(value) => {
            MazeRef { lowest: i64::MIN, highest: i64::MAX, avoided: &[], ..*maze }
                .apply(corridor, at.value)
                == Ok(value)
        }
        Claim::Label(label) => label.fits(maze, at.room, corridor),
        Claim::Heads(offset) => {
            let to = cell(maze.corridors[usize::from(corridor)].to);
            cell(at.room).zip(to).is_some_and(|(from, to)| from.toward(to) == offset)
        }
        Claim::Corridor(other) => other == corridor,
        Claim::Enters(room) => maze.other_end(corridor, at.room) == Some(room),
        Claim::Holds(_) => false,
        Claim::Term(_) => {
            let (all, after) = (maze.terms_of(corridor), usize::from(maze.after));
            let written = |count: usize| {
                let claims = claims.get(..count)?;
                (0..count).all(|index| claims[index].0 == Claim::Term(all[index])).then_some(count)
            };
            return [written(all.len() - after), if after > 0 { written(all.len()) } else { None }];
        }
    };
    [one.then_some(1), None]
}
