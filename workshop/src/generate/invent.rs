//! Invents boards from a seed.
//!
//! Nothing here depends on hash order, word size or the number of cores, so a seed gives the
//! same puzzles everywhere. It must also go on giving them: the order in which the dice are
//! thrown is part of the promise.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use arithmaze_solver::{Builder, Corridor, Ends, Maze, Move, Solution, Source, Term, Walk};

use super::conditions::{Condition, Conditions, Trial};
use super::dice::Dice;
use super::operations::{Operations, draw};
use super::settings::{Generator, starts_on, without_ends};
use super::shape::{Frame, Shape, room_name};
use super::sift::Candidates;
use super::{Age, Size};
use crate::Error;

const LONGEST: usize = 100;
/// The boards that are tried for one puzzle. Each further puzzle adds a tenth as many.
const BOARDS: u64 = 3_000;
/// Given ends or further conditions reject most boards, and so get this many times more.
const CHOOSY: u64 = 10;
/// The most states that the hunt for a target visits on one board.
const MOST_STATES: usize = 30_000;
/// Boards that are built to find a fault in the rules. One alone might fail by its own draw.
const SAMPLES: u64 = 20;

pub(super) struct Inventor<'a> {
    shape: Shape,
    /// Each length that may be aimed at, with its board.
    frames: Vec<(usize, Frame)>,
    operations: Option<Operations>,
    values: RangeInclusive<i64>,
    /// The user's statements, which override the invented ones.
    rules: &'a [Source],
    ends: Option<Ends>,
    starts: RangeInclusive<i64>,
    conditions: Conditions,
    seed: u64,
    wanted: u64,
}

impl<'a> Inventor<'a> {
    pub fn new(settings: &'a Generator, rules: &Builder, wanted: u64) -> Result<Self, Error> {
        let (preset, ends) = (settings.age.map(Age::preset), rules.given_ends());
        if rules.has_board() {
            let help =
                "drop its buttons or corridors, or keep them and scan with --starts and --target";
            return Err(Error::new(
                "the maze that is given has a board, which conflicts with inventing one (--board)",
                help,
            ));
        } else if ends.is_some() && settings.starts.is_some() {
            return Err(Error::new(
                "the maze that is given has a start, which conflicts with --starts",
                "drop one of them",
            ));
        }
        let mut conditions = Conditions { unique: true, ..settings.conditions.clone() };
        conditions.no_cancelling |= preset.is_some();
        // A difficulty that is asked for needs the lengths that can have it.
        let usual = if conditions.difficulty.is_some() {
            2..=20
        } else {
            preset.as_ref().map_or(6..=12, |preset| preset.lengths.clone())
        };
        let lengths = conditions.lengths.get_or_insert(usual).clone();
        if lengths.is_empty() || *lengths.start() == 0 || *lengths.end() > LONGEST {
            return Err(Error::new(
                format!("an invented puzzle has 1 to {LONGEST} moves"),
                "change --length",
            ));
        }

        let shape =
            settings.board.or(preset.as_ref().map(|preset| preset.board)).unwrap_or(Shape::Row);
        let operations = settings
            .operations
            .clone()
            .or(preset.as_ref().map(|preset| preset.operations.parse()).transpose()?);
        let variety = operations.as_ref().map_or(usize::MAX, Operations::variety);
        let size =
            settings.size.or((shape == Shape::Buttons).then(|| Size::Count(variety.clamp(2, 4))));
        let frames = lengths
            .map(|length| Ok((length, Frame::new(shape, size, length)?)))
            .collect::<Result<Vec<_>, Error>>()?;
        if frames.iter().any(|(_, frame)| frame.most_together() > variety) {
            return Err(Error::new(
                "there are too few different operations for this board",
                "give more in --operations, or a smaller --size",
            ));
        }

        let starts = settings
            .starts
            .clone()
            .or(preset.as_ref().map(|preset| preset.starts.clone()))
            .unwrap_or(1..=20);
        // The default range gives way to ends that are outside it.
        let given: Vec<i64> =
            ends.iter().flat_map(|ends| [ends.start].into_iter().chain(ends.target)).collect();
        let fits = |values: &RangeInclusive<i64>| given.iter().all(|end| values.contains(end));
        let defaults =
            preset.map(|preset| preset.values).into_iter().chain([1..=i64::MAX, 0..=i64::MAX]);
        let values = defaults.into_iter().find(fits).unwrap_or(i64::MIN..=i64::MAX);

        let inventor = Self {
            shape,
            frames,
            operations,
            values,
            rules: &settings.rules,
            ends,
            starts,
            conditions,
            seed: settings.seed,
            wanted,
        };
        let sample = |number| inventor.board(&inventor.frames[0].1, &mut Dice::new(0, 0, number));
        let sample =
            (1..SAMPLES).find_map(|number| sample(number).ok()).map_or_else(|| sample(0), Ok)?;
        let starts = if ends.is_some() {
            inventor.starts.clone()
        } else {
            starts_on(&inventor.starts, &sample)?
        };
        Ok(Self { starts, ..inventor })
    }

    fn board(&self, frame: &Frame, dice: &mut Dice) -> Result<Maze, Error> {
        let (mut builder, pool) =
            (Builder::new().values(self.values.clone()), self.operations.as_ref());
        match frame {
            Frame::Buttons(buttons) => {
                builder = draw(pool, *buttons, dice).into_iter().fold(builder, Builder::button);
            }
            Frame::Rooms { links, exit } => {
                for link in links {
                    for action in draw(pool, link.corridors, dice) {
                        builder =
                            builder.two_way(&room_name(link.from), &room_name(link.to), action);
                    }
                }
                builder = builder.entrance(&room_name(0)).exit(&room_name(*exit));
            }
        }
        let builder = self.rules.iter().try_fold(builder, Builder::read)?;
        if self.ends.is_some() { Ok(builder.build()?) } else { without_ends(builder) }
    }

