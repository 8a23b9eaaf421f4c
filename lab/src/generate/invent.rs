//! Invents boards from a seed.
//!
//! The dice are `ChaCha8`, whose output is fixed for good, and nothing here depends on hash
//! order, word size or the number of cores. So a seed gives the same puzzles everywhere.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use arithmaze_core::raw;
use arithmaze_solver::{Maze, Solution, Source, Verdict};
use clap::ValueEnum;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::shape::{Frame, Shape, room_name};
use super::{Candidates, Starts, Trial};
use crate::cli::Generate;
use crate::status::Failure;

const LONGEST: u32 = 100;
const BOARDS_A_PUZZLE: u64 = 3_000;
/// The most states that the hunt for a target visits on one board.
const MOST_STATES: usize = 30_000;

pub struct Inventor {
    shape: Shape,
    frame: Frame,
    seed: u64,
    length: usize,
    wanted: u64,
    starts: RangeInclusive<i64>,
    /// The user's statements, which override the invented ones.
    rules: Vec<Source>,
}

impl Inventor {
    pub fn new(shape: Shape, wanted: u64, args: &Generate) -> Result<Self, Failure> {
        let Some(length @ 1..=LONGEST) = args.length else {
            return Err(Failure::bad_input(
                format!("an invented puzzle has 1 to {LONGEST} moves"),
                "change --length",
            ));
        };
        let (length, rules) = (length as usize, args.maze.sources()?);
        let frame = Frame::new(shape, args.size, length)?;
        let inventor =
            Self { shape, frame, seed: args.seed, length, wanted, starts: 1..=20, rules };
        let sample = inventor.board(&mut Dice::new(args.seed, length, 0))?;
        let starts = args.starts.clone().unwrap_or(Starts(1..=20)).on(&sample)?;
        Ok(Self { starts, ..inventor })
    }

    fn board(&self, dice: &mut Dice) -> Result<Maze, arithmaze_solver::Error> {
        let mut statements = vec![String::from("values 1..")];
        match &self.frame {
            Frame::Buttons(buttons) => {
                statements.push(format!("buttons {}", dice.operations(*buttons)));
            }
            Frame::Rooms { links, exit } => {
                statements.extend(links.iter().map(|link| {
                    format!(
                        "{} <-> {}: {}",
                        room_name(link.from),
                        room_name(link.to),
                        dice.operations(link.corridors)
                    )
                }));
                statements.push(format!("enter {}; exit {}", room_name(0), room_name(*exit)));
            }
        }
        let invented = Source::new("the invented board", &statements.join("\n"));
        Maze::board_from_sources(&[&[invented], &self.rules[..]].concat())
    }

    /// The values that exactly one walk of the wanted length brings to an exit, and no
    /// shorter walk does. Only values small enough to work out by hand are followed, so
    /// these are proposals for the solver to confirm.
    fn targets(&self, maze: &raw::Maze<'_>) -> Vec<i64> {
        let largest = maze.start.unsigned_abs().saturating_mul(8).max(if self.length <= 24 {
            500
        } else {
            5_000
        });
        let mut layer = BTreeMap::from([((0, maze.start), 1_u8)]);
        let (mut seen, mut earlier) = (BTreeSet::new(), BTreeSet::from([maze.start]));
        for _ in 0..self.length {
            if seen.len() + layer.len() > MOST_STATES {
                return Vec::new();
            }
            seen.extend(layer.keys().copied());
            earlier.extend(
                layer
                    .keys()
                    .filter(|&&(position, _)| maze.is_exit(position))
                    .map(|&(_, value)| value),
            );
            for ((position, value), ways) in std::mem::take(&mut layer) {
                for next in maze.transitions_from(position) {
                    if let Ok(value) = maze.apply(next.corridor, value)
                        && value.unsigned_abs() <= largest
                        && !seen.contains(&(next.to, value))
                    {
                        let known = layer.entry((next.to, value)).or_insert(0);
                        *known = known.saturating_add(ways);
                    }
                }
            }
        }
        let fresh = layer.into_iter().filter(|&((position, value), ways)| {
            ways == 1 && maze.is_exit(position) && !earlier.contains(&value)
        });
        let mut targets: Vec<i64> = fresh.map(|((_, value), _)| value).collect();
        targets.sort_by_key(|target| target.unsigned_abs());
        targets
    }
}

