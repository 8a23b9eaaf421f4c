//! Owns what a [`raw::MazeRef`] borrows, but for its transition table.

use std::ops::RangeInclusive;

use arithmaze_core::raw::{self, Corridor, Each, Extra, Room, Run};
use arithmaze_core::{Division, Guard, MoveLimit, Preference, Term, Wrapping};

use crate::goal::OpenGoal;
use crate::grid::Grid;
use crate::{Digest, Error};

/// How a board was written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Not at all.
    #[default]
    Classic,
    Buttons,
    Rooms,
    Tiles,
}

impl Style {
    /// Whether it does so unless told otherwise.
    pub fn allows_u_turns(self) -> bool {
        matches!(self, Self::Buttons | Self::Tiles)
    }
}

/// Rooms and corridors, with names resolved to indices.
#[derive(Default, PartialEq, Eq)]
pub struct Plan {
    pub style: Style,
    pub grid: Option<Grid>,
    /// The rooms' names and the labels, end to end.
    pub text: String,
    pub names: Vec<Run>,
    pub exits: Vec<bool>,
    pub entrance: u16,
    pub visit: Vec<u16>,
    pub corridors: Vec<Corridor>,
    pub terms: Vec<Term>,
    pub after: u8,
    pub extras: Vec<Extra>,
    pub guards: Vec<Guard>,
    pub marks: u8,
}

#[derive(PartialEq, Eq)]
pub struct Rules {
    pub values: RangeInclusive<i64>,
    pub avoided: Vec<i64>,
    pub division: Division,
    pub wrapping: Option<Wrapping>,
    pub u_turns: bool,
    pub moves: MoveLimit,
    pub preference: Option<Preference>,
    pub budget: Option<u64>,
    pub through: Vec<i64>,
    pub revisits: bool,
    pub title: Option<String>,
    /// Whether a hint table holds only the states that a walk can reach.
    pub hints_reachable: bool,
}

impl Rules {
    /// The values of a maze that states none.
    pub fn all_values(wrapping: Option<Wrapping>) -> RangeInclusive<i64> {
        wrapping.map_or(i64::MIN..=i64::MAX, |word| word.lowest()..=word.highest())
    }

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
        } else if let Some(word) = self.wrapping.filter(|word| word.wrap(value) != value) {
            let help = format!(
                "use a value from {} to {}; this one wraps to {}",
                word.lowest(),
                word.highest(),
                word.wrap(value)
            );
            return Err(
                Error::new(format!("the {what}, {value}, is outside `{word}`")).with_help(help)
            );
        }
        Err(Error::new(format!("the {what}, {value}, is outside `values {}`", self.range()))
            .with_help(format!("widen the range, or choose another {what}")))
    }

    /// Checks that a goal's ranges are within any word, and not all outside the values.
    pub fn check_goal(&self, goal: &OpenGoal) -> Result<(), Error> {
        let mut is_met = goal.ranges.is_empty();
        for &[first, last] in &goal.ranges {
            is_met |= first <= *self.values.end() && last >= *self.values.start();
            for end in [first, last] {
                let is_stated = end != i64::MIN && end != i64::MAX;
                if is_stated && !Self::all_values(self.wrapping).contains(&end) {
                    self.check("goal's value", end)?;
                }
            }
        }
        let outside =
            || Error::new(format!("all of the goal is outside `values {}`", self.range()));
        if is_met {
            Ok(())
        } else {
            Err(outside().with_help("widen the range, or choose another goal"))
        }
    }
}

/// A whole maze.
pub struct Puzzle {
    pub board: Board,
    pub start: i64,
    pub target: Option<i64>,
    pub goal: OpenGoal,
    /// If there is one, that end is its first value.
    pub table: Option<Entries>,
}

/// The mazes that `each` stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entries {
    pub each: Each,
    pub values: RangeInclusive<i64>,
}

impl Puzzle {
    pub fn raw(&self) -> raw::MazeRef<'_> {
        self.board.raw(self.start, self.target, &self.goal)
    }
}

/// All of a maze but its start and target.
pub struct Board {
    pub plan: Plan,
    pub rules: Rules,
    pub fingerprint: u64,
    rooms: Vec<Room>,
    doors: Vec<u16>,
    price: Option<u64>,
    has_digit_terms: bool,
}

