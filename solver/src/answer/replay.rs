//! Holds a reading to the rules, following every corridor that its words could mean.

use std::collections::BTreeMap;

use arithmaze_core::raw::{Maze, Moves, Place, Terms};
use arithmaze_core::{MoveLimit, Violation};

use super::Illegal;
use super::readings::{Claim, Reading};
use crate::error::{Problem, Span};
use crate::words::{one_of, quoted};

/// The most corridors that may be tried for one reading.
const MOST_TRIES: usize = 8_000_000;

pub(super) struct Walk {
    pub path: Vec<u16>,
    pub end: i64,
}

/// The walk of the first legal reading or, if none is, the fault in the one that got furthest.
pub(super) fn best(
    maze: &Maze<'_>,
    readings: &[Reading],
) -> Result<Result<Walk, Illegal>, Problem> {
    let mut furthest: Option<(Fault, &Reading)> = None;
    for reading in readings {
        match replay(maze, reading)? {
            Ok(walk) => return Ok(Ok(walk)),
            Err(fault) => {
                let reach = |fault: &Fault, reading: &Reading| {
                    reading.get(fault.claim).map_or(usize::MAX, |(_, span)| span.start)
                };
                if furthest
                    .as_ref()
                    .is_none_or(|(best, its)| reach(&fault, reading) > reach(best, its))
                {
                    furthest = Some((fault, reading));
                }
            }
        }
    }
    let (fault, reading) = furthest.expect("an answer has a reading");
    Ok(Err(fault.explain(maze, reading)))
}

/// One way to have read the answer so far.
struct Node {
    place: Place,
    parent: usize,
}

#[derive(Clone, Copy)]
struct Fault {
    /// The first claim that could not be met, or the number of claims.
    claim: usize,
    at: Place,
    cause: Cause,
}

#[derive(Clone, Copy)]
enum Cause {
    Misstated(i64),
    NoCorridor,
    Move(u16, Violation),
    End(Violation),
}

fn replay(maze: &Maze<'_>, reading: &Reading) -> Result<Result<Walk, Fault>, Problem> {
    let mut nodes = vec![Node { place: maze.origin(), parent: 0 }];
    // Readings that have used as many claims hold the same value, so only the room, the
    // way in and, under `moves N`, the count can tell them apart. The shortest is kept.
    let key = |claim: usize, at: Place| {
        let moves = if matches!(maze.moves, MoveLimit::Exactly(_)) { at.moves } else { 0 };
        (claim, at.room, at.came_by.filter(|_| !maze.u_turns), moves)
    };
    let mut pending = BTreeMap::from([(key(0, maze.origin()), 0)]);
    let mut worst = Fault { claim: 0, at: maze.origin(), cause: Cause::NoCorridor };
    let (mut solved, mut tries) = (None::<usize>, 0);
    while let Some(((claim, ..), node)) = pending.pop_first() {
        let at = nodes[node].place;
        let mut fail = |cause| {
            if claim > worst.claim
                || (claim == worst.claim && matches!(worst.cause, Cause::NoCorridor))
            {
                worst = Fault { claim, at, cause };
            }
        };
        let mut reach = |claim, node: usize, nodes: &[Node]| {
            let known = pending.entry(key(claim, nodes[node].place)).or_insert(node);
            if nodes[node].place.moves < nodes[*known].place.moves {
                *known = node;
            }
        };
        match reading.get(claim) {
            None => match maze.finish(at) {
                Ok(()) if solved.is_some_and(|best| nodes[best].place.moves <= at.moves) => {}
                Ok(()) => solved = Some(node),
                Err(violation) => fail(Cause::End(violation)),
            },
            Some(&(Claim::Holds(value), _)) if value == at.value => reach(claim + 1, node, &nodes),
            Some(&(Claim::Holds(value), _)) => fail(Cause::Misstated(value)),
            Some(&(_, span)) => {
                fail(Cause::NoCorridor);
                let doors = maze.rooms[usize::from(at.room)].doors.of(maze.doors);
                tries += doors.len();
                if tries > MOST_TRIES {
                    let message =
                        "this answer is too long for the number of corridors that it could mean";
                    return Err(Problem::new(
                        span,
                        message,
                        "give the corridors different operations",
                    ));
                }
                for &corridor in doors {
                    let Some(used) = fits(maze, corridor, at, &reading[claim..]) else { continue };
                    match maze.cross(at, corridor) {
                        Ok(place) => {
                            nodes.push(Node { place, parent: node });
                            reach(claim + used, nodes.len() - 1, &nodes);
                        }
                        Err(violation) => fail(Cause::Move(corridor, violation)),
                    }
                }
            }
        }
    }
    Ok(solved.ok_or(worst).map(|last| {
        let trail = std::iter::successors(Some(&nodes[last]), |node| Some(&nodes[node.parent]));
        let mut path: Vec<u16> = trail.map_while(|node| node.place.came_by).collect();
        path.reverse();
        Walk { path, end: nodes[last].place.value }
    }))
}

