//! A cone is an interval that widens by a fixed amount with each move.

#![expect(clippy::cast_lossless, reason = "`From` is a call at opt-level 0")]

use super::crossing::{Crossing, Effect};

/// A cone's numbers are multiples of `1 / UNIT`, since a loop's speed is a fraction. Every number
/// up to 16 divides `UNIT`, so most speeds are exact. The rest are rounded up.
pub(crate) const UNIT: i128 = 720_720;
const MIN: i128 = i64::MIN as i128 * UNIT;
const MAX: i128 = i64::MAX as i128 * UNIT;
/// At this speed a cone holds every value after one move, wherever it began.
const FASTEST: i128 = MAX - MIN;
/// A cone that begins after this many moves is dropped, since that is past any move limit.
const HORIZON: u64 = 1 << 40;

/// After `from + n` moves, the cone holds `lo - n * down ..= hi + n * up`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Cone {
    pub lo: i128,
    pub hi: i128,
    pub down: i128,
    pub up: i128,
    pub from: u64,
}

impl Cone {
    pub fn at(value: i64) -> Self {
        let value = i128::from(value) * UNIT;
        Self { lo: value, hi: value, down: 0, up: 0, from: 0 }
    }

    /// The cone after a move. Guards, `avoid` and marks are ignored, which can only widen it.
    pub fn carry(mut self, crossing: Crossing<'_>) -> Option<Self> {
        for effect in crossing.effects() {
            self = self.through(effect)?;
        }
        let (least, most) =
            (crossing.maze.rules.lowest as i128 * UNIT, crossing.maze.rules.highest as i128 * UNIT);
        Self { from: self.from + 1, ..self }.within(least, most)
    }

    /// A cone that holds every value that a term, or its undoing, makes of this cone.
    fn through(self, effect: Effect) -> Option<Self> {
        let Self { mut lo, mut hi, mut down, mut up, from } = self;
        let (n, rounds) = match effect {
            Effect::Add(n) => {
                return Self { lo: lo + n * UNIT, hi: hi + n * UNIT, ..self }.within(MIN, MAX);
            }
            Effect::Scatter => return Some(Self { lo: MIN, hi: MAX, down: 0, up: 0, from }),
            Effect::Multiply { by, rounds } | Effect::Divide { by, rounds } => (by, rounds),
        };
        if n < 0 {
            (lo, hi, down, up) = (-hi, -lo, up, down);
        }
        let size = n.abs();
        let slack = if rounds { (size - 1) * UNIT } else { 0 };
        if matches!(effect, Effect::Divide { .. }) {
            let above = |value: i128| -(-value).div_euclid(size);
            let (lo, hi) = ((lo - slack).div_euclid(size), above(hi + slack));
            return Self { lo, hi, down: above(down), up: above(up), from }.within(MIN, MAX);
        }
        // A product that overflows is so far out of range that only the fastest cone could come
        // back, so clamping it loses nothing.
        let times = |value: i128| value.saturating_mul(size).clamp(i128::MIN / 4, i128::MAX / 4);
        Self {
            lo: times(lo) - slack,
            hi: times(hi) + slack,
            down: times(down),
            up: times(up),
            from,
        }
        .within(MIN, MAX)
    }

    /// The part of this cone from the first move at which it has a value in `least..=most`, if it
    /// ever does.
    fn within(self, least: i128, most: i128) -> Option<Self> {
        if self.lo >= least && self.hi <= most && self.down <= FASTEST && self.up <= FASTEST {
            return Some(self);
        }
        let (down, up) = (self.down.min(FASTEST), self.up.min(FASTEST));
        let wait = |gap: i128, speed: i128| match (gap, speed) {
            (..=0, _) | (_, FASTEST) => Some(0),
            (_, 0) => None,
            _ => Some((gap - 1) / speed + 1)
                .filter(|&wait| wait + (self.from as i128) < HORIZON as i128),
        };
        let wait = wait(self.lo - most, down)?.max(wait(least - self.hi, up)?);
        let (lo, hi) = (self.lo - wait * down, self.hi + wait * up);
        Some(Self {
            lo: lo.clamp(least, most),
            hi: hi.clamp(least, most),
            down,
            up,
            from: self.from + wait as u64,
        })
    }

    /// What the cone holds after `moves` moves in all, which must be at least `from`.
    pub fn after(&self, moves: u64) -> Self {
        let time = (moves - self.from) as i128;
        Self { lo: self.lo - time * self.down, hi: self.hi + time * self.up, from: moves, ..*self }
    }

    pub fn holds(&self, other: &Self) -> bool {
        let time = other.from as i128 - self.from as i128;
        time >= 0
            && self.down >= other.down
            && self.up >= other.up
            && self.lo - time * self.down <= other.lo
            && self.hi + time * self.up >= other.hi
    }

    /// A cone that holds both.
    pub fn join(&self, other: &Self) -> Self {
        let (early, late) = if self.from <= other.from { (self, other) } else { (other, self) };
        let (down, up) = (self.down.max(other.down), self.up.max(other.up));
        let time = (late.from - early.from) as i128;
        let (lo, hi) = (early.lo.min(late.lo + time * down), early.hi.max(late.hi - time * up));
        Self { lo, hi, down, up, from: early.from }
    }

    /// The slowest cone that begins as this one does, and also holds the beginning of a later cone.
    pub fn catching(&self, later: &Self) -> Self {
        let time = (later.from - self.from) as i128;
        let speed = |known: i128, gap: i128| known.max((gap + time - 1) / time);
        Self {
            down: speed(self.down, self.lo - later.lo),
            up: speed(self.up, later.hi - self.hi),
            ..*self
        }
    }

    /// The fewest moves in all after which this cone shares a value with a cone from the other end,
    /// or `u64::MAX` if it never does.
    pub fn meets(&self, other: &Self) -> u64 {
        let (low, high) = if self.lo <= other.lo { (self, other) } else { (other, self) };
        let time = match (high.lo - low.hi, low.up.max(high.down)) {
            (..=0, _) => 0,
            (_, 0) => return u64::MAX,
            (gap, speed) => ((gap - 1) / speed + 1).min(HORIZON.into()),
        };
        low.from + high.from + time as u64
    }
}
