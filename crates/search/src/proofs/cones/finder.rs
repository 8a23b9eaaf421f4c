//! Finds cones that hold every walk from one end, and so bounds the length of a solution without
//! making its moves.
//!
//! Walks that have been multiplied by about the same factor share a cone at each position. If a
//! walk comes round a loop and lands outside its cone, the cone is made to widen as fast as that
//! loop moves. The search ends once every move from each cone stays inside a cone, so a few cones
//! for each position hold every walk at every length. The choice of which walks share a cone
//! affects only how tight the bound is.

use arithmaze_core::const_search::{Direction, Graph};

use super::cone::{Cone, UNIT};
use super::crossing::{Crossing, Effect};
use crate::budget::Meter;
use crate::proofs::Lifted;
use crate::store::{Numbering, PositionGroup};

/// One attempt gets one part in this many of the budget.
const SHARE: u64 = 64;
/// The most classes that a fence indexes. A class is a position and a remainder.
const MOST_CLASSES: usize = 1 << 16;
/// The steps that it costs to carry a cone through one term, or to look it up and join it.
const STEPS: u64 = 12;
/// The longest loop that is looked for.
const LONGEST_LOOP: usize = 256;

/// Cones that hold every value which a walk from one end can have.
pub(crate) struct Cones {
    /// The cones of each class, ordered by position and then by remainder.
    pub classes: Vec<Vec<Cone>>,
    pub modulus: i64,
    /// A lower bound on the length of a solution. It is `u64::MAX` if no cone ever holds the far
    /// end.
    pub bound: u64,
}

/// How finely walks are told apart.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Grain {
    pub modulus: i64,
    /// Walks share a cone if the logarithms of their distances from the far end agree to this many
    /// bits.
    pub sharpness: u32,
}

/// A walk that has widened a cone.
#[derive(Clone, Copy)]
struct Widening {
    row: usize,
    /// The index of the cone.
    number: usize,
    /// The value of the walk's own end after only the walk's products and quotients, in [`UNIT`]s.
    centre: i128,
    /// The index of the walk that this one extends, and the corridor by which it does.
    parent: Option<usize>,
    corridor: u16,
}

struct ConeFinder<'a> {
    graph: &'a Graph<'a>,
    direction: Direction,
    sharpness: u32,
    far: i64,
    /// Numbers the cones by their position and their [bucket].
    numbers: Numbering<PositionGroup>,
    cones: Vec<Cone>,
    /// For each cone, the index of the last walk that widened it.
    latest: Vec<usize>,
    walks: Vec<Widening>,
    steps: u64,
}

impl Cones {
    /// Finds the cones from one end. Returns `None` if that takes too long, or as soon as the bound
    /// falls below `useful`.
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
            .table
            .position_count()
            .checked_mul(usize::try_from(modulus).ok()?)
            .filter(|&classes| classes <= MOST_CLASSES)?;
        let lifted = if modulus == 1 {
            None
        } else {
            Some(Lifted::new(own.maze, modulus.into(), parent)?.pruned(own.maze))
        };
        let table = lifted.as_ref().map_or(*own.maze, |lifted| lifted.maze(own.maze));
        let graph = &lifted.as_ref().map_or(*own, |lifted| lifted.graph(&table));
        let maze = graph.maze;
        let target = graph.maze.ends.target?;
        let forward = direction == Direction::Forward;
        let is_end = |start, row| if start { row == 0 } else { graph.is_end(row) };
        let (near, far) =
            if forward { (maze.ends.start, target) } else { (target, maze.ends.start) };
        let numbers = Numbering::default();
        let cones = Vec::new();
        let latest = Vec::new();
        let walks = Vec::new();
        let mut finder = ConeFinder {
            graph,
            direction,
            sharpness,
            far,
            numbers,
            cones,
            latest,
            walks,
            steps: 0,
        };
        let centre = i128::from(if near == 0 { 1 } else { near }) * UNIT;
        for row in 0..maze.table.position_count() {
            if is_end(forward, row) {
                finder.offer(
                    Widening { row, number: 0, centre, parent: None, corridor: 0 },
                    Cone::at(near),
                );
            }
        }
        let mut bound = u64::MAX;
        let mut done = 0;
        while let Some(&Widening { row, number, centre, .. }) = finder.walks.get(done) {
            let cone = finder.cones[number];
            let parent = Some(done);
            done += 1;
            if finder.latest[number] >= done {
                continue;
            }
            if is_end(!forward, row) {
                bound = bound.min(cone.meets(&Cone::at(far)));
            }
            for next in graph.moves(direction, row) {
                let row = usize::from(next.to);
                let corridor = next.corridor;
                if let Some(cone) = finder.carry(cone, corridor) {
                    let centre = scaled(Crossing { maze, corridor, direction }, centre);
                    finder.offer(Widening { row, number, centre, parent, corridor }, cone);
                }
                meter.stats.steps += std::mem::take(&mut finder.steps);
                if meter.stats.steps > meter.budget {
                    return None;
                }
            }
            if bound < useful {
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

    /// Whether any cone of a class meets a cone from the other end within `moves` moves in all.
    pub fn meet(&self, class: usize, other: &Cone, moves: u64) -> bool {
        self.classes[class].iter().any(|cone| cone.meets(other) <= moves)
    }
}

impl ConeFinder<'_> {
    fn carry(&mut self, cone: Cone, corridor: u16) -> Option<Cone> {
        self.steps += STEPS * (1 + self.graph.maze.passes(corridor));
        cone.carry(Crossing { maze: self.graph.maze, corridor, direction: self.direction })
    }

    /// Widens the cone that a walk belongs to, so that it holds `cone`.
    fn offer(&mut self, mut walk: Widening, cone: Cone) {
        let bucket = bucket(((walk.centre + UNIT / 2) / UNIT) as i64, self.far, self.sharpness);
        walk.number =
            self.numbers.number(&PositionGroup { position: walk.row as u16, key: bucket });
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

    /// The cone that a walk belongs to. If the walk has just closed a loop, the cone is made as
    /// fast as that loop.
    fn sped_up(&mut self, walk: &Widening) -> Cone {
        let known = self.cones[walk.number];
        let mut corridors = Vec::new();
        let mut at = *walk;
        loop {
            let Some(parent) = at.parent.filter(|_| corridors.len() < LONGEST_LOOP) else {
                return known;
            };
            corridors.push(at.corridor);
            at = self.walks[parent];
            self.steps += 1;
            // Only a loop whose factors cancel, apart from rounding, moves at a steady speed.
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

/// Applies a corridor's products and quotients to a centre, keeping its size between 1 and
/// `i64::MAX`.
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

/// A coarse measure of how far `value` is from `far`, on a logarithmic scale.
fn bucket(value: i64, far: i64, sharpness: u32) -> i64 {
    // Like a floating-point number, this keeps the exponent and the first `bits` bits.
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
