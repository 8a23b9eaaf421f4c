//! A maze that owns its data. A [`raw::MazeRef`] borrows from it, and from a transition table.

use std::ops::RangeInclusive;

use arithmaze_core::raw::{self, CorridorRow, CorridorRules, Each, OperandRange, RoomRow};
use arithmaze_core::{Division, Guard, MoveLimit, Preference, Term, Wrapping};

use crate::goal::OpenGoal;
use crate::grid::Grid;
use crate::{Digest, Error};

/// The kind of statement that a board was written with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// No board was written, so it is the classic one.
    #[default]
    Classic,
    Buttons,
    Rooms,
    Tiles,
}

impl Style {
    /// Whether U-turns are allowed by default.
    pub fn allows_u_turns(self) -> bool {
        matches!(self, Self::Buttons | Self::Tiles)
    }
}

/// A board with its start and its goal.
pub struct OwnedMaze {
    pub board: OwnedBoard,
    pub start: i64,
    pub target: Option<i64>,
    pub goal: OpenGoal,
    /// The range after `each`, if there is one. That end then holds the range's first value.
    pub entries: Option<Entries>,
}

/// The mazes that `each` stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entries {
    pub each: Each,
    pub values: RangeInclusive<i64>,
}

impl OwnedMaze {
    pub fn raw(&self) -> raw::MazeRef<'_> {
        self.board.raw(self.start, self.target, &self.goal)
    }
}

/// The rooms, corridors and rules of a maze: all of it but its start and its goal.
///
/// A field with no comment is as in [`raw::MazeRef`].
#[derive(Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent rules")]
pub struct OwnedBoard {
    pub style: Style,
    pub grid: Option<Grid>,
    pub names: String,
    pub rooms: Vec<RoomRow>,
    pub doors: Vec<u16>,
    pub entrance: u16,
    pub visit: Vec<u16>,
    pub corridors: Vec<CorridorRow>,
    pub terms: Vec<Term>,
    pub after: u8,
    pub extras: Vec<CorridorRules>,
    pub guards: Vec<Guard>,
    pub marks: u8,
    pub cells: Vec<u16>,
    /// For a wide board, each corridor's range of operands. It is empty for any other board.
    pub ranges: Vec<Option<OperandRange>>,
    pub lowest: i64,
    pub highest: i64,
    pub avoided: Vec<i64>,
    pub division: Division,
    pub wrapping: Option<Wrapping>,
    pub u_turns: bool,
    pub moves: MoveLimit,
    pub preference: Option<Preference>,
    pub through: Vec<i64>,
    pub revisits: bool,
    pub title: Option<String>,
    /// What the `budget` statement says, if there is one.
    pub budget: Option<u64>,
    /// Whether a hint table holds only the states that a walk can reach.
    pub hints_reachable: bool,
    // `finish` works these out from the rest.
    pub fingerprint: u64,
    pub uniform_cost: Option<u64>,
    pub has_digit_terms: bool,
}

impl OwnedBoard {
    /// The values that a maze allows if it has no `values` statement.
    pub fn all_values(wrapping: Option<Wrapping>) -> RangeInclusive<i64> {
        wrapping.map_or(i64::MIN..=i64::MAX, |word| word.lowest()..=word.highest())
    }

    pub fn is_wide(&self) -> bool {
        !self.ranges.is_empty()
    }

    pub fn values(&self) -> RangeInclusive<i64> {
        self.lowest..=self.highest
    }

    /// The range as it is written after `values`.
    pub fn range(&self) -> String {
        match (self.lowest, self.highest) {
            (lowest, i64::MAX) => format!("{lowest}.."),
            (i64::MIN, highest) => format!("..={highest}"),
            (lowest, highest) => format!("{lowest}..={highest}"),
        }
    }

    /// Checks a start or a target.
    pub fn check(&self, what: &str, value: i64) -> Result<(), Error> {
        if self.values().contains(&value) {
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

    /// Checks that a goal's ranges fit any machine word, and that some of them meet `values`.
    pub fn check_goal(&self, goal: &OpenGoal) -> Result<(), Error> {
        let mut is_met = goal.ranges.is_empty();
        for &[first, last] in &goal.ranges {
            is_met |= first <= self.highest && last >= self.lowest;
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

    /// Works out the fields that follow from the others.
    pub(crate) fn finish(&mut self) {
        let cost = self.extras.first().map_or(1, |extra| extra.cost);
        self.uniform_cost = self.extras.iter().all(|extra| extra.cost == cost).then_some(cost);
        self.has_digit_terms = self.terms.iter().any(|term| term.is_on_digits());
        self.fingerprint = fingerprint(&self.raw(0, None, &OpenGoal::default()));
    }

    /// How many transitions the board's transition table will have.
    pub(crate) fn transitions(&self) -> usize {
        let doors = |room: u16| self.rooms[usize::from(room)].doors.of(&self.doors).len();
        let mut is_entered = vec![false; self.rooms.len()];
        let mut all = doors(self.entrance);
        is_entered[usize::from(self.entrance)] = true;
        for &CorridorRow { from, to, two_way, .. } in &self.corridors {
            for &room in &[to, from][..if two_way && from != to { 2 } else { 1 }] {
                if !self.u_turns {
                    all += doors(room) - usize::from(two_way || from == to);
                } else if !std::mem::replace(&mut is_entered[usize::from(room)], true) {
                    all += doors(room);
                }
            }
        }
        all
    }

    /// Borrows the board as a maze with this start and goal. The result has no transition table
    /// yet.
    pub fn raw<'a>(
        &'a self,
        start: i64,
        target: Option<i64>,
        goal: &'a OpenGoal,
    ) -> raw::MazeRef<'a> {
        raw::MazeRef {
            fingerprint: self.fingerprint ^ goal.fingerprint,
            start,
            target,
            goal_ranges: &goal.ranges,
            goal_guards: &goal.guards,
            preference: self.preference,
            columns: if let Some(grid) = &self.grid { grid.columns() as u16 } else { 0 },
            cells: &self.cells,
            lowest: self.lowest,
            highest: self.highest,
            avoided: &self.avoided,
            division: self.division,
            wrapping: self.wrapping,
            u_turns: self.u_turns,
            moves: self.moves,
            entrance: self.entrance,
            names: &self.names,
            rooms: &self.rooms,
            corridors: &self.corridors,
            terms: &self.terms,
            has_digit_terms: self.has_digit_terms,
            doors: &self.doors,
            positions: &[],
            transitions: &[],
            extras: &self.extras,
            guards: &self.guards,
            after: self.after,
            uniform_cost: self.uniform_cost,
            through: &self.through,
            visit: &self.visit,
            revisits: self.revisits,
            marks: self.marks,
            held: 0,
            title: self.title.as_deref(),
        }
    }
}

/// A hash of the board and its rules. Saved walks hold it, so it must never change for a maze that
/// can be written today. It leaves out names, labels and the title, so that a setter can reword a
/// level and keep its saved walks.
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
