//! Bounds the length of walks that only sums can carry far, without taking them.
//!
//! A cone is an interval that widens by a fixed amount with each move. Crossing a sum makes a
//! cone widen at least as fast as that sum could move it, so however often a walk goes round
//! a loop of sums, it stays in the cone that it began in. A few cones for each position then
//! hold every walk from one end, at every length.

use arithmaze_core::Division;
use arithmaze_core::raw::{Maze, Shape};
use arithmaze_core::search::{Direction, Graph};

use super::meter::Meter;
use crate::order::Index;

const MIN: i128 = i64::MIN as i128;
const MAX: i128 = i64::MAX as i128;
/// No cone that begins later is kept. It is past any move limit.
const HORIZON: u64 = 1 << 40;
/// The steps that a cone costs at each term, and to be looked up and joined.
const STEPS: u64 = 12;

/// After `from + n` moves it holds `lo - n * down ..= hi + n * up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cone {
    lo: i64,
    hi: i64,
    down: u64,
    up: u64,
    pub from: u64,
}

impl Cone {
    /// It begins no sooner than it has a 64-bit value.
    fn new(lo: i128, hi: i128, down: i128, up: i128, from: u64) -> Option<Self> {
        let (down, up) = (down.min(u64::MAX.into()), up.min(u64::MAX.into()));
        // At the greatest speed it holds every value a move later, wherever it began.
        let wait = |gap: i128, speed: i128| match (gap, speed) {
            (..=0, _) => Some(0),
            (_, 0) => None,
            _ if speed == i128::from(u64::MAX) => Some(0),
            _ => Some((gap - 1) / speed + 1).filter(|&wait| wait < i128::from(HORIZON)),
        };
        let wait = wait(lo - MAX, down)?.max(wait(MIN - hi, up)?);
        let (lo, hi) =
            ((lo - wait * down).clamp(MIN, MAX) as i64, (hi + wait * up).clamp(MIN, MAX) as i64);
        Some(Self { lo, hi, down: down as u64, up: up as u64, from: from + wait as u64 })
            .filter(|cone| cone.from < HORIZON)
    }

    /// A cone that holds all that a term, or undoing it, makes of this one.
    fn through(self, shape: Shape, direction: Direction) -> Option<Self> {
        let [lo, hi, down, up] =
            [self.lo.into(), self.hi.into(), self.down.into(), i128::from(self.up)];
        let forward = direction == Direction::Forward;
        let (n, multiplies, rounds) = match shape {
            Shape::Add(n) => {
                let n = if forward { i128::from(n) } else { -i128::from(n) };
                return Self::new(lo + n, hi + n, down.max(-n), up.max(n), self.from);
            }
            Shape::Mul(0) | Shape::Scatter => return Self::new(MIN, MAX, 0, 0, self.from),
            Shape::Mul(n) => (i128::from(n), forward, false),
            Shape::Div(n, division) => (i128::from(n), !forward, division != Division::Exact),
        };
        let (size, (lo, hi, down, up)) =
            (n.abs(), if n < 0 { (-hi, -lo, up, down) } else { (lo, hi, down, up) });
        if multiplies {
            let slack = if rounds { size - 1 } else { 0 };
            Self::new(lo * size - slack, hi * size + slack, down * size, up * size, self.from)
        } else {
            let above = |value: i128| -(-value).div_euclid(size);
            Self::new(lo.div_euclid(size), above(hi), above(down), above(up), self.from)
        }
    }

    /// What it holds after so many moves in all, which is at least `from`.
    pub fn span(&self, moves: u64) -> (i128, i128) {
        let time = i128::from(moves - self.from);
        (
            i128::from(self.lo) - time * i128::from(self.down),
            i128::from(self.hi) + time * i128::from(self.up),
        )
    }

    /// A cone that holds both.
    pub fn join(self, other: Self) -> Self {
        let (from, down, up) =
            (self.from.min(other.from), self.down.max(other.down), self.up.max(other.up));
        let lo = |cone: Self| i128::from(cone.lo) + i128::from(down) * i128::from(cone.from - from);
        let hi = |cone: Self| i128::from(cone.hi) - i128::from(up) * i128::from(cone.from - from);
        Self {
            lo: lo(self).min(lo(other)) as i64,
            hi: hi(self).max(hi(other)) as i64,
            down,
            up,
            from,
        }
    }