    /// A walk that keeps to a corner of the board, leans on one button or, where it could do
    /// more, only adds, is no puzzle.
    fn is_lively(&self, solution: &Solution) -> bool {
        let (path, corridors) = (solution.corridors(), solution.maze().corridors().len());
        let scaling =
            solution.steps().filter(|step| !matches!(step.operation().terms(), [Term::Add(_)]));
        BTreeSet::from_iter(&path).len() >= (corridors * 3).div_ceil(4).min(path.len() / 2 + 1)
            && (scaling.count() >= path.len().div_ceil(5)
                || self.operations.as_ref().is_some_and(Operations::only_adds))
            && path.chunk_by(|a, b| a == b).all(|same| same.len() <= 3 + path.len() / 8)
    }
}

impl Candidates for Inventor<'_> {
    fn count(&self) -> u64 {
        let Conditions { difficulty, no_cancelling, every_operation, .. } = &self.conditions;
        let choosy =
            self.ends.is_some() || difficulty.is_some() || *no_cancelling || *every_operation;
        BOARDS.saturating_add(self.wanted.saturating_mul(BOARDS / 10)).saturating_mul(if choosy {
            CHOOSY
        } else {
            1
        })
    }

    fn try_one(&self, number: u64) -> Trial {
        let (length, frame) = &self.frames[(number % self.frames.len() as u64) as usize];
        let dice = &mut Dice::new(self.seed, *length, number);
        let is_lively = |solution: &Solution| self.is_lively(solution);
        let Ok(board) = self.board(frame, dice) else { return Trial::Rejected(Condition::Length) };
        if self.ends.is_some() {
            return self.conditions.judge(
                &board,
                self.conditions.limited(&board).as_ref(),
                &is_lively,
            );
        }
        let start = dice.within(&self.starts);
        let targets = board
            .with_ends(start, None)
            .map_or(Err(Condition::Length), |open| targets(&open, *length));
        // The smallest target makes the best puzzle, since the way there has to double back. With
        // chosen operations that would nearly always be 0, so the dice pick among the smaller half.
        let target = targets
            .map(|all| if self.operations.is_some() { all[dice.index(&all) / 2] } else { all[0] });
        match target
            .and_then(|target| board.with_ends(start, Some(target)).map_err(|_| Condition::Length))
        {
            Ok(maze) => self.conditions.judge(&maze, None, &is_lively),
            Err(condition) => Trial::Rejected(condition),
        }
    }

    fn name(&self, _: &Maze, rank: u64) -> String {
        let lengths = match &self.frames[..] {
            [(shortest, _), .., (longest, _)] => format!("{shortest}-to-{longest}"),
            frames => frames[0].0.to_string(),
        };
        format!("{}-{lengths}-moves-seed-{}-{rank}", self.shape, self.seed)
    }

    fn may_repeat(&self) -> bool {
        self.operations.is_some() || self.ends.is_some()
    }
}

/// The values that exactly one walk of a length brings to an exit, and no shorter walk does,
/// the smallest first. Only values small enough to work out by hand are followed, so these are
/// proposals for the solver to confirm. There is at least one.
fn targets(maze: &Maze, length: usize) -> Result<Vec<i64>, Condition> {
    let largest =
        maze.start().unsigned_abs().saturating_mul(8).max(if length <= 24 { 500 } else { 5_000 });
    let state = |walk: Walk<'_>| {
        (walk.came_by().map(Corridor::index), walk.room().index(), walk.value(), walk.marks())
    };
    let mut layer = BTreeMap::from([(state(maze.walk()), (maze.walk(), 1_u8))]);
    let (mut seen, mut earlier) = (BTreeSet::new(), BTreeSet::from([maze.start()]));
    let has_stops = maze.required_rooms().len() + maze.required_values().len() > 0;
    let may_stop = |walk: Walk<'_>| if has_stops { walk.has_won() } else { walk.room().is_exit() };
    for _ in 0..length {
        if seen.len() + layer.len() > MOST_STATES {
            return Err(Condition::Length);
        }
        seen.extend(layer.keys().copied());
        earlier.extend(
            layer.values().filter(|(walk, _)| may_stop(*walk)).map(|(walk, _)| walk.value()),
        );
        for (walk, ways) in std::mem::take(&mut layer).into_values() {
            for next in walk.moves().map(Move::after) {
                if next.value().unsigned_abs() <= largest && !seen.contains(&state(next)) {
                    let (_, known) = layer.entry(state(next)).or_insert((next, 0));
                    *known = known.saturating_add(ways);
                }
            }
        }
    }
    let fresh: Vec<_> = layer
        .into_values()
        .filter(|&(walk, _)| may_stop(walk) && !earlier.contains(&walk.value()))
        .collect();
    let mut targets: Vec<i64> =
        fresh.iter().filter(|(_, ways)| *ways == 1).map(|(walk, _)| walk.value()).collect();
    targets.sort_by_key(|target| target.unsigned_abs());
    match (fresh.is_empty(), targets.is_empty()) {
        (true, _) => Err(Condition::Length),
        (_, true) => Err(Condition::Unique),
        _ => Ok(targets),
    }
}