impl Board {
    pub fn new(plan: Plan, rules: Rules) -> Self {
        let mut doors = vec![Vec::new(); plan.names.len()];
        for (index, corridor) in plan.corridors.iter().enumerate() {
            doors[usize::from(corridor.from)].push(index as u16);
            if corridor.two_way && corridor.from != corridor.to {
                doors[usize::from(corridor.to)].push(index as u16);
            }
        }
        let (mut rooms, mut start) = (Vec::new(), 0);
        for (room, doors) in doors.iter().enumerate() {
            let doors = Run { start, end: start + doors.len() as u32 };
            rooms.push(Room { name: plan.names[room], doors, exit: plan.exits[room] });
            start = doors.end;
        }
        let cost = plan.extras.first().map_or(1, |extra| extra.cost);
        let price = plan.extras.iter().all(|extra| extra.cost == cost).then_some(cost);
        let has_digit_terms = plan.terms.iter().any(|term| term.is_on_digits());
        let mut board = Self {
            has_digit_terms,
            plan,
            rules,
            fingerprint: 0,
            rooms,
            doors: doors.concat(),
            price,
        };
        board.fingerprint = fingerprint(&board.raw(0, None, &OpenGoal::default()));
        board
    }

    /// How many transitions its table will have.
    pub(crate) fn transitions(&self) -> usize {
        let doors = |room: u16| self.rooms[usize::from(room)].doors.of(&self.doors).len();
        let (mut is_entered, mut all) = (vec![false; self.rooms.len()], doors(self.plan.entrance));
        is_entered[usize::from(self.plan.entrance)] = true;
        for &Corridor { from, to, two_way, .. } in &self.plan.corridors {
            for &room in &[to, from][..if two_way && from != to { 2 } else { 1 }] {
                if !self.rules.u_turns {
                    all += doors(room) - usize::from(two_way || from == to);
                } else if !std::mem::replace(&mut is_entered[usize::from(room)], true) {
                    all += doors(room);
                }
            }
        }
        all
    }

    /// The maze with these ends, and as yet no transition table.
    pub fn raw<'a>(
        &'a self,
        start: i64,
        target: Option<i64>,
        goal: &'a OpenGoal,
    ) -> raw::MazeRef<'a> {
        let Self { plan, rules, .. } = self;
        raw::MazeRef {
            fingerprint: self.fingerprint ^ goal.fingerprint,
            start,
            target,
            goal_ranges: &goal.ranges,
            goal_guards: &goal.guards,
            preference: rules.preference,
            is_tiled: plan.grid.is_some(),
            lowest: *rules.values.start(),
            highest: *rules.values.end(),
            avoided: &rules.avoided,
            division: rules.division,
            wrapping: rules.wrapping,
            u_turns: rules.u_turns,
            moves: rules.moves,
            entrance: plan.entrance,
            names: &plan.text,
            rooms: &self.rooms,
            corridors: &plan.corridors,
            terms: &plan.terms,
            has_digit_terms: self.has_digit_terms,
            doors: &self.doors,
            positions: &[],
            transitions: &[],
            extras: &plan.extras,
            guards: &plan.guards,
            after: plan.after,
            price: self.price,
            through: &rules.through,
            visit: &plan.visit,
            revisits: rules.revisits,
            marks: plan.marks,
            held: 0,
            title: rules.title.as_deref(),
        }
    }
}

/// Saved walks hold this, so it may never change for a maze that can be written today. It leaves
/// out names, labels and the title, so that a setter can reword a level and keep its saves.
fn fingerprint(maze: &raw::MazeRef<'_>) -> u64 {
    let mut hash = Digest::default();
    hash.words(&[
        maze.lowest,
        maze.highest,
        maze.division as i64,
        maze.u_turns.into(),
        maze.entrance.into(),
    ]);
    hash.words(&[maze.moves.fewest() as i64, maze.moves.most().min(u32::MAX as usize) as i64]);
    hash.words(&[maze.avoided.len() as i64, maze.through.len() as i64, maze.rooms.len() as i64]);
    hash.words(maze.avoided);
    hash.words(maze.through);
    for (index, room) in maze.rooms.iter().enumerate() {
        hash.words(&[room.exit.into(), maze.visit.contains(&(index as u16)).into()]);
    }
    hash.words(&[maze.revisits.into()]);
    for (index, corridor) in maze.corridors.iter().enumerate() {
        let extra = maze.extra(index as u16);
        hash.words(&[corridor.from.into(), corridor.to.into(), corridor.two_way.into()]);
        hash.words(&[extra.cost as i64, extra.uses.map_or(-1, i64::from)]);
        hash.bytes(raw::Terms(corridor.terms.of(maze.terms)).to_string().as_bytes());
        for guard in maze.guards_of(index as u16) {
            hash.bytes(guard.to_string().as_bytes());
        }
    }
    if let Some(word) = maze.wrapping {
        hash.words(&[word.lowest(), word.highest()]);
    }
    if let Some(preference) = maze.preference {
        hash.words(&[preference as i64]);
    }
    hash.0
}