    /// The fewest moves in all after which it shares a value with a cone from the other end.
    pub fn meets(&self, other: &Self) -> u64 {
        let (low, high) = if self.lo <= other.lo { (self, other) } else { (other, self) };
        let closing = Self { up: low.up.max(high.down), from: low.from + high.from, ..*low };
        closing.reaches(high.lo)
    }

    /// The fewest moves after which it holds a value, or `u64::MAX` if it never does.
    fn reaches(&self, value: i64) -> u64 {
        let (gap, speed) = match value {
            _ if value < self.lo => (self.lo.abs_diff(value), self.down),
            _ if value > self.hi => (self.hi.abs_diff(value), self.up),
            _ => return self.from,
        };
        if speed == 0 { u64::MAX } else { self.from.saturating_add(gap.div_ceil(speed)) }
    }
}

/// For each position, cones that hold every value which a walk from one end can have there.
pub(crate) struct Cones {
    /// For each position of the maze's own table, its cones, each with the remainder that it is for.
    pub(super) lists: Vec<Vec<(i64, Cone)>>,
    pub modulus: i64,
    /// No solution is shorter. It is `u64::MAX` if no cone ever holds the far end.
    pub bound: u64,
}

impl Cones {
    /// Gives up at the deadline, or once the bound is below `useful`. Cones are joined if their
    /// distances from the far end's value agree to `sharpness` bits, on a scale of magnitudes.
    ///
    /// `origins` gives the maze's own position for each of the graph's, if that has residues.
    pub fn find(
        graph: &Graph<'_>,
        origins: &[u16],
        direction: Direction,
        sharpness: u32,
        useful: u64,
        meter: &mut Meter<'_>,
        deadline: u64,
    ) -> Option<Self> {
        let (maze, target) = (graph.maze, graph.maze.target?);
        let is_end = |direction, position| {
            if direction == Direction::Forward { position == 0 } else { graph.is_end(position) }
        };
        let (near, far) = if direction == Direction::Forward {
            (maze.start, target)
        } else {
            (target, maze.start)
        };
        let seed = Cone { lo: near, hi: near, down: 0, up: 0, from: 0 };
        let ends = (0..maze.positions.len()).filter(|&position| is_end(direction, position));
        let mut pending: Vec<(usize, Cone)> = ends.map(|position| (position, seed)).collect();
        let (mut numbers, mut cones, mut bound, mut done) = (Index::new(), Vec::new(), u64::MAX, 0);
        while let Some(&(position, mut cone)) = pending.get(done) {
            done += 1;
            let key = [position as u128, bucket(cone.lo, far, sharpness) as u128, 0];
            let number = *numbers.entry(key).or_insert(cones.len());
            match cones.get_mut(number) {
                None => cones.push((position, cone)),
                Some((_, known)) if cone.join(*known) == *known => continue,
                Some((_, known)) => (*known, cone) = (cone.join(*known), cone.join(*known)),
            }
            if is_end(direction.reversed(), position) {
                bound = bound.min(cone.reaches(far));
            }
            for next in graph.moves(direction, position) {
                meter.stats.steps += STEPS * (1 + maze.passes(next.corridor));
                if bound < useful || meter.stats.steps > deadline {
                    return None;
                }
                pending.extend(
                    carry(maze, next.corridor, direction, cone)
                        .map(|cone| (usize::from(next.to), cone)),
                );
            }
        }
        let mut lists = Vec::new();
        for (row, cone) in cones {
            let position = origins.get(row).map_or(row, |&origin| origin.into());
            lists.resize(lists.len().max(position + 1), Vec::new());
            lists[position].push((graph.residues.get(row).copied().unwrap_or(0), cone));
        }
        Some(Self { lists, modulus: graph.modulus, bound })
    }

    pub(super) fn at(&self, position: usize) -> &[(i64, Cone)] {
        self.lists.get(position).map_or(&[], Vec::as_slice)
    }
}

/// The cone after a move. Guards, `avoid` and marks are ignored, which can only lower a bound.
fn carry(maze: &Maze<'_>, corridor: u16, direction: Direction, mut cone: Cone) -> Option<Cone> {
    let terms = maze.terms_of(corridor);
    for index in 0..terms.len() {
        let term =
            terms[if direction == Direction::Forward { index } else { terms.len() - 1 - index }];
        cone = cone.through(term.shape(maze.division), direction)?;
    }
    Some(Cone { from: cone.from + 1, ..cone })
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
