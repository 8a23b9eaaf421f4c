//! Invents boards from a seed.
//!
//! Nothing here depends on hash order, word size or the number of cores, so a seed gives the same
//! puzzles everywhere. Later releases must give those puzzles too, so the order of the random
//! choices must not change.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use arithmaze_solver::{Builder, Ends, Maze, Solution, Source, Term, TileDirection};

use super::conditions::{Condition, Conditions, Trial};
use super::dice::Dice;
use super::operations::{Operations, draw};
use super::repeats::Repeats;
use super::settings::{Generator, starts_on, without_ends};
use super::shape::{Shape, Skeleton, room_name};
use super::sift::Candidates;
use super::targets::targets;
use super::{Age, Size};
use crate::Error;

const LONGEST: usize = 100;
/// The boards that are tried for one puzzle. Each further puzzle adds a tenth as many.
const BOARDS: u64 = 3_000;
/// Given ends or further conditions reject most boards, so with those the number of boards is
/// multiplied by this.
const CHOOSY: u64 = 10;
/// How many keypads of sums are tried with an age's own `values`, and how many more for each
/// puzzle.
const ROOMY_KEYPADS: [u64; 2] = [4_000, 1_000];
/// The most steps across the tiles of an age's puzzle, since a pupil has to add up every route.
const WIDEST_TILES: usize = 8;
/// How many boards are built in looking for a fault in the rules. A single board might fail just
/// because of its random operations.
const SAMPLES: u64 = 20;