impl Candidates for Inventor {
    fn count(&self) -> u64 {
        BOARDS_A_PUZZLE.saturating_add(self.wanted.saturating_mul(BOARDS_A_PUZZLE / 10))
    }

    fn try_one(&self, number: u64) -> Trial {
        let dice = &mut Dice::new(self.seed, self.length, number);
        let Ok(board) =
            self.board(dice).and_then(|board| board.with_ends(dice.within(&self.starts), None))
        else {
            return Trial::Rejected;
        };
        // The smallest target makes the best puzzle: the way there has to double back.
        let target = self.targets(&board.raw()).first().copied();
        let Some(Ok(maze)) = target.map(|target| board.with_ends(board.start(), Some(target)))
        else {
            return Trial::Rejected;
        };
        match maze.solve() {
            Verdict::Solved(solution) if solution.len() == self.length && solution.is_unique() => {
                if is_lively(&solution) {
                    Trial::Puzzle(maze, solution)
                } else {
                    Trial::Rejected
                }
            }
            Verdict::Unknown(unknown) => Trial::Unsettled(maze, unknown),
            _ => Trial::Rejected,
        }
    }

    fn file_stem(&self, _: &Maze, rank: u64) -> String {
        let shape = self
            .shape
            .to_possible_value()
            .map(|value| value.get_name().to_owned())
            .unwrap_or_default();
        format!("{shape}-{}-moves-seed-{}-{rank}", self.length, self.seed)
    }
}

/// A walk that keeps to a corner of the board, leans on one button or only adds is no puzzle.
fn is_lively(solution: &Solution) -> bool {
    let (maze, path) = (solution.maze().raw(), solution.corridors());
    let used = path.iter().collect::<BTreeSet<_>>().len();
    let scaling = path
        .iter()
        .filter(|&&corridor| !matches!(maze.terms_of(corridor as u16).0, [raw::Term::Add(_)]));
    used >= (maze.corridors.len() * 3).div_ceil(4).min(path.len() / 2 + 1)
        && scaling.count() >= path.len().div_ceil(5)
        && path.chunk_by(|a, b| a == b).all(|same| same.len() <= 3 + path.len() / 8)
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn new(seed: u64, length: usize, number: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&number.to_le_bytes());
        key[16] = length as u8;
        Self(ChaCha8Rng::from_seed(key))
    }

    fn within(&mut self, range: &RangeInclusive<i64>) -> i64 {
        let count = u128::from(range.end().abs_diff(*range.start())) + 1;
        range.start().wrapping_add_unsigned((u128::from(self.0.next_u64()) % count) as u64)
    }

    /// Different operations, of which no two undo each other.
    fn operations(&mut self, count: usize) -> String {
        let mut chosen: Vec<(char, i64)> = Vec::new();
        while chosen.len() < count {
            let (sign, opposite, operand) = match self.within(&(0..=9)) {
                0..=2 => ('+', '-', self.within(&(1..=12))),
                3..=4 => ('-', '+', self.within(&(1..=12))),
                5..=6 => ('*', '/', self.within(&(2..=4))),
                _ => ('/', '*', self.within(&(1..=3)).max(2)),
            };
            if !chosen.contains(&(sign, operand)) && !chosen.contains(&(opposite, operand)) {
                chosen.push((sign, operand));
            }
        }
        chosen
            .iter()
            .map(|(sign, operand)| format!("{sign}{operand}"))
            .collect::<Vec<_>>()
            .join(", ")
    }
}
