//! Bounds the length of walks that only sums can carry far, without taking them.
//!
//! Walks that have been multiplied alike share a cone at each position. When one comes round a
//! loop and lands outside, the cone is made to widen as fast as that loop moves. A few cones for
//! each position then hold every walk from one end, at every length. Which walks share a cone,
//! and how it is sped up, affect only how sharp it is: the search ends once every move from each
//! cone stays inside one.

use arithmaze_core::const_search::{Direction, Graph};

use super::cone::{Cone, UNIT};
use super::crossing::{Crossing, Effect};
use crate::budget::Meter;
use crate::proofs::Lifted;
use crate::store::{Group, Numbering};

/// One attempt may take this part of the budget.
const SHARE: u64 = 64;
/// The most positions, times the modulus, that a fence has a table for.
const MOST_CLASSES: usize = 1 << 16;
/// The steps that a cone costs at each term, and to be looked up and joined.
const STEPS: u64 = 12;
/// The longest loop that is looked for.
const LONGEST_LOOP: usize = 256;

/// Cones that hold every value which a walk from one end can have.
pub(crate) struct Cones {
    /// Those for each position of the maze's own table and, within it, each remainder.
    pub classes: Vec<Vec<Cone>>,
    pub modulus: i64,
    /// No solution is shorter. It is `u64::MAX` if no cone ever holds the far end.
    pub bound: u64,
}

/// How finely walks are told apart.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Grain {
    pub modulus: i64,
    /// Walks share a cone if their distances from the far end's value agree to so many bits, on
    /// a scale of magnitudes.
    pub sharpness: u32,
}

/// A walk that has widened a cone.
#[derive(Clone, Copy)]
struct Widening {
    row: usize,
    /// The index of the cone.
    number: usize,
    /// What its factors alone have made of its end's value, in [`UNIT`]s.
    centre: i128,
    /// The walk before, and the corridor from there.
    parent: Option<usize>,
    corridor: u16,
}

struct Finder<'a> {
    graph: &'a Graph<'a>,
    direction: Direction,
    sharpness: u32,
    far: i64,
    /// Each cone's row and bucket.
    numbers: Numbering<Group>,
    cones: Vec<Cone>,
    /// For each cone, the latest walk to it.
    latest: Vec<usize>,
    walks: Vec<Widening>,
    steps: u64,
}

impl Cones {
    /// Finds them for each remainder on division by a modulus. It gives up if they take too long,
    /// or once the bound is below `useful`.
    pub fn find(
        own: &Graph<'_>,
        direction: Direction,
        grain: Grain,
        useful: u64,
        parent: &Meter<'_>,
    ) -> Option<Self> {
        let Grain { modulus, sharpness } = grain;
        let mut meter = parent.attempt(SHARE);
        let classes = own
            .maze
            .positions
            .len()
            .checked_mul(usize::try_from(modulus).ok()?)
            .filter(|&classes| classes <= MOST_CLASSES)?;
        let lifted = if modulus == 1 {
            None
        } else {
            Some(Lifted::new(own.maze, modulus.into(), parent)?.pruned(own.maze))
        };
        let table = lifted.as_ref().map_or(*own.maze, |lifted| lifted.maze(own.maze));
        let graph = &lifted.as_ref().map_or(*own, |lifted| lifted.graph(&table));
        let (maze, target) = (graph.maze, graph.maze.target?);
        let forward = direction == Direction::Forward;
        let is_end = |start, row| if start { row == 0 } else { graph.is_end(row) };
        let (near, far) = if forward { (maze.start, target) } else { (target, maze.start) };
        let (numbers, cones, latest, walks) =
            (Numbering::default(), Vec::new(), Vec::new(), Vec::new());
        let mut finder =
            Finder { graph, direction, sharpness, far, numbers, cones, latest, walks, steps: 0 };
        let centre = i128::from(if near == 0 { 1 } else { near }) * UNIT;
        for row in 0..maze.positions.len() {
            if is_end(forward, row) {
                finder.offer(
                    Widening { row, number: 0, centre, parent: None, corridor: 0 },
                    Cone::at(near),
                );
            }
        }
        let (mut bound, mut done) = (u64::MAX, 0);
        while let Some(&Widening { row, number, centre, .. }) = finder.walks.get(done) {
            let (cone, parent) = (finder.cones[number], Some(done));
            done += 1;
            if finder.latest[number] >= done {
                continue;
            }
            if is_end(!forward, row) {
                bound = bound.min(cone.meets(&Cone::at(far)));
            }
            for next in graph.moves(direction, row) {
                let (row, corridor) = (usize::from(next.to), next.corridor);
                if let Some(cone) = finder.carry(cone, corridor) {
                    let centre = scaled(Crossing { maze, corridor, direction }, centre);
                    finder.offer(Widening { row, number, centre, parent, corridor }, cone);
                }
            }
            meter.stats.steps += std::mem::take(&mut finder.steps);
            if bound < useful || meter.stats.steps > meter.budget {
                return None;
            }
        }
        let mut classes = vec![Vec::new(); classes];
        for &walk in &finder.latest {
            let Widening { row, number, .. } = finder.walks[walk];
            let class = lifted.as_ref().map_or(row, |lifted| {
                usize::from(lifted.origins[row]) * modulus as usize + graph.residues[row] as usize
            });
            classes[class].push(finder.cones[number]);
        }
        Some(Self { classes, modulus, bound })
    }