pub(super) struct Inventor<'a> {
    shape: Shape,
    /// Each length that may be aimed at, with its board.
    frames: Vec<(usize, Skeleton)>,
    operations: Option<Operations>,
    values: RangeInclusive<i64>,
    /// The user's statements, which override the invented ones.
    rules: &'a [Source],
    ends: Option<Ends>,
    starts: RangeInclusive<i64>,
    conditions: Conditions,
    /// Whether tiles are walked only right and down. Otherwise none may be stepped on twice.
    is_one_way: bool,
    has_age: bool,
    /// The first candidate whose `values` are narrowed.
    narrow_from: u64,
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
        let shape =
            settings.board.or(preset.as_ref().map(|preset| preset.board)).unwrap_or(Shape::Row);
        let is_one_way = shape == Shape::Tiles
            && (rules.given_preference().is_some() || settings.age.is_some_and(Age::is_young));
        let lengths = conditions.lengths.get_or_insert(usual_lengths(settings, is_one_way)).clone();
        if lengths.is_empty() || *lengths.start() == 0 || *lengths.end() > LONGEST {
            return Err(Error::new(
                format!("an invented puzzle has 1 to {LONGEST} moves"),
                "change --length",
            ));
        }

        let operations = settings
            .operations
            .clone()
            .or(preset.as_ref().map(|preset| preset.operations.parse()).transpose()?);
        let variety = operations.as_ref().map_or(usize::MAX, Operations::variety);
        let size =
            settings.size.or((shape == Shape::Buttons).then(|| Size::Count(variety.clamp(2, 4))));
        let frames = lengths
            .map(|length| {
                Ok((
                    length,
                    Skeleton::new(
                        shape,
                        size.or(is_one_way.then(|| Size::across(length))),
                        length,
                    )?,
                ))
            })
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
        // The default range of values is widened to include any ends that are outside it.
        let given: Vec<i64> =
            ends.iter().flat_map(|ends| [ends.start].into_iter().chain(ends.target)).collect();
        let fits = |values: &RangeInclusive<i64>| given.iter().all(|end| values.contains(end));
        let defaults =
            preset.map(|preset| preset.values).into_iter().chain([1..=i64::MAX, 0..=i64::MAX]);
        let values = defaults.into_iter().find(fits).unwrap_or(i64::MIN..=i64::MAX);

        let is_stuck = shape == Shape::Buttons
            && settings.age.is_some()
            && ends.is_none()
            && rules.given_values().is_none()
            && operations.as_ref().is_some_and(Operations::only_adds);
        let inventor = Self {
            is_one_way,
            has_age: settings.age.is_some(),
            narrow_from: if is_stuck {
                ROOMY_KEYPADS[0].saturating_add(ROOMY_KEYPADS[1].saturating_mul(wanted))
            } else {
                u64::MAX
            },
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

    fn board(&self, frame: &Skeleton, dice: &mut Dice) -> Result<Maze, Error> {
        let (mut builder, pool) =
            (Builder::new().values(self.values.clone()), self.operations.as_ref());
        match frame {
            Skeleton::Buttons(buttons) => {
                builder = draw(pool, *buttons, dice).into_iter().fold(builder, Builder::button);
            }
            &Skeleton::Tiles { rows, columns } => {
                for row in 0..rows {
                    // The entrance's own tile is never stepped on.
                    let tile = |column| {
                        Some(if row + column == 0 {
                            Term::Add(0).into()
                        } else {
                            draw(pool, 1, dice).remove(0)
                        })
                    };
                    builder = builder.row((0..columns).map(tile));
                }
                builder = if self.is_one_way {
                    builder.directions(&[TileDirection::Right, TileDirection::Down])
                } else {
                    builder.revisits(false)
                };
            }
            Skeleton::Rooms { links, exit } => {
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

    /// Whether a solution is interesting. It is not if it stays in a corner of the board, relies on
    /// one button, or only adds where it could do more.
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
        let conditions = &self.conditions;
        let choosy = self.ends.is_some()
            || conditions.difficulty.is_some()
            || conditions.no_cancelling
            || conditions.every_operation
            || conditions.no_greedy
            || conditions.routes > 1;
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
        let board = if number < self.narrow_from {
            board
        } else {
            narrowed(&board, start, dice).unwrap_or(board)
        };
        if board.goal().preference().is_some() {
            let open = board.with_ends(start, None);
            return open.map_or(Trial::Rejected(Condition::Length), |open| {
                self.conditions.judge(&open, None, &is_lively)
            });
        }
        let targets = board
            .with_ends(start, None)
            .map_or(Err(Condition::Length), |open| targets(&open, *length));
        // The smallest target makes the best puzzle, because the way there has to double back. With
        // chosen operations that target would nearly always be 0, so one of the smaller half is
        // picked at random.
        let target = targets
            .map(|all| if self.operations.is_some() { all[dice.index(&all) / 2] } else { all[0] });
        match target
            .and_then(|target| board.with_ends(start, Some(target)).map_err(|_| Condition::Length))
        {
            Ok(maze) => self.conditions.judge(&maze, None, &is_lively),
            Err(condition) => Trial::Rejected(condition),
        }
    }

    fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    fn name(&self, _: &Maze, rank: u64) -> String {
        let lengths = match &self.frames[..] {
            [(shortest, _), .., (longest, _)] => format!("{shortest}-to-{longest}"),
            frames => frames[0].0.to_string(),
        };
        format!("{}-{lengths}-moves-seed-{}-{rank}", self.shape, self.seed)
    }

    fn repeats(&self) -> Option<Repeats> {
        Some(Repeats::new(self.has_age && self.ends.is_none()))
    }
}

fn usual_lengths(settings: &Generator, is_one_way: bool) -> RangeInclusive<usize> {
    let usual = settings.age.map_or(6..=12, |age| age.lengths(settings.harder));
    let widest = WIDEST_TILES.saturating_add_signed(settings.harder.into()).max(2);
    match settings.size {
        Some(size) if is_one_way => size.steps()..=size.steps(),
        None if is_one_way => widest.min(*usual.start())..=widest.min(*usual.end()),
        // If a difficulty is asked for, the lengths must be ones that can reach it.
        _ if settings.conditions.difficulty.is_some() => 2..=20,
        _ => usual,
    }
}

/// The same keypad with a narrow range of values around its start. Sums can be done in any order,
/// so a keypad of sums has one best solution only if the bounds force the order.
fn narrowed(board: &Maze, start: i64, dice: &mut Dice) -> Option<Maze> {
    let sizes = board.corridors().filter_map(|corridor| match corridor.operation().terms() {
        [Term::Add(size)] => size.checked_abs(),
        _ => None,
    });
    let largest = sizes.max()?;
    let width = dice.within(&(largest..=largest.checked_mul(2)?));
    let lowest = start.checked_sub(dice.within(&(0..=width)))?.max(*board.values().start());
    let values = lowest..=lowest.checked_add(width)?.min(*board.values().end());
    Builder::from(board).values(values).ends(start, None).build().ok()
}