/// How many of the claims describe a move through this corridor, if they do.
fn fits(maze: &Maze<'_>, corridor: u16, at: Place, claims: &[(Claim, Span)]) -> Option<usize> {
    if let Claim::Reaches(value) = claims[0].0 {
        let unbounded = Maze { lowest: i64::MIN, highest: i64::MAX, avoided: &[], ..*maze };
        return (unbounded.apply(corridor, at.value) == Ok(value)).then_some(1);
    }
    let terms = maze.terms_of(corridor).0;
    let written = claims.get(..terms.len())?.iter().map(|&(claim, _)| claim);
    written.eq(terms.iter().copied().map(Claim::Term)).then_some(terms.len())
}

impl Fault {
    fn explain(self, maze: &Maze<'_>, reading: &Reading) -> Illegal {
        let Self { claim, at, cause } = self;
        let (written, span) = reading[claim.min(reading.len() - 1)];
        let after_move = claim > 0 && !matches!(reading[claim - 1].0, Claim::Holds(_));
        let (value, next) = (at.value, Some(at.moves + 1));
        let (failed_move, violation, reason) = match cause {
            Cause::Misstated(stated) if claim == 0 => {
                (None, None, format!("the maze starts at {value}, not {stated}"))
            }
            Cause::Misstated(stated) if after_move => {
                (Some(at.moves), None, format!("the result is {value}, not {stated}"))
            }
            Cause::Misstated(stated) if claim + 1 == reading.len() => {
                (None, None, format!("the walk ends with {value}, not {stated}"))
            }
            Cause::Misstated(stated) => {
                (next, None, format!("it starts from {stated}, but the number is {value}"))
            }
            Cause::NoCorridor => (next, Some(Violation::WrongRoom), no_corridor(maze, at, written)),
            Cause::Move(corridor, violation) => {
                (next, Some(violation), broken(maze, at, corridor, violation))
            }
            Cause::End(violation) => (None, Some(violation), unfinished(maze, at, violation)),
        };
        Illegal {
            reason,
            failed_move,
            violation,
            range: span.start..span.end,
            legal_under: Vec::new(),
        }
    }
}

fn no_corridor(maze: &Maze<'_>, at: Place, written: Claim) -> String {
    let doors = maze.rooms[usize::from(at.room)].doors.of(maze.doors);
    let offered = one_of(doors.iter().map(|&corridor| maze.terms_of(corridor).to_string()));
    let subject = match maze.rooms.len() {
        1 => "no move".into(),
        _ => format!("no corridor out of room {}", quoted(maze.name(at.room))),
    };
    match written {
        Claim::Term(term) => format!("{subject} is {}; there is {offered}", Terms(&[term])),
        Claim::Holds(value) | Claim::Reaches(value) => {
            format!("{subject} turns {} into {value}; there is {offered}", at.value)
        }
    }
}

fn broken(maze: &Maze<'_>, at: Place, corridor: u16, violation: Violation) -> String {
    let attempt = format!("{} {}", at.value, maze.terms_of(corridor));
    match (violation, maze.corridors[usize::from(corridor)].guard) {
        (Violation::UTurn, _) => format!(
            "{attempt} is a U-turn in room {}: it takes the same corridor twice running",
            quoted(maze.name(at.room))
        ),
        (Violation::Guard, Some(guard)) => {
            format!("{attempt} breaks a guard: it is allowed only {guard}")
        }
        (Violation::Remainder, _) => format!("{attempt} leaves a remainder, and division is exact"),
        (Violation::TooManyMoves, _) => format!("the limit is {}", Moves(at.moves)),
        _ => format!("{attempt} is not allowed: {violation}"),
    }
}

fn unfinished(maze: &Maze<'_>, at: Place, violation: Violation) -> String {
    match (violation, maze.target) {
        (Violation::NotAnExit, _) => {
            format!("the walk ends in room {}, which is not an exit", quoted(maze.name(at.room)))
        }
        (Violation::WrongEnd, Some(target)) => {
            format!("the walk ends with {}, and the target is {target}", at.value)
        }
        _ => format!(
            "the walk has {}, and the maze asks for exactly {}",
            Moves(at.moves),
            maze.moves.fewest()
        ),
    }
}
