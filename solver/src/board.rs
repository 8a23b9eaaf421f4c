//! Compiles rooms and corridors into a transition table.

use std::ops::RangeInclusive;

use arithmaze_core::raw::{self, Corridor, Position, Room, Run, Transition};
use arithmaze_core::{Division, MoveLimit, Term};

use crate::{Error, limits};

/// How a board was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Style {
    /// Not at all.
    Classic,
    Buttons,
    Rooms,
}

/// Rooms and corridors, with names resolved to indices.
pub(crate) struct Plan {
    pub style: Style,
    pub names: Vec<String>,
    pub exits: Vec<bool>,
    pub entrance: u16,
    pub corridors: Vec<Corridor>,
    pub terms: Vec<Term>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    pub values: RangeInclusive<i64>,
    pub avoided: Vec<i64>,
    pub division: Division,
    pub u_turns: bool,
    pub moves: MoveLimit,
    pub budget: Option<u64>,
}

impl Rules {
    /// The range as it is written after `values`.
    pub fn range(&self) -> String {
        match (*self.values.start(), *self.values.end()) {
            (lowest, i64::MAX) => format!("{lowest}.."),
            (i64::MIN, highest) => format!("..={highest}"),
            (lowest, highest) => format!("{lowest}..={highest}"),
        }
    }

    /// Checks a start or a target.
    pub fn check(&self, what: &str, value: i64) -> Result<(), Error> {
        if self.values.contains(&value) {
            return Ok(());
        }
        Err(Error::new(format!("the {what}, {value}, is outside `values {}`", self.range()))
            .with_help(format!("widen the range, or choose another {what}")))
    }
}

/// All of a maze but its start and target. The tables are those of [`raw::Maze`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub style: Style,
    pub rules: Rules,
    entrance: u16,
    names: String,
    rooms: Vec<Room>,
    corridors: Vec<Corridor>,
    terms: Vec<Term>,
    doors: Vec<u16>,
    positions: Vec<Position>,
    transitions: Vec<Transition>,
    fingerprint: u64,
    /// For each position, the moves that lead to it, in `arrivals`.
    pub inbound: Vec<Run>,
    /// Here `to` is the position that a move comes from.
    pub arrivals: Vec<Transition>,
}

impl Board {
    /// Fails, with a message, if there are too many transitions.
    pub fn new(plan: Plan, rules: Rules) -> Result<Self, String> {
        let nowhere = Run { start: 0, end: 0 };
        let at = |room, came_by| Position { room, came_by, transitions: nowhere };
        let mut positions = vec![at(plan.entrance, None)];
        let mut position_of_room = vec![None; plan.names.len()];
        position_of_room[usize::from(plan.entrance)] = Some(0);
        let mut ways_out = vec![Vec::new(); plan.names.len()];
        for (corridor, &Corridor { from, to, two_way, .. }) in (0..).zip(&plan.corridors) {
            let crossings = if two_way && from != to { 2 } else { 1 };
            for &(from, room) in &[(from, to), (to, from)][..crossings] {
                let fresh = positions.len() as u16;
                let to = if rules.u_turns {
                    *position_of_room[usize::from(room)].get_or_insert(fresh)
                } else {
                    fresh
                };
                if to == fresh {
                    positions.push(at(room, (!rules.u_turns).then_some(corridor)));
                }
                ways_out[usize::from(from)].push(Transition { corridor, to });
            }
        }

        let mut transitions = Vec::new();
        let mut ways_in = vec![Vec::new(); positions.len()];
        for (from, position) in (0..).zip(&mut positions) {
            let start = transitions.len() as u32;
            for &transition in &ways_out[usize::from(position.room)] {
                if position.came_by != Some(transition.corridor) {
                    transitions.push(transition);
                    ways_in[usize::from(transition.to)].push(Transition { to: from, ..transition });
                }
            }
            if transitions.len() > limits::TRANSITIONS {
                return Err(format!("a maze may have at most {} transitions", limits::TRANSITIONS));
            }
            position.transitions = Run { start, end: transitions.len() as u32 };
        }

        let door_runs = runs(ways_out.iter().map(Vec::len));
        let name_runs = runs(plan.names.iter().map(String::len));
        let rooms = name_runs.zip(door_runs).zip(plan.exits);
        let mut board = Self {
            style: plan.style,
            rules,
            entrance: plan.entrance,
            names: plan.names.concat(),
            rooms: rooms.map(|((name, doors), exit)| Room { name, doors, exit }).collect(),
            corridors: plan.corridors,
            terms: plan.terms,
            doors: ways_out.iter().flatten().map(|door| door.corridor).collect(),
            positions,
            transitions,
            fingerprint: 0,
            inbound: runs(ways_in.iter().map(Vec::len)).collect(),
            arrivals: ways_in.concat(),
        };
        board.fingerprint = fingerprint(&board.raw(0, None));
        Ok(board)
    }

    pub fn raw(&self, start: i64, target: Option<i64>) -> raw::Maze<'_> {
        raw::Maze {
            start,
            target,
            lowest: *self.rules.values.start(),
            highest: *self.rules.values.end(),
            avoided: &self.rules.avoided,
            division: self.rules.division,
            u_turns: self.rules.u_turns,
            moves: self.rules.moves,
            entrance: self.entrance,
            names: &self.names,
            rooms: &self.rooms,
            corridors: &self.corridors,
            terms: &self.terms,
            doors: &self.doors,
            positions: &self.positions,
            transitions: &self.transitions,
            fingerprint: self.fingerprint,
        }
    }
}

/// A corridor's operation as it is written, with its guard.
pub(crate) fn operation(maze: &raw::Maze<'_>, corridor: &Corridor) -> String {
    let terms = raw::Terms(corridor.terms.of(maze.terms));
    corridor.guard.map_or_else(|| terms.to_string(), |guard| format!("{terms} {guard}"))
}

/// The runs of some lengths laid end to end.
fn runs(lengths: impl Iterator<Item = usize>) -> impl Iterator<Item = Run> {
    lengths.scan(0, |end, length| {
        let start = std::mem::replace(end, *end + length as u32);
        Some(Run { start, end: *end })
    })
}

/// A hash that is the same on every host and compiler, which `std`'s does not promise.
fn fingerprint(maze: &raw::Maze<'_>) -> u64 {
    let mut hash = 0_u64;
    let mut mix = |words: &[i64]| {
        for &word in words {
            hash = (hash.rotate_left(23) ^ word as u64)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                .wrapping_add(1);
        }
    };
    mix(&[
        maze.lowest,
        maze.highest,
        maze.division as i64,
        maze.u_turns.into(),
        maze.entrance.into(),
    ]);
    mix(&[maze.moves.fewest() as i64, maze.moves.most().min(u32::MAX as usize) as i64]);
    mix(&[maze.avoided.len() as i64, maze.rooms.len() as i64]);
    mix(maze.avoided);
    for room in maze.rooms {
        mix(&[room.exit.into()]);
    }
    for corridor in maze.corridors {
        mix(&[corridor.from.into(), corridor.to.into(), corridor.two_way.into()]);
        operation(maze, corridor).bytes().for_each(|byte| mix(&[byte.into()]));
    }
    hash
}