    /// Whether those of a class share a value, within so many moves in all, with one from the other end.
    pub fn meet(&self, class: usize, other: &Cone, moves: u64) -> bool {
        self.classes[class].iter().any(|cone| cone.meets(other) <= moves)
    }
}

impl Finder<'_> {
    fn carry(&mut self, cone: Cone, corridor: u16) -> Option<Cone> {
        self.steps += STEPS * (1 + self.graph.maze.passes(corridor));
        cone.carry(Crossing { maze: self.graph.maze, corridor, direction: self.direction })
    }

    /// Makes the cone that a walk belongs to hold another.
    fn offer(&mut self, mut walk: Widening, cone: Cone) {
        let bucket = bucket(((walk.centre + UNIT / 2) / UNIT) as i64, self.far, self.sharpness);
        walk.number = self.numbers.number(&Group { position: walk.row as u16, key: bucket });
        if let Some(known) = self.cones.get(walk.number) {
            if known.holds(&cone) {
                return;
            }
            self.cones[walk.number] = self.sped_up(&walk).join(&cone);
            self.latest[walk.number] = self.walks.len();
        } else {
            self.cones.push(cone);
            self.latest.push(self.walks.len());
        }
        self.walks.push(walk);
    }

    /// A walk's cone, as fast as the loop that it has just closed, if it has closed one.
    fn sped_up(&mut self, walk: &Widening) -> Cone {
        let (known, mut corridors, mut at) = (self.cones[walk.number], Vec::new(), *walk);
        loop {
            let Some(parent) = at.parent.filter(|_| corridors.len() < LONGEST_LOOP) else {
                return known;
            };
            corridors.push(at.corridor);
            at = self.walks[parent];
            self.steps += 1;
            // Only a loop whose factors cancel, but for rounding, moves at a steady speed.
            if at.number == walk.number && (at.centre - walk.centre).abs() <= at.centre.abs() >> 12
            {
                break;
            }
        }
        let mut lap = known;
        while let Some(corridor) = corridors.pop() {
            let Some(next) = self.carry(lap, corridor) else { return known };
            lap = next;
        }
        known.catching(&lap)
    }
}

/// What a corridor's factors make of a centre. Its size stays from 1 to that of the largest value.
fn scaled(crossing: Crossing<'_>, mut centre: i128) -> i128 {
    const MOST: i128 = i64::MAX as i128 * UNIT;
    for effect in crossing.effects() {
        let (size, sign) = match effect {
            Effect::Add(_) | Effect::Scatter => continue,
            Effect::Multiply { by, .. } => (centre.abs().saturating_mul(by.abs()), by.signum()),
            Effect::Divide { by, .. } => (centre.abs() / by.abs(), by.signum()),
        };
        centre = size.clamp(UNIT, MOST) * sign * centre.signum();
    }
    centre
}

/// A coarse measure of how far a value is from another, on a scale of magnitudes.
fn bucket(value: i64, far: i64, sharpness: u32) -> i64 {
    // Something like a logarithm, which keeps so many bits after the first.
    let magnitude = |value: i64, bits: u32| {
        let size = value.unsigned_abs();
        let shift = size.checked_ilog2().unwrap_or(0).saturating_sub(bits);
        value.signum() * ((i64::from(shift) << bits) + (size >> shift) as i64)
    };
    let scale = |value: i64| {
        let size = u128::from(value.unsigned_abs()) + 1;
        value.signum()
            * ((i64::from(size.ilog2()) << 16) + ((size << 16) >> size.ilog2()) as i64 - (1 << 16))
    };
    magnitude(scale(value) - scale(far), sharpness)
}
